// The verdict on the position shown, the rules in force, and what just happened.

import { MAX_LINK_LENGTH } from "../address.js";
import { byId, say } from "../dom.js";
import { writeLink } from "../link.js";
import { engineSide, state } from "../state.js";
import { describeSetting, isInForce } from "./setup.js";

/** @import { Player, View } from "../view.js" */

/** @param {View} view */
export function drawHeadline(view) {
  const { analysis, line, toMove, games } = view;
  const { position } = state.work;
  say("eyebrow", eyebrow(view));
  say("verdict", analysis?.verdict ?? (engineSide() ? "Your move." : `The ${toMove} player is to move.`));
  say("rules", view.rules);
  const reading = ["layout", "column"].filter(isInForce).map(describeSetting);
  say("echo", [view.echo, ...(games.length > 0 ? [`game ${view.pick + 1} of the text`] : []), ...reading].join(" · "));
  const latest = line.slice(engineSide() ? -2 : -1).map((step) => `${nameOf(step.player)} took ${step.label}. `);
  byId("status").textContent = latest.join("") + (toMove ? `${nameOf(toMove)} ${engineSide() ? "are" : "is"} to move.` : "Game over.");
  const differs = analysis && analysis.openingVerdict !== analysis.verdict;
  say("opening", differs && `From the start, with best play: ${analysis.openingVerdict}`);
  byId("long-link").hidden = writeLink(position).length <= MAX_LINK_LENGTH;
}

/** @param {Player} player */
export function nameOf(player) {
  if (!engineSide()) return `The ${player} player`;
  return player === engineSide() ? "The engine" : "You";
}

/** @param {View} view */
function eyebrow({ analysis, line, toMove }) {
  const { side, against } = state.work.position;
  const you = engineSide() ? `You are ${side}` : "";
  let context = "";
  if (analysis && toMove) {
    context = `${against ? "Against greedy" : "With perfect play"}${line.length > 0 ? " from here" : ""}`;
  } else if (analysis) {
    const result = analysis.winner === engineSide() ? "you lose" : "you win";
    context = you && analysis.winner ? `Game over: ${result}` : "Game over";
  }
  return [you, context].filter(Boolean).join(" · ") || "Two players";
}

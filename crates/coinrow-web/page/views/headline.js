// The verdict on the position shown, the rules in force, and what just happened.

import { MAX_LINK_LENGTH } from "../address.js";
import { byId, say } from "../dom.js";
import { writeLink } from "../link.js";
import { engineSide, state } from "../state.js";
import { moverOf } from "../turns.js";
import { WORDS } from "../words.js";
import { describeSetting, isInForce } from "./setup.js";

/** @import { Player, View } from "../view.js" */

/** @param {View} view */
export function drawHeadline(view) {
  const { analysis, line, toMove, games } = view;
  const { position } = state.work;
  say("eyebrow", eyebrow(view));
  say("verdict", analysis?.verdict ?? (engineSide() ? WORDS.yourMove : toMove && WORDS.toMove[toMove]));
  say("rules", view.rules);
  const reading = ["layout", "column"].filter(isInForce).map(describeSetting);
  say("echo", [view.echo, ...(games.length > 0 ? [WORDS.gameOfText(view.pick + 1)] : []), ...reading].join(" · "));
  const latest = [...line.keys()].slice(engineSide() ? -2 : -1).map((index) => WORDS.took[moverOf(line, index)](line[index].label));
  byId("status").textContent = WORDS.sentences([...latest, toMove ? WORDS.toMove[actor(toMove)] : WORDS.isOver]);
  const differs = analysis && analysis.openingVerdict !== analysis.verdict;
  say("opening", differs && WORDS.fromTheStart(analysis.openingVerdict));
  byId("long-link").hidden = writeLink(position).length <= MAX_LINK_LENGTH;
  byId("copy-link").hidden = !byId("long-link").hidden;
  say("copied", "");
}

/** @param {Player} player */
function actor(player) {
  if (!engineSide()) return player;
  return player === engineSide() ? "engine" : "you";
}

/** @param {View} view */
function eyebrow({ analysis, line, toMove }) {
  const { side, against } = state.work.position;
  const you = engineSide() ? WORDS.youAre(WORDS.player[/** @type {Player} */ (side)]) : "";
  let context = "";
  if (analysis && toMove && line.length > 0) {
    context = against ? WORDS.againstGreedyFromHere : WORDS.perfectPlayFromHere;
  } else if (analysis && toMove) {
    context = against ? WORDS.againstGreedy : WORDS.perfectPlay;
  } else if (analysis) {
    const result = analysis.winner === engineSide() ? WORDS.overAndLost : WORDS.overAndWon;
    const isOwnGame = line.every(({ player }, index) => moverOf(line, index) === actor(player));
    context = you && isOwnGame && analysis.winner ? result : WORDS.over;
  }
  return [you, context].filter(Boolean).join(" · ") || WORDS.twoPlayers;
}

// The whole game: the moves so far, the best play from there, and the review.

import { around, byId, element, say } from "../dom.js";
import { state } from "../state.js";
import { WORDS } from "../words.js";

/** @import { Step, View } from "../view.js" */

/** @param {View} view */
export function drawGame({ line, analysis }) {
  const slips = new Map(analysis?.mistakes.map(({ turn, text }) => [turn, text]));
  const rest = analysis?.rest ?? [];
  byId("game-card").hidden = line.length + rest.length === 0;
  byId("played").replaceChildren(...line.map((step, index) => drawTurn(step, index + 1, slips.get(index + 1))));
  byId("rest-heading").hidden = rest.length === 0;
  byId("perfect-game").setAttribute("start", String(line.length + 1));
  byId("perfect-game").replaceChildren(...rest.map((step, index) => drawTurn(step, line.length + index + 1)));
  say("whole-game", state.listsWholeGame ? WORDS.foldRest : analysis?.isRestCut && WORDS.listRest);
  byId("rest-unlisted").hidden = !analysis?.isRestCut || state.listsWholeGame;
  say("rest-cut", analysis?.isRestCut && state.listsWholeGame && WORDS.gameGoesOn);

  byId("review-card").hidden = !analysis?.review;
  byId("review").replaceChildren(...(analysis?.review ?? "").split("\n\n").map(drawParagraph));
}

/**
 * @param {Step} step
 * @param {number} turn
 * @param {string} [slip]
 */
function drawTurn({ player, label }, turn, slip) {
  // In Play, going to the engine's turn would only make it move again.
  const [tag, attributes] = state.work.position.mode === "play" ? ["span", {}] : ["button", { "data-turn": String(turn) }];
  const name = WORDS.player[player];
  const move = element(tag, attributes, ...around(WORDS.takes(name, label).replace(name, "{}"), element("b", {}, name)));
  return element("li", {}, move, slip ? element("small", { class: "loss" }, WORDS.mistake(slip)) : null);
}

/** @param {string} paragraph in which the details are indented */
function drawParagraph(paragraph) {
  const lines = paragraph.split("\n").map((line) => element("span", { class: line.startsWith(" ") && "detail" }, line));
  return element("p", {}, ...lines);
}

// The ways to move: the buttons, the legal moves with their worth, and the keys.

import { around, byId, control, element, enable, say } from "../dom.js";
import { state } from "../state.js";
import { lastOwnMove } from "../turns.js";
import { WORDS } from "../words.js";

/** @import { Board, Choice, Step, View } from "../view.js" */

const PROSPECT_MARKS = { win: "▲", draw: "=", loss: "▼" };

/** @param {View} view */
export function drawMoves({ board, analysis, line, toMove, moveError }) {
  const { position, choices } = state.work;
  const isPlay = position.mode === "play";
  for (const part of document.querySelectorAll("[data-mode]")) {
    part.toggleAttribute("hidden", (part.getAttribute("data-mode") === "play") !== isPlay);
  }
  enable("undo", choices.length > 0 || lastOwnMove(line) >= 0);
  for (const id of ["back", "restart"]) enable(id, line.length > 0);
  for (const id of ["step", "engine", "reveal"]) enable(id, toMove !== null);
  byId("reveal").textContent = position.revealed ? WORDS.hideAnswers : WORDS.showAnswers;
  byId("levels").hidden = position.against !== "";
  byId("sides").hidden = position.level === "none";

  byId("choices").hidden = !toMove;
  byId("moves").replaceChildren(...(analysis?.choices ?? board.moves).map(drawChoice));
  say("more-moves", board.hasMoreMoves && (analysis ? WORDS.someMovesAndBest : WORDS.someMoves));
  control("typed").placeholder = WORDS.example(board.moves.at(-1)?.notation ?? "");
  control("typed").classList.toggle("at-fault", moveError !== null);
  say("move-error", moveError && WORDS.error(moveError));
  const key = (/** @type {string} */ name) => element("kbd", {}, name);
  const toMoveBy = hasOneKeyMoves(board)
    ? around(WORDS.pressToMove, ...board.moves.flatMap((move) => [" ", key(move.notation)]).slice(1))
    : around(WORDS.typeToMove, key("Enter"));
  byId("keys").replaceChildren(...toMoveBy, ...around(isPlay ? WORDS.keyUndoes : WORDS.keyGoesBack, key("U")));
}

/**
 * Whether one key is a whole move, and never the start of a longer one.
 * @param {Board} board
 */
export function hasOneKeyMoves({ moves, hasMoreMoves }) {
  return !hasMoreMoves && moves.every((move) => move.notation.length === 1);
}

/** @param {Choice | Step} choice */
function drawChoice(choice) {
  const name = element("span", {}, WORDS.take(choice.label), " ", element("kbd", {}, choice.notation));
  return element("button", { class: "choice", "data-move": choice.notation }, name, "result" in choice && drawWorth(choice));
}

/** @param {Choice} choice */
function drawWorth({ result, prospect, isBest }) {
  const mark = element("span", { "aria-hidden": "true" }, `${PROSPECT_MARKS[prospect]} `);
  return element("span", { class: `result ${prospect}` }, mark, result, isBest && element("span", { class: "tag" }, WORDS.best));
}

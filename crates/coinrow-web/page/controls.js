// What each click, key and field does.

import { copyLink } from "./clipboard.js";
import { byId, control } from "./dom.js";
import { deal, edit, editText, isSample } from "./editing.js";
import { chooseGame } from "./games.js";
import { BLANK } from "./link.js";
import { adjust, chooseLanguage, newSeed, state, stop, whenReady } from "./state.js";
import { choose, chooseMode, lastOwnMove, undo } from "./turns.js";
import { previewTake } from "./views/board.js";
import { hasOneKeyMoves } from "./views/moves.js";
import { selectFault } from "./views/setup.js";
import { fillOrder } from "./views/table.js";

/** @import { Position } from "./link.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const STARTS_A_MOVE = /^[\dLR@]$/;

/** By the button's id. @type {Record<string, (view: View) => unknown>} */
const ACTIONS = {
  back: (view) => goToTurn(view, view.line.length - 1),
  step: ({ toMove }) => toMove && choose({}, { addsBest: true }),
  engine: ({ toMove }) => toMove && choose({}, { addsBest: true }),
  undo: (view) => (state.work.choices.length > 0 || lastOwnMove(view.line) >= 0) && undo(view),
  restart: () => choose({ moves: "", seed: newSeed(), revealed: false }),
  reveal: () => adjust({ revealed: !state.work.position.revealed }),
  "whole-game": () => adjust({}, { listsWholeGame: !state.listsWholeGame }),
  deal: () => deal(),
  "copy-link": () => copyLink("copied"),
  fill: (view) => (state.work.position.filling ? adjust({ filling: false, cell: "" }) : goToCell(view, -Infinity, true)),
  "previous-cell": (view) => goToCell(view, -1),
  "next-cell": (view) => goToCell(view, 1),
};

/** By the field's id, for those that do not change the game. @type {Record<string, (field: HTMLInputElement) => void>} */
const ADJUSTMENTS = {
  side: ({ value }) => whenReady(() => choose({ side: value })),
  level: ({ value }) => adjust({ level: value }),
  margins: ({ checked }) => adjust({ margins: checked }),
  unfold: ({ checked }) => adjust({}, { unfoldsRepeats: checked }),
  "click-take": ({ value }) => adjust({}, { clickTake: Number(value) }),
  typed: () => {},
  lang: ({ value }) => chooseLanguage(value),
};

/** @type {Element | undefined} */
let lastClicked;

export function listen() {
  document.addEventListener("click", click);
  document.addEventListener("keydown", pressKey);
  document.addEventListener("input", ({ target }) => changeField(/** @type {HTMLInputElement} */ (target)));
  document.addEventListener("submit", (event) => event.preventDefault());
  byId("typing").addEventListener("submit", submitTyped);
  byId("coins").addEventListener("click", selectSample);
  byId("coins").addEventListener("focus", selectSample);
  for (const name of ["pointerover", "focusin"]) {
    document.addEventListener(name, ({ target }) => previewTake(target));
  }
}

function selectSample() {
  const box = control("coins");
  if (isSample(box.value) && state.typingIn !== "coins" && lastClicked !== box) box.select();
}

/** @param {HTMLInputElement} field */
function changeField(field) {
  const { id, name, type, value, checked } = field;
  if (id in ADJUSTMENTS) ADJUSTMENTS[id](field);
  else if (name === "mode") chooseMode(value);
  else if (name === "game") chooseGame(value);
  else if (name === "against") edit({ against: checked ? value : "" });
  else if (name === "coins") editText(value, name);
  else edit({ [name]: type === "checkbox" ? checked : value }, { typingIn: isTextBox(field) ? name : "" });
}

/** @param {Element} target */
function isTextBox(target) {
  return target.matches("textarea, input:not([type])");
}

/** @param {MouseEvent} event */
function click({ target, detail }) {
  if (!(target instanceof Element)) return;
  const button = target.closest("button");
  // The second click of a double-click falls on whatever has come under the pointer.
  const isStray = detail > 1 && !(button === lastClicked && button?.hasAttribute("data-repeats"));
  if (!isStray) lastClicked = button ?? target;
  if (!button) return;
  // With the focus left on a button, Space or Enter would press it again.
  const { move, turn } = button.dataset;
  if (move || turn || (detail > 0 && button.closest("#controls"))) byId("rows").focus({ preventScroll: true });
  if (!isStray && (turn || button.closest("#moves"))) byId("rows").scrollIntoView({ block: "nearest" });
  if (!isStray && button.getAttribute("aria-disabled") !== "true") press(button);
}

/** @param {HTMLElement} button */
function press({ id, dataset: { move, turn, cell, drop, set, value } }) {
  const field = /** @type {keyof Position | undefined} */ (drop ?? set);
  if (field) {
    byId("options-summary").focus({ preventScroll: true });
    edit({ [field]: value ?? BLANK[field] });
  } else if (id === "use-text") {
    byId("coins").focus();
    editText(state.notice?.offer ?? "");
  } else if (id === "show-fault") {
    selectFault();
  } else if (id === "stop") {
    stop();
  } else if (id in ACTIONS) {
    whenReady(ACTIONS[id]);
  } else if (cell) {
    whenReady(() => adjust({ cell }));
  } else if (state.view && !state.isWorking) {
    // While it works, these are the moves of a position that is gone.
    if (move) choose({}, { next: move });
    if (turn) goToTurn(state.view, Number(turn));
  }
}

/**
 * @param {View} view
 * @param {number} turn
 */
function goToTurn({ line, analysis }, turn) {
  const steps = [...line, ...(analysis?.rest ?? [])].slice(0, Math.max(0, turn));
  choose({ moves: steps.map((step) => step.notation).join() });
}

/**
 * @param {View} view
 * @param {number} steps along the order of filling
 * @param {boolean} [filling]
 */
function goToCell({ analysis }, steps, filling = state.work.position.filling) {
  if (!analysis?.table.grid) return;
  const { cells, chosen } = fillOrder(analysis.table.grid);
  adjust({ filling, cell: cells[Math.min(Math.max(0, chosen + steps), cells.length - 1)].cell.join() });
}

/**
 * @param {View} view
 * @param {[number, number]} direction
 */
function goToNeighbour({ analysis }, [down, across]) {
  const rows = analysis?.table.grid?.rows.map((row) => row.cells) ?? [];
  const row = rows.findIndex((cells) => cells.some((cell) => cell?.relation === "chosen"));
  const column = rows[row]?.findIndex((cell) => cell?.relation === "chosen");
  const neighbour = rows[row + down]?.[column + across];
  if (neighbour) adjust({ cell: neighbour.cell.join() });
}

function submitTyped() {
  const next = control("typed").value.trim();
  control("typed").value = "";
  if (!next) return;
  // The keys that the hint names would only type here.
  byId("rows").focus({ preventScroll: true });
  whenReady(() => choose({}, { next }));
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (state.work.position.mode === "check") return;
  if (isTextBox(target) || target.matches("select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toUpperCase();
  if (event.key in ARROWS && target.dataset.cell) {
    whenReady((view) => goToNeighbour(view, ARROWS[event.key]));
  } else if (key === "U") {
    whenReady(ACTIONS[state.work.position.mode === "play" ? "undo" : "back"]);
  } else if (!STARTS_A_MOVE.test(key) || !state.view?.toMove) {
    return;
  } else if (!hasOneKeyMoves(state.view.board)) {
    control("typed").value += key;
    byId("typed").focus();
  } else if (!event.repeat) {
    whenReady(({ toMove }) => toMove && choose({}, { next: key }));
  }
  event.preventDefault();
}

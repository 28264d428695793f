// The page's state, and what each control does to it.

import { byId, draw } from "./draw.js";
import { cancelView, requestView } from "./engine.js";
import { BLANK, readLink, writeLink } from "./link.js";

/** @import { Position } from "./link.js" */
/** @import { View } from "./view.js" */

const EXAMPLE = { ...BLANK, coins: "6 9 1 2 16 8" };
const TYPING_PAUSE_MS = 150;
/** Browsers refuse much longer addresses. */
const MAX_LINK_LENGTH = 60_000;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const form = /** @type {HTMLFormElement} */ (byId("setup"));
const seed = String(Date.now());

/** @type {Position} */
let position = EXAMPLE;
/** @type {View | undefined} */
let view;
/** The line's length before each of the user's moves, for undo. @type {number[]} */
let undoPoints = [];
/** @type {number[]} */
let chosenCell = [];
let typingTimer = 0;

/** @param {string} id */
function control(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} level the opponent that is to make one more move, if any */
function refresh(level = "") {
  const { moves: line, ...game } = position;
  byId("results").ariaBusy = "true";
  requestView({ ...game, line, level, seed, cell: chosenCell, margins: control("margins").checked }, (answer) => {
    if ("error" in answer) return showError(answer.error);
    view = answer.view;
    position = { ...position, moves: view.line.join(",") };
    showError("");
    keepingFocus(() => draw(answer.view));
    const link = writeLink(position);
    byId("long-link").hidden = link.length <= MAX_LINK_LENGTH;
    history.replaceState(null, "", link.length <= MAX_LINK_LENGTH ? link : "#");
  });
}

/** @param {string} message */
function showError(message) {
  byId("error").textContent = message && `Error: ${message}.`;
  byId("coins").ariaInvalid = String(message !== "");
  byId("results").ariaBusy = "false";
  // An answer for other coins must not stay on show.
  byId("answer").hidden = message !== "";
  byId("no-answer").hidden = message === "";
  if (message) {
    view = undefined;
    byId("notes").replaceChildren();
  }
}

/**
 * Drawing replaces the buttons, so focus moves to the nearest new one.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const area = document.activeElement?.closest("#rows, #moves, #heat-map");
  redraw();
  const next = area?.querySelector(area.id === "heat-map" ? "[tabindex='0']" : "button");
  if (area) /** @type {HTMLElement} */ (next ?? byId("restart")).focus({ preventScroll: area.id !== "heat-map" });
}

/**
 * @param {string[]} line
 * @param {string} [level]
 */
function showLine(line, level) {
  undoPoints = undoPoints.filter((point) => point < line.length);
  position = { ...position, moves: line.join(",") };
  refresh(level);
}

/** What each button does, given the line so far. @type {Record<string, (view: View) => void>} */
const ACTIONS = {
  undo: ({ line }) => showLine(line.slice(0, undoPoints.pop() ?? (control("level").value ? -2 : -1))),
  restart: () => showLine([]),
  engine: ({ line }) => showLine(line, control("level").value || "perfect"),
  back: ({ line }) => showLine(line.slice(0, -1)),
  step: ({ line, perfectGame }) => {
    undoPoints.push(line.length);
    showLine([...line, perfectGame[0].notation]);
  },
};

/** @param {HTMLElement} button */
function press(button) {
  if (!view || byId("results").ariaBusy === "true" || button.ariaDisabled === "true") return;
  const { move, cell } = button.dataset;
  if (move) {
    undoPoints.push(view.line.length);
    showLine([...view.line, move], control("level").value);
  } else if (cell) {
    chosenCell = cell.split(",").map(Number);
    refresh();
  } else {
    ACTIONS[button.id]?.(view);
  }
}

/** @param {Position} next */
function start(next) {
  position = next;
  undoPoints = [];
  chosenCell = [];
  showRulesThatApply();
  refresh();
}

function showRulesThatApply() {
  for (const field of form.querySelectorAll("[data-for]")) {
    const input = /** @type {HTMLInputElement} */ (field.querySelector("input"));
    field.toggleAttribute("hidden", field.getAttribute("data-for") !== position.game && !input.checked);
  }
}

/** @param {Event} event */
function readForm({ target }) {
  if (target instanceof HTMLInputElement && target.name === "game") {
    control("misere").checked = control("circle").checked = false;
  }
  const fields = new FormData(form);
  const entries = Object.entries(BLANK).map(([name, blank]) => [
    name,
    typeof blank === "boolean" ? fields.has(name) : (fields.get(name) ?? blank),
  ]);
  cancelView();
  byId("results").ariaBusy = "true";
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => start(Object.fromEntries(entries)), TYPING_PAUSE_MS);
}

function followLink() {
  try {
    const linked = location.hash.length > 1 ? readLink(location.hash) : EXAMPLE;
    for (const [name, value] of Object.entries(linked)) {
      const field = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
      if (field) Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
    }
    if (linked.layout !== BLANK.layout || linked.column) byId("reading").setAttribute("open", "");
    clearTimeout(typingTimer);
    start(linked);
  } catch (error) {
    cancelView();
    showError(error instanceof Error ? error.message : String(error));
  }
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("input, textarea, select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  const key = event.key.toUpperCase();
  let selector = key === "U" ? "#undo" : `#moves [data-move="${CSS.escape(key)}"]`;
  if (arrow && target.dataset.cell) {
    const indices = target.dataset.cell.split(",").map(Number);
    selector = `[data-cell="${indices.map((index, axis) => index + arrow.slice(-indices.length)[axis])}"]`;
  }
  const button = document.querySelector(selector);
  if (button instanceof HTMLElement) {
    event.preventDefault();
    press(button);
  }
}

form.addEventListener("input", readForm);
form.addEventListener("submit", (event) => event.preventDefault());
byId("results").addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (button) press(button);
});
byId("margins").addEventListener("change", () => refresh());
document.addEventListener("keydown", pressKey);
addEventListener("hashchange", followLink);
followLink();

// The form: its values, the settings in force, and any error beside the field at fault.

import { byId, control, element, say } from "../dom.js";
import { BLANK } from "../link.js";
import { RULE_FIELDS, state } from "../state.js";
import { wordAt } from "../text.js";
import { WORDS } from "../words.js";

/** @import { Position } from "../link.js" */
/** @import { Refusal } from "../view.js" */

export function drawSetup() {
  const { view, refusal, notice, work } = state;
  for (const field of document.querySelectorAll(":is(header, #playing) [name]:is(input, select, textarea)")) {
    showValue(/** @type {HTMLInputElement} */ (field), work.position);
  }
  for (const holder of document.querySelectorAll("[data-for]")) {
    const applies = holder.getAttribute("data-for")?.includes(work.position.game) && !(work.position.mode === "play" && holder.contains(byId("against")));
    holder.toggleAttribute("hidden", !applies && !isInForce(holder.querySelector("[name]")?.id ?? ""));
  }
  fitCoinsBox();
  byId("in-force").replaceChildren(...[...RULE_FIELDS, "layout", "column"].filter(isInForce).map(drawSetting));
  byId("notes").replaceChildren(...(view?.notes ?? []).map((note) => element("li", {}, WORDS.note(note))));
  say("notice", notice?.text);
  byId("use-text").hidden = !notice?.offer;
  drawRefusal(refusal);
}

/** The list of the games in the text. */
export function drawGames() {
  const { games = [], pick = 0, hasMoreGames } = state.view ?? {};
  byId("games").hidden = games.length === 0;
  say("games-label", hasMoreGames ? WORDS.pickOfFirst(games.length) : WORDS.pickOfAll(games.length));
  control("pick").replaceChildren(...games.map((game, index) => new Option(`${index + 1}. ${game}`, String(index + 1), false, index === pick)));
}

/** @param {string} name */
export function isInForce(name) {
  const field = /** @type {keyof Position} */ (name);
  return state.work.position[field] !== BLANK[field];
}

/**
 * A setting as its control has it, such as "Layout: counted".
 * @param {string} name
 */
export function describeSetting(name) {
  const field = control(name);
  const chosen = field instanceof HTMLSelectElement && field.selectedOptions[0]?.text;
  const value = chosen || state.work.position[/** @type {keyof Position} */ (name)];
  return field.type === "checkbox" ? labelOf(name) : WORDS.labelled(labelOf(name), value);
}

/** @param {string} name */
function labelOf(name) {
  return control(name).labels?.[0].querySelector("b")?.textContent ?? name;
}

/**
 * @param {HTMLInputElement} field
 * @param {Position} position
 */
function showValue(field, position) {
  const value = position[/** @type {keyof Position} */ (field.name)];
  if (field.type === "radio") field.checked = field.value === value;
  else if (field.type === "checkbox") field.checked = Boolean(value);
  else if (field.value !== value) field.value = String(value);
}

export function fitCoinsBox() {
  const box = byId("coins");
  box.style.height = "";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

/** @param {string} name */
function drawSetting(name) {
  const text = describeSetting(name);
  return element("button", { type: "button", "data-drop": name, "aria-label": WORDS.removeSetting(text) }, `${text} ✕`);
}

/** @param {Refusal | undefined} refusal */
function drawRefusal(refusal) {
  const field = refusal && (document.getElementById(refusal.field) ?? byId("coins"));
  for (const marked of document.querySelectorAll("[aria-invalid]")) {
    marked.removeAttribute("aria-invalid");
    marked.removeAttribute("aria-describedby");
  }
  const box = byId("refusal");
  box.hidden = !refusal;
  say("error", refusal && WORDS.error(refusal.message));
  byId("remedies").replaceChildren(...(refusal?.remedies ?? []).map(drawRemedy));
  byId("show-fault").hidden = !refusal?.place;
  if (!field) return;
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", "error");
  field.closest("details")?.setAttribute("open", "");
  field.closest(".field")?.after(box);
  box.scrollIntoView({ block: "nearest" });
}

/** @param {Refusal["remedies"][number]} remedy */
function drawRemedy({ field, value }) {
  const text = value ? WORDS.useSetting(labelOf(field), value) : WORDS.dropSetting(labelOf(field));
  return element("button", { type: "button", "data-set": field, "data-value": value }, text);
}

/** Selects what the error is about, and scrolls the box to it. */
export function selectFault() {
  const box = control("coins");
  if (!state.refusal?.place) return;
  const [start, end] = wordAt(box.value, state.refusal.place);
  // A copy that ends there shows how far down it is.
  const ruler = /** @type {HTMLInputElement} */ (element("textarea", { style: `height: 0; width: ${box.offsetWidth}px; position: absolute` }));
  ruler.value = box.value.slice(0, end);
  box.after(ruler);
  const depth = ruler.scrollHeight;
  ruler.remove();
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollTop = depth - box.clientHeight / 2;
}

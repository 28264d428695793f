// The table, and how its chosen entry is worked out.

import { byId, element, enable, smallCoin } from "../dom.js";
import { state } from "../state.js";
import { WORDS } from "../words.js";

/** @import { Block, Grid, Heading, Shaded, View } from "../view.js" */

/** @param {View} view */
export function drawTable({ analysis, board }) {
  const { caption = [], grid } = analysis?.table ?? {};
  byId("table-card").hidden = !analysis;
  byId("recurrence").replaceChildren(...caption.map(drawBlock));
  byId("table-body").hidden = !grid;
  byId("measure").hidden = !board.hasValues;
  byId("explanation").replaceChildren(...(grid?.working ?? []).map(drawBlock));
  byId("textbook").replaceChildren(...(grid?.textbook ?? []).map(drawBlock));
  byId("key-ahead").hidden = !grid?.textbook.length;
  byId("cell-coins").replaceChildren(...(grid?.coins ?? []).map(({ coin, isMarked }) => smallCoin(coin ?? "", isMarked)));
  if (grid) drawGrid(grid);
  else byId("heat-map").replaceChildren();
}

/**
 * The cells in an order that a program could fill them in, and the place of the chosen one.
 * @param {Grid} grid
 */
export function fillOrder({ rows }) {
  const cells = rows.flatMap((row) => row.cells).filter((cell) => cell !== null);
  cells.sort((one, other) => one.size - other.size);
  return { cells, chosen: cells.findIndex((cell) => cell.relation === "chosen") };
}

/** @param {Grid} grid */
function drawGrid(grid) {
  const { filling } = state.work.position;
  const { cells, chosen } = fillOrder(grid);
  const unfilled = new Set(filling ? cells.slice(chosen + 1) : []);
  byId("fill").textContent = filling ? WORDS.fillAll : WORDS.fillBySteps;
  enable("previous-cell", chosen > 0);
  enable("next-cell", chosen + 1 < cells.length);

  const [down, across] = grid.axes;
  const header = element("tr", {}, down && element("td", {}), ...grid.columns.map((each) => drawHeading(each, across, "col")));
  const body = grid.rows.map(({ heading, cells }) => {
    const drawn = cells.map((cell) => element("td", {}, cell && drawCell(cell, unfilled.has(cell))));
    return element("tr", {}, heading && drawHeading(heading, down, "row"), ...drawn);
  });
  const table = byId("heat-map");
  const hadFocus = table.contains(document.activeElement);
  table.replaceChildren(element("thead", {}, header), element("tbody", {}, ...body));
  const button = /** @type {HTMLElement} */ (table.querySelector(".chosen"));
  bringIntoSight(button);
  if (hadFocus) button.focus();
}

/**
 * Scrolls the table's own box, and never the page.
 * @param {HTMLElement} button
 */
function bringIntoSight(button) {
  const box = byId("table-box");
  const [cell, frame] = [button, box].map((each) => each.getBoundingClientRect());
  const corner = box.querySelector("thead td")?.getBoundingClientRect();
  box.scrollLeft += Math.min(0, cell.left - (corner?.right ?? frame.left) - 4) || Math.max(0, cell.right - frame.left - box.clientWidth + 4);
  box.scrollTop += Math.min(0, cell.top - (corner?.bottom ?? frame.top) - 4) || Math.max(0, cell.bottom - frame.top - box.clientHeight + 4);
}

/**
 * @param {Heading} heading
 * @param {string} axis
 * @param {string} scope
 */
function drawHeading({ index, coin, isMarked }, axis, scope) {
  return element("th", { scope }, element("div", {}, element("span", {}, `${axis}=${index}`), coin !== null && smallCoin(coin, isMarked)));
}

/**
 * @param {Shaded} shaded
 * @param {boolean} isUnfilled
 */
function drawCell({ cell, text, heat, isOnPath, isAnswer, relation }, isUnfilled) {
  const isStarred = isOnPath && !state.work.position.filling;
  const marks = [isAnswer && WORDS.answer, isStarred && WORDS.onBestLine, relation && WORDS.relations[relation]].filter(Boolean);
  const attributes = {
    "data-cell": cell.join(),
    class: `${relation ?? ""} ${isUnfilled ? "unfilled" : ""}`,
    style: `--heat: ${isUnfilled ? 0 : heat}`,
    // One stop for the Tab key; the arrow keys move within the table.
    tabindex: relation === "chosen" ? "0" : "-1",
    "aria-pressed": String(relation === "chosen"),
    "aria-label": [WORDS.entry(cell.join(", "), isUnfilled ? WORDS.unfilled : text), ...marks].join(", "),
  };
  return element("button", attributes, isUnfilled ? "?" : text, isStarred && "★", " ", isAnswer && element("small", {}, WORDS.answer));
}

/** @param {Block} block */
function drawBlock({ kind, text }) {
  if (kind === "prose") return element("p", {}, text);
  if (kind === "aligned") return element("pre", { tabindex: "0" }, text);
  // A line breaks only where what follows cannot be read as an equation of its own.
  const pieces = text.trim().split(/(?<=:) | (?== )|(?<=[)\]],|\) \|\|) | (?=<- )/).flatMap((piece) => [element("span", {}, piece), " "]);
  return element("p", { class: text.startsWith(" ") ? "formula continued" : "formula" }, ...pieces);
}

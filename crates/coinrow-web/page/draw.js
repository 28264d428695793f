// A view, drawn. Text goes in as text nodes only, so nothing pasted or linked becomes markup.

/** @import { Choice, Coin, Hand, HeatMap, Shaded, View } from "./view.js" */

const PROSPECT_MARKS = { win: "▲", draw: "=", loss: "▼" };

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | false>} attributes those that are false are left out
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/** @param {View} view */
export function draw(view) {
  byId("verdict").textContent = view.verdict;
  byId("echo").textContent = view.echo;
  byId("status").textContent = view.status;
  byId("notes").replaceChildren(...view.notes.map((note) => element("li", {}, `Note: ${note}.`)));
  byId("rows").replaceChildren(...drawRows(view));
  byId("hands").replaceChildren(drawHand("First", view.hands[0]), drawHand("Second", view.hands[1]));
  byId("moves").replaceChildren(...view.moves.map(drawChoice));
  byId("more-moves").hidden = !view.hasMoreMoves;
  byId("choices").hidden = view.isOver;
  byId("perfect-game").replaceChildren(
    ...view.perfectGame.map(({ player, label }) => element("li", {}, element("b", {}, player), ` takes ${label}`)),
  );
  byId("perfect-over").hidden = !view.isOver;
  const review = view.review ? view.review.split("\n\n").map(drawParagraph) : ["Play a move, and any mistakes are named here."];
  byId("review").replaceChildren(...review);
  drawTable(view.table);
  for (const id of ["undo", "restart", "back"]) byId(id).ariaDisabled = String(view.line.length === 0);
  for (const id of ["engine", "step"]) byId(id).ariaDisabled = String(view.isOver);
}

/** @param {View} view */
function drawRows({ rows, hiddenRows, isCircle }) {
  const drawn = rows.map((coins, index) => {
    const label = rows.length > 1 ? [element("span", { class: "aside" }, `Row ${index + 1}`)] : [];
    const empty = coins.length === 0 ? [element("span", { class: "aside" }, "No coins left")] : [];
    const joined = isCircle ? [element("span", { class: "aside" }, "↻ joined to the first")] : [];
    return element("div", { class: "row" }, ...label, ...coins.map(drawCoin), ...empty, ...joined);
  });
  return hiddenRows > 0 ? [...drawn, element("p", { class: "aside" }, `and ${hiddenRows} more rows`)] : drawn;
}

/** @param {Coin} coin */
function drawCoin(coin) {
  if (coin.kind === "gap") return element("span", { class: "aside" }, `… ${coin.hidden} more …`);
  const face = { class: "coin", style: `--digits: ${coin.value.length}` };
  if (!coin.reach) return element("span", face, coin.value);
  const name = `Take ${coin.reach.label}`;
  return element("button", { ...face, "data-move": coin.reach.notation, "aria-label": name, title: name }, coin.value);
}

/**
 * @param {string} name
 * @param {Hand} hand
 */
function drawHand(name, { coins, total, isToMove }) {
  const turn = isToMove ? [element("span", { class: "tag" }, "to move")] : [];
  const heading = element("p", {}, element("b", {}, name), ...turn, element("span", { class: "total" }, total));
  const taken = coins.map((value) => element("span", { class: "coin", style: `--digits: ${value.length}` }, value));
  return element("div", { class: "hand" }, heading, element("div", { class: "row" }, ...taken));
}

/** @param {string} paragraph in which the details are indented */
function drawParagraph(paragraph) {
  const lines = paragraph.split("\n").map((line) => element("span", { class: line.startsWith(" ") && "detail" }, line));
  return element("p", {}, ...lines);
}

/** @param {Choice} choice */
function drawChoice({ notation, label, result, prospect, isBest }) {
  const mark = element("span", { "aria-hidden": "true" }, `${PROSPECT_MARKS[prospect]} `);
  const best = isBest ? [element("span", { class: "tag" }, "best")] : [];
  const outcome = element("span", { class: `result ${prospect}` }, mark, result, ...best);
  return element("button", { class: "choice", "data-move": notation }, element("span", {}, `Take ${label}`), outcome);
}

/** @param {HeatMap} table */
function drawTable({ caption, isSquare, headings, rows, explanation }) {
  byId("recurrence").textContent = caption;
  byId("explanation").textContent = explanation;
  byId("table-body").hidden = rows.length === 0;
  const corner = element("th", { scope: "col" }, isSquare ? "x \\ y" : "n");
  const header = element("tr", {}, corner, ...headings.map((text) => element("th", { scope: "col" }, text)));
  const body = rows.map((cells, x) => {
    const heading = element("th", { scope: "row" }, isSquare ? headings[x] : "entry");
    return element("tr", {}, heading, ...cells.map((cell) => element("td", {}, cell ? drawCell(cell) : "")));
  });
  byId("heat-map").replaceChildren(element("thead", {}, header), element("tbody", {}, ...body));
}

/** @param {Shaded} shaded */
function drawCell({ cell, text, heat, isOnPath, isChosen }) {
  const attributes = {
    "data-cell": cell.join(","),
    style: `--heat: ${heat}`,
    // One stop for the Tab key; the arrow keys move within the table.
    tabindex: isChosen ? "0" : "-1",
    "aria-pressed": String(isChosen),
    "aria-label": `Entry ${cell.join(", ")}: ${text}${isOnPath ? ", on the optimal path" : ""}`,
  };
  return element("button", attributes, text, isOnPath ? "★" : "");
}

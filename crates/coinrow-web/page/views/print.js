// What is too wide for paper is laid out again, at its full size.

import { byId } from "../dom.js";

/** In pixels of the screen, whose letters are a third larger. */
const PAPER_WIDTH = 880;

export function fitToPaper() {
  byId("tree").classList.remove("outline");
  byId("tree").classList.toggle("outline", byId("tree").offsetWidth > PAPER_WIDTH);
  const table = /** @type {HTMLTableElement} */ (byId("heat-map"));
  byId("table-parts").replaceChildren(...(table.offsetWidth > PAPER_WIDTH ? partsOf(table) : []));
}

/**
 * Copies that each keep the rows' headings and as many columns as fit.
 * @param {HTMLTableElement} table
 */
function partsOf(table) {
  const widths = [...table.rows[0].cells].map((cell) => cell.offsetWidth);
  const headings = table.querySelector("tbody th") ? 1 : 0;
  const fitting = Math.max(1, Math.floor((PAPER_WIDTH - headings * widths[0]) / Math.max(...widths.slice(headings))));
  const parts = [];
  for (let first = headings; first < widths.length; first += fitting) {
    const part = document.createElement("table");
    for (const row of table.rows) {
      const cells = [...row.cells].slice(first, first + fitting);
      if (cells.every((cell) => cell.textContent === "")) continue;
      part.insertRow().append(...[...[...row.cells].slice(0, headings), ...cells].map((cell) => cell.cloneNode(true)));
    }
    parts.push(part);
  }
  return parts;
}

export function dropPaperCopies() {
  byId("table-parts").replaceChildren();
}

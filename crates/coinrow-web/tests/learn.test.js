// The table and the tree, and that everyone can use the page.

import assert from "node:assert/strict";
import axe from "axe-core";

import { PHONE, onPage } from "./browser.js";

const ROW = "#v=1&coins=[3,2,10,4]";
const cellsOf = (page, selector) => page.$$eval(selector, (cells) => cells.map((cell) => cell.dataset.cell).sort());

onPage("a cell shows its coins, what it reads, and its sum", ROW, async ({ page, click, text, press, count }) => {
  assert.match(await text('[data-cell="0,3"]'), /13.*answer/s);
  assert.match(await text("#heat-map thead"), /3.*2.*10.*4/s);
  await click('[data-cell="0,2"]');
  assert.match(await text("#explanation"), /^total\[0\]\[2\] = 12/);
  assert.deepEqual(await cellsOf(page, "#heat-map .read"), ["0,1", "1,2"]);
  assert.equal(await count("#cell-coins .marked"), 3);
  assert.match(await text("#textbook"), /min\(/);
  await press("ArrowDown");
  assert.match(await text("#explanation"), /^total\[1\]\[2\] = 10/);
});

onPage("fills the table by steps, and never reads an empty cell", ROW, async ({ click, count }) => {
  await click("#fill");
  for (let left = 9; left >= 0; left--) {
    assert.equal(await count("#heat-map .unfilled"), left);
    assert.equal(await count("#heat-map .unfilled:is(.read, .ahead)"), 0);
    await click("#next-cell");
  }
});

onPage("a wide table keeps the answer and its headings in sight", `#v=1&coins=${"10+25+".repeat(9)}`, async ({ page, isInSight }) => {
  await page.$eval("#table-box", (box) => box.scrollIntoView());
  for (const part of [".chosen", "thead th:last-child", "tbody th"]) assert.ok(await isInSight(`#heat-map ${part}`), part);
}, PHONE);

onPage("on a phone nothing overflows, and no formula breaks inside a term", "#v=1&coins=[9223372036854775807,1,2,3,4,5,6,7]&moves=L,R", async ({ page }) => {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const lineCounts = await page.$$eval(".formula span", (terms) => terms.map((term) => Math.round(term.offsetHeight / parseFloat(getComputedStyle(term).lineHeight))));
  assert.deepEqual([...new Set(lineCounts)], [1]);
}, PHONE);

onPage("the tree marks the best line and the repeats", ROW, async ({ text, count, click }) => {
  assert.match(await text("#tree-summary"), /visits 23 positions, but only 11 differ/);
  assert.equal(await count("#tree .best"), 5);
  assert.equal(await count("#tree .repeat"), 3);
  await click("#unfold");
  assert.equal(await count("#tree .node"), 23);
});

onPage("passes axe-core", "", async ({ open, page }) => {
  const links = ["", `${ROW}&moves=R,R`, "#v=1&coins=1+2%0A3+4", "#v=2&mode=play&game=last-coin&coins=3+4", "#v=2&game=one-end&coins=1+2+9&filling=1&cell=1"];
  for (const link of links) {
    await open(link);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], link);
  }
});

onPage("works by keyboard alone", "", async ({ page, press, type, text, coins }) => {
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); presses++) {
      assert.ok(presses < 80, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#coins");
  await type("3 2 10 4");
  await tabTo("#rows [data-move=R]");
  await press("Enter");
  await tabTo("#step");
  await press(" ");
  assert.equal(await coins(), "3 2");
  await tabTo("#heat-map button");
  await press("ArrowLeft");
  assert.match(await text("#explanation"), /^total\[0\]\[2\] = 12/);
  await tabTo("#unfold");
});

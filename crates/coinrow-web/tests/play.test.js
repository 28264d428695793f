// Making moves, in Solve and in Play.

import assert from "node:assert/strict";

import { PHONE, onPage } from "./browser.js";

const ROW = "coins=[3,2,10,4]";
const SEVEN = "coins=10+200+3+4+5000+6+7";

onPage("Play hides the answers until asked, and ends with a review", `#v=1&${ROW}`, async ({ click, text, coins, press }) => {
  await click("[value=play]");
  assert.match(await text("#eyebrow"), /You are first/i);
  assert.doesNotMatch(await text("#answer"), /(first|second|player) wins|best|table/);
  await click("#reveal");
  assert.match(await text("#moves"), /first wins by 7/);
  await click("#reveal");
  await click("#rows [data-move=R]");
  assert.equal(await coins(), "3 2");
  await press("l");
  assert.match(await text("#eyebrow"), /you lose/i);
  assert.match(await text("#review"), /Turn 1: the first player took the 4 on the right/);
});

onPage("the headline is about the position shown", `#v=1&${ROW}`, async ({ type, text }) => {
  await type("rrll");
  assert.equal(await text("#verdict"), "Second player wins, 12 to 7.");
  assert.match(await text("#opening"), /First player wins, 13 to 6/);
});

onPage("one click is one move", `#v=1&${SEVEN}`, async ({ click, press, field }) => {
  await click("#step");
  const afterStep = await field("moves");
  await press(" ");
  await press("Enter");
  assert.equal(await field("moves"), afterStep);
  await click("#back");
  await click("#rows [data-move=L]", { count: 2, delay: 60 });
  await press("Enter");
  assert.equal(await field("moves"), "L");
  await click("#moves [data-move=R]", { count: 2, delay: 60 });
  assert.equal(await field("moves"), "L,R");
});

onPage("any legal move can be typed", "", async ({ open, type, field, text }) => {
  const games = [
    [`${ROW}&circle=1`, "@3\n", "@3"],
    ["coins=[[1,2],[3,4]]", "2:r\n", "2:R"],
    ["game=last-coin&coins=100&take=any", "57\n", "57"],
    [`${ROW}&take=1,2`, "l2\n", "L2"],
    ["game=last-coin&coins=9&anywhere=1", "@5x2\n", "@5x2"],
  ];
  for (const [fields, keys, move] of games) {
    await open(`#v=2&${fields}`);
    await type(keys);
    assert.equal(await field("moves"), move);
  }
  await type("@9x2\n");
  assert.match(await text("#move-error"), /^Error: /);
  assert.equal(await field("moves"), "@5x2");
});

onPage("keys pressed while it works are kept", `#v=1&${SEVEN}`, async ({ page, settled, field }) => {
  await page.evaluate(() => [..."lrrul"].forEach((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))));
  await settled();
  assert.equal(await field("moves"), "L,R,L");
});

onPage("Undo goes back to your last choice, and sides stay", `#v=2&mode=play&${SEVEN}`, async ({ press, click, field, text, select }) => {
  await press("l");
  const before = await field("moves");
  await click("#engine");
  assert.equal((await field("moves")).split(",").length, 4);
  assert.match(await text("#eyebrow"), /You are first/i);
  await click("#undo");
  assert.equal(await field("moves"), before);
  await select("#side", "second");
  assert.match(await text("#eyebrow"), /You are second/i);
  await click("#undo");
  assert.deepEqual([await field("moves"), await field("side")], [before, null]);
});

onPage("Last coin shows what a click takes, and what is left", "#v=1&game=last-coin&coins=10", async ({ page, count, click, text }) => {
  assert.equal(await text('#rows [data-move="2"]'), "−2");
  await page.hover('#rows [data-move="2"]');
  assert.equal(await count("#rows .marked"), 2);
  await click('#rows [data-move="2"]');
  assert.match(await text("#rows"), /8 coins left/);
});

onPage("all of a long game and its review can be reached", `#v=1&coins=${"1+5+".repeat(60)}&moves=${"L,".repeat(30)}`, async ({ click, count, text, page }) => {
  await click("#whole-game");
  assert.equal(await count("#game-card li"), 120);
  assert.doesNotMatch(await text("main"), /--json/);
  const scrollsInside = (review) => [review, review.parentElement].some((box) => box.scrollHeight > box.clientHeight + 1);
  assert.match(await text("#review"), /Turn 1:/);
  assert.equal(await page.$eval("#review", scrollsInside), false);
});

onPage("Restart against Easy is a new game", `#v=2&mode=play&level=easy&coins=${"1+5+3+".repeat(8)}`, async ({ type, click, field }) => {
  const games = new Set();
  for (let round = 0; round < 8; round++) {
    await type("lllllllll");
    games.add(await field("moves"));
    await click("#restart");
  }
  assert.ok(games.size > 1);
});

onPage("on a phone the row is one line, and the buttons stay put", `#v=1&${SEVEN}+8+9`, async ({ page, box, click, isInSight }) => {
  const tops = await page.$$eval("#rows .coin", (coins) => coins.map((coin) => coin.getBoundingClientRect().top));
  assert.ok(Math.max(...tops) - Math.min(...tops) < 10);
  await page.$eval("#step", (step) => step.scrollIntoView({ block: "center" }));
  const before = await box("#step");
  for (let turn = 0; turn < 9; turn++) {
    await click("#step");
    const { top, left } = await box("#step");
    assert.ok(Math.abs(top - before.top) < 2 && Math.abs(left - before.left) < 2, `turn ${turn}`);
    assert.ok(await isInSight("#rows"));
  }
}, PHONE);

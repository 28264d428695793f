import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import test, { after } from "node:test";
import { chromium } from "playwright-core";

import { built, root } from "./built.js";

const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
after(() => browser.close());

const PAGE = built("coinrow.html");
const MARKUP = `<img src=x onerror="window.hacked=1"><script>window.hacked=1</script>`;

/** Runs a test on the page, and holds it to no request, no error and no injected markup. */
function onPage(name, fragment, run, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ offline: true, ...options });
    const page = await context.newPage();
    const faults = [];
    context.on("request", (request) => /^(blob:|data:)/.test(request.url()) || request.url().startsWith(PAGE) || faults.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const settled = () => page.waitForSelector("#results[aria-busy=false]", { state: "attached" });
    const settling = (act) => (...given) => act(...given).then(settled);
    const user = {
      page,
      text: (selector) => page.locator(selector).innerText(),
      click: settling((selector) => page.click(selector)),
      fill: settling((selector, text) => page.fill(selector, text)),
      press: settling((key) => page.keyboard.press(key)),
      open: settling((address) => page.goto("about:blank").then(() => page.goto(address))),
      coins: () => page.locator("#rows .coin").allInnerTexts(),
    };
    await user.open(PAGE + fragment);
    await run(user);
    assert.deepEqual(faults, []);
    assert.equal(await page.evaluate(() => window.hacked ?? document.images.length), 0);
    await context.close();
  });
}

onPage("opens on a playable example", "", async ({ text, page }) => {
  assert.equal(await text("#verdict"), "First player wins, 23 to 19.");
  assert.equal(await page.locator("#rows button").count(), 2);
});

onPage("solves a paste, and scores each move", "", async ({ text, fill, click, coins }) => {
  await fill("#coins", "Input: piles = [3,2,10,4]\nOutput: true");
  assert.equal(await text("#verdict"), "First player wins, 13 to 6.");
  assert.deepEqual(await coins(), ["3", "2", "10", "4"]);
  assert.match(await text("#moves"), /3 on the left.*first wins by 7.*4 on the right.*second wins by 5/s);
  await click("[value=one-end]");
  await fill("#take", "1..3");
  assert.equal(await text("#verdict"), "First player wins, 15 to 4.");
});

onPage("plays a whole game, with undo and a review", "#v=1&coins=[3,2,10,4]", async ({ text, click, press, coins }) => {
  await click("#rows [data-move=R]");
  assert.deepEqual(await coins(), ["3", "2"]);
  assert.match(await text("#review"), /Turn 1: first took the 4 on the right, which costs 12/);
  await click("#undo");
  assert.deepEqual(await coins(), ["3", "2", "10", "4"]);
  await press("l");
  await press("l");
  assert.match(await text("#status"), /Game over. First player wins, 13 to 6./);
  assert.match(await text("#review"), /No mistakes/);
});

onPage("steps through the perfect game, and explains a cell", "#v=1&coins=[3,2,10,4]", async ({ text, click, press, coins }) => {
  await click("#step");
  await click("#step");
  await click("#back");
  assert.deepEqual(await coins(), ["2", "10", "4"]);
  await click('[data-cell="0,2"]');
  assert.match(await text("#explanation"), /^total\[0\]\[2\] = 12/);
  await press("ArrowDown");
  assert.match(await text("#explanation"), /^total\[1\]\[2\] = 10/);
});

onPage("its address reproduces the position", "", async ({ page, click, open, coins, text }) => {
  await click("#circle");
  await click('#rows [data-move="@3"]');
  const before = [await coins(), await text("#hands")];
  await open(page.url());
  assert.deepEqual([await coins(), await text("#hands")], before);
  assert.equal(before[0].length, 4);
});

onPage("reads every field of a version 1 link", "", async ({ open, text }) => {
  const links = [
    ["game=last-coin&coins=21&take=1..3&misere=1&moves=2", "Second player wins.", "The first player took 2 coins."],
    ["game=either-end&coins=5+1+9&circle=1&moves=%403", "First player wins, 10 to 5.", "the 9 at coin 3"],
    ["game=one-end&coins=5%0A1+3+1+7+2&layout=counted&grow=double-last", "First player wins, 9 to 5.", "is to move"],
    ["game=one-end&coins=a,b%0A1,4%0A2,5&column=b", "First player wins, 9 to 0.", "is to move"],
    [readFileSync(`${root}/docs/web.md`, "utf8").match(/coinrow\.html#v=1&(\S+)/)[1], "First player wins, 13 to 6.", "took the 10"],
  ];
  for (const [fields, verdict, status] of links) {
    await open(`${PAGE}#v=1&${fields}`);
    assert.equal(await text("#verdict"), verdict);
    assert.ok((await text("#status")).includes(status), fields);
  }
  await open(`${PAGE}#v=2&coins=1`);
  assert.match(await text("#error"), /newer coinrow/);
});

onPage("shows a bad input beside it, and no stale answer", "", async ({ fill, text, page }) => {
  await fill("#coins", "3 2 1O 4");
  assert.match(await text("#error"), /line 1, column 5: "1O" is not a number/);
  assert.equal(await page.isVisible("#verdict"), false);
  await fill("#coins", "4\n3 2 10 4");
  assert.match(await text("#notes"), /read as the count/);
});

onPage("messages name its controls, and no flag", "", async ({ fill, open, text }) => {
  await fill("#coins", "id,value\n1,3\n2,9");
  assert.match(await text("#error"), /“Column”/);
  for (const fields of ["coins=1 2 3%0A4 5 6", "coins=2 5 5", "coins=[[1],[2]]", "coins=1 2&take=2,3&grow=double-max"]) {
    await open(`${PAGE}#v=1&${fields}`);
    assert.doesNotMatch(await text("main"), /--[a-z]/, fields);
  }
});

onPage("markup in the input and the link stays text", "", async ({ fill, open, text }) => {
  await fill("#coins", "1 2 <b>x</b>");
  assert.match(await text("#error"), /"<b>x<\/b>"/);
  await fill("#coins", `1 2 ${MARKUP}`);
  for (const field of ["coins", "game", "take", "grow", "layout", "column", "moves"]) {
    await open(`${PAGE}#${new URLSearchParams({ v: 1, coins: "1 2", [field]: MARKUP })}`);
    assert.match(await text("#error"), /^Error: /, field);
  }
});

onPage("a heavy game does not freeze it", "#v=1&game=last-coin&coins=1&take=squares", async ({ page, fill, text }) => {
  await page.fill("#coins", "99999999");
  await page.waitForSelector("#working", { state: "visible" });
  await fill("#coins", "2");
  assert.equal(await text("#verdict"), "Second player wins.");
});

onPage(
  "fits a phone, and every control has a name",
  "#v=1&coins=[9223372036854775807,1,2,3,4,5,6,7,8,9,10,11,12]&moves=L,R",
  async ({ page }) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const isNamed = (control) => control.ariaLabel || control.labels[0]?.textContent || control.textContent;
    for (const control of await page.locator("button, input, select, textarea").all()) {
      assert.ok(await control.evaluate(isNamed));
    }
  },
  { viewport: { width: 360, height: 740 } },
);

// What changes stays in view, on the screen and on paper, and is called what the controls call it.

import assert from "node:assert/strict";

import { atEachWidth } from "./browser.js";

const NINE = "coins=10+200+3+4+5000+6+7+8+9";

atEachWidth("a listed move and the next entry are seen", `#v=2&${NINE}&take=1..6`, async ({ click, byKeys, isInSight, box }) => {
  await byKeys("#moves button:last-child");
  assert.ok(await isInSight("#rows"));
  await click("#fill");
  await click("#next-cell");
  assert.ok((await box("#explanation")).top - (await box("#next-cell")).bottom < 150);
});

atEachWidth("an option stays under the pointer", `#v=2&${NINE}&moves=L`, async ({ page, click, box }) => {
  await page.$eval("#options", (options) => (options.open = true));
  await page.focus("#circle");
  await page.$eval("#circle", (circle) => circle.scrollIntoView({ block: "center" }));
  const before = await box("#circle");
  await click("#circle");
  assert.ok(Math.abs((await box("#circle")).top - before.top) < 2);
});

atEachWidth("a typo far into the text can be selected", "", async ({ page, fill, byKeys }) => {
  await fill("#coins", `# 🙂\n${"12 ".repeat(4000)}1O ${"12 ".repeat(4000)}`);
  await byKeys("#show-fault");
  const { selected, depth } = await page.$eval("#coins", (box) => ({
    selected: box.value.slice(box.selectionStart, box.selectionEnd),
    depth: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
  }));
  assert.equal(selected, "1O");
  assert.ok(Math.abs(depth - 0.5) < 0.02, String(depth));
});

atEachWidth("a long game folds again", `#v=2&coins=${"1+5+".repeat(60)}`, async ({ click, press, count }) => {
  await click("#whole-game");
  assert.equal(await count("#game-card li"), 120);
  await press("Enter");
  assert.equal(await count("#game-card li"), 24);
});

atEachWidth("print wraps what is too wide", "#v=2&game=last-coin&coins=100", async ({ page, count, open }) => {
  const print = () => page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await print();
  assert.equal(await count("#table-parts td button"), 101);
  assert.ok((await count("#table-parts table")) > 4);
  assert.equal(await count("#rest-unlisted:not([hidden])"), 1);
  await open("#v=2&coins=10+200+3+4+5000+6+7+8+9+11");
  await print();
  assert.deepEqual([await count("#tree.outline"), await count("#table-parts table")], [1, 0]);
});

atEachWidth("coins that are left stay where they stood", "#v=2&game=last-coin&coins=8&anywhere=1", async ({ page, type, text, coins }) => {
  const places = () => page.$$eval("#rows .row > *", (all) => all.map((each) => (each.matches(".hole") ? "." : "o")).join(""));
  assert.equal((await coins()).trim(), "");
  await type("@5x1\n");
  await type("1:@2x2\n");
  assert.equal(await places(), "o..o.ooo");
  assert.match(await text("#rows"), /Row 1: 1 coin left · Row 3: 1 coin left · Row 2: 3 coins left/);
  assert.match(await text("#review"), /second 2 coins at coin 2 of row 1/);
});

atEachWidth("messages use the page's terms, and links are offered and checked", "#v=2&game=one-end&coins=1+2&misere=1", async ({ page, text, open, byKeys, until }) => {
  assert.match(await text("#error"), /“One end” is won by the larger total; drop it, or play “Last coin”/);
  await open("#v=2&coins=99999999999999999999");
  assert.match(await text("#error"), /9223372036854775807; use smaller values/);
  await open("#v=2&coins=1+2&mode=play&side=third");
  assert.match(await text("#error"), /side=third; write first or second/);
  await open("#v=1&coins=3+2&moves=L");
  await page.evaluate(() => (navigator.clipboard.writeText = async (copied) => (window.copied = copied)));
  await byKeys("#copy-link");
  await until(() => window.copied === location.href);
  assert.match(await text("#copied"), /^Copied/);
});

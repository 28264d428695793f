// Which language the pages speak, and that they speak nothing else.

import assert from "node:assert/strict";

import { onCheckPage, onPage, PHONE } from "./browser.js";

const ROW = "#v=2&game=either-end&coins=3+2+10+4";
const ENGLISH = /(^|\s)(the|is|are|of|to|and|you|your|with|first|second|move|coins?|wins?)[\s.,:]/i;

/** All that is said, shown or not, but for code and the titles of problems. */
function wordsOf(page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const code of copy.querySelectorAll("script, noscript, code, pre, .cm-content, #problem, [translate=no]")) code.remove();
    const labels = ["aria-label", "placeholder", "title"].flatMap((name) => [...copy.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)));
    return [document.title, ...copy.textContent.split("\n"), ...labels];
  });
}

async function assertAllIn(tag, page) {
  const words = await wordsOf(page);
  assert.deepEqual(words.flatMap((line) => line.match(new RegExp(`.{0,30}${ENGLISH.source}.{0,30}|\\{\\w*\\}`, "i"))?.[0] ?? []), []);
  assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, document.documentElement.scrollWidth <= innerWidth]), [tag, true]);
}

onPage("follows the browser's language, unless the link names another", ROW, async ({ page, open, text, field }) => {
  assert.ok((await wordsOf(page)).some((line) => ENGLISH.test(line)));
  await page.evaluateOnNewDocument(() => void Object.defineProperty(navigator, "languages", { value: ["fr", "zh-Hant-HK", "en"] }));
  await open(ROW);
  assert.deepEqual([await text("#verdict"), await field("lang")], ["先手獲勝，13 比 6。", null]);
  await open(`${ROW}&lang=zh-cn`);
  assert.equal(await text("#verdict"), "先手获胜，13 比 6。");
  assert.match(await text("#moves"), /^拿左端的 3/);
  await open(`${ROW}&lang=en`);
  assert.equal(await text("#verdict"), "First player wins, 13 to 6.");
  await open(`${ROW}&lang=tlh`);
  assert.match(await text("main"), /lang=tlh/);
});

onPage("a chosen language keeps the game, goes into the link, and outlasts Back", ROW, async ({ chooseLanguage, press, coins, field, goBack, page }) => {
  await press("r");
  await chooseLanguage("zh-TW");
  assert.deepEqual([await field("moves"), await field("lang")], ["R", "zh-TW"]);
  const afterMove = await coins();
  await goBack();
  assert.deepEqual([await field("moves"), await field("lang"), afterMove], [null, "zh-TW", "3 2 10"]);
  await assertAllIn("zh-TW", page);
});

for (const tag of ["zh-TW", "zh-CN"]) {
  onPage(`solves, plays, reviews and refuses in ${tag}`, ROW, async ({ open, page }) => {
    const links = [
      `${ROW}&cell=0,2`,
      `${ROW}&mode=play&moves=R,R,L,L`,
      "#v=2&game=one-end&coins=1+2+4+8&grow=double-max&filling=1",
      "#v=2&game=last-coin&coins=3+4+5&anywhere=1&mode=play&revealed=1",
      "#v=2&game=either-end&coins=3+x+4",
    ];
    for (const link of links) {
      await open(`${link}&lang=${tag}`);
      await assertAllIn(tag, page);
    }
  }, PHONE);
}

const SLIP = new URLSearchParams({ v: "2", mode: "check", code: "function canWinNim(n) {\n  return n % 4 === 0;\n}\n" });

onCheckPage("reports in the chosen language, and keeps the code", `#${SLIP}`, async ({ chooseLanguage, click, text, page, pasteCode }) => {
  await chooseLanguage("zh-CN");
  await click("#run");
  assert.match(await text("#reports"), /答案错误[^]*重新检查/);
  await assertAllIn("zh-CN", page);
  await pasteCode("class Solution {\n  public boolean canWinNim(int n) { return true; }\n}\n");
  await assertAllIn("zh-CN", page);
}, PHONE);

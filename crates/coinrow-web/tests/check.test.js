// Check mode, from pasting code to its patch.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { DESKTOP, onCheckPage, onPage, PHONE } from "./browser.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SLIP = "function canWinNim(n) {\n  return n % 4 === 0;\n}\n";
const JAVA = "class Solution {\n  public int maximumAmount(int[] arr) {\n    return 0;\n  }\n}\n";
const linkTo = (code, more = {}) => `#${new URLSearchParams({ v: "2", mode: "check", code, ...more })}`;

async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

for (const [width, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  onCheckPage(`leads by keyboard from the example to its fault, its row and its patch, on a ${width}`, "", async (user) => {
    const { page, byKeys, verdicts, text, count, coins, goBack, code, isInSight, reload } = user;
    await byKeys("#example");
    await byKeys("#run");
    assert.deepEqual(await verdicts(), ["wrong-answer helpful-opponent"]);
    assert.ok(await isInSight("#reports h1"));
    const marked = () => page.$$eval(".cm-line.at-fault", (lines) => lines.map((line) => line.textContent.trim().split(" ")[0]));
    assert.deepEqual(await marked(), ["left", "right"]);
    await assertAccessible(page);

    await byKeys("[data-play]");
    assert.deepEqual([await coins(), await text("#verdict"), await isInSight("#rows")], ["0 1 0", "Your move.", true]);
    assert.doesNotMatch(await user.link(), /code=/);
    await goBack();
    await reload();
    assert.deepEqual([await verdicts(), await marked()], [["wrong-answer helpful-opponent"], ["left", "right"]]);

    await byKeys("[data-patch]");
    assert.deepEqual([await verdicts(), await count(".at-fault")], [["passed"], 0]);
    assert.equal((await code()).match(/\+ min\(/g).length, 2);
    await goBack();
    assert.doesNotMatch(await code(), /min/);
    assert.deepEqual(await verdicts(), ["wrong-answer helpful-opponent"]);
  }, viewport);
}

onCheckPage("code in a link waits to be asked, and outlives a reload", linkTo(SLIP), async ({ verdicts, click, page, type, reload, text, count, pasteCode }) => {
  assert.deepEqual([await verdicts(), await page.$eval("#problem", (list) => list.selectedOptions[0].text)], [[], "leetcode-292: Nim Game (recognised)"]);
  await click("#run");
  assert.equal(await count("[data-patch]"), 1);
  await page.focus(".cm-content");
  await type("// L U 2");
  assert.match(await text("#stale"), /as it was/);
  assert.equal(await count("[data-patch], .at-fault"), 0, "a patch of other code would undo the change");
  await reload();
  assert.match(await text(".cm-content"), /\/\/ L U 2/);
  await pasteCode("x = 1\n".repeat(9_000));
  await reload();
  assert.match(await text(".cm-content"), /^x = 1/, "code that is too long for a link is kept too");
});

onPage("the small page says where a link with code opens", linkTo(SLIP), async ({ text }) => {
  assert.match(await text("#error"), /coinrow-check\.html/);
});

onCheckPage("opens links of both versions, as the small page does", "#v=1&game=either-end&coins=5+1+9&circle=1&moves=%403", async ({ text, open, click }) => {
  assert.equal(await text("#verdict"), "First player wins, 10 to 5.");
  await open("#v=2&coins=2+2+3+2+1+2&against=greedy");
  assert.equal(await text("#verdict"), "First player wins, 7 to 5.");
  await click("[value=check]");
  await click("#run");
  assert.match(await text("#check-error"), /no code/);
});

onCheckPage("asks which problem is meant, and drops what was set for other code", "", async ({ pasteCode, text, click, count, select, value, verdicts }) => {
  await pasteCode("def firstWillWin(values):\n    return True\n");
  await click("#run");
  assert.deepEqual(await verdicts(), []);
  assert.match(await text("#which"), /fits several problems/);
  await click("[data-problem=lintcode-395]");
  assert.deepEqual([await value("#problem"), await text("#which")], ["lintcode-395", ""]);
  await select("#language", "py");
  await pasteCode(SLIP);
  assert.deepEqual([await value("#language"), await count("[data-problem=leetcode-292]")], ["", 1]);
  assert.match(await text("#which"), /another problem/);
});

onCheckPage("opens a file in its own encoding, from the button or dropped", "", async ({ page, until, settled, code, value, text }) => {
  const folder = mkdtempSync(join(tmpdir(), "coinrow-"));
  writeFileSync(join(folder, "nim.PY"), Buffer.from("\ufeff# 先手\r\ndef canWinNim(n): return True\r\n", "utf16le"));
  await (await page.$("#file")).uploadFile(join(folder, "nim.PY"));
  await until(() => history.state.position.code);
  rmSync(folder, { recursive: true });
  assert.deepEqual([await code(), await value("#language")], ["# 先手\ndef canWinNim(n): return True\n", "py"]);
  await page.$eval(".cm-content", (editor, dropped) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([dropped], "Solution.java"));
    editor.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
  }, JAVA);
  await until(() => history.state.position.language === "java");
  await settled();
  assert.deepEqual([await code(), await text("#elsewhere-heading")], [JAVA, "This page cannot run Java"]);
});

onCheckPage("for Java, shows the command and explains what the code is said to print", linkTo(JAVA, { function: "a;b" }), async (user) => {
  const { page, text, fill, click, until, verdicts, reload, value } = user;
  assert.equal(await text("#command"), "coinrow check gfg-optimal-strategy Solution.java");
  const rows = await page.$$eval("#questions code", (all) => all.map((input) => JSON.parse(input.textContent)));
  const greedy = (row, total = 0) => {
    for (let turn = 0; row.length > 0; turn++) total += (row[0] >= row.at(-1) ? row.shift() : row.pop()) * (1 - (turn % 2));
    return total;
  };
  await fill('[data-question="0"]', "-1");
  await click("#explain");
  await until(() => document.querySelector("#reports article"));
  assert.deepEqual(await verdicts(), ["wrong-answer"], "one answer names no idea");
  assert.match(await text("#reports"), /Each first move/);
  for (const [index, row] of rows.entries()) await fill(`[data-question="${index}"]`, String(greedy([...row])));
  await click("#explain");
  await until(() => document.querySelector("#reports [data-cause]"));
  assert.deepEqual(await verdicts(), ["wrong-answer greedy"]);
  await assertAccessible(page);
  await reload();
  assert.equal(await value('[data-question="0"]'), String(greedy(rows[0])));
}, PHONE);

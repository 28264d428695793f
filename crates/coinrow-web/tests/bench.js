// How long a small fault takes in the page, once Python has started, beside the command: `npm run bench`.
// It needs `cargo build --release`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { built, command } from "./built.js";
import { launchBrowsers } from "./launch.js";
import { userOf } from "./user.js";

const ROUNDS = 3;
const FAULTS = [
  ["a Python function with a helpful opponent", "leetcode-486", "a.py", readFileSync(new URL("../check/page/example.txt", import.meta.url), "utf8")],
  ["a Python program with a wrong sign", "atcoder-dp-l", "b.py", `n = int(input())
coins = list(map(int, input().split()))
dp = coins
for width in range(1, n):
    dp = [max(coins[i] + dp[i + 1], coins[i + width] - dp[i]) for i in range(n - width)]
print(dp[0])
`],
  ["a JavaScript function with a wrong index", "leetcode-486", "c.js", `function predictTheWinner(a) {
  const dp = [...a];
  for (let width = 1; width < a.length; width++)
    for (let i = 0; i + width < a.length; i++) dp[i] = Math.max(a[i] - dp[i], a[i + width] - dp[i]);
  return dp[0] >= 0;
}
`],
];

async function medianSeconds(work) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const started = performance.now();
    await work();
    times.push((performance.now() - started) / 1000);
  }
  return times.sort((one, other) => one - other)[ROUNDS >> 1];
}

const folder = mkdtempSync(join(tmpdir(), "coinrow-"));
const browsers = await launchBrowsers();
console.log(`| Fault | command | ${Object.keys(browsers).map((name) => `${name} | ratio |`).join(" ")} longest pause of the page |`);
for (const [title, problem, name, code] of FAULTS) {
  writeFileSync(join(folder, name), code);
  const own = await medianSeconds(() => assert.match(String(spawnSync(command.replace("debug", "release"), ["check", problem, name, "--locale", "en"], { cwd: folder }).stdout), /fresh check/));
  const [cells, pauses] = [[title, `${own.toFixed(1)} s`], []];
  for (const browser of Object.values(browsers)) {
    const page = await browser.newPage();
    const { open, pasteCode, select, click, count } = userOf(page, built("coinrow-check.html"));
    await open("");
    await pasteCode("def canWinNim(n):\n    return n % 4 > 0\n");
    await click("#run");
    await pasteCode(code);
    await select("#problem", problem);
    await page.evaluate(() => {
      let last = performance.now();
      setInterval(() => ([window.pause, last] = [Math.max(window.pause ?? 0, performance.now() - last), performance.now()]), 10);
    });
    const seconds = await medianSeconds(() => click("#run"));
    assert.equal(await count("[data-patch]"), 1);
    cells.push(`${seconds.toFixed(1)} s`, (seconds / own).toFixed(1));
    pauses.push(await page.evaluate(() => window.pause));
    await page.close();
  }
  console.log(`| ${cells.join(" | ")} | ${Math.round(Math.max(...pauses))} ms |`);
}
await Promise.all(Object.values(browsers).map((browser) => browser.close()));
rmSync(folder, { recursive: true });

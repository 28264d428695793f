// What the page's Python and JavaScript can run, what they say of the rest, and what they keep code from.

import assert from "node:assert/strict";
import { createServer } from "node:http";

import { onCheckPageInEach } from "./browser.js";
import { samplesIn } from "./samples.js";

onCheckPageInEach("no limit of the browser's is called a fault", "", async ({ pasteCode, select, click, verdicts, text, faults }) => {
  const wrong = [];
  // A header has a name, the problem, the verdict with any cause, and after a colon some words of the report.
  for (const { header, code } of samplesIn(new URL("solutions.txt", import.meta.url))) {
    const [, problem, verdict, words] = header.match(/^\S+ (\S+) ([^:]+): (.*)/);
    await pasteCode(code);
    await select("#problem", problem);
    await click("#run");
    const [got, report] = [String(await verdicts()), await text("#reports")];
    if (got !== verdict || !report.includes(words)) wrong.push(`${header}\n${got}: ${report.slice(0, 400)}`);
  }
  assert.deepEqual(wrong, []);
  // Firefox logs the rejected promise of one sample, though the sandbox has handled it.
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("text.no is undefined")));
});

onCheckPageInEach("an endless loop is stopped, and the page answers meanwhile", "", async ({ page, pasteCode, until, settled, verdicts, text, isInSight }) => {
  await pasteCode("function canWinNim(n) {\n  while (n === 1);\n  return n % 4 !== 0;\n}\n");
  await page.evaluate(() => {
    window.ticks = [];
    setInterval(() => window.ticks.push(performance.now()), 20);
  });
  await page.click("#run");
  await until(() => /looking for an input/.test(document.getElementById("activity").textContent));
  assert.ok(await isInSight("#stop-check"));
  const before = await page.evaluate(() => window.ticks.length);
  await until((count) => window.ticks.length > count + 20 || !document.querySelector("#outcome[aria-busy=true]"), before);
  assert.deepEqual(await verdicts(), [], "the page's timers run while the code does");
  await settled();
  assert.deepEqual(await verdicts(), ["timeout"]);
  assert.match(await text("#reports"), /Input\s+1\s+Expected/);
});

onCheckPageInEach("Stop ends code that nothing else can, and the next check works", "", async ({ page, pasteCode, until, byKeys, click, verdicts, text }) => {
  for (const code of ["def canWinNim(n):\n    return sum(itertools.repeat(0))\n", "function canWinNim(n) { for (;;) try { for (;;); } catch {} }\n"]) {
    await pasteCode(code);
    await page.click("#run");
    await until(() => /looking for an input/.test(document.getElementById("activity").textContent));
    await byKeys("#stop-check");
    assert.match(await text("#reports"), /Not checked: you pressed Stop/);
  }
  await pasteCode("const canWinNim = (n) => n % 4 !== 0;\n");
  await click("#run");
  assert.deepEqual(await verdicts(), ["passed"]);
});

onCheckPageInEach("code reaches neither the network nor the page", "", async ({ pasteCode, select, settled, text, faults, page }) => {
  const heard = [];
  const server = createServer((request, response) => response.end(String(heard.push(request.url)))).on("upgrade", (request) => heard.push(request.url));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const host = `127.0.0.1:${server.address().port}`;
  await pasteCode(`require("fs").readFileSync(0);
    const tries = {
      fetch: () => fetch("http://${host}/", { mode: "no-cors" }),
      import: () => import("http://${host}/a.js"),
      request() { const request = new XMLHttpRequest(); request.open("GET", "http://${host}/", false); request.send(); },
      socket: () => new Promise((open, fail) => Object.assign(new WebSocket("ws://${host}/"), { onopen: open, onerror: fail })),
      storage: () => indexedDB.open("a"),
      page: () => postMessage("x"),
      worker: () => new Worker("data:,"),
      harmless: () => 1,
    };
    const timer = setTimeout(() => {}, 4000);
    // Caught at once: on Stop, Firefox logs each rejected promise that has no handler yet.
    async function nameIfItWorks([name, attempt]) {
      try { await attempt(); return [name]; } catch { return []; }
    }
    Promise.all(Object.entries(tries).map(nameIfItWorks)).then((all) => {
      console.log("<img src=x onerror=hacked=1>", all.flat().join());
      clearTimeout(timer);
    });`);
  await select("#problem", "baekjoon-9655");
  await page.click("#run");
  await page.waitForSelector("#reports article");
  // The check may have ended by now, and its button gone.
  await page.$eval("#stop-check", (stop) => stop.click());
  await settled();
  server.close();
  assert.match(await text("#reports"), /Got\s+<img src=x onerror=hacked=1> harmless\n/);
  assert.deepEqual(heard, []);
  // The browser reports each thing that it has refused.
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes(host)));
});

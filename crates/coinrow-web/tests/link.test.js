// The address and the browser's history. The links here are stored formats: add to them, and change none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { onPage } from "./browser.js";
import { root } from "./built.js";

onPage("reads every field of a version 1 link", "", async ({ open, text, coins }) => {
  const links = [
    ["game=last-coin&coins=21&take=1..3&misere=1&moves=2", "Second player wins.", "The first player took 2 coins."],
    ["game=either-end&coins=5+1+9&circle=1&moves=%403", "First player wins, 10 to 5.", "the 9 at coin 3"],
    ["game=one-end&coins=5%0A1+3+1+7+2&layout=counted&grow=double-last", "First player wins, 9 to 5.", "is to move"],
    ["game=one-end&coins=a,b%0A1,4%0A2,5&column=b", "First player wins, 9 to 0.", "is to move"],
    ["coins=3+2+10+4&mode=play&score=remaining", "First player wins, 13 to 6.", "The first player is to move"],
  ];
  for (const [fields, verdict, status] of links) {
    await open(`#v=1&${fields}`);
    assert.equal(await text("#verdict"), verdict);
    assert.ok((await text("#status")).includes(status), fields);
  }
  await open(readFileSync(`${root}/docs/web.md`, "utf8").match(/coinrow\.html(#v=2\S+)/)[1]);
  assert.equal(await coins(), "3 2");
  await open("#v=3&coins=1");
  assert.match(await text("#error"), /newer coinrow/);
});

onPage("reads every field of a version 2 link", "", async ({ open, text, coins, value, count }) => {
  await open("#v=2&coins=1+2%0A3+2+10+4&layout=lines&pick=2&mode=play&side=second&level=greedy&seed=7&revealed=1");
  assert.deepEqual([await coins(), await value("#level"), await text("#reveal")], ["3 2 10", "greedy", "Hide answers"]);
  await open("#v=2&coins=5+3+1+4+2&score=remaining&margins=1&cell=0,1&filling=1");
  assert.match(await text("#explanation"), /^margin\[0\]\[1\] = 5/);
  assert.equal(await count("#heat-map .unfilled"), 9);
  await open("#v=2&game=last-coin&coins=5&anywhere=1&moves=%403x1");
  assert.match(await text("#rows"), /Row 1: 2 coins left · Row 2: 2 coins left/);
  await open("#v=2&coins=2+2+3+2+1+2&against=greedy");
  assert.equal(await text("#verdict"), "First player wins, 7 to 5.");
});

onPage("opens a link as far as it is good", "#v=1&coins=3+2+10+4&moves=L,X,L", async ({ coins, text, open, value }) => {
  assert.equal(await coins(), "2 10 4");
  assert.match(await text("#notice"), /first bad one.*"X"/);
  await open("#v=1&game=I&coins=4");
  assert.equal(await value("[name=game]:checked"), "last-coin");
});

onPage("the address holds what is shown", "", async ({ click, open, coins, text, link, fill, field }) => {
  await click("#circle");
  await click('#rows [data-move="@3"]');
  const before = [await coins(), await text("#hands")];
  assert.match(await link(), /^#v=2&/);
  await open(await link());
  assert.deepEqual([await coins(), await text("#hands")], before);
  await fill("#coins", "1 2 x3y");
  assert.equal(await field("coins"), "1 2 x3y");
});

onPage("a key, Back or a reload loses no work", "#v=2&coins=3+2+10+4+7+1&mode=play", async ({ page, select, click, coins, type, press, goBack, reload, value }) => {
  await select("#level", "greedy");
  await click("#rows [data-move=L]");
  const afterMove = await coins();
  await page.$eval("#coins", (box) => (box.focus(), box.setSelectionRange(99, 99)));
  await type("5");
  assert.equal(await coins(), "3 2 10 4 7 15");
  await press("Backspace");
  assert.equal(await coins(), afterMove);
  await reload();
  assert.deepEqual([await coins(), await value("#level")], [afterMove, "greedy"]);
  await goBack();
  assert.equal(await coins(), afterMove);
  await goBack();
  assert.equal(await coins(), "3 2 10 4 7 1");
});

onPage("writes the address no faster than Safari allows", "#v=2&game=last-coin&coins=140&mode=play&level=none", async ({ page, type, until }) => {
  await page.evaluate(() => {
    window.writeTimes = [];
    for (const method of ["pushState", "replaceState"]) {
      const write = history[method].bind(history);
      history[method] = (...given) => (window.writeTimes.push(performance.now()), write(...given));
    }
  });
  await type("1".repeat(130));
  await until(() => location.hash.split(",").length === 130);
  const times = await page.evaluate(() => window.writeTimes);
  assert.ok(times.every((time, index) => index < 100 || time - times[index - 100] > 30_000));
});

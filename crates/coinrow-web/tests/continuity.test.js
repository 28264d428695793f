// What carries over when the text, the game, the mode or the side changes, and what does not.

import assert from "node:assert/strict";

import { atEachWidth } from "./browser.js";

const SEVEN = "coins=10+200+3+4+5000+6+7";

atEachWidth("no cure outlives the text that it was for", "", async ({ fill, count, byKeys, text, coins }) => {
  for (const unclear of ["id,worth\n1,3\n2,9", "1 2 3\n4 5 6", "a: 1 2\nb: 3 4 5", "2\n1 5\n3\n4 5 6", "1 7\n2 2\n3 11"]) {
    await fill("#coins", unclear);
    const cures = await count("#remedies button");
    assert.ok(cures > 0, unclear);
    for (let cure = 1; cure <= cures; cure++) {
      await fill("#coins", unclear);
      await byKeys(`#remedies button:nth-child(${cure})`);
      assert.equal(await text("#error"), "", unclear);
      await fill("#coins", "3 2 10 4");
      assert.deepEqual([await coins(), await text("#in-force")], ["3 2 10 4", ""], unclear);
    }
  }
  await fill("#coins", "$1,250.00\n$300.00");
  assert.equal(await coins(), "1250 300");
});

atEachWidth("typed coins and takes go along where they fit", "", async ({ page, fill, click, text, value }) => {
  await fill("#coins", "n = 9");
  await click("[value=last-coin]");
  assert.deepEqual([await value("#coins"), await text("#verdict")], ["n = 9", "Second player wins."]);
  await fill("#coins", "0.5 2");
  assert.match(await text("#error"), /play “One end” or “Either end”/);
  await page.$eval("#options", (options) => (options.open = true));
  await fill("#take", "1..3");
  await click("[value=either-end]");
  assert.deepEqual([await value("#take"), await text("#verdict")], ["1..3", "First player wins, 2.5 to 0."]);
  await click("[value=last-coin]");
  await fill("#coins", "12");
  await fill("#take", "divisors");
  await click("[value=one-end]");
  assert.deepEqual([await value("#take"), await text("#error")], ["", ""]);
});

atEachWidth("keys do what the focused control and the hint say", `#v=2&${SEVEN}`, async ({ page, press, type, field }) => {
  await page.$eval("#options", (options) => (options.open = true));
  await page.focus("#score");
  await press("l");
  assert.equal(await field("moves"), null);
  await page.focus("#typed");
  await type("R\n");
  await type("llu");
  assert.equal(await field("moves"), "R,L");
});

atEachWidth("Back undoes the last change", `#v=2&${SEVEN}`, async ({ click, press, goBack, field }) => {
  await click("[value=play]");
  await goBack();
  assert.equal(await field("mode"), null);
  await click("[value=play]");
  await press("l");
  await press("l");
  const moves = await field("moves");
  await click("[value=solve]");
  await goBack();
  assert.deepEqual([await field("mode"), await field("moves")], ["play", moves]);
});

atEachWidth("only your moves are called yours", `#v=2&mode=play&${SEVEN}`, async ({ page, select, text, open, click, type, field }) => {
  await select("#side", "second");
  await select("#side", "first");
  assert.doesNotMatch(await text("#status"), /You took/);
  await open("#v=2&coins=9+1");
  await click("#step");
  await click("#step");
  await click("[value=play]");
  assert.doesNotMatch(await text("#position"), /you win|You took/i);
  await open("#v=2&mode=play&coins=1+2+3+4+5+9");
  await page.focus("#typed");
  await type("L L\n");
  assert.match(await field("moves"), /^L,R,L,[LR]$/);
});

atEachWidth("Play deals a row whose answer has not been shown", "", async ({ click, coins, text, reload }) => {
  const sample = await coins();
  await click("[value=play]");
  const dealt = await coins();
  assert.notEqual(dealt, sample);
  await reload();
  assert.equal(await coins(), dealt);
  await click("#deal");
  assert.notEqual(await coins(), dealt);
  await click("#reveal");
  assert.match(await text("#verdict"), /^First player wins/);
});

atEachWidth("Play starts only what it can finish", "#v=2&mode=play&game=last-coin&coins=60&anywhere=1&misere=1", async ({ text, open, click, type, value }) => {
  assert.match(await text("#error"), /past the limit/);
  await open("#v=2&coins=3+2+10+4&against=greedy");
  await click("[value=play]");
  assert.deepEqual([await value("#level"), await text("#in-force")], ["greedy", ""]);
  await type("rl");
  assert.match(await text("#review"), /Turn 1: the first player took the 4/);
  await open("#v=2&coins=3+2+10+4&against=greedy&mode=play&level=none");
  await type("l");
  assert.match(await text("#status"), /The engine took the 4/);
});

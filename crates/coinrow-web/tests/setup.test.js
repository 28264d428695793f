// The form: text, settings and errors.

import assert from "node:assert/strict";

import { PHONE, onPage } from "./browser.js";

const MARKUP = `<img src=x onerror="window.hacked=1"><script>window.hacked=1</script>`;

onPage("solves a paste, and scores each move", "", async ({ text, fill, click, coins }) => {
  assert.equal(await text("#verdict"), "First player wins, 23 to 19.");
  await fill("#coins", "Input: piles = [3,2,10,4]\nOutput: true");
  assert.equal(await text("#verdict"), "First player wins, 13 to 6.");
  assert.equal(await coins(), "3 2 10 4");
  assert.match(await text("#moves"), /3 on the left.*first wins by 7.*4 on the right.*second wins by 5/s);
  await click("[value=one-end]");
  await fill("#take", "1..3");
  assert.equal(await text("#verdict"), "First player wins, 15 to 4.");
});

onPage("states each rule beside the verdict", "", async ({ open, text }) => {
  const games = [
    ["game=last-coin&coins=21&take=1..3&misere=1", /loses/, "Second player wins."],
    ["game=last-coin&coins=5&anywhere=1", /anywhere/, "First player wins."],
    ["game=last-coin&coins=7&take=divisors", /divi/, "Second player wins."],
    ["game=last-coin&coins=8&grow=double-last", /twice/, "Second player wins."],
    ["coins=5+1+9&circle=1", /circle/, "First player wins, 10 to 5."],
    ["coins=5+3+1+4+2&score=remaining", /remain|left/, "First player wins, 18 to 12."],
    ["coins=2+2+3+2+1+2&against=greedy", /Second always/, "First player wins, 7 to 5."],
  ];
  for (const [fields, rule, verdict] of games) {
    await open(`#v=2&${fields}`);
    assert.match(await text("#rules"), rule);
    assert.equal(await text("#verdict"), verdict);
  }
});

onPage("a setting in force is in view when the options are folded", "", async ({ fill, click, text, coins }) => {
  await fill("#coins", "a,b\n1,4\n2,5");
  await fill("#column", "b");
  await click("#options-summary");
  await fill("#coins", "a,b\n1,4\n2,5\n3,9");
  assert.equal(await coins(), "4 5 9");
  assert.match(await text("#in-force"), /Column: b/);
  assert.match(await text("#echo"), /Column: b/);
  await click("[data-drop=column]");
  assert.equal(await text("#in-force"), "");
});

onPage("each game keeps the text and the rules that fit only it", "#v=1&coins=3+2+-10+4&circle=1", async ({ click, value, text, fill }) => {
  await click("[value=last-coin]");
  assert.equal(await value("#coins"), "10");
  assert.equal(await text("#in-force"), "");
  assert.match(await text("#notice"), /kept/);
  await fill("#coins", "21");
  await click("[value=either-end]");
  assert.equal(await value("#coins"), "3 2 -10 4");
  assert.match(await text("#in-force"), /Circle/);
  await click("[value=last-coin]");
  assert.equal(await value("#coins"), "21");
});

onPage("text that needs a setting gets a control, and several games a list", "", async ({ fill, click, select, coins, text, open }) => {
  await fill("#coins", "1 2 3\n4 5 6");
  await click("[data-set=layout][data-value=lines]");
  assert.match(await text("#games"), /2 games/);
  await select("#pick", "2");
  assert.equal(await coins(), "4 5 6");
  await open("#v=1&coins=id,worth%0A1,3%0A2,9");
  await click("[data-set=column][data-value=worth]");
  assert.equal(await coins(), "3 9");
  for (const fields of ["coins=1 2 3%0A4 5 6", "coins=2 5 5", "coins=[[1],[2]]", "coins=1 2&take=2,3&grow=double-max"]) {
    await open(`#v=1&${fields}`);
    assert.doesNotMatch(await text("main"), /--[a-z]/, fields);
  }
});

onPage("marks the field at fault, and shows no stale answer", "", async ({ open, page, text, isInSight }) => {
  const faults = { coins: "coins=3+2+1O+4", take: "coins=1+2&take=0", grow: "coins=1+2&grow=triple", column: "coins=a,b%0A1,2&column=c" };
  for (const [field, fields] of Object.entries(faults)) {
    await open(`#v=1&${fields}`);
    assert.deepEqual(await page.$$eval("[aria-invalid=true]", (marked) => marked.map(({ id }) => id)), [field]);
    assert.ok(await isInSight("#error"), field);
    assert.equal(await text("#verdict"), "");
  }
}, PHONE);

onPage("a click selects the sample, and the box grows", "", async ({ click, type, value, box, fill }) => {
  await click("#coins");
  await type("1 2");
  assert.equal(await value("#coins"), "1 2");
  const before = await box("#coins");
  await fill("#coins", "1\n2\n3\n4\n5\n6\n7\n8");
  assert.ok((await box("#coins")).height > 1.5 * before.height);
});

onPage("heavy work is in view, and does not freeze the page", "#v=1&game=last-coin&coins=1O&take=squares", async ({ paste, until, fill, text, isInSight }) => {
  await paste("#coins", "99999999");
  await until(() => getComputedStyle(document.getElementById("working")).visibility === "visible");
  assert.ok(await isInSight("#stop"));
  assert.equal(await text("#error"), "");
  await fill("#coins", "2");
  assert.equal(await text("#verdict"), "Second player wins.");
}, PHONE);

onPage("markup in the input and the link stays text", "", async ({ fill, open, text, page }) => {
  await fill("#coins", "1 2 <b>x</b>");
  assert.match(await text("#error"), /"<b>x<\/b>"/);
  await fill("#coins", `1 2 ${MARKUP}`);
  for (const field of ["coins", "game", "take", "grow", "layout", "column", "moves", "score", "against"]) {
    await open(`#${new URLSearchParams({ v: 2, coins: "1 2", [field]: MARKUP })}`);
    assert.match(await text("#setup"), /Error: |first bad one/, field);
    assert.equal(await page.evaluate(() => window.hacked ?? document.images.length), 0, field);
  }
});

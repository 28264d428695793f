// Drives the page as a user does, in Chromium and in Firefox.

import assert from "node:assert/strict";
import test, { after } from "node:test";

import { built } from "./built.js";
import { launchBrowsers } from "./launch.js";
import { userOf } from "./user.js";

export const PAGE = built("coinrow.html");
export const CHECK_PAGE = built("coinrow-check.html");
export const PHONE = { width: 375, height: 700 };
export const DESKTOP = { width: 1280, height: 900 };

const browsers = await launchBrowsers();
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

const EACH = Object.entries(browsers);
let turn = 0;

/** Slow tests, and the variants of one test, take the browsers in turn. `COINROW_ALL_BROWSERS` runs them in each. */
function nextInTurn() {
  return process.env.COINROW_ALL_BROWSERS ? EACH : [EACH[turn++ % EACH.length]];
}

/** Holds the page to no request, no error and no injected markup. */
function runIn(chosen, address, name, fragment, run, viewport = DESKTOP) {
  for (const [browserName, browser] of chosen) {
    test(`${name} (${browserName})`, async (context) => {
      const page = await browser.newPage();
      context.after(() => page.close());
      const faults = [];
      page.on("request", (request) => /^(blob:|data:|about:)/.test(request.url()) || request.url().startsWith(address) || faults.push(request.url()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.setViewport(viewport);
      const user = userOf(page, address);
      await user.open(fragment);
      await run({ ...user, faults });
      assert.deepEqual(faults, []);
      assert.equal(await page.evaluate(() => window.hacked ?? document.images.length), 0);
    });
  }
}

export const onPage = (...given) => runIn(EACH, PAGE, ...given);
export const onCheckPage = (...given) => runIn(nextInTurn(), CHECK_PAGE, ...given);
/** For what rests on a browser's own engine. */
export const onCheckPageInEach = (...given) => runIn(EACH, CHECK_PAGE, ...given);

/** Runs a test at both widths with the pointer, and on a desktop with keys in place of its clicks. */
export function atEachWidth(name, fragment, run) {
  runIn(nextInTurn(), PAGE, `${name}, on a desktop`, fragment, run);
  runIn(nextInTurn(), PAGE, `${name}, on a phone`, fragment, run, PHONE);
  if (!String(run).includes("click(")) return;
  runIn(nextInTurn(), PAGE, `${name}, by keyboard`, fragment, (user) => run({ ...user, click: (selector) => clickByKeys(user, selector) }));
}

/** Tab comes only to a group's chosen radio button, and the arrows would choose each one on the way to another. */
async function clickByKeys({ page, byKeys, press }, selector) {
  if (!(await page.$eval(selector, (found) => found.type === "radio"))) return byKeys(selector, " ");
  await page.focus(selector);
  await press(" ");
}

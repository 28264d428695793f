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

/** Runs a test in each browser, and holds the page to no request, no error and no injected markup. */
export function onPage(name, fragment, run, viewport = DESKTOP, address = PAGE) {
  for (const [browserName, browser] of Object.entries(browsers)) {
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

/** Runs a test at both widths with the pointer, and on a desktop with keys in place of its clicks. */
export function atEachWidth(name, fragment, run) {
  onPage(`${name}, on a desktop`, fragment, run);
  onPage(`${name}, on a phone`, fragment, run, PHONE);
  if (!String(run).includes("click(")) return;
  onPage(`${name}, by keyboard`, fragment, (user) => run({ ...user, click: (selector) => user.page.focus(selector).then(() => user.press(" ")) }));
}

export function onCheckPage(name, fragment, run, viewport = DESKTOP) {
  onPage(name, fragment, run, viewport, CHECK_PAGE);
}

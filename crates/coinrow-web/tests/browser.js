// Drives the page as a user does, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import test, { after } from "node:test";
import puppeteer from "puppeteer-core";

import { built } from "./built.js";

export const PAGE = built("coinrow.html");
export const PHONE = { width: 375, height: 700 };
export const DESKTOP = { width: 1280, height: 900 };

function findProgram(variable, ...names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((directory) => names.map((name) => join(directory, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH; install it, or name it in ${variable}`);
  return found;
}

const browsers = {
  Chromium: await puppeteer.launch({
    executablePath: findProgram("CHROMIUM", "chromium"),
    // Chromium refuses to start its sandbox as root, which containers often are.
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
  }),
  Firefox: await puppeteer.launch({ browser: "firefox", executablePath: findProgram("FIREFOX", "firefox", "firefox-esr") }),
};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

/** Runs a test in each browser, and holds the page to no request, no error and no injected markup. */
export function onPage(name, fragment, run, viewport = DESKTOP) {
  for (const [browserName, browser] of Object.entries(browsers)) {
    test(`${name} (${browserName})`, async (context) => {
      const page = await browser.newPage();
      context.after(() => page.close());
      const faults = [];
      page.on("request", (request) => /^(blob:|data:|about:)/.test(request.url()) || request.url().startsWith(PAGE) || faults.push(request.url()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.setViewport(viewport);
      const user = userOf(page);
      await user.open(fragment);
      await run(user);
      assert.deepEqual(faults, []);
      assert.equal(await page.evaluate(() => window.hacked ?? document.images.length), 0);
    });
  }
}

/** Runs a test at both widths. */
export function atEachWidth(name, fragment, run) {
  onPage(`${name}, on a desktop`, fragment, run);
  onPage(`${name}, on a phone`, fragment, run, PHONE);
}

function userOf(page) {
  const until = (condition, ...given) => page.waitForFunction(condition, { polling: 10, timeout: 20_000 }, ...given);
  const settled = () => until(() => document.getElementById("results")?.getAttribute("aria-busy") === "false");
  const settling = (act) => (...given) => act(...given).then(settled);
  const load = async (act) => {
    await page.evaluate(() => (window.isOld = true));
    await act();
    await until(() => !window.isOld);
  };
  const paste = (selector, text) =>
    page.$eval(selector, (field, pasted) => {
      field.focus();
      field.select();
      document.execCommand(pasted ? "insertText" : "delete", false, pasted);
    }, text);
  return {
    page,
    until,
    settled,
    paste,
    fill: settling(paste),
    click: settling((selector, options) => page.click(selector, options)),
    select: settling((selector, value) => page.select(selector, value)),
    press: settling((key) => page.keyboard.press(key)),
    type: settling((text) => page.keyboard.type(text)),
    open: settling((fragment) => page.goto("about:blank").then(() => page.goto(PAGE + fragment))),
    reload: settling(() => load(() => page.evaluate(() => void setTimeout(() => location.reload())))),
    goBack: settling(() => page.evaluate(() => new Promise((arrive) => {
      addEventListener("popstate", () => arrive(), { once: true });
      history.back();
    }))),
    link: () => page.evaluate(() => location.hash),
    field: (name) => page.evaluate((wanted) => new URLSearchParams(location.hash.slice(1)).get(wanted), name),
    text: (selector) => page.$eval(selector, (found) => (found.checkVisibility() ? found.innerText : "")),
    value: (selector) => page.$eval(selector, (found) => found.value),
    count: (selector) => page.$$eval(selector, (found) => found.length),
    coins: () => page.$$eval("#rows .coin", (coins) => coins.map((coin) => coin.textContent).join(" ")),
    box: (selector) => page.$eval(selector, (found) => found.getBoundingClientRect().toJSON()),
    /** On the screen now, and under nothing. */
    isInSight: (selector) =>
      page.$eval(selector, (found) => {
        const { left, right, top, bottom } = found.getBoundingClientRect();
        return found.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      }),
  };
}

// Starts Chromium and Firefox, in English on any machine. They scroll at once, or a click would miss on a page that still moves.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

/** A whole check may pass within one wait. */
const protocolTimeout = 600_000;

function findProgram(variable, ...names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((directory) => names.map((name) => join(directory, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH; install it, or name it in ${variable}`);
  return found;
}

export async function launchBrowsers() {
  const [Chromium, Firefox] = await Promise.all([
    puppeteer.launch({
      executablePath: findProgram("CHROMIUM", "chromium"),
      // Chromium refuses to start its sandbox as root, which containers often are.
      args: ["--accept-lang=en", "--disable-smooth-scrolling", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      protocolTimeout,
    }),
    puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("FIREFOX", "firefox", "firefox-esr"),
      extraPrefsFirefox: { "intl.accept_languages": "en", "general.smoothScroll": false },
      protocolTimeout,
    }),
  ]);
  return { Chromium, Firefox };
}

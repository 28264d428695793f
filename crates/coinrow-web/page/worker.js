// Runs off the main thread, so that a heavy game cannot freeze the page.

import { speak } from "bindings:coinrow_web.js";

import { ask, loaded } from "../js/core.js";

self.onmessage = async ({ data }) => {
  try {
    await loaded;
    speak(data.language);
    self.postMessage({ reply: ask("view", data) });
  } catch (error) {
    self.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};

// Copying, with a word on how it went.

import { say } from "./dom.js";
import { writeLink } from "./link.js";
import { state } from "./state.js";
import { WORDS } from "./words.js";

/** @param {string} text */
export function copy(text) {
  // An insecure page has no clipboard at all.
  return Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => true, () => false);
}

/** @param {string} id where to say how it went */
export async function copyLink(id) {
  say(id, (await copy(new URL(writeLink(state.work.position), location.href).href)) ? WORDS.linkCopied : WORDS.linkNotCopied);
}

// The page's language, and its messages in that. As in the Rust, a message is looked up by its English.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import LOCALES from "coinrow-locales";

/** Fluent puts these round each argument. */
const ISOLATES = /[\u2068\u2069]/;
const NEEDS_SPACE = /^(\p{Script=Han}[!-~]|[!-~]\p{Script=Han})$/u;
const SHOWN_ATTRIBUTES = ["aria-label", "placeholder", "title"];

/** @type {(text: string, id: string) => string} */
const aboutFile = (text, id) => text.match(new RegExp(`^${id} = (.*)`, "m"))?.[1] ?? "";

/** Each by its tag and its own name, with the locales that it serves. */
export const LANGUAGES = [
  { tag: "en", name: "English", locales: ["en"] },
  ...Object.entries(LOCALES).map(([tag, text]) => ({
    tag,
    name: aboutFile(text, "language-name"),
    locales: aboutFile(text, "language-locales").toLowerCase().split(" "),
  })),
];

/**
 * The tag of our language for a locale, if we have one. Subtags are dropped from the end until one fits.
 * @param {string} locale
 * @returns {string | undefined}
 */
export function negotiate(locale) {
  const parts = locale.trim().toLowerCase().split(/[-_]/);
  const found = LANGUAGES.find(({ locales }) => locales.includes(parts.join("-")));
  return found?.tag ?? (parts.length > 1 ? negotiate(parts.slice(0, -1).join("-")) : undefined);
}

/** The one that the address names, or else the browser's. */
export function wantedLanguage() {
  const linked = history.state?.position?.lang ?? new URLSearchParams(location.hash.slice(1)).get("lang") ?? "";
  return [linked, ...navigator.languages].map(negotiate).find(Boolean) ?? "en";
}

/** Another takes a reload. */
export const LANGUAGE = wantedLanguage();

const bundle = new FluentBundle(LANGUAGE);
bundle.addResource(new FluentResource(LOCALES[LANGUAGE] ?? ""));

/**
 * The twin of `message_id` in coinrow-locale.
 * @param {string} english
 */
function messageId(english) {
  const hash = new TextEncoder().encode(english).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  const words = english.toLowerCase().match(/[a-z]+/g) ?? [];
  return [...words.slice(0, 5), (hash >>> 8).toString(16).padStart(6, "0")].join("-");
}

/**
 * @param {string} english with the name of an argument in each pair of braces
 * @param {Record<string, string | number>} [given]
 */
export function tell(english, given = {}) {
  const pattern = LANGUAGE === "en" ? undefined : bundle.getMessage(messageId(english))?.value;
  if (!pattern) return english.replace(/\{(\w+)\}/g, (_, name) => String(given[name]));
  const texts = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value)]));
  // Chinese has a space beside a number or a name, and none between its own words.
  const join = (/** @type {string} */ text, /** @type {string} */ piece) => text + (NEEDS_SPACE.test(text.slice(-1) + piece.slice(0, 1)) ? " " : "") + piece;
  return bundle.formatPattern(pattern, texts).split(ISOLATES).reduce(join);
}

/** The fixed text of the page, but for what is marked `translate="no"`. */
export function translatePage() {
  if (LANGUAGE === "en") return;
  document.documentElement.lang = LANGUAGE;
  for (const element of document.querySelectorAll("title, body *:not(script, [translate=no])")) {
    for (const node of element.childNodes) {
      if (node instanceof Text && node.data.trim()) node.data = tell(node.data.trim());
    }
    for (const name of SHOWN_ATTRIBUTES) {
      const english = element.getAttribute(name);
      if (english) element.setAttribute(name, tell(english));
    }
  }
}

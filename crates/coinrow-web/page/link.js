// The address's fragment. People keep these links, so version 1 must always read as it does now.

const LINK_VERSION = "1";

/** What a link leaves out has these values. */
export const BLANK = {
  game: "either-end",
  coins: "",
  take: "",
  misere: false,
  circle: false,
  grow: "",
  layout: "auto",
  column: "",
  moves: "",
};

/** @typedef {typeof BLANK} Position */

/** @param {Position} position */
export function writeLink(position) {
  const fields = new URLSearchParams({ v: LINK_VERSION });
  for (const name of /** @type {(keyof Position)[]} */ (Object.keys(BLANK))) {
    const value = position[name];
    if (value !== BLANK[name] || name === "game") fields.set(name, value === true ? "1" : String(value));
  }
  return `#${fields.toString().replaceAll("%2C", ",")}`;
}

/**
 * @param {string} fragment
 * @returns {Position}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.get("v") !== LINK_VERSION) {
    throw new Error("this link is damaged, or from a newer coinrow; paste the coins, or get the newer page");
  }
  const entries = Object.entries(BLANK).map(([name, blank]) => {
    const value = fields.get(name);
    return [name, typeof blank === "boolean" ? value === "1" : (value ?? blank)];
  });
  return Object.fromEntries(entries);
}

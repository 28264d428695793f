// The address's fragment. People keep these links, so each version must always read as it does now.

/** What a link leaves out has these values. */
const VERSION_1 = {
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
const FOR_PLAY = { mode: "solve", side: "first", level: "perfect", seed: "0", revealed: false };
const FOR_THE_TABLE = { margins: false, cell: "", filling: false };
const FOR_CHECK = { problem: "", language: "", function: "", beyond: false, code: "" };
export const BLANK = {
  ...VERSION_1,
  anywhere: false,
  score: "taken",
  against: "",
  pick: "1",
  ...FOR_PLAY,
  ...FOR_THE_TABLE,
  ...FOR_CHECK,
  lang: "",
};

/** @typedef {typeof BLANK} Position */

const VERSIONS = new Map([
  ["1", VERSION_1],
  ["2", BLANK],
]);
/** The library takes these in any letter case, and the form's lists do not. */
const KEYWORDS = ["grow", "layout", "score", "against", "mode", "side", "level", "language"];
/** The library judges the other fields. */
const CHOICES = {
  mode: ["solve", "play", "check"],
  language: ["", "py", "js", "ts", "java", "cpp", "c", "go", "rs", "md"],
  side: ["first", "second"],
  level: ["perfect", "medium", "easy", "greedy", "none"],
};

/** @param {Position} position */
export function writeLink(position) {
  const applies = (/** @type {string} */ name) =>
    position.mode === "check" ? name === "mode" || name === "lang" || name in FOR_CHECK : !(name in FOR_CHECK) && (position.mode === "play" || !(name in FOR_PLAY));
  const written = Object.entries(position).filter(([name, value]) => applies(name) && (name === "game" || value !== BLANK[/** @type {keyof Position} */ (name)]));
  const fields = new URLSearchParams({ v: "2" });
  for (const [name, value] of written) fields.set(name, value === true ? "1" : String(value));
  return `#${fields.toString().replaceAll("%2C", ",")}`;
}

/**
 * @param {string} fragment
 * @returns {Position | undefined} nothing for an unknown version
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const known = VERSIONS.get(fields.get("v") ?? "");
  if (!known) return undefined;
  const entries = Object.entries(known).map(([name, blank]) => {
    const value = fields.get(name);
    if (typeof blank === "boolean") return [name, value === "1"];
    return [name, KEYWORDS.includes(name) ? value?.trim().toLowerCase() || blank : (value ?? blank)];
  });
  return { ...BLANK, ...Object.fromEntries(entries) };
}

/**
 * The first field that holds none of its choices, if any does.
 * @param {Position} position
 */
export function findBadField(position) {
  const fields = Object.entries(CHOICES).map(([name, choices]) => ({ name, choices, value: position[/** @type {keyof typeof CHOICES} */ (name)] }));
  return fields.find(({ choices, value }) => !choices.includes(value));
}

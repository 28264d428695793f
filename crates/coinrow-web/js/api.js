// The public API. coinrow.d.ts documents it.

import { ask, loaded } from "./core.js";
import { ERRORS } from "./words.js";

/** @import * as Api from "./coinrow.js" */

await loaded;

/** The fields of results that hold amounts, however deep in lists. */
const AMOUNTS = ["first", "second", "margin", "cost", "rows", "table"];

/** @type {typeof Api.solve} */
export function solve(game, options = {}) {
  refuseUnknown("solve", options, ["after", "moves", "playout", "against", "numbers"]);
  const { after = [], moves = true, playout = false, against = game.against } = options;
  return counted(ask("solve", { ...describe(game, after), against, moves, playout }), options);
}

/** @type {typeof Api.opponent} */
export function opponent(game, options = {}) {
  refuseUnknown("opponent", options, ["after", "level", "seed"]);
  const { after = [], level, seed = 0 } = options;
  return ask("opponent", { ...describe(game, after), level, seed: written(seed) });
}

/** @type {typeof Api.review} */
export function review(game, line, options = {}) {
  refuseUnknown("review", options, ["numbers"]);
  return counted(ask("review", describe(game, line)), options);
}

/** @type {typeof Api.position} */
export function position(game, options = {}) {
  refuseUnknown("position", options, ["after", "numbers"]);
  return counted(ask("position", describe(game, options.after ?? [])), options);
}

/** @type {typeof Api.table} */
export function table(game, options = {}) {
  refuseUnknown("table", options, ["after", "measure", "numbers"]);
  const { after = [], measure = "total" } = options;
  if (!["total", "margin"].includes(measure)) throw new Error(ERRORS.badMeasure(measure));
  return counted(ask("table", { ...describe(game, after), margins: measure === "margin" }), options);
}

/** @type {typeof Api.period} */
export function period(rules = {}) {
  refuseUnknown("period", rules, ["take", "misere", "anywhere"]);
  const { take = "", misere, anywhere } = rules;
  return ask("period", { game: "last-coin", take: written(take), misere, anywhere });
}

/**
 * @param {string} name the function's
 * @param {unknown} options
 * @param {string[]} known
 */
function refuseUnknown(name, options, known) {
  const list = known.map((option) => `\`${option}\``).join(", ");
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(ERRORS.optionsNotObject(name, list));
  }
  const unknown = Object.keys(options).find((option) => !known.includes(option));
  if (unknown !== undefined) throw new TypeError(ERRORS.unknownOption(name, unknown, list));
}

/**
 * With the amounts as numbers, if the options ask for that.
 * @param {any} result
 * @param {{ numbers?: boolean }} options
 * @param {boolean} [isAmount]
 * @returns {any}
 */
function counted(result, options, isAmount = false) {
  if (!options.numbers || result === null) return result;
  if (Array.isArray(result)) return result.map((item) => counted(item, options, isAmount));
  if (typeof result === "object") {
    return Object.fromEntries(Object.entries(result).map(([name, value]) => [name, counted(value, options, AMOUNTS.includes(name))]));
  }
  if (!isAmount || typeof result !== "string") return result;
  // A decimal counts as kept if it reads back with the same digits.
  const number = Number(result);
  const readBack = number.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 9 });
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER && readBack === result) return number;
  throw new RangeError(ERRORS.wouldBeRounded(result));
}

/**
 * @param {Api.Game} game
 * @param {Api.Line} line
 */
function describe({ coins, take = "", column = "", ...rest }, line) {
  return {
    ...rest,
    coins: written(coins),
    take: written(take),
    column: String(column),
    line: typeof line === "string" ? line : line.map(notation).join(","),
  };
}

/**
 * @param {Api.Coins} value
 * @returns {string}
 */
function written(value) {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(ERRORS.mayBeRounded(value));
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (typeof value.length !== "number" && !(Symbol.iterator in value)) {
    throw new TypeError(ERRORS.objectForNumber);
  }
  return `[${Array.from(value, written).join(", ")}]`;
}

/** @param {Api.Move | string} move */
function notation(move) {
  if (typeof move !== "object") return String(move);
  const place = move.at === undefined ? (move.side ?? "") : `@${move.at + 1}x`;
  return `${move.row + 1}:${place}${move.take}`;
}

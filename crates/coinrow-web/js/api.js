// The public API. coinrow.d.ts documents it.

import { ask, loaded } from "./core.js";

/** @import * as Api from "./coinrow.js" */

await loaded;

/** @type {typeof Api.solve} */
export function solve(game, { after = [], moves = true, playout = false, against = game.against } = {}) {
  return ask("solve", { ...describe(game, after), against, moves, playout });
}

/** @type {typeof Api.opponent} */
export function opponent(game, { after = [], level, seed = 0 } = {}) {
  return ask("opponent", { ...describe(game, after), level, seed: written(seed) });
}

/** @type {typeof Api.review} */
export function review(game, line) {
  return ask("review", describe(game, line));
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
    throw new RangeError(`${value} is past 2^53, so it may be rounded already; pass a BigInt or a string`);
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (typeof value.length !== "number" && !(Symbol.iterator in value)) {
    throw new TypeError("an object stands where a number or a list should; pass the numbers alone, like [3, 9]");
  }
  return `[${Array.from(value, written).join(", ")}]`;
}

/** @param {Api.Move | string} move */
function notation(move) {
  if (typeof move !== "object") return String(move);
  const place = move.at === undefined ? (move.side ?? "") : `@${move.at + 1}x`;
  return `${move.row + 1}:${place}${move.take}`;
}

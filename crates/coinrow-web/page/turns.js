// Moves within one game, and whose they are.

import { deal, isSample } from "./editing.js";
import { adjust, countOf, engineSide, fieldsOf, lineOf, newSeed, refresh, show, state } from "./state.js";

/** @import { Changes, Wish } from "./state.js" */
/** @import { View } from "./view.js" */

/**
 * Goes on to another position of the same game, as one step for Undo and for Back.
 * @param {Changes} changes
 * @param {Wish} [moves]
 */
export function choose(changes, moves = {}) {
  const before = fieldsOf(state.work.position, ["moves", "side", "seed"]);
  goTo(changes, moves, () => state.work.choices.push(before));
}

/** @param {View} view */
export function undo({ line }) {
  // A link has no record of choices, but each of the player's moves was one.
  const moves = line.slice(0, Math.max(0, lastOwnMove(line))).map((step) => step.notation).join();
  goTo(state.work.choices.pop() ?? { moves });
}

/**
 * The index of the player's last move, or -1.
 * @param {View["line"]} line
 */
export function lastOwnMove(line) {
  return line.map((step) => step.player !== engineSide()).lastIndexOf(true);
}

/**
 * Who made a move: the user, the engine, or just one of the two players.
 * @param {View["line"]} line
 * @param {number} index
 */
export function moverOf(line, index) {
  const { player } = line[index];
  const mover = state.work.movers[index] ?? (player === engineSide() ? "engine" : "you");
  return engineSide() && mover !== "neither" ? mover : player;
}

/** @param {string} mode */
export function chooseMode(mode) {
  const { position } = state.work;
  // In Play, a greedy second is the opponent of that name.
  const opponent = mode === "play" && position.against ? { against: "", level: "greedy", side: "first" } : {};
  const changes = { mode, revealed: false, seed: newSeed(), ...opponent };
  state.work.choices = [];
  if (mode !== "play") return adjust(changes);
  state.work.movers = Array(countOf(position.moves)).fill("neither");
  // The sample's answer has been on show.
  if (isSample(position.coins) && position.moves === "") deal(changes);
  else adjust(changes);
}

/**
 * @param {Changes} changes
 * @param {Wish} [moves]
 * @param {() => void} [onMoved]
 */
function goTo(changes, moves = {}, onMoved = () => {}) {
  const before = state.work.position;
  Object.assign(state, { notice: undefined, typingIn: "" });
  state.work.position = { ...before, ...changes };
  refresh(moves, (reply) => {
    const hasMoved = reply.view && (lineOf(reply.view) !== before.moves || state.work.position.side !== before.side);
    if (hasMoved) onMoved();
    show(reply, Boolean(hasMoved));
  });
}

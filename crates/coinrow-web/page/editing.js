// Changes to the game: its text and its rules.

import { BLANK } from "./link.js";
import { continuesRun, fieldsOf, newSeed, READING_FIELDS, refresh, refreshAfter, SAMPLES, save, show, state } from "./state.js";
import { isReplaced } from "./text.js";
import { WORDS } from "./words.js";

/** @import { Changes } from "./state.js" */
/** @import { Reply } from "./view.js" */

const TYPING_PAUSE_MS = 150;

/**
 * Changes the game. Its moves are set aside, and come back with it.
 * @param {Changes} changes
 * @param {{ typingIn?: string, deals?: boolean, receive?: (reply: Reply) => void }} [how] a run of keys in one field is one step for Back
 */
export function edit(changes, { typingIn = "", deals = false, receive = restoreLine } = {}) {
  const { position, lines } = state.work;
  const hasMoves = state.view && position.moves !== "";
  if (state.view && hasMoves) lines.set(state.view.identity, position.moves);
  const isNewEntry = !continuesRun(typingIn);
  if (isNewEntry) state.notice = undefined;
  if (hasMoves) {
    state.notice = { text: WORDS.movesKept };
  }
  Object.assign(state, { waiting: [], typingIn, listsWholeGame: false });
  state.work.choices = [];
  state.work.position = { ...position, ...changes, moves: "", cell: "", filling: false, revealed: false };
  save(isNewEntry);
  refreshAfter(typingIn ? TYPING_PAUSE_MS : 0, { deals }, receive);
}

/**
 * How a text is read belongs to that text. What is set over a sample is set for the text to come.
 * @param {string} coins
 * @param {string} [typingIn]
 */
export function editText(coins, typingIn) {
  const old = state.work.position.coins;
  edit({ coins, ...(!isSample(old) && isReplaced(old, coins) && fieldsOf(BLANK, READING_FIELDS)) }, { typingIn });
}

/** @param {string} text */
export function isSample(text) {
  return Object.values(SAMPLES).includes(text);
}

/** @param {Changes} [changes] */
export function deal(changes) {
  edit({ ...changes, ...fieldsOf(BLANK, READING_FIELDS), seed: newSeed() }, { deals: true });
}

/** @param {Reply} reply */
export function restoreLine(reply) {
  const { lines } = state.work;
  const moves = reply.view && lines.get(reply.view.identity);
  if (!reply.view || !moves) return show(reply);
  lines.delete(reply.view.identity);
  if (!state.notice?.offer) state.notice = undefined;
  state.work.position.moves = moves;
  refresh();
}

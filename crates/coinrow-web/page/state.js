// All of the page's state, and each way that it changes. Views read it, and never write it.

import { dropUnwritten, saveAddress } from "./address.js";
import { cancelView, refusing, requestView } from "./engine.js";
import { BLANK, readLink, writeLink } from "./link.js";
import { WORDS } from "./words.js";

/** @import { Position } from "./link.js" */
/** @import { Refusal, Reply, View } from "./view.js" */
/** @typedef {Partial<Position>} Changes */

export const SAMPLES = { values: "6 9 1 2 16 8", counts: "10" };
const TYPING_PAUSE_MS = 150;
/** @type {(keyof Position)[]} */
export const RULE_FIELDS = ["take", "grow", "misere", "anywhere", "circle", "score", "against"];
/** @type {(keyof Position)[]} */
const TEXT_FIELDS = ["coins", "layout", "column", "pick"];

/** @param {Position} position */
function unsavedWork(position) {
  return {
    /** What a link holds. */
    position,
    /** The rules of the games that are not chosen, and their text, by its kind. @type {Map<string, Changes>} */
    kept: new Map(),
    /** The moves made in games that were edited away, by their identity. @type {Map<string, string>} */
    lines: new Map(),
    /** How things stood before each of the player's choices. @type {Changes[]} */
    choices: [],
  };
}

export const state = {
  /** What Back and a reload bring back. */
  work: unsavedWork(BLANK),
  /** @type {View | undefined} */
  view: undefined,
  /** @type {Refusal | undefined} */
  refusal: undefined,
  /** What the page did unasked, and the text that it offers to use. @type {{ text: string, offer?: string } | undefined} */
  notice: undefined,
  isWorking: false,
  /** What was asked for while it was working. @type {((view: View) => void)[]} */
  waiting: [],
  /** The field that the latest change was typed in. */
  typingIn: "",
  clickTake: 0,
  listsWholeGame: false,
  unfoldsRepeats: false,
};

let onChange = () => {};
let typingTimer = 0;

/** @param {() => void} listener */
export function watch(listener) {
  onChange = listener;
}

/** Opens what the address holds. */
export function followAddress() {
  const hasLink = location.hash.length > 1;
  const linked = hasLink ? readLink(location.hash) : { ...BLANK, coins: SAMPLES.values };
  const saved = history.state?.position && { ...history.state, position: { ...BLANK, ...history.state.position } };
  dropUnwritten();
  Object.assign(state, { work: saved ?? unsavedWork(linked ?? BLANK), notice: undefined, waiting: [], typingIn: "" });
  if (saved || linked) return refresh();
  cancelView();
  settle(refusing(WORDS.badLink));
}

/**
 * Changes the game. Its moves are set aside, and come back with it.
 * @param {Changes} changes
 * @param {string} [typingIn] so that a run of keys is one step for Back
 */
export function edit(changes, typingIn = "") {
  const { position, lines } = state.work;
  const hasMoves = state.view && position.moves !== "";
  if (state.view && hasMoves) lines.set(state.view.identity, position.moves);
  const isNewEntry = typingIn === "" || typingIn !== state.typingIn;
  if (isNewEntry) state.notice = undefined;
  if (hasMoves) {
    state.notice = { text: WORDS.movesKept };
  }
  Object.assign(state, { waiting: [], typingIn, listsWholeGame: false });
  state.work.choices = [];
  state.work.position = { ...position, ...changes, moves: "", cell: "", filling: false, revealed: false };
  save(isNewEntry);
  startWork();
  typingTimer = setTimeout(() => refresh({}, restoreLine), typingIn ? TYPING_PAUSE_MS : 0);
}

/** @param {Reply} reply */
function restoreLine(reply) {
  const { lines } = state.work;
  const moves = reply.view && lines.get(reply.view.identity);
  if (!reply.view || !moves) return show(reply);
  lines.delete(reply.view.identity);
  if (!state.notice?.offer) state.notice = undefined;
  state.work.position.moves = moves;
  refresh();
}

/**
 * Each game has its own rules. Those with values share one text, and counts have another.
 * @param {string} game
 */
export function chooseGame(game) {
  const { position, kept } = state.work;
  const [from, to] = [position.game, game].map((each) => (each === "last-coin" ? "counts" : "values"));
  kept.set(`rules of ${position.game}`, fieldsOf(position, RULE_FIELDS)).set(from, fieldsOf(position, TEXT_FIELDS));
  const rules = kept.get(`rules of ${game}`) ?? fieldsOf(BLANK, RULE_FIELDS);
  const text = kept.get(to) ?? { ...fieldsOf(BLANK, TEXT_FIELDS), coins: SAMPLES[to] };
  edit({ game, ...rules, ...text });
  if (from !== to && position.coins !== SAMPLES[from]) {
    state.notice = { text: from === "values" ? WORDS.valuesKept : WORDS.countsKept, offer: position.coins };
  } else if (RULE_FIELDS.some((name) => position[name] !== rules[name])) {
    state.notice = { text: WORDS.rulesKept };
  }
  onChange();
}

/**
 * @param {Position} position
 * @param {(keyof Position)[]} names
 * @returns {Changes}
 */
function fieldsOf(position, names) {
  return Object.fromEntries(names.map((name) => [name, position[name]]));
}

/**
 * Goes on to another position of the same game, as one step for Undo and for Back.
 * @param {Changes} changes
 * @param {{ next?: string, addsBest?: boolean }} [moves]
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

/** The player that the engine moves for, if any. */
export function engineSide() {
  const { mode, side, level } = state.work.position;
  if (mode !== "play" || level === "none") return "";
  return side === "second" ? "first" : "second";
}

/** @param {string} mode */
export function chooseMode(mode) {
  state.work.choices = [];
  adjust({ mode, revealed: false, seed: newSeed() });
}

export function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/**
 * @param {Changes} changes
 * @param {object} [moves]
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

/**
 * Changes what is shown of the position.
 * @param {Changes} changes
 * @param {Partial<Pick<typeof state, "clickTake" | "listsWholeGame" | "unfoldsRepeats">>} [details]
 */
export function adjust(changes, details = {}) {
  Object.assign(state, details);
  state.work.position = { ...state.work.position, ...changes };
  refresh();
}

/**
 * Acts on the position as soon as it is known.
 * @param {(view: View) => void} act
 */
export function whenReady(act) {
  if (state.isWorking) state.waiting.push(act);
  else if (state.view) act(state.view);
}

export function stop() {
  startWork();
  show(refusing(WORDS.stopped));
}

function startWork() {
  cancelView();
  clearTimeout(typingTimer);
  Object.assign(state, { isWorking: true, refusal: undefined });
  onChange();
}

/**
 * @param {object} [moves]
 * @param {(reply: Reply) => void} [receive]
 */
function refresh(moves = {}, receive = show) {
  const { position } = state.work;
  const { game, moves: line, level, mode, revealed, margins, cell, seed, pick } = position;
  const { clickTake, listsWholeGame, unfoldsRepeats } = state;
  const whole = (/** @type {string} */ text) => (/^\d{1,15}$/.test(text) ? Number(text) : 0);
  const settings = fieldsOf(position, [...RULE_FIELDS, "coins", "layout", "column"]);
  const asked = {
    question: { ...settings, game, line, level: level === "none" ? "" : level },
    pick: Math.max(0, whole(pick) - 1) >>> 0,
    engine: engineSide(),
    seed: whole(seed),
    hidesAnswers: mode === "play" && !revealed,
    cell: cell ? cell.split(",").map((index) => whole(index) >>> 0) : [],
    ...{ margins, clickTake, listsWholeGame, unfoldsRepeats },
    ...moves,
  };
  startWork();
  requestView(asked, receive);
}

/**
 * @param {Reply} reply
 * @param {boolean} [isNewEntry]
 */
function show(reply, isNewEntry = false) {
  const { position } = state.work;
  position.game = reply.game ?? position.game;
  if (reply.view) Object.assign(position, { moves: lineOf(reply.view), pick: String(reply.view.pick + 1) });
  if (reply.view?.lineError) state.notice = { text: WORDS.badMoveInLink(reply.view.lineError) };
  save(isNewEntry);
  settle(reply);
}

/** @param {Reply} reply */
function settle({ view, refusal }) {
  Object.assign(state, { view, refusal, isWorking: false });
  if (!view || view.moveError) state.waiting = [];
  onChange();
  while (!state.isWorking && view && state.waiting.length > 0) state.waiting.shift()?.(view);
}

/** @param {View} view */
function lineOf(view) {
  return view.line.map((step) => step.notation).join();
}

/** @param {boolean} isNewEntry */
function save(isNewEntry) {
  saveAddress(writeLink(state.work.position), state.work, isNewEntry);
}

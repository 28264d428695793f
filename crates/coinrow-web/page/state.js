// All of the page's state, and how the engine and the address are kept in step with it. Views read it, and never write it.

import { dropUnwritten, flushAddress, saveAddress } from "./address.js";
import { CAN_CHECK } from "./dom.js";
import { cancelView, refusing, requestView } from "./engine.js";
import { LANGUAGE, LANGUAGES, negotiate, wantedLanguage } from "./language.js";
import { BLANK, findBadField, readLink, writeLink } from "./link.js";
import { WORDS } from "./words.js";

/** @import { Position } from "./link.js" */
/** @import { Refusal, Reply, View } from "./view.js" */
/** @typedef {Partial<Position>} Changes */
/** @typedef {{ next?: string, addsBest?: boolean, deals?: boolean }} Wish */

export const SAMPLES = { values: "6 9 1 2 16 8", counts: "10" };
/** @type {(keyof Position)[]} */
export const RULE_FIELDS = ["take", "grow", "misere", "anywhere", "circle", "score", "against"];
/** @type {(keyof Position)[]} */
export const READING_FIELDS = ["layout", "column", "pick"];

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
    /** Who made each move. A link does not say, so its moves are those of the sides. @type {("you" | "engine" | "neither")[]} */
    movers: [],
    /** The text and the takes that came with the game. Any others were typed for it. */
    offered: { coins: "", take: "" },
    /** What Check mode keeps beside its fields. @type {unknown} */
    checked: undefined,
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
  /** The field that the latest change was typed in, or `cell` for the table. */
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
  // A link that is opened may name another language. Back keeps the one that was chosen since.
  if (!history.state && wantedLanguage() !== LANGUAGE) return location.reload();
  const chosen = state.work.position.lang;
  const hasLink = location.hash.length > 1;
  const linked = hasLink ? readLink(location.hash) : { ...BLANK, mode: CAN_CHECK ? "check" : "solve" };
  // A link to some code has no coins.
  if (linked && (!hasLink || linked.mode === "check")) linked.coins ||= SAMPLES.values;
  const saved = history.state?.position && { ...unsavedWork(BLANK), ...history.state, position: { ...BLANK, ...history.state.position } };
  const fault = faultOf(linked);
  dropUnwritten();
  const opened = { ...(linked ?? BLANK), ...(fault && fieldsOf(BLANK, ["mode", "side", "level", "language", "lang"])) };
  Object.assign(state, { work: saved ?? unsavedWork(opened), notice: undefined, waiting: [], typingIn: "" });
  if (saved && chosen) saved.position.lang = chosen;
  if (saved || !fault) return refresh();
  cancelView();
  settle(refusing(fault));
}

/** @param {Position | undefined} linked */
function faultOf(linked) {
  if (!linked) return WORDS.badLink;
  if (linked.mode === "check" && !CAN_CHECK) return WORDS.linkNeedsCheck;
  if (linked.lang && !negotiate(linked.lang)) return WORDS.badField("lang", linked.lang, LANGUAGES.map(({ tag }) => tag));
  const bad = findBadField(linked);
  return bad && WORDS.badField(bad.name, bad.value, bad.choices.filter(Boolean));
}

/**
 * All else is as it was, but for a report in the old language.
 * @param {string} lang
 */
export function chooseLanguage(lang) {
  state.work.position = { ...state.work.position, lang };
  state.work.checked = undefined;
  save(false);
  flushAddress();
  location.reload();
}

/** @param {string} typingIn */
export function continuesRun(typingIn) {
  return typingIn !== "" && typingIn === state.typingIn;
}

/**
 * @param {Position} position
 * @param {(keyof Position)[]} names
 * @returns {Changes}
 */
export function fieldsOf(position, names) {
  return Object.fromEntries(names.map((name) => [name, position[name]]));
}

/** The player that the engine moves for, if any. */
export function engineSide() {
  const { mode, side, level, against } = state.work.position;
  if (mode !== "play" || (level === "none" && !against)) return "";
  return side === "second" ? "first" : "second";
}

/** @param {string} moves */
export function countOf(moves) {
  return moves.split(",").filter(Boolean).length;
}

export function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/**
 * Changes what is shown of the position.
 * @param {Changes} changes
 * @param {Partial<Pick<typeof state, "clickTake" | "listsWholeGame" | "unfoldsRepeats">>} [details]
 */
export function adjust(changes, details = {}) {
  // A walk through the table is one step for Back, as a run of keys is.
  const typingIn = "cell" in changes ? "cell" : "";
  const isNewEntry = Object.keys(changes).length > 0 && !continuesRun(typingIn);
  Object.assign(state, details, { typingIn });
  state.work.position = { ...state.work.position, ...changes };
  save(isNewEntry);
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
 * @param {number} pause in milliseconds
 * @param {Wish} wish
 * @param {(reply: Reply) => void} receive
 */
export function refreshAfter(pause, wish, receive) {
  startWork();
  typingTimer = setTimeout(() => refresh(wish, receive), pause);
}

/**
 * @param {Wish} [moves]
 * @param {(reply: Reply) => void} [receive]
 */
export function refresh(moves = {}, receive = show) {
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
  requestView(asked, (reply) => {
    const known = countOf(line);
    for (const [index, { player }] of reply.view?.line.slice(known).entries() ?? []) {
      state.work.movers[known + index] = player === asked.engine ? "engine" : moves.next ? "you" : "neither";
    }
    if (reply.view?.dealt) state.work.position.coins = state.work.offered.coins = reply.view.dealt;
    receive(reply);
  });
}

/**
 * @param {Reply} reply
 * @param {boolean} [isNewEntry]
 */
export function show(reply, isNewEntry = false) {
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
export function lineOf(view) {
  return view.line.map((step) => step.notation).join();
}

/** @param {boolean} isNewEntry */
export function save(isNewEntry) {
  saveAddress(writeLink(state.work.position), state.work, isNewEntry);
}

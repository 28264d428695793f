// All of the page's state, and each way that it changes. Views read it, and never write it.

import { dropUnwritten, saveAddress } from "./address.js";
import { cancelView, refusing, requestView } from "./engine.js";
import { BLANK, findBadField, readLink, writeLink } from "./link.js";
import { isReplaced } from "./text.js";
import { WORDS } from "./words.js";

/** @import { Position } from "./link.js" */
/** @import { Refusal, Reply, View } from "./view.js" */
/** @typedef {Partial<Position>} Changes */
/** @typedef {{ next?: string, addsBest?: boolean, deals?: boolean }} Wish */

const SAMPLES = { values: "6 9 1 2 16 8", counts: "10" };
const TYPING_PAUSE_MS = 150;
/** @type {(keyof Position)[]} */
export const RULE_FIELDS = ["take", "grow", "misere", "anywhere", "circle", "score", "against"];
/** @type {(keyof Position)[]} */
const READING_FIELDS = ["layout", "column", "pick"];
/** @type {(keyof Position)[]} */
const TEXT_FIELDS = ["coins", ...READING_FIELDS];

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
  const hasLink = location.hash.length > 1;
  const linked = hasLink ? readLink(location.hash) : { ...BLANK, coins: SAMPLES.values };
  const saved = history.state?.position && { ...unsavedWork(BLANK), ...history.state, position: { ...BLANK, ...history.state.position } };
  const badField = linked && findBadField(linked);
  dropUnwritten();
  const opened = linked ? { ...linked, ...(badField && fieldsOf(BLANK, ["mode", "side", "level"])) } : BLANK;
  Object.assign(state, { work: saved ?? unsavedWork(opened), notice: undefined, waiting: [], typingIn: "" });
  if (saved || (linked && !badField)) return refresh();
  cancelView();
  settle(refusing(badField ? WORDS.badField(badField.name, badField.value, badField.choices) : WORDS.badLink));
}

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
  startWork();
  typingTimer = setTimeout(() => refresh({ deals }, receive), typingIn ? TYPING_PAUSE_MS : 0);
}

/** @param {string} typingIn */
function continuesRun(typingIn) {
  return typingIn !== "" && typingIn === state.typingIn;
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
 * Text and takes that were typed go along where they fit. Otherwise each game has its own rules; those with values
 * share one text, and counts have another.
 * @param {string} game
 */
export function chooseGame(game) {
  const { position, kept, offered } = state.work;
  const [from, to] = [position.game, game].map((each) => (each === "last-coin" ? "counts" : "values"));
  kept.set(`rules of ${position.game}`, fieldsOf(position, RULE_FIELDS)).set(from, fieldsOf(position, TEXT_FIELDS));
  const rules = kept.get(`rules of ${game}`) ?? fieldsOf(BLANK, RULE_FIELDS);
  const text = kept.get(to) ?? { ...fieldsOf(BLANK, TEXT_FIELDS), coins: SAMPLES[to] };
  const isTyped = position.coins !== offered.coins && position.coins.trim() !== "" && !isSample(position.coins);
  // One count is no row of values.
  const isOneCount = from === "counts" && state.view && /^\D*\d+\D*$/.test(position.coins);
  const carried = {
    ...(from !== to && isTyped && !isOneCount && fieldsOf(position, TEXT_FIELDS)),
    ...(position.take !== offered.take && position.take !== "" && { take: position.take }),
  };
  const wasRefused = state.refusal?.field;

  /** @param {Reply} reply */
  const receive = (reply) => {
    const { position: now } = state.work;
    const field = reply.refusal?.field === wasRefused ? undefined : reply.refusal?.field;
    const own = field === "take" ? { take: rules.take } : text;
    if (field && Object.entries(own).some(([name, value]) => now[/** @type {keyof Position} */ (name)] !== value)) {
      Object.assign(now, own);
      return refresh({}, receive);
    }
    state.work.offered = { coins: from === to ? offered.coins : now.coins, take: now.take };
    if (now.coins !== position.coins && isTyped) {
      state.notice = { text: from === "values" ? WORDS.valuesKept : WORDS.countsKept, offer: position.coins };
    } else if (now.coins !== text.coins && !reply.view?.dealt && !isSample(text.coins ?? "")) {
      state.notice = { text: WORDS.textCameAlong, offer: text.coins };
    } else if (RULE_FIELDS.some((name) => position[name] !== now[name])) {
      state.notice = { text: WORDS.rulesKept };
    }
    restoreLine(reply);
  };
  const changes = { game, ...rules, ...text, ...carried };
  edit(changes, { receive, deals: position.mode === "play" && isSample(changes.coins ?? "") });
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

/** The player that the engine moves for, if any. */
export function engineSide() {
  const { mode, side, level, against } = state.work.position;
  if (mode !== "play" || (level === "none" && !against)) return "";
  return side === "second" ? "first" : "second";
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
  if (mode === "solve") return adjust(changes);
  state.work.movers = Array(countOf(position.moves)).fill("neither");
  // The sample's answer has been on show.
  if (isSample(position.coins) && position.moves === "") deal(changes);
  else adjust(changes);
}

/** @param {string} moves */
function countOf(moves) {
  return moves.split(",").filter(Boolean).length;
}

export function newSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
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
 * @param {Wish} [moves]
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

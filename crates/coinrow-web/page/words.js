// Every sentence that the page's scripts show, as a whole template. The fixed text is in index.html.

import { tell } from "./language.js";

/** @typedef {string | number} Value */
/** @typedef {"first" | "second" | "you" | "engine"} Actor */

/** @type {Record<Actor, (coins: string) => string>} */
const TOOK = {
  first: (coins) => tell("The first player took {coins}.", { coins }),
  second: (coins) => tell("The second player took {coins}.", { coins }),
  you: (coins) => tell("You took {coins}.", { coins }),
  engine: (coins) => tell("The engine took {coins}.", { coins }),
};

/** In a template with keys, each `{}` stands for some that are drawn as such. */
export const WORDS = {
  engineFailed: tell("the engine could not run; use a current browser with WebAssembly turned on"),
  badLink: tell("this link is damaged, or from a newer coinrow; paste the coins, or get the newer page"),
  linkNeedsCheck: tell("this link holds code, which this page cannot check; open it in coinrow-check.html"),
  badField: (/** @type {string} */ name, /** @type {string} */ value, /** @type {string[]} */ choices) =>
    tell("this link has {field}; write {choices} there, or change any setting to go on without it", {
      field: `${name}=${value}`,
      choices: choices.reduce((items, last) => tell("{items} or {last}", { items, last })),
    }),
  stopped: tell("stopped before the answer was found; use fewer coins or simpler rules, or reload to try again"),
  movesKept: tell("Your moves are kept for the game that they were made in. To return, undo this change or press the browser’s Back."),
  valuesKept: tell("This game takes counts, so it has its own text. Your values are kept for when you switch back."),
  countsKept: tell("This game takes values, so it has its own text. Your counts are kept for when you switch back."),
  textCameAlong: tell("Your text came along. This game had another."),
  rulesKept: tell("Each game keeps its own rules. The others’ are there when you switch back."),
  badMoveInLink: (/** @type {string} */ error) => tell("The link’s moves are shown up to the first bad one: {error}.", { error }),

  linkCopied: tell("Copied. The link opens what you see here."),
  linkNotCopied: tell("The browser would not copy it. Copy the address instead: it opens what you see here."),

  note: (/** @type {string} */ note) => tell("Note: {note}.", { note }),
  error: (/** @type {string} */ error) => tell("Error: {error}.", { error }),
  pickOfFirst: (/** @type {Value} */ count) => tell("Pick one of the text’s first {count} games", { count }),
  pickOfAll: (/** @type {Value} */ count) => tell("The text holds {count} games. Pick one", { count }),
  removeSetting: (/** @type {string} */ setting) => tell("{setting}. Remove", { setting }),
  useSetting: (/** @type {string} */ name, /** @type {string} */ value) => tell("Use {name}: {value}", { name, value }),
  dropSetting: (/** @type {string} */ name) => tell("Drop {name}", { name }),

  yourMove: tell("Your move."),
  took: TOOK,
  toMove: {
    first: tell("The first player is to move."),
    second: tell("The second player is to move."),
    you: tell("You are to move."),
    engine: tell("The engine is to move."),
  },
  isOver: tell("Game over."),
  gameOfText: (/** @type {Value} */ number) => tell("game {number} of the text", { number }),
  fromTheStart: (/** @type {string} */ verdict) => tell("From the start, with best play: {verdict}", { verdict }),
  youAre: (/** @type {string} */ side) => tell("You are {side}", { side }),
  perfectPlay: tell("With perfect play"),
  perfectPlayFromHere: tell("With perfect play from here"),
  againstGreedy: tell("Against greedy"),
  againstGreedyFromHere: tell("Against greedy from here"),
  over: tell("Game over"),
  overAndWon: tell("Game over: you win"),
  overAndLost: tell("Game over: you lose"),
  twoPlayers: tell("Two players"),

  noCoins: tell("No coins left"),
  moreRows: (/** @type {Value} */ count) => tell("and {count} more rows", { count }),
  moreCoins: (/** @type {Value} */ count) => tell("… {count} more …", { count }),
  coinsLeft: (/** @type {string} */ count) => (count === "1" ? tell("1 coin left") : tell("{count} coins left", { count })),
  inCircle: (/** @type {string} */ left) => tell("{left}, in a circle: the last is next to the first", { left }),
  inRow: (/** @type {Value} */ number, /** @type {string} */ left) => tell("Row {number}: {left}", { number, left }),
  take: (/** @type {string} */ coins) => tell("Take {taken}", { taken: coins }),
  hand: { first: tell("First"), second: tell("Second") },
  yourHand: (/** @type {string} */ player) => tell("You ({player})", { player }),
  enginesHand: (/** @type {string} */ player) => tell("Engine ({player})", { player }),

  showAnswers: tell("Show answers"),
  hideAnswers: tell("Hide answers"),
  someMoves: tell("Not every legal move is listed. Any can be typed."),
  someMovesAndBest: tell("Not every legal move is listed, but the best is. Any can be typed."),
  example: (/** @type {string} */ move) => tell("e.g. {move}", { move }),
  pressToMove: tell("Click a raised coin, or press {keys}. ", { keys: "{}" }),
  typeToMove: tell("Click a raised coin, or type a move and press {key}. ", { key: "{}" }),
  keyUndoes: tell("{key} undoes.", { key: "{}" }),
  keyGoesBack: tell("{key} goes back.", { key: "{}" }),
  best: tell("best"),

  listRest: tell("List the rest of the game"),
  foldRest: tell("List only the next moves"),
  gameGoesOn: tell("The game goes on. Go to the last of these moves to see more."),
  takes: (/** @type {string} */ player, /** @type {string} */ coins) => tell("{player} takes {coins}", { player, coins }),
  player: { first: tell("first"), second: tell("second") },
  labelled: (/** @type {string} */ label, /** @type {Value | boolean} */ text) => tell("{label}: {text}", { label, text: String(text) }),
  sentences: (/** @type {string[]} */ all) => all.reduce((sentences, sentence) => tell("{sentences} {sentence}", { sentences, sentence })),
  mistake: (/** @type {string} */ slip) => tell("Mistake: {slip}", { slip }),

  fillAll: tell("Fill it all"),
  fillBySteps: tell("Fill by steps"),
  entry: (/** @type {string} */ cell, /** @type {string} */ value) => tell("Entry {cell}: {value}", { cell, value }),
  unfilled: tell("not filled yet"),
  answer: tell("answer"),
  onBestLine: tell("on the best line"),
  relations: { chosen: "", read: tell("read by the chosen entry"), ahead: tell("two moves on from the chosen entry") },

  treeTooLarge: tell("This tree is too large to draw. Use fewer coins, or make some moves first."),
  treeWithRepeats: (/** @type {Value} */ visited, /** @type {Value} */ distinct) =>
    tell("Trying every move from here visits {visited} positions, but only {distinct} differ. A memo works each out once, and looks it up after that.", { visited, distinct }),
  treeWithoutRepeats: (/** @type {Value} */ visited) => tell("Trying every move from here visits {visited} positions, and they all differ.", { visited }),
  treeMargins: tell("Each box has the coins that are left, and the margin that the player to move gains from there on."),
  treeWins: tell("Each box has the coins that are left, and whether the player to move wins."),
  repeats: (/** @type {Value} */ number) => tell("repeats #{number}", { number }),
};

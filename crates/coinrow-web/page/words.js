// Every sentence that the page's scripts show, as a whole template. The fixed text is in index.html.

/** @typedef {string | number} Value */
/** @typedef {"first" | "second" | "you" | "engine"} Actor */

/** @type {Record<Actor, (coins: string) => string>} */
const TOOK = {
  first: (coins) => `The first player took ${coins}.`,
  second: (coins) => `The second player took ${coins}.`,
  you: (coins) => `You took ${coins}.`,
  engine: (coins) => `The engine took ${coins}.`,
};

/** In a template with keys, each `{}` stands for some that are drawn as such. */
export const WORDS = {
  engineFailed: "the engine could not run; use a current browser with WebAssembly turned on",
  badLink: "this link is damaged, or from a newer coinrow; paste the coins, or get the newer page",
  linkNeedsCheck: "this link holds code, which this page cannot check; open it in coinrow-check.html",
  badField: (/** @type {string} */ name, /** @type {string} */ value, /** @type {string[]} */ choices) =>
    `this link has ${name}=${value}; write ${choices.join(" or ")} there, or change any setting to go on without it`,
  stopped: "stopped before the answer was found; use fewer coins or simpler rules, or reload to try again",
  movesKept: "Your moves are kept for the game that they were made in. To return, undo this change or press the browser’s Back.",
  valuesKept: "This game takes counts, so it has its own text. Your values are kept for when you switch back.",
  countsKept: "This game takes values, so it has its own text. Your counts are kept for when you switch back.",
  textCameAlong: "Your text came along. This game had another.",
  rulesKept: "Each game keeps its own rules. The others’ are there when you switch back.",
  badMoveInLink: (/** @type {string} */ error) => `The link’s moves are shown up to the first bad one: ${error}.`,

  linkCopied: "Copied. The link opens what you see here.",
  linkNotCopied: "The browser would not copy it. Copy the address instead: it opens what you see here.",

  note: (/** @type {string} */ note) => `Note: ${note}.`,
  error: (/** @type {string} */ error) => `Error: ${error}.`,
  pickOfFirst: (/** @type {Value} */ count) => `Pick one of the text’s first ${count} games`,
  pickOfAll: (/** @type {Value} */ count) => `The text holds ${count} games. Pick one`,
  removeSetting: (/** @type {string} */ setting) => `${setting}. Remove`,
  useSetting: (/** @type {string} */ name, /** @type {string} */ value) => `Use ${name}: ${value}`,
  dropSetting: (/** @type {string} */ name) => `Drop ${name}`,

  yourMove: "Your move.",
  took: TOOK,
  toMove: {
    first: "The first player is to move.",
    second: "The second player is to move.",
    you: "You are to move.",
    engine: "The engine is to move.",
  },
  isOver: "Game over.",
  gameOfText: (/** @type {Value} */ number) => `game ${number} of the text`,
  fromTheStart: (/** @type {string} */ verdict) => `From the start, with best play: ${verdict}`,
  youAre: (/** @type {string} */ side) => `You are ${side}`,
  perfectPlay: "With perfect play",
  perfectPlayFromHere: "With perfect play from here",
  againstGreedy: "Against greedy",
  againstGreedyFromHere: "Against greedy from here",
  over: "Game over",
  overAndWon: "Game over: you win",
  overAndLost: "Game over: you lose",
  twoPlayers: "Two players",

  noCoins: "No coins left",
  moreRows: (/** @type {Value} */ count) => `and ${count} more rows`,
  moreCoins: (/** @type {Value} */ count) => `… ${count} more …`,
  coinsLeft: (/** @type {string} */ count) => (count === "1" ? "1 coin left" : `${count} coins left`),
  inCircle: (/** @type {string} */ left) => `${left}, in a circle: the last is next to the first`,
  inRow: (/** @type {Value} */ number, /** @type {string} */ left) => `Row ${number}: ${left}`,
  take: (/** @type {string} */ coins) => `Take ${coins}`,
  hand: { first: "First", second: "Second" },
  yourHand: (/** @type {string} */ player) => `You (${player})`,
  enginesHand: (/** @type {string} */ player) => `Engine (${player})`,

  showAnswers: "Show answers",
  hideAnswers: "Hide answers",
  someMoves: "Not every legal move is listed. Any can be typed.",
  someMovesAndBest: "Not every legal move is listed, but the best is. Any can be typed.",
  example: (/** @type {string} */ move) => `e.g. ${move}`,
  pressToMove: "Click a raised coin, or press {}. ",
  typeToMove: "Click a raised coin, or type a move and press {}. ",
  keyUndoes: "{} undoes.",
  keyGoesBack: "{} goes back.",
  best: "best",

  listRest: "List the rest of the game",
  foldRest: "List only the next moves",
  gameGoesOn: "The game goes on. Go to the last of these moves to see more.",
  takes: (/** @type {string} */ coins) => `{} takes ${coins}`,
  mistake: (/** @type {string} */ slip) => `Mistake: ${slip}`,

  fillAll: "Fill it all",
  fillBySteps: "Fill by steps",
  entry: (/** @type {string} */ cell, /** @type {string} */ value) => `Entry ${cell}: ${value}`,
  unfilled: "not filled yet",
  answer: "answer",
  onBestLine: "on the best line",
  relations: { chosen: "", read: "read by the chosen entry", ahead: "two moves on from the chosen entry" },

  treeTooLarge: "This tree is too large to draw. Use fewer coins, or make some moves first.",
  treeWithRepeats: (/** @type {Value} */ visited, /** @type {Value} */ distinct) =>
    `Trying every move from here visits ${visited} positions, but only ${distinct} differ. A memo works each out once, and looks it up after that.`,
  treeWithoutRepeats: (/** @type {Value} */ visited) => `Trying every move from here visits ${visited} positions, and they all differ.`,
  treeMargins: "the margin that the player to move gains from there on",
  treeWins: "whether the player to move wins",
  repeats: (/** @type {Value} */ number) => `repeats #${number}`,
};

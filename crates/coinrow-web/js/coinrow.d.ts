// Exact solver for coins-in-a-line games. Results have the fields of `coinrow … --json`.
// Bad input, an illegal move or a limit throws an Error that names the place, the cause and the cure.

/** An exact decimal such as "13" or "-0.25". A string, since numbers round past 2^53. */
export type Amount = string;

/** Text in any form that the command reads, a count, a row, or several rows. */
export type Coins = string | number | bigint | ArrayLike<Coins>;

export interface Game {
  game: "last-coin" | "one-end" | "either-end" | "I" | "II" | "III";
  coins: Coins;
  /** Such as "1,3,4", "1..5", [1, 3, 4], "any", "squares", "primes", "fibonacci", "powers:2" or "divisors". */
  take?: string | number | readonly number[];
  misere?: boolean;
  circle?: boolean;
  grow?: "double-last" | "double-max";
  /** Take adjacent coins from any place in a row, which may split it. For last-coin. */
  anywhere?: boolean;
  /** What a move scores: the coins that it takes, or those that remain after it. */
  score?: "taken" | "remaining";
  /** Second always takes the move worth most. `review` refuses it. */
  against?: "greedy";
  layout?: "auto" | "plain" | "counted" | "cases" | "lines";
  column?: string | number;
}

/** Rows and coins count from 0. */
export interface Move {
  row: number;
  /** Absent in last-coin, and in a circle's opening. */
  side?: "left" | "right";
  /** Where a circle's opening, or a take from anywhere, starts. */
  at?: number;
  /** A string only past 2^53. */
  take: number | string;
}

/** Moves as typed ("L,R2"), or a list of typed moves and move objects. */
export type Line = string | readonly (Move | string)[];

export type Player = "first" | "second";

/** For the first player. */
export type Outcome = "win" | "loss" | "draw";

/** Amounts are numbers under `numbers: true`, which throws a RangeError where one would be rounded. */
export type AmountIf<Numbers> = Numbers extends true ? number : Amount;

export interface Result<A = Amount> {
  game: "last-coin" | "one-end" | "either-end";
  outcome: Outcome;
  /** The totals and the margin are absent in last-coin. */
  first?: A;
  second?: A;
  margin?: A;
  notes: string[];
}

export interface Solution<A = Amount> extends Result<A> {
  to_move: Player;
  best_move: Move | null;
  method: string;
  moves?: (Move & { outcome: Outcome; margin?: A })[];
  playout?: Move[];
}

export interface Review<A = Amount> extends Result<A> {
  mistakes: { turn: number; player: Player; played: Move; better: Move; cost?: A }[];
}

export interface Position<A = Amount> {
  game: Result["game"];
  /** How many coins are left in each row. A string only past 2^53. */
  counts: (number | string)[];
  /** The values left in each row, and the totals so far. Absent in last-coin. */
  rows?: A[][];
  first?: A;
  second?: A;
  to_move: Player;
  over: boolean;
  notes: string[];
}

export interface Table<A = Amount> {
  game: Result["game"];
  /** Absent in last-coin, where an entry says whether the player to move wins. */
  measure?: "total" | "margin";
  /** By the coins left; in either-end by the first and last coin; with `grow` by the coins left and the limit. */
  table: (A | boolean)[] | (A | boolean | null)[][];
  notes: string[];
}

/** In place of a table, for last-coin with several rows or `anywhere`. */
export interface Grundy {
  game: "last-coin";
  /** The value of each count up to 2,000, that of each row, and their xor. */
  grundy: number[];
  rows: (number | string)[];
  xor: number | string;
  notes: string[];
}

/** What is not proved within the limit is null, and `notes` says why. */
export interface Period {
  preperiod: number | string | null;
  period: number | string | null;
  /** The losing counts below preperiod + period. */
  losing: (number | string)[] | null;
  /** Absent in misère play. */
  grundy?: { preperiod: number; period: number | string; values: number[] | null } | null;
  notes: string[];
}

/** Perfect play after a line. Every legal move is scored unless `moves` is false. */
export function solve<Numbers extends boolean = false>(
  game: Game,
  options?: { after?: Line; moves?: boolean; playout?: boolean; against?: "greedy"; numbers?: Numbers },
): Solution<AmountIf<Numbers>>;

/**
 * The engine's move after a line, or null when the game is over. Wherever it can err, "easy" does so with
 * a chance of 50% and "medium" of 20%; the same seed and position give the same move. "greedy" grabs the most.
 */
export function opponent(
  game: Game,
  options?: { after?: Line; level?: "easy" | "medium" | "perfect" | "greedy"; seed?: number | bigint },
): Move | null;

/** The mistakes in a line, and how it ends if it is finished perfectly. */
export function review<Numbers extends boolean = false>(
  game: Game,
  line: Line,
  options?: { numbers?: Numbers },
): Review<AmountIf<Numbers>>;

/** How things stand after a line. It solves nothing, so it is quick for any game. */
export function position<Numbers extends boolean = false>(
  game: Game,
  options?: { after?: Line; numbers?: Numbers },
): Position<AmountIf<Numbers>>;

/** The dynamic-programming table of the coins that are left after a line. */
export function table<Numbers extends boolean = false>(
  game: Game,
  options?: { after?: Line; measure?: "total" | "margin"; numbers?: Numbers },
): Table<AmountIf<Numbers>> | Grundy;

/** The proved pattern of wins and losses of a take set in last-coin. */
export function period(rules?: Pick<Game, "take" | "misere" | "anywhere">): Period;

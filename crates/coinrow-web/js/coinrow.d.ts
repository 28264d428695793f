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

export interface Result {
  game: "last-coin" | "one-end" | "either-end";
  outcome: Outcome;
  /** The totals and the margin are absent in last-coin. */
  first?: Amount;
  second?: Amount;
  margin?: Amount;
  notes: string[];
}

export interface Solution extends Result {
  to_move: Player;
  best_move: Move | null;
  method: string;
  moves?: (Move & { outcome: Outcome; margin?: Amount })[];
  playout?: Move[];
}

export interface Review extends Result {
  mistakes: { turn: number; player: Player; played: Move; better: Move; cost?: Amount }[];
}

/** Perfect play after a line. Every legal move is scored unless `moves` is false. */
export function solve(
  game: Game,
  options?: { after?: Line; moves?: boolean; playout?: boolean; against?: "greedy" },
): Solution;

/**
 * The engine's move after a line, or null when the game is over. "easy" errs on 50% of the
 * turns where it can and "medium" on 20%; the same seed gives the same moves. "greedy" grabs the most.
 */
export function opponent(
  game: Game,
  options?: { after?: Line; level?: "easy" | "medium" | "perfect" | "greedy"; seed?: number | bigint },
): Move | null;

/** The mistakes in a line, and how it ends if it is finished perfectly. */
export function review(game: Game, line: Line): Review;

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";

import { built, command, root } from "./built.js";

const { solve, opponent, review, position, table, period } = await import(built("coinrow.js"));

let state = 7n;
function below(bound) {
  state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
  return Number((state >> 33n) % BigInt(bound));
}
const pick = (choices) => choices[below(choices.length)];
const several = (count, make) => Array.from({ length: count }, make);

function randomGame() {
  const game = { game: pick(["last-coin", "one-end", "either-end"]) };
  const rows = pick([1, 1, 1, 2]);
  if (below(4) === 0) game.grow = pick(["double-last", "double-max"]);
  else if (below(2) === 0) game.take = pick(["1", "1..3", "2,3", "1,3,4", "any", "squares"]);
  if (game.game === "last-coin") return { ...game, misere: below(2) === 0, coins: several(rows, () => below(20)) };
  const coin = pick([
    () => below(4),
    () => below(2001) - 1000,
    () => `${below(100)}.${below(100)}`,
    () => pick([2n ** 63n - 1n, -(2n ** 63n), 2n ** 53n + 1n]),
    () => 2n ** 60n + BigInt(below(1000)),
  ]);
  const circle = game.game === "either-end" && rows === 1 && below(4) === 0;
  return { ...game, circle, coins: several(rows, () => several(below(10 / rows + 1), coin)) };
}

/** The command's JSON, with its amounts as strings so that parsing cannot round them. */
function fromCommand(name, { game, coins, ...rules }, ...options) {
  const written = (value) => (Array.isArray(value) ? `[${value.map(written).join(", ")}]` : String(value));
  const flags = Object.entries(rules).flatMap(([flag, value]) =>
    value === true ? [`--${flag}`] : value ? [`--${flag}`, value] : [],
  );
  const json = execFileSync(command, [name, game, written(coins), "--json", ...flags, ...options], { encoding: "utf8" });
  return JSON.parse(json.replace(/"(first|second|margin|cost)":(-?[\d.]+)/g, '"$1":"$2"'));
}

test("1,000 seeded games give the command's answers", () => {
  let pastDoubles = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const game = randomGame();
    const line = [];
    for (let move; line.length < seed % 4 && (move = opponent(game, { after: line, level: "easy", seed })); ) {
      line.push(move);
    }
    const typed = line.map(({ row, side, at, take }) => `${row + 1}:${at >= 0 ? `@${at + 1}x` : (side ?? "")}${take}`).join();
    const solution = solve(game, { after: line, playout: true });
    assert.deepEqual(solution, fromCommand("solve", game, "--after", typed, "--moves", "--playout"));
    assert.deepEqual(review(game, line), fromCommand("review", game, "--line", typed));
    pastDoubles += Math.abs(solution.first) > 2 ** 53;
  }
  assert.ok(pastDoubles > 100, `only ${pastDoubles} totals were past 2^53`);
});

test("counts past 2^53 stay exact, and rounded numbers are refused", () => {
  const nim = { game: "I", coins: 2n ** 64n - 1n, take: "any" };
  const { best_move } = solve(nim, { moves: false });
  assert.deepEqual(best_move, { row: 0, take: "18446744073709551615" });
  assert.equal(opponent(nim, { after: [best_move] }), null);
  assert.throws(() => solve({ game: "II", coins: [2 ** 53] }), /BigInt/);
});

test("errors name their place, and the engine works after one", () => {
  assert.throws(() => solve({ game: "III", coins: "3 2 1O 4" }), /line 1, column 5: "1O" is not a number/);
  assert.throws(() => review({ game: "III", coins: [1, 2] }, "L,L,L"), /turn 3/);
  assert.throws(() => solve({ game: "III", coins: [1], cirlce: true }), /cirlce/);
  assert.equal(solve({ game: "III", coins: new Int32Array([3, 2, 10, 4]) }).first, "13");
});

test("objects are no coins", () => {
  for (const coins of [[{ value: 3 }, { value: 9 }], { coins: [3, 9] }]) {
    assert.throws(() => solve({ game: "III", coins }), TypeError);
  }
  assert.equal(solve({ game: "III", coins: new Set([3, 9]) }).first, "9");
});

test("a cure names the API's own options", () => {
  assert.throws(() => solve({ game: "III", coins: "1 2 3\n4 5 6" }), /use `layout: "plain"` for \[1 2 3 4 5 6\]/);
  assert.throws(() => solve({ game: "III", coins: [1], misere: true }), /^Error: `misere` is about/);
  assert.match(solve({ game: "III", coins: "2 5 5" }).notes[0], /`layout: "counted"`/);
});

test("the manual's example prints what it says", () => {
  const [, example] = readFileSync(`${root}/docs/web.md`, "utf8").match(/```js\n(.*?)```/s);
  const script = example.replace("./coinrow.js", built("coinrow.js"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { encoding: "utf8" });
  assert.equal(printed, [...example.matchAll(/; \/\/ (.*\n)/g)].map((match) => match[1]).join(""));
});

test("every rule of the command is an option", () => {
  assert.deepEqual(solve({ game: "last-coin", coins: 5, anywhere: true }).best_move, { row: 0, at: 2, take: 1 });
  assert.equal(solve({ game: "last-coin", coins: 7, take: "divisors" }).outcome, "loss");
  assert.equal(solve({ game: "either-end", coins: [5, 3, 1, 4, 2], score: "remaining" }).margin, "6");
  const game = { game: "either-end", coins: [2, 2, 1, 5, 3, 8, 7, 3], against: "greedy" };
  assert.equal(solve(game).margin, "5");
  assert.equal(opponent(game, { after: "L" }).side, "right");
  assert.throws(() => review(game, "L"), /`against`/);
});

test("tables and periods are the command's", () => {
  const games = [
    { game: "either-end", coins: [3, 2, 10, 4] },
    { game: "one-end", coins: [1, "2.5", -2], grow: "double-last" },
    { game: "last-coin", coins: [9], take: "1,3,4" },
    { game: "last-coin", coins: [3, 4, 5], take: "any" },
  ];
  for (const game of games) {
    const explained = fromCommand("explain", game);
    delete explained.textbook;
    assert.deepEqual(table(game, { numbers: true }), explained);
  }
  assert.deepEqual(table(games[0], { after: "L,L", measure: "margin" }).table, [["10", "6"], [null, "4"]]);
  const printed = (...flags) => JSON.parse(execFileSync(command, ["period", "--json", ...flags]));
  assert.deepEqual(period({ take: [2, 5, 7], misere: true }), printed("--take", "2,5,7", "--misere"));
  assert.deepEqual(period({ anywhere: true }), printed("--anywhere"));
});

test("a position has the coins left, the turn and the totals", () => {
  assert.deepEqual(position({ game: "III", coins: [3, 2, 10, 4] }, { after: "R" }), {
    ...{ game: "either-end", counts: [3], rows: [["3", "2", "10"]], first: "4", second: "0" },
    ...{ to_move: "second", over: false, notes: [] },
  });
  const stuck = position({ game: "I", coins: 5, take: [2] }, { after: "2,2" });
  assert.deepEqual([stuck.counts, stuck.to_move, stuck.over], [[1], "first", true]);
});

test("totals are numbers on request, and never rounded", () => {
  const solution = solve({ game: "III", coins: "0.1 0.000000002 0.2" }, { numbers: true });
  assert.deepEqual([solution.first, solution.second, solution.moves[1].margin], [0.200000002, 0.1, 0.100000002]);
  assert.equal(review({ game: "III", coins: [3, 2, 10, 4] }, "R", { numbers: true }).mistakes[0].cost, 12);
  for (const coins of [[2n ** 53n + 1n], "1234567890.123456789"]) {
    assert.throws(() => solve({ game: "III", coins }, { numbers: true }), RangeError);
  }
});

test("an unknown option is an error", () => {
  const game = { game: "III", coins: [1, 2] };
  for (const ask of [solve, opponent, (given, options) => review(given, "L", options), position, table, (_, options) => period(options)]) {
    assert.throws(() => ask(game, { afer: "L" }), /no option `afer`/);
  }
});

test("easy errs by chance in each position, whatever the turn", () => {
  const errs = (coins, after) => {
    const game = { game: "I", coins };
    return opponent(game, { after, level: "easy", seed: 1 }).take !== solve(game, { after }).best_move.take;
  };
  const errors = several(200, (_, index) => 3 * index + 4).filter((coins) => errs(coins, []));
  assert.ok(errors.length > 70 && errors.length < 130, `${errors.length} errors in 200 openings`);
  assert.ok(errors.every((coins) => errs(coins + 3, "1,2")));
});

"""The module gives the command's answers, for coins in any form."""

import dataclasses
import doctest
import json
import random
import re
import subprocess
import sys
import threading
from decimal import Decimal
from pathlib import Path

import numpy
import pytest

import coinrow

ROOT = Path(__file__).parents[3]


def from_command(*words, **rules):
    flags = [f"--{name}" if value is True else f"--{name}={value}" for name, value in rules.items()]
    command = [sys.executable, "-m", "coinrow", *words[:-1], "--json", "--layout=lines", *flags]
    printed = subprocess.run(command, input=words[-1], capture_output=True, text=True, check=True).stdout
    return [as_json(json.loads(line, parse_float=Decimal)) for line in printed.splitlines()]


def as_json(value):
    """Without what only one side has: the words, and fields that hold nothing."""
    if dataclasses.is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {key: as_json(each) for key, each in value.items() if each is not None and not key.startswith("text")}
    return [as_json(each) for each in value] if isinstance(value, list) else value


def random_rows(game, count):
    dice = random.Random(game)
    kinds = [
        lambda: dice.randrange(3),
        lambda: dice.randrange(-1000, 1000),
        lambda: Decimal(dice.randrange(-999, 999)) / 100,
        lambda: dice.choice([2**63 - 1, -(2**63), 2**53 + 1]),
    ]
    if game == "last-coin":
        return [[dice.randrange(2, 30)] for _ in range(count)]
    return [[coin() for _ in range(dice.randrange(2, 9))] for coin in dice.choices(kinds, k=count)]


@pytest.mark.parametrize(
    ("game", "first_move", "rules"),
    [
        ("last-coin", "1", {}),
        ("last-coin", "1", {"take": "1,3,4", "misere": True}),
        ("last-coin", "@1x1", {"anywhere": True}),
        ("one-end", "1", {}),
        ("one-end", "1", {"grow": "double-max"}),
        ("either-end", "R", {}),
        ("either-end", "R", {"score": "remaining", "take": "1..2"}),
        ("either-end", "@2", {"circle": True}),
    ],
)
def test_results_are_the_commands_json(game, first_move, rules):
    rows = random_rows(game, 100)
    text = "".join(f"[{', '.join(map(str, row))}]\n" for row in rows)
    solutions = [coinrow.solve(game, row, after=[first_move], moves=True, playout=True, **rules) for row in rows]
    assert as_json(solutions) == from_command("solve", game, text, after=first_move, moves=True, playout=True, **rules)
    reviews = [coinrow.review(game, row, "greedy", **rules) for row in rows]
    assert as_json(reviews) == from_command("review", game, text, line="greedy", **rules)
    if "circle" not in rules:
        explain = coinrow.grundy if "anywhere" in rules else lambda row, **rules: coinrow.table(game, row, **rules)
        assert as_json([explain(row, **rules) for row in rows]) == from_command("explain", game, text, **rules)


def test_periods_are_the_commands_json():
    for flags, period in [("--take=2,5,7 --misere", coinrow.period([2, 5, 7], misere=True)), ("", coinrow.period())]:
        printed = subprocess.check_output([sys.executable, "-m", "coinrow", "period", "--json", *flags.split()])
        assert as_json(period) == as_json(json.loads(printed))


@pytest.mark.parametrize(
    "coins",
    [
        (3, 2, 10, 4),
        [[3, 2, 10, 4]],
        "Input: piles = [3,2,10,4]",
        ["3", "2", "10", "4"],
        map(int, "3 2 10 4".split()),
        [3.0, 2.0, 10.0, 4.0],
        numpy.array([3, 2, 10, 4], dtype=numpy.uint8),
        numpy.array([[3.0, 2, 10, 4]]),
        list(numpy.array([3, 2, 10, 4])),
    ],
)
def test_a_row_in_any_form_gives_ints(coins):
    solution = coinrow.solve("III", coins)
    assert (solution.first, solution.second, type(solution.first)) == (13, 6, int)


def test_decimal_coins_give_decimals():
    for coins in [[0.1, 0.9, 1e-05], numpy.array([0.1, 0.9, 1e-05], dtype=numpy.float32), "0.1 0.9 0.00001"]:
        solution = coinrow.solve("II", coins, moves=True)
        assert (repr(solution.first), solution.second) == ("Decimal('1')", Decimal("0.00001"))
        assert type(solution.moves[0].margin) is Decimal


def test_counts_and_takes_in_any_form():
    for count, take in [(21, "1..3"), (numpy.int64(21), range(1, 4)), ("n = 21", {1, 2, 3})]:
        assert coinrow.solve("last-coin", count, take=take, misere=True).outcome == "loss"
    assert coinrow.solve("I", 2**64 - 1, take="any").best_move.take == 2**64 - 1
    assert coinrow.solve("I", [1, 2, 3], take="any").outcome == "loss"


def test_its_moves_can_be_played():
    for rules in [{}, {"circle": True}]:
        line = coinrow.solve("III", [5, 1, 9, 2], playout=True, **rules).playout
        assert coinrow.review("III", [5, 1, 9, 2], line, **rules).mistakes == []


@pytest.mark.parametrize(
    ("game", "coins", "rules", "words"),
    [
        ("IV", [1], {}, "IV"),
        ("III", "3 2 1O 4", {}, 'line 1, column 5: "1O" is not a number'),
        ("III", [1, None], {}, "coins[1] is None"),
        ("III", [float("nan")], {}, "coins[0] is nan"),
        ("III", [1e17], {}, "rounded"),
        ("III", [2**63], {}, "9223372036854775808"),
        ("III", [10**5000], {}, "too many digits"),
        ("III", {3, 2}, {}, "is a set"),
        ("III", [[[1]]], {}, "coins[0][0] is a list"),
        ("III", "1 2 3\n4 5 6", {}, '`layout="plain"`'),
        ("III", [1], {"misere": True}, "`misere` is about"),
        ("III", [1], {"cirlce": True}, "cirlce"),
        ("III", [1], {"take": []}, "`take` is empty"),
        ("III", [1], {"after": "L,L"}, "turn 2"),
        ("I", -1, {}, "-1"),
    ],
)
def test_bad_input_names_its_cause(game, coins, rules, words):
    with pytest.raises(coinrow.Error, match=re.escape(words)) as raised:
        coinrow.solve(game, coins, **rules)
    assert isinstance(raised.value, ValueError) and "--" not in str(raised.value)


def test_long_work_releases_the_gil():
    # With no forced switches, this thread runs again only if the other gives way.
    interval, results = sys.getswitchinterval(), []
    worker = threading.Thread(target=lambda: results.append(coinrow.solve("I", 5_000_000, take="squares")))
    sys.setswitchinterval(600)
    worker.start()
    was_still_working = not results
    worker.join()
    sys.setswitchinterval(interval)
    assert was_still_working and results


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "crates/coinrow-py/README.md"])
def test_the_examples_print_what_they_show(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0 and results.failed == 0


def test_the_modules_own_example():
    assert doctest.testmod(coinrow) == (0, 2)

#!/usr/bin/env python3
"""An output validator for a Kattis problem package, written by `coinrow gen`. Any perfect play passes.

Usage: validator.py INPUT ANSWER FEEDBACK_DIR < OUTPUT. It exits with 42 to accept, and with 43 to reject.
The moves are held against a table of the game, and all else against ANSWER.
"""

import itertools
import json
import os
import re
import sys
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

PROBLEM: Dict[str, Any] = json.loads("{}")
ACCEPTED, REJECTED = 42, 43
GAP = r"(?:\s+|(?<=\s)|^|$)"
NUMBER = r"(?:0|-?[1-9][0-9]*)"

# The coins that are left are those from the first index up to the second. The third is the most that may be taken.
Position = Tuple[int, int, int]


class Wrong(Exception):
    """Why the output is rejected."""


class Game:
    def __init__(self, coins: List[int], takes: List[int]) -> None:
        self.coins, self.takes = coins, sorted(set(takes))
        self.sums = [0, *itertools.accumulate(coins)]
        self.start = (0, len(coins), PROBLEM["first_limit"] or len(coins))
        self.values: Dict[Position, int] = {}

    def moves(self, position: Position) -> Iterator[Tuple[int, int, int, Position]]:
        """Each as its side (0 is left), its take, its gain and the position after it."""
        left, right, limit = position
        count, sums, grow = right - left, self.sums, PROBLEM["grow"]
        for take in self.takes:
            if take > min(count, limit):
                return
            if PROBLEM["divisors"] and (take == count or count % take != 0):
                continue
            after = limit if grow is None else max(2 * take, limit if grow == "double-max" else 0)
            for side, (start, end) in enumerate([(left + take, right), (left, right - take)][: PROBLEM["ends"]]):
                rest = sums[end] - sums[start]
                gain = rest if PROBLEM["scores_remaining"] else sums[right] - sums[left] - rest
                yield side, take, gain, (start, end, after)

    def value(self, position: Position) -> int:
        """The margin of the player to move, from here on."""
        waiting, values = [position], self.values
        while waiting:
            if waiting[-1] in values:
                waiting.pop()
                continue
            moves = list(self.moves(waiting[-1]))
            unknown = [after for _, _, _, after in moves if after not in values]
            if unknown:
                waiting += unknown
            else:
                scores = (gain - values[after] for _, _, gain, after in moves)
                values[waiting.pop()] = max(scores, default=PROBLEM["value_when_stuck"])
        return values[position]

    def perfect_moves(self, position: Position, turn: int, written: Dict[str, str]) -> Iterator[Position]:
        """Where those lead that fit what is written."""
        left, right, _ = position
        for side, take, gain, after in self.moves(position):
            start = right - take if side else left
            coins = [str(coin) for coin in self.coins[start : start + take]]
            spellings = {
                "side": [PROBLEM["sides"][side]],
                "player": [PROBLEM["players"][turn % 2]],
                "take": [str(take)],
                "coins": ["+".join(coins), "+".join(reversed(coins) if side else coins)],
            }
            fits = all(folded(text) in map(folded, spellings[field]) for field, text in written.items())
            if fits and gain - self.value(after) == self.value(position):
                yield after


class Text:
    def __init__(self, text: str) -> None:
        self.text, self.at = " ".join(text.split()), 0

    def read(self, pattern: str, what: str) -> "re.Match[str]":
        found = re.compile(pattern, re.IGNORECASE if PROBLEM["any_case"] else 0).match(self.text, self.at)
        if found is None:
            raise Wrong(f"expected {what}, found {self.text[self.at : self.at + 30]!r}")
        self.at = found.end()
        return found

    def read_play(self, game: Game, most: Optional[int]) -> None:
        """The value of a coin may fit either end, so several positions are followed."""
        positions: Set[Position] = {game.start}
        for turn in itertools.islice(itertools.count(), most):
            if next(game.moves(min(positions)), None) is None:
                return
            written = self.read((GAP if turn else "") + move_pattern(), f"a move for turn {turn + 1}")
            positions = {after for at in positions for after in game.perfect_moves(at, turn, written.groupdict())}
            if not positions:
                raise Wrong(f"at turn {turn + 1}, {written.group().strip()!r} is not a best move")


def folded(text: str) -> str:
    return " ".join((text.lower() if PROBLEM["any_case"] else text).split())


def literal(text: str) -> str:
    return GAP.join(map(re.escape, re.split(r"\s+", text)))


def one_of(words: List[str]) -> str:
    return "|".join(map(literal, sorted(words, key=len, reverse=True)))


def move_pattern() -> str:
    fields = {
        "side": one_of(PROBLEM["sides"]),
        "player": one_of(PROBLEM["players"]),
        "take": NUMBER,
        "coins": rf"{NUMBER}(?:\+{NUMBER})*",
    }
    pieces = enumerate(PROBLEM["move"])
    return "".join(f"(?P<{piece}>{fields[piece]})" if index % 2 else literal(piece) for index, piece in pieces)


def games(text: str) -> Iterator[Game]:
    numbers = [int(word) for word in reversed(re.findall(r"-?[0-9]+", text))]
    if PROBLEM["cases"] == "counted":
        numbers.pop()
    while numbers and not (PROBLEM["cases"] == "until-zero" and numbers[-1] == 0):
        count, take_count, coins, takes = PROBLEM["fixed_count"], PROBLEM["fixed_take_count"], None, PROBLEM["takes"]
        for part in PROBLEM["input"]:
            if part == "n":
                count = numbers.pop()
            elif part == "k":
                take_count = numbers.pop()
            elif part == "values":
                coins = [numbers.pop() for _ in range(count)]
            elif part == "list":
                coins = [numbers.pop() for _ in range(len(numbers))]
            else:
                takes = takes + [numbers.pop() for _ in range(take_count)]
        coins = [PROBLEM["each_coin"]] * count if coins is None else coins
        if PROBLEM["takes_mean"] != "set":
            takes = list(range(takes[0] if len(takes) > 1 else 1, min(takes[-1], len(coins)) + 1))
        yield Game(coins, takes)


def validate(given: str, right: Text, output: Text) -> None:
    for game in games(given):
        for index, piece in enumerate(PROBLEM["answer"]):
            if index % 2 == 0:
                right.read(literal(piece), repr(piece))
                output.read(literal(piece), repr(piece))
            elif piece in ("moves", "best_move"):
                right.read_play(game, None if piece == "moves" else 1)
                output.read_play(game, None if piece == "moves" else 1)
            else:
                value = right.read(one_of(PROBLEM["winners"]) if piece == "winner" else NUMBER, piece).group()
                output.read(literal(value), repr(value))
        right.read(GAP, "the next answer")
        output.read(GAP, "the end of the answer")
    output.read("$", "the end of the output")


def main() -> int:
    with open(sys.argv[1], encoding="utf-8") as given_file, open(sys.argv[2], encoding="utf-8") as answer_file:
        given, answer = given_file.read(), answer_file.read()
    try:
        validate(given, Text(answer), Text(sys.stdin.buffer.read().decode("utf-8", "replace")))
    except Wrong as wrong:
        with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w", encoding="utf-8") as message:
            print(wrong, file=message)
        return REJECTED
    return ACCEPTED


if __name__ == "__main__":
    sys.exit(main())

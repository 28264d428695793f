"""Results. Their fields are those of the command's JSON, and are None where that leaves one out."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, Union

from . import _words

Amount = Union[int, Decimal]
"""An int, or a Decimal where any coin has decimals."""
Outcome = Literal["win", "loss", "draw"]
Player = Literal["first", "second"]


class _Fields:
    """Shows the fields that have a value."""

    def __repr__(self) -> str:
        shown = ((name, value) for name, value in vars(self).items() if value not in (None, []) and name != "text")
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in shown)})"


class _Explained:
    """Shows what the command prints, since a notebook and pytest display the repr."""

    text: str
    notes: list[str]

    def __repr__(self) -> str:
        return "\n".join([self.text, *(_words.say(_words.NOTE, note=note) for note in self.notes)])


@dataclass(frozen=True, repr=False)
class Move(_Fields):
    """Rows and coins count from 0. `at` is where a circle's opening, or a take from anywhere, starts."""

    row: int = 0
    side: Literal["left", "right"] | None = None
    at: int | None = None
    take: int = 1


@dataclass(frozen=True, repr=False)
class ScoredMove(Move):
    """A move, and the result for the first player if perfect play follows it."""

    outcome: Outcome = "draw"
    margin: Amount | None = None


@dataclass(frozen=True, repr=False)
class Solution(_Fields):
    """Perfect play. The outcome and the margin are the first player's; last-coin has no totals."""

    game: str
    outcome: Outcome
    first: Amount | None
    second: Amount | None
    margin: Amount | None
    to_move: Player
    best_move: Move | None
    method: str
    moves: list[ScoredMove] | None
    playout: list[Move] | None
    notes: list[str]
    text: str = field(compare=False)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Mistake(_Fields):
    """Turns count from 1."""

    turn: int
    player: Player
    played: Move
    better: Move
    cost: Amount | None


@dataclass(frozen=True, repr=False)
class Review(_Explained):
    """How a line ends if it is finished perfectly, and the mistakes in it."""

    game: str
    outcome: Outcome
    first: Amount | None
    second: Amount | None
    margin: Amount | None
    mistakes: list[Mistake]
    notes: list[str]
    text: str


@dataclass(frozen=True, repr=False)
class Table(_Explained):
    """`table[n]` is for the last n coins, `table[x][y]` for coins x to y in either-end, and with
    `grow`, `table[n][m]` for n coins and a limit of m. Each is the result of the player to move."""

    game: str
    measure: Literal["total", "margin"] | None
    table: list[Any]
    notes: list[str]
    text: str


@dataclass(frozen=True, repr=False)
class Grundy(_Explained):
    """The Grundy value of each count up to 2,000, that of each row, and their xor."""

    game: str
    grundy: list[int]
    rows: list[int]
    xor: int
    notes: list[str]
    text: str


@dataclass(frozen=True, repr=False)
class Pattern(_Fields):
    """Grundy values, which repeat every `period` from `preperiod` on."""

    preperiod: int
    period: int
    values: list[int] | None


@dataclass(frozen=True, repr=False)
class Period(_Explained):
    """The pattern of wins and losses. What is not proved is None, and the notes say why."""

    preperiod: int | None
    period: int | None
    losing: list[int] | None
    grundy: Pattern | None
    notes: list[str]
    text: str


@dataclass(frozen=True, repr=False)
class Report(_Explained):
    """What a check found. It is true if the function passed, so a test can assert it."""

    problem: str
    verdict: Literal["passed", "wrong-answer", "crash", "timeout"]
    cases: int
    input: str | None
    expected: str | None
    got: str | None
    cause: str | None
    line: int | None
    """The one at fault, in the function's own file."""
    patch: str | None
    """A unified diff against that file."""
    notes: list[str]
    text: str
    html: str

    def _repr_html_(self) -> str:
        return self.html

    def __bool__(self) -> bool:
        return self.verdict == "passed"

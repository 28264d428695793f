"""From Python's values to what the engine reads."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal, InvalidOperation
from typing import Any, Literal, SupportsFloat, TypedDict, Union

from . import _words
from ._engine import Error
from ._results import Move

Number = Union[SupportsFloat, str]
Coins = Union[Number, Iterable[Number], Iterable[Iterable[Number]]]
"""Pasted text, a count, a row, or several rows."""
Line = Union[str, Iterable[Union[Move, str, int]]]
"""Moves as typed, such as "L,R2", or a list of moves."""
Take = Union[str, int, Iterable[int]]

COIN_LIMIT = 2**63
LARGEST_EXACT_FLOAT = 2**53
MAX_DIGITS = 40


class Rules(TypedDict, total=False):
    """The command's rule options, and how to read pasted text."""

    take: Take | None
    misere: bool
    circle: bool
    anywhere: bool
    grow: Literal["double-last", "double-max"] | None
    score: Literal["taken", "remaining"]
    against: Literal["greedy"] | None
    layout: Literal["auto", "plain", "counted"]
    column: str | int | None


def settings(rules: Mapping[str, Any]) -> list[tuple[str, str]]:
    return [(name, _setting(name, value)) for name, value in rules.items()]


def _setting(name: str, value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, range) and value.step == 1 and value:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, Iterable):
        listed = ",".join(map(str, value))
        if not listed:
            raise Error(_words.say(_words.EMPTY_SETTING, name=name))
        return listed
    return str(value).lower()


def coins(given: Any) -> str | Sequence[int]:
    """Text, or a row of whole numbers that fit, which the engine takes as it is."""
    if isinstance(given, str):
        return given
    if getattr(getattr(given, "dtype", None), "kind", None) in ("i", "u"):
        given = given.tolist()
    is_row = type(given) in (list, tuple) and set(map(type, given)) == {int}
    if is_row and -COIN_LIMIT <= min(given) and max(given) < COIN_LIMIT:
        row: Sequence[int] = given
        return row
    return _written(given, "coins", depth=0)


def _written(value: Any, name: str, depth: int) -> str:
    if isinstance(value, (Mapping, Set, bytes)) or hasattr(value, "columns"):
        raise Error(_words.say(_words.NO_ROW, name=name, type=type(value).__name__))
    if isinstance(value, Iterable) and not isinstance(value, str) and getattr(value, "ndim", 1) > 0:
        if depth == 2:
            raise Error(_words.say(_words.LIST_FOR_COIN, name=name))
        return f"[{', '.join(_written(item, f'{name}[{index}]', depth + 1) for index, item in enumerate(value))}]"
    try:
        # A float's own text is the shortest that reads back as it.
        number = Decimal(value if isinstance(value, int) else str(value))
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite():
        raise Error(_words.say(_words.NO_NUMBER, name=name, value=repr(value)[:40]))
    if abs(number.adjusted()) > MAX_DIGITS:
        raise Error(_words.say(_words.TOO_MANY_DIGITS, name=name))
    if isinstance(value, float) and abs(value) > LARGEST_EXACT_FLOAT:
        raise Error(_words.say(_words.ROUNDED_FLOAT, name=name))
    whole = number.to_integral_value()
    return format(whole if isinstance(value, float) and whole == number else number, "f")


def line(moves: Line) -> str:
    return moves if isinstance(moves, str) else ",".join(map(_notation, moves))


def _notation(move: Move | str | int) -> str:
    if not isinstance(move, Move):
        return str(move)
    place = move.side or "" if move.at is None else f"@{move.at + 1}x"
    return f"{move.row + 1}:{place}{move.take}"

"""Exact solver for coins-in-a-line games: who wins, by how much, and how?

>>> import coinrow
>>> print(coinrow.solve("either-end", [3, 2, 10, 4]))
First player wins, 13 to 6.

A game is "last-coin", "one-end" or "either-end", or "I", "II" or "III". Coins are a list, a tuple, an
array or pasted text, and in last-coin a count. Rules are keyword arguments, such as `take="1..3"` and
`misere=True`. Bad input raises `Error`.
"""

from __future__ import annotations

import json
import os
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal

from . import _arguments, _engine, _words
from ._arguments import Coins, Line, Rules, Take
from ._engine import Error
from ._results import Amount, Grundy, Mistake, Move, Pattern, Period, Report, Review, ScoredMove, Solution, Table

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Amount",
    "Error",
    "Grundy",
    "Mistake",
    "Move",
    "Pattern",
    "Period",
    "Report",
    "Review",
    "Rules",
    "ScoredMove",
    "Solution",
    "Table",
    "check",
    "grundy",
    "period",
    "review",
    "set_locale",
    "solve",
    "table",
]
__version__ = _engine.VERSION

_decode = json.JSONDecoder(parse_float=Decimal).raw_decode
_engine.set_locale(None)


def set_locale(locale: str | None) -> str:
    """Sets the language of all text and errors: "en", "zh-TW", "zh-CN", or None for the system's, as at the start.

    It returns the one that is now set. Fields that a program compares, such as `outcome` and `cause`, never change.
    """
    return _engine.set_locale(locale)


def solve(
    game: str, coins: Coins, *, after: Line = "", moves: bool = False, playout: bool = False, **rules: Unpack[Rules]
) -> Solution:
    """Perfect play, from the start or `after` some moves.

    With `moves` every legal move is scored, and with `playout` a whole optimal game is listed.
    """
    question = _question(game, coins, rules)
    encoded, text, notes, has_decimals = _engine.solve(question, _arguments.line(after), moves, playout)
    found = _fields(encoded, has_decimals)
    return Solution(
        found["game"],
        found["outcome"],
        found.get("first"),
        found.get("second"),
        found.get("margin"),
        found["to_move"],
        found["best_move"] and Move(**found["best_move"]),
        found["method"],
        [ScoredMove(**move) for move in found["moves"]] if moves else None,
        [Move(**move) for move in found["playout"]] if playout else None,
        notes,
        text,
    )


def review(game: str, coins: Coins, line: Line, **rules: Unpack[Rules]) -> Review:
    """The mistakes in a line of moves, such as "R,R", or in the line "greedy"."""
    encoded, text, notes, has_decimals = _engine.review(_question(game, coins, rules), _arguments.line(line))
    found = _fields(encoded, has_decimals)
    mistakes = [
        Mistake(each["turn"], each["player"], Move(**each["played"]), Move(**each["better"]), each.get("cost"))
        for each in found["mistakes"]
    ]
    first, second, margin = found.get("first"), found.get("second"), found.get("margin")
    return Review(found["game"], found["outcome"], first, second, margin, mistakes, notes, text)


def table(game: str, coins: Coins, *, measure: Literal["total", "margin"] = "total", **rules: Unpack[Rules]) -> Table:
    """The dynamic-programming table of one row."""
    if measure not in ("total", "margin"):
        raise Error(_words.say(_words.BAD_MEASURE, measure=repr(measure)))
    encoded, text, notes, has_decimals = _engine.table(_question(game, coins, rules), measure == "margin")
    found = json.loads(encoded, parse_float=Decimal, parse_int=Decimal if has_decimals else int)
    return Table(found["game"], found.get("measure"), found["table"], notes, text)


def grundy(counts: Coins, **rules: Unpack[Rules]) -> Grundy:
    """The Grundy values that explain last-coin with several rows."""
    encoded, text, notes, _ = _engine.grundy(_question("last-coin", counts, rules))
    found = json.loads(encoded)
    return Grundy(found["game"], found["grundy"], found["rows"], found["xor"], notes, text)


def period(take: Take = "1,2", *, misere: bool = False, anywhere: bool = False) -> Period:
    """The proved pattern of wins and losses of a take set in last-coin."""
    encoded, text, notes, _ = _engine.period(_arguments.settings(dict(take=take, misere=misere, anywhere=anywhere)))
    found = json.loads(encoded)
    pattern = Pattern(**found["grundy"]) if found.get("grundy") else None
    return Period(found["preperiod"], found["period"], found["losing"], pattern, notes, text)


def check(
    problem: str | os.PathLike[str],
    solution: object,
    *,
    answer: Literal["win", "total", "margin"] | None = None,
    seed: int = 0,
    beyond: bool = False,
    hint: bool = False,
    time_limit: float | None = None,
    **rules: Unpack[Rules],
) -> Report:
    """Searches for the smallest input that breaks a function, a method, or a class such as `Solution`.

    The problem is an id, a title, a link, a .toml file, or a game with its rules and the kind of
    `answer`. `time_limit` is in seconds for each case. The code runs in this process. Where its source
    can be read, the report has the line and a patch; with `hint`, only the line.
    """
    # Most programs never check, and need not load what that takes.
    from . import _explaining, _source
    from ._calling import Caller

    if not 0 <= seed < 2**64 or (time_limit is not None and not 0 < time_limit <= 86_400):
        raise Error(_words.say(_words.BAD_SEED_OR_LIMIT))
    name, settings = os.fspath(problem), _arguments.settings(rules)
    named = _engine.Problem(name, settings, answer)
    caller = Caller(named, solution, time_limit)
    encoded, summary, html = named.check(caller, seed, beyond)
    found = why = json.loads(encoded)
    function = caller.fresh_function()
    if found["verdict"] != "passed" and (source := _source.read(function)):
        settings += [("answer", answer or ""), ("seed", str(seed)), ("time-limit", str(time_limit or ""))]
        settings.append(("locale", _engine.language()))
        arguments = _explaining.options([*settings, ("function", function.__name__), ("hint", str(hint))])
        why = _explaining.explain(source, name, arguments, found) or found
    return Report(
        named.id,
        found["verdict"],
        found["cases"],
        found.get("input"),
        found.get("expected"),
        found.get("got"),
        why.get("cause"),
        (why.get("where") or {}).get("line"),
        (why["fix"] or {}).get("patch"),
        found["notes"],
        "\n\n".join([summary, why.get("explanation", "")]).rstrip(),
        why.get("html", html),
    )


def _question(game: str, coins: Coins, rules: Rules) -> _engine._Question:
    return str(game), _arguments.coins(coins), _arguments.settings(rules)


def _fields(encoded: str, has_decimals: bool) -> Any:
    if not has_decimals:
        return _decode(encoded)[0]
    return json.loads(encoded, parse_float=Decimal, object_hook=_with_decimal_amounts)


def _with_decimal_amounts(fields: dict[str, Any]) -> dict[str, Any]:
    """JSON writes a whole amount with no point."""
    return fields | {name: Decimal(fields[name]) for name in ("first", "second", "margin", "cost") if name in fields}

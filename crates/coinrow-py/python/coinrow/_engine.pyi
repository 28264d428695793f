from collections.abc import Callable, Sequence
from typing import final

from ._calling import Ran

__all__ = [
    "CALLS",
    "VERSION",
    "Error",
    "Problem",
    "grundy",
    "language",
    "main",
    "period",
    "review",
    "set_locale",
    "solve",
    "table",
    "translate",
]

_Settings = list[tuple[str, str]]
# The game, the coins and the settings.
_Question = tuple[str, str | Sequence[int], _Settings]
# The result as JSON and in words, the notes, and whether the coins have decimals.
_Answer = tuple[str, str, list[str], bool]
# From the cases, a line for each, and whether all are small.
_Run = Callable[[str, bool], Ran]

# The source of the module that passes a case to a function, as the command's harness does.
CALLS: str
VERSION: str

class Error(ValueError): ...

@final
class Problem:
    def __new__(cls, name: str, settings: _Settings, answer: str | None) -> Problem: ...
    @property
    def id(self) -> str: ...
    @property
    def functions(self) -> list[str]: ...
    def arguments(self, parameters: list[str]) -> list[str] | None: ...
    def check(self, run: _Run, seed: int, beyond: bool) -> tuple[str, str, str]: ...

def solve(question: _Question, after: str, moves: bool, playout: bool) -> _Answer: ...
def review(question: _Question, line: str) -> _Answer: ...
def table(question: _Question, margins: bool) -> _Answer: ...
def grundy(question: _Question) -> _Answer: ...
def period(settings: _Settings) -> _Answer: ...
def main(arguments: list[str], python: str, script: str) -> int: ...
def set_locale(locale: str | None) -> str: ...
def language() -> str: ...
def translate(english: str, arguments: list[tuple[str, str]]) -> str | None: ...

"""Passes a case to a function, and words what comes back. The harness and the module both use it.

This file is Python 2 as well as 3, so its types are in comments.
"""

import sys

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401


def argument(kind, row):
    # type: (str, list[int]) -> object
    if kind == "signs":
        return "".join("-+"[sign] for sign in row)
    return row[0] if kind == "count" else len(row) if kind == "length" else row


def text(answer):
    # type: (Any) -> str
    if getattr(answer, "ndim", None) == 0:
        answer = answer.item()
    if isinstance(answer, bool):
        return str(answer).lower()
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    # "false" is truthy, and no site takes it for false.
    if isinstance(answer, str) and (answer.lower() in ("true", "false") or answer.lstrip("-").isdigit()):
        return '"' + answer + '"'
    return str(answer).replace("\n", " ")


def answer(function, kinds, line):
    # type: (Callable[..., Any], list[str], str) -> str
    """The line of output for a line of input, which has the number of values and then those."""
    row = [int(word) for word in line.split()[1:]]
    return text(function(*[argument(kind, row) for kind in kinds])) + "\n"


def crash(error, file):
    # type: (BaseException, str) -> tuple[int, int, str]
    """Of the exception in hand: its innermost line in that file or 0, its depth, and its account."""
    line, depth, trace = 0, 0, sys.exc_info()[2]
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == file:
            line = trace.tb_lineno
        depth, trace = depth + 1, trace.tb_next
    if isinstance(error, SystemExit):
        return line, depth, "exit"
    return line, depth, (type(error).__name__ + ": " + str(error)).replace("\n", " ")

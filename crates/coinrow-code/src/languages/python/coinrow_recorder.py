"""What a recorded copy calls. This file is Python 2 as well as 3, so its types are in comments."""

import collections
import itertools
import os
import re

MYPY = False
if MYPY:
    from typing import Any, Iterable  # noqa: F401

MAX_VISITS = 20000
LOG = open("coinrow.trace", "wb", 0)
VISITS = collections.Counter()  # type: collections.Counter[int]
FRAMES = itertools.count(1)
IS_LOGGING = "COINROW_CHANGES" not in os.environ
# The change that this run tries, which coinrow_restarts.py puts in.
TRIED = set()  # type: set[int]
coinrow_tries = TRIED.__contains__


def word(value):
    # type: (Any) -> str
    if type(value).__name__ in ("bool", "bool_"):
        return "t" if value else "f"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else "_"
    return str(int(value)) if hasattr(value, "__index__") and not hasattr(value, "__len__") else "_"


def log(frame, site, words):
    # type: (int, int, Iterable[str]) -> None
    if IS_LOGGING and VISITS[site] < MAX_VISITS:
        VISITS[site] += 1
        LOG.write(("%d %d %s\n" % (frame, site, " ".join(words))).encode())


def coinrow_value(frame, site, value):
    # type: (int, int, Any) -> Any
    if IS_LOGGING:
        log(frame, site, map(word, value if isinstance(value, tuple) and len(value) == 2 else [value]))
    return value


def coinrow_key(frame, site, key, container=None):
    # type: (int, int, Any, Any) -> Any
    if not IS_LOGGING:
        return key
    if isinstance(key, str):
        log(frame, site, re.findall("[0-9]+", key))
    elif isinstance(key, tuple):
        log(frame, site, map(word, key))
    else:
        is_from_end = isinstance(container, list) and isinstance(key, int) and key < 0
        log(frame, site, [word(key + len(container) if is_from_end else key)])
    return key


def coinrow_note(frame, site, value):
    # type: (int, int, Any) -> bool
    coinrow_key(frame, site, value)
    return True


def coinrow_enter(site, *parameters):
    # type: (int, *Any) -> int
    frame = next(FRAMES)
    log(frame, site, map(word, parameters))
    return frame


def coinrow_uncached(cached):
    # type: (Any) -> Any
    """A cache would hide calls from the log, and the inputs that are traced are small."""
    function = getattr(cached, "__wrapped__", cached)
    function.cache_clear = lambda: None
    return function if IS_LOGGING else cached

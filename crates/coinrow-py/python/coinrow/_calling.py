"""Calls the user's function as a judge's site does: on a deep stack, and within a time limit."""

from __future__ import annotations

import contextlib
import copy
import ctypes
import gc
import inspect
import io
import sys
import threading
import time
import types
from collections.abc import Iterator
from typing import Any, Callable, NamedTuple

from . import _words
from ._engine import CALLS, Error, Problem

STACK_BYTES = (255 if sys.platform == "win32" else 512) << 20
# For small cases, and for the rest. Endless recursion must end quickly.
DEPTHS = (50_000, 1_000_000)
SECONDS = (8.0, 60.0)
# Code that has waited so many times its limit, with less than this share of the processor, is asleep for good.
WAITS = 10
LEAST_SHARE = 0.01
POLL_SECONDS = 0.05
SECONDS_TO_STOP = 5

_calls = types.ModuleType("coinrow_calls")
exec(CALLS, vars(_calls))


class Ran(NamedTuple):
    """What came of one batch of cases."""

    output: str
    crash: tuple[int, str] | None
    """Its line or 0, and its account."""
    timed_out_at: float | None
    took: float


class _Stop(BaseException):
    """Raised inside a function that has run out of time."""


class _Silence(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


class Caller:
    """The engine calls this with each batch of cases."""

    def __init__(self, problem: Problem, solution: Any, time_limit: float | None) -> None:
        self.fresh_function = _finder(problem, solution)
        self.time_limits = (time_limit, time_limit) if time_limit else SECONDS
        function = self.fresh_function()
        self.file = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_filename", None)
        parameters = inspect.signature(function).parameters.values()
        needed = [each for each in parameters if each.default is each.empty and each.kind < each.VAR_POSITIONAL]
        if needed and needed[0].name == "self":
            raise Error(_words.say(_words.UNBOUND_METHOD))
        arguments = problem.arguments([str(each) for each in needed] or ["only"][: len(parameters)])
        if arguments is None:
            raise Error(_words.say(_words.DOES_NOT_FIT, problem=problem.id))
        self.arguments = arguments

    def __call__(self, cases: str, are_small: bool) -> Ran:
        answers: list[str] = []
        crashes: list[tuple[BaseException, int, int, str]] = []
        started = time.process_time()
        limit, depth = self.time_limits[not are_small], DEPTHS[not are_small]
        # Ctrl-C can leave `join` believing that a thread has ended.
        has_ended = threading.Event()

        def answer_all() -> None:
            try:
                for line in cases.splitlines():
                    answers.append(_calls.answer(self.fresh_function(), self.arguments, line))
            except BaseException as error:
                crashes.append((error, *_calls.crash(error, self.file)))
            finally:
                has_ended.set()

        with _room_to_recurse(depth), contextlib.redirect_stdout(_Silence()):
            worker = threading.Thread(target=answer_all, daemon=True)
            worker.start()
            try:
                is_in_time = _wait(has_ended, answers, limit)
            finally:
                _stop(worker, has_ended)
        output, took = "".join(answers), time.process_time() - started
        if not is_in_time or not crashes:
            return Ran(output, None, None if is_in_time else limit, took)
        error, line, frames, account = crashes[0]
        if isinstance(error, KeyboardInterrupt):
            raise error
        if isinstance(error, RecursionError) and frames < depth // 8 and not are_small:
            raise Error(_words.say(_words.RECURSION_CAPPED))
        return Ran(output, (line, account), None, took)


def _finder(problem: Problem, solution: Any) -> Callable[[], Any]:
    """As on the sites, each call gets a new object."""
    if inspect.ismethod(solution):
        return lambda: solution.__func__.__get__(copy.deepcopy(solution.__self__))
    if callable(solution) and not inspect.isclass(solution):
        return lambda: solution
    kind = solution if inspect.isclass(solution) else type(solution)
    public = [name for name, _ in inspect.getmembers(kind, inspect.isfunction) if not name.startswith("_")]
    names = [name for name in problem.functions if hasattr(kind, name)][:1] or public
    if len(names) != 1:
        raise Error(_words.say(_words.NO_ONE_METHOD, name=kind.__name__))
    return lambda: getattr(kind() if kind is solution else copy.deepcopy(solution), names[0])


@contextlib.contextmanager
def _room_to_recurse(depth: int) -> Iterator[None]:
    limit, thresholds, stack = sys.getrecursionlimit(), gc.get_threshold(), threading.stack_size(STACK_BYTES)
    sys.setrecursionlimit(depth)
    # Frequent collections walk a deep stack over and over.
    gc.set_threshold(depth)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        gc.set_threshold(*thresholds)
        threading.stack_size(stack)


def _wait(has_ended: threading.Event, answers: list[str], limit: float) -> bool:
    """Whether each answer came within the limit, which is on the processor's time unless the code sleeps."""
    answered, since, used_before = 0, time.monotonic(), time.process_time()
    while not has_ended.wait(POLL_SECONDS):
        waited, used = time.monotonic() - since, time.process_time() - used_before
        if len(answers) > answered:
            answered, since, used_before = len(answers), time.monotonic(), time.process_time()
        elif min(used, waited) > limit or (waited > WAITS * limit and used < waited * LEAST_SHARE):
            return False
    return True


def _stop(worker: threading.Thread, has_ended: threading.Event) -> None:
    if not has_ended.is_set():
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker.ident or 0), ctypes.py_object(_Stop))
    worker.join(SECONDS_TO_STOP)
    if worker.is_alive():
        raise Error(_words.say(_words.CANNOT_STOP))

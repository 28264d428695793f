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
import traceback
from collections.abc import Iterator
from typing import Any, Callable

from ._engine import Error, Problem

STACK_BYTES = (255 if sys.platform == "win32" else 512) << 20
# For small cases, and for the rest. Endless recursion must end quickly.
DEPTHS = (50_000, 1_000_000)
SECONDS = (8.0, 60.0)
POLL_SECONDS = 0.05
SECONDS_TO_STOP = 5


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
            raise Error("that method has no object; pass its class, as in coinrow.check(problem, Solution)")
        arguments = problem.arguments([str(each) for each in needed] or ["only"][: len(parameters)])
        if arguments is None:
            raise Error(f"the function does not fit {problem.id}; make it take the input, and return the answer")
        self.arguments = arguments

    def __call__(self, cases: list[list[int]], are_small: bool) -> tuple[str, str, str, float]:
        answers: list[str] = []
        errors: list[BaseException] = []
        limit, depth = self.time_limits[not are_small], DEPTHS[not are_small]
        # Ctrl-C can leave `join` believing that a thread has ended.
        has_ended = threading.Event()

        def answer_all() -> None:
            try:
                for row in cases:
                    answers.append(_text(self.fresh_function()(*(_argument(kind, row) for kind in self.arguments))))
            except BaseException as error:
                errors.append(error)
            finally:
                has_ended.set()

        with _room_to_recurse(depth), contextlib.redirect_stdout(_Silence()):
            worker = threading.Thread(target=answer_all, daemon=True)
            worker.start()
            try:
                is_in_time = _wait(has_ended, answers, limit)
            finally:
                _stop(worker, has_ended)
        output = "".join(f"{answer}\n" for answer in answers)
        if not is_in_time:
            return output, "timed-out", "", limit
        if not errors:
            return output, "done", "", limit
        return (output, *self._account(errors[0], depth, are_small), limit)

    def _account(self, error: BaseException, depth: int, are_small: bool) -> tuple[str, str]:
        frames = list(traceback.walk_tb(error.__traceback__))
        if isinstance(error, KeyboardInterrupt):
            raise error
        if isinstance(error, RecursionError) and len(frames) < depth // 8 and not are_small:
            raise Error(
                "this Python caps recursion through built-in functions such as lru_cache, so large cases "
                "cannot be tried here; give the file to `coinrow check`"
            )
        own_lines = [line for frame, line in frames if frame.f_code.co_filename == self.file]
        place = f" at line {own_lines[-1]}" if own_lines else ""
        ending = "exhausted" if isinstance(error, (RecursionError, MemoryError)) else "crashed"
        return ending, f"{type(error).__name__}: {error}{place}".replace("\n", " ")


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
        raise Error(f"{kind.__name__} has no one method to call; pass a function, or a method as in Solution().solve")
    return lambda: getattr(kind() if kind is solution else copy.deepcopy(solution), names[0])


def _argument(kind: str, row: list[int]) -> object:
    if kind == "signs":
        return "".join("-+"[sign] for sign in row)
    return row[0] if kind == "count" else len(row) if kind == "length" else list(row)


def _text(answer: Any) -> str:
    answer = answer.item() if getattr(answer, "ndim", None) == 0 else answer
    if isinstance(answer, bool):
        return str(answer).lower()
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    # No site takes the string "false" for false.
    is_quoted = isinstance(answer, str) and (answer.lower() in ("true", "false") or answer.lstrip("-").isdigit())
    return f'"{answer}"' if is_quoted else str(answer).replace("\n", " ")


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
    """Whether each answer came within the limit."""
    answered, since = 0, time.monotonic()
    while not has_ended.wait(POLL_SECONDS):
        if len(answers) > answered:
            answered, since = len(answers), time.monotonic()
        elif time.monotonic() - since > limit:
            return False
    return True


def _stop(worker: threading.Thread, has_ended: threading.Event) -> None:
    if not has_ended.is_set():
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker.ident or 0), ctypes.py_object(_Stop))
    worker.join(SECONDS_TO_STOP)
    if worker.is_alive():
        raise Error("the function is out of time and cannot be stopped; restart Python, and use `coinrow check`")

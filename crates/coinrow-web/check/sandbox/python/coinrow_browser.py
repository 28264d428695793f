"""Makes Pyodide like the Python of a judge, and runs the harness in it.

The worker saves the memory after `start` and after `prepare`, and puts it back before a run. It has opened the standard
streams on files, and sends SIGINT to end a run.
"""

import gc
import importlib
import os
import random
import signal
import sys
import threading
import types
from collections.abc import Callable

import coinrow_harness as harness

CRASH = "coinrow.crash"
# Imported once, so that no run has to.
USUAL_MODULES = "coinrow_recorder fileinput fractions decimal dataclasses enum"

_run_once: Callable[[], None]


def start() -> None:
    # Code takes this for infinity, and here it would have 32 bits.
    sys.maxsize = 2**63 - 1
    sys.dont_write_bytecode = True
    os.environ["OUTPUT_PATH"] = "coinrow.answers"
    signal.signal(signal.SIGINT, lambda _number, _frame: os._exit(1))
    # Recursion through C code fills the browser's stack within a few hundred calls.
    harness.memoise_in_python()
    _imitate_large_stacks()
    harness.supplied_names()
    for name in USUAL_MODULES.split():
        importlib.import_module(name)
    _open_streams()
    gc.freeze()


def _imitate_large_stacks() -> None:
    """Programs start a thread, or raise a limit, only to get a large stack. Plain recursion has one here."""

    def run_at_once(thread: threading.Thread) -> None:
        try:
            thread.run()
        except SystemExit:
            pass

    def do_nothing(*_values: object, **_options: object) -> int:
        return 0

    for name, method in {"start": run_at_once, "join": do_nothing}.items():
        setattr(threading.Thread, name, method)
    vars(threading)["stack_size"] = do_nothing
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=do_nothing, getrlimit=lambda _which: (-1, -1))


def _open_streams() -> None:
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(number, "w" if number else "r", 1 if name == "stderr" else -1, "utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def inspect() -> None:
    harness.inspect()
    sys.stderr.flush()


def prepare(arguments: str) -> None:
    """They are those of the harness: for a function, or "run", or none."""
    global _run_once
    mode, *rest = arguments.split() or [""]
    if mode == "call":
        sys.setrecursionlimit(harness.DEPTH)
        # Frequent collections walk a deep stack over and over.
        gc.set_threshold(1000000)
        _run_once = harness.answerer(*rest)
        return
    tree = harness.parse()
    code = compile(tree, harness.FILE, "exec")
    own = sys.modules["__main__"]
    names = harness.new_module("__main__", tree, is_supplied=mode == "run")
    users, sys.modules["__main__"] = sys.modules["__main__"], own
    sys.argv[:] = [harness.FILE]

    def run_program() -> None:
        # The worker calls `run` from the module of that name.
        sys.modules["__main__"] = users
        _open_streams()
        try:
            harness.run_to_its_end(code, names)
        except SystemExit as ending:
            os._exit(ending.code if isinstance(ending.code, int) else 1)

    _run_once = run_program


def run() -> None:
    # The saved memory would give every run the same random numbers.
    random.seed()
    try:
        _run_once()
    except BaseException as error:
        with open(CRASH, "w", encoding="utf-8", errors="replace") as file:
            file.write(harness.describe(error))

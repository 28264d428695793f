"""Runs a whole program once for each input, each time in a fork that has run none of it.

The argument is "run" if it needs what the sites supply. With "call", and the rest of the harness's
arguments, it runs a function so. restarts.rs describes the plan and the files.
This file is Python 2 as well as 3, so its types are in comments.
"""

import ast
import atexit
import gc
import itertools
import os
import signal
import sys
import threading

import coinrow_harness as harness


def import_libraries(tree):
    # type: (ast.Module) -> None
    """Once, for all the forks. A helper beside the program is left to them, since it may read the input."""
    for statement in tree.body:
        for alias in statement.names if isinstance(statement, (ast.Import, ast.ImportFrom)) else []:
            name = getattr(statement, "module", None) or alias.name
            package = name.split(".")[0]
            if not os.path.exists(package) and not os.path.exists(package + ".py"):
                harness.module_or_none(name)


def redirect(stream, name, flags):
    # type: (int, str, int) -> None
    os.dup2(os.open(name, flags, 0o600), stream)


def try_change(change, milliseconds):
    # type: (int, int) -> None
    __import__("coinrow_recorder").TRIED.add(change)
    signal.setitimer(signal.ITIMER_PROF, milliseconds / 1000.0)
    # To print a traceback takes longer than a run.
    sys.excepthook = lambda *details: os._exit(1)


def fork_for_each_input():
    # type: () -> None
    """Returns only in the forks."""
    plan = os.environ["COINROW_RESTARTS"].split()
    changes = [int(word) for word in os.environ.get("COINROW_CHANGES", "").split()]
    # Each fork would otherwise walk, and so copy, all that is loaded.
    getattr(gc, "freeze", gc.collect)()
    progress = os.open("coinrow.each/done", os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    for run in itertools.count():
        kept = "coinrow.each/" + str(run) + "."
        if not os.path.exists(kept + "in"):
            os._exit(0)
        os.rename(kept + "in", plan[0])
        if os.fork() == 0:
            redirect(0, plan[0], os.O_RDONLY)
            redirect(1, plan[-1], os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            if changes:
                try_change(changes[run + 1], changes[0])
            return
        has_failed = os.wait()[1] != 0
        if has_failed and not changes:
            os._exit(1)
        for index, name in enumerate(plan[1:]):
            if os.path.exists(name):
                os.rename(name, kept + ("lost" if has_failed else str(index)))
        os.write(progress, b".")


def call_function():
    # type: () -> None
    find = harness.function_of(*sys.argv[2:5])
    fork_for_each_input()
    harness.answer_cases(find, sys.argv[5:])
    os._exit(0)


def run_program():
    # type: () -> None
    tree = harness.parse()
    code = compile(tree, harness.FILE, "exec")
    import_libraries(tree)
    names = harness.new_module("__main__", tree, is_supplied=sys.argv[1:] == ["run"])
    sys.argv[:] = [harness.FILE]
    fork_for_each_input()
    try:
        exec(code, names)
    except SystemExit as ending:
        if ending.code:
            raise
    # What an interpreter does as it ends, but for taking itself apart, which costs more than most cases.
    vars(threading)["_shutdown"]()
    vars(atexit)["_run_exitfuncs"]()
    names.clear()
    if not sys.stdout.closed:
        sys.stdout.flush()
    os._exit(0)


if sys.argv[1:2] == ["call"]:
    call_function()
else:
    run_program()

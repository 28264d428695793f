"""Runs the code once for each input: a program in a fork that has run none of it, a function by loading it again.

The argument is "run" if a program needs what the sites supply. For a function they are the
harness's. The command's restarts.rs describes the plan and the files.
This file is Python 2 as well as 3, so its types are in comments.
"""

import ast
import gc
import itertools
import os
import signal
import sys

import coinrow_harness as harness

MYPY = False
if MYPY:
    from typing import Callable  # noqa: F401

PLAN = os.environ["COINROW_RESTARTS"].split()
# Of the processor, for an edit that is stuck where no steps are counted.
EDIT_SECONDS = 2


def import_libraries(tree):
    # type: (ast.Module) -> None
    """Once, for all the forks. A helper beside the program is left to them, since it may read the input."""
    for statement in tree.body:
        for alias in statement.names if isinstance(statement, (ast.Import, ast.ImportFrom)) else []:
            name = getattr(statement, "module", None) or alias.name
            package = name.split(".")[0]
            is_helper = os.path.exists(package) or os.path.exists(package + ".py")
            if not is_helper or package == "coinrow_recorder":
                harness.module_or_none(name)


def redirect(stream, name, flags):
    # type: (int, str, int) -> None
    os.dup2(os.open(name, flags, 0o600), stream)


def serve(run_once):
    # type: (Callable[[bool], bool]) -> None
    """`run_once` is told whether the run has an edit, and says whether it ended well."""
    progress = os.open("coinrow.each.done", os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    for run in itertools.count():
        kept = "coinrow.each." + str(run) + "."
        if not move(kept + "in", PLAN[0]):
            break
        has_edit = move(kept + "edit", "coinrow.edit")
        has_ended_well = run_once(has_edit)
        if not has_ended_well and not has_edit:
            break
        for index, name in enumerate(PLAN[1:]):
            move(name, kept + str(index))
        os.write(progress, b".")
    os._exit(0)


def move(name, new_name):
    # type: (str, str) -> bool
    if not os.path.exists(name):
        return False
    getattr(os, "replace", os.rename)(name, new_name)
    return True


def start_timer():
    # type: () -> None
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, EDIT_SECONDS)


def serve_function():
    # type: () -> None
    answer_cases = harness.answerer(*sys.argv[2:])

    def run_once(_has_edit):
        # type: (bool) -> bool
        start_timer()
        try:
            answer_cases()
        except BaseException:
            return False
        return True

    serve(run_once)


def serve_program():
    # type: () -> None
    tree = harness.parse()
    code = compile(tree, harness.FILE, "exec")
    import_libraries(tree)
    names = harness.new_module("__main__", tree, is_supplied=sys.argv[1:] == ["run"])
    sys.argv[:] = [harness.FILE]
    # Each fork would otherwise walk, and so copy, all that is loaded.
    getattr(gc, "freeze", gc.collect)()

    def run_once(has_edit):
        # type: (bool) -> bool
        if os.fork() != 0:
            return os.wait()[1] == 0
        try:
            redirect(0, PLAN[0], os.O_RDONLY)
            redirect(1, PLAN[-1], os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            if has_edit:
                start_timer()
            harness.run_to_its_end(code, names)
            os._exit(0)
        finally:
            os._exit(1)

    serve(run_once)


if sys.argv[1:2] == ["call"]:
    serve_function()
else:
    serve_program()

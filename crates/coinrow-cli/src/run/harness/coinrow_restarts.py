"""Runs a whole program once for each input, each time in a fork that has run none of it.

The argument is "run" if it needs what the sites supply. restarts.rs describes the plan and the files.
This file is Python 2 as well as 3, so its types are in comments.
"""

import ast
import atexit
import gc
import itertools
import os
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


def fork_for_each_input():
    # type: () -> None
    """Returns only in the forks."""
    plan = os.environ["COINROW_RESTARTS"].split()
    progress = os.open("coinrow.each/done", os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    for run in itertools.count():
        kept = "coinrow.each/" + str(run) + "."
        if not os.path.exists(kept + "in"):
            os._exit(0)
        os.rename(kept + "in", plan[0])
        if os.fork() == 0:
            redirect(0, plan[0], os.O_RDONLY)
            redirect(1, plan[-1], os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            return
        if os.wait()[1] != 0:
            os._exit(1)
        for index, name in enumerate(plan[1:]):
            if os.path.exists(name):
                os.rename(name, kept + str(index))
        os.write(progress, b".")


def main():
    # type: () -> None
    tree = harness.parse()
    code = compile(tree, harness.FILE, "exec")
    import_libraries(tree)
    names = harness.new_module("__main__", tree, is_supplied=sys.argv[1:] == ["run"])
    sys.argv[:] = [harness.FILE]
    # Each fork would otherwise walk, and so copy, all that is loaded.
    getattr(gc, "freeze", gc.collect)()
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


main()

"""Runs solution.py, or calls its function on each line of coinrow.cases.

Arguments: the function's name; "row", "count" or "program"; and "find" to stop once the file
is known to load. Answers go to coinrow.answers.
"""

from __future__ import annotations

import builtins
import gc
import os
import sys
import threading

# Whole programs start hundreds of times, so the slower imports wait until they are needed.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from types import CodeType
    from typing import Any, Callable, NoReturn

FILE = "solution.py"
STACK_BYTES = (255 if os.name == "nt" else 512) << 20
# A few frames for each coin of the largest case; endless recursion must still end quickly.
FUNCTION_DEPTH, PROGRAM_DEPTH = 1_000_000, 3_000_000
SUPPLIED_MODULES = "string re random operator copy bisect heapq math itertools functools collections typing"
PYTHON_2_NAMES = {"xrange", "raw_input", "maxint", "iteritems", "has_key"}
PYTHON_2 = "this is Python 2, and coinrow runs Python 3; write print(...), range, input, sys.maxsize and //"


def stop(message: str) -> NoReturn:
    os.write(2, message.encode("utf-8", "replace") + b"\n")
    os._exit(1)


def describe(error: BaseException) -> str:
    place, trace = "", error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == FILE:
            place = f" at line {trace.tb_lineno}"
        trace = trace.tb_next
    return f"{type(error).__name__}: {error}{place}".replace("\n", " ")


def read_source() -> str:
    with open(FILE, encoding="utf-8") as file:
        return file.read()


def parse() -> ast.Module:
    import ast
    import re
    import textwrap
    import traceback

    source = read_source()
    try:
        tree = ast.parse(textwrap.dedent(source), FILE)
        compile(tree, FILE, "exec")
    except SyntaxError as error:
        if re.search(r"^\s*print\s+[^\s(=]|:\s*print\s+[^\s(=]|except\s+\w+\s*,|\d+L\b|<>", error.text or ""):
            stop(f"line {error.lineno}: {PYTHON_2}")
        stop("".join(traceback.format_exception_only(type(error), error)).rstrip())
    # A file that mentions its version, or defines the name, is written for both.
    for node in ast.walk(tree):
        name = getattr(node, "id", None) or getattr(node, "attr", None)
        if name in PYTHON_2_NAMES and not re.search(rf"version_info|(def|as)\s+{name}\b|\b{name}\s*=[^=]", source):
            stop(f"line {getattr(node, 'lineno', 1)}: {PYTHON_2}")
    return tree


def supplied_names() -> dict[str, Any]:
    """What the judges' sites import unasked, without hiding a builtin such as pow."""
    names: dict[str, Any] = {"sys": sys, "maxsize": sys.maxsize}
    modules = {name: __import__(name) for name in SUPPLIED_MODULES.split()}
    for module in modules.values():
        for name in getattr(module, "__all__", dir(module)):
            is_alias = module.__name__ == "typing" and name in names
            if not (name.startswith("_") or hasattr(builtins, name) or is_alias):
                names[name] = getattr(module, name)
    # As on LeetCode, `bisect.bisect_left` works, and so does `bisect_left`.
    return {**names, **modules}


def memoise_in_python() -> None:
    """Python 3.12 and 3.13 cap recursion through C code, and lru_cache is C."""
    import functools

    def cache(function: Callable[..., Any]) -> Callable[..., Any]:
        known: dict[Any, Any] = {}

        @functools.wraps(function)
        def cached(*arguments: Any, **named: Any) -> Any:
            key = (arguments, *named.items()) if named else arguments
            if key not in known:
                known[key] = function(*arguments, **named)
            return known[key]

        vars(cached).update(cache_clear=known.clear, cache_info=known.__len__)
        return cached

    def lru_cache(maxsize: Any = None, typed: bool = False) -> Any:
        return cache(maxsize) if callable(maxsize) else cache

    vars(functools).update(cache=cache, lru_cache=lru_cache)


def load(tree: ast.Module) -> dict[str, Any]:
    """Runs the definitions. Demonstration code may fail, or read input that is not there."""
    import ast
    import types

    module = types.ModuleType("solution")
    sys.modules[module.__name__] = module
    names = vars(module)
    names.update(supplied_names())
    lazy_annotations = __import__("__future__").annotations.compiler_flag
    for statement in tree.body:
        code: CodeType = compile(ast.Module([statement], []), FILE, "exec", lazy_annotations)
        try:
            exec(code, names)
        except (Exception, SystemExit) as error:
            is_definition = isinstance(statement, (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom))
            if is_definition and getattr(statement, "module", None) != "lintcode":
                stop(describe(error))
    return names


def find(names: dict[str, Any], name: str, takes_row: bool) -> Callable[[list[int]], Any] | None:
    """The function as one of a case's values. As on the sites, each call gets a new object."""
    import inspect

    classes = [each for each in names.values() if isinstance(each, type) and each.__module__ == "solution"]
    owners = sorted((each for each in classes if hasattr(each, name)), key=lambda each: each.__name__ != "Solution")
    function: Any = getattr(owners[0], name) if owners else names.get(name)
    if not callable(function):
        return None
    wanted = [each.name for each in inspect.signature(function).parameters.values() if each.default is each.empty]
    lacks_class = not owners and wanted[:1] == ["self"]
    is_method = bool(owners) and not isinstance(inspect.getattr_static(owners[0], name), (staticmethod, classmethod))
    is_bound = is_method and len(wanted) > 1
    wanted = wanted[is_bound or lacks_class :]
    if len(wanted) not in ((1, 2) if takes_row else (1,)):
        return None
    length_first = wanted[0].lower() in ("n", "size", "length", "len", "count")
    # Methods pasted without their class may call each other through self.
    loose = type("Solution", (), {key: each for key, each in names.items() if inspect.isfunction(each)})

    def call(values: list[int]) -> Any:
        arguments: list[Any] = [values if takes_row else values[0]]
        if len(wanted) == 2:
            arguments.insert(0 if length_first else 1, len(values))
        receiver = [owners[0]()] if is_bound else [loose()] if lacks_class else []
        return function(*receiver, *arguments)

    return call


def text(answer: Any) -> str:
    if isinstance(answer, bool):
        return str(answer).lower()
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return str(answer).replace("\n", " ")


def serve(name: str, kind: str, only_find: bool) -> None:
    # Debugging prints are dropped before they cost any time.
    vars(builtins)["print"] = lambda *values, **options: None
    call = find(load(parse()), name, kind == "row")
    if call is None:
        wanted = "a list, with or without its length" if kind == "row" else "one number"
        with open("coinrow.refusal", "w", encoding="utf-8") as refusal:
            refusal.write(f"{name} cannot be called with this problem's input; make it take {wanted}")
    elif not only_find:
        with open("coinrow.cases", encoding="ascii") as cases, open("coinrow.answers", "w", encoding="utf-8") as out:
            for line in cases:
                out.write(text(call([int(word) for word in line.split()[1:]])) + "\n")
                out.flush()
    os._exit(0)


def run_program() -> None:
    sys.argv[:] = [FILE]
    source = read_source()
    names = vars(sys.modules.setdefault("solution", type(sys)("__main__")))
    if os.path.exists("coinrow.supply"):
        names.update(supplied_names())
    try:
        exec(compile(source, FILE, "exec"), names)
    except SystemExit as exiting:
        if exiting.code not in (None, 0):
            raise
    # Files that the program left open are flushed as they would be at its exit.
    for thread in threading.enumerate():
        if thread not in (threading.main_thread(), threading.current_thread()) and not thread.daemon:
            thread.join()
    names.clear()


def inspect_program() -> None:
    """Notes whether the program relies on supplied names, which are slow to import."""
    import ast

    nodes = list(ast.walk(parse()))
    used = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    bound = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    bound |= {getattr(node, field, None) or "" for node in nodes for field in ("name", "asname", "arg")}
    if (used - bound) & supplied_names().keys():
        open("coinrow.supply", "w").close()


def work(name: str, kind: str, only_find: bool) -> None:
    try:
        if only_find:
            with open("coinrow.interpreter", "w", encoding="utf-8") as file:
                file.write(sys.executable or "")
        if sys.version_info[:2] in ((3, 12), (3, 13)):
            memoise_in_python()
        if kind != "program":
            serve(name, kind, only_find)
        elif only_find:
            inspect_program()
        else:
            run_program()
    except BaseException as error:
        stop(f"\ncoinrow: {describe(error)}")


if __name__ == "__main__":
    sys.setrecursionlimit(PROGRAM_DEPTH if sys.argv[2] == "program" else FUNCTION_DEPTH)
    # Frequent collections walk a deep stack over and over.
    gc.set_threshold(1_000_000)
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=work, args=(sys.argv[1], sys.argv[2], len(sys.argv) > 3))
    worker.start()
    worker.join()

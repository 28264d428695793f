"""Inspects submitted.py, runs it with what the sites supply, or calls its function.

Arguments: "inspect"; or "run"; or "call", the function's name, its class or "-", "bound" or "free",
and what to pass it. A function is called on each line of coinrow.cases, and its answers go to
coinrow.answers. This file is Python 2 as well as 3, so its types are in comments.
"""

import ast
import atexit
import gc
import os
import sys
import threading
import traceback
import types

import coinrow_calls as calls

MYPY = False
if MYPY:
    from typing import Any, Callable, Iterator, NoReturn  # noqa: F401

FILE = "submitted.py"
STACK_BYTES = (255 if os.name == "nt" else 512) << 20
# A few frames for each coin of the largest case; endless recursion must still end quickly.
DEPTH = 1000000 if sys.version_info[0] > 2 else 400000
# Of two modules with one name, the later wins.
SUPPLIED_MODULES = (
    "typing sys io json datetime statistics array string re random operator copy bisect heapq math itertools "
    "functools collections"
)
PYTHON_2_NAMES = {"xrange": range, "raw_input": input, "long": int, "unicode": str, "basestring": str}
PYTHON_2_ATTRIBUTES = {"maxint", "iteritems", "itervalues", "iterkeys", "has_key"}
BUILTINS = vars(__import__("builtins" if sys.version_info[0] > 2 else "__builtin__"))


class Absent(types.ModuleType):
    """Stands in for a module that is imported and never used."""

    __path__ = []  # type: list[str]
    __all__ = []  # type: list[str]

    def __getattr__(self, name):
        # type: (str) -> Any
        if name.startswith("__"):
            raise AttributeError(name)
        return object


def stop(message):
    # type: (str) -> NoReturn
    sys.stderr.write(message + "\n")
    sys.stderr.flush()
    os._exit(1)


def describe(error):
    # type: (BaseException) -> str
    line, depth, account = calls.crash(error, FILE)
    if type(error).__name__ == "RecursionError" and depth < sys.getrecursionlimit() // 2:
        account += ", below the recursion limit"
    return "%d %s" % (line, account)


def parse():
    # type: () -> ast.Module
    with open(FILE, "rb") as file:
        return ast.parse(file.read(), FILE)


def module_or_none(name):
    # type: (str) -> Any
    try:
        __import__(name)
    except ImportError:
        return None
    return sys.modules[name]


def supplied_names():
    # type: () -> dict[str, Any]
    """What the judges' sites import unasked, without hiding a builtin such as pow."""
    modules = [module for module in map(module_or_none, SUPPLIED_MODULES.split()) if module]
    names = {}  # type: dict[str, Any]
    for module in modules:
        for name in getattr(module, "__all__", dir(module)):
            if not (name.startswith("_") or name in BUILTINS):
                names[name] = getattr(module, name, None)
    # As on LeetCode, `bisect.bisect_left` works, and so does `bisect_left`.
    names.update((module.__name__, module) for module in modules)
    return names


def used_names(tree):
    # type: (ast.AST) -> set[str]
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}


def unbound_names(tree):
    # type: (ast.AST) -> set[str]
    nodes = list(ast.walk(tree))
    bound = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    bound |= {str(getattr(node, field, "")) for node in nodes for field in ("name", "asname", "arg")}
    return used_names(tree) - bound - set(BUILTINS)


def absent_modules(tree):
    # type: (ast.Module) -> Iterator[str]
    """Those that the code imports, and that are neither installed nor used."""
    used = used_names(tree)
    for statement in tree.body:
        for alias in statement.names if isinstance(statement, (ast.Import, ast.ImportFrom)) else []:
            module = getattr(statement, "module", None) or alias.name
            is_unused = (alias.asname or alias.name.split(".")[0]) not in used or module == "lintcode"
            if is_unused and module_or_none(module) is None:
                yield module


def uses_python_2_names(tree):
    # type: (ast.Module) -> bool
    attributes = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    is_for_both = "NameError" in used_names(tree) or "version_info" in attributes | used_names(tree)
    own = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}
    old = unbound_names(tree) & set(PYTHON_2_NAMES) | (attributes - own) & PYTHON_2_ATTRIBUTES
    return bool(old) and not is_for_both


def inspect():
    # type: () -> None
    try:
        tree = parse()
        compile(tree, FILE, "exec")
    except (SyntaxError, ValueError) as error:
        stop("".join(traceback.format_exception_only(type(error), error)).rstrip())
    is_old = uses_python_2_names(tree)
    if is_old:
        sys.stderr.write("uses names of Python 2\n")
    if is_old or unbound_names(tree) & set(supplied_names()) or list(absent_modules(tree)):
        sys.stderr.write("needs what the sites supply\n")


def new_module(name, tree, is_supplied=True):
    # type: (str, ast.Module, bool) -> dict[str, Any]
    """The globals for the code to run in."""
    for absent in list(absent_modules(tree)):
        parts = absent.split(".")
        for count in range(1, len(parts) + 1):
            sys.modules.setdefault(".".join(parts[:count]), Absent(absent))
    # Python 2 empties a module that nothing refers to.
    sys.modules["coinrow_main"] = sys.modules["__main__"]
    module = sys.modules[name] = types.ModuleType(name)
    names = vars(module)
    names.update(supplied_names() if is_supplied else {}, __file__=FILE)
    if sys.version_info[0] > 2 and uses_python_2_names(tree):
        names.update(PYTHON_2_NAMES)
        vars(sys)["maxint"] = sys.maxsize
    return names


def run():
    # type: () -> None
    tree = parse()
    sys.argv[:] = [FILE]
    exec(compile(tree, FILE, "exec"), new_module("__main__", tree))


def run_to_its_end(code, names):
    # type: (types.CodeType, dict[str, object]) -> None
    try:
        eval(code, names)
    except SystemExit as ending:
        if ending.code:
            raise
    # What an interpreter does as it ends, but for taking itself apart, which costs more than most cases.
    vars(threading)["_shutdown"]()
    vars(atexit)["_run_exitfuncs"]()
    names.clear()
    if not sys.stdout.closed:
        sys.stdout.flush()


def memoise_in_python():
    # type: () -> None
    """Python 3.12 and 3.13 cap recursion through C code, so lru_cache gets its Python twin."""
    sys.modules["_functools"] = types.ModuleType("_functools")
    real = sys.modules.pop("functools", None) or __import__("functools")
    sys.modules.pop("functools", None)
    vars(real)["_lru_cache_wrapper"] = __import__("functools")._lru_cache_wrapper
    sys.modules["functools"] = real


def loader():
    # type: () -> Callable[[], dict[str, Any]]
    """What runs the definitions afresh. Other statements may fail, since what they were for is left out."""
    tree = parse()
    blank = dict(new_module("submitted", tree))
    future = __import__("__future__")
    flags = future.annotations.compiler_flag if hasattr(future, "annotations") else 0
    statements = []
    for statement in list(tree.body):
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            flags |= sum({getattr(future, alias.name).compiler_flag for alias in statement.names})
        tree.body = [statement]
        is_needed = isinstance(statement, (ast.ClassDef, ast.FunctionDef, ast.Import, ast.ImportFrom))
        statements.append((compile(tree, FILE, "exec", flags), is_needed))

    def load():
        # type: () -> dict[str, Any]
        names = vars(sys.modules["submitted"])
        names.clear()
        names.update(blank)
        for code, is_needed in statements:
            try:
                eval(code, names)
            except (Exception, SystemExit):
                if is_needed:
                    raise
        return names

    return load


def finder(names, name, owner, is_bound):
    # type: (dict[str, Any], str, str, bool) -> Callable[[], Any]
    """As on the sites, each call gets a new object."""
    if owner == "-" and not is_bound:
        return lambda: names[name]
    # Methods pasted without their class may call each other through self.
    methods = {key: each for key, each in names.items() if callable(each) and not key.startswith("__")}
    holder = type("Solution", (object,), methods) if owner == "-" else eval(owner, names)
    return lambda: getattr(holder() if is_bound else holder, name)


def answerer(name, owner, binding, *kinds):
    # type: (str, str, str, *str) -> Callable[[], None]
    """What loads the code, and answers the cases."""
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        memoise_in_python()
    if "COINROW_PRINTS" not in os.environ:
        # Debugging prints are dropped before they cost any time.
        BUILTINS["print"] = lambda *values, **options: None
    load = loader()

    def answer_cases():
        # type: () -> None
        find = finder(load(), name, owner, binding == "bound")
        with open("coinrow.cases") as cases, open("coinrow.answers", "wb", 0) as answers:
            for line in cases:
                answers.write(calls.answer(find(), list(kinds), line).encode("utf-8", "replace"))

    return answer_cases


def serve():
    # type: () -> None
    try:
        answerer(*sys.argv[2:])()
    except BaseException as error:
        stop("\ncoinrow: " + describe(error))
    os._exit(0)


def call():
    # type: () -> None
    sys.setrecursionlimit(DEPTH)
    # Frequent collections walk a deep stack over and over.
    gc.set_threshold(1000000)
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=serve)
    worker.start()
    worker.join()


if __name__ == "__main__":
    {"inspect": inspect, "run": run, "call": call}[sys.argv[1]]()

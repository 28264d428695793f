"""The module's own errors, as whole templates. The engine words the rest."""

from . import _engine

EMPTY_SETTING = "`{name}` is empty; give it a value, or leave it out"
NO_ROW = "{name} is a {type}, which is no row; pass a list of numbers, or text"
LIST_FOR_COIN = "{name} is a list where a coin should be; pass a row, or a list of rows"
NO_NUMBER = "{name} is {value}, not a number; pass an int, a Decimal or a float"
TOO_MANY_DIGITS = "{name} has too many digits; a coin has up to 19, and up to 9 after the point"
ROUNDED_FLOAT = "{name} is a float past 2**53, so it may be rounded already; pass an int or a Decimal"
BAD_MEASURE = "`measure` is {measure}; use 'total' or 'margin'"
NOTE = "note: {note}"

BAD_SEED_OR_LIMIT = "`seed` must be a whole number from 0, and `time_limit` a number of seconds up to 86400"
UNBOUND_METHOD = "that method has no object; pass its class, as in coinrow.check(problem, Solution)"
DOES_NOT_FIT = "the function does not fit {problem}; make it take the input, and return the answer"
NO_ONE_METHOD = "{name} has no one method to call; pass a function, or a method as in Solution().solve"
RECURSION_CAPPED = "this Python caps recursion through lru_cache and its like, so large cases need `coinrow check`"
CANNOT_STOP = "the function is out of time and cannot be stopped; restart Python, and use `coinrow check`"


def say(template: str, **arguments: object) -> str:
    """In the language that is set."""
    named = [(name, str(value)) for name, value in arguments.items()]
    return _engine.translate(template, named) or template.format(**arguments)

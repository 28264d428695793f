"""Times the module against the textbook table in Python. Install a release build first."""

import random
import timeit
from collections.abc import Callable

import coinrow


def textbook(coins: list[int]) -> int:
    """The margin of either-end, one diagonal of the table at a time."""
    margins = coins[:]
    for width in range(1, len(coins)):
        margins = [max(coins[i] - margins[i + 1], coins[i + width] - margins[i]) for i in range(len(coins) - width)]
    return margins[0]


def microseconds(work: Callable[[], object]) -> float:
    timer = timeit.Timer(work)
    count, _ = timer.autorange()
    return sorted(timer.repeat(5, count))[2] / count * 1e6


def compare(size: int) -> str:
    coins = random.Random(size).choices(range(1, 10**6), k=size)
    assert coinrow.solve("either-end", coins).margin == textbook(coins)
    own, peer = microseconds(lambda: coinrow.solve("either-end", coins)), microseconds(lambda: textbook(coins))
    return f"| {size:,} | {own:.1f} µs | {peer:,.1f} µs | {peer / own:,.1f}× |"


if __name__ == "__main__":
    print("| `either-end`, coins | the module | the textbook table | speed-up |\n| --- | --- | --- | --- |")
    print("\n".join(map(compare, [4, 20, 1000])))

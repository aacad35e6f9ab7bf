"""Random choices that come out the same on every host and Python version.

Python promises that only of `Random.random()`, so everything here is built on it.
"""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def generator(seed: int | None = None, rng: Random | None = None) -> Random:
    """The generator to draw from: the caller's own, or a new one from the seed."""
    if seed is not None and rng is not None:
        raise ValueError("give a seed or an rng, not both")
    return Random(seed) if rng is None else rng


def fork(rng: Random) -> Random:
    """A second generator that follows from the first, without drawing on it."""
    return Random(int(copy(rng).random() * 2**53))


def pick(items: Sequence[Item], rng: Random) -> Item:
    """One of the items, each as likely as any other."""
    return items[int(rng.random() * len(items))]

"""Random choices that come out the same on every host and Python version.

Python promises that only of `Random.random()`, so everything here is built on it.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def generator(seed: int | None = None, rng: Random | None = None) -> Random:
    """The generator to draw from: the caller's own, or a new one from the seed."""
    if seed is not None and rng is not None:
        raise ValueError("give a seed or an rng, not both")
    return Random(seed) if rng is None else rng


def pick(items: Sequence[Item], rng: Random) -> Item:
    """One of the items, each as likely as any other."""
    return items[int(rng.random() * len(items))]

"""Judges chance by its properties. Fair draws are doubted less than once in ten million times.

Nothing here is an approximation that needs many draws. A count is judged by its exact binomial
tail, and all else by a bet at fair odds, which multiplies its stake by x at most once in x times.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from math import exp, expm1, lgamma, log, log1p, sqrt
from typing import Any

RISK = 1e-7
MEMORIES = (1, 2, 4, 16)  # how many draws are looked back on, to guess the next
STAKES = (-4, -1, -0.25, -0.06, 0.06, 0.25, 1, 4)  # below zero, the bet is against the guess

Chances = dict[Hashable, float]


def uneven(draws: Iterable[Any], values: Iterable[Hashable]) -> tuple[Any, int] | None:
    """The most unfair value and its count, if these cannot be `random.choice(values)` each time.

    A draw that is none of the values is unfair, and a value listed twice is twice as likely.
    """
    draws, chances = list(draws), _chances(values)
    counts: Counter[Any] = Counter()
    with suppress(TypeError):  # such as a list, which cannot be a key
        counts = Counter(draws)
    if not counts or not counts.keys() <= chances.keys():
        for draw in draws:
            if not _is_among(draw, chances):
                return draw, max(1, draws.count(draw))
    if len(chances) == 1 or not draws:
        return None
    tails = {value: _log_tail(counts[value], len(draws), chances[value]) for value in chances}
    worst = min(tails, key=tails.__getitem__)
    # Half of the risk is shared by the two tails of each value, and half goes on them all at once.
    alone = tails[worst] < log(RISK / 2 / (2 * len(chances)))
    together = _log_winnings_on_bias(counts, chances) > -log(RISK / 2)
    return (worst, counts[worst]) if alone or together else None


def predictable(draws: Iterable[Any], values: Iterable[Hashable]) -> bool:
    """Whether earlier draws give later ones away: they cycle, stick, or never come twice running.

    Ask `uneven` first, as a favourite value is a way to guess too.
    """
    chances = _chances(values)
    known = [draw for draw in draws if _is_among(draw, chances)]
    guesses = [pairwise(known), *(_as_last_time(known, memory) for memory in MEMORIES)]
    enough = log(len(guesses) * len(STAKES) / RISK)
    for way in guesses:
        bets = Counter((chances[guess], guess == draw) for guess, draw in way)
        for stake in STAKES:
            gains = (n * (stake * hit - log1p(p * expm1(stake))) for (p, hit), n in bets.items())
            if sum(gains) > enough:
                return True
    return False


def _chances(values: Iterable[Hashable]) -> Chances:
    listed = Counter(values)
    if not listed:
        raise ValueError("There must be at least one value to choose from.")
    return {value: times / listed.total() for value, times in listed.items()}


def _is_among(draw: Any, chances: Chances) -> bool:
    try:
        return draw in chances
    except TypeError:  # such as a list, which cannot be a key
        return False


def _log_tail(count: int, draws: int, chance: float) -> float:
    """How likely a count is that lies this far out on its side, or further."""
    if count < draws * chance:
        count, chance = draws - count, 1 - chance
    ways = lgamma(draws + 1) - lgamma(count + 1) - lgamma(draws - count + 1)
    total = term = 1.0
    for further in range(count, draws):
        term *= (draws - further) / (further + 1) * chance / (1 - chance)
        total += term
        if exp(-40) * total > term:
            break
    return ways + count * log(chance) + (draws - count) * log1p(-chance) + log(total)


def _log_winnings_on_bias(counts: Counter[Any], chances: Chances) -> float:
    """Bet on each value as it has come up so far, as if some fair draws had gone before."""
    draws = counts.total()
    ratio = -log(RISK / 2) / (len(chances) - 1)
    before = draws / (2 * ratio + 2 * sqrt(ratio))  # best for the least bias that can be shown
    each = (
        lgamma(before * chance + counts[value])
        - lgamma(before * chance)
        - counts[value] * log(chance)
        for value, chance in chances.items()
    )
    return lgamma(before) - lgamma(before + draws) + sum(each)


def _as_last_time(draws: Sequence[Hashable], memory: int) -> Iterator[tuple[Hashable, Hashable]]:
    """Each guess and its draw: what came next when the last few draws were last seen."""
    followed: dict[tuple[Hashable, ...], Hashable] = {}
    windows = zip(*(draws[start:] for start in range(memory)), strict=False)
    for recent, draw in zip(windows, draws[memory:], strict=False):
        if recent in followed:
            yield followed[recent], draw
        followed[recent] = draw

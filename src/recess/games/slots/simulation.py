"""Spins the real game, and tests what came up against the exact odds."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

from recess.games.slots.odds import NO_WIN, Odds
from recess.games.slots.rules import Game, pattern

BATCH = 5000  # spins between reports of progress
LEAST_EXPECTED = 5  # rarer lines are pooled, or the test would not hold
SUSPICIOUS = 0.001  # a fair machine gives a p-value under this once in a thousand runs


class ChiSquare(NamedTuple):
    statistic: float
    degrees_of_freedom: int
    p_value: float

    @property
    def passed(self) -> bool:
        return self.p_value >= SUSPICIOUS


class Tally(NamedTuple):
    seen: list[int]  # for each line of the odds
    won: int
    test: ChiSquare | None  # None if there were too few spins


def simulate(game: Game, spins: int, advance: Callable[[int], None] = lambda _: None) -> Tally:
    counts: Counter[str] = Counter()
    won = 0
    for done in range(0, spins, BATCH):
        batch = min(BATCH, spins - done)
        for _ in range(batch):
            if not game.can_spin:
                game.reset()
            points = game.spin()
            won += points
            counts[pattern(game.circles) if points else NO_WIN] += 1
        advance(batch)
    lines = Odds(game.paytable).lines
    seen = [counts[line.rule] for line in lines]
    return Tally(seen, won, chi_square(seen, [float(line.probability * spins) for line in lines]))


def chi_square(seen: Sequence[int], expected: Sequence[float]) -> ChiSquare | None:
    cells = sorted(zip(expected, seen, strict=True))
    while len(cells) > 1 and cells[0][0] < LEAST_EXPECTED:
        rarest, next_rarest, *rest = cells
        cells = sorted([(rarest[0] + next_rarest[0], rarest[1] + next_rarest[1]), *rest])
    if len(cells) < 2:
        return None
    statistic = sum((count - mean) ** 2 / mean for mean, count in cells)
    return ChiSquare(statistic, len(cells) - 1, p_value(statistic, len(cells) - 1))


def p_value(statistic: float, degrees: int) -> float:
    """The chance of so large a statistic. For whole degrees of freedom it is a short sum."""
    half = statistic / 2
    if half == 0:
        return 1.0
    powers = (degrees / 2 - n for n in range(1, degrees // 2 + 1))
    tail = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, tail + (erfc(sqrt(half)) if degrees % 2 else 0))

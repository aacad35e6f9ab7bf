"""The chance of going broke: of the score falling below the cost of a spin.

The score takes a random walk. Here it is counted in the largest unit that divides every step,
and upward from the least score that can still spin, so that being broke is being below 0.
"""

from collections import Counter
from fractions import Fraction
from math import gcd, isqrt
from operator import mul

from recess.games.slots.odds import Odds

LONGEST_FALL = 100  # units lost in one spin; the work grows with the square of this
HIGHEST = 100_000  # units at the start, or won in one spin
MOST_SPINS = 1000
MOST_WORK = 2_500_000  # the fall times the square of the spins


class Walk:
    def __init__(self, odds: Odds) -> None:
        cost = odds.table.cost
        changes: Counter[int] = Counter()
        for line in odds.lines:
            changes[line.pays - cost] += line.outcomes
        self.unit = unit = gcd(*+changes) or 1
        self.outcomes = odds.outcomes
        self.steps = {change // unit: count for change, count in changes.items() if count}
        self.start = (odds.table.start - cost) // unit
        self.fall = max(0, -min(self.steps))

    def _check_size(self) -> None:
        if self.fall > LONGEST_FALL or max(self.start, *self.steps) > HIGHEST:
            raise ValueError(
                f"This table moves in steps of {self.unit}, too fine to work out going broke "
                f"ever: a spin may lose at most {LONGEST_FALL} steps, and the start and each "
                f"pay may be at most {HIGHEST:,} steps."
            )

    def broke_within(self, spins: int) -> Fraction:
        if self.start >= self.fall * spins:
            return Fraction(0)
        most = min(MOST_SPINS, isqrt(MOST_WORK // self.fall))
        if spins > most:
            raise ValueError(
                f"For this table, going broke is worked out for at most {most:,} spins."
            )
        ways = {self.start: 1}  # to each score, so far
        broke = 0
        for spins_left in reversed(range(spins)):
            broke *= self.outcomes
            safe = spins_left * self.fall  # from here up, there is no time left to go broke
            following: Counter[int] = Counter()
            for score, count in ways.items():
                for step, outcomes in self.steps.items():
                    if score + step < 0:
                        broke += count * outcomes
                    elif score + step < safe:
                        following[score + step] += count * outcomes
            ways = following
        return Fraction(broke, self.outcomes**spins)

    def broke_ever(self) -> float:
        """A root of a polynomial, and so in general not a fraction."""
        if self.fall == 0:
            return 0.0
        if sum(step * count for step, count in self.steps.items()) <= 0:
            return 1.0  # with no drift upward, every score is reached in the end
        self._check_size()
        # The chance from any score is that of a first new low, times the chance from there.
        return _extend([1.0] * self.fall, self._new_lows(), self.start + 1)[-1]

    def _decay(self) -> float:
        """The factor by which one more unit of score shrinks the chance, far from 0."""
        low, high = 0.0, 1.0
        for _ in range(60):
            z = (low + high) / 2
            mean = sum(count * z ** (step + self.fall) for step, count in self.steps.items())
            low, high = (z, high) if mean > self.outcomes * z**self.fall else (low, z)
        return low

    def _new_lows(self) -> list[float]:
        """Item k is the chance that the score's first dip below its start is by k + 1 units."""
        fall, decay = self.fall, self._decay()
        chances = {step: count / self.outcomes for step, count in self.steps.items()}
        lows = [chances.get(-1 - k, 0.0) for k in range(fall)]
        for _ in range(10_000):
            # The true chances make this sum 1. Holding to that speeds the search greatly.
            total = sum(low / decay ** (k + 1) for k, low in enumerate(lows))
            lows = [low / total for low in lows]
            # visits[fall - 1 + n]: the chance that some new low is exactly n units down.
            visits = _extend([0.0] * (fall - 1) + [1.0], lows, max(self.steps))
            better = [chances.get(-1 - k, 0.0) for k in range(fall)]
            for step, chance in chances.items():
                last_stops = visits[step : step + fall][::-1] if step >= 0 else []
                for k in range(fall):
                    better[k] += chance * sum(map(mul, last_stops, lows[k:]))
            if max(abs(a - b) for a, b in zip(lows, better, strict=True)) < 1e-14:
                break
            lows = better
        return lows


def _extend(values: list[float], weights: list[float], more: int) -> list[float]:
    """Add terms, each the weighted sum of those before it, the latest first."""
    backward = weights[::-1]
    for done in range(more):
        latest = values[-len(weights) :]
        if done % 64 == 0 and max(latest) < 1e-30:
            return values + [0.0] * (more - done)
        values.append(sum(map(mul, backward, latest)))
    return values

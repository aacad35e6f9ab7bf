"""The exact odds of a pay table, found by going through every outcome."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from typing import NamedTuple

from recess.games.slots.paytable import PayTable
from recess.games.slots.rules import CIRCLE_COUNT, Circle, Color, Shade, pattern

NO_WIN = "no win"
Z_95 = 1.959963984540054  # 95% of a normal distribution lies within this many deviations


@cache
def pattern_counts() -> Counter[str]:
    faces = [Circle(color, shade) for color in Color for shade in Shade]
    return Counter(pattern(circles) for circles in product(faces, repeat=CIRCLE_COUNT))


class Line(NamedTuple):
    rule: str  # a pattern, or NO_WIN
    pays: int
    outcomes: int
    probability: Fraction


class Odds:
    def __init__(self, table: PayTable) -> None:
        self.table = table
        counts = pattern_counts()
        self.outcomes = counts.total()
        winning = [(rule, pays, counts[rule]) for rule, pays in table.pays.items() if pays]
        losing = (NO_WIN, 0, self.outcomes - sum(count for _, _, count in winning))
        self.lines = [Line(*each, Fraction(each[2], self.outcomes)) for each in (*winning, losing)]

        self.hit_rate = 1 - self.lines[-1].probability
        self.mean = sum((line.probability * line.pays for line in self.lines), Fraction())
        self.return_to_player = self.mean / table.cost
        self.variance = sum(
            (line.probability * (line.pays - self.mean) ** 2 for line in self.lines), Fraction()
        )

    def return_from(self, line: Line) -> Fraction:
        """What the line gives back of each point staked."""
        return line.probability * line.pays / self.table.cost

    def share_of_return(self, line: Line) -> Fraction:
        return self.return_from(line) / self.return_to_player if self.mean else Fraction()

    def band(self, spins: int) -> tuple[float, float]:
        """Where the return over that many spins falls 95 times in 100, by the normal curve."""
        reach = Z_95 * sqrt(self.variance / spins) / self.table.cost
        return max(0.0, self.return_to_player - reach), self.return_to_player + reach

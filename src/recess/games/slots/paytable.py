"""What a game starts with, what a spin costs and what each pattern pays."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

# How the three colours, or the three shades, compare. "mixed" is exactly two alike.
_COLOR_PHRASES = {
    "same": "Same colour",
    "different": "Different colours",
    "mixed": "Two colours alike",
}
_SHADE_PHRASES = {
    "same": "same shade",
    "different": "different shades",
    "mixed": "two shades alike",
}
PATTERNS = tuple(f"{colors}.{shades}" for colors in _COLOR_PHRASES for shades in _SHADE_PHRASES)
MOST_POINTS = 1_000_000


@dataclass(frozen=True)
class PayTable:
    """The terms of a game. `pays` maps "colors.shades" to points, in the order shown."""

    start: int
    cost: int
    pays: Mapping[str, int]

    def __post_init__(self) -> None:
        _check_points("cost", self.cost, least=1)
        _check_points("start", self.start, least=self.cost)
        for pattern, points in self.pays.items():
            _check_pattern(pattern)
            _check_points(pattern, points, least=0)
        # A read-only copy, so that nobody can change the table in the middle of a game.
        object.__setattr__(self, "pays", MappingProxyType(dict(self.pays)))

    def points(self, pattern: str) -> int:
        """What a pattern pays. One that the table leaves out pays 0."""
        _check_pattern(pattern)
        return self.pays.get(pattern, 0)

    # A read-only mapping cannot be hashed or copied, so these two go by its contents.
    def __hash__(self) -> int:
        return hash((self.start, self.cost, frozenset(self.pays.items())))

    def __reduce__(self) -> tuple[type["PayTable"], tuple[int, int, dict[str, int]]]:
        return PayTable, (self.start, self.cost, dict(self.pays))


def describe(pattern: str) -> tuple[str, str]:
    """A pattern in two short phrases, such as ("Same colour", "different shades")."""
    _check_pattern(pattern)
    colors, shades = pattern.split(".")
    return _COLOR_PHRASES[colors], _SHADE_PHRASES[shades]


def _check_pattern(pattern: str) -> None:
    if pattern not in PATTERNS:
        raise ValueError(
            f"{pattern!r} is not a pattern: write colors.shades, "
            "each part being same, different or mixed"
        )


def _check_points(name: str, points: int, least: int) -> None:
    if isinstance(points, bool) or not isinstance(points, int) or points < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {points!r}")
    if points > MOST_POINTS:
        raise ValueError(f"{name} is {points:,}, but the most is {MOST_POINTS:,}")


CLASSIC = PayTable(
    start=100,
    cost=10,
    pays={
        "same.same": 300,
        "same.different": 250,
        "same.mixed": 200,
        "different.same": 150,
        "different.different": 100,
        "mixed.same": 50,
    },
)

# The same wins, paid as a real machine would pay them: about 95% of the stake comes back.
CASINO = PayTable(
    start=100, cost=10, pays=dict(zip(CLASSIC.pays, (300, 100, 50, 40, 20, 10), strict=True))
)

"""The slot machine's rules: three circles, a score, and what a spin does to them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from recess.games.chance import generator, pick
from recess.games.slots.paytable import CLASSIC, PayTable

CIRCLE_COUNT = 3


class Color(StrEnum):
    """The colour of a circle."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"


class Shade(StrEnum):
    """How a circle is filled in."""

    OUTLINED = "outlined"
    STRIPED = "striped"
    FILLED = "filled"


@dataclass(init=False)
class Circle:
    """A colour and a shade. Whichever is left out is drawn at random."""

    color: Color
    shade: Shade

    def __init__(
        self, color: Color | None = None, shade: Shade | None = None, *, rng: Random | None = None
    ) -> None:
        self.color = pick(list(Color), generator(rng=rng)) if color is None else Color(color)
        self.shade = pick(list(Shade), generator(rng=rng)) if shade is None else Shade(shade)

    def randomize_color_and_shade(self, *, rng: Random | None = None) -> None:
        """Become any of the twelve circles, each as likely as any other."""
        drawn = Circle(rng=rng)
        self.color, self.shade = drawn.color, drawn.shade

    def __str__(self) -> str:
        return f"{self.color} {self.shade}"


def pattern(circles: Iterable[Circle]) -> str:
    """How the colours and the shades of three circles compare, such as "same.different"."""
    circles = list(circles)
    if len(circles) != CIRCLE_COUNT:
        raise ValueError(f"a spin has {CIRCLE_COUNT} circles, not {len(circles)}")
    colors = {circle.color for circle in circles}
    shades = {circle.shade for circle in circles}
    likeness = {1: "same", 2: "mixed", 3: "different"}
    return f"{likeness[len(colors)]}.{likeness[len(shades)]}"


def payout(circles: Iterable[Circle], paytable: PayTable = CLASSIC) -> int:
    """The points that three circles win."""
    return paytable.points(pattern(circles))


class Game:
    """A slot machine. The same seed gives the same spins."""

    def __init__(
        self, seed: int | None = None, *, rng: Random | None = None, paytable: PayTable = CLASSIC
    ) -> None:
        self._rng = generator(seed, rng)
        self.paytable = paytable
        self.score = paytable.start
        self.circles = self._draw_circles()

    @property
    def can_spin(self) -> bool:
        """Whether the score covers the cost of a spin."""
        return self.score >= self.paytable.cost

    def spin(self) -> int:
        """Pay for a spin, draw three new circles and return the points that they win."""
        if not self.can_spin:
            raise ValueError(
                f"a spin costs {self.paytable.cost} points and the score is {self.score}: "
                "reset to play again"
            )
        self.circles = self._draw_circles()
        won = payout(self.circles, self.paytable)
        self.score += won - self.paytable.cost
        return won

    def reset(self) -> None:
        """Put the score back to where it started. The circles stay as they are."""
        self.score = self.paytable.start

    def _draw_circles(self) -> list[Circle]:
        # New circles each time, so that a result which someone has kept never changes.
        return [Circle(rng=self._rng) for _ in range(CIRCLE_COUNT)]

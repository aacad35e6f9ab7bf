"""Playing cards as shapes. The font has no suits, so they are drawn."""

from functools import lru_cache
from math import cos, sin, tau

from recess.media.geometry import arc
from recess.media.shapes import Art, Circle, Point, Polygon, Rectangle, Shape, Text

ASPECT = 1.4  # a card's height over its width
PAPER = "#fbf8f0"
INKS = {"Clubs": "#151a30", "Diamonds": "#c9203a", "Hearts": "#c9203a", "Spades": "#151a30"}

# Outlines that fit between -1 and 1.
_HEART = [(0, 1), *arc(0.48, -0.4, 0.52, -42, 200), *arc(-0.48, -0.4, 0.52, 22, 200)]
_SPADE = [(0.95 * x, -0.18 - 0.84 * y) for x, y in _HEART]
_DIAMOND = [
    (0.8 * cos(turn) * abs(cos(turn)) ** 1.3, sin(turn) * abs(sin(turn)) ** 1.3)
    for turn in (tau * step / 32 for step in range(32))
]
_STEM = [(0.0, -0.2), (0.12, 0.6), (0.36, 1), (-0.36, 1), (-0.12, 0.6)]


def suit_shapes(suit: str, x: float, y: float, radius: float, color: str) -> list[Shape]:
    def outline(points: list[Point]) -> Shape:
        return Polygon(tuple((x + radius * dx, y + radius * dy) for dx, dy in points), color)

    if suit == "Clubs":
        leaves = [(0, -0.52, 0.46), (-0.5, 0.2, 0.46), (0.5, 0.2, 0.46), (0, 0, 0.26)]
        circles = [Circle(x + radius * a, y + radius * b, radius * r, color) for a, b, r in leaves]
        return [*circles, outline(_STEM)]
    if suit == "Spades":
        return [outline(_SPADE), outline(_STEM)]
    return [outline(_HEART if suit == "Hearts" else _DIAMOND)]


def _blank(width: float, color: str, inset: float = 0) -> Rectangle:
    height = width * ASPECT
    size = (width - 2 * inset, height - 2 * inset)
    return Rectangle(width / 2, height / 2, *size, color, corner=width / 8 - inset / 2)


@lru_cache(maxsize=128)
def card_face(rank: str, suit: str, width: int) -> Art:
    """A card with a big index, which stays easy to read on a phone."""
    ink = INKS[suit]
    index = Text(
        width * (0.34 if rank == "10" else 0.26), width * 0.29, rank, ink, width * 0.48, True
    )
    pip = suit_shapes(suit, width * 0.6, width * 0.98, width * 0.28, ink)
    return Art(width, width * ASPECT, [_blank(width, PAPER), index, *pip])


@lru_cache(maxsize=16)
def card_back(width: int) -> Art:
    x, y = width / 2, width * ASPECT / 2
    shapes: list[Shape] = [_blank(width, "#c7cff2"), _blank(width, "#34449a", max(1, width / 20))]
    shapes.append(Circle(x, y, width * 0.3, "#6f80d8", False, max(1, width / 32)))
    return Art(
        width, width * ASPECT, [*shapes, *suit_shapes("Diamonds", x, y, width / 5, "#c7cff2")]
    )

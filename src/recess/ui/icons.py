"""Small pictures for buttons, each about 20 points across."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from recess.media.geometry import arc
from recess.media.shapes import Line, Point, Polygon, Shape

Icon = Callable[[float, float, str], list[Shape]]  # from a centre and a colour


def strokes(*paths: Sequence[Point]) -> Icon:
    """An icon drawn with a round pen along paths about its centre."""

    def icon(x: float, y: float, color: str) -> list[Shape]:
        steps = (step for path in paths for step in pairwise(path))
        return [Line(x + x1, y + y1, x + x2, y + y2, color, 2.5) for (x1, y1), (x2, y2) in steps]

    return icon


def _speaker(beside: Icon) -> Icon:
    def icon(x: float, y: float, color: str) -> list[Shape]:
        cone = [(-10, -4), (-6, -4), (0, -9), (0, 9), (-6, 4), (-10, 4)]
        return [Polygon(tuple((x + dx, y + dy) for dx, dy in cone), color), *beside(x, y, color)]

    return icon


ARROWS = {
    "left": strokes([(3, -8), (-5, 0), (3, 8)]),
    "right": strokes([(-3, -8), (5, 0), (-3, 8)]),
    "up": strokes([(-8, 3), (0, -5), (8, 3)]),
    "down": strokes([(-8, -3), (0, 5), (8, -3)]),
}
CHART = strokes([(-7, 8), (-7, 1)], [(0, 8), (0, -8)], [(7, 8), (7, -3)])
MINUS = strokes([(-7, 0), (7, 0)])
PLUS = strokes([(-7, 0), (7, 0)], [(0, -7), (0, 7)])
FULL_SCREEN = strokes(
    *([(8 * x, 3 * y), (8 * x, 8 * y), (3 * x, 8 * y)] for x in (-1, 1) for y in (-1, 1))
)
SOUND_ON = _speaker(strokes(arc(0, 0, 5, -36, 72)[::4], arc(0, 0, 10, -45, 90)[::3]))
SOUND_OFF = _speaker(strokes([(4, -3.5), (11, 3.5)], [(4, 3.5), (11, -3.5)]))

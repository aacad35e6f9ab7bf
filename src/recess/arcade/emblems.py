"""The pictures on the home screen. They live here so that showing them loads no game."""

from functools import lru_cache

from recess.media.cards import card_face
from recess.media.creatures import ghost, muncher
from recess.media.shapes import Art, Circle, Group, Layer, Pie, Polygon, Rectangle, Shape, Text
from recess.ui import theme

SIDE = 96  # each is drawn in a square of this size


def logo() -> list[Shape]:
    """The program's icon, in a square of 64. It keeps clear of the corners that phones cut off."""
    return [Pie(29, 32, 18, 30, 300, theme.ACCENT), Circle(47, 32, 4, theme.INK)]


def _slots() -> list[Shape]:
    stripes = [
        Rectangle(x, 64, 3, height, theme.GREEN) for x, height in ((22, 25), (29, 29), (36, 25))
    ]
    return [
        Circle(48, 31, 16, theme.RED),
        *stripes,
        Circle(29, 64, 16, theme.GREEN, False, 3.5),
        Circle(67, 64, 16, theme.BLUE, False, 3.5),
    ]


def _pacman() -> list[Shape]:
    pellets = [Circle(x, 48, 4.5, theme.INK) for x in (62, 79)]
    return [Pie(37, 48, 25, 30, 300, "#ffe030"), *pellets]


def _maze() -> list[Shape]:
    walls = [Rectangle(48, y, 76, 8, theme.GREEN, corner=4) for y in (18, 78)]
    return [
        *walls,
        Layer(28, 48, ghost("red", "normal", "right", 36)),
        Layer(68, 48, muncher("right", 60, 36)),
    ]


def _poker() -> list[Shape]:
    return [
        Layer(35, 43, card_face("A", "Spades", 38)),
        Rectangle(62, 54, 42, 57, theme.WELL, corner=7),
        Layer(62, 54, card_face("K", "Hearts", 38)),
    ]


def _greeter() -> list[Shape]:
    return [
        Rectangle(48, 43, 68, 46, theme.PURPLE, corner=14),
        Polygon(((29, 62), (47, 62), (27, 80)), theme.PURPLE),
        Text(48, 43, "Hi!", theme.WELL, 28, True),
    ]


_DRAWINGS = {
    "slots": _slots,
    "pacman": _pacman,
    "maze": _maze,
    "poker": _poker,
    "greeter": _greeter,
}


@lru_cache(maxsize=32)
def emblem(name: str, side: int) -> Art:
    """A game's picture, or its initial if it has none."""
    initial: list[Shape] = [Text(48, 48, name[0].upper(), theme.ACCENT, 56, True)]
    shapes = _DRAWINGS[name]() if name in _DRAWINGS else initial
    tile = Rectangle(48, 48, SIDE, SIDE, theme.WELL, corner=16)
    return Art(side, side, [Group(side / 2, side / 2, side, side, (tile, *shapes), side / SIDE)])

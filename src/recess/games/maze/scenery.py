"""Walls and pellets as Art, which hosts paint once rather than every frame."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import groupby

from recess.games.maze.maze import Maze
from recess.media.color import mix
from recess.media.shapes import Art, Circle, Rectangle, Shape
from recess.ui import theme

PELLET = "#ffe9c4"
DOOR = "#ff9ad5"


def _runs(places: range, holds: Callable[[int], bool]) -> Iterator[tuple[int, int]]:
    """The first and last of each unbroken stretch."""
    for held, run in groupby(places, holds):
        if held:
            first, *rest = run
            yield first, rest[-1] if rest else first


def _slabs(maze: Maze, columns: range, rows: range) -> Iterator[tuple[int, int, int, int]]:
    """Overlapping blocks of wall, each as its left, top, right and bottom tile."""

    def wall(x: int, y: int) -> bool:
        return (
            0 <= x < maze.width
            and 0 <= y < maze.height
            and maze.is_wall(x, y)
            and (x, y) not in maze.doors
        )

    for y in rows:
        for left, right in _runs(columns, partial(wall, y=y)):
            yield left, y, right, y
        # Where two rows of wall meet, fill the seam between them, or the column that joins them.
        below = {x for x in columns if wall(x, y) and wall(x, y + 1)}
        for left, right in _runs(columns, below.__contains__):
            yield left, y, right, y + 1


@lru_cache(maxsize=64)
def walls(maze: Maze, columns: range, rows: range, cell: float, color: str) -> Art:
    """A part of the maze. Blocks run on past its edges, so that parts join without a seam."""
    wider = range(columns.start - 1, columns.stop + 1), range(rows.start - 1, rows.stop + 1)
    slabs = list(_slabs(maze, *wider))

    def block(
        left: int, top: int, right: int, bottom: int, wide: float, high: float, paint: str
    ) -> Shape:
        x, y = (left + right + 1) / 2 - columns.start, (top + bottom + 1) / 2 - rows.start
        size = (right - left + wide) * cell, (bottom - top + high) * cell
        return Rectangle(x * cell, y * cell, *size, paint, corner=min(wide, high) * cell / 3.5)

    shapes = [
        block(x, y, x, y, 1.4, 0.2, DOOR)
        for x, y in maze.doors
        if maze.is_wall(x - 1, y) or maze.is_wall(x + 1, y)
    ]
    shapes += [
        block(x, y, x, y, 0.2, 1.4, DOOR)
        for x, y in maze.doors
        if maze.is_wall(x, y - 1) and maze.is_wall(x, y + 1)
    ]
    for thickness, paint in ((0.56, color), (0.38, mix(color, theme.WELL, 0.55))):
        shapes += [block(*slab, thickness, thickness, paint) for slab in slabs]
    return Art(len(columns) * cell, len(rows) * cell, shapes)


@lru_cache(maxsize=512)
def pellet_strip(present: tuple[bool, ...], cell: float) -> Art:
    """A short row of tiles, so that eating a pellet redraws little."""
    dots = [
        Circle((n + 0.5) * cell, cell / 2, cell / 8, PELLET)
        for n, there in enumerate(present)
        if there
    ]
    return Art(len(present) * cell, cell, dots)

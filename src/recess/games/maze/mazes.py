"""Our own mazes."""

from functools import cache
from pkgutil import get_data

from recess.games.maze.maze import Maze

NAMES = ("garden", "harbour", "citadel")


@cache
def our_maze(name: str) -> Maze:
    data = get_data("recess.games.maze", f"layouts/{name}.lay")  # in a browser, from a zip
    assert data is not None
    return Maze.parse(data.decode(), name)

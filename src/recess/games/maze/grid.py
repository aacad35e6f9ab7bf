"""Tiles, directions and distances. x grows to the right and y grows downward."""

from collections import deque
from collections.abc import Iterable

Tile = tuple[int, int]
Ways = dict[Tile, dict[str, Tile]]  # from each tile, where each open direction leads

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}  # the first wins a tie
OPPOSITE = {"up": "down", "left": "right", "down": "up", "right": "left"}
CLOCKWISE = ("up", "right", "down", "left")


def squared_distance(a: Tile, b: Tile) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def distances(starts: Iterable[Tile], ways: Ways) -> dict[Tile, int]:
    """How many moves each tile is from the nearest start. Tiles out of reach are left out."""
    found = dict.fromkeys(starts, 0)
    queue = deque(found)
    while queue:
        tile = queue.popleft()
        for neighbour in ways[tile].values():
            if neighbour not in found:
                found[neighbour] = found[tile] + 1
                queue.append(neighbour)
    return found

"""A maze: what is where, and how to get about. Playing never changes it."""

import os

from recess.files import read_text
from recess.games.maze import maze_file as marks
from recess.games.maze.grid import OPPOSITE, STEPS, Tile, Ways, distances
from recess.games.maze.maze_file import MazeFile

GHOST_NAMES = ("red", "pink", "cyan", "orange")


class Maze:
    """Make one with `Maze.load(path)` or `Maze.parse(text)`."""

    def __init__(self, file: MazeFile) -> None:
        self.name = file.name
        self._rows = file.rows
        self.text = "\n".join(file.rows) + "\n"
        self.width = max(map(len, file.rows))
        self.height = len(file.rows)
        self.player_start = file.player()
        ghosts = file.ghosts()
        self.pellets = frozenset(file.find(marks.PELLET))
        self.power_pellets = frozenset(file.find(marks.POWER_PELLET))
        self.all_pellets = tuple(file.find(marks.PELLET + marks.POWER_PELLET))
        self.doors = frozenset(file.find(marks.DOOR))
        self.tunnels = frozenset(file.find(marks.TUNNEL))
        self.no_up = frozenset(file.find(marks.NO_UP))

        self.ways_through_doors = self._find_ways()
        self.ways = _without(self.doors, self.ways_through_doors)
        self.reachable = frozenset(distances([self.player_start], self.ways))
        self._check_pellets(file)
        fruit_tiles = (tile for tile in file.find(marks.FRUIT) if tile in self.reachable)
        self.fruit_tile = next(fruit_tiles, self.player_start)

        # A house is any room that only a door keeps the player out of.
        self.way_out = distances(self.reachable, self.ways_through_doors)
        self.house_starts = tuple(tile for tile in ghosts if self.way_out.get(tile, 0) > 0)
        cast = self._name_ghosts(ghosts)
        self.ghost_names = tuple(name for name, _ in cast)
        self.ghost_starts = tuple(tile for _, tile in cast)
        self._ways_home: dict[Tile, dict[Tile, int]] = {}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Maze":
        return cls.parse(read_text(path, marks.MOST_BYTES), os.fspath(path))

    @classmethod
    def parse(cls, text: str, name: str = "maze") -> "Maze":
        """The maze that `text` draws. Errors call it `name`."""
        return cls(MazeFile(text, name))

    def __repr__(self) -> str:
        return f"<Maze {self.name!r}, {self.width}x{self.height}>"

    def is_wall(self, x: int, y: int) -> bool:
        """All outside the text is wall. A door is not, though it stops the player."""
        inside = 0 <= y < self.height and 0 <= x < len(self._rows[y])
        return not inside or self._rows[y][x] == marks.WALL

    def exits(self, tile: Tile) -> dict[str, Tile]:
        """Where the player can go from a tile, by direction."""
        return dict(self.ways.get(tile, {}))

    def home_of(self, start: Tile) -> Tile:
        """Where the ghost from `start` revives: in the house if there is one."""
        if start in self.house_starts:
            return start
        return min(self.house_starts, key=self.way_out.__getitem__, default=start)

    def way_home(self, home: Tile) -> dict[Tile, int]:
        """Each tile's distance from `home`, worked out when first needed."""
        if home not in self._ways_home:
            self._ways_home[home] = distances([home], self.ways_through_doors)
        return self._ways_home[home]

    def _find_ways(self) -> Ways:
        floor = {
            (x, y)
            for y, row in enumerate(self._rows)
            for x, mark in enumerate(row)
            if mark != marks.WALL
        }
        wraps = self._find_wraps()
        ways: Ways = {}
        for x, y in floor:
            ways[x, y] = {}
            for direction, (dx, dy) in STEPS.items():
                neighbour = wraps.get(((x, y), direction), (x + dx, y + dy))
                if neighbour in floor:
                    ways[x, y][direction] = neighbour
        return ways

    def _find_wraps(self) -> dict[tuple[Tile, str], Tile]:
        """A tunnel at either end of a row or column joins the two ends."""
        ends = [((0, y), "left", (len(row) - 1, y)) for y, row in enumerate(self._rows)]
        ends += [((x, 0), "up", (x, self.height - 1)) for x in range(self.width)]
        wraps = {}
        for first, outward, last in ends:
            if first != last and (first in self.tunnels or last in self.tunnels):
                wraps[first, outward] = last
                wraps[last, OPPOSITE[outward]] = first
        return wraps

    def _check_pellets(self, file: MazeFile) -> None:
        if not self.all_pellets:
            raise ValueError(f"{self.name} has no pellets: put a . or an o for the player to eat.")
        if lost := [tile for tile in self.all_pellets if tile not in self.reachable]:
            others = f" (and {len(lost) - 1} more)" if len(lost) > 1 else ""
            raise file.error(lost[0], f"the player cannot reach this pellet{others}.")

    def _name_ghosts(self, starts: list[Tile]) -> list[tuple[str, Tile]]:
        """A digit names its ghost, and each G takes the name that is least used so far."""
        named: dict[str, list[Tile]] = {name: [] for name in GHOST_NAMES}
        unnamed = []
        for x, y in starts:
            if (mark := self._rows[y][x]).isdigit():
                named[GHOST_NAMES[int(mark) - 1]].append((x, y))
            else:
                unnamed.append((x, y))
        # Those at large come first, so that Red is one of them.
        for tile in sorted(unnamed, key=lambda tile: tile not in self.reachable):
            min(named.values(), key=len).append(tile)
        return [
            (name, tiles[turn])
            for turn in range(len(starts))
            for name, tiles in named.items()
            if turn < len(tiles)
        ]


def _without(doors: frozenset[Tile], ways: Ways) -> Ways:
    """The same ways with the doors shut."""
    shut = {tile: exits for tile, exits in ways.items() if tile not in doors}
    for tile in {tile for door in doors for tile in ways[door].values()} - doors:
        shut[tile] = {way: to for way, to in ways[tile].items() if to not in doors}
    return shut

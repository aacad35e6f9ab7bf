"""How a ghost thinks: which tile it aims at, and which way it goes to get nearer."""

from recess.games.maze.grid import CLOCKWISE, OPPOSITE, STEPS, Tile, squared_distance
from recess.games.maze.maze import Maze

SHY_DISTANCE = 8  # tiles: any nearer to the player, and Orange makes for its corner


def corner(name: str, maze: Maze) -> Tile:
    """A ghost's scatter target. It lies outside the maze, so the ghost circles near it."""
    return {
        "red": (maze.width - 3, -3),
        "pink": (2, -3),
        "cyan": (maze.width - 1, maze.height),
        "orange": (0, maze.height),
    }[name]


def ahead(player: Tile, facing: str, tiles: int) -> Tile:
    # The arcade's "up" also goes left, and players' tactics rely on it.
    dx, dy = (-1, -1) if facing == "up" else STEPS[facing]
    return player[0] + tiles * dx, player[1] + tiles * dy


def chase_target(
    name: str, *, ghost: Tile, corner: Tile, player: Tile, facing: str, red: Tile
) -> Tile:
    if name == "pink":
        return ahead(player, facing, 4)
    if name == "cyan":
        x, y = ahead(player, facing, 2)
        return 2 * x - red[0], 2 * y - red[1]
    if name == "orange" and squared_distance(ghost, player) < SHY_DISTANCE**2:
        return corner
    return player


def way_toward(target: Tile, maze: Maze, tile: Tile, heading: str) -> str:
    """The exit that is nearest to the target as the crow flies."""
    exits = maze.ways[tile]
    ways = _ways_on(maze, tile, heading)
    if tile in maze.no_up and ways != ["up"]:
        ways = [way for way in ways if way != "up"]
    return min(ways, key=lambda way: squared_distance(exits[way], target))


def way_at_random(draw: int, maze: Maze, tile: Tile, heading: str) -> str:
    """The direction drawn (0 to 3), or else the next open one clockwise."""
    ways = _ways_on(maze, tile, heading)
    return next(way for way in CLOCKWISE[draw:] + CLOCKWISE[:draw] if way in ways)


def way_down(distances: dict[Tile, int], maze: Maze, tile: Tile) -> str:
    """The first move of a shortest path, through doors, to where the distance is 0."""
    exits = maze.ways_through_doors[tile]
    return min(exits, key=lambda way: distances[exits[way]])


def _ways_on(maze: Maze, tile: Tile, heading: str) -> list[str]:
    """A ghost turns back only from a dead end."""
    back = OPPOSITE[heading]
    return [way for way in maze.ways[tile] if way != back] or [back]

"""A bot to copy and improve: it goes for the nearest food that it can reach before any ghost.

Watch it with `recess maze --bot example`, and yours with `recess maze --bot my_bot.py`.
"""

from collections import deque

from recess.games.maze import Game

Tile = tuple[int, int]

LOOKOUT = 10  # steps; a ghost farther off than this is no worry yet
MARGIN = 2  # steps by which we must beat a ghost to a tile
ROOM = 7  # steps that a way must run on safely, or it may be a trap


def steer(game: Game) -> str | None:
    prey = {ghost.tile for ghost in game.ghosts if ghost.frightened and game.fright_left > 90}
    danger = steps_from_ghosts(game)

    # Spread out from the player, noting for each first move its nearest food and its room.
    food: dict[str, int] = {}
    room: dict[str, int] = {}
    seen = {game.player.tile}
    queue = deque((tile, way, 1) for way, tile in game.maze.exits(game.player.tile).items())
    while queue:
        tile, way, steps = queue.popleft()
        if food and steps > LOOKOUT:
            break
        if tile in seen or (tile in danger and danger[tile] < steps + MARGIN):
            continue
        seen.add(tile)
        room[way] = max(room.get(way, 0), ROOM if tile in game.power_pellets else steps)
        if tile in game.pellets or tile in game.power_pellets or tile in prey:
            food.setdefault(way, steps)
        queue.extend((onward, way, steps + 1) for onward in game.maze.exits(tile).values())

    def merit(way: str) -> tuple[int, float, bool]:
        safety = min(room[way], ROOM) if game.player.tile in danger else ROOM
        return safety, -food.get(way, float("inf")), way == game.player.facing

    return max(room, key=merit, default=None)


def steps_from_ghosts(game: Game) -> dict[Tile, int]:
    """For each tile near a dangerous ghost, how many steps that ghost needs to get there."""
    steps = {
        ghost.tile: 0
        for ghost in game.ghosts
        if ghost.state in ("roaming", "leaving")
        and not (ghost.frightened and game.fright_left > 30)
    }
    queue = deque(steps)
    while queue:
        tile = queue.popleft()
        for onward in game.maze.exits(tile).values():
            if onward not in steps and steps[tile] < LOOKOUT:
                steps[onward] = steps[tile] + 1
                queue.append(onward)
    return steps

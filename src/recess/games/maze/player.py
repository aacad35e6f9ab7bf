"""The player, who may turn back anywhere and cuts corners."""

from recess.games.maze.actor import Actor
from recess.games.maze.grid import STEPS, Tile, Ways


class Player(Actor):
    def __init__(self, tile: Tile) -> None:
        super().__init__(tile)
        self.wish = self.facing  # remembered until that way opens
        self.chewing = 0  # ticks to stand still

    def step(self, ways: Ways) -> bool:
        """Move one pixel, unless a wall is in the way. True if that enters a new tile."""
        exits = ways[self.tile]
        if self.wish in exits:
            self.facing = self.wish
        dx, dy = STEPS[self.facing]
        # After an early or late turn, drift to the middle of the new lane while moving on.
        if dx:
            self.y_offset = _nearer_zero(self.y_offset)
        else:
            self.x_offset = _nearer_zero(self.x_offset)
        before_centre = self.x_offset * dx + self.y_offset * dy < 0
        if before_centre or self.facing in exits:
            return self.advance(ways)
        return False


def _nearer_zero(offset: int) -> int:
    return offset - 1 if offset > 0 else min(offset + 1, 0)

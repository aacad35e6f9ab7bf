"""What the player and the ghosts share: moving through tiles, a pixel at a time."""

from recess.games.maze.grid import STEPS, Tile, Ways

TILE = 8  # pixels
STEP_COST = 16  # speeds are in pixels for each 16 ticks

# A tile is an even number of pixels across, so its centre pixel is a little off the middle.
X_OFFSETS = range(-3, 5)
Y_OFFSETS = range(-4, 4)


class Actor:
    def __init__(self, tile: Tile) -> None:
        self.tile = tile
        self.facing = "left"
        self.x_offset = 0  # pixels from the tile's centre
        self.y_offset = 0
        self.effort = 0  # collected toward the next step

    @property
    def position(self) -> tuple[float, float]:
        """In tiles: whole numbers at a tile's centre."""
        return self.tile[0] + self.x_offset / TILE, self.tile[1] + self.y_offset / TILE

    @property
    def centred(self) -> bool:
        return self.x_offset == 0 and self.y_offset == 0

    def steps_due(self, speed: int) -> int:
        """How many pixels to move in this tick: 0, 1 or 2."""
        steps, self.effort = divmod(self.effort + speed, STEP_COST)
        return steps

    def advance(self, ways: Ways) -> bool:
        """Move one pixel forward. True if that enters a new tile."""
        dx, dy = STEPS[self.facing]
        self.x_offset += dx
        self.y_offset += dy
        if self.x_offset in X_OFFSETS and self.y_offset in Y_OFFSETS:
            return False
        self.tile = ways[self.tile][self.facing]
        self.x_offset -= dx * TILE
        self.y_offset -= dy * TILE
        return True

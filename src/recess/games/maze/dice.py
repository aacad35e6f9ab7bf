"""A generator whose whole state is one number, so that a saved game stays small."""

STATES = 2**32


class Dice:
    def __init__(self, state: int) -> None:
        self.state = state

    def roll(self, sides: int) -> int:
        """A number from 0 to sides - 1."""
        self.state = (self.state * 1664525 + 1013904223) % STATES  # linear congruential
        return self.state * sides // STATES  # its high bits are the random ones

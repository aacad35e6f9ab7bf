"""The arcade's tables: what changes from level to level."""

from typing import NamedTuple, TypeVar

Row = TypeVar("Row")

SECOND = 60  # ticks
ARCADE_PELLETS = 244


class Speeds(NamedTuple):
    """Pixels in 16 ticks. 20 is the arcade's 100%."""

    player: int
    player_in_fright: int
    ghost: int
    frightened: int
    tunnel: int
    elroy_1: int
    elroy_2: int
    house: int = 8
    eyes: int = 32


# In each table, a row holds from its level until the next row's.
SPEEDS = {
    1: Speeds(16, 18, 15, 10, 8, 16, 17),
    2: Speeds(18, 19, 17, 11, 9, 18, 19),
    5: Speeds(20, 20, 19, 12, 10, 20, 21),
    21: Speeds(18, 18, 19, 19, 10, 20, 21),
}
MODE_SWITCHES = {  # the ticks at which scatter and chase change places
    1: (420, 1620, 2040, 3240, 3540, 4740, 5040),
    2: (420, 1620, 2040, 3240, 3540, 65534, 65535),
    5: (300, 1500, 1800, 3000, 3300, 65534, 65535),
}
FRUIT_POINTS = {1: 100, 2: 300, 3: 500, 5: 700, 7: 1000, 9: 2000, 11: 3000, 13: 5000}
FRIGHT_SECONDS = dict(enumerate([6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0], 1))
ELROY_PELLETS_LEFT = {1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120}
HOUSE_LIMITS = {
    1: {"pink": 0, "cyan": 30, "orange": 60},
    2: {"pink": 0, "cyan": 0, "orange": 50},
    3: {"pink": 0, "cyan": 0, "orange": 0},
}
IDLE_TICKS = {1: 240, 5: 180}

SHARED_HOUSE_LIMITS = {"pink": 7, "cyan": 17, "orange": 32}
FRUIT_AT_PELLETS_EATEN = (70, 170)


class Level:
    """One level's figures, with pellet counts scaled to a maze of so many pellets."""

    def __init__(self, number: int, pellets: int = ARCADE_PELLETS) -> None:
        def row(table: dict[int, Row]) -> Row:
            return table[max(first for first in table if first <= number)]

        def scaled(count: int) -> int:
            return max(1, round(count * pellets / ARCADE_PELLETS)) if count else 0

        self.speeds = row(SPEEDS)
        self.mode_switches = row(MODE_SWITCHES)
        self.fruit_points = row(FRUIT_POINTS)
        self.fruit_at = tuple(map(scaled, FRUIT_AT_PELLETS_EATEN))
        self.fright_ticks = row(FRIGHT_SECONDS) * SECOND
        self.elroy_1_at = scaled(row(ELROY_PELLETS_LEFT))
        self.elroy_2_at = scaled(row(ELROY_PELLETS_LEFT) // 2)
        self.house_limits = {name: scaled(limit) for name, limit in row(HOUSE_LIMITS).items()}
        self.shared_limits = {name: scaled(limit) for name, limit in SHARED_HOUSE_LIMITS.items()}
        self.idle_ticks = row(IDLE_TICKS)

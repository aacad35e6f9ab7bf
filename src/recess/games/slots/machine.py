"""A game, with the tally and the history that the Odds page shows."""

from collections import Counter
from random import Random
from typing import Any

from recess.games.slots.paytable import PayTable
from recess.games.slots.rules import Circle, Color, Game, Shade, pattern

MOST_POINTS = 120  # on the chart; when it is full, every other one is dropped


class Machine:
    def __init__(self, table: PayTable, rng: Random) -> None:
        self.game = Game(rng=rng, paytable=table)
        self.seen: Counter[str] = Counter()  # spins by pattern, resets or no resets
        self.reset()

    def reset(self) -> None:
        self.game.reset()
        self.won: int | None = None  # by the last spin
        self.run = 0  # spins since the reset
        self.stride = 1
        self.history = [self.game.score]  # the score after every `stride` spins of this run

    def spin(self) -> None:
        self.won = self.game.spin()
        self.seen[pattern(self.game.circles)] += 1
        self.run += 1
        if self.run % self.stride == 0:
            self.history.append(self.game.score)
        if len(self.history) > MOST_POINTS:
            self.history, self.stride = self.history[::2], 2 * self.stride

    @property
    def wins(self) -> int:
        return sum(count for rule, count in self.seen.items() if self.game.paytable.points(rule))

    @property
    def points_won(self) -> int:
        return sum(count * self.game.paytable.points(rule) for rule, count in self.seen.items())

    def snapshot(self) -> dict[str, Any]:
        return {
            "score": self.game.score,
            "circles": [[circle.color.value, circle.shade.value] for circle in self.game.circles],
            "won": self.won,
            "seen": dict(self.seen),
            "run": self.run,
            "stride": self.stride,
            "history": list(self.history),
        }

    def restore(self, saved: dict[str, Any]) -> None:
        self.game.score = saved["score"]
        self.game.circles = [
            Circle(Color(color), Shade(shade)) for color, shade in saved["circles"]
        ]
        self.won, self.seen = saved["won"], Counter(saved["seen"])
        self.run, self.stride, self.history = saved["run"], saved["stride"], list(saved["history"])

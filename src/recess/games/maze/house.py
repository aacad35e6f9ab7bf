"""The ghost house's doorkeeper, who counts pellets to decide when each ghost may leave."""

from recess.games.maze.ghost import Ghost
from recess.games.maze.levels import Level


class House:
    def __init__(self, rules: Level, ghosts: int) -> None:
        self._rules = rules
        self.counts = [0] * ghosts  # each ghost's own, kept for the whole level
        self.shared_count = 0
        self.sharing = False  # after a lost life, one count stands in for their own
        self.idle = 0  # ticks since the last pellet
        self.holds_elroy_back = False

    def life_lost(self) -> None:
        self.sharing = self.holds_elroy_back = True
        self.shared_count = self.idle = 0

    def pellet_eaten(self, ghosts: list[Ghost]) -> None:
        self.idle = 0
        queue = _queue(ghosts)
        if not self.sharing:
            if queue:
                self.counts[ghosts.index(queue[0])] += 1
            return
        self.shared_count += 1
        for ghost in queue:
            if self.shared_count == self._rules.shared_limits[ghost.name]:
                if ghost.name == "orange":  # it stays in, and waits for its own count
                    self.sharing = False
                else:
                    ghost.state = "leaving"

    def tick(self, ghosts: list[Ghost]) -> None:
        for ghost in ghosts:
            if ghost.state == "house" and ghost.name == "red":
                ghost.state = "leaving"
        queue = _queue(ghosts)
        self.idle += 1
        waited_enough = self.idle >= self._rules.idle_ticks
        if waited_enough:
            self.idle = 0
        if queue and (waited_enough or self._counted_enough(queue[0], ghosts)):
            queue.pop(0).state = "leaving"
        if self.holds_elroy_back:
            self.holds_elroy_back = any(ghost.name == "orange" for ghost in queue)

    def _counted_enough(self, ghost: Ghost, ghosts: list[Ghost]) -> bool:
        limit = self._rules.house_limits[ghost.name]
        return not self.sharing and self.counts[ghosts.index(ghost)] >= limit


def _queue(ghosts: list[Ghost]) -> list[Ghost]:
    return [ghost for ghost in ghosts if ghost.state == "house" and ghost.name != "red"]

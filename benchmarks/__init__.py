"""Speed and memory, each as a ratio to a yardstick measured in the same run."""

from typing import NamedTuple

FRAME = 1 / 60  # seconds


class Figure(NamedTuple):
    what: str
    detail: str
    ratio: float
    most: float | None = None
    least: float | None = None

    @property
    def met(self) -> bool:
        return self.ratio <= self.most if self.most is not None else self.ratio >= (self.least or 0)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]

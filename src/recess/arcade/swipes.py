"""Turns a dragged finger or mouse into directions."""

from recess.ui.events import Pointer

REACH = 18  # points


class Swipes:
    def __init__(self) -> None:
        self._start: Pointer | None = None

    def follow(self, pointer: Pointer) -> str:
        """The direction of a swipe just made, or "". One touch may make several."""
        if pointer.phase != "move" or self._start is None:
            self._start = pointer if pointer.phase == "down" else None
            return ""
        across, down = pointer.x - self._start.x, pointer.y - self._start.y
        if max(abs(across), abs(down)) < REACH:
            return ""
        self._start = pointer
        if abs(across) > abs(down):
            return "right" if across > 0 else "left"
        return "down" if down > 0 else "up"

"""The contract between a game and the arcade."""

from random import Random
from typing import Any

from recess.media.geometry import Box
from recess.media.sound import Sound
from recess.ui.dialog import Dialog
from recess.ui.events import Effect, Event
from recess.ui.layout import View

Snapshot = dict[str, Any]  # only what JSON can hold


class Screen:
    """Knows nothing of the platform: it is told of events and time, and describes itself."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng  # for the rules alone, so that decoration never changes a seeded game
        self.calm = False  # the player wants reduced motion

    def view(self, box: Box) -> View:
        """What to show in a box of that size."""
        raise NotImplementedError

    def dialog(self) -> Dialog | None:
        return None

    def handle(self, event: Event) -> list[Effect]:
        return []

    def tick(self) -> list[Effect]:
        """A sixtieth of a second has passed. Called only while the screen is `moving`."""
        return []

    @property
    def moving(self) -> bool:
        return False

    @property
    def keys(self) -> tuple[str, ...]:
        """The keys that it wants for itself. The others move the focus and press buttons."""
        return ()

    @property
    def music(self) -> Sound | None:
        """What should be playing, over and over, just now."""
        return None

    def snapshot(self) -> Snapshot:
        return {}

    def restore(self, snapshot: Snapshot) -> None:
        """Go on from a snapshot."""

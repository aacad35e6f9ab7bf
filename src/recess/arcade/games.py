"""The games that have been opened, each resumed from its save."""

from random import Random
from typing import Any

from recess.arcade.catalogue import CATALOGUE
from recess.arcade.save_format import Document
from recess.arcade.saves import Saves
from recess.ui.screen import Screen


class Games:
    def __init__(self, saves: Saves, seed: int | None = None) -> None:
        self.saves = saves
        self.seed = seed
        self._screens: dict[str, Screen] = {}
        self._options: dict[str, dict[str, Any]] = {}

    def get(self, name: str, **options: Any) -> Screen:
        """The game as it was left, by this window or by another."""
        screen = self._screens.get(name)
        if screen is None or (
            screen.variant is not None and self.saves.changed_elsewhere(name + screen.variant)
        ):
            self._screens[name] = self._resume(name, self._options.setdefault(name, options))
        return self._screens[name]

    def _resume(self, name: str, options: dict[str, Any]) -> Screen:
        def fresh() -> Screen:
            return CATALOGUE[name].load(Random(self.seed), **options)

        screen = fresh()

        def use(document: Document) -> None:
            nonlocal screen
            resumed = fresh()  # so that a restore that fails halfway changes nothing
            resumed.records |= document["records"]
            resumed.restore(document["state"])
            screen = resumed

        if screen.variant is not None:
            variant = screen.variant
            if self.saves.load(name + variant, use):
                self.saves.remember(name + variant, _document(screen))
        return screen

    def save(self, name: str) -> None:
        screen = self._screens.get(name)
        if screen and screen.variant is not None:
            self.saves.save(name + screen.variant, _document(screen))

    def statistics(self) -> dict[str, dict[str, int]]:
        return {name: self.get(name).statistics() for name in CATALOGUE}


def _document(screen: Screen) -> Document:
    return {
        "state": screen.snapshot(),
        "records": screen.records,
        "statistics": screen.statistics(),
    }

"""Sound and motion, as the player last chose them."""

from recess.arcade.saves import Saves


class Settings:
    def __init__(self, saves: Saves, muted: bool = False) -> None:
        self._saves = saves
        self._chosen: dict[str, bool] = {}
        self.muted = False
        self.catch_up()
        self.muted |= muted  # --mute is for this run only
        self.system_is_calm = False

    def catch_up(self) -> None:
        """Take up what was saved, here or in another window."""
        if self._saves.changed_elsewhere("settings") or not self._chosen:
            before = self._chosen.get("muted")
            self._saves.load("settings", lambda document: self._chosen.update(document["state"]))
            if self._chosen.get("muted") != before:
                self.muted = self._chosen["muted"]

    @property
    def calm(self) -> bool:
        """Whether motion is reduced. Until the player chooses, the system decides."""
        return self._chosen.get("reduced_motion", self.system_is_calm)

    def toggle_sound(self) -> None:
        self.muted = not self.muted
        self._choose("muted", self.muted)

    def toggle_motion(self) -> None:
        self._choose("reduced_motion", not self.calm)

    def _choose(self, name: str, on: bool) -> None:
        self._chosen[name] = on
        self._saves.save("settings", {"state": self._chosen, "records": {}, "statistics": {}})

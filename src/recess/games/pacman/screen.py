"""The Pacman screen: choose a grid and a speed, and watch `play_game`."""

from random import Random

from recess.canvas.playback import Playback
from recess.games.pacman.show import DEFAULTS, MAX_COLS, MAX_ROWS, MAX_SPEED, record_game
from recess.media.geometry import Box
from recess.media.shapes import Group, Shape
from recess.media.sound import WAKA, Sound
from recess.ui import icons, theme
from recess.ui.events import TICKS_A_SECOND, Effect, Event, Hidden, Press
from recess.ui.layout import Drawing, Row, Stack, View, button_height, is_roomy, rounded
from recess.ui.screen import Screen, Snapshot
from recess.ui.views import Button, Label

NAMES = {"rows": "Rows", "cols": "Columns", "speed": "Speed"}
CHOICES = {
    "rows": range(1, MAX_ROWS + 1),
    "cols": range(1, MAX_COLS + 1),
    "speed": (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, MAX_SPEED),
}
SHORT_SIDE = 400  # of the canvas, whose other side follows the shape of the stage


class PacmanScreen(Screen):
    def __init__(self, rng: Random, **chosen: int) -> None:
        """With any of rows, cols and speed chosen, he sets off at once."""
        super().__init__(rng)
        self.settings = DEFAULTS | chosen
        self.progress = 0.0  # the fraction of the run that has been shown
        self.playing = self._sent_off = bool(chosen)
        self.totals = {"games_finished": 0, "pellets_eaten": 0}
        self._size = (SHORT_SIDE, 2 * SHORT_SIDE)
        self._playback: Playback | None = None

    @property
    def playback(self) -> Playback:
        if self._playback is None:
            # Until he sets off, one stride a row gives the same first picture for less work.
            speed = self.settings["speed"] if self.playing or self.progress else MAX_SPEED
            recording = record_game(
                self.settings["rows"], self.settings["cols"], speed, *self._size
            )
            self._playback = Playback(recording)
        self._playback.seek(self.progress * self._playback.duration)
        return self._playback

    @property
    def moving(self) -> bool:
        return self.playing

    @property
    def music(self) -> Sound | None:
        return WAKA if self.playing and self.playback.music else None

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Press("play"):
                if self.progress in (0, 1):
                    self._rewind()
                self.playing = not self.playing
            case Press("stop"):
                self._rewind()
            case Press(id):
                name, _, direction = id.partition("-")
                self.settings[name] = self._next_choice(name, direction) or self.settings[name]
                self._rewind()
            case Hidden():
                self.playing = False
        return []

    def tick(self) -> list[Effect]:
        ticks = max(1, self.playback.duration * TICKS_A_SECOND)
        self.progress = min(1, self.progress + 1 / ticks)
        self.playing = self.progress < 1
        if not self.playing:
            self.totals["games_finished"] += 1
            self.totals["pellets_eaten"] += self.settings["rows"] * self.settings["cols"]
        return []

    def _rewind(self) -> None:
        self.progress, self.playing, self._playback = 0, False, None

    def _next_choice(self, name: str, direction: str) -> int | None:
        now = self.settings[name]
        if direction == "more":
            return min((each for each in CHOICES[name] if each > now), default=None)
        return max((each for each in CHOICES[name] if each < now), default=None)

    def statistics(self) -> dict[str, int]:
        return dict(self.totals)

    def snapshot(self) -> Snapshot:
        return {**self.settings, "progress": self.progress, **self.totals}

    def restore(self, snapshot: Snapshot) -> None:
        self.totals = {name: snapshot[name] for name in self.totals}
        if not self._sent_off:
            self._rewind()
            self.settings = {name: snapshot[name] for name in NAMES}
            self.progress = snapshot["progress"]

    def view(self, box: Box) -> View:
        gap = 16 if is_roomy(box) else 8
        rows, cols = self.settings["rows"], self.settings["cols"]
        stage: View = Drawing(self._stage, f"Pacman on {rows} rows of {cols} pellets")
        if self.progress == 1:
            eaten = (
                "The pellet is eaten" if rows * cols == 1 else f"All {rows * cols} pellets eaten"
            )
            done = Label(
                eaten if rows * cols else "No pellets to eat", theme.TITLE, bold=True, role="status"
            )
            stage = Stack([View(), done, View()], padding=16, color="#000000")
        steppers = [self._stepper(name, box.landscape) for name in NAMES]
        word = "Pause" if self.playing else "Resume" if 0 < self.progress < 1 else "Play"
        play = Button("play", word, main=True, share=2)
        stop = Button("stop", "Stop", enabled=self.playing or 0 < self.progress < 1)
        buttons = Row([stop, play], gap=gap, height=button_height(box))
        if box.landscape:
            choices = Stack(steppers, gap=gap, padding=gap, color=theme.PANEL)
            choices.height = box.height - gap - (buttons.height or 0)
            return Row([stage, Stack([choices, buttons], gap=gap, width=176 + 5 * gap)], gap=gap)
        return Stack([stage, Row(steppers, gap=gap), buttons], gap=gap)

    def _stepper(self, name: str, across: bool) -> View:
        def button(direction: str, word: str, icon: icons.Icon) -> View:
            enabled = self._next_choice(name, direction) is not None
            return Button(
                f"{name}-{direction}", f"{NAMES[name]}: {word}", enabled=enabled, icon=icon
            )

        text = f"{NAMES[name]} {self.settings[name]}"
        align = "left" if across else "center"
        label = Label(text, bold=True, align=align, wraps=False, role="status", id=name)
        pair = Row([button("less", "down", icons.MINUS), button("more", "up", icons.PLUS)])
        pair.width = 96 if across else None
        return Stack([label, pair], across=across)

    def _stage(self, box: Box) -> list[Shape]:
        inner = box.inset(8)
        self._fit_canvas(inner)
        frame = self.playback.frame
        scale = min(inner.width / frame.width, inner.height / frame.height)
        picture = Group(
            box.x, box.y, frame.width * scale, frame.height * scale, frame.painted, scale
        )
        edge = rounded(box, theme.RAISED, theme.CORNER, outline=1)
        return [rounded(box, frame.background, theme.CORNER), edge, picture]

    def _fit_canvas(self, stage: Box) -> None:
        """Shape the canvas like the stage. Mid-run, only a turn is worth recording again."""
        short, long = sorted((stage.width, stage.height))
        side = min(3 * SHORT_SIDE, 100 * round(SHORT_SIDE * long / max(1, short) / 100))
        size = (side, SHORT_SIDE) if stage.landscape else (SHORT_SIDE, side)
        turned = (size[0] > size[1]) != (self._size[0] > self._size[1])
        if size != self._size and (turned or self.progress == 0 or self._playback is None):
            self._size, self._playback = size, None

"""The Statistics screen, which also holds the settings."""

from dataclasses import dataclass
from random import Random

from recess.arcade.catalogue import CATALOGUE
from recess.arcade.emblems import emblem
from recess.arcade.games import Games
from recess.arcade.settings import Settings
from recess.media.geometry import Box
from recess.media.shapes import Layer, Shape
from recess.ui import theme
from recess.ui.events import Effect, Event, Press
from recess.ui.layout import Row, Stack, View, is_roomy
from recess.ui.scene import Control, Scene
from recess.ui.screen import Screen
from recess.ui.views import Button, Label


def heading_for(key: str) -> str:
    return key.replace("_", " ").capitalize()


class StatisticsScreen(Screen):
    def __init__(self, games: Games, settings: Settings) -> None:
        super().__init__(Random())
        self.games = games
        self.settings = settings
        self.shown = 0  # the game's place in the catalogue
        self._figures: dict[str, int] = {}

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Press("sound"):
                self.settings.toggle_sound()
            case Press("motion"):
                self.settings.toggle_motion()
            case Press(id):
                self.shown = list(CATALOGUE).index(id.removeprefix("show-"))
        # Here rather than in `view`, since fetching a game looks at its save on the disk.
        self._figures = self.games.get(list(CATALOGUE)[self.shown]).statistics()
        return []

    def view(self, box: Box) -> View:
        gap = 16 if is_roomy(box) else 8
        name = list(CATALOGUE)[self.shown]
        tabs = Row([self._tab(each, each == name) for each in CATALOGUE], height=56)
        cells: list[View] = [
            Figure(heading_for(key), f"{value:,}") for key, value in self._figures.items()
        ]
        across = 4 if box.landscape else 1 if len(cells) <= 4 else 2
        rows = [Row(cells[n : n + across], gap=gap) for n in range(0, len(cells), across)]
        title = Label(CATALOGUE[name].title, theme.TITLE, bold=True, role="status", id="shown")
        sheet = Stack([title, *rows], gap=gap)
        sound = "Sound: off" if self.settings.muted else "Sound: on"
        motion = "Motion: reduced" if self.settings.calm else "Motion: full"
        switches: list[View] = [Button("sound", sound), Button("motion", motion, share=1.4)]
        if box.landscape:
            return Stack(
                [Row([tabs, Row(switches, share=0.78)], gap=gap, height=56), sheet], gap=gap
            )
        return Stack([tabs, sheet, Row(switches, gap=gap)], gap=gap)

    def _tab(self, name: str, on: bool) -> View:
        def icon(x: float, y: float, _: str) -> list[Shape]:
            return [Layer(x, y, emblem(name, 40))]

        return Button(
            f"show-{name}", CATALOGUE[name].title, icon=icon, on=on, color=theme.PANEL, ringed=on
        )


@dataclass
class Figure(View):
    name: str
    value: str

    def draw(self, box: Box, scene: Scene) -> None:
        size = theme.HUGE if box.height >= 88 else theme.TITLE
        value = Label(self.value, size, bold=True, wraps=False, role="")
        name = Label(self.name, theme.SMALL, theme.MUTED, wraps=False, role="")
        Stack([value, name], gap=0, padding=4, color=theme.PANEL).draw(box, scene)
        scene.controls.append(Control("text", f"{self.name}: {self.value}", box))

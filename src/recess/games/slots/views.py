"""The reels and the pay table."""

from dataclasses import dataclass
from functools import lru_cache

from recess.games.slots.circle_view import CircleView
from recess.games.slots.paytable import PayTable, describe
from recess.games.slots.rules import Circle, Color, Shade
from recess.media.geometry import Box
from recess.media.shapes import Art, Group, Layer
from recess.ui import theme
from recess.ui.layout import Drawing, Row, Stack, View, rounded
from recess.ui.scene import Control, Scene
from recess.ui.views import Label

# What flashes by while a reel turns. It is fixed, so that it takes nothing from the game's dice.
STRIP = [Circle(list(Color)[n % 4], list(Shade)[n % 3]) for n in range(12)]
SAMPLES = {"same": (0, 0, 0), "mixed": (0, 0, 1), "different": (0, 1, 2)}


@dataclass
class Reel(View):
    """A window on a strip of circles, which runs from `before` down to `circle`."""

    circle: Circle
    before: Circle
    length: int  # circles on the strip
    to_go: float  # how many of them have still to pass; 0 at rest
    lit: bool

    def draw(self, box: Box, scene: Scene) -> None:
        scene.shapes.append(rounded(box, theme.WELL, 12))
        if self.to_go == 0:
            CircleView(self.circle).draw(box, scene)
        else:
            passing = Scene(box.width, box.height)
            for place in (int(self.to_go), int(self.to_go) + 1):
                top = (place - self.to_go) * box.height
                CircleView(self._at(place)).draw(Box(0, top, box.width, box.height), passing)
            scene.shapes.append(Group(box.x, box.y, box.width, box.height, tuple(passing.shapes)))
            scene.controls.append(Control("img", "Turning", box))
        if self.lit:
            scene.shapes.append(rounded(box, theme.ACCENT, 12, outline=3))

    def _at(self, place: int) -> Circle:
        if place == 0:
            return self.circle
        return self.before if place >= self.length else STRIP[(place + self.length) % len(STRIP)]


def rule_name(pattern: str) -> str:
    return ", ".join(describe(pattern))


@dataclass
class PayLine(View):
    pattern: str
    points: int
    lit: bool

    def draw(self, box: Box, scene: Scene) -> None:
        if self.lit:
            scene.shapes.append(rounded(box, theme.ACCENT, 8))
        size = theme.BODY if box.width >= 392 and box.height >= 28 else theme.SMALL
        ink, figure = (theme.ON_ACCENT,) * 2 if self.lit else (theme.MUTED, theme.INK)
        rule = Label(rule_name(self.pattern), size, ink, self.lit, "left", role="")
        points = Label(
            f"{self.points:,}",
            size,
            figure,
            True,
            "right",
            False,
            "",
            width=max(32, 9 * len(str(self.points)) + 4),
        )
        sample = Drawing(lambda at: [Layer(at.x - 6, at.y, _sample(self.pattern))], width=68)
        Row([sample, rule, points] if box.width >= 320 else [rule, points], gap=0).draw(
            Box.around(box.x, box.y, box.width - 16, box.height), scene
        )
        won = " (won)" if self.lit else ""
        scene.controls.append(Control("text", f"{rule.text} pays {self.points}{won}", box))


@lru_cache(maxsize=9)
def _sample(pattern: str) -> Art:
    """Three small circles that make the pattern."""
    colors, shades = (SAMPLES[part] for part in pattern.split("."))
    circles = (
        Circle(list(Color)[c], list(Shade)[2 - s]) for c, s in zip(colors, shades, strict=True)
    )
    strip = Box(0, 0, 64, 22)
    drawn = Scene(strip.width, strip.height, shapes=[rounded(strip, theme.WELL, 11)])
    Row([CircleView(circle) for circle in circles], gap=0, padding=2).draw(strip, drawn)
    return Art(strip.width, strip.height, drawn.shapes)


def pay_table(table: PayTable, won: str | None) -> Stack:
    lines: list[View] = [
        PayLine(rule, points, rule == won) for rule, points in table.pays.items() if points
    ]
    return Stack(lines, gap=0, padding=8, color=theme.PANEL)

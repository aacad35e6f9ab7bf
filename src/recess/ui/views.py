"""Labels, buttons and text fields."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from recess.media.color import mix
from recess.media.font import LINE_HEIGHT, text_width, wrap
from recess.media.geometry import Box
from recess.media.shapes import Shape, Text
from recess.ui import theme
from recess.ui.icons import Icon
from recess.ui.layout import Row, View, panel, rounded
from recess.ui.scene import Control, Scene


@dataclass
class Label(View):
    """Text that wraps, and that shrinks rather than spill out of its box."""

    text: str
    size: float = theme.BODY
    color: str = theme.INK
    bold: bool = False
    align: str = "center"  # or "left" or "right"
    wraps: bool = True
    role: str = "text"  # or "heading" or "status"; "" where another control speaks for it
    id: str = ""

    def height_for(self, width: float) -> float:
        return self.height or len(self._lines(width, self.size)) * self.size * LINE_HEIGHT

    def draw(self, box: Box, scene: Scene) -> None:
        scene.shapes += self.shapes(box)
        if self.role and (self.text or self.id):
            scene.controls.append(Control(self.role, self.text, box, self.id))

    def size_in(self, box: Box) -> float:
        size = self.size
        while size > 5 and not self._fits(box, size):
            size -= 1
        return size

    def shapes(self, box: Box) -> list[Shape]:
        return list(
            _set_text(box, self.text, self.size, self.color, self.bold, self.align, self.wraps)
        )

    def _set(self, box: Box) -> list[Shape]:
        size = self.size_in(box)
        lines = self._lines(box.width, size)
        side = {"left": -1, "center": 0, "right": 1}[self.align]
        shapes: list[Shape] = []
        for number, line in enumerate(lines):
            x = box.x + side * (box.width - text_width(line, size, self.bold)) / 2
            y = box.y + (number - (len(lines) - 1) / 2) * size * LINE_HEIGHT
            if line:
                shapes.append(Text(x, y, line, self.color, size, self.bold))
        return shapes

    def _lines(self, width: float, size: float) -> tuple[str, ...]:
        return wrap(self.text, width if self.wraps else float("inf"), size, self.bold)

    def _fits(self, box: Box, size: float) -> bool:
        lines = self._lines(box.width, size)
        widest = max(text_width(line, size, self.bold) for line in lines)
        return widest <= box.width + 0.1 and len(lines) * size * LINE_HEIGHT <= box.height + 0.1


@lru_cache(maxsize=256)
def _set_text(box: Box, *label: Any) -> tuple[Shape, ...]:
    """Most labels are the same from one frame to the next."""
    return tuple(Label(*label)._set(box))


@dataclass
class Button(View):
    """Pressing it sends `Press(id)`. An icon stands in for the label, which is still read out."""

    id: str
    label: str
    main: bool = False
    enabled: bool = True
    icon: Icon | None = None
    on: bool | None = None
    fills: bool = False  # takes all the height that it can get
    ringed: bool = False  # the chosen one of several
    color: str = theme.RAISED

    def height_for(self, width: float) -> float | None:
        return None if self.fills else self.height or theme.TARGET

    def draw(self, box: Box, scene: Scene) -> None:
        color, ink = (theme.ACCENT, theme.ON_ACCENT) if self.main else (self.color, theme.INK)
        if not self.enabled:
            scene.shapes.append(rounded(box, theme.RAISED, 12, outline=2))
            face, ink = box, theme.MUTED
        else:
            face = pressable(self.id, box, color, 12, scene)
            if self.ringed:
                scene.shapes.append(rounded(face, theme.ACCENT, 12, outline=2))
        if self.icon:
            scene.shapes += self.icon(face.x, face.y, ink if self.enabled else theme.EDGE)
        else:
            size = theme.TITLE if self.main and box.height >= 56 else theme.BODY
            scene.shapes += Label(self.label, size, ink, True, wraps=False).shapes(face.inset(4))
        control = Control("button", self.label, box, self.id, self.enabled, self.on, self.main)
        scene.controls.append(control)


def pressable(id: str, box: Box, color: str, corner: float, scene: Scene) -> Box:
    """Draw a slab that lights under the pointer and sinks when held. Returns its face."""
    if scene.held == id:
        face = box._replace(top=box.top + 2)
        scene.shapes.append(rounded(face, mix(color, theme.GROUND, 0.15), corner))
        return face
    scene.shapes += panel(
        box, mix(color, theme.INK, 0.08) if scene.hovered == id else color, corner
    )
    return box


@dataclass
class TableRow(View):
    """A name and its figures, read out as one."""

    cells: list[str]
    size: float = theme.BODY
    heading: bool = False
    figure_width: float = 56

    def draw(self, box: Box, scene: Scene) -> None:
        name, *figures = self.cells
        inner = Box.around(box.x, box.y, box.width - 16, box.height)
        views: list[View] = [Label(name, self.size, theme.MUTED, self.heading, "left", role="")]
        for figure in figures:
            width = max(self.figure_width, text_width(figure, self.size, True) + 8)
            color = theme.MUTED if self.heading else theme.INK
            views.append(Label(figure, self.size, color, True, "right", False, "", width=width))
        Row(views, gap=0).draw(inner, scene)
        scene.controls.append(Control("text", ", ".join(self.cells), box))


@dataclass
class TextField(View):
    """The frame of a field. The host edits and shows the text, and sends `Typed(id, text)`."""

    id: str
    label: str
    text: str = ""

    def height_for(self, width: float) -> float:
        return 48

    def draw(self, box: Box, scene: Scene) -> None:
        scene.shapes += [rounded(box, theme.WELL, 12), rounded(box, theme.EDGE, 12, outline=1)]
        control = Control("textbox", self.label, box, self.id, main=True, value=self.text)
        scene.controls.append(control)

"""Views, and the stacks that share a box out among them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass

from recess.media.geometry import Box
from recess.media.shapes import Rectangle, Shape
from recess.ui import theme
from recess.ui.scene import Control, Scene


@dataclass
class View:
    """Something that draws itself in the box it is given. A plain View is empty space."""

    _: KW_ONLY
    width: float | None = None
    height: float | None = None
    share: float = 1  # of the room left over, where it has no size of its own

    def height_for(self, width: float) -> float | None:
        """The height it needs, or None if it takes what it gets."""
        return self.height

    def draw(self, box: Box, scene: Scene) -> None:
        pass


@dataclass
class Drawing(View):
    """Shapes from a function. The label says the same to those who cannot see them."""

    shapes: Callable[[Box], Iterable[Shape]]
    label: str = ""

    def draw(self, box: Box, scene: Scene) -> None:
        scene.shapes += self.shapes(box)
        if self.label:
            scene.controls.append(Control("img", self.label, box))


@dataclass
class Stack(View):
    """Views in a column, or in a row if `across`. With a colour it is a raised panel."""

    views: list[View]
    across: bool = False
    gap: float = theme.GAP
    padding: float = 0
    color: str | None = None

    def height_for(self, width: float) -> float | None:
        if self.height is not None:
            return self.height
        inner = width - 2 * self.padding
        widths = self._lengths(inner, 0) if self.across else [inner] * len(self.views)
        heights = [view.height_for(each) for view, each in zip(self.views, widths, strict=True)]
        known = [height for height in heights if height is not None]
        if len(known) < len(heights):
            return None
        return (max(known) if self.across else sum(known) + self._gaps) + 2 * self.padding

    def draw(self, box: Box, scene: Scene) -> None:
        if self.color:
            scene.shapes += panel(box, self.color)
        inner = box.inset(self.padding)
        room = inner.width if self.across else inner.height
        lengths = self._lengths(room, inner.width)
        at = (room - sum(lengths) - self._gaps) / 2
        for view, length in zip(self.views, lengths, strict=True):
            if self.across:
                height = min(view.height or inner.height, inner.height)
                view.draw(Box(inner.left + at, inner.y - height / 2, length, height), scene)
            else:
                width = min(view.width or inner.width, inner.width)
                view.draw(Box(inner.x - width / 2, inner.top + at, width, length), scene)
            at += length + self.gap

    @property
    def _gaps(self) -> float:
        return self.gap * max(0, len(self.views) - 1)

    def _lengths(self, room: float, width: float) -> list[float]:
        """How much of the room each view gets, along the stack."""
        needs = [
            view.width if self.across else view.height_for(min(view.width or width, width))
            for view in self.views
        ]
        spare = max(0, room - self._gaps - sum(need or 0 for need in needs))
        pairs = list(zip(self.views, needs, strict=True))
        shares = sum(view.share for view, need in pairs if need is None)
        return [spare * view.share / shares if need is None else need for view, need in pairs]


@dataclass
class Row(Stack):
    across: bool = True


def is_roomy(box: Box) -> bool:
    """Whether a screen has room for larger type and wider gaps than the smallest phones."""
    return box.width >= 600 and box.height >= 288 if box.landscape else box.height >= 560


def button_height(box: Box) -> float:
    """For a screen's main row of buttons: taller where there is height to spare."""
    return 56 if box.height >= 440 else theme.TARGET


def panel(box: Box, color: str = theme.PANEL, corner: float = theme.CORNER) -> list[Shape]:
    """A rounded slab and its shadow."""
    return [rounded(box._replace(top=box.top + 3), theme.WELL, corner), rounded(box, color, corner)]


def rounded(box: Box, color: str, corner: float, outline: float = 0) -> Rectangle:
    return Rectangle(box.x, box.y, box.width, box.height, color, not outline, outline, corner)

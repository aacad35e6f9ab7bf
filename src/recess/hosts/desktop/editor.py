"""Editing one line of text: a caret, a selection, and what an input method is composing."""

import re

from recess.media.font import is_mark
from recess.media.geometry import Box
from recess.media.shapes import Group, Rectangle, Shape, Text
from recess.render.lettering import drawn_width, is_right_to_left
from recess.ui import theme

_LEFTWARD = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
RIGHT_TO_LEFT = re.compile(f"{_LEFTWARD}(?:[ -]{_LEFTWARD})*")
MARGIN = 12
MOST = 2000  # characters; far past what any field accepts, so the screen will object


class Editor:
    def __init__(self, text: str = "") -> None:
        self.text = text
        self.caret = self.anchor = len(text)  # the selection lies between the two
        self.composing = ""

    @property
    def selected(self) -> str:
        return self.text[min(self.caret, self.anchor) : max(self.caret, self.anchor)]

    def insert(self, text: str) -> None:
        """Put text in place of the selection. Line breaks and tabs become spaces."""
        text = " ".join(text.replace("\0", "").replace("\t", " ").splitlines())
        start, end = sorted((self.caret, self.anchor))
        text = text[: MOST - len(self.text) + (end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self.caret = self.anchor = start + len(text)
        self.composing = ""

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def press(self, key: str, shift: bool = False) -> None:
        if is_right_to_left(self.text):
            key = {"left": "right", "right": "left"}.get(key, key)
        if key in ("backspace", "delete"):
            if not self.selected:
                self.caret = self._step(-1 if key == "backspace" else 1)
            self.insert("")
        elif key in ("home", "end"):
            self.move(0 if key == "home" else len(self.text), shift)
        elif self.selected and not shift:
            self.move((min if key == "left" else max)(self.caret, self.anchor))
        else:
            self.move(self._step(-1 if key == "left" else 1), shift)

    def move(self, place: int, selecting: bool = False) -> None:
        self.caret = place
        if not selecting:
            self.anchor = place

    def _step(self, direction: int) -> int:
        """The place one character on, an accent counting as part of its letter."""
        place = self.caret + direction
        while 0 < place < len(self.text) and is_mark(self.text[place]):
            place += direction
        return min(len(self.text), max(0, place))

    def place_at(self, x: float, box: Box) -> int:
        """The gap between characters that is nearest to x."""
        along = x - box.left - self._left(box)
        return min(range(len(self.text) + 1), key=lambda n: abs(_x_of(n, self.text) - along))

    def _left(self, box: Box) -> float:
        """Where the text begins: far enough left to keep the caret in view."""
        return min(
            MARGIN, box.width - MARGIN - _x_of(self.caret, self.text) - _width(self.composing)
        )

    def shape(self, box: Box, focused: bool) -> Shape:
        left, middle = self._left(box), box.height / 2
        caret = left + _x_of(self.caret, self.text)
        anchor = left + _x_of(self.anchor, self.text)
        shown = self.text[: self.caret] + self.composing + self.text[self.caret :]
        shapes: list[Shape] = [
            Rectangle((caret + anchor) / 2, middle, abs(caret - anchor), 24, theme.EDGE),
            Text(left + _width(shown) / 2, middle, shown, theme.INK, theme.BODY),
        ]
        pending = _width(self.composing)
        shapes.append(Rectangle(caret + pending / 2, middle + 12, pending, 1, theme.INK))
        if focused:
            shapes.append(Rectangle(caret + pending + 1, middle, 2, 24, theme.ACCENT))
        return Group(box.x, box.y, box.width - 4, box.height, tuple(shapes))


def _width(text: str) -> float:
    return drawn_width(text, theme.BODY)


def _x_of(place: int, text: str) -> float:
    """How far from the left a gap between characters is. Hebrew and Arabic run leftward."""
    for run in RIGHT_TO_LEFT.finditer(text):
        if run.start() <= place <= run.end():
            return _width(text[: run.end()]) - _width(text[run.start() : place])
    return _width(text[:place])

"""Text measured from the font's own widths, so that every host lays it out alike."""

import unicodedata
from functools import lru_cache

from recess.media import widths

LINE_HEIGHT = 1.25  # in ems
BASELINE = 0.34  # how far below the middle of its line the text stands, in ems
FILES = {False: "SourceSansPro-Regular.ttf", True: "SourceSansPro-Semibold.ttf"}  # by boldness


def _table(listed: str) -> dict[str, int]:
    characters = (chr(code) for first, last in widths.RANGES for code in range(first, last + 1))
    return dict(zip(characters, map(int, listed.split()), strict=True))


_WIDTHS = {False: _table(widths.REGULAR), True: _table(widths.BOLD)}


def in_font(character: str) -> bool:
    """Whether our font has it. Hosts take the others from the system's fonts."""
    return character in _WIDTHS[False]


def is_mark(character: str) -> bool:
    """Whether it belongs to the character before it, as an accent does."""
    return unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")


def _room_for(character: str) -> int:
    """A guess for what our font lacks. Hosts squeeze text that turns out wider."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 1000 if unicodedata.east_asian_width(character) in "WF" else 640


@lru_cache(maxsize=2048)
def _ems(text: str, bold: bool) -> float:
    table = _WIDTHS[bold]
    return sum(table[each] if each in table else _room_for(each) for each in text) / 1000


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _ems(text, bold) * size


@lru_cache(maxsize=512)
def wrap(text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """Break text into lines no wider than `width`, between words where that is possible."""

    def fits(line: str) -> bool:
        return text_width(line.rstrip(" "), size, bold) <= width + 0.01

    lines = []
    for paragraph in text.expandtabs(4).split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line.strip() and not fits(line + word):
                lines.append(line.rstrip(" "))
                line = ""
            if fits(line + word):
                line += word + " "
                continue
            for character in word + " ":
                if line and not is_mark(character) and not fits(line + character):
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line.rstrip(" "))
    return tuple(lines)

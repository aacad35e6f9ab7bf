"""Text to pixels, at the width that the layout measured."""

import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

import pygame

from recess.media.font import in_font, is_mark, text_width
from recess.media.shapes import Text
from recess.render.fonts import open_font, own_font, system_font

# Scripts whose letters join or reorder, by the first word of their Unicode names.
SCRIPTS = {
    "ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr",
    "GURMUKHI": "Guru", "HEBREW": "Hebr", "KANNADA": "Knda", "KHMER": "Khmr", "LAO": "Laoo",
    "MALAYALAM": "Mlym", "MYANMAR": "Mymr", "ORIYA": "Orya", "SINHALA": "Sinh", "SYRIAC": "Syrc",
    "TAMIL": "Taml", "TELUGU": "Telu", "THAANA": "Thaa", "THAI": "Thai", "TIBETAN": "Tibt",
}  # fmt: skip
WIDEST = 30_000  # pixels; no surface for text is made wider


def above_baseline(pixels: float) -> int:
    """How far down its sprite the baseline lies, for text of that size."""
    return round(1.1 * pixels) + 1


def lettering(shape: Text, scale: float) -> pygame.Surface:
    pixels = shape.size * scale
    room = text_width(shape.text, pixels, shape.bold)
    # Small type is snapped to whole pixels, which changes its width: draw it big and shrink it.
    size = next((size for size in (48, 96, 192) if size >= 1.5 * pixels), 384)
    size = max(4, min(size, int(WIDEST / max(1, text_width(shape.text, 1, shape.bold)))))
    runs = _runs(shape.text, shape.bold)
    pieces = [_render(file, text, size, shape.color) for file, text in runs]

    shrink = pixels / size
    above, below = above_baseline(pixels), round(0.5 * pixels) + 1
    natural = sum(piece.width for piece, _ in pieces)
    big = pygame.Surface((max(1, natural), round((above + below) / shrink)), pygame.SRCALPHA)
    big.fill(shape.color[:7] + "00")
    left = 0
    for piece, ascent in pieces:
        big.blit(piece, (left, round(above / shrink) - ascent))
        left += piece.width
    width = room if all(map(in_font, shape.text)) else min(room, natural * shrink)
    return pygame.transform.smoothscale(big, (max(1, min(WIDEST, round(width))), above + below))


@lru_cache(maxsize=512)
def drawn_width(text: str, size: float) -> float:
    """How wide text really comes out. In other scripts that may be less than was measured."""
    room = text_width(text, size)
    if all(map(in_font, text)):
        return room
    pieces = (_render(file, run, 48, "#000000")[0] for file, run in _runs(text, False))
    return min(room, sum(piece.width for piece in pieces) * size / 48)


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text[:1])


def _runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """The text cut wherever the font changes, as (font file, text), from left to right."""
    ours = own_font(bold)
    text = "".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    files: list[str] = []
    for index, character in enumerate(text):
        if files and (is_mark(character) or _joins_right_to_left_words(text, index)):
            files.append(files[-1])
        else:
            files.append(ours if in_font(character) else system_font(character) or ours)
    runs = groupby(zip(files, text, strict=True), key=lambda pair: pair[0])
    return [(file, "".join(character for _, character in run)) for file, run in runs]


def _joins_right_to_left_words(text: str, index: int) -> bool:
    return (
        text[index] in " -"
        and is_right_to_left(text[index - 1])
        and is_right_to_left(text[index + 1 :])
    )


def _render(file: str, text: str, size: int, color: str) -> tuple[pygame.Surface, int]:
    font = open_font(file, size)
    font.set_script(SCRIPTS.get(unicodedata.name(text[0], "?").split()[0], "Zyyy"))
    font.set_direction(pygame.DIRECTION_RTL if is_right_to_left(text) else pygame.DIRECTION_LTR)
    with suppress(pygame.error):  # raised for text of no width, such as a lone joiner
        piece = font.render(text, True, color)
        return piece, font.get_ascent()
    return pygame.Surface((0, 0)), 0

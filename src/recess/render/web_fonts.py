"""Recess's typeface, cut down for a browser."""

import logging
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

from font_source_sans_pro import font_directory

from recess.media import widths
from recess.media.font import FILES

# Latin letters, punctuation, arrows and minus. The reader's own font shows the rest.
LATIN = [*range(0x20, 0x17F), *range(0x2010, 0x2027), *range(0x2190, 0x2194), 0x2212]
ACCENTS = ["ccmp", "mark", "mkmk"]  # the features that put an accent on its letter


@cache
def font_for_a_site(bold: bool) -> bytes:
    """Give a WOFF2 file with every letter that the canvas can measure."""
    characters = [code for first, last in widths.RANGES for code in range(first, last + 1)]
    return _cut(bold, characters, ACCENTS, "woff2")


def font_within_a_page(bold: bool) -> str:
    """Give 15 kB as a data: address, for a page that may fetch nothing. WOFF is quick to make."""
    return "data:font/woff;base64," + b64encode(_cut(bold, LATIN, [], "woff")).decode()


def _cut(bold: bool, characters: Iterable[int], features: list[str], flavor: str) -> bytes:
    from fontTools import subset  # slow to import
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(Path(font_directory, FILES[bold]), recalcTimestamp=False, recalcBBoxes=False)
    if not features:
        del font["GSUB"], font["GPOS"]  # their tables, which are slow to read
    # The outline is the box for a letter that no font has.
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6):
            record.string = "RecessSans"  # its licence keeps the name for the uncut font
    font.flavor = flavor
    font.save(file := BytesIO())
    return file.getvalue()

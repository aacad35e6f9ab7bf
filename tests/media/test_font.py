from pathlib import Path

import pytest
from font_source_sans_pro import font_directory
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from recess.media.font import FILES, in_font, text_width, wrap


@pytest.mark.parametrize("bold", [False, True])
def test_widths_are_the_fonts_own(bold):
    font = TTFont(Path(font_directory, FILES[bold]))
    ours = {chr(code): name for code, name in font.getBestCmap().items() if in_font(chr(code))}
    assert set("AzÅłΩЖ€…") < set(ours)
    for character, name in ours.items():
        assert text_width(character, 1000, bold) == pytest.approx(font["hmtx"][name][0])


@given(st.text("ab W山-", max_size=60), st.integers(20, 200))
def test_wrapped_lines_fit_and_lose_nothing(text, width):
    lines = wrap(text, width, 17)
    assert all(text_width(line, 17) <= width + 0.01 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_lines_break_between_words():
    assert wrap("one two three", text_width("one two t", 17), 17) == ("one two", "three")

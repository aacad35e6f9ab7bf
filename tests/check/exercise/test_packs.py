"""Packs: what they carry, those that an earlier release wrote, and zips that only look like one."""

import json
import struct
import tracemalloc
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZipFile

import pytest

from recess.check.exercise.library import load_exercise
from tests.check.teaching import Teacher, packed

RELEASED = Path(__file__).with_name("released_pack.zip")  # with checks, and hidden calls
RIGHT = """import random
from recess import canvas
def draw_stars(count):
    for star in range(count):
        canvas.draw_circle(random.randint(20, 300), random.randint(20, 600), 5, "yellow")
def double(value):
    return value * 2
def greet(name):
    return "Hello, " + name
def halve(number):
    return number / 2
"""


@pytest.mark.parametrize(
    ("old", "new", "points"),
    [
        ("", "", [4, 3, 2, 0]),
        ("value * 2", "value + 2", [4, 1.5, 2, 0]),
        ('"Hello, " + name', '"Hello"', [4, 3, 0, 0]),
        ("random.randint(20, 300), random.randint(20, 600)", "50 + 90 * star, 99", [3.2, 3, 2, 0]),
    ],
)
def test_a_released_pack_still_marks(tmp_path, old, new, points):
    result = Teacher(tmp_path, exercise=RELEASED).edited(old, new, text=RIGHT)
    assert [part.points for part in result.parts[1:]] == points
    assert result.parts[-1].state == "teacher's"


def test_a_released_pack_marks_when_it_is_unzipped(tmp_path):
    with ZipFile(RELEASED) as archive:
        archive.extractall(tmp_path / "stars")
    result = Teacher(tmp_path, exercise=tmp_path / "stars").mark(RIGHT)
    assert [part.points for part in result.parts[1:]] == [4, 3, 2, 0]


def test_a_pack_says_nothing_of_chance_in_a_hidden_call(tmp_path):
    toml = (
        '[[thing]]\nname = "star"\ncolor = "yellow"\nfree = ["place"]\n[[procedure]]\n'
        'name = "draw_stars"\ncalls = ["draw_stars(3)"]\nhidden_calls = ["draw_stars(7)"]'
    )
    exercise = Teacher(tmp_path, toml, RIGHT).exercise
    with ZipFile(BytesIO(data := packed(exercise))) as archive:
        stored = json.loads(archive.read("expected.json"))
    assert stored["at_random"] == {"draw_stars": [["star"]]}
    assert len(stored["outcomes"]["draw_stars"]) == 1
    assert packed(exercise) == data


@pytest.mark.parametrize(
    ("way", "cause"), [(ZIP_BZIP2, "bzip2"), (ZIP_LZMA, "LZMA"), (ZIP_DEFLATED, "damaged")]
)
def test_a_member_that_understates_its_size_is_never_unpacked(tmp_path, way, cause):
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.writestr("exercise.toml", "")
        archive.writestr("expected.json", bytes(8_000_000), way, compresslevel=1)
    data = buffer.getvalue().replace(struct.pack("<L", 8_000_000), struct.pack("<L", 100))
    (tmp_path / "pack.zip").write_bytes(data)
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=cause):
            load_exercise(str(tmp_path / "pack.zip"))
        _, most_memory = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most_memory < 2_000_000

"""Exercises that earlier versions wrote still mark.

older_exercises.zip holds real ones, and is never made again. `first` is from the first checker,
which had no checks.py, and whose exercises were named by their TOML file. `0.1/drop` is the
template of Recess 0.1, with the rows that it offers switched on.
"""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.check.teaching import Teacher

RIGHT_PACMAN = Path(__file__).parents[1] / "submissions" / "right" / "by_the_book.py"


@pytest.fixture(autouse=True)
def unpacked(tmp_path):
    with ZipFile(Path(__file__).with_name("older_exercises.zip")) as archive:
        archive.extractall(tmp_path)


@pytest.mark.parametrize(
    ("name", "most", "old", "new", "failed"),
    [
        ("first/drop", 10, "y += speed", "y += 2 * speed", "drop_ball"),
        ("0.1/drop", 13, "+= amount", "= amount", "adding up"),
        ("0.1/drop", 13, "randint(1, 6)", "randint(1, 5)", "roll"),
        ("0.1/falling_ball", 10, "= 1000", "= 1150", "throw_ball"),
    ],
)
def test_the_model_has_full_marks_and_a_slip_fails_its_part(tmp_path, name, most, old, new, failed):
    teacher = Teacher(tmp_path, exercise=tmp_path / name)
    right, wrong = teacher.edited(), teacher.edited(old, new)
    assert (right.points, right.max_points) == (most, most)
    assert [part.name for part in wrong.parts if not part.passed] == [failed]
    assert not wrong.summary()["needs_a_look"]


def test_a_model_imports_a_game_in_the_sandbox(recess, tmp_path):
    assert "from recess.games" in (tmp_path / "first" / "pacman.py").read_text()
    done = recess("check", "first/pacman.toml", RIGHT_PACMAN, "--json")
    (result,) = json.loads(done.stdout)["submissions"]
    assert (result["passed"], result["points"]) == (True, 100)

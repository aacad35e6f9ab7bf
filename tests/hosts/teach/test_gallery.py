"""What each learner's card shows."""

import re
from html import unescape
from unittest.mock import MagicMock

from recess.check.exercise.library import load_exercise
from recess.classroom.marking import mark_class
from tests.classroom.ready_made import hand_in

TOML = """[[procedure]]
name = "double"
calls = ["double(2)", "double(5)"]

[[procedure]]
name = "__main__"
calls = [{ script = ["type 5"] }]
"""
MODEL = """def double(number):
    return number * 2


if __name__ == "__main__":
    print(double(int(input("Number? "))))
"""
STOOD_IN = "double in place of theirs"


def cards(teacher, query=""):
    html = unescape(teacher.see(f"/class/stairs/?{query}")).partition('id="gallery"')[2]
    found = re.findall(r'(?s)<li><div class="name">.*?</li>', html)
    return {re.search(r">(\w+)</a>", card)[1]: card for card in found}


def test_a_card_shows_the_learners_own_mistake_and_names_a_stand_in(teacher, course, tmp_path):
    (course / "stairs/exercise.toml").write_text(TOML)
    (course / "stairs/model.py").write_text(MODEL)
    work = {"Ann.py": MODEL.replace("* 2", "+ 2"), "Bo.py": MODEL.replace("* 2", "** 2")}
    download = hand_in(tmp_path / "class.zip", work | {"Cy.py": MODEL})
    exercise = load_exercise(str(course / "stairs"))
    mark_class(exercise, [download], MagicMock(), course / "marks/stairs", sandboxed=False)

    usual = cards(teacher)
    assert "returned 7" in usual["Ann"]
    assert "Partly" in usual["Ann"]
    assert "data-view" not in usual["Ann"]
    assert "data-view" in usual["Cy"]

    chosen = cards(teacher, "part=the program")
    assert "data-view" in chosen["Ann"]
    assert STOOD_IN in chosen["Ann"]
    assert STOOD_IN not in chosen["Cy"]

    by_mistake = cards(teacher, "order=mistake")
    assert "returned 7" in by_mistake["Ann"]
    assert "returned 25" in by_mistake["Bo"]

    alike = unescape(teacher.see(teacher.address_of("Bo")))
    said = re.findall(r">(\w+)</a> double\(5\) (returned \d+)", alike)
    assert said == [("Ann", "returned 7"), ("Bo", "returned 25")]

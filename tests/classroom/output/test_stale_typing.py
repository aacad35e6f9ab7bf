"""What the teacher typed is flagged once it may not mean what it did."""

import pytest

from recess.classroom.output.marks.decisions import COMMENTED, RESCALED
from recess.classroom.output.needs import concerns
from recess.classroom.output.overview import standing
from tests.classroom.ready_made import PYRAMID, learner, read, run, type_in

ANN = learner("Ann")


@pytest.mark.parametrize(
    ("typed", "work", "sent"),
    [
        ({"flags": "ok"}, "new", "Well done"),
        ({"Comment": "Hm"}, "new", "Hm"),
        ({}, "Ann", "Well done"),
    ],
)
def test_a_comment_on_work_that_has_changed_waits(tmp_path, typed, work, sent):
    run(tmp_path, ANN)
    type_in(tmp_path, "Ann", Comment="Well done")
    for _ in range(2):
        marks = run(tmp_path, learner("Ann", "new"))
        (concern,) = concerns(PYRAMID, marks)
        assert (concern.title, concern.remarks[0].text) == ("To confirm", COMMENTED)
        assert (standing(marks.rows[0]), read(tmp_path)[0]["Comment"]) == ("part", "Well done")
        assert "Well done" not in (tmp_path / "Ann/feedback.html").read_text()
    type_in(tmp_path, "Ann", **typed)
    for _ in range(2):
        marks = run(tmp_path, learner("Ann", work))
        assert (marks.rows[0].comment, concerns(PYRAMID, marks)) == (sent, [])


def test_an_override_from_when_the_exercise_had_other_points(tmp_path):
    run(tmp_path, ANN)
    sheet = tmp_path / "marks.csv"
    for file in (sheet, *(tmp_path / ".recess").glob("*.csv")):
        file.write_bytes(file.read_bytes().replace(b"6,10,", b"3,5,"))
    type_in(tmp_path, "Ann", Override="3")
    for _ in range(2):
        (row,) = run(tmp_path, ANN).rows
        assert (row.mark, row.flags) == (3, [RESCALED])
    type_in(tmp_path, "Ann", flags="ok")
    assert run(tmp_path, ANN).rows[0].flags == []


def test_typing_over_the_checkers_notes(tmp_path):
    run(tmp_path, ANN)
    type_in(tmp_path, "Ann", notes="See me")
    assert "put it under Comment" in " ".join(run(tmp_path, ANN).notices)

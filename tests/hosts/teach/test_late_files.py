"""A late file replaces only its own learner's work, and the teacher can go back."""

import json
import re
from zipfile import ZipFile

import pytest

from recess.hosts.teach import open_class
from recess.hosts.teach.jobs import Ending
from tests.classroom.ready_made import entered, hand_in, marks_in, read
from tests.hosts.teach.teacher import canvas_class, command, earning, ready_made_marks, upload


class JobHere:
    """Does a job at once, in this process."""

    def __init__(self, work):
        with ready_made_marks() as listener:
            try:
                self.ending = Ending(work(listener))
            except ValueError as error:
                self.ending = Ending(problem=str(error))

    def wait(self):
        return self.ending

    def cancel(self):
        pass


@pytest.fixture(autouse=True)
def jobs_here(monkeypatch):
    monkeypatch.setattr(open_class, "Job", JobHere)


@pytest.fixture
def out(course):
    return course / "marks/stairs"


@pytest.fixture
def given(course, tmp_path):
    """The download and the gradebook, marked. Of two Sam Lees, only u100 has handed in."""
    answers = {"Sam Lee": earning(6), "Dan Usher": earning(7), "Eve Voss": "", "Sam  Lee": ""}
    download, export = canvas_class(tmp_path, answers)
    command(course, download, gradebook=export)
    return download, export


@pytest.fixture
def add(teacher, tmp_path):
    def late_file(name, points):
        file = hand_in(tmp_path / "late" / name, earning(points))
        teacher.post("/class/stairs/mark", work=upload(file))

    return late_file


def by_id(out):
    lines = (out / "gradebook.csv").read_text("utf-8-sig").splitlines()
    return {re.search(r",(\d+),", e)[1]: e.rpartition(",")[2] for e in lines if '"' in e}


def sent_to(out, id):
    with ZipFile(out / "feedback.zip") as archive:
        return next(archive.read(e).decode() for e in archive.namelist() if f"_{id}_" in e)


def test_a_name_that_fits_two_gets_its_own_row_and_a_chooser(teacher, course, out, given, tmp_path):
    marks = command(course, hand_in(tmp_path / "Sam Lee.py", earning(9)), gradebook=given[1])
    assert marks_in(out) == {"leesam": "6", "Sam Lee": "9", "usherdan": "7"}
    assert [row.submission.name for row in marks.rows if row.open_questions] == ["Sam Lee"]
    needs = teacher.see().partition('id="needs"')[2].partition("</section>")[0]
    assert re.findall(r'<option value="(\w[^"]*)"', needs) == ["u100", "u103"]
    assert "Count it as it is" not in needs
    assert teacher.address_of("Sam Lee (id 100)") != teacher.address_of("Sam Lee")
    teacher.press("Give it to them", learner="u103")
    assert by_id(out) == {"100": "6", "101": "7", "103": "9"}
    assert len(marks_in(out)) == 3
    assert ">u103<" not in teacher.see()
    assert earning(6) in sent_to(out, 100)


def test_the_same_file_with_a_login_settles_it(out, given, add):
    add("Sam Lee.py", 9)
    add("Sam Lee u103.py", 9)
    assert by_id(out) == {"100": "6", "101": "7", "103": "9"}
    assert len(marks_in(out)) == 3


def test_going_back_after_giving_a_file_to_the_wrong_learner(teacher, out, given, add):
    teacher.type(teacher.open("Dan Usher"), "Comment", "Good start")
    add("steps.py", 10)
    teacher.press("Give it to them", learner="Dan Usher")
    assert marks_in(out) == {"leesam": "6", "usherdan": "10"}
    assert "To go back to work that was replaced" in teacher.see()
    page = teacher.open("Dan Usher")[1]
    teacher.press("Go back to stairs.py from the download (7 of 10)", page)
    assert entered(out) == {"Lee, Sam": "6", "Usher, Dan": "7"}
    assert earning(7) in sent_to(out, 101) and "Good start" in sent_to(out, 101)
    assert "has changed" in teacher.press("Go back", page)["problem"]
    teacher.press("Go back to steps.py", teacher.open("Dan Usher")[1])
    assert entered(out)["Usher, Dan"] == "10"


def test_the_first_work_outlasts_late_files_and_the_download_again(teacher, out, given, add):
    add("Dan Usher.py", 8)
    add("Dan Usher.py", 9)
    teacher.post("/class/stairs/mark", work=upload(given[0]))
    assert "nothing new for Dan Usher" in teacher.see()
    assert "the command" not in teacher.see()
    teacher.press("Go back to stairs.py", teacher.open("Dan Usher")[1])
    assert entered(out)["Usher, Dan"] == "7"
    teacher.press("Go back to Dan Usher.py (8 of 10)", teacher.open("Dan Usher")[1])
    teacher.post("/class/stairs/mark", work=upload(given[0]))
    assert entered(out)["Usher, Dan"] == "8"


def test_going_back_to_work_that_is_gone_changes_nothing(teacher, out, given, add):
    add("Dan Usher.py", 8)
    dan = json.loads((out / ".recess/class.json").read_text())["learners"][1]
    (out / ".recess/work" / dan["earlier"][0]["archive"]).unlink()
    teacher.press("Go back", teacher.open("Dan Usher")[1])
    assert "no longer kept" in teacher.state._classes[out].job.ending.problem
    assert entered(out)["Usher, Dan"] == "8"


def test_giving_a_late_file_away_leaves_the_learner_their_own(teacher, course, out, add, tmp_path):
    command(course, hand_in(tmp_path / "class", {"Ann.py": earning(6), "Bo.py": earning(7)}))
    add("Ann.py", 9)
    teacher.press("Give it to them", teacher.open("Ann")[1], learner="Cy")
    assert marks_in(out) == {"Ann": "6", "Bo": "7", "Cy": "9"}


@pytest.mark.parametrize("learner", ["Bo", "Cy"])
def test_a_file_is_given_away_with_no_gradebook(teacher, course, out, add, tmp_path, learner):
    command(course, hand_in(tmp_path / "class", {"Ann.py": earning(6), "Bo.py": earning(7)}))
    add("steps.py", 9)
    teacher.press("Give it to them", teacher.open("steps")[1], learner=learner)
    assert marks_in(out) == {"Ann": "6", "Bo": "7", learner: "9"}


def test_a_file_that_names_nobody_holds_no_other_mark(out, given, add):
    add("steps - Eve Voss.py", 8)
    add("steps.py", 9)
    assert entered(out) == {"Lee, Sam": "6", "Usher, Dan": "7", "Voss, Eve": "8"}


def test_a_file_from_hand_in_is_shown_by_its_learners_name(course, out, tmp_path):
    files = {"stairs - Ada Quill.py": earning(6), "Bo - Elm.py": earning(7)}
    marks = command(course, hand_in(tmp_path / "class", files))
    assert [row.shown_name for row in marks.rows] == ["Bo - Elm", "Ada Quill"]
    assert [row["name"] for row in read(out)] == ["Bo - Elm", "stairs - Ada Quill"]

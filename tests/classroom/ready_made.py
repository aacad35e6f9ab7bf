"""A class with ready-made results, and a teacher who types into its marks.csv."""

import csv
import io
import re
from unittest.mock import MagicMock, patch
from zipfile import ZipFile

from recess.check.exercise.library import load_exercise
from recess.check.feedback.results import Result
from recess.classroom.marking import mark_class
from recess.classroom.output.kept.members import as_class
from recess.classroom.output.writing import write_outputs
from recess.classroom.records import Submission
from tests.check.teaching import part_saying

PYRAMID = load_exercise("pyramid")
EXPORT = (
    "Student,ID,SIS Login ID,Section,Pyramid (1)\nPoints Possible,,,,10\n"
    '"Oak, Ann",7,ann7,A,\n"Elm, Bo",8,bo8,A,\n"Ash, Cy",9,cy9,A,\n'
)
IDS = {"oakann": 7, "elmbo": 8, "ashcy": 9}


def learner(name, work=None, **facts):
    return Submission(name, PYRAMID.model, fingerprint=work or name, **facts)


def result(name, points=6, state="failed"):
    return Result(name, [part_saying("draw_row", state, points, 10, "Too short.")])


def run(out, *learners, book=None, files=(), exercise=PYRAMID, check=None):
    def ready_made(submissions):
        return [result(each.name) for each in submissions]

    given = as_class(learners, files)
    return write_outputs(exercise, given, out, check or ready_made, book)


def overrides(marks):
    return {row.submission.name: row.override for row in marks.rows if row.override is not None}


def read(out):
    text = (out / "marks.csv").read_bytes().decode("utf-8-sig")
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))


def save(out, rows, encoding="utf-8", delimiter=",", above=""):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    (out / "marks.csv").write_bytes((above + text.getvalue()).encode(encoding, "replace"))


def type_in(out, name, **cells):
    save(out, [row | cells if row["name"] == name else row for row in read(out)])


def everything(folder):
    """Each file's bytes, but for the lock, which a refused run may leave."""
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != "lock")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def hand_in(path, files):
    """Saves a zip, a folder or (from one text) a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(files, str):
        path.write_text(files, "utf-8")
    elif path.suffix == ".zip":
        with ZipFile(path, "w") as archive:
            for name, text in files.items():
                archive.writestr(name, text)
    else:
        for name, text in files.items():
            hand_in(path / name, text)
    return path


def canvas_zip(folder, day, **points):
    """A download in which everyone handed in that day, as the files' ids show."""
    files = {f"{e}_{IDS[e]}_9{day}0{IDS[e]}_pyramid.py": answer(n) for e, n in points.items()}
    return hand_in(folder / f"submissions ({day}).zip", files)


def marks_in(out):
    return {row["name"]: row["mark"] for row in read(out)}


def entered(out):
    lines = (out / "gradebook.csv").read_text("utf-8-sig").splitlines()
    return {line.split('"')[1]: line.rpartition(",")[2] for line in lines if '"' in line}


def answer(points):
    """One that `mark` gives so many points."""
    return f"def draw_brick_row(x, y, count, size):\n    return {points}\n"


def mark(out, *paths, gradebook=None, exercise=PYRAMID):
    """A whole run, in which an answer gets the last number in the file that would be run."""

    def check_all(exercise, submissions, one_done, warn, keep, sandboxed):
        texts = [each.path.read_text("utf-8") for each in submissions]
        points = [int(re.findall(r"\d+", f"0 {text}")[-1]) for text in texts]
        return [keep(e, result(e.name, n)) for e, n in zip(submissions, points, strict=True)]

    with patch("recess.classroom.marking.check_all", check_all):
        return mark_class(exercise, paths, MagicMock(), out, gradebook)

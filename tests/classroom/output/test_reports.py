"""What each state of a check looks like, to a teacher and to a learner."""

import json
import re
from html import unescape
from pathlib import Path

from recess.check.exercise.library import load_exercise
from recess.check.feedback.findings import found
from recess.check.feedback.results import Result
from recess.classroom.output.report import pages
from recess.classroom.records import Marks, Row, Submission
from recess.cli.marks import _show_class, _show_one
from tests.check.teaching import part_saying

RUNS = part_saying("file runs", "passed", 0, 0, "")


def row(state, points, said, **more):
    return part_saying("area", state, points, 10, said, **more)


RESULTS = [
    Result("look", [RUNS, row("needs a look", 0, "It broke on SECRET.")]),
    Result("hidden", [RUNS, row("failed", 5, "SECRET is wrong.", hidden=True, hint="0.")]),
    Result(
        "crash",
        [
            part_saying("file runs", "failed", -2, 0, "Line 1 crashed."),
            row("passed", 10, "Passed.", notes=["It pauses for 100 seconds."])
            .with_findings(found("name_clash", severity="advice", advice="Rename it."))
            ._replace(pictures=("", "<svg></svg>")),
        ],
    ),
    Result("pack", [RUNS, row("teacher's", 0, "Not yours to check.")], provisional=True),
]
ROWS = [Row(Submission(each.name, Path()), each, each.name) for each in RESULTS]


def test_the_files():
    files = pages(load_exercise("pyramid"), Marks(ROWS))
    texts = [files[f"{each.name}/results.json"] for each in RESULTS]
    feedback = [files[f"{each.name}/feedback.html"] for each in RESULTS]
    assert not any("SECRET" in text or "100 seconds" in text for text in texts + feedback)
    look, hidden, crash, pack = map(json.loads, texts)
    assert "score" not in look
    assert hidden["tests"][1]["output"].endswith("hidden checks. Hint: 0.")
    assert crash["score"] == sum(test["score"] for test in crash["tests"]) == 8
    assert "provisional" in pack["output"]
    page = files["report.html"]
    for shown in ("? / 10", "Partly", "hidden check", "Rename it.", "100 seconds", "provisional"):
        assert shown in page
    assert ("What it showed" in page, "Expected" in page) == (True, False)


def test_some_of_the_points_is_partly_in_both_lists_of_the_class(capsys):
    nothing = Result("none", [RUNS, row("failed", 0, "Wrong.")])
    rows = [ROWS[1], Row(Submission("none", Path()), nothing, "none")]
    page = unescape(pages(load_exercise("pyramid"), Marks(rows))["report.html"])
    assert re.findall(r'<td><span class="state \w+">(.*?)<', page) == ["◐ Partly", "✗ Fail"]
    _show_class(rows)
    assert re.findall("PART|FAIL", capsys.readouterr().out) == ["PART", "FAIL"]


def test_the_terminal(capsys):
    for each in ROWS:
        _show_one(each)
    _show_class(ROWS)
    shown = capsys.readouterr().out
    for line in (
        "LOOK  area (?/10)",
        "look: needs a look, so it has no mark yet",
        "PART  area (5/10)",
        "FAIL  file runs (-2)",
        "      Rename it.",
        "pack: passed, 0 of 10 points, with 10 still to be marked (provisional",
        "Note on crash: It pauses for 100 seconds.",
        "1 of 4 passed; 1 with no mark yet.",
    ):
        assert line in shown

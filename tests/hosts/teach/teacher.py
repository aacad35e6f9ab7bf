"""A course, a class, and the teacher's page: as a real server, or asked in this process."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from html import unescape
from io import BytesIO
from unittest.mock import MagicMock, patch

from recess.check.exercise.library import load_exercise
from recess.check.feedback.results import Result
from recess.check.feedback.unmarked import left_to_the_teacher
from recess.classroom.marking import mark_class
from recess.hosts.teach.app import make_app
from recess.hosts.teach.state import State
from tests.check.teaching import part_saying
from tests.classroom.ready_made import hand_in

COURSE = '# Our course\ntitle = "Year 9"\n\n[[exercise]]\nname = "stairs"  # first\n'
TOML = """# Week one
title = "Stairs"

[[procedure]]
name = "stairs"
points = 10  # of the term's 100
calls = ["stairs(5)"]
"""
BY_HAND = '\n[[procedure]]\ntitle = "neat"\npoints = 2\nby_hand = true\n'
MODEL = """from recess import canvas


def stairs(steps):
    for step in range(steps):
        canvas.draw_rectangle(80 + 60 * step, 500 - 40 * step, 58, 38, "orange")
"""
SHORT = MODEL.replace("range(steps)", "range(steps - 1)")


def write_course(folder, toml=TOML):
    files = {"exercise.toml": toml, "model.py": MODEL, "task.md": "# Stairs\n\nDraw **five**.\n"}
    return hand_in(folder, {"course.toml": COURSE, "stairs": files})


def canvas_class(folder, answers):
    """Save Canvas's download and gradebook, from each learner's name and answer."""
    files, lines = {}, ["Student,ID,SIS Login ID,Section,Stairs (1)", "Points Possible,,,,10"]
    for number, (name, code) in enumerate(answers.items(), start=100):
        first, last = name.split()
        lines.append(f'"{last}, {first}",{number},u{number},A,')
        if code:
            files[f"{last}{first}_{number}_9{number}_stairs.py".lower()] = code
    export = hand_in(folder / "export.csv", "\n".join(lines) + "\n")
    return hand_in(folder / "submissions.zip", files), export


@contextmanager
def ready_made_marks(meanwhile=lambda: None):
    """Have an answer earn its last number, where 0 needs a look. Yield a listener."""

    def check_all(exercise, submissions, one_done, warn, keep, sandboxed):
        meanwhile()
        results = []
        for each in submissions:
            points = int(re.findall(r"\d+", each.path.read_text("utf-8"))[-1])
            state = {0: "needs a look", 10: "passed"}.get(points, "failed")
            parts = [part_saying("stairs", state, points, 10, "Too short.")]
            parts += map(left_to_the_teacher, exercise.by_hand)
            results.append(keep(each, Result(each.name, parts)))
        return results

    with patch("recess.classroom.marking.check_all", check_all):
        yield MagicMock()


def command(course, *paths, gradebook=None, meanwhile=lambda: None):
    """Run as `recess check --out` does, but with ready-made marks."""
    exercise, out = load_exercise(str(course / "stairs")), course / "marks/stairs"
    with ready_made_marks(meanwhile) as listener:
        return mark_class(exercise, paths, listener, out, gradebook, sandboxed=False)


def earning(points):
    return f"def stairs(steps):\n    return {points}\n"


@contextmanager
def serving(folder, *options):
    """Run the command, and yield the address that it prints, and its process."""
    arguments = [sys.executable, "-m", "recess", "teach", folder, "--no-browser", *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1], process
        finally:
            process.send_signal(signal.SIGINT)


def upload(path, name=None):
    return BytesIO(path.read_bytes()), name or path.name


class Teacher:
    """Does what the page's script does, with no browser."""

    def __init__(self, course):
        self.state = State(course, sandboxed=False)
        app = make_app(self.state)
        app.testing = True
        self.client, self.changes = app.test_client(), 0

    def see(self, address="/class/stairs/"):
        return self.client.get(address).text

    def post(self, address, **data):
        return self.client.post(address, data=data).json

    def address_of(self, name):
        return re.search(rf'href="([^"]+)" data-tag="\w+">{re.escape(name)}<', self.see())[1]

    def open(self, name):
        address = self.address_of(name)
        return address, self.see(address)

    def type(self, opened, field, text):
        """Change a field of a page that was opened, perhaps some time ago."""
        address, html = opened
        was = re.search(rf'name="{re.escape(field)}"[^>]* data-was="(\w+)"', html)[1]
        work = re.search(r'data-work="([^"]+)"', html)
        self.changes += 1
        data = {field: text, f"was:{field}": was, "work": work and work[1], "change": self.changes}
        return self.client.post(address, data=data).json

    def press(self, label, html=None, **more):
        """Press the first button whose label starts so."""
        forms = re.findall(
            r'(?s)<form method="post" action="([^"]+)"(.*?)</form>', html or self.see()
        )
        address, form = next(each for each in forms if f">{label}" in unescape(each[1]))
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))
        return self.post(address, **hidden, **more)

    def finish(self, name="stairs"):
        """Wait for the marking to end."""
        for opened in self.state._classes.values():
            if opened.job:
                opened.job.wait()
        return self.client.get(f"/class/{name}/progress").json

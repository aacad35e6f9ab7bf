"""Past a limit, that answer alone is stopped. Ordinary homework notices none of them."""

import pytest

from recess.check.grade import stand_ins
from recess.classroom.running import markers
from tests.check.teaching import Teacher, mark_here
from tests.sandbox.trying import MODEL, TOML, checked, doing

QUICK = f"seconds = 0.5\n{TOML}"
LIMITS = {
    "too_slow": "while True: pass",
    "too_slow in C": "sum(range(10**12))",
    "too_much_memory": "bytearray(6 * 10**8)",
    "too_much_output": "while True: print('x' * 9999)",
    "too_many_files": "for name in range(9): open(str(name), 'wb').write(bytes(10**7))",
    "too_many_files by count": "for name in range(2001): os.mkdir(str(name))",
    "too_many_files by a link": "os.symlink('../../elsewhere', 'link')",
    "too_much_data": "import wit_world; wit_world.exchange('!' * 6 * 10**7)",
    "crashed": "double(n)",
}


def test_each_limit_stops_that_answer_alone(tmp_path):
    answers = {name: doing(code) for name, code in LIMITS.items()}
    results = checked(tmp_path, answers | {"right": doing("pass")}, toml=QUICK)
    assert results.pop("right").passed
    found = {
        name: (each.parts[1].state, each.parts[1].fault.kind) for name, each in results.items()
    }
    assert found == {name: ("failed", name.split()[0]) for name in LIMITS}


def test_shapes_are_limited(tmp_path):
    draws = doing("from recess import canvas\nwhile True: canvas.clear()")
    assert checked(tmp_path, {"a": draws})["a"].parts[1].fault.kind == "too_many_calls"


def test_code_that_waits_uses_no_fuel_and_needs_a_look(tmp_path, monkeypatch):
    monkeypatch.setattr(markers, "GRACE", 1)
    waits = doing("import select; select.select([], [], [], 999)")
    results = checked(tmp_path, {"waits": waits}, toml=f"seconds = 0.1\n{TOML}")
    assert (results["waits"].needs_a_look, results["waits"].parts[1].fault.kind) == (
        True,
        "blocked",
    )


ORDINARY = {
    "library": """import csv, datetime, decimal, fractions, json, pathlib, re, statistics, string
import copy, dataclasses, hashlib, textwrap, typing, unittest, urllib.parse, zipfile, sqlite3
assert datetime.datetime.strptime("2024", "%Y").year == 2024 and datetime.date.today()
assert "é".encode("cp850") and statistics.mean([1, 3]) == 2""",
    "files": """from pathlib import Path
with open("notes.txt", "w") as file: print("café", file=file)
os.makedirs("a/b"); Path("a/b/c.txt").write_text(Path(__file__).with_name("notes.txt").read_text())
assert open("a/b/c.txt").read() == "café\\n" and "main.py" in os.listdir()""",
    "recursion": """import functools
depth = lambda n: n and 1 + depth(n - 1)
cached = functools.cache(lambda n: n and 1 + cached(n - 1))
assert depth(900) == cached(900) == 900""",
    "a laptop's": """import getpass
assert min(sys.maxsize, 8 * 10**9) == 8 * 10**9 and getpass.getuser()""",
    "the screen": "os.system('cls' if os.name == 'nt' else 'clear'); import time; time.sleep(99)",
    "an editor's import": "from turtle import color; from tkinter import Y",
}


def test_ordinary_homework_does_not_notice(tmp_path):
    answers = {name: doing(code) for name, code in ORDINARY.items()}
    answers["modules"] = {
        "main.py": doing("from sums.twice import twice; import two; return twice(n) * two.ONE"),
        "two.py": "ONE = int(open('data/one.txt').read())",
        "sums/twice.py": "def twice(n): return 2 * n",
        "data/one.txt": "1",
    }
    results = checked(tmp_path, answers)
    assert {name: each.first_problem for name, each in results.items()} == dict.fromkeys(
        answers, ""
    )


def test_an_error_leads_to_the_line(tmp_path):
    files = {"main.py": "import two\ndef double(n):\n    return two.twice(n)"}
    files["two.py"] = "def twice(number):\n\n    return 2 * numbre"
    said = checked(tmp_path, {"a": files})["a"].first_problem
    assert "at line 3 of two.py with NameError" in said
    assert "Did you mean number?" in said


def test_a_picture_is_measured_outside(tmp_path):
    from PIL import Image

    draws = "from recess import canvas\ndef double(n): canvas.draw_image(99, 99, 'a.png', width=n)"
    for folder, size in {"exercise": (40, 20), "class/same": (4, 2), "class/tall": (2, 4)}.items():
        (tmp_path / folder).mkdir(parents=True)
        Image.new("RGB", size).save(tmp_path / folder / "a.png")
    answers = {"same": draws, "tall": draws, "text": {"main.py": draws, "a.png": "No picture"}}
    results = checked(tmp_path, answers, toml=TOML.replace("(4)", "(80)"), model=draws)
    assert [each.passed for each in results.values()] == [True, False, False]
    assert "file is 'a.png', but that is not a picture" in results["text"].first_problem


@pytest.mark.parametrize("sandboxed", [True, False])
def test_what_the_sandbox_lacks_needs_a_look_and_names_the_way_out(tmp_path, sandboxed):
    answers = {
        "package": doing("import segno"),
        "thread": doing("import threading; threading.Thread(target=print).start()"),
        "program": doing("import subprocess; subprocess.run([sys.executable, '-V'])"),
    }
    for result in checked(tmp_path, answers, sandboxed).values():
        assert (result.passed, result.needs_a_look) == (not sandboxed, sandboxed)
        assert ("--no-sandbox" in result.first_problem) == sandboxed


@pytest.mark.parametrize("sandboxed", [True, False])
def test_each_case_starts_as_the_first_did(tmp_path, sandboxed):
    answer = """import builtins, math
large, sqrt = bytearray(3 * 10**8), math.sqrt
math.sqrt = lambda n: 2 * sqrt(n)
builtins.calls = getattr(builtins, "calls", 0)
def double(n):
    builtins.calls += 1
    return math.sqrt(n * n) * calls
"""
    toml = TOML.replace('"double(4)"', '"double(4)", "double(5)", "double(6)"')
    assert checked(tmp_path, {"a": answer}, sandboxed, toml)["a"].first_problem == ""


TWO_PARTS = f'{TOML}[[procedure]]\nname = "twice"\ncalls = ["twice(1)"]\n'
TWICE = "def twice(n):\n    return double(double(n))\n"


def test_a_flood_of_files_costs_no_other_part(tmp_path):
    floods = doing("while True: open(str(len(os.listdir())), 'w').write('x' * 9**7)")
    answer = floods + "def twice(n): return 4 * n"
    result = checked(tmp_path, {"a": answer}, True, TWO_PARTS, MODEL + TWICE)["a"]
    assert [each.state for each in result.parts] == ["passed", "failed", "passed"]


def test_a_loop_round_a_stand_in_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(stand_ins, "MOST_CALLS", 50)
    teacher = Teacher(tmp_path, TWO_PARTS, MODEL + TWICE)
    (answer := tmp_path / "a.py").write_text(
        "def double(n): return 0\ndef twice(n):\n    while double(n): pass"
    )
    assert mark_here(teacher.model, answer).parts[2].fault.kind == "stand_in_overworked"


@pytest.mark.parametrize("sandboxed", [True, False])
def test_what_an_answer_has_dropped_does_not_count_as_its_memory(tmp_path, sandboxed):
    drops = doing("for _ in range(6000):\n    ring = [0] * 30_000\n    ring[0] = ring")
    assert checked(tmp_path, {"a": drops}, sandboxed)["a"].passed

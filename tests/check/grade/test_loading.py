"""The file as a whole: leftovers and chance."""

import os

import pytest

from recess.check.grade.model import record_model
from recess.check.guest.in_process import in_process
from tests.check.jar import MODEL, TOML, lost
from tests.check.teaching import Teacher, points, rows


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    return Teacher(tmp_path_factory.mktemp("loading"), TOML, MODEL)


def test_a_slip_in_what_makes_the_object_is_not_its_methods_too(teacher):
    assert lost(teacher.edited("coins = []", "coins = [0]")) == {"Jar": 25}
    assert lost(teacher.edited("self.coins.append(coin)", "pass")) == {"Jar.put_in": 15}


@pytest.mark.parametrize(
    "leftover",
    [
        "print(quadruple(2))",
        "n = int(input())\nprint(double_up(n))",
        "name = canvas.ask('Who?')\nprint('Hi ' + name)",
        "n = int(canvas.ask('How many?'))\nm = n + 1\nprint(m)",
        "while True:\n try: n = int(input()); break\n except: print('Again')",
        "def main():\n while True: pass\nmain()",
        "def main():\n while True: canvas.sleep(1)\nmain()",
        "while canvas.get_key() != 'q': canvas.sleep(0.1)",
        "while True: print(double_up(1))",
        "canvas.wait_for_touch()",
        "def test():\n global RATE\n double_up(1)\n RATE = 3\ntest()",
        "import sys\nsys.exit(quadruple(1))",
    ],
)
def test_leftovers_are_forgiven(teacher, leftover):
    result = teacher.mark(MODEL + leftover)
    assert (result.first_problem, result.points) == ("", 100)


@pytest.mark.parametrize("line", ["1 / 0", "double_up()", "input()\nprint(nothing)"])
def test_other_crashes_fail_file_runs(teacher, line):
    assert lost(teacher.mark(MODEL + line)) == {"file runs": 2}


@pytest.mark.parametrize("leftover", ["quadruple(1)", "x = double_up(1)\nassert x == 2"])
def test_a_leftover_that_shows_a_slip_is_that_slip(teacher, leftover):
    for slip in ("return totl", "return total + 1"):
        result = teacher.edited("return total", slip, text=MODEL + leftover)
        assert lost(result) == {"double_up": 20}


def test_the_exercises_script_answers_the_top_of_the_file_and_the_models(tmp_path):
    model = MODEL.replace("RATE = 2", "RATE = int(input())") + "while True: quadruple(1)"
    teacher = Teacher(tmp_path, f'script = ["type 2"]\n{TOML}', model)
    assert teacher.edited("input()", "canvas.ask('Rate?')").points == 100
    assert teacher.mark(MODEL).points == 100


@pytest.mark.parametrize(
    "draw",
    [
        "seed(); return random.random()",
        "return random.Random().random()",
        "return OWN.random()",
        "return random.SystemRandom().random()",
        "return secrets.token_hex()",
        "return os.urandom(8)",
    ],
)
def test_chance_looks_random_and_is_fixed(tmp_path, draw):
    text = (
        "import os, random, secrets, time\nfrom datetime import datetime\nfrom random import seed\n"
        f"OWN = random.Random()\ndef roll():\n    {draw}"
    )
    toml = '[[procedure]]\nname = "roll"\ncalls = ["[roll(), roll(), roll(), roll()]"]'
    exercise, real = Teacher(tmp_path, toml, text).exercise, os.urandom

    def draws():
        recordings = record_model(exercise, in_process).recordings["roll"]
        return [draw for each in recordings for draw in each.returned]

    first = draws()
    assert (len(set(first)), draws(), os.urandom) == (4, first, real)


def test_chance_that_is_seeded_by_the_clock_needs_a_look(tmp_path):
    toml = '[[procedure]]\nname = "roll"\nchecks = ["varies"]'
    model = "import random, time\ndef roll():\n    return random.random()"
    checks = "def varies(answer):\n    assert answer.roll() != answer.roll()"
    teacher = Teacher(tmp_path, toml, model, checks)
    assert teacher.edited("return", "random.seed(int(time.time())); return").needs_a_look
    assert teacher.edited("return", "random.seed(1); return").points == 0


def test_each_case_starts_from_a_freshly_loaded_file(teacher):
    once = "    global RATE\n    RATE, before = 0, RATE\n    return before * number\n"
    result = teacher.edited("double_up(double_up(number))", "4 * number", "    total = 0\n", once)
    assert rows(result)["double_up"].passed


def test_a_whole_program_is_run_with_a_right_procedure_in_place(tmp_path):
    toml = f'[[procedure]]\nname = "__main__"\npoints = 9\n{TOML}'
    teacher = Teacher(tmp_path, toml, MODEL + "print(quadruple(2))")
    result = teacher.edited("return total", "return total + 1")
    assert points(result)["the program"] == 9
    assert "with a right double_up" in rows(result)["the program"].message

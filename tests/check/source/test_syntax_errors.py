"""A syntax error costs the part that it is in, and the rest of the file runs."""

import random
import time

import pytest

from recess.check.source.syntax.recovery import recover
from recess.check.source.syntax.statements import error_in
from tests.check.jar import MODEL, TOML, lost
from tests.check.teaching import Teacher, mark_here, rows


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    return Teacher(tmp_path_factory.mktemp("syntax"), TOML, MODEL)


@pytest.mark.parametrize(
    ("old", "new", "line", "costs"),
    [
        ("double_up(number):", "double_up(number)", 5, {"double_up": 20}),
        ("def double_up", "deff double_up", 5, {"double_up": 20}),
        ("def quadruple", " def quadruple", 11, {"quadruple": 30}),
        ('Twice it."""', "Twice it.", 6, {"double_up": 20}),
        ("    total = 0", "total = 0", 7, {"double_up": 20}),
        ("    total = 0", "\ttotal = 0", 7, {"double_up": 20}),
        ("while total <", "whiel total ? ?", 8, {"double_up": 20}),
        ("(number))", "(number)", 13, {"quadruple": 30}),
        ("a * b", "(a * b", 4, {"double_up": 20}),
        ('"penny"', "“penny”", 17, {"Jar": 25}),
        ('"penny"', '"penny', 17, {"Jar": 25}),
        ("append(coin)", "append(coin", 19, {"Jar.put_in": 15}),
        ("def double_up", "Def double_up", 5, {"double_up": 20}),
        ("def double_up", "double_up", 5, {"double_up": 20}),
        ("def quadruple", "    def quadruple", 11, {"quadruple": 30}),
        ('Four times it."""', "Four times it.", 12, {"quadruple": 30}),
        ('    """Twice it."""', '    Twice it."""', 6, {"double_up": 20}),
        ("total += 1", "total += 1\n    finally: pass", 10, {"double_up": 20}),
        ("    total = 0", "\xa0\xa0\xa0\xa0total = 0", 7, {}),
        ("class Jar:", "class Jar", 14, {"Jar": 25}),
        ("class Jar:", "clas Jar:", 14, {"Jar": 25}),
        ("class Jar:", "    class Jar:", 14, {"Jar": 25}),
        ("    def put_in", " == len(coins)\n    def put_in", 18, {"Jar": 25}),
        ("coins = []", "coins = [", 16, {"Jar": 25}),
        ("    def put_in", "def put_in", 18, {"Jar.put_in": 15}),
        ("    def put_in", "     def put_in", 18, {"Jar.put_in": 15}),
        ("    def put_in", "        def put_in", 18, {"Jar.put_in": 15}),
        ("    def put_in", "\tdef put_in", 18, {"Jar.put_in": 15}),
        ("    def put_in", "    dfe put_in", 18, {"Jar.put_in": 15}),
        ("class Jar:", " if __name__ == '__main__':\n    quadruple(1)\nclass Jar:", 14, {}),
        ("class Jar:", "quadruple(1)\n\nquadruple(2)\n quadruple(3)\nclass Jar:", 17, {}),
        ("def times", "def quadruple(number:\n    return 0\ndef times", 3, {}),
        ("RATE = 2", "RATE = 2\nglobal RATE", 3, {}),
        ("from recess", "form recess", 1, {}),
        ("def quadruple", "// Ann's second one\ndef quadruple", 11, {}),
        ("def quadruple", "This isn't finished (yet\ndef quadruple", 11, {}),
        ("RATE = 2", "RATE = 2\nreturn", 3, {}),
        ("number):", "number)", 5, {"double_up": 20, "quadruple": 30}),
    ],
)
def test_a_syntax_error_costs_its_own_procedure(teacher, old, new, line, costs):
    result = teacher.edited(old, new)
    assert lost(result) == {"file runs": 2} | costs
    error = result.parts[0].findings[0]
    assert (error.kind, error.facts["line"], result.needs_a_look) == (
        "syntax_error",
        (line, None),
        False,
    )


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("    ", "\xa0 \xa0 ", "line 4: it has a no-break space"),
        (" ", "\xa0", "line 1: it has a no-break space"),
        ("RATE = 2", "RATE\u2009= 2", "line 2: it has a special space (thin space)"),
        ("total", "to\u200btal", "line 7: it has an invisible character (zero width space)"),
    ],
)
def test_what_cannot_be_seen_costs_only_file_runs(teacher, old, new, said):
    result = teacher.edited(old, new)
    assert lost(result) == {"file runs": 2}
    assert said in result.first_problem
    assert not result.passed


def test_a_whole_program_with_no_break_spaces_is_run(tmp_path):
    model = 'for n in range(2):\n    print("10\xa0km")  # a\xa0comment\n'
    teacher = Teacher(tmp_path, '[[procedure]]\nname = "__main__"', model)
    assert teacher.edited().passed
    result = teacher.edited("    ", "\xa0" * 4)
    assert [part.state for part in result.parts] == ["failed", "passed"]


def states(result):
    return {part.name: part.state for part in result.parts[1:] if part.state != "passed"}


LOOK = "needs a look"


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (("RATE = 2", "int RATE = 2;"), {"double_up": LOOK}),
        (("RATE = 2", "ONE = 1 1\nRATE = ONE * 2"), {"double_up": LOOK}),
        (
            ("RATE = 2", "RATE = 2\nONE = = 1", "quadruple(number)", "quadruple(number, a=ONE)"),
            {"quadruple": LOOK},
        ),
        (("def quadruple", "def quad ruple"), {"quadruple": LOOK, "reuse": LOOK}),
        (
            ("    while total", "while total"),
            {"double_up": LOOK, "loop": LOOK},
        ),
        (
            ("a * b", "a * * b", "double_up(number))", "double_up(times(1, number)))"),
            {"quadruple": "failed", "double_up": LOOK},
        ),
    ],
)
def test_what_may_fail_for_code_that_was_left_out_needs_a_look(teacher, edits, expected):
    result = teacher.edited(*edits)
    assert states(result) == expected
    doubts = [part.findings[0].kind for part in result.parts if part.state == LOOK]
    assert set(doubts) == {"behind_an_error"}


def test_a_slip_that_has_nothing_to_do_with_the_error_still_fails(teacher):
    result = teacher.edited("(number))", "(number)", "len(self.coins)", "7")
    assert states(result) == {"quadruple": "failed", "Jar": "failed"}


def test_an_error_does_not_hide_the_wrong_kind_of_loop(teacher):
    result = teacher.edited("while total < times(number, RATE)", "for _ in range(2 * number")
    assert states(result) == {"double_up": "failed", "loop": "failed"}


def test_a_constructor_whose_name_is_broken_is_charged_for_it(tmp_path):
    model = "class Jar:\n    def __init__(self): self.coins = 0\ndef main(): return Jar().coins"
    toml = (
        '[[procedure]]\nname = "Jar.__init__"\ncalls = ["Jar().coins"]\n'
        '[[procedure]]\nname = "main"\ncalls = ["main()"]'
    )
    result = Teacher(tmp_path, toml, model).edited("__init__", '__init_"_')
    assert states(result) == {"Jar.__init__": "failed"}


def test_what_is_not_written_yet_still_fails(teacher):
    result = teacher.edited("return double_up(double_up(number))", "", "RATE = 2", "RATE = 2\n?")
    assert rows(result)["quadruple"].state == "failed"
    essay = teacher.mark("I did not have time for this.\nSorry!")
    assert (essay.points, essay.needs_a_look) == (0, False)


def test_code_that_is_kept_in_a_string_stays_there(teacher):
    old = '"""\ndef double_up(number)\n    return (0\n"""\n'
    assert lost(teacher.mark(f"{MODEL}{old}?")) == {"file runs": 2}


def test_a_class_is_whole_without_a_broken_property():
    text = (
        "class Jar:\n  @property\n  def size(self)\n    return 1\n"
        "  @size.setter\n  def size(self, size): self.last = size\n"
    )
    made = {}
    exec(recover(text).text, made)
    jar = made["Jar"]()
    jar.size = 3
    assert jar.last == 3


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("    print(“hi”)", "curly quotes"),
        ('    print("hi”)', "curly quotes"),
        ("    print(3 – 1)", "a dash (–)"),
        ("    // a note", "begins with #"),
        ("    retrun 1", "begin with return"),
        ("      b = 2", "too far"),
        ("  b = 2", "matches no line"),
        ("\tb = 2", "tabs and spaces"),
        ("    if a:", "must follow"),
    ],
)
def test_an_error_is_told_in_plain_words(line, words):
    (flaw,) = recover(f"def f():\n    a = 1\n    a = 2\n{line}").flaws
    assert flaw.line == 4
    assert words in flaw.problem


@pytest.mark.parametrize("broken", ["print(1\n", "return\n", 'def f():\n    """Not closed\n'])
def test_hundreds_of_errors_are_found_quickly(teacher, broken):
    began = time.process_time()
    assert len(recover(broken * 500).flaws) == 500
    assert lost(teacher.mark(MODEL + broken * 500)) == {"file runs": 2}
    assert time.process_time() - began < 5


def test_a_syntax_error_in_a_neighbour(teacher, tmp_path):
    (tmp_path / "sums.py").write_text(MODEL.replace("total += 1", "total++") + "times()\ninput()")
    (tmp_path / "answer.py").write_text("from sums import *")
    result = mark_here(teacher.model, tmp_path / "answer.py")
    assert lost(result) == {"file runs": 2, "double_up": 20}
    assert "at line 9 of sums.py" in result.first_problem


def test_what_is_left_is_python_with_every_line_in_its_place():
    chance = random.Random(1)
    for _ in range(150):
        letters = list(MODEL)
        for _ in range(chance.randint(1, 8)):
            letters[chance.randrange(len(letters))] = chance.choice([*"()\"':\n\t\\ @", "", '"""'])
        written = "".join(letters).split("\n")
        text, flaws, _ = recover("\n".join(written))
        assert error_in(text, whole=True) is None
        assert all(1 <= flaw.line <= len(written) for flaw in flaws)
        for before, after in zip(written, text.split("\n"), strict=False):
            assert (
                after == before
                or after.strip().startswith(("def", "class", "pass", "@"))
                or not after
            )


def test_a_body_may_be_indented_by_one_space(teacher):
    result = teacher.mark("def double_up(number):\n total = 0\n     return total\n")
    assert "line 3" in result.first_problem and "indented too far" in result.first_problem

"""What a file may call the things that the exercise asks for."""

import pytest

from tests.check.jar import MODEL, TOML, lost
from tests.check.teaching import Teacher, rows


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    return Teacher(tmp_path_factory.mktemp("names"), TOML, MODEL)


EMPTY = 'def double_up(number):\n    """Write this."""\n'


@pytest.mark.parametrize(
    ("edits", "costs"),
    [
        (("double_up", "doubleUp", "put_in", "putIn", "count_all", "countAll"), {}),
        (("def double_up", "def twice", "def quad", "double_up = twice\ndef quad"), {}),
        (("double_up", "duoble_up"), {"double_up": 2}),
        (("def double_up", "def double"), {"double_up": 2}),
        (("double_up", "double_it_up", "class Jar", f"{EMPTY}class Jar"), {"double_up": 2}),
        (("put_in", "putt_in"), {"Jar.put_in": 2}),
        (("count_all", "count_al"), {"Jar": 2}),
        (("__init__", "_init_"), {"Jar": 2}),
        (("Jar", "Jars"), {"Jar.put_in": 2}),
        (("double_up", "twice"), {"double_up": 20}),
        (("def double_up(number)", "def double_upp(number, more)"), {"double_up": 20}),
    ],
)
def test_names(teacher, edits, costs):
    result = teacher.edited(*edits)
    assert lost(result) == costs
    assert result.passed == (costs == {})


@pytest.mark.parametrize("helper", ["def double_check(a): a()", "def double(a, b): a()"])
def test_a_helper_is_not_taken_for_a_procedure(teacher, helper):
    result = teacher.mark(f"{MODEL}{EMPTY}{helper}")
    assert rows(result)["double_up"].message.startswith("double_up(3) returned nothing")

import pytest

from recess.games.greeter import greeting
from recess.games.greeter.rules import NAME_PROMPT, TITLE_PROMPT


def test_the_prompts():
    assert TITLE_PROMPT == "Please, enter your title :"
    assert NAME_PROMPT == "Please, enter your last name :"


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Mr.", "Good day Mr. Lee."),
        ("Ms.", "Nice seeing you again Ms. Lee."),
        ("Mrs.", "Have a good day Mrs. Lee."),
        ("Miss.", "Have a splendid day Miss Lee."),
    ],
)
def test_a_title_matches_in_any_case_with_or_without_dot_and_spaces(title, expected):
    for spelling in title, title.upper(), title.lower(), title[:-1], f"  {title}\t":
        assert greeting(spelling, "Lee") == expected


@pytest.mark.parametrize("title", ["Dr.", "", ".", "Mister", "M r", "Mrss"])
def test_any_other_title_gets_the_general_greeting(title):
    assert greeting(title, "Lee") == "Very best of day M. Lee."


@pytest.mark.parametrize("name", ["Núñez", "van der Berg", "O'Neil", "山田", "حداد", "{name} %s"])
def test_a_name_is_trimmed_and_otherwise_comes_through_whole(name):
    assert greeting("Mr.", f" {name} ") == f"Good day Mr. {name}."


@pytest.mark.parametrize("name", ["", " \t", "\u3000"])
def test_an_empty_name_is_refused(name):
    with pytest.raises(ValueError, match="last name is empty"):
        greeting("Mr.", name)

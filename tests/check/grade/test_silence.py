"""Where the model prints nothing, a debugging print is free and a further answer needs a look."""

import pytest

from tests.check.teaching import Teacher

MODEL = 'hour = int(input("Hour? "))\nif hour < 12:\n    print("Good morning")\n'
TOML = """[[procedure]]
name = "__main__"
points = 10
calls = [{script = ["type 7"]}, {script = ["type 9"]}, {script = ["type 15"]}]
"""


@pytest.mark.parametrize("further", ['"Supper time"', "None", "hour"])
def test_a_line_only_where_none_is_due_needs_a_look(tmp_path, further):
    result = Teacher(tmp_path, TOML, MODEL).mark(f"{MODEL}else:\n    print({further})\n")
    assert result.needs_a_look
    assert result.parts[1].fault.kind == "nothing_is_due"


@pytest.mark.parametrize(
    "answer",
    [
        f'print("The clock")\n{MODEL}print("Bye")',
        f'{MODEL}print("x" * hour, "to see", str(hour < 12))',
        f'{MODEL}for each in range(hour):\n    print("checking", each)',
        f'{MODEL}    print("in the if")\nelse:\n    print("in the else")',
    ],
)
def test_debugging_prints_are_free(tmp_path, answer):
    assert Teacher(tmp_path, TOML, MODEL).mark(answer).passed


def test_a_hidden_case_keeps_its_secret(tmp_path):
    teacher = Teacher(
        tmp_path, TOML.replace('"type 9"]}, ', '"type 9"]}]\nhidden_calls = ['), MODEL
    )
    result = teacher.mark(f"{MODEL}else:\n    print('It is', hour)\n")
    assert result.needs_a_look
    assert "15" in result.parts[1].message
    assert "15" not in result.parts[1].for_the_learner().message + result.output

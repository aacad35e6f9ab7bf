"""`recess exercise gradescope`."""

import math
from pathlib import Path
from typing import Annotated, Literal

import typer

from recess.cli.errors import refusing_bad_input, warn
from recess.cli.output import NoSandbox, printable


def gradescope(
    name: Annotated[
        str,
        typer.Argument(metavar="EXERCISE", help="One of ours, or a folder with an exercise.toml."),
    ],
    file: Annotated[Path, typer.Argument(metavar="FILE.zip")],
    points: Annotated[
        float | None,
        typer.Option(metavar="N", help="Mark out of this, if the rest is marked by hand."),
    ] = None,
    visibility: Annotated[
        Literal["visible", "after_due_date", "after_published", "hidden"],
        typer.Option(help="When learners see their results."),
    ] = "visible",
    no_sandbox: NoSandbox = False,
) -> None:
    """Write a Gradescope autograder. It holds the model answer, so it is not for learners."""
    from recess.check.exercise.library import load_exercise
    from recess.classroom.gradescope.bundle import exercise_files, make_autograder
    from recess.classroom.running.markers import record_apart
    from recess.files import destination, whole_file

    with refusing_bad_input():
        exercise, file = load_exercise(name), destination(file, (".zip",))
        if exercise.model is None:
            raise ValueError(
                f"{name} is a pack, which has no model answer and no hidden checks, so its marks "
                "are only provisional. Name the exercise's own folder."
            )
        if points is not None and not 0 < points < math.inf:
            raise ValueError(f"--points is {points:g}, but it must be a number above 0.")
        own = exercise_files(exercise)
        record_apart(exercise, warn, not no_sandbox)
        data = make_autograder(exercise, own, points, visibility, not no_sandbox)
        with whole_file(file) as stream:
            stream.write(data)
    names = ", ".join(each.name for each in own[:8])
    more = f" and {len(own) - 8} more" if len(own) > 8 else ""
    print(printable(f"Wrote {file}, with {names}{more}."))
    print("Upload it under Configure Autograder. It holds the model answer: keep it from learners.")
    if no_sandbox:
        print("It has no sandbox: an answer can read the model there, and forge its mark.")

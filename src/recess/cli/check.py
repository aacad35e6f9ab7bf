"""`recess exercise` and `recess check`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from recess.cli.errors import refusing_bad_input, warn
from recess.cli.gradescope import gradescope
from recess.cli.output import Json, NoSandbox, progress

exercise_app = typer.Typer(help="List, start or make exercises.")

ExerciseName = Annotated[
    str,
    typer.Argument(
        metavar="EXERCISE", help="One of ours, a pack, or a folder with an exercise.toml."
    ),
]


@exercise_app.command("list")
def list_exercises() -> None:
    """List the exercises that come with Recess."""
    from recess.check.exercise.library import built_in_names, load_exercise

    for name in built_in_names():
        print(f"{name:10}{load_exercise(name).title}")


@exercise_app.command()
def start(
    name: ExerciseName, folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path()
) -> None:
    """Write a learner's starter, its task, and the files that come with it."""
    from recess.check.exercise.library import load_exercise
    from recess.check.exercise.starter import files_to_start_with, write_new

    with refusing_bad_input():
        files = files_to_start_with(load_exercise(name), folder)
        write_new(files)
    file, *given = files
    beside = dict.fromkeys(each.relative_to(folder).parts[0] for each in given)
    print(f"Wrote {file}, and beside it {', '.join(beside)}." if given else f"Wrote {file}.")
    print(f"  Watch it:  recess run {file}\n  Check it:  recess check {name} {file}")


@exercise_app.command()
def new(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write a teacher's template: a model answer, an exercise.toml, a checks.py and a task.md."""
    from recess.check.exercise.starter import template_files, write_new

    with refusing_bad_input():
        write_new(template_files(folder))
    print(f"Wrote exercise.toml, model.py, checks.py and task.md in {folder}. Edit them, then try:")
    print(f"  recess check {folder} {folder / 'model.py'}")


@exercise_app.command()
def pack(
    name: ExerciseName,
    file: Annotated[Path, typer.Argument(metavar="FILE.zip")],
    no_sandbox: NoSandbox = False,
) -> None:
    """Write what learners check against. It holds no model answer and no hidden check."""
    from recess.check.exercise.library import load_exercise
    from recess.check.exercise.pack import make_pack
    from recess.classroom.running.markers import record_apart
    from recess.files import destination, whole_file

    with refusing_bad_input():
        exercise, file = load_exercise(name), destination(file, (".zip",))
        if exercise.model is None:
            raise ValueError(f"{name} is a pack already.")
        data = make_pack(exercise, record_apart(exercise, warn, not no_sandbox))
        with whole_file(file) as stream:
            stream.write(data)
    print(f"Wrote {file}. Learners use it so:")
    print(f"  recess exercise start {file.name}\n  recess check {file.name} {exercise.name}.py")


exercise_app.command()(gradescope)


def check(
    name: ExerciseName,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Files, a class folder or its zip.")
    ],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the reports here.")] = None,
    as_json: Json = False,
    gradebook: Annotated[
        Path | None,
        typer.Option(metavar="FILE.csv", help="The course site's export, to fill the marks into."),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The gradebook's column for the marks.")
    ] = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Check homework. Each answer runs in a sandbox."""
    from recess.check.exercise.library import load_exercise
    from recess.classroom.marking import check_work, mark_class
    from recess.cli.marks import show_files, show_marks, show_notices

    with refusing_bad_input():
        if column is not None and not gradebook:
            raise ValueError("--column is a column of the gradebook: add --gradebook FILE.csv.")
        if gradebook and not out:
            raise ValueError("--gradebook writes DIR/gradebook.csv: add --out DIR.")
        exercise = load_exercise(name)
        if out:
            marks = mark_class(exercise, paths, _Terminal(), out, gradebook, column, not no_sandbox)
        else:
            marks = check_work(exercise, paths, _Terminal(), not no_sandbox)
        if as_json:
            print(json.dumps({"submissions": [row.summary() for row in marks.rows]}, indent=2))
        else:
            show_marks(marks.rows)
        show_notices(exercise, marks)
        if out:
            show_files(out, marks)
    raise typer.Exit(0 if all(row.result.passed for row in marks.rows) else 1)


class _Terminal:
    """Shows how a run is going, on standard error."""

    @contextmanager
    def checking(self, count: int, unchanged: int) -> Iterator[Callable[[], None]]:
        if unchanged:
            total = count + unchanged
            print(f"Unchanged since the last run: {unchanged} of {total}.", file=sys.stderr)
        if not count:
            yield lambda: None
            return
        with progress("Checking", count) as advance:
            yield lambda: advance(1)

    def warn(self, warning: str) -> None:
        warn(warning)

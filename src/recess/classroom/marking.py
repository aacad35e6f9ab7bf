"""A whole run, from what was handed in to the marks. A command or a page need only show them."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Protocol
from unicodedata import normalize

from recess.check.exercise.values import Exercise
from recess.check.feedback.results import Result
from recess.classroom.intake.questions import added_to
from recess.classroom.intake.submissions import find_submissions
from recess.classroom.output.cache import Cache
from recess.classroom.records import Marks, Row, Submission
from recess.classroom.running.markers import check_all, first_marker_starting
from recess.sandbox.building import compiled_interpreter

if TYPE_CHECKING:
    from recess.classroom.output.kept.members import EarlierWork


class Listener(Protocol):
    """Hears how a run is going."""

    def checking(self, count: int, unchanged: int) -> AbstractContextManager[Callable[[], None]]:
        """`count` submissions are about to be checked. Yields what to call after each."""

    def warn(self, warning: str) -> None:
        """There is something odd in the exercise itself."""


def check_work(
    exercise: Exercise, paths: Sequence[Path], listener: Listener, sandboxed: bool = True
) -> Marks:
    """Checks what was handed in, and writes nothing."""
    with first_marker_starting(), TemporaryDirectory(prefix="recess-") as scratch:
        submissions, files = find_submissions(paths, exercise, Path(scratch))
        if sandboxed:
            compiled_interpreter()  # first, as building it has a progress bar of its own
        with listener.checking(len(submissions), 0) as one_done:
            results = check_all(exercise, submissions, one_done, listener.warn, sandboxed=sandboxed)
    pairs = zip(submissions, results, strict=True)
    return Marks([Row(submission, result, "") for submission, result in pairs], files)


def mark_class(
    exercise: Exercise,
    paths: Sequence[Path],
    listener: Listener,
    out: Path,
    gradebook: Path | None = None,
    column: str | None = None,
    sandboxed: bool = True,
    back_to: "EarlierWork | None" = None,
) -> Marks:
    """Adds what was handed in to the class in `out`, and brings every file there up to date.

    With no paths, it marks the class that is there. `back_to` gives a learner earlier work again.
    Whatever is refused, with a ValueError or an OSError, is refused before anything is checked.
    """
    # Imported here, as a learner who checks one file should not wait for them.
    from recess.classroom.gradebook.gradebook import read_gradebook
    from recess.classroom.output.kept.export import keep_export
    from recess.classroom.output.kept.members import KeptClass, as_class
    from recess.classroom.output.writing import write_outputs

    if gradebook and gradebook.resolve() == (out / "gradebook.csv").resolve():
        raise ValueError(f"{gradebook} would be written over. Give the site's export another name.")
    book = read_gradebook(gradebook, column, exercise) if gradebook else None
    with first_marker_starting(), TemporaryDirectory(prefix="recess-") as scratch:
        given = KeptClass()
        if paths:
            roster = book.roster if book else ()
            submissions, files = find_submissions(paths, exercise, Path(scratch), out, roster)
            submissions = [_with_whole_choices(each, paths) for each in submissions]
            given = as_class(submissions, files, _places_of(paths))
        apart = [*paths, out, gradebook or out]
        cache = Cache(out / ".recess" / "results", exercise, apart, sandboxed)
        check = partial(_check_what_changed, exercise, cache, listener, sandboxed)
        marks = write_outputs(exercise, given, out, check, book, back_to)
    if gradebook and marks.gradebook:
        keep_export(out, gradebook, marks.gradebook.column)
    return marks


def _with_whole_choices(submission: Submission, paths: Sequence[Path]) -> Submission:
    return submission._replace(questions=tuple(added_to(paths, e) for e in submission.questions))


def _places_of(paths: Sequence[Path]) -> set[str]:
    """Each ending of each path. One of them is what the list of files calls it."""
    places: set[str] = set()
    for path in paths:
        steps = Path(normalize("NFC", os.path.abspath(path))).parts
        places.update("/".join(steps[start:]) for start in range(len(steps)))
    return places


def _check_what_changed(
    exercise: Exercise,
    cache: Cache,
    listener: Listener,
    sandboxed: bool,
    submissions: Sequence[Submission],
) -> list[Result]:
    results = {each.name: result for each in submissions if (result := cache.result(each))}
    changed = [each for each in submissions if each.name not in results]
    if changed and sandboxed:
        compiled_interpreter()
    with listener.checking(len(changed), len(results)) as one_done:
        if changed:
            from recess.classroom.output.report import prepare_pages

            warnings: list[str] = []
            with ThreadPoolExecutor(1) as meanwhile:
                meanwhile.submit(prepare_pages)  # as this process only waits for the markers
                fresh = check_all(
                    exercise, changed, one_done, warnings.append, cache.keep, sandboxed
                )
            results.update(zip((each.name for each in changed), fresh, strict=True))
            cache.keep_warnings(warnings)
    for warning in cache.warnings():
        listener.warn(warning)
    cache.forget_the_rest()
    return [results[each.name] for each in submissions]

"""What a job does. Each function makes the calls that a command would, and no more."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recess.check.exercise.library import load_exercise
from recess.check.feedback.results import Result
from recess.classroom.course import Assignment, Course, read_course
from recess.classroom.intake.questions import added_to
from recess.classroom.marking import check_work, mark_class
from recess.classroom.output.folder import OutFolder
from recess.classroom.output.kept.export import kept_export
from recess.classroom.output.kept.members import EarlierWork
from recess.classroom.output.kept.store import Store
from recess.classroom.output.retyping import Edit
from recess.classroom.output.review import Review
from recess.classroom.records import UnsettledError
from recess.classroom.running.markers import record_apart
from recess.hosts.teach.jobs import Reporter


class Run(NamedTuple):
    """The arguments of one `recess check`. With no gradebook, the last one is filled in."""

    exercise: Path
    out: Path
    sandboxed: bool
    paths: Sequence[Path] = ()
    gradebook: Path | None = None
    column: str | None = None
    in_place_of: str = ""  # the tag of a row whose work is to be put at that one path
    back_to: EarlierWork | None = None


class TryOut(NamedTuple):
    result: Result
    warnings: list[str]


def mark(run: Run, reporter: Reporter) -> list[str]:
    """Mark the class, and say what has changed."""
    return _mark_as_theirs(run, reporter) if run.in_place_of else _mark(run, reporter)


def _mark(run: Run, reporter: Reporter) -> list[str]:
    exercise, gradebook, column = load_exercise(str(run.exercise)), run.gradebook, run.column
    if not gradebook and (kept := kept_export(run.out)):
        gradebook, column = kept.file, kept.column
    try:
        marks = mark_class(
            exercise, run.paths, reporter, run.out, gradebook, column, run.sandboxed, run.back_to
        )
    except UnsettledError as error:
        raise UnsettledError(added_to(run.paths, error.question)) from None
    return [*marks.changes, *marks.notices]


def _mark_as_theirs(run: Run, reporter: Reporter) -> list[str]:
    """Give a row's work again, as a late folder with its learner's name, and drop that row.

    A row that had other work before goes back to that instead.
    """
    own, tag = OutFolder(run.out).own, run.in_place_of
    with TemporaryDirectory(prefix="recess-") as scratch:
        store = Store(own, Path(scratch))
        (old,) = [each for each in store.members() if each.tag == tag]
        shutil.copytree(store.laid_out(old).submission.path.parent, run.paths[0])
        changes = _mark(run, reporter)
        files = [file.file for each in store.members() if each.tag == tag for file in each.files]
    if files and not files[0].startswith(f"{run.paths[0].name}/"):  # else it has become theirs
        if old.earlier:
            _mark(run._replace(paths=(), back_to=EarlierWork(tag, old.earlier[-1].work)), reporter)
            return changes
        review = Review(load_exercise(str(run.exercise)), run.out, run.sandboxed)
        if not any(review.state(tag).cells.values()):  # what was typed is the teacher's to drop
            review.save({tag: Edit(removes=True)})
            review.write_everything()
    return changes


def try_answer(folder: Path, answer: Path | None, sandboxed: bool, reporter: Reporter) -> TryOut:
    """Check one answer. With none, put the model through all that a pack asks of it."""
    exercise = load_exercise(str(folder))
    if answer is None:
        if exercise.model is None:
            raise ValueError(f"{exercise.name} is a pack, so it has no model answer.")
        record_apart(exercise, reporter.warn, sandboxed)
        answer = exercise.model
    row = check_work(exercise, [answer], reporter, sandboxed).rows[0]
    return TryOut(row.result, list(dict.fromkeys(reporter.warnings)))


def site_of_course(folder: Path, sandboxed: bool, reporter: Reporter) -> dict[str, bytes]:
    return _site(read_course(folder), sandboxed, reporter)


def site_of_one(
    title: str, hand_in: str, folder: Path, sandboxed: bool, reporter: Reporter
) -> dict[str, bytes]:
    course = Course(title, (Assignment(load_exercise(str(folder))),), folder.parent, hand_in)
    return _site(course, sandboxed, reporter)


def _site(course: Course, sandboxed: bool, reporter: Reporter) -> dict[str, bytes]:
    # Imported here, as marking should not wait for them.
    from recess.hosts.browser.build.exercises import packed
    from recess.hosts.browser.build.libraries import library_files
    from recess.hosts.browser.build.runtime import runtime_files
    from recess.hosts.browser.build.site import make_site

    packs = []
    for assignment in course.assignments:
        try:
            packs.append(packed(assignment.exercise, reporter.warn, sandboxed))
        except ValueError as error:
            raise ValueError(f"{assignment.exercise.name}: {error}") from None
    return make_site(runtime_files(), library_files(), packs, course)

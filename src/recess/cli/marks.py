"""What `recess check` says in the terminal."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import typer

from recess.check.exercise.values import Exercise
from recess.check.feedback.conversation import as_text
from recess.check.feedback.results import PartResult
from recess.classroom.intake.learners import NOT_CHECKED
from recess.classroom.output.destinations import FEEDBACK_GOES, GRADEBOOK_GOES
from recess.classroom.output.feedback_zip import FEEDBACK_ZIP, Delivery, plan_delivery
from recess.classroom.output.needs import concerns
from recess.classroom.output.overview import Remark, standing, tally, why_held
from recess.classroom.records import FilledGradebook, Marks, Row
from recess.cli.output import printable, show_table

STATES = {
    "passed": ("pass", "green"),
    "part": ("PART", "yellow"),
    "failed": ("FAIL", "red"),
    "needs a look": ("LOOK", "yellow"),
    "waiting": ("wait", "yellow"),
    "teacher's": ("----", None),
    "to mark": ("HAND", "yellow"),
    "held": ("HELD", "yellow"),
    "override": ("override", None),
}
PROVISIONAL = " (provisional: the teacher's own check gives the mark)"
MOST_LISTED = 20  # remarks or names at a time, where the report has them all


def show_marks(rows: Sequence[Row]) -> None:
    if len(rows) == 1:
        _show_one(rows[0])
    else:
        _show_class(rows)


def show_notices(exercise: Exercise, marks: Marks) -> None:
    """Say what needs the teacher, on standard error, so that it is seen beside --json too."""
    unasked = [each for each in marks.files if not each.question]
    if files := [each.file for each in unasked if each.what == NOT_CHECKED]:
        _say(f"Not Python, so not checked: {_some(files)}")
    has_a_report = any(row.folder for row in marks.rows)
    needs = concerns(exercise, marks)
    if len(marks.rows) == 1 and not has_a_report:  # it may be the learner who is reading
        needs = [each._replace(advice="") for each in needs if not each.in_the_parts]
    elif needs:
        _say("", f"Needs you: {sum(len(each.remarks) for each in needs)}")
    most = MOST_LISTED if has_a_report else None
    for concern in needs:
        _say("", f"{concern.title}. {concern.advice}".strip())
        for remark in concern.remarks[:most]:
            _show_remark(remark, marks.rows, most)
        if most and concern.remarks[most:]:
            _say(f"  The report has {len(concern.remarks) - most} more.")


def show_files(out: Path, marks: Marks) -> None:
    """Say what was written, what was left out of it, and where it goes."""
    _say("", *marks.changes, f"Open {out / 'report.html'}. The marks are in {out / 'marks.csv'}.")
    if book := marks.gradebook:
        _show_gradebook(out / "gradebook.csv", book, marks.rows)
    if delivery := plan_delivery(marks):
        _show_delivery(out / FEEDBACK_ZIP, delivery, marks.rows)
        if delivery.site == "Moodle" and not marks.gradebook:
            _say("  For group work, add --gradebook first: only it tells who is in a group.")
    else:
        _say(f"Each learner's feedback is in {out / 'NAME' / 'feedback.html'}.")


def _say(*lines: str) -> None:
    sys.stdout.flush()  # or in a log these lines would come before the table
    for line in lines:
        print(printable(line), file=sys.stderr)


def _some(names: Sequence[str], most: int | None = MOST_LISTED) -> str:
    shown = names[:most]
    more = len(names) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")


def _show_remark(remark: Remark, rows: Sequence[Row], most: int | None) -> None:
    names = [*(rows[number].label for number in remark.rows), *remark.files]
    _say(f"  {_some(names, most)}: {remark.text}" if names else f"  {remark.text}")
    if remark.how_to_settle:
        _say(f"    {remark.how_to_settle}")


def _show_gradebook(file: Path, book: FilledGradebook, rows: Sequence[Row]) -> None:
    counts = f"{book.entered} entered, {book.replaced} of them in place of another mark"
    _say(f'Marks under "{book.column}": {counts}; {len(book.left_out)} left out.')
    _show_left_out([each.row for each in book.left_out], rows, "Left out of the gradebook")
    if book.entered:
        _say(f"  Upload {file} to {book.site}: {GRADEBOOK_GOES.get(book.site, 'its gradebook')}.")
        _say(*(f"  {advice}" for advice in book.advice))
    else:
        _say(f"  No mark went into {file}, so there is nothing to upload yet.")


def _show_delivery(file: Path, delivery: Delivery, rows: Sequence[Row]) -> None:
    sent = delivery.names.keys() | delivery.in_the_gradebook
    left_out = [number for number in range(len(rows)) if number not in sent]
    _say(f"Feedback: {len(delivery.names)} of {len(rows)} in {FEEDBACK_ZIP}.")
    if delivery.in_the_gradebook:
        _say("  Each member of a group gets theirs as a comment, from gradebook.csv.")
    _show_left_out(left_out, rows, "Feedback to hand back yourself")
    if delivery.names:
        _say(f"  Upload {file} to {delivery.site}: {FEEDBACK_GOES[delivery.site]}.")


def _show_left_out(numbers: Sequence[int], rows: Sequence[Row], heading: str) -> None:
    """Name them by cause. What the row does not show is told under that heading."""
    names: defaultdict[str, list[str]] = defaultdict(list)
    for number in dict.fromkeys(numbers):
        names[why_held(rows[number]) or f'see "{heading}"'].append(rows[number].label)
    for why, labels in names.items():
        _say(f"  Left out ({why}): {_some(labels)}.")


def _show_one(row: Row) -> None:
    result = row.marked
    if row.submission.file:
        print(f"Marked {printable(row.submission.file)}{' (late)' * row.submission.late}")
    for each in result.parts:
        style = "style: " if each.kind == "style" else ""
        word, color = STATES["part" if each.is_partly_right else each.state]
        if each.is_by_hand and each.is_marked:
            word, color = "hand", None
        typer.secho(word, fg=color, nl=False)
        print(f"  {style}{printable(each.name)}{_points(each)}")
        said = "" if each.passed and not (result.provisional or each.is_by_hand) else each.said
        for remark in filter(None, [said, each.advice]):
            print(f"      {printable(remark)}")
        for line in [] if each.passed else as_text(each.conversation):
            typer.secho(f"      {printable(line)}", fg="red" if line.startswith(">") else None)
    for note in result.notes:
        print(f"note  {printable(note)}")
    mark = f"{result.points:g} of {result.max_points:g} points"
    if result.unmarked_points:
        mark += f", with {result.unmarked_points:g} still to be marked"
    summary = f"{'passed' if result.passed else 'not passed yet'}, {mark}"
    if result.needs_a_look:
        summary = "needs a look, so it has no mark yet"
    if row.override is not None:
        summary = f"{row.override:g} of {result.max_points:g} points, by your override"
    if standing(row) == "held":
        summary += f" (held: {why_held(row)})"
    print(f"\n{printable(result.name)}: {summary}{PROVISIONAL * result.provisional}")


def _points(part: PartResult) -> str:
    if not part.max_points:
        return f" ({part.points:g})" if part.points else ""
    return f" ({f'{part.points:g}' if part.is_marked else '?'}/{part.max_points:g})"


def _show_class(rows: Sequence[Row]) -> None:
    lines = []
    for row in rows:
        result, submission = row.result, row.submission
        points = f"{'?' if row.mark is None else f'{row.mark:g}'}/{result.max_points:g}"
        if row.waits_for_points:
            points = f"{row.marked.points:g}+{points}"
        word = STATES[standing(row)][0]
        file = f"{submission.file or ''}{' (late)' * submission.late}"
        name = row.label if row.full_name else result.name
        lines.append([name, word, points, file, result.first_problem])
    show_table(["Name", "Result", ">Mark", "File", "First problem"], lines)
    for row in rows:
        for note in row.result.notes:
            print(printable(f"Note on {row.label}: {note}"))
    print(f"{tally(rows)}{PROVISIONAL * rows[0].result.provisional}.")

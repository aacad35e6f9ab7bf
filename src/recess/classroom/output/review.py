"""A marked class, read from its `--out` folder with nothing run, and changed a row at a time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from recess.check.exercise.values import Exercise
from recess.check.feedback.results import Result
from recess.classroom.gradebook.gradebook import read_gradebook
from recess.classroom.output.cache import Cache, files_of
from recess.classroom.output.feedback_zip import FEEDBACK_ZIP
from recess.classroom.output.folder import GRADEBOOK, MARKS, OutFolder
from recess.classroom.output.kept.export import ABOUT, kept_export
from recess.classroom.output.kept.members import KeptClass, Member
from recess.classroom.output.kept.store import CLASS_FILE, Code, Store, class_json
from recess.classroom.output.marks.table import marks_csv
from recess.classroom.output.overview import Slip, commonest_slips, told_apart
from recess.classroom.output.planning import Plan, make_plan
from recess.classroom.output.report import pages
from recess.classroom.output.retyping import Edit, RowState, retyped, state_of
from recess.classroom.output.writing import Outcome, work_out, write_outputs
from recess.classroom.records import Marks, Row, Submission

REPORT = "report.html"


class OutOfDateError(ValueError):
    """The class cannot be shown until it is marked again."""


def has_a_class(out: Path) -> bool:
    return (OutFolder(out).own / CLASS_FILE).exists()


class Review:
    """Holds the results in memory. It is good for as long as it `is_current`."""

    def __init__(self, exercise: Exercise, out: Path, sandboxed: bool = True) -> None:
        self.exercise, self.out = exercise, out
        folder = OutFolder(out)
        self._store = _CodeOnly(folder.own)
        self._cache = Cache(folder.own / "results", exercise, [out], sandboxed)
        self._results: dict[tuple[str, str], Result] = {}
        with folder.writing:
            self._stamps = self._stamps_now()
            self.export = kept_export(out)
            self.book = None
            if self.export:
                self.book = read_gradebook(self.export.file, self.export.column, exercise)
            plan = self._plan_from(folder)
            self._show(plan, self._worked_out(plan, folder))

    def is_current(self, exercise: Exercise) -> bool:
        """Whether nobody else has changed the exercise, the class or marks.csv."""
        return exercise == self.exercise and self._stamps == self._stamps_now()

    @cached_property
    def slips(self) -> list[Slip]:
        return commonest_slips(self.exercise, self.marks.rows)

    def warnings(self) -> Sequence[str]:
        return self._cache.warnings()

    def state(self, tag: str) -> RowState:
        return state_of(self.exercise, self._members[tag], self._plan.decisions.by_tag[tag])

    def earlier(self, tag: str) -> Sequence[Member]:
        """The learner as they were with other work, the oldest first."""
        return self._members[tag].earlier

    def save(self, edits: Mapping[str, Edit]) -> None:
        """Writes marks.csv, gradebook.csv and these learners' feedback, even during a run.

        The report and feedback.zip hold everyone, so they wait for `write_everything`. The old
        zip is removed, as it would hand back the old marks.
        """
        folder = OutFolder(self.out)
        with folder.writing:
            while True:  # again if a file of the teacher's is in the way
                plan = self._plan_from(folder)
                if plan.saved != self._plan.saved or not self.is_current(self.exercise):
                    raise ValueError("The marks have just been changed elsewhere. Try that again.")
                plan = retyped(self.exercise, plan, edits, folder.marks)
                outcome = self._worked_out(plan, folder)
                sheet = marks_csv(outcome.rows, plan.decisions, plan.sheet)
                others = {each.folder for each in outcome.kept.members if each.tag not in edits}
                files = self._files(outcome, sheet, edits)
                record = class_json(self.exercise.name, outcome.kept)
                if folder.write(files, record, plan.saved, {REPORT, *others}):
                    break
            self._stamps = self._stamps_now()
        if outcome.rows.keys() != self.rows.keys():
            self.__dict__.pop("slips", None)  # which knows rows by their places
        self._show(plan._replace(saved=sheet), outcome)

    def write_everything(self) -> None:
        """Brings every file of the folder up to date, as a run would, but checks nothing."""
        write_outputs(self.exercise, KeptClass(), self.out, self._results_of, self.book)

    def _show(self, plan: Plan, outcome: Outcome) -> None:
        self._plan = plan
        self.rows: dict[str, Row] = outcome.rows
        self.marks: Marks = outcome.marks
        self._members = {member.tag: member for member in outcome.kept.members}
        self.labels = dict(zip(self.rows, told_apart(list(self.rows.values())), strict=True))

    def _plan_from(self, folder: OutFolder) -> Plan:
        return make_plan(self.exercise, KeptClass(), folder, self._store, self.book)

    def _worked_out(self, plan: Plan, folder: OutFolder) -> Outcome:
        submissions = [each.submission for each in plan.kept.members if each.is_laid_out]
        if not submissions:
            raise ValueError("A class needs somebody's work in it.")
        return work_out(self.exercise, plan, self._results_of(submissions), folder, self.book)

    def _results_of(self, submissions: Sequence[Submission]) -> list[Result]:
        results = []
        for submission in submissions:
            key = (submission.name, submission.fingerprint)
            result = self._results.get(key) or self._cache.last_result(submission)
            if result is None:
                raise OutOfDateError(
                    "The exercise, or Recess, has changed since this class was marked."
                )
            results.append(self._results.setdefault(key, result))
        return results

    def _files(
        self, outcome: Outcome, sheet: bytes, tags: Collection[str]
    ) -> Iterator[tuple[str, bytes]]:
        yield MARKS, sheet
        if outcome.marks.gradebook:
            yield GRADEBOOK, outcome.marks.gradebook.data
        theirs = [outcome.rows[tag] for tag in tags if tag in outcome.rows]
        made = pages(self.exercise, outcome.marks._replace(rows=theirs, gradebook=None))
        for name in made:
            if name not in (REPORT, FEEDBACK_ZIP):
                page = made[name]
                yield name, page.encode(errors="replace") if isinstance(page, str) else page

    def _stamps_now(self) -> list[object]:
        files = [self.out / MARKS, self.out / ".recess" / CLASS_FILE, self.out / ABOUT]
        stamps: list[object] = []
        for file in [*files, *files_of(self.exercise)]:
            with suppress(FileNotFoundError):
                facts = file.stat()
                stamps.append((file, facts.st_ino, facts.st_mtime_ns, facts.st_size))
        return stamps


class _CodeOnly(Store):
    """Gives each member their code, and unpacks nothing: it is to be read, not run."""

    def __init__(self, own: Path) -> None:
        super().__init__(own, scratch=own)
        self._code: dict[str, Code | None] = {}

    def laid_out(self, member: Member) -> Member:
        if member.archive not in self._code:
            self._code[member.archive] = self.code_in(member.archive)
        if (code := self._code[member.archive]) is None:
            return member
        submission = member.submission._replace(code=code.marked, other_code=code.other)
        return member._replace(submission=submission, is_laid_out=True)

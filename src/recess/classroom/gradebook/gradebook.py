"""Makes gradebook.csv from a site's export: our marks, and nothing else that could change."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from recess.check.exercise.values import Exercise
from recess.classroom.feedback_text import feedback_text
from recess.classroom.gradebook.columns import choose_item
from recess.classroom.gradebook.export import Export, Item, Obstacle, Person
from recess.classroom.gradebook.matching import Match, Matcher
from recess.classroom.gradebook.sites import read_export
from recess.classroom.records import (
    Enrolled,
    FilledGradebook,
    LeftOut,
    Row,
    Submission,
    with_id,
)
from recess.classroom.sheets import figure, number_in


class Gradebook:
    """A site's export, and the column of it that is ours."""

    def __init__(self, export: Export, item: Item) -> None:
        self.export, self.item = export, item
        self._matcher = Matcher(export)
        # Any cell that cannot go back is refused here, before a class has been checked.
        blank_rows = [export.upload_row(item, person, "", "") for person in export.people]
        self._headings = [export.exact(heading) for heading in blank_rows[0]]

    @property
    def roster(self) -> list[Enrolled]:
        return self._matcher.roster

    def refuse_another_class(self, submissions: Sequence[Submission]) -> None:
        """Raises ValueError, with the cause, if none of the work is of anyone listed here."""
        matches = map(self._matcher.match, submissions)
        if not submissions or any(match.people for match in matches):
            return
        site, first = self.export.site, submissions[0]
        if why := self.export.why_nameless(first):
            raise ValueError(f"No mark can go into a gradebook: {why}. Leave out --gradebook.")
        advice = "Export the gradebook of the course that this work is from."
        if not first.id:
            advice = (
                "The work does not say whose it is, unless this is another course's gradebook. "
                "Give each file or folder its learner's whole name or login, or leave out "
                "--gradebook."
            )
        elif first.site and first.site != site:
            advice = f"The work is from {first.site}. {advice}"
        raise ValueError(
            f"No learner, such as {with_id(first.name, first.id)}, has a row in this "
            f"{site} gradebook. {self.export.matching_advice() or advice}"
        )

    def whose(self, submission: Submission) -> Enrolled | None:
        """The one learner whose work it is, if that is beyond question."""
        match = self._matcher.match(submission)
        if match.problem or match.question or match.is_group:
            return None
        return self._matcher.enrolled(match.people[0])

    def could_be(self, submission: Submission) -> list[Enrolled]:
        """All the learners whose work it could be."""
        return [self._matcher.enrolled(each) for each in self._matcher.match(submission).people]

    def annotated(self, rows: Sequence[Row]) -> list[Row]:
        """The rows with what the export adds: a full name, lateness, and its own questions."""
        return [self._annotated(row, self._matcher.match(row.submission)) for row in rows]

    def filled(self, rows: Sequence[Row]) -> FilledGradebook:
        """The file to upload, and an account of each mark that is in it or not."""
        matches = _without_copies(rows, [self._matcher.match(row.submission) for row in rows])
        claims = Counter(person.line.number for match in matches for person in match.people)
        decimal_mark = self.export.decimal_mark(self.item)
        upload, left_out, replaced = [], [], 0
        for number, (row, match) in enumerate(zip(rows, matches, strict=True)):
            if obstacle := _unsettled(self._annotated(row, match)) or _unmatched(match):
                left_out.append(LeftOut(number, obstacle.kind, obstacle.why))
                continue
            mark = self._scaled(row)
            cell = figure(mark).replace(".", decimal_mark)
            feedback = feedback_text(row, scaled=(mark, self.item.out_of or 0))
            for person in match.people:
                if obstacle := self._obstacle(person, claims):
                    member = f"for {self.export.name_of(person)}, " if match.is_group else ""
                    left_out.append(LeftOut(number, obstacle.kind, member + obstacle.why))
                else:
                    upload.append(self.export.upload_row(self.item, person, cell, feedback))
                    replaced += self._has_another_mark(person, mark)
        notices = []
        if not all(match.people for match in matches) and (advice := self.export.matching_advice()):
            notices.append(advice)
        return FilledGradebook(
            data=self._as_csv(upload),
            site=self.export.site,
            column=self.export.sheet.header[self.item.column],
            entered=len(upload),
            replaced=replaced,
            left_out=left_out,
            absent=self._absent(matches),
            notices=notices,
            advice=self.export.notices() if upload else [],
            has_feedback=self._has_feedback(),
        )

    def _annotated(self, row: Row, match: Match) -> Row:
        if match.problem:
            return row
        submission, person = row.submission, match.people[0]
        questions = [*submission.questions, match.question]
        for member in match.people:
            questions += member.questions
        submission = submission._replace(
            late=submission.late or any(member.is_late for member in match.people),
            questions=tuple(dict.fromkeys(filter(None, questions))),
        )
        is_theirs_alone = not (match.is_group or match.question)
        if is_theirs_alone and self.export.has_fuller_name(person, submission):
            row = row._replace(full_name=person.name)
        return row._replace(submission=submission, is_group=match.is_group)

    def _has_feedback(self) -> bool:
        cells = self.export.upload_row(self.item, self.export.people[0], "", "OUR FEEDBACK")
        return any("OUR FEEDBACK" in cell for cell in cells.values())

    def _obstacle(self, person: Person, claims: Counter[int]) -> Obstacle | None:
        if claims[person.line.number] > 1:
            return Obstacle(
                "unmatched",
                "other work could belong in the same row: settle that, or enter it on the site",
            )
        return self.export.obstacle(self.item, person)

    def _scaled(self, row: Row) -> float:
        """The row's mark in the site's units, to two places."""
        mark, most, out_of = (
            Decimal(str(number)) for number in (row.mark, row.result.max_points, self.item.out_of)
        )
        return float(min(out_of, (mark * out_of / most).quantize(Decimal("0.01"), ROUND_HALF_UP)))

    def _has_another_mark(self, person: Person, mark: float) -> bool:
        there = person.line.cell(self.item.column).strip().casefold()
        return there not in self.export.not_marks and number_in(there.rstrip("%")) != mark

    def _absent(self, matches: Sequence[Match]) -> list[str]:
        """Those who are listed, and whose none of the work could be."""
        found: set[int] = set()
        for match in matches:
            found.update(person.line.number for person in match.people)
        is_all_matched = all(match.people for match in matches)
        return [
            with_id(self.export.name_of(person), person.id)
            for person in self.export.people
            if person.line.number not in found and self.export.is_learner(person)
            if is_all_matched or self.export.has_readable_name(person)
        ]

    def _as_csv(self, upload: list[dict[str, str]]) -> bytes:
        """UTF-8 with commas, which every site takes, however the export was saved."""
        text = io.StringIO()
        writer = csv.DictWriter(
            text,
            self._headings,
            quoting=csv.QUOTE_ALL if self.export.quotes_every_cell else csv.QUOTE_MINIMAL,
        )
        writer.writeheader()
        writer.writerows(upload)
        return text.getvalue().encode("utf-8-sig")


def _without_copies(rows: Sequence[Row], matches: list[Match]) -> list[Match]:
    """Drops the match of work that could be two learners', once a copy of it says whose it is."""
    works = [row.submission.code[0][1] if row.submission.code else None for row in rows]
    known: set[tuple[str | None, int]] = set()
    for work, match in zip(works, matches, strict=True):
        if work and not match.problem:
            known.update((work, person.line.number) for person in match.people)
    copy = Match(problem="the same work has another row, which says whose it is and counts")
    settled = []
    for work, match in zip(works, matches, strict=True):
        is_known = any((work, person.line.number) in known for person in match.people)
        settled.append(copy if match.problem and is_known else match)
    return settled


def _unsettled(row: Row) -> Obstacle | None:
    """Why the row has no mark yet that the teacher would stand by."""
    if row.override is not None and row.flags:
        return Obstacle("flagged", "their override is flagged, and may be out of date")
    if row.waits_for_points:
        return Obstacle("needs a look", "you have points to give by hand")
    if row.mark is None:
        return Obstacle("needs a look", "the work needs a look, and then an override")
    if row.open_questions:
        return Obstacle("question", "there is a question about the work for you to settle")
    if not row.result.max_points:
        return Obstacle("no points", "the exercise has no points to scale")
    return None


def _unmatched(match: Match) -> Obstacle | None:
    return Obstacle("unmatched", match.problem) if match.problem else None


def read_gradebook(file: Path, column: str | None, exercise: Exercise) -> Gradebook:
    """Reads a site's export, and chooses the column for this exercise's marks."""
    if exercise.model is None:
        raise ValueError(
            "A pack's marks are provisional, so they cannot go into a gradebook. "
            "Check against the exercise that the pack was made from."
        )
    export = read_export(file)
    return Gradebook(export, choose_item(export, column, exercise))

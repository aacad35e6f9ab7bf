"""The class at a glance: how each learner stands, and what they found hard."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from recess.check.exercise.values import Exercise
from recess.check.feedback.findings import Finding
from recess.check.feedback.wording import sentence
from recess.classroom.output.unwritten import unwritten
from recess.classroom.records import Row, own_name

Standing = Literal["needs a look", "to mark", "held", "override", "passed", "part", "failed"]


class Remark(NamedTuple):
    """One thing to tell the teacher, and whom it is about."""

    text: str
    rows: Sequence[int] = ()  # their places in the class
    files: Sequence[str] = ()  # that are nobody's
    how_to_settle: str = ""


class Slip(NamedTuple):
    part: str
    kind: str
    sentences: dict[int, str]  # by the learner's place in the class

    @property
    def rows(self) -> list[int]:
        return list(self.sentences)

    @property
    def example(self) -> str:
        """Its commonest sentence."""
        return Counter(self.sentences.values()).most_common(1)[0][0]


def why_held(row: Row) -> str:
    """Say in a few words what the row waits for, if anything."""
    if row.open_questions:
        return "a question to settle"
    if row.mark is None:
        return "points to give by hand" if row.waits_for_points else "no mark yet"
    return "an override to confirm" if row.flags and row.override is not None else ""


def standing(row: Row) -> Standing:
    """Sum the row up. The teacher's word comes before the checker's."""
    if row.mark is None:
        return "to mark" if row.waits_for_points else "needs a look"
    if why_held(row):
        return "held"
    if row.override is not None:
        return "override"
    if row.result.passed:
        return "passed"
    return "part" if row.mark > 0 else "failed"


def tally(rows: Sequence[Row]) -> str:
    """Count the class by standing, as in "3 of 7 passed; 1 overridden; 2 held"."""
    counts = Counter(standing(row) for row in rows)
    counts["passed"] += sum(standing(row) == "to mark" and row.result.passed for row in rows)
    others = {
        "overridden": counts["override"],
        "held": counts["held"],
        "with no mark yet": counts["needs a look"],
        "waiting for your points": counts["to mark"],
    }
    said = [f"{count} {words}" for words, count in others.items() if count]
    return "; ".join([f"{counts['passed']} of {len(rows)} passed", *said])


def told_apart(rows: Sequence[Row]) -> list[str]:
    """List the learners' names, with an id beside each name that two of them have."""
    names = [own_name(row.shown_name).casefold() for row in rows]
    counts = Counter(names)
    return [
        row.label if counts[name] > 1 else row.shown_name
        for row, name in zip(rows, names, strict=True)
    ]


def notes(rows: Sequence[Row]) -> list[Remark]:
    """List what is odd but legal. It costs nothing, and needs nothing of the teacher."""
    return [Remark(note, [number]) for number, row in enumerate(rows) for note in row.result.notes]


def commonest_slips(exercise: Exercise, rows: Sequence[Row]) -> list[Slip]:
    """Count slips of one kind in one part, whatever their words, in work that was attempted."""
    groups: defaultdict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    not_attempted = unwritten(exercise, rows)
    for number, row in enumerate(rows):
        if number in not_attempted or (row.submission.questions and not row.submission.file):
            continue
        seen: list[Finding] = []  # a syntax error is one slip, however many parts it stops
        for part in row.result.parts:
            for finding in part.mistakes if part.is_marked else ():
                is_told_already = finding.kind == "syntax_error" and finding in seen
                if finding.kind != "not_checked" and not is_told_already:
                    kind = finding.check or finding.mistake
                    groups[part.name, kind].setdefault(number, sentence(finding))
                seen.append(finding)
    slips = [Slip(part, kind, sentences) for (part, kind), sentences in groups.items()]
    return sorted(slips, key=lambda each: -len(each.rows))

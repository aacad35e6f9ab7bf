"""Compares one case's recording with the model's, in each way that its part asks: the way in."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from recess.check.compare.expected import Expected
from recess.check.compare.text.console import boxes_side_by_side, compare_printed
from recess.check.compare.text.lines import Line, compare_lines
from recess.check.compare.turtles import compare_shown
from recess.check.compare.values import compare_arguments, compare_returned
from recess.check.exercise.values import Exercise, Part
from recess.check.feedback.clips import ClipSource
from recess.check.feedback.conversation import Conversation
from recess.check.feedback.findings import Finding, Pictures, fault_among, found
from recess.check.guest.messages import CaseRecording


@dataclass
class Comparison:
    findings: list[Finding] = field(default_factory=list)
    shares: list[float] = field(default_factory=list)  # how much is right, in each way
    typical: Pictures | None = None  # a picture from each side, to show if nothing is wrong
    clip_source: ClipSource | None = None
    conversation: Conversation = ()
    leftovers: tuple[str, ...] = ()

    def add(self, findings: Iterable[Finding], share: float = 0, earns: object = True) -> None:
        """`share` is what it earns if wrong. To be right where nothing is due `earns` none."""
        findings = list(findings)
        self.findings += findings
        if fault_among(findings):
            self.shares.append(share)
        elif earns:
            self.shares.append(1)


def compare_recordings(
    expected: Expected, actual: CaseRecording, part: Part, exercise: Exercise
) -> Comparison:
    recording, comparison = expected.recording, Comparison()
    if "questions" in expected.compare:
        questions = _lines(recording.questions), _lines(actual.questions)
        asked = compare_lines("asked", *questions, expected.wording["questions"])
        comparison.add(asked.findings, asked.share, earns=recording.questions)
    if part.at_least or "picture" in expected.compare:
        shown = compare_shown(expected, actual.calls, part, exercise)
        comparison.add(shown.findings, shown.share)
        comparison.typical, comparison.clip_source = shown.typical, shown.clip_source
    if "messages" in expected.compare:
        boxes = _lines(recording.messages), _lines(actual.messages)
        showed = compare_lines("showed", *boxes, expected.wording["messages"])
        comparison.add(showed.findings, showed.share, earns=recording.messages)
        comparison.conversation = boxes_side_by_side(*boxes)
    if "printed" in expected.compare:
        _compare_the_console(expected, actual, comparison)
    if "returned" in expected.compare:
        values = recording.returned, actual.returned
        comparison.add(
            compare_returned(*values, actual.printed, part.free), earns=values[0] is not None
        )
    if "arguments" in expected.compare:
        comparison.add(compare_arguments(recording.arguments, actual.arguments), earns=False)
    return comparison


def _lines(texts: list[str]) -> list[Line]:
    return [Line(text, number) for number, text in enumerate(texts, 1)]


def _compare_the_console(expected: Expected, actual: CaseRecording, comparison: Comparison) -> None:
    recording, wording = expected.recording, expected.wording["printed"]
    printed, conversation = compare_printed(recording, actual, wording, expected.given)
    if printed.findings and recording.is_left_waiting:  # so the model says nothing of what follows
        until_then = compare_printed(
            recording, actual.until_the_end_of_input(), wording, expected.given
        )
        if not until_then[0].findings:
            printed, conversation = until_then
    findings, share = printed.findings, printed.share
    if actual.is_left_waiting and _reads_to_the_end(recording):
        findings = [found("no_end_of_input"), *findings]
    # A program that takes no input has not done the job, whatever it prints.
    if share < 1 and _count_typed(recording):
        share = min(share, _count_typed(actual) / _count_typed(recording))
    comparison.add(findings, share, earns=recording.printed.strip())
    comparison.conversation, comparison.leftovers = conversation, printed.leftovers


def _reads_to_the_end(recording: CaseRecording) -> bool:
    return not recording.is_left_waiting and any(each.text is None for each in recording.typed)


def _count_typed(recording: CaseRecording) -> int:
    return sum(each.text is not None for each in recording.typed)

"""Runs a case that is a call, and compares its recording with the model's."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean

from recess.canvas.calls import Item, Size, Sleep
from recess.check.compare.expected import Expected
from recess.check.compare.picture.timing import is_cut_off
from recess.check.compare.recordings import Comparison, compare_recordings
from recess.check.exercise.values import Case, Part
from recess.check.feedback.findings import Finding, fault_among, found
from recess.check.feedback.results import CaseResult
from recess.check.grade.causes import with_its_cause
from recess.check.grade.errors import error_in, finding_for_loss
from recess.check.grade.program import Attempt, Program
from recess.check.grade.reruns import unmoved
from recess.check.guest.messages import CaseRecording, GuestLost
from recess.check.see.animation import pauses_in
from recess.media.shapes import Figure

JUDGED_SO_FAR = ("crashed", "exited", "asked")  # what came before these earns its share


def run_call(program: Program, part: Part, case: Case, expected: Expected) -> CaseResult:
    """Try it in each way that is allowed, until one is right. Give the best result."""
    results = []
    for attempt in _attempts(program, case, expected):
        result, pauses = _try(program, part, case, expected, attempt)
        results.append(result)
        if result.fault and _has_another_pace(case, expected, pauses):
            most_pauses = sum(isinstance(call, Sleep) for call in expected.recording.calls)
            attempt = attempt._replace(most_pauses=most_pauses)
            results.append(_try(program, part, case, expected, attempt)[0])
        if not results[-1].findings:
            break
    best = min(results, key=lambda e: (1, -e.share) if e.fault else (0, len(e.findings)))
    attempt_number = next(number for number, each in enumerate(results) if each is best)
    findings = [each.about(case) for each in best.findings]
    return best._replace(findings=findings, attempt=attempt_number)


def _attempts(program: Program, case: Case, expected: Expected) -> list[Attempt]:
    """Start as the top of the file sets the canvas up. A free background may be set anywhere."""
    attempt = program.as_set_up(case)
    sizes = sum(isinstance(call, Size) for call in expected.recording.calls)
    if sizes <= case.landscape and "place" not in program.exercise.free:
        attempt = attempt._replace(size=None)  # the size is the exercise's to choose
    others = program.backgrounds[1:] if "picture" in expected.compare else []
    return [attempt, *(attempt._replace(background=each) for each in others)]


def _has_another_pace(case: Case, expected: Expected, pauses: list[float]) -> bool:
    """Whether both were cut off, after different numbers of pauses, whose length is free."""
    if "timing" in expected.compare or len(pauses) == len(expected.pauses):
        return False
    return is_cut_off(expected.pauses, case.watch_for) and is_cut_off(pauses, case.watch_for)


def _try(
    program: Program, part: Part, case: Case, expected: Expected, attempt: Attempt
) -> tuple[CaseResult, list[float]]:
    """Run it once. Give its result, and the length of each of its pauses."""
    try:
        with program.loaded(case) as link:
            recording = program.record(link, part, case, attempt)
    except GuestLost as loss:
        return CaseResult(case, [finding_for_loss(loss)]), []
    error = error_in(recording, case, program.path)
    result = CaseResult(case, [], recording.printed, is_blank=_is_blank(recording, case, expected))
    if error and (case.raises or error.kind not in JUDGED_SO_FAR):
        return result._replace(findings=[error]), []
    with _without_collecting():
        comparison = compare_recordings(expected, recording, part, program.exercise)
    findings = [with_its_cause(each, program.source, case) for each in comparison.findings]
    if error and _is_to_blame(error, comparison, expected, result.is_blank):
        findings = [error]
    if expected.at_random and "picture" in expected.compare and not fault_among(findings):
        findings += _not_at_random(program, part, case, expected, recording, comparison)
    result = result._replace(
        findings=findings,
        typical=comparison.typical,
        clip_source=comparison.clip_source,
        conversation=comparison.conversation,
        leftovers=comparison.leftovers,
        is_printing_due="printed" in expected.compare and bool(expected.recording.printed.strip()),
        share=0 if result.is_blank else fmean(comparison.shares or [0]),
    )
    return result, pauses_in(recording.calls)


def _is_to_blame(
    error: Finding, comparison: Comparison, expected: Expected, is_blank: bool
) -> bool:
    """`exit()`, or a question that nobody answers, is no mistake once all is done."""
    has_a_fault, is_a_value_due = fault_among(comparison.findings), "returned" in expected.compare
    if error.kind == "exited":
        return bool(has_a_fault and (is_a_value_due or is_blank))
    return bool(error.kind != "asked" or has_a_fault or is_a_value_due)


def _is_blank(recording: CaseRecording, case: Case, expected: Expected) -> bool:
    """Whether it showed nothing; or nothing of what is typed, as it never asked."""
    if expected.recording.typed and not recording.questions:
        return True
    has_shown = recording.messages or any(
        isinstance(call, Figure | Item) for call in recording.calls
    )
    has_raised = case.raises and recording.error
    has_a_value = recording.returned is not None or (
        "arguments" in expected.compare and expected.recording.returned is None
    )
    return not (has_shown or has_raised or has_a_value or recording.printed.strip())


def _not_at_random(
    program: Program,
    part: Part,
    case: Case,
    expected: Expected,
    recording: CaseRecording,
    comparison: Comparison,
) -> list[Finding]:
    still = unmoved(program, part, case, expected.recording.calls, recording.calls) or []
    fixed = [thing for thing in still if thing.name in expected.at_random]
    return [found("not_at_random", None, comparison.typical, thing=each) for each in fixed[:1]]


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Frames are many, and hold no cycles."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()

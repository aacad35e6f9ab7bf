"""Runs the cases of one part, and adds their findings up to its result."""

from recess.check.compare.forbidden import compare_forbidden
from recess.check.exercise.values import WHOLE_FILE, Case, Part
from recess.check.feedback.clips import clips_of
from recess.check.feedback.findings import Finding, first, found
from recess.check.feedback.results import CaseResult, PartResult, State
from recess.check.feedback.svg import crop_for, svg
from recess.check.grade.calls import run_call
from recess.check.grade.checks import run_check
from recess.check.grade.load_checks import Check
from recess.check.grade.model import Model
from recess.check.grade.points import points_for
from recess.check.grade.program import Program
from recess.check.grade.silence import doubting_broken_silence
from recess.check.source.names import aliases_in, is_free_spelling
from recess.check.source.unwritten import is_as_given

KEPT_OUTPUT = 2000  # characters
ENDLESS = ("too_slow", "too_many_calls", "too_much_output", "blocked", "too_much_memory")
MOST_ENDLESS = 2  # cases in a row, after which the rest are not waited for


def grade_part(program: Program, part: Part, model: Model, checks: dict[str, Check]) -> PartResult:
    """Run its cases and add them up. Its lesser findings are charged later."""
    if fault := why_it_cannot_run(program, part, model):
        return result_of(part, "failed", fault)
    alike = [e.name for e in program.exercise.parts if set(part.forbid) <= set(e.forbid)]
    if use := first(compare_forbidden(part.forbid, part.name, program.source, alike)):
        return result_of(part, "needs a look" if use.needs_a_look else "failed", use)
    if not part.cases:
        return result_of(part, "teacher's", found("the_teachers", severity="summary"))
    results = doubting_broken_silence(_run_cases(program, part, model, checks))
    lesser = near_names(program, part.name)
    for result in results:
        for finding in result.findings:
            is_told = finding.severity != "advice" or not result.case.hidden
            if finding.severity != "fault" and is_told:
                lesser.append(finding)
    failed = [each for each in results if each.fault]
    graded = _failed(part, failed) if failed else _passed(part, results)
    if failed and not is_as_given(program.source, part.name, program.exercise):
        graded = graded._replace(points=points_for(part, results))
    printed = "".join(each.printed[:KEPT_OUTPUT] for each in results if not each.case.hidden)
    findings = tuple(each.without_frames() for each in (*graded.findings, *lesser))
    return graded._replace(findings=findings, printed=printed[:KEPT_OUTPUT])


def result_of(part: Part, state: State, *findings: Finding) -> PartResult:
    """Make a result with no points."""
    return PartResult(part.title, "behavior", state, 0, part.points, findings)


def _run_cases(
    program: Program, part: Part, model: Model, checks: dict[str, Check]
) -> list[CaseResult]:
    expected = iter(model.expected[part.title])
    results: list[CaseResult] = []
    for case in part.cases:
        if case.is_check:
            results.append(_checked(program, case, checks[case.code], model, results))
        else:
            results.append(run_call(program, part, case, next(expected)))
        endless = [e for e in results[-MOST_ENDLESS:] if e.fault and e.fault.kind in ENDLESS]
        if len(endless) == MOST_ENDLESS or (results[-1].fault and not part.part_marks):
            break
    return results


def _checked(
    program: Program, case: Case, check: Check, model: Model, earlier: list[CaseResult]
) -> CaseResult:
    """Run a check. A failure is the answer's only if the model passes."""
    result = run_check(program, case, check)
    fault = result.fault
    if fault is None or program.is_model:
        return result
    if fault.kind == "our_failure" and any(e.fault and not e.fault.needs_a_look for e in earlier):
        fault = fault._replace(kind="check_broke")  # on what is known to be wrong
    if model.exercise.model and not fault.needs_a_look:
        if case not in model.own_failures:
            own = run_check(model.program(program.sandbox), case, check)
            model.own_failures[case] = own.fault and own.fault.without_frames()
        if failure := model.own_failures[case]:
            fault = found("the_model_fails_too", error=failure)
    return result._replace(findings=[fault])


def _passed(part: Part, results: list[CaseResult]) -> PartResult:
    """It shows the first slip of looks, or else the first call."""
    call = "run" if part.name == WHOLE_FILE else "call"
    summary = found(
        "passed_all",
        severity="summary",
        counted=(len(part.cases), "check" if len(part.calls) < len(part.cases) else call),
        withheld=part.withheld,
    )
    passed = result_of(part, "passed", summary)._replace(points=part.points)
    visible = [each for each in results if not each.case.hidden]
    for result in visible:
        for finding in result.findings:
            if finding.frames or finding.severity == "looks":
                return _showing(passed, result, finding)
    return _showing(passed, visible[0], None) if visible else passed


def _failed(part: Part, failed: list[CaseResult]) -> PartResult:
    shown = next((each for each in failed if each.fault and each.fault.needs_a_look), failed[0])
    assert shown.fault
    findings = [shown.fault]
    if hint := shown.case.hint or part.hint:
        findings.append(found("hint", severity="advice", hint=hint))
    result = result_of(part, "needs a look" if shown.fault.needs_a_look else "failed", *findings)
    return _showing(result, shown, shown.fault)


def _showing(result: PartResult, case: CaseResult, finding: Finding | None) -> PartResult:
    frames, place = (finding.frames, finding.place) if finding else (case.typical, None)
    clips = clips_of(case.clip_source, case.case, finding) if frames or finding else None
    crop = None if clips else crop_for(frames or (), place)  # an animation needs all its room
    pictures = tuple(svg(frame, place, crop) if frame else "" for frame in frames or ())
    return result._replace(pictures=pictures, clips=clips, conversation=case.conversation)


def why_it_cannot_run(program: Program, part: Part, model: Model) -> Finding | None:
    """A syntax error in its procedure, the lack of one, or the wrong parameters."""
    name, count = part.name, model.parameters[part.name]
    if error := program.source.syntax_error_in(name):
        return error
    if name == WHOLE_FILE:
        return None
    if name not in program.parameters:
        return found("no_procedure", name=name)
    own = program.parameters[name]
    if count is None or own is None or own.is_static:
        return None
    if own.fewest <= count and (own.most is None or count <= own.most) and not own.required_by_name:
        return None
    is_method = "." in name
    lacks_self = own.written[:1] != ("self",) and len(own.written) + is_method == count
    if lacks_self and not program.is_a_function(name):
        return found("no_self", name=name if is_method else f"{name}.__init__")
    kind = "wrong_method_parameters" if is_method else "wrong_parameters"
    return found(kind, name=name, count=count)


def near_names(program: Program, name: str) -> list[Finding]:
    """That procedure's own near name, and those of its class or its methods."""
    spelt, marked = program.source.spelt, program.source.marked
    aliases = dict(aliases_in(program.source.tree))
    methods = [each for each in spelt if each.startswith(f"{name}.") and each not in marked]
    findings = []
    for each in dict.fromkeys([name.partition(".")[0], name, *methods]):
        if each in spelt and not any(
            is_free_spelling(each, own) for own in (spelt[each], *aliases)
        ):
            findings.append(found("near_name", severity="name", name=each, actual=spelt[each]))
    return findings

"""Tells a debugging print from a further answer, where the model prints nothing."""

from recess.check.feedback.findings import found
from recess.check.feedback.results import CaseResult
from recess.check.see.text import pattern_of


def doubting_broken_silence(results: list[CaseResult]) -> list[CaseResult]:
    """Have a part that would pass need a look, if it has more to say just where nothing is due.

    A debugging print shows in the other cases too.
    """
    others = [each.leftovers for each in results if each.is_printing_due]
    if not others or any(each.fault for each in results):
        return results
    usual = {pattern_of(line, ()) for lines in others for line in lines}
    for place, result in enumerate(results):
        unusual = [line for line in result.leftovers if pattern_of(line, ()) not in usual]
        if unusual and len(result.leftovers) > max(map(len, others)):
            doubt = found("nothing_is_due", actual=unusual[-1]).about(result.case)
            return [*results[:place], result._replace(findings=[doubt]), *results[place + 1 :]]
    return results

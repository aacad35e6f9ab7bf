"""Which part the gallery shows, and in what order."""

from collections import Counter
from typing import NamedTuple

from recess.check.feedback.results import PartResult
from recess.check.feedback.wording import sentence
from recess.classroom.output.overview import Slip
from recess.classroom.output.review import Review
from recess.classroom.records import Row

ORDERS = {"name": "By name", "mark": "By mark", "mistake": "By mistake"}
PROBLEMS = ("needs a look", "failed", "waiting")  # the states, in the order that they are told


class Group(NamedTuple):
    tags: list[str]
    part: str  # the title of the one that is shown, or none for each learner's first problem
    slip: Slip | None = None
    title: str = ""


class Card(NamedTuple):
    """What the gallery shows of one learner."""

    view: str  # the title of the part whose picture or conversation is shown, if any
    finding: str
    stand_ins: list[str]  # the model's procedures that had a hand in either
    is_of_another_part: bool  # the view is, than the finding


def has_a_view(part: PartResult) -> bool:
    return any(part.pictures) or bool(part.clips or part.conversation)


def parts_to_show(review: Review) -> list[str]:
    """List the parts that have something to see, in the exercise's order."""
    counts = _views(review)
    parts = (*review.exercise.parts, *review.exercise.by_hand)
    return [part.title for part in parts if counts[part.title]]


def card(row: Row, group: Group, to_show: list[str]) -> Card:
    """Choose what to show of a learner. `to_show` are the parts that have something to see."""
    parts = {part.name: part for part in row.result.parts}
    told = _first_problem(row)
    chosen = parts.get(group.part)
    if chosen and (group.slip or chosen.state in PROBLEMS):
        told = chosen
    shown = chosen if group.part else _own_view(row, told, to_show)
    if shown and shown.name not in to_show:
        shown = None
    finding = told.said if told else ""
    if told and group.slip:
        made = [each for each in told.mistakes if (each.check or each.mistake) == group.slip.kind]
        finding = sentence(made[0]) if made else finding
    stand_ins = dict.fromkeys([*_stand_ins(shown), *_stand_ins(told)])
    is_of_another_part = bool(told and shown and shown is not told and has_a_view(shown))
    return Card(shown.name if shown else "", finding, list(stand_ins), is_of_another_part)


def groups(review: Review, order: str, part: str) -> list[Group]:
    tags = sorted(review.rows, key=lambda tag: review.rows[tag].shown_name.casefold())
    if order == "mark":
        tags.sort(key=lambda tag: _lowest_first(review.rows[tag]))
    if order != "mistake":
        return [Group(tags, part)]
    by_slip = [Group(tags_of(review, slip), slip.part, slip) for slip in review.slips]
    grouped = {tag for group in by_slip for tag in group.tags}
    passed = [tag for tag in tags if tag not in grouped and review.rows[tag].result.passed]
    others = [tag for tag in tags if tag not in grouped and tag not in passed]
    rest = [Group(others, part, title="Not attempted, or not marked")]
    rest.append(Group(passed, part, title="No mistake found"))
    return [group for group in by_slip + rest if group.tags]


def tags_of(review: Review, slip: Slip) -> list[str]:
    tags = list(review.rows)
    return [tags[number] for number in slip.rows]


def _first_problem(row: Row) -> PartResult | None:
    """Find the first part that is not right, among those run with no stand-in if there is one."""
    wrong = [part for part in row.result.parts if part.state in PROBLEMS]
    wrong.sort(key=lambda part: (PROBLEMS.index(part.state), bool(_stand_ins(part))))
    return wrong[0] if wrong else None


def _own_view(row: Row, problem: PartResult | None, to_show: list[str]) -> PartResult | None:
    """Choose the problem's view, or else the last that is all theirs: most often the whole work."""
    if problem and has_a_view(problem):
        return problem
    own = [part for part in row.result.parts if part.name in to_show and not _stand_ins(part)]
    return own[-1] if own else None


def _stand_ins(part: PartResult | None) -> tuple[str, ...]:
    for finding in part.findings if part else ():
        if finding.kind == "stood_in":
            return tuple(finding.facts["names"])
    return ()


def _views(review: Review) -> Counter[str]:
    parts = (part for row in review.marks.rows for part in row.result.parts)
    return Counter(part.name for part in parts if has_a_view(part))


def _lowest_first(row: Row) -> float:
    return -1 if row.mark is None else row.mark

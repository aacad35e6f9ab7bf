"""What findings add up to: the result of a case, of a part, and of a whole answer."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from recess.check.exercise.values import Case
from recess.check.feedback.clips import Clips, ClipSource
from recess.check.feedback.conversation import Conversation
from recess.check.feedback.findings import Finding, Pictures, fault_among, found
from recess.check.feedback.wording import sentence

# "waiting" is for a procedure that it calls, where no right one can be put in that one's place.
State = Literal["passed", "failed", "needs a look", "waiting", "teacher's"]
MISTAKES = ("fault", "looks", "name", "style")


class CaseResult(NamedTuple):
    case: Case
    findings: list[Finding]
    printed: str = ""
    typical: Pictures | None = None  # a picture from each side, to show if nothing is wrong
    clip_source: ClipSource | None = None
    conversation: Conversation = ()
    share: float = 0  # how much of it is right, if it has a fault
    is_blank: bool = False  # nothing was shown, printed, returned or raised
    attempt: int = 0  # which of the ways of trying it this was, counted from 0
    leftovers: tuple[str, ...] = ()  # printed lines that are like none of the model's, and so free
    is_printing_due: bool = False

    @property
    def fault(self) -> Finding | None:
        return fault_among(self.findings)


class PartResult(NamedTuple):
    """One row of the marks."""

    name: str
    kind: str  # "behavior" or "style"
    state: State
    points: float
    max_points: float
    findings: tuple[Finding, ...] = ()
    pictures: tuple[str, ...] = ()  # expected (which may be empty) and actual, as SVG
    clips: Clips | None = None  # of the call that is pictured
    printed: str = ""  # by its cases, until that joins the whole answer's output
    conversation: Conversation = ()  # of the call that is told of

    @property
    def passed(self) -> bool:
        return self.state == "passed"

    @property
    def is_marked(self) -> bool:
        """Otherwise its points are still to be given, and its 0 is no mark."""
        return self.state in ("passed", "failed")

    @property
    def is_by_hand(self) -> bool:
        return any(each.kind in ("by_hand", "given_by_hand") for each in self.findings)

    @property
    def is_partly_right(self) -> bool:
        return self.state == "failed" and self.points > 0

    @property
    def fault(self) -> Finding | None:
        return fault_among(self.findings)

    @property
    def mistakes(self) -> list[Finding]:
        """All that is wrong in it, whether or not that is told."""
        return [each for each in self.findings if each.severity in MISTAKES]

    @property
    def told(self) -> list[Finding]:
        """Its fault; or else its lesser mistakes; or else its summary."""
        summary = [each for each in self.findings if each.severity == "summary"]
        return [self.fault] if self.fault else self.mistakes or summary

    @property
    def hidden(self) -> bool:
        """Whether what is told, and the pictures, would give a secret away."""
        return any(each.withheld for each in self.told)

    @property
    def said(self) -> str:
        return " ".join(map(sentence, self.told))

    @property
    def advice(self) -> str:
        return " ".join(sentence(each) for each in self.findings if each.severity == "advice")

    @property
    def message(self) -> str:
        return " ".join(filter(None, [self.said or "Passed.", self.advice]))

    def with_findings(self, *findings: Finding) -> "PartResult":
        return self._replace(findings=(*self.findings, *findings))

    def for_the_learner(self) -> "PartResult":
        """Without what is hidden, or is for the teacher alone."""
        advice = [each for each in self.findings if each.severity == "advice"]
        if self.state == "needs a look":  # what went wrong may quote a hidden check
            findings = [found("for_the_teacher")]
        elif self.hidden:
            findings = [found(next(each.withheld for each in self.told if each.withheld))]
            in_sight = [e for e in self.mistakes if e.severity != "fault" and not e.withheld]
            findings += [each._replace(severity="advice") for each in in_sight] + advice
        else:
            return self._replace(findings=(*self.told, *advice))
        return self._replace(findings=tuple(findings), pictures=(), clips=None, conversation=())

    def summary(self) -> dict[str, Any]:
        names = ("name", "kind", "passed", "points", "max_points", "message", "state")
        return {name: getattr(self, name) for name in names}


class Result(NamedTuple):
    name: str
    parts: list[PartResult]
    output: str = ""  # the start of what the learner's code printed
    provisional: bool = False  # it was checked against a pack

    @property
    def passed(self) -> bool:
        behaviour = (part for part in self.parts if part.kind == "behavior")
        return all(part.state in ("passed", "teacher's") for part in behaviour)

    @property
    def needs_a_look(self) -> bool:
        return any(part.state == "needs a look" for part in self.parts)

    @property
    def first_problem(self) -> str:
        """What needs a look comes first, and what only waits for another comes last."""
        for state in ("needs a look", "failed", "waiting"):
            for part in self.parts:
                if part.state == state:
                    return part.message
        return ""

    @property
    def notes(self) -> list[str]:
        """For the teacher, at no cost: each absurd thing, once."""
        absurd: dict[object, Finding] = {}
        for part in self.parts:
            for finding in part.findings:
                if finding.severity == "absurd":
                    absurd.setdefault(finding.sameness, finding)
        return [sentence(each) for each in absurd.values()]

    @property
    def points(self) -> float:
        return round(sum(part.points for part in self.parts), 6)

    @property
    def max_points(self) -> float:
        return round(sum(part.max_points for part in self.parts), 6)

    @property
    def unmarked_points(self) -> float:
        return round(sum(e.max_points - e.points for e in self.parts if not e.is_marked), 6)

    @property
    def awaits_the_teacher(self) -> bool:
        """Whether some points are yet to be given by hand."""
        return any(part.is_by_hand and not part.is_marked for part in self.parts)

    def with_points_by_hand(self, points: Mapping[str, float]) -> "Result":
        """The same, with the points that the teacher has given, by each part's title."""
        parts, given = [], (found("given_by_hand", severity="summary"),)
        for part in self.parts:
            if part.is_by_hand and part.name in points:
                part = part._replace(state="passed", points=points[part.name], findings=given)
            parts.append(part)
        return self._replace(parts=parts)

    def summary(self) -> dict[str, Any]:
        names = ("name", "passed", "points", "max_points", "needs_a_look", "provisional", "notes")
        parts = [part.summary() for part in self.parts]
        return {name: getattr(self, name) for name in names} | {"checks": parts}

"""What is found in an answer, as values. `wording` makes sentences of them."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from recess.canvas.picture.frame import Frame
from recess.check.exercise.values import Case
from recess.media.shapes import Point

Kind = str  # a key of one of the tables in sentences/

# A fault costs its case, looks and a name cost a little, and style costs its own points. The absurd
# is noted for the teacher, and advice and a summary are for the learner; these cost nothing.
Severity = Literal["fault", "looks", "name", "style", "absurd", "advice", "summary"]
Frames = tuple[Frame, Frame]  # the model's and the learner's
Pictures = tuple[Frame | None, Frame]  # the same, where there may be no model's to show

# The kinds that are not the learner's fault, and so need a look.
NOT_THE_LEARNERS = (
    "our_failure",
    "the_model_fails_too",
    "died",
    "blocked",
    "stand_in_overworked",
    "too_deep",
    "no_module",
    "no_module_in_the_sandbox",
    "not_in_the_sandbox",
    "needs_tk",
    "not_given",
    "given_otherwise",
    "no_room",
    "unreadable_here",
    "may_be_forbidden",
    "only_an_echo",
    "nothing_is_due",
)
# Kinds that are one mistake, seen in different ways.
SAME_AS = {"two_at_once": "trail", "litter": "trail"}
LONGEST_FACT = 2000  # characters


class InCheck(NamedTuple):
    """The subject of a finding in a function of checks.py."""

    title: str


class InFile(NamedTuple):
    """The subject of a finding outside the procedures."""

    line: int | str | None = None  # in a notebook, such as "cell 3, line 2"


class Verbatim(NamedTuple):
    """Text that a sentence shows in the place of a value, with no quotes."""

    text: str

    def __repr__(self) -> str:
        return self.text


class Finding(NamedTuple):
    kind: Kind
    place: Point | None  # on the canvas
    frames: Pictures | None
    severity: Severity
    facts: dict[str, Any]
    subject: Case | InCheck | InFile | None = None  # what its sentence begins with
    check: str = ""  # the function of checks.py that found it
    withheld: Kind = ""  # what the learner is told instead, as it would give a secret away

    @property
    def needs_a_look(self) -> bool:
        return self.kind in NOT_THE_LEARNERS

    @property
    def time(self) -> float:
        """When a watcher would see it."""
        return self.frames[1].time if self.frames else 0

    @property
    def mistake(self) -> Kind:
        return SAME_AS.get(self.kind, self.kind)

    @property
    def sameness(self) -> tuple[str, str]:
        """A value that is equal wherever the same mistake shows again."""
        thing = getattr(self.facts.get("thing"), "name", "")
        return self.mistake, thing or self.facts.get("message") or self.facts.get("name") or ""

    def about(self, subject: Case | InFile) -> "Finding":
        is_hidden = isinstance(subject, Case) and subject.hidden
        return self._replace(subject=subject, withheld="hidden_case" if is_hidden else "")

    def without_frames(self) -> "Finding":
        """The same, small enough to keep."""
        facts = {name: _shortened(fact) for name, fact in self.facts.items()}
        return self._replace(frames=None, facts=facts)


def _shortened(fact: Any) -> Any:
    if isinstance(fact, Finding):
        return fact.without_frames()
    if isinstance(fact, str):
        return fact[:LONGEST_FACT]
    text = repr(fact)
    return fact if len(text) <= LONGEST_FACT else Verbatim(text[:LONGEST_FACT])


def found(
    kind: Kind,
    place: Point | None = None,
    frames: Pictures | None = None,
    severity: Severity = "fault",
    **facts: Any,
) -> Finding:
    return Finding(kind, place, frames, severity, facts)


def first(findings: Iterable[Finding]) -> Finding | None:
    """Comparisons yield as they go, so what comes after the first costs no time."""
    return next(iter(findings), None)


def until_a_fault(findings: Iterable[Finding]) -> list[Finding]:
    """Take them up to the first fault, for the same reason."""
    taken = []
    for finding in findings:
        taken.append(finding)
        if finding.severity == "fault":
            break
    return taken


def fault_among(findings: Iterable[Finding]) -> Finding | None:
    return first(finding for finding in findings if finding.severity == "fault")

"""Compares lines, boxes or questions with the model's, once they are aligned."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from recess.check.compare.excerpts import excerpts
from recess.check.compare.text.alignment import MOST_PAIRS, Match, aligned
from recess.check.compare.text.extra_words import ExtraWords
from recess.check.compare.text.spelling import (
    NEAR_MISSES,
    freedoms_needed,
    has_other_digits,
    is_reworded,
    slips_in,
)
from recess.check.compare.text.wording import Wording
from recess.check.feedback.findings import Finding, found
from recess.check.see.text import NUMBER, WORD, gist, pattern_of, words_in


@dataclass(eq=False)
class Line:
    """One line, box or question."""

    text: str
    number: int  # as its reader would count
    turn: int = 0  # how many answers had been typed before it
    read_as: str = ""  # without the words that are free
    is_leftover: bool = False  # it is free, if it has no partner
    is_wrong: bool = False


@dataclass
class LinesCompared:
    findings: list[Finding] = field(default_factory=list)  # slips of looks, and the first fault
    share: float = 1  # of the lines that are right, counting extra ones
    partners: list[tuple[Line, Line]] = field(default_factory=list)
    leftovers: tuple[str, ...] = ()  # of those that are printed


def compare_lines(
    verb: str, expected: list[Line], actual: list[Line], wording: Wording, given: str = ""
) -> LinesCompared:
    """Mark each line that is wrong. `given` is the call, and what was typed.

    A printed line that reads like none of the model's is a leftover, and free.
    """
    free = wording.free
    unsure: list[str] = []
    words = set(words_in(given)) if verb == "printed" else None
    _read(expected, [line.text for line in expected], wording, given=None)
    _read(actual, [line.text for line in actual], wording, words)
    if not _agree(expected, actual, wording) and "extra_words" in free:
        extra_words = ExtraWords([line.text for line in expected], wording.lines, free, given)
        remarks = _opening_remarks(expected, actual)
        readings, unsure = extra_words.cut_down([line.text for line in actual], remarks)
        _read(actual, readings, wording, words)
    if "order" in free:
        expected, actual = _in_order(expected, wording), _in_order(actual, wording)
    if "extra_words" in free:
        _forgive_the_opening(expected, actual, wording)
    if not _agree(expected, actual, wording):
        return _Differences(verb, expected, actual, wording).compared()
    counted = [line for line in actual if not line.is_leftover]
    doubts = [found("only_an_echo", verb=verb, actual=text) for text in unsure[:1]]
    return LinesCompared(doubts, partners=list(zip(expected, counted, strict=True)))


def _opening_remarks(expected: list[Line], actual: list[Line]) -> set[str]:
    """Find what it prints before the model has anything to say, such as a title or a prompt."""
    first_turn = min(expected[0].turn, actual[-1].turn) if expected and actual else 0
    return {line.text for line in actual if line.turn < first_turn}


def _forgive_the_opening(expected: list[Line], actual: list[Line], wording: Wording) -> None:
    """If all that follows the first typed answer is right, what came before is a title or menu."""
    replies = [line for line in actual if line.turn]
    if expected and all(line.turn for line in expected) and _agree(expected, replies, wording):
        for line in actual:
            line.is_leftover = line.is_leftover or not line.turn


def _read(
    lines: list[Line], readings: Sequence[str], wording: Wording, given: set[str] | None
) -> None:
    """Give each line its reading. With the case's `given` words, tell the leftovers too."""
    free = wording.free
    # Where "It is 4" is read as "4", "It is 3" is another answer and no leftover.
    pairs = zip(lines, readings, strict=True)
    answers = {pattern_of(e.text, free) for e, as_read in pairs if _holds_a_number(e, as_read)}
    for line, reading in zip(lines, readings, strict=True):
        line.read_as = reading
        if given is not None:
            is_an_answer = bool(answers) and pattern_of(reading, free) in answers
            is_an_answer = is_an_answer or wording.is_data_from(given, reading)
            line.is_leftover = not (is_an_answer or wording.reads_like_the_models(reading))


def _holds_a_number(line: Line, reading: str) -> bool:
    return reading != line.text and NUMBER.search(reading) is not None


def _agree(expected: list[Line], actual: list[Line], wording: Wording) -> bool:
    counted = [line for line in actual if not line.is_leftover]
    if len(counted) != len(expected):
        return False
    return all(_is_right(due, line, wording) for due, line in zip(expected, counted, strict=True))


def _is_right(due: Line, line: Line, wording: Wording) -> bool:
    free = wording.free
    return due.text == line.read_as or gist(due.text, free) == gist(line.read_as, free)


def _in_order(lines: list[Line], wording: Wording) -> list[Line]:
    return sorted(
        lines, key=lambda line: (_Looks(line, wording).loose, gist(line.read_as, wording.free))
    )


class _Looks:
    """What a line has in common with those that may be meant for it."""

    def __init__(self, line: Line, wording: Wording) -> None:
        self.line, self.gist = line, gist(line.read_as, wording.free)
        self._mended = WORD.sub(lambda word: wording.meant_by(word[0]) or word[0], line.read_as)
        self.loose = gist(self._mended, NEAR_MISSES)

    @cached_property
    def pattern(self) -> str:
        return pattern_of(self._mended, NEAR_MISSES)

    @cached_property
    def numbers(self) -> list[str]:
        return NUMBER.findall(gist(self._mended, ()))

    @cached_property
    def words(self) -> set[str]:
        return set(words_in(self._mended))


def _likeness(due: _Looks, given: _Looks) -> float:
    """A right line outweighs any few wrong ones."""
    if due.gist == given.gist:
        return 20
    if due.loose == given.loose:
        return 19
    is_on_time = due.line.turn == given.line.turn
    in_common = len(due.words & given.words) / max(1, len(due.words | given.words))
    has_its_numbers = bool(due.numbers) and due.numbers == given.numbers
    clues = (due.pattern == given.pattern) + (not given.line.is_leftover) + 3 * has_its_numbers
    return clues + in_common + is_on_time / 2 if clues or is_on_time or in_common > 0.5 else 0


class _Differences:
    def __init__(
        self, verb: str, expected: list[Line], actual: list[Line], wording: Wording
    ) -> None:
        self._verb, self._wording, self._expected = verb, wording, expected
        self._is_numbered = len(actual) > 1
        due = [_Looks(line, wording) for line in expected]
        given = [_Looks(line, wording) for line in actual]
        if len(due) * len(given) > MOST_PAIRS:  # or a run of leftovers would fill a window
            patterns = {each.pattern for each in due}
            given = [e for e in given if e.pattern in patterns or not e.line.is_leftover]
        self._actual = [each.line for each in given]
        self._matches = aligned(due, given, _likeness)
        self._rewordings: dict[str, str] = {}  # by each of the answer's patterns, the model's

    def compared(self) -> LinesCompared:
        compared, fault = LinesCompared(), None
        slips: dict[object, Finding] = {}
        right = extra = 0
        for place, match in enumerate(self._matches):
            due, line = self._lines_of(match)
            if due and line:
                compared.partners.append((due, line))
                findings, counts_as_right = self._between(due, line)
                right += counts_as_right
            elif line and line.is_leftover:
                continue
            else:
                findings = [fault or self._unpaired(place)]
                extra += due is None
            for each in filter(None, (due, line)):
                each.is_wrong = bool(findings)
            for finding in findings:
                if finding.severity == "fault":
                    fault = fault or finding
                else:
                    slips.setdefault(finding.sameness, finding)
        compared.findings = [*slips.values(), *filter(None, [fault])]
        compared.share = right / max(1, len(self._expected) + extra)
        return compared

    def _lines_of(self, match: Match) -> tuple[Line | None, Line | None]:
        due = None if match.expected is None else self._expected[match.expected]
        return due, None if match.actual is None else self._actual[match.actual]

    def _between(self, due: Line, line: Line) -> tuple[list[Finding], bool]:
        """Give what is wrong with a pair, and whether the line still counts as right."""
        wording, expected, actual = self._wording, due.text, line.read_as
        if _is_right(due, line, wording):
            return [], True
        findings, counts_as_right = slips_in(expected, actual, wording), True
        if not findings and self._is_reworded(expected, actual):
            findings = [found("reworded", severity="looks", name=pattern_of(expected, ()))]
        elif not findings and has_other_digits(expected, actual, wording):
            findings = [found("wrong_digits")]
        elif not findings:
            needed, counts_as_right = freedoms_needed(expected, actual, wording), False
            findings = [found(NEAR_MISSES[needed[0]] if len(needed) == 1 else "wrong_line")]
        should_be, shown = excerpts(expected, line.text)
        nth = (self._verb, line.number) if self._is_numbered else None
        facts = {"verb": self._verb, "actual": shown, "expected": should_be, "nth": nth}
        return [each._replace(facts=each.facts | facts) for each in findings], counts_as_right

    def _is_reworded(self, expected: str, actual: str) -> bool:
        """Its new words must always stand for the same line of the model's."""
        if not is_reworded(expected, actual, self._wording):
            return False
        pattern = pattern_of(expected, ())
        return self._rewordings.setdefault(pattern_of(actual, ()), pattern) == pattern

    def _unpaired(self, place: int) -> Finding:
        """Say that a line is extra, or where one is missing."""
        verb, (due, line) = self._verb, self._lines_of(self._matches[place])
        alone = [self._lines_of(match) for match in self._matches if None in match]
        for its_due, its_own in alone:
            wanted, given = due or its_due, line or its_own
            if wanted and given and _is_right(wanted, given, self._wording):
                return found("out_of_order", verb=verb, actual=given.text, nth=(verb, given.number))
        if line:
            nth = (verb, line.number) if self._is_numbered else None
            return found("too_many_lines", verb=verb, actual=line.text, nth=nth)
        assert due
        if not self._actual:
            return found("said_nothing", verb=verb, expected=due.text)
        right = {}  # the lines that are, by their places
        for at, match in enumerate(self._matches):
            its_due, its_own = self._lines_of(match)
            if its_due and its_own and _is_right(its_due, its_own, self._wording):
                right[at] = its_own.text
        if "order" in self._wording.free or not right:
            return found("line_missing", verb=verb, expected=due.text)
        if before := [at for at in right if at < place]:
            return found("too_few_lines", verb=verb, last=right[before[-1]], expected=due.text)
        return found("first_line_missing", verb=verb, first=right[min(right)], expected=due.text)

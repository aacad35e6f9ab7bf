"""Compares what is printed, and sets the two conversations side by side."""

from bisect import bisect_right
from itertools import accumulate, zip_longest
from typing import NamedTuple

from recess.check.compare.text.lines import Line, LinesCompared, compare_lines
from recess.check.compare.text.wording import Wording
from recess.check.feedback.conversation import Conversation, Said, SideBySide, shortened
from recess.check.guest.messages import CaseRecording
from recess.check.see.text import as_shown, gist, lines_of

END_OF_INPUT = "(end of input)"


class _Turn(NamedTuple):
    """One line on the screen: a printed one, or a prompt, or both, with what was typed there."""

    line: Line | None
    prompt: str = ""
    typed: str | None = None

    def said(self) -> Said:
        text = (self.line.text if self.line else "") + self.prompt.replace("\n", " ")
        return Said(text, self.typed, bool(self.line and self.line.is_wrong))


_Row = tuple[_Turn | None, _Turn | None]  # the model's, and the answer's


def compare_printed(
    expected: CaseRecording, actual: CaseRecording, wording: Wording, given: str = ""
) -> tuple[LinesCompared, Conversation]:
    """Leftover prints are free, and a line of the model's may be given as a prompt instead."""
    expected_turns, actual_turns = _turns_of(expected), _turns_of(actual)
    due = [turn.line for turn in expected_turns if turn.line]
    actual_turns = _with_prompts_as_lines(actual_turns, due, wording)
    lines = [turn.line for turn in actual_turns if turn.line]
    compared = compare_lines("printed", due, lines, wording, given)
    compared.leftovers = tuple(line.text for line in lines if line.is_leftover)
    partners = [] if "order" in wording.free else compared.partners
    return compared, _conversation(_side_by_side(expected_turns, actual_turns, partners))


def said_in(recording: CaseRecording) -> list[Said]:
    """List what was printed and typed, as the screen showed it."""
    return [turn.said() for turn in _turns_of(recording)]


def boxes_side_by_side(expected: list[Line], actual: list[Line]) -> Conversation:
    turns = [[_Turn(line) for line in lines] for lines in (expected, actual)]
    return _conversation(_side_by_side(turns[0], turns[1], []))


def _conversation(rows: list[_Row]) -> Conversation:
    return shortened(
        [SideBySide(due and due.said(), given and given.said()) for due, given in rows]
    )


def _with_prompts_as_lines(turns: list[_Turn], due: list[Line], wording: Wording) -> list[_Turn]:
    """Count all the lines of a prompt that has one of the model's, which is never printed."""
    prompts = {line for turn in turns for line in lines_of(turn.prompt)}
    lacking = {gist(e, wording.free) for e in prompts}
    if lacking:
        lacking &= {gist(line.text, wording.free) for line in due}
        lacking -= {gist(turn.line.text, wording.free) for turn in turns if turn.line}
    counted, count = [], 0
    for turn in turns:
        texts = lines_of(turn.prompt) if lacking else []
        if any(gist(text, wording.free) in lacking for text in texts):
            counted += [_Turn(turn.line)] if turn.line else []
            counted += [_Turn(Line(text, len(counted) + 1, count)) for text in texts]
            turn = counted.pop()._replace(typed=turn.typed)
        counted.append(turn)
        count += turn.typed is not None
    return counted


def _turns_of(recording: CaseRecording) -> list[_Turn]:
    """List the lines on the screen, but for the blank ones."""
    ends = list(accumulate(len(line) + 1 for line in recording.printed.split("\n")))
    typed_before: dict[int, list[tuple[bool, _Turn]]] = {}  # by the number of the next line
    for typed in recording.typed:
        prompt = "\n".join(as_shown(typed.prompt)).lstrip()
        turn = _Turn(None, prompt, END_OF_INPUT if typed.text is None else typed.text)
        typed_before.setdefault(bisect_right(ends, typed.at), []).append((typed.is_mid_line, turn))
    turns: list[_Turn] = []
    count = 0  # of the typed answers so far
    for index, text in enumerate(as_shown(recording.printed)):
        for is_mid_line, turn in typed_before.get(index, ()):
            if is_mid_line and turns and turns[-1].typed is None:
                turn = turn._replace(line=turns.pop().line)
            turns.append(turn)
            count += 1
        if text.strip():
            turns.append(_Turn(Line(text, index + 1, count)))
    return turns


def _side_by_side(
    expected: list[_Turn], actual: list[_Turn], partners: list[tuple[Line, Line]]
) -> list[_Row]:
    """Put partners on one row. Between them, each typed answer goes beside the other side's."""
    places = {turn.line: place for turns in (expected, actual) for place, turn in enumerate(turns)}
    rows: list[_Row] = []
    row = column = 0
    for due, line in partners:
        rows += _between(expected[row : places[due]], actual[column : places[line]])
        rows.append((expected[places[due]], actual[places[line]]))
        row, column = places[due] + 1, places[line] + 1
    return rows + _between(expected[row:], actual[column:])


def _between(expected: list[_Turn], actual: list[_Turn]) -> list[_Row]:
    rows: list[_Row] = []
    row = column = 0
    for due, given in zip(_typed_in(expected), _typed_in(actual), strict=False):
        rows += zip_longest(expected[row:due], actual[column:given])
        rows.append((expected[due], actual[given]))
        row, column = due + 1, given + 1
    return rows + list(zip_longest(expected[row:], actual[column:]))


def _typed_in(turns: list[_Turn]) -> list[int]:
    return [place for place, turn in enumerate(turns) if turn.typed is not None]

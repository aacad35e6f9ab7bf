"""The process in which one submission runs. It tells the runner of each step, as JSON lines."""

import json
import os
import pickle
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from inspect import signature
from itertools import dropwhile
from pathlib import Path
from typing import Any, NamedTuple

from recess.canvas.calls import Background, Call, Clear
from recess.check.drawings import svg
from recess.check.exercise import Exercise, Procedure, Trial
from recess.check.judge import Expected, judge
from recess.check.looks import film
from recess.check.program import Asked, Program, Stop
from recess.check.results import Check
from recess.media.shapes import Figure
from recess.scripts import learners_place, what_was_wrong

MOST_MEMORY = 1_000_000_000  # bytes
LARGEST_FILE = 10_000_000
SET_UP = 0  # stands for a line number while the file is started only for its settings
FORBIDDEN = "recess.games"  # where the model answers live
COPYING = "imports the model answer: write the procedures yourself"


class Answers(NamedTuple):
    exercise: Exercise
    films: dict[str, list[Expected]]  # by procedure, one for each trial


class NoModelAnswer:
    """Sits among Python's module finders, and notes any try at importing a model answer."""

    tried = False

    def find_spec(self, name: str, *_: object) -> None:
        if name.startswith((FORBIDDEN, "recess.check.exercises")):
            self.tried = True
            raise Stop(COPYING)


def set_limits() -> None:
    if sys.platform != "win32":
        import resource

        for limit, most in (
            (resource.RLIMIT_AS, MOST_MEMORY),
            (resource.RLIMIT_FSIZE, LARGEST_FILE),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # macOS refuses to limit memory
                resource.setrlimit(limit, (most, most))


def mishap(error: BaseException, path: Path) -> str:
    """What the learner's code did, to follow its name in a sentence."""
    place = learners_place(error, path)
    where = f" at line {place[1]}" if place else ""
    if place and Path(place[0]).name != path.name:
        where += f" of {Path(place[0]).name}"
    if isinstance(error, Stop):
        return f"{error}"
    if isinstance(error, SystemExit):
        return f"ended the whole program with exit(){where}: use return instead"
    if isinstance(error, MemoryError):
        return f"used over {MOST_MEMORY // 10**6:,} MB of memory{where}"
    return f"crashed{where} with {what_was_wrong(error)[:300]}"


def _wipes_its_drawing(calls: list[Call]) -> bool:
    after = dropwhile(lambda call: not isinstance(call, Figure), calls)
    return any(isinstance(call, Background | Clear) for call in after)


def sentence(text: str) -> str:
    return text if text.endswith((".", "?")) else text + "."


class Worker:
    def __init__(self, answers: Answers, path: Path, tell: Callable[..., None]) -> None:
        self.exercise, self.films = answers
        self.program = Program(path)
        self.tell = tell
        self.guard = NoModelAnswer()
        self.backgrounds: Sequence[str | None] = []

    def load(self, skipped_lines: Sequence[int]) -> None:
        for statement in self.program.tree.body:
            if statement.lineno in skipped_lines:
                continue
            self.tell(line=statement.lineno)
            try:
                self.program.run_statement(statement)
            except BaseException as error:
                # "Press Enter to close" after the last procedure is a leftover, not a fault.
                written = all(
                    self.program.procedure(each.name) for each in self.exercise.procedures
                )
                if not (written and isinstance(error, Asked | SystemExit)):
                    self.tell(trouble=sentence(f"The file {mishap(error, self.program.path)}"))
        if SET_UP not in skipped_lines:
            self.tell(line=SET_UP)
            self.program.set_up(self.exercise.procedures)
        if "background" in self.exercise.free:
            self.backgrounds = self.program.backgrounds()[:3]

    def check(self, procedure: Procedure) -> Check:
        def result(passed: bool, message: str, pictures: list[str]) -> Check:
            return Check(
                procedure.name, "behavior", passed, procedure.points, sentence(message), pictures
            )

        function = self.program.procedure(procedure.name)
        if function is None:
            return result(False, f"There is no procedure {procedure.name}: check its def line", [])
        count = len(procedure.trials[0].arguments)
        try:
            signature(function).bind(*range(count))
        except (TypeError, ValueError):
            return result(
                False, f"{procedure.name} must take {count} arguments: check its def line", []
            )
        shown: list[str] = []
        for trial, expected in zip(procedure.trials, self.films[procedure.name], strict=True):
            call = procedure.describe(trial)
            tries = []
            for background in self.backgrounds or [None]:
                self.tell(procedure=procedure.name, call=call)
                tries.append(self._try(function, procedure, trial, expected, background))
                if not tries[-1][0]:
                    break
            else:
                return result(False, f"{call} {tries[0][0]}", tries[0][1])
            shown = shown or tries[-1][1]
        calls = len(procedure.trials)
        return result(
            True, "Passed its one call" if calls == 1 else f"Passed all {calls} calls", shown
        )

    def _try(
        self,
        function: Callable[..., Any],
        procedure: Procedure,
        trial: Trial,
        expected: Expected,
        background: str | None,
    ) -> tuple[str, list[str]]:
        """What was wrong, if anything, and pictures of what was expected and seen."""
        try:
            calls = self.program.record(function, trial, background)
        except BaseException as error:
            return mishap(error, self.program.path), []
        self.tell(judging=True)
        frames = film(calls)
        if found := judge(expected, frames, self.exercise, procedure.tolerance):
            wiped = found.what.startswith("drew no") and _wipes_its_drawing(calls)
            hint = " (set_background and clear wipe what was drawn before them)" * wiped
            return found.what + hint, [
                svg(found.expected, found.place),
                svg(found.actual, found.place),
            ]
        middles = (
            each[len(each) // 2 if len(expected.frames) > 1 else -1]
            for each in (expected.frames, frames)
        )
        return "", [svg(frame) for frame in middles]


def main(answers_file: str, submission: str, progress: str) -> None:
    # The runner listens on standard output, so nothing of the learner's may reach it.
    channel = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def tell(**news: object) -> None:
        print(json.dumps(news), file=channel, flush=True)

    done = json.loads(progress)
    worker = Worker(pickle.loads(Path(answers_file).read_bytes()), Path(submission), tell)
    set_limits()
    sys.meta_path.insert(0, worker.guard)
    sys.path.append(str(Path(submission).parent))  # last, so that their files hide no module
    worker.load(done["lines"])
    for procedure in worker.exercise.procedures:
        if procedure.name not in done["procedures"]:
            tell(check=asdict(worker.check(procedure)), output=worker.program.output.kept)
    if worker.guard.tried:
        tell(trouble=f"The file {COPYING}.")
    tell(finished=True)
    os._exit(0)  # without waiting for any thread that the learner started

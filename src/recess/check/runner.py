"""Checks submissions side by side, each in a process and a scratch folder of its own."""

import ast
import json
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, Queue
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import recess
from recess.check.exercise import Exercise
from recess.check.judge import study
from recess.check.looks import film
from recess.check.program import Program, Stop
from recess.check.results import Check, Result
from recess.check.style import check_style
from recess.check.submissions import Submission, imported_names, stage
from recess.check.worker import SET_UP, Answers
from recess.scripts import explain, name_in_the_way, read_script

RUNS = "file runs"  # the check that every exercise has
OUR_SECONDS = 120  # for starting up and for judging, which are not the learner's time
# Finds this very copy of Recess, even where it is not installed.
START = f"""
import sys
sys.path.append({str(Path(recess.__file__).parents[1])!r})
from recess.check.worker import main
main(*sys.argv[1:])
"""


def model_answers(exercise: Exercise) -> Answers:
    films = {}
    try:
        model = Program(exercise.model)
        for statement in model.tree.body:
            model.run_statement(statement)
        backgrounds = model.backgrounds() if "background" in exercise.free else []
        for procedure in exercise.procedures:
            function = model.procedure(procedure.name)
            if function is None:
                raise NameError(f"it has no procedure {procedure.name}")
            logs = (model.record(function, trial, *backgrounds[:1]) for trial in procedure.trials)
            films[procedure.name] = [study(film(calls), exercise) for calls in logs]
    except (Exception, Stop, SystemExit) as error:
        raise ValueError(
            f"The model answer does not work. {explain(error, exercise.model)}"
        ) from None
    for name, expected in films.items():
        if not any(frame.shapes for each in expected for frame in each.frames):
            raise ValueError(
                f"In the model answer, {name} shows nothing, so there is nothing to compare."
            )
    return Answers(exercise, films)


def check_all(
    exercise: Exercise,
    submissions: Sequence[Submission],
    one_done: Callable[[], None] = lambda: None,
) -> list[Result]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    stopping = Event()
    with TemporaryDirectory(prefix="recess-") as folder, ThreadPoolExecutor(cores) as pool:
        answers = Path(folder, "answers")
        answers.write_bytes(pickle.dumps(model_answers(exercise)))
        jobs = [pool.submit(_check_one, exercise, answers, each, stopping) for each in submissions]
        try:
            for _ in as_completed(jobs):
                one_done()
        finally:  # after Ctrl-C, start no more
            stopping.set()
            pool.shutdown(cancel_futures=True)
        return [job.result() for job in jobs]


def _check_one(
    exercise: Exercise, answers: Path, submission: Submission, stopping: Event
) -> Result:
    with TemporaryDirectory(prefix="recess-", ignore_cleanup_errors=True) as scratch:
        try:
            path = stage(submission, Path(scratch), exercise)
            trees = [_parse(path)]
        except (OSError, ValueError) as error:
            return _unreadable(exercise, submission, str(error))
        imports = imported_names(trees[0])
        for name in imports:
            with suppress(OSError, ValueError):
                trees.insert(0, _parse(path.with_name(f"{name}.py")))
        clash = any(path.with_name(f"{name}.py").exists() for name in imports)
        advice = name_in_the_way(path) if clash else None

        run = _Run(exercise, answers, path)
        while not run.finished and not stopping.is_set():
            run.go_on()
    message = " ".join(filter(None, [*(run.troubles[:1] or ["Passed."]), advice]))
    checks = [Check(RUNS, "behavior", not run.troubles, 0, message), *run.checks.values()]
    return Result(submission.name, checks + check_style(exercise, trees), run.output)


def _parse(path: Path) -> ast.Module:
    try:
        source = read_script(path)
        compile(source, str(path), "exec", dont_inherit=True)  # finds what parsing alone does not
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place, *rest = explain(error, path).splitlines()
        raise ValueError(" ".join([place, *rest[-1:]])) from None


def _unreadable(exercise: Exercise, submission: Submission, why: str) -> Result:
    checks = [Check(RUNS, "behavior", False, 0, why)]
    for kind, items in (("behavior", exercise.procedures), ("style", exercise.style)):
        checks += [
            Check(each.name, kind, False, each.points, f"Not checked. {why}") for each in items
        ]
    return Result(submission.name, checks)


class _Run:
    """If the learner's code hangs or kills its process, a new one goes on from the next step."""

    def __init__(self, exercise: Exercise, answers: Path, path: Path) -> None:
        self.exercise, self.answers, self.path = exercise, answers, path
        self.checks: dict[str, Check] = {}
        self.troubles: list[str] = []
        self.output = ""
        self.finished = False
        self._bad_lines: list[int] = []

    def go_on(self) -> None:
        progress = json.dumps({"lines": self._bad_lines, "procedures": list(self.checks)})
        step: dict[str, Any] = {}
        fate = "ended its own process"
        try:
            with closing(self._news(progress)) as reports:
                for news in reports:
                    if "line" in news or "call" in news:
                        step = news
                    elif "trouble" in news:
                        self.troubles.append(news["trouble"])
                    elif "check" in news:
                        self.checks[news["check"]["name"]] = Check(**news["check"])
                        self.output, step = news["output"], {}
                    elif "finished" in news:
                        self.finished = True
                        return
        except Empty:
            fate = (
                f"ran for over {self.exercise.seconds:g} seconds: is there a loop that never ends?"
            )
        self._blame(step, fate if fate.endswith("?") else f"{fate}.")

    def _blame(self, step: dict[str, Any], fate: str) -> None:
        if "line" in step:
            if step["line"] != SET_UP:
                self.troubles.append(f"Line {step['line']} {fate}")
            self._bad_lines.append(step["line"])
            if len(self._bad_lines) <= 3:
                return
        left = [each for each in self.exercise.procedures if each.name not in self.checks]
        for each in left[:1] if "call" in step else left:
            self.checks[each.name] = Check(
                each.name, "behavior", False, each.points, f"{step.get('call', 'The file')} {fate}"
            )
        self.finished = len(self.checks) == len(self.exercise.procedures)

    def _news(self, progress: str) -> Generator[dict[str, Any], None, None]:
        """What the worker reports. Raises Empty if the learner's code takes too long."""
        command = [
            sys.executable,
            "-P",
            "-B",
            "-X",
            "utf8",
            "-c",
            START,
            str(self.answers),
            str(self.path),
            progress,
        ]
        process = subprocess.Popen(
            command,
            cwd=self.path.parent,
            env=os.environ
            | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        lines: Queue[bytes] = Queue()
        Thread(target=_relay, args=(process, lines), daemon=True).start()
        patience: float = OUR_SECONDS
        try:
            while (line := lines.get(timeout=patience)).endswith(b"\n"):
                news = json.loads(line)
                patience = (
                    self.exercise.seconds if "line" in news or "call" in news else OUR_SECONDS
                )
                yield news
        finally:
            _end(process)


def _relay(process: subprocess.Popen[bytes], lines: Queue[bytes]) -> None:
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            lines.put(line)
    lines.put(b"")


def _end(process: subprocess.Popen[bytes]) -> None:
    """End the worker and whatever it started."""
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()

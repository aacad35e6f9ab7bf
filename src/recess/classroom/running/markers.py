"""Checks submissions side by side, with one marker process for each core.

The threads here only pass messages. Parsing on several threads can crash Python 3.11
(python/cpython 106905), so whatever reads a learner's file happens in a marker.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event, current_thread, main_thread
from typing import Any

import recess
from recess.check.exercise.pack import ModelRecordings
from recess.check.exercise.values import Exercise
from recess.check.feedback.findings import found
from recess.check.feedback.results import Result
from recess.check.feedback.unmarked import unmarked
from recess.classroom.records import Submission
from recess.classroom.running.jobs import Busy, Job, LoadModel, Mark, RecordModel, Setting
from recess.sandbox.building import compiled_interpreter
from recess.sandbox.processes import GRACE, START_METHOD

ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # so that a set of strings always comes in the same order
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
}
# Finds this very copy of Recess, even where it is not installed.
START = f"""
import sys
sys.path.append({str(Path(recess.__file__).parents[1])!r})
from recess.classroom.running.marker import main
main()
"""

Warn = Callable[[str], None]
_started_early: list[subprocess.Popen[bytes]] = []


def _new_process() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-X", "utf8", "-c", START],
        env=os.environ | ENVIRONMENT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # Out of the terminal's reach, so that it outlives us for long enough to clear up.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


@contextmanager
def first_marker_starting() -> Iterator[None]:
    """Let one marker load the checker, while the code within reads what was handed in."""
    _started_early.append(_new_process())
    try:
        yield
    finally:
        if _started_early:  # nothing needed checking
            with _started_early.pop() as unused:
                unused.kill()


class MarkerLostError(OSError):
    """A marker ended without an answer."""


class Marker:
    """Our end of a marker process, which ends its guests and itself once nobody listens."""

    def __init__(self, exercise: Exercise, interpreter: Path | None, stopping: Event) -> None:
        self._setting = Setting(exercise, interpreter, START_METHOD, GRACE)
        self._stopping = stopping
        self._start()

    def _start(self) -> None:
        self._has_the_model = False
        self._process = _started_early.pop() if _started_early else _new_process()

    def record(self, rehearse: bool = False) -> str:
        """The model's recordings, as JSON."""
        recordings: str = self._ask(RecordModel(self._setting, rehearse))
        return recordings

    def load(self, recordings: str) -> list[str]:
        """Gives the marker the model's recordings. Returns the warnings for the teacher."""
        warnings: list[str] = self._ask(LoadModel(self._setting, recordings))
        self._has_the_model = True
        return warnings

    def get_ready(self, recordings: str) -> list[str]:
        """Loads the model. A marker that is lost starts again, so the class is still marked."""
        try:
            return self.load(recordings)
        except MarkerLostError:
            self._start_again()
            return []

    def mark(self, submission: Submission, recordings: str) -> Result:
        try:
            if not self._has_the_model:
                self.load(recordings)
            result: Result = self._ask(Mark(self._setting, submission))
        except (MarkerLostError, ValueError) as error:
            self._start_again()
            failure = found("our_failure", error=str(error))
            return unmarked(self._setting.exercise, submission.name, failure)
        return result

    def _start_again(self) -> None:
        self.close()
        if not self._stopping.is_set():
            self._start()

    def _ask(self, job: Job) -> Any:
        jobs, replies = self._process.stdin, self._process.stdout
        assert jobs
        assert replies
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            pickle.dump(job, jobs)
            jobs.flush()
            while not self._stopping.is_set():
                reply = pickle.load(replies)
                if isinstance(reply, ValueError):
                    raise reply
                if not isinstance(reply, Busy):
                    return reply
        raise MarkerLostError("a marking process that ended early")

    def close(self) -> None:
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        self._process.wait()


def record_apart(
    exercise: Exercise, warn: Warn = lambda warning: None, sandboxed: bool = True
) -> ModelRecordings:
    """What the model does, within a learner's limits. It must pass its own exercise."""
    from recess.check.grade.lacking_files import files_left_out  # late: only markers need grade

    marker = Marker(exercise, compiled_interpreter() if sandboxed else None, Event())
    try:
        recordings = marker.record(rehearse=True)
        for warning in marker.load(recordings):
            warn(warning)
        for name in files_left_out(exercise):
            warn(f"The model uses {name}. If answers need it too, list it under `files`.")
        return ModelRecordings.from_json(recordings)
    finally:
        marker.close()


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """End by way of every `finally`, so that no copy of a learner's work is left behind."""
    with ExitStack() as stack:
        for number in filter(None, (signal.SIGTERM, getattr(signal, "SIGHUP", None))):
            if signal.getsignal(number) == signal.SIG_DFL and current_thread() is main_thread():
                signal.signal(number, lambda number, _: sys.exit(128 + number))
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


def check_all(
    exercise: Exercise,
    submissions: Sequence[Submission],
    one_done: Callable[[], None] = lambda: None,
    warn: Warn = lambda warning: None,
    keep: Callable[[Submission, Result], Result] = lambda submission, result: result,
    sandboxed: bool = True,
) -> list[Result]:
    interpreter = compiled_interpreter() if sandboxed else None
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = max(1, min(cores or 1, len(submissions)))
    stopping, idle = Event(), SimpleQueue[Marker]()

    def check_one(submission: Submission) -> Result:
        marker = idle.get()
        try:
            return keep(submission, marker.mark(submission, recordings))
        finally:
            idle.put(marker)

    with _unwinding_on_signals(), ExitStack() as stack:
        markers = [
            stack.enter_context(closing(Marker(exercise, interpreter, stopping)))
            for _ in range(count)
        ]
        recordings = markers[0].record()
        pool = ThreadPoolExecutor(count)
        stack.callback(pool.shutdown, cancel_futures=True)
        stack.callback(stopping.set)  # first of all, after Ctrl-C
        for warning in max(pool.map(lambda marker: marker.get_ready(recordings), markers), key=len):
            warn(warning)
        for marker in markers:
            idle.put(marker)
        jobs = [pool.submit(check_one, each) for each in submissions]
        for _ in as_completed(jobs):
            one_done()
        return [job.result() for job in jobs]

"""Chooses the stage when a script, a prompt or a notebook first draws."""

import atexit
import os
import shlex
import sys
from types import FrameType

from recess.canvas import current
from recess.canvas.errors import flush_output, ipython, notice
from recess.canvas.live import Live, open_live
from recess.canvas.run import Run, Statement, stack
from recess.canvas.stage import Stage
from recess.canvas.unseen import Unseen

PROMPTS = ("idlelib.run", "thonny.backend")  # editors that run a script inside their own shell


def begin() -> Stage:
    interactive = hasattr(sys, "ps1") or sys.flags.inspect or ipython() is not None
    if interactive or any(name in sys.modules for name in PROMPTS):
        return Session()
    run = Run()
    stage = stage_for_script(run)
    atexit.register(lambda: finish(run, getattr(sys, "last_value", None)))
    return stage


def stage_for_script(run: Run) -> Stage:
    if live := open_live(run):
        return live
    say_there_is_no_display()
    unseen = Unseen(run)
    unseen.take_over_time()
    return unseen


def say_there_is_no_display() -> None:
    script = sys.argv[0] if sys.argv and os.path.isfile(sys.argv[0]) else "SCRIPT"
    notice(
        "There is no display, so this runs unseen on a virtual clock. To see it: "
        f"recess run {shlex.quote(script)} --save FILE (a .gif or .png)"
    )


def finish(run: Run, error: BaseException | None) -> None:
    """The script is over. Its picture stays until the window is closed, or Ctrl-C is pressed."""
    run.end()
    flush_output()
    stage = current.outermost()
    if isinstance(stage, Unseen):
        stage.give_back_time()
    elif isinstance(stage, Live) and isinstance(error, KeyboardInterrupt):
        stage.close()
    elif isinstance(stage, Live):
        stage.wait_until_closed()


class Session(current.Unopened):
    """The canvas at a prompt. Typed lines add to one picture; a program or a cell starts anew."""

    def __init__(self) -> None:
        super().__init__(self._open)
        self._stage: Live | Unseen | None = None
        self._statement = Statement(None)
        self._program: FrameType | None = None
        self._warned = self._new_cell = False
        self._in_notebook = hasattr(ipython(), "kernel")
        if self._in_notebook:
            ipython().events.register("post_run_cell", self._after_cell)
        atexit.register(self._close)

    def ready(self) -> Stage:
        frames = [each for each in stack(sys._getframe()) if each.f_code.co_name == "<module>"]
        if ipython() is not None:
            frames = frames[:-1]  # the shell's own launcher, which must never be stopped
        if frames and self._statement.frame not in frames:
            self._next_statement(frames[0])
        # A program is code that imports the canvas for itself.
        program = next((each for each in reversed(frames) if _imports_canvas(each)), self._program)
        if program is not self._program or self._new_cell:
            self._program, self._new_cell = program, False
            if isinstance(self._stage, Live):
                self._stage.start_afresh()
            else:
                self._stage = None
        return self._stage or self

    def _next_statement(self, frame: FrameType) -> None:
        stopped = self._statement.status is not None
        self._statement = Statement(frame)
        if stopped or (isinstance(self._stage, Live) and self._stage.closed):
            self._stage = None
        elif self._stage is not None:
            self._stage.run = self._statement

    def _open(self) -> Stage:
        self._stage = open_live(self._statement) or Unseen(self._statement)
        if isinstance(self._stage, Unseen) and self._in_notebook:
            self._stage.take_over_time(clocks=False)  # the notebook's own timers need those
        elif isinstance(self._stage, Unseen) and not self._warned:
            self._warned = True
            say_there_is_no_display()
        return self._stage

    def _after_cell(self, result: object) -> None:
        self._new_cell = True
        if isinstance(self._stage, Unseen):
            recording, self._stage = self._stage, None
            recording.give_back_time()
            sys.modules["IPython.display"].display(recording)

    def _close(self) -> None:
        if isinstance(self._stage, Live):
            self._stage.close()


def _imports_canvas(frame: FrameType) -> bool:
    names = frame.f_code.co_names
    return "recess" in names or "recess.canvas" in names

"""The stage for a script that nobody can watch: a recording with a virtual clock, and limits."""

import builtins
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from time import monotonic, sleep
from typing import NoReturn

from recess.canvas import current
from recess.canvas.arguments import amount
from recess.canvas.calls import Call, Sleep
from recess.canvas.errors import notice
from recess.canvas.recording import MAX_CALLS, Recording
from recess.canvas.run import Run

MAX_DURATION = 600  # seconds on the virtual clock
MAX_PAUSES = 20_000
MAX_REAL_TIME = 30  # seconds, not counting waits for `input`


class Unseen(Recording):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run
        self._clock = 0.0
        self._pauses = 0
        self._typing = False
        self._replaced = ExitStack()

    def perform(self, call: Call) -> None:
        if self.run.status is not None:
            self.run.leave()
        if len(self.calls) >= MAX_CALLS:
            self._stop_here(f"{MAX_CALLS:,} canvas calls")
        if isinstance(call, Sleep):
            if self._clock >= MAX_DURATION:
                self._stop_here(f"{MAX_DURATION // 60} minutes of animation")
            if self._pauses >= MAX_PAUSES:
                self._stop_here(f"{MAX_PAUSES:,} pauses")
            self._clock = round(self._clock + call.seconds, 9)
            self._pauses += 1
        self.calls.append(call)

    def take_over_time(self, clocks: bool = True) -> None:
        """Put `time.sleep`, and the clocks that would give it away, on the virtual clock."""
        real_input = builtins.input

        def virtual_sleep(seconds: float) -> None:
            # Python's own modules sleep to wait for real things, such as another process.
            caller = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
            in_main_thread = threading.current_thread() is threading.main_thread()
            if in_main_thread and caller not in sys.stdlib_module_names:
                current.stage().perform(Sleep(amount("seconds", seconds)))
            else:
                sleep(seconds)

        def untimed_input(prompt: object = "") -> str:
            self._typing = True
            try:
                return real_input(prompt)
            finally:
                self._typing = False

        self._replace(time, "sleep", virtual_sleep)
        self._replace(builtins, "input", untimed_input)
        for name in ("time", "monotonic", "perf_counter") if clocks else ():
            self._replace(time, name, self._ahead(getattr(time, name)))
        threading.Thread(target=self._watch_real_time, daemon=True).start()

    def give_back_time(self) -> None:
        self._replaced.close()

    def _ahead(self, clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + self._clock

    def _replace(self, module: object, name: str, value: object) -> None:
        self._replaced.callback(setattr, module, name, getattr(module, name))
        setattr(module, name, value)

    def _watch_real_time(self) -> None:
        spent = 0.0
        while spent < MAX_REAL_TIME:
            began = monotonic()
            sleep(0.1)
            if not self.run.going:
                return
            spent += 0 if self._typing else monotonic() - began
        self._stop(f"{MAX_REAL_TIME} seconds of real time")

    def _stop(self, limit: str) -> None:
        if self.run.status is None:
            notice(
                f"Stopped at the limit of {limit} for a script with no window. What was drawn "
                "until then is kept. Is there a loop that never ends?"
            )
            self.run.stop(2, f"Stopped at the limit of {limit}.")

    def _stop_here(self, limit: str) -> NoReturn:
        self._stop(limit)
        self.run.leave()

"""Which stage the canvas is drawing on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from recess.canvas.calls import Call
from recess.canvas.imports import pythons_own_modules
from recess.canvas.recording import Recording
from recess.canvas.stage import Stage


class Unopened(Stage):
    """Knows a fresh canvas's size, and opens the real stage on the first call that needs one."""

    def __init__(self, open_stage: Callable[[], Stage]) -> None:
        super().__init__()
        self._open_stage = open_stage

    def perform(self, call: Call) -> None:
        self._open_stage().perform(call)

    def get_key(self) -> str | None:
        return self._open_stage().get_key()

    def wait_for_touch(self) -> tuple[int, int]:
        return self._open_stage().wait_for_touch()

    def ask(self, question: str) -> str | None:
        return self._open_stage().ask(question)

    def show_message(self, text: str) -> None:
        self._open_stage().show_message(text)


def _begin() -> Stage:
    with pythons_own_modules():
        from recess.canvas.session import begin  # needs processes and threads, unlike a browser

    return use(begin()).ready()


_stages: list[Stage] = [Unopened(_begin)]


def stage() -> Stage:
    return _stages[-1].ready()


def outermost() -> Stage:
    """Where calls go outside `record`."""
    return _stages[0]


def use(stage: Stage) -> Stage:
    _stages[0] = stage
    return stage


@contextmanager
def record() -> Iterator[Recording]:
    """Draw on a fresh canvas with no window, where `sleep` takes no real time."""
    recording = Recording()
    _stages.append(recording)
    try:
        yield recording
    finally:
        _stages.remove(recording)

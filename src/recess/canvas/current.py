"""Which stage the canvas is drawing on."""

from collections.abc import Iterator
from contextlib import contextmanager

from recess.canvas.recording import Recording
from recess.canvas.stage import Stage

_stages: list[Stage] = [Recording()]


def stage() -> Stage:
    return _stages[-1]


@contextmanager
def record() -> Iterator[Recording]:
    """Draw on a fresh canvas with no window, where `sleep` takes no real time."""
    recording = Recording()
    _stages.append(recording)
    try:
        yield recording
    finally:
        _stages.remove(recording)

"""A log of canvas calls on a virtual clock."""

from collections.abc import Iterator
from os import PathLike

from recess.canvas.calls import HEIGHT, WIDTH, Call, Prompt, Size, Sleep
from recess.canvas.frame import Frame
from recess.canvas.imports import pythons_own_modules
from recess.canvas.picture import Picture
from recess.canvas.stage import Stage
from recess.files import destination

MAX_CALLS = 500_000


class RecordingFullError(RuntimeError):
    """The recording has reached its limit. It keeps all that came before."""


def after(time: float, pause: Sleep) -> float:
    """When a pause ends. Rounded, so that ten pauses of 0.1 s make exactly a second."""
    return round(time + pause.seconds, 9)


class Recording(Stage):
    """What was drawn inside `with canvas.record()`. Nobody is there to press keys or answer."""

    def __init__(self) -> None:
        super().__init__()
        self.calls: list[Call] = []
        self._frames: list[Frame] = []
        self._calls_in_frames = -1

    def perform(self, call: Call) -> None:
        if len(self.calls) >= MAX_CALLS:
            raise RecordingFullError(
                f"The recording stopped at its limit of {MAX_CALLS:,} canvas calls, and keeps "
                "what was drawn until then. Is there a loop that never ends?"
            )
        self.calls.append(call)

    def get_key(self) -> None:
        self.perform(Prompt("key"))

    def wait_for_touch(self) -> tuple[int, int]:
        self.perform(Prompt("touch"))
        return self.width // 2, self.height // 2

    def ask(self, question: str) -> None:
        self.perform(Prompt("question", question))

    def show_message(self, text: str) -> None:
        self.perform(Prompt("message", text))

    @property
    def duration(self) -> float:
        """The seconds that it would take to watch."""
        time = 0.0
        for call in self.calls:
            if isinstance(call, Sleep):
                time = after(time, call)
        return time

    @property
    def frames(self) -> list[Frame]:
        """The picture at each `sleep`, and at the end."""
        if self._calls_in_frames != len(self.calls):
            self._frames = list(self._replay())
            self._calls_in_frames = len(self.calls)
        return self._frames

    def save(self, file: str | PathLike[str]) -> None:
        """Write the whole animation to a .gif file, or its last picture to a .png file."""
        path = destination(file)
        with pythons_own_modules():
            from recess.render import export

            if path.suffix.lower() == ".gif":
                export.save_gif(path, self._replay(), *self._largest_size())
            else:
                export.save_png(path, self._last_frame())

    def _repr_html_(self) -> str:
        """How a notebook shows it: as an animation, or as a picture if it never pauses."""
        with pythons_own_modules():
            from base64 import b64encode
            from pathlib import Path
            from tempfile import TemporaryDirectory

        duration = self.duration
        kind, words = ("gif", f"animation of {duration:g} s") if duration else ("png", "picture")
        with TemporaryDirectory() as folder:
            file = Path(folder, f"canvas.{kind}")
            self.save(file)
            data = b64encode(file.read_bytes()).decode()
        return f'<img alt="Canvas {words}" src="data:image/{kind};base64,{data}">'

    def __repr__(self) -> str:
        return f"<Recording of {self.duration:g} s, {self.width}x{self.height}>"

    def _replay(self) -> Iterator[Frame]:
        picture, time = Picture(), 0.0
        for call in self.calls:
            if isinstance(call, Sleep):
                yield picture.frame(time)
                time = after(time, call)
            else:
                picture.apply(call)
        yield picture.frame(time)

    def _last_frame(self) -> Frame:
        picture = Picture()
        for call in self.calls:
            picture.apply(call)
        return picture.frame(self.duration)

    def _largest_size(self) -> tuple[int, int]:
        """The room needed to show any of the frames."""
        size = Size(WIDTH, HEIGHT)
        seen = {Size(self.width, self.height)}
        for call in self.calls:
            if isinstance(call, Size):
                size = call
            elif isinstance(call, Sleep):
                seen.add(size)
        return max(size.width for size in seen), max(size.height for size in seen)

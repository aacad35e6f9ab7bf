"""What a teacher's checks.py may use. A check is a function that takes the learner's `answer`."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any, NamedTuple, NoReturn

from recess.canvas.api.colors import hex_color
from recess.canvas.calls import ARROW, TURTLE, Call, Prompt, Sleep
from recess.canvas.picture.film import Film, frames_of
from recess.canvas.picture.frame import Frame
from recess.canvas.recording.script import moves_of, read_step
from recess.check.compare.chance import predictable, uneven
from recess.check.exercise.values import WHOLE_FILE
from recess.check.feedback.findings import found
from recess.check.grade.checks import (
    Answer,
    CheckFailed,
    as_the_guest_knows_it,
    running_link,
    running_program,
)
from recess.check.grade.inside import portable
from recess.check.guest.messages import Calls, CaseRecording, GuestLost, Setting
from recess.check.see.animation import track_in_color
from recess.check.see.color_regions import Region, masks_by_color, readable_texts, region_in_colors
from recess.check.see.strokes import as_strokes
from recess.check.see.tracks import steps as steps_of
from recess.check.see.turtles import View, as_canvas_calls
from recess.media.geometry import bounds as box_of
from recess.media.shapes import Figure, Point, Rectangle, Text

__all__ = [
    "Region",
    "Seen",
    "box_of",
    "colors_in",
    "fail",
    "has_stand_in",
    "inside",
    "patch",
    "picture_now",
    "predictable",
    "printed_now",
    "question_now",
    "region_of",
    "spy",
    "texts_in",
    "uneven",
    "until_still",
    "watch",
]

FIRST_WAIT, STILL_FOR = 0.25, 1  # seconds on the canvas's clock


class Seen:
    """What one call did."""

    def __init__(self, recording: CaseRecording) -> None:
        self._all_calls = recording.calls
        self.returned, self.printed = recording.returned, recording.printed
        self.messages, self.questions = recording.messages, recording.questions

    @cached_property
    def _calls(self) -> Sequence[Call]:
        return as_canvas_calls(self._all_calls, View((TURTLE,)))

    @cached_property
    def frames(self) -> list[Frame]:
        """The picture at each pause, and at the end."""
        return list(frames_of(self._calls))

    @cached_property
    def picture(self) -> Frame:
        """The last picture."""
        return Film().take(self._calls).frame()

    @cached_property
    def drawing(self) -> list[Figure]:
        """The last picture's shapes without any turtle, with each straight stroke as one line."""
        calls = as_canvas_calls(self._all_calls, View(is_still=True))
        return as_strokes(Film().take(calls).frame().shapes, by_sides=True)

    def track(self, color: str) -> list[Point]:
        """Each place in turn of the one thing that moves in that colour, or a shade of it."""
        calls = as_canvas_calls(self._all_calls, View((TURTLE, ARROW), follows_steps=True))
        return [step.place for step in steps_of(track_in_color(calls, hex_color(color)))]


def watch(
    function: Any,
    *arguments: Any,
    script: Iterable[str] | None = None,
    landscape: bool = False,
    watch_for: float | None = None,
) -> Seen:
    """Call it on a fresh canvas, or run the whole file if it is the `answer` itself.

    The script may be a generator, which looks between its steps.
    """
    if isinstance(function, Answer):
        function = getattr(function, WHOLE_FILE)
    steps: object = script
    if isinstance(script, Iterator):
        steps = partial(_next_step, script)
    elif script is not None:
        moves_of(script)  # to find a mistake in it on this side, where its line is known
        steps = script if isinstance(script, str) else list(script)
    setting, link = Setting(steps, landscape, watch_for), running_link()
    starts = []

    def call() -> Any:
        starts.append(function)
        return function(*arguments)

    recording = link.request("watch", call, setting, expect=CaseRecording)
    if len(starts) != 1:  # the guest left it out, and so whatever it would have asserted
        raise GuestLost("died")
    return Seen(recording)


def _next_step(script: Iterator[str]) -> str | None:
    for step in script:
        read_step(step)
        return step
    return None


def picture_now(at_last_pause: bool = False) -> Frame:
    """What the canvas shows at this moment: for a script that is a generator.

    A game may listen half-way through a redraw. What a player saw is the picture at its last pause.
    """
    calls = running_link().request("calls_so_far", expect=Calls)
    return Film().take(calls[: _last_pause(calls)] if at_last_pause else calls).frame()


def _last_pause(calls: Calls) -> int:
    pauses = [number for number, call in enumerate(calls) if isinstance(call, Sleep)]
    return pauses[-1] if pauses else len(calls)


def _whole_pictures() -> list[Frame]:
    """The picture now and that at the last pause, the likelier first: one may be half drawn."""
    calls, film = running_link().request("calls_so_far", expect=Calls), Film()
    pause = _last_pause(calls)
    paused, now = film.take(calls[:pause]).frame(), film.take(calls[pause:]).frame()
    if _contents(paused) == _contents(now):
        return [now]
    if not now.painted:
        return [paused]
    # A loop that only listens is given its pauses, one after another, before its last wipe.
    is_idle = pause > 0 and isinstance(calls[pause - 1], Sleep)
    is_fuller = len(now.painted) + len(now.buttons) >= len(paused.painted) + len(paused.buttons)
    return [now, paused] if is_idle or is_fuller else [paused, now]


def printed_now() -> str:
    """All that the program has printed so far: for a script that is a generator."""
    printed: str = running_link().request("printed_so_far", expect=str)
    return printed


def question_now() -> str | None:
    """What the program is waiting to be told, if anything: for a script that is a generator."""
    prompt = _prompt_now()
    return prompt.text if prompt and prompt.kind == "question" else None


def _prompt_now() -> Prompt | None:
    calls = running_link().request("last_call", expect=Calls)
    return next((call for call in calls if isinstance(call, Prompt)), None)


def until_still(
    is_ready: Callable[[Frame], object] | None = None, seconds: float = 20
) -> Generator[str, None, Frame]:
    """Let an animation end, and give the picture. In a script, write `yield from until_still()`.

    It has ended when the program waits for somebody, or when the picture has stayed the same for
    a second. With `is_ready`, a program that never waits is watched until that accepts a picture.
    """
    waited = changed_at = 0.0
    wait, contents = FIRST_WAIT, None
    while not ((prompt := _prompt_now()) and prompt.waits):
        pictures = _whole_pictures()
        if is_ready and (ready := next(filter(is_ready, pictures), None)):
            return ready
        if _contents(pictures[0]) != contents:
            contents, changed_at = _contents(pictures[0]), waited
        if waited >= seconds or (not is_ready and waited - changed_at >= STILL_FOR):
            return pictures[0]
        wait = min(wait, seconds - waited)
        yield f"wait {wait}"
        waited += wait
        wait *= 1.5  # so that a long animation takes few looks
    return picture_now()


def _contents(picture: Frame) -> tuple[object, ...]:
    return picture.background, picture.painted, picture.buttons


def colors_in(picture: Frame) -> list[str]:
    """Each colour that shows, as "#rrggbb": those of the background and shapes, not of text."""
    return list(masks_by_color(picture))


def region_of(picture: Frame, *colors: str) -> Region:
    """The pixels where any of those colours shows, whatever shapes made them."""
    return region_in_colors(picture, [hex_color(each) for each in colors])


def texts_in(picture: Frame) -> list[Text]:
    """The texts that can be read, oldest first: not those erased, covered or off the canvas."""
    return list(readable_texts(picture))


def has_stand_in(name: str) -> bool:
    """Whether that procedure has failed, so that the model's is in its place for this run."""
    return name in running_program().stood_in


def inside(function: Callable[..., Any], *arguments: Any) -> Any:
    """Run one of your own functions beside the answer, where thousands of calls are quick.

    The answer could read that function and all that it names, so judge its result outside it.
    """
    link = running_link()
    code, values = portable(function)
    there = link.request("define", code, function.__name__, values)
    return there(*map(as_the_guest_knows_it, arguments))


@contextmanager
def patch(owner: object, name: str, value: object) -> Iterator[None]:
    """Replace an attribute of the answer, of a class or object of it, or of a module it uses."""
    link = running_link()
    undo = link.request("patch", as_the_guest_knows_it(owner), name, value)
    try:
        yield
    finally:
        link.call_plainly(undo)


class SpiedCall(NamedTuple):
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    returned: Any


@contextmanager
def spy(owner: object, name: str) -> Iterator[list[SpiedCall]]:
    """Give a list that gains each call of that function or method, which works as before."""
    link, calls = running_link(), []
    original = link.request("get", as_the_guest_knows_it(owner), name)

    def spied(*arguments: Any, **keywords: Any) -> Any:
        returned = original(*arguments, **keywords)
        calls.append(SpiedCall(arguments, keywords, returned))
        return returned

    with patch(owner, name, spied):
        yield calls


def fail(
    message: str,
    picture: Frame | None = None,
    expected: Frame | None = None,
    place: Point | None = None,
    looks: bool = False,
    box: tuple[float, float, float, float] | None = None,
) -> NoReturn:
    """End the check with one sentence for the learner. A slip of looks costs only a little."""
    if picture and box:
        shapes = [tuple(picture.painted), (Rectangle(*box, "#808080", filled=False),)]
        picture = Frame(
            0, picture.width, picture.height, picture.background, shapes, picture.buttons
        )
    frames = (expected, picture) if picture else None
    severity: Any = "looks" if looks else "fault"
    raise CheckFailed(found("check_failed", place, frames, severity, message=str(message)))

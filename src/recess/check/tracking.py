"""Follows a thing that moves through a film, as an eye would."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple

from recess.canvas.frame import Frame
from recess.check.looks import centre, color_of, moved, near, points_of, points_showing, size
from recess.media.geometry import Box, bounds, on_circle
from recess.media.shapes import Circle, Figure, Image, Line, Pie, Point, Polygon, Text

SAME_SPOT = 3  # points; body shapes this close are parts of one body
SPECKS = 4  # so few points of an old body are not noticed
DIRECTIONS = range(0, 360, 5)
RIM = 0.85  # of the radius: a mouth reaches this far out, and an eye does not


class Sighting(NamedTuple):
    frame: Frame
    place: Point
    body: tuple[Figure, ...]
    remains: Figure | None  # an earlier body that still shows elsewhere

    @property
    def radius(self) -> float:
        return max(map(size, self.body)) / 2


def track(frames: Sequence[Frame], has_its_color: Callable[[str], bool]) -> list[Sighting]:
    """One sighting for each frame in which the thing shows."""
    bodies = _bodies(frames, has_its_color)
    sightings = []
    unnoticed: set[Figure] = set()
    for frame in frames:
        showing = [shape for shape in frame.painted if id(shape) in bodies]
        newest = showing[-1:] if frame is not frames[-1] else showing[::-1]
        # At the very end, the newest may itself be no more than specks.
        newest = [s for s in newest if frame is not frames[-1] or points_showing(s, frame) > SPECKS]
        if not newest or newest[0] in unnoticed:
            continue
        place = centre(newest[0])
        body = tuple(shape for shape in showing if near(centre(shape), place, SAME_SPOT))
        remains = None
        for shape in showing:
            if shape not in body and shape not in unnoticed:
                if points_showing(shape, frame) > SPECKS:
                    remains = shape
                    break
                unnoticed.add(shape)
        # A pie or circle knows its centre; a polygon's is a guess.
        place = centre(next((s for s in body if not isinstance(s, Polygon)), newest[0]))
        sightings.append(Sighting(frame, place, body, remains))
    return sightings


def _bodies(frames: Sequence[Frame], has_its_color: Callable[[str], bool]) -> set[int]:
    """The ids of the shapes that are its body: the largest of its colour that come and go."""
    background = frames[0].background
    ever = {id(shape): shape for frame in frames for shape in frame.painted}
    suitable = {
        shape
        for shape in ever.values()
        if not isinstance(shape, Text | Line)
        and color_of(shape) != background
        and has_its_color(color_of(shape))
    }
    passing = suitable - (set(frames[0].painted) & set(frames[-1].painted)) or suitable
    if not passing:
        return set()
    largest = max(map(size, passing))
    # Smaller shapes of which there are many at once are something else, such as yellow pellets.
    crowd = max(frames[:: len(frames) // 8 + 1], key=lambda frame: len(frame.painted))
    counts = Counter(round(size(shape)) for shape in crowd.painted if shape in suitable)

    def is_body(shape: Figure) -> bool:
        share = size(shape) / largest
        return 0.9 <= share <= 1.1 or (0.6 <= share < 1 and counts[round(size(shape))] < 3)

    chosen = set(filter(is_body, suitable))
    return {key for key, shape in ever.items() if shape in chosen}


def gaps(sighting: Sighting) -> frozenset[int]:
    """The directions in which the body's rim is missing or covered."""
    (x, y), radius = sighting.place, sighting.radius
    painted, reach = sighting.frame.painted, Box.around(x, y, 2 * radius, 2 * radius)
    above = painted[painted.index(sighting.body[0]) :]
    middle = round(radius) + 2
    layers = tuple(
        (moved(shape, middle - x, middle - y), shape in sighting.body)
        for shape in above
        if not isinstance(shape, Text | Image) and bounds(shape).overlaps(reach)
    )
    return _gaps(layers, radius, middle)


@lru_cache(maxsize=512)
def _gaps(layers: tuple[tuple[Figure, bool], ...], radius: float, middle: int) -> frozenset[int]:
    body: set[tuple[int, int]] = set()
    for shape, is_body in layers:
        if is_body and isinstance(shape, Circle | Pie | Polygon):
            shape = shape._replace(filled=True)  # an outline still shows where the mouth is
        points = points_of(shape, 2 * middle, 2 * middle)
        body = body | points if is_body else body - points
    rim = {angle: on_circle(middle, middle, RIM * radius - 0.3, angle) for angle in DIRECTIONS}
    return frozenset(angle for angle, (x, y) in rim.items() if (floor(x), floor(y)) not in body)

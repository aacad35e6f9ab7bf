"""Compares the film of one call with the model answer's, and names the first difference."""

from math import dist
from typing import NamedTuple

from recess.canvas.frame import Frame
from recess.check.exercise import Exercise, Thing
from recess.check.looks import alike, at, centre, color_fits, color_name, color_of, near, size
from recess.check.motion import called, compare_motion
from recess.check.results import Difference
from recess.check.stills import Comparison, compare_stills, thing_of
from recess.check.tracking import Sighting, track
from recess.media.shapes import Figure, Point

Tracks = dict[Thing, list[Sighting]]


class Expected(NamedTuple):
    """The model's film of one call, with each thing that moves in it."""

    frames: list[Frame]
    tracks: Tracks


def study(frames: list[Frame], exercise: Exercise) -> Expected:
    movers = [thing for thing in exercise.things if thing.moves]
    tracks = {
        thing: track(frames, lambda color, thing=thing: thing.color in (None, color))  # type: ignore[misc]
        for thing in movers
    }
    return Expected(
        frames, {thing: seen for thing, seen in tracks.items() if seen and len(frames) > 1}
    )


def judge(
    expected: Expected, frames: list[Frame], exercise: Exercise, tolerance: float
) -> Difference | None:
    model, end = expected.frames[-1], frames[-1]
    if (end.width, end.height) != (model.width, model.height):
        what = f"made the canvas {end.width}x{end.height}, not {model.width}x{model.height}"
        return Difference(f"{what}: work from get_width() and get_height()", model, end)
    if "background" not in exercise.free and not alike(end.background, model.background):
        what = (
            f"left the background {color_name(end.background)}, not {color_name(model.background)}"
        )
        return Difference(what, model, end)
    if not expected.tracks:
        return _picture_by_picture(expected.frames, frames, exercise, tolerance)

    tracks: Tracks = {}
    for thing, seen in expected.tracks.items():
        tracks[thing] = _find(thing, seen[0], frames)
        if not tracks[thing] or tracks[thing][0].frame is end:
            look = "" if "color" in thing.free else f" in {color_name(color_of(seen[0].body[0]))}"
            what = (
                f"never showed {called(thing)}{look} during a pause: draw, then sleep, then erase"
            )
            return Difference(what, seen[0].frame, frames[0], seen[0].place)
    return _animation(expected, tracks, frames, exercise, tolerance)


def _find(thing: Thing, model: Sighting, frames: list[Frame]) -> list[Sighting]:
    return track(frames, lambda color: color_fits(thing, color, color_of(model.body[0])))


def _picture_by_picture(
    models: list[Frame], frames: list[Frame], exercise: Exercise, tolerance: float
) -> Difference | None:
    """Each of the model's pictures must show, in order. Further pauses are free."""

    def compare(model: Frame, frame: Frame) -> Difference | None:
        if frame.shapes and not model.shapes:
            left = frame.shapes[0]
            litter = f"left a {left.kind} at {at(centre(left))}, where all should be empty"
            return Difference(litter, model, frame, centre(left))
        _, what, place = compare_stills(model.shapes, frame.shapes, exercise, tolerance)
        return Difference(what, model, frame, place) if what else None

    pauses, next_pause = frames[:-1], 0
    for number, model in enumerate(models[:-1]):
        if not model.shapes or model.shapes == models[-1].shapes:
            continue  # a blank, or the last picture, is judged at the end
        if number and model.shapes == models[number - 1].shapes:
            continue
        later = range(next_pause, min(len(pauses), next_pause + 20))
        shown = next((n for n in later if not compare(model, pauses[n])), None)
        if shown is None:
            seen = [pauses[n] for n in later if pauses[n].shapes][:2]
            if found := seen and compare(model, seen[-1] if number else seen[0]):
                return found._replace(what=f"at pause {number + 1} {found.what}")
            return Difference(
                f"never showed picture {number + 1}: sleep after drawing it", model, frames[-1]
            )
        next_pause = shown
    return compare(models[-1], frames[-1])


def _animation(
    expected: Expected, tracks: Tracks, frames: list[Frame], exercise: Exercise, tolerance: float
) -> Difference | None:
    def stills(model: Frame, index: int) -> tuple[Frame, Comparison]:
        """The things that stand still, at the movers' first sighting (0) or last (-1)."""
        movers = [seen[index] for seen in tracks.values()]
        frame = movers[0].frame if index == 0 else frames[-1]
        bodies = {shape for seen in tracks.values() for each in seen for shape in each.body}
        ours = [shape for shape in model.shapes if not thing_of(shape, exercise).moves]
        theirs = [shape for shape in frame.shapes if shape not in bodies]
        everyone = [*movers, *(seen[index] for seen in expected.tracks.values())]

        def hidden(place: Point) -> bool:
            return any(near(place, each.place, each.radius + tolerance) for each in everyone)

        return frame, compare_stills(ours, theirs, exercise, tolerance, hidden)

    opening, closing = next(iter(expected.tracks.values()))[0].frame, expected.frames[-1]
    frame, (pairs, what, place) = stills(opening, 0)
    if what:
        return Difference(what, opening, frame, place)
    for thing, seen in tracks.items():
        if found := compare_motion(thing, expected.tracks[thing], seen, frames[-1], tolerance):
            return found
    if found := _eaten(pairs, expected, tracks, frames, exercise):
        return found
    if set(closing.shapes) - set(opening.shapes):  # the model draws more along the way
        frame, (_, what, place) = stills(closing, -1)
        return Difference(what, closing, frame, place) if what else None
    return None


def _eaten(
    pairs: list[tuple[Figure, Figure]],
    expected: Expected,
    tracks: Tracks,
    frames: list[Frame],
    exercise: Exercise,
) -> Difference | None:
    """Still things go only when something reaches them, and then only if the model's go."""
    mover, seen = next(iter(tracks.items()))
    everywhere = [each for sightings in tracks.values() for each in sightings]
    closing, end = expected.frames[-1], frames[-1]
    reach = 3 * seen[0].radius + 60  # an eraser may be much larger than what it erases
    standing = {shape: model for model, shape in pairs}
    count = 0
    for index, each in enumerate(seen):
        painted = each.frame.painted
        if len(painted) != count:
            count = len(painted)
            for shape in standing.keys() - set(painted):
                model, place = standing.pop(shape), centre(shape)
                replaced = any(near(centre(other), place, 1) for other in each.frame.shapes)
                lately = [
                    was
                    for was in everywhere
                    if seen[max(0, index - 1)].frame.time <= was.frame.time <= each.frame.time
                ]
                if not replaced and all(dist(was.place, place) > reach for was in lately):
                    name = thing_of(model, exercise).name
                    what = f"erased the {name} at {at(place)} before {called(mover)} came near"
                    like = min(expected.tracks[mover], key=lambda was: dist(was.place, each.place))
                    return Difference(what, like.frame, each.frame, place)
    left, stays = set(end.shapes), set(closing.shapes)
    for model, shape in pairs:
        name, place = thing_of(model, exercise).name, centre(shape)
        if model in stays and not any(near(centre(other), place, 1) for other in left):
            return Difference(
                f"erased the {name} at {at(place)}, which should stay", closing, end, place
            )
        if model not in stays and shape in left:
            inside = seen[0].radius * 0.8 - size(shape) / 2
            if any(dist(each.place, place) < inside for each in seen):
                return Difference(
                    f"left the {name} at {at(place)} after {called(mover)} passed over it",
                    closing,
                    end,
                    place,
                )
    return None

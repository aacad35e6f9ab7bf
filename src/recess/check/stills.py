"""Compares the things that stand still in one picture with those in the model's."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import dist
from typing import NamedTuple

from recess.check.exercise import Exercise, Thing
from recess.check.looks import at, centre, color_fits, color_of, flaw, near, size
from recess.media.shapes import Figure, Point, Text


class Comparison(NamedTuple):
    pairs: list[tuple[Figure, Figure]]  # the model's shape and the learner's
    what: str | None = None
    place: Point | None = None


def thing_of(shape: Figure, exercise: Exercise) -> Thing:
    """Which thing one of the model's shapes is."""
    named = (thing for thing in exercise.things if thing.color == color_of(shape))
    others = (thing for thing in exercise.things if thing.color is None)
    return next(named, None) or next(others, Thing())


def compare_stills(
    expected: Sequence[Figure],
    actual: Sequence[Figure],
    exercise: Exercise,
    tolerance: float,
    hidden: Callable[[Point], bool] = lambda place: False,
) -> Comparison:
    """`hidden` says where something that moves may be in the way."""
    spare = {index: (shape, centre(shape)) for index, shape in enumerate(actual)}
    pairs, missing = [], []
    for model in expected:
        thing, place = thing_of(model, exercise), centre(model)
        close = [
            n
            for n, (shape, there) in spare.items()
            if near(there, place, tolerance) and _may_be(shape, model)
        ]
        fitting = [n for n in close if not flaw(thing, spare[n][0], model, tolerance)]
        if fitting:
            best = min(fitting, key=lambda n: abs(size(spare[n][0]) - size(model)))
            pairs.append((model, spare.pop(best)[0]))
        elif not hidden(place):
            missing.append(model)
    others = [shape for shape, place in spare.values() if not hidden(place)]

    for model in missing:
        thing = thing_of(model, exercise)
        for shape in others:
            if near(centre(shape), centre(model), tolerance) and _may_be(shape, model):
                wrong = flaw(thing, shape, model, tolerance)
                what = f"drew a {thing.name} at {at(centre(model))} that {wrong}"
                return Comparison(pairs, what, centre(model))
    for thing in dict.fromkeys(thing_of(model, exercise) for model in (*missing, *expected)):
        models = [model for model in expected if thing_of(model, exercise) == thing]
        found = [shape for model, shape in pairs if model in models]
        extra = _more_of_the_same(thing, models, found, others, tolerance)
        lacking = [centre(model) for model in missing if model in models]
        if lacking and not found and not extra:
            what = f"drew no {thing.name}: one belongs at {at(lacking[0])}"
            return Comparison(pairs, what, lacking[0])
        if lacking or extra:
            return Comparison(pairs, *_miscount(thing, len(models), lacking, extra))
    if others and "decoration" not in exercise.free:
        place = centre(others[0])
        return Comparison(
            pairs, f"drew a {others[0].kind} at {at(place)} that does not belong", place
        )
    return Comparison(pairs)


def _may_be(shape: Figure, model: Figure) -> bool:
    """Words are decoration unless the model has words there."""
    return isinstance(model, Text) or not isinstance(shape, Text) or len(shape.text) == 1


def _more_of_the_same(
    thing: Thing, models: list[Figure], found: list[Figure], others: list[Figure], tolerance: float
) -> list[Point]:
    """Where there are further shapes that a person would count as this thing."""
    colors = {color_of(model) for model in models}
    suspects = [shape for shape in others if _may_be(shape, models[0])]
    suspects = [
        s for s in suspects if any(color_fits(thing, color_of(s), color) for color in colors)
    ]
    looks = Counter((shape.kind, round(size(shape))) for shape in found or suspects)
    usual = list(looks) if found else [look for look, _ in looks.most_common(1)]
    places = [centre(shape) for shape in found]
    extra = []
    for shape in suspects:
        place = centre(shape)
        similar = any(
            kind == shape.kind and abs(size(shape) - wide) <= wide / 5 + 0.5 for kind, wide in usual
        )
        # A second shape on the same spot is an outline or a shine.
        if similar and not any(near(place, other, min(tolerance, 2)) for other in places):
            extra.append(place)
            places.append(place)
    return extra


def _miscount(
    thing: Thing, count: int, lacking: list[Point], extra: list[Point]
) -> tuple[str, Point]:
    drawn = count - len(lacking) + len(extra)
    total = f"drew {drawn} {thing.name if drawn == 1 else thing.plural}, not {count}"
    if not lacking:
        return (
            f"{total}: {'the' if len(extra) == 1 else 'an'} extra one is at {at(extra[0])}",
            extra[0],
        )
    if not extra:
        return f"{total}: the one at {at(lacking[0])} is missing", lacking[0]
    nearest = min(extra, key=lambda place: dist(place, lacking[0]))
    misplaced = f"put a {thing.name} at {at(nearest)} instead of {at(lacking[0])}"
    return (misplaced if drawn == count else f"{total}, and {misplaced}"), lacking[0]

"""Plain values as JSON, and back. What comes from a guest is checked as it is read."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from recess.canvas.api.arguments import MAX_SIDE
from recess.canvas.calls import STEP, Call, Item, Prompt, Size, Sleep
from recess.check.guest.messages import Calls
from recess.media.shapes import Figure, Image, Point, Polygon

DEEPEST = 100  # containers within containers. One that lies deeper counts as an object
LARGE_INT = 2**63  # Python will not write the largest in decimal
LARGEST_IN_A_CALL = 1e10  # far more than the canvas takes, or works out from what it takes

SCALARS = frozenset({NoneType, bool, float, str})
NUMBERS, NESTED = frozenset({int, float}), frozenset({list, dict})
CONTAINERS = {"list": list, "tuple": tuple, "set": set, "frozenset": frozenset}
LONGEST_RANGE = 10**7  # a check that added up a longer one would never end


def _short_range(*ends: int) -> range:
    if range(*ends)[LONGEST_RANGE:]:
        raise TypeError("a range that is too long")
    return range(*ends)


# For each other plain type: how to take one apart, and how to put it together.
OTHERS: dict[type, tuple[Callable[[Any], Iterable[Any]], Callable[..., Any]]] = {
    int: (lambda value: [hex(value)], lambda digits: int(digits, 16)),
    bytes: (lambda value: [value.hex()], bytes.fromhex),
    complex: (lambda value: [value.real, value.imag], complex),
    range: (lambda value: [value.start, value.stop, value.step], _short_range),
    Decimal: (lambda value: [str(value)], Decimal),
    Fraction: (Fraction.as_integer_ratio, lambda top, bottom: Fraction(top, bottom)),
    date: (lambda value: [value.isoformat()], date.fromisoformat),
    datetime: (lambda value: [value.isoformat()], datetime.fromisoformat),
    timedelta: (lambda value: [value.days, value.seconds, value.microseconds], timedelta),
    type(Path()): (lambda value: [value.as_posix()], Path),
}
MAKERS = {kind.__name__: make for kind, (_, make) in OTHERS.items()}


def _refuse(value: object) -> Any:
    raise TypeError(f"A {type(value).__name__} is no plain value.")


class Codec:
    """JSON's own values stay as they are. Any other becomes a list that starts with its type."""

    def __init__(
        self,
        written: Iterable[type],
        read: Iterable[type],
        describe: Callable[[Any], Any] = _refuse,
        resolve: Mapping[type, Callable[[Any], Any]] | None = None,
        is_trusted: bool = True,
    ) -> None:
        """`written` and `read` are the named tuples that may go each way.

        `describe` gives one of those for any other object, and `resolve` turns such back.
        """
        self._written = set(written)
        self._read = {kind.__name__: kind for kind in read}
        self._describe, self._resolve, self._is_trusted = describe, resolve or {}, is_trusted

    def dumps(self, value: object) -> bytes:
        return json.dumps(self._encoded(value, ()), separators=(",", ":")).encode()

    def loads(self, data: bytes) -> Any:
        """Raises ValueError if the bytes are not such as `dumps` writes."""
        try:
            return self._decoded(json.loads(data))
        except (TypeError, LookupError, ArithmeticError, AttributeError, RecursionError) as error:
            raise ValueError(f"a message that cannot be read: {error!r:.100}") from None

    def _encoded(self, value: Any, within: tuple[int, ...]) -> Any:
        kind = type(value)
        if kind in SCALARS or (kind is int and -LARGE_INT < value < LARGE_INT):
            return value
        if kind is Calls:
            return ["Calls", value]
        parts: Iterable[Any]
        if (
            len(within) > DEEPEST
            or id(value) in within
            or (kind is range and value[LONGEST_RANGE:])
        ):
            return self._encoded(self._describe(value), ())
        if kind is dict:
            parts = [part for pair in value.items() for part in pair]
        elif kind in self._written or kind in (list, tuple, set, frozenset):
            parts = value
        elif kind in OTHERS:
            parts = OTHERS[kind][0](value)
        else:
            return self._encoded(self._describe(value), ())
        within = (*within, id(value))
        name = "Path" if isinstance(value, Path) else kind.__name__
        encoded = [name]
        for part in parts:
            encoded.append(part if type(part) in SCALARS else self._encoded(part, within))
        return encoded

    def _decoded(self, data: Any) -> Any:
        if type(data) is not list:
            if type(data) is dict:
                raise TypeError("a JSON object")
            return data
        name = data[0]
        if name == "Calls":
            return Calls(map(read_call, data[1]))
        parts = [self._decoded(part) if type(part) in NESTED else part for part in data[1:]]
        if name in CONTAINERS:
            return CONTAINERS[name](parts)
        if name == "dict":
            return dict(zip(parts[::2], parts[1::2], strict=True))
        if name not in self._read:
            return (Path if name == "Path" else MAKERS[name])(*parts)
        record = self._read[name](*parts)
        if not (self._is_trusted or all(map(fits, record, _fields_of(self._read[name])))):
            raise TypeError(f"a {name} with a field of the wrong type")
        resolve = self._resolve.get(type(record))
        return resolve(record) if resolve else record


def fits(value: Any, annotation: Any) -> bool:
    """Whether the value is of exactly that type. An int will do for a float."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is None:
        wanted = (int, float) if annotation is float else (annotation,)
        return annotation is Any or type(value) in wanted
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is Literal:
        return type(value) is str and value in parts
    if type(value) is not origin:
        return False
    if origin is list or parts[-1] is ...:
        return all(fits(item, parts[0]) for item in value)
    return len(value) == len(parts) and all(map(fits, value, parts))


@cache
def _fields_of(record: type) -> list[Any]:
    return list(get_type_hints(record).values())


# A call is written as the list of its fields. The last says which it is, but for a prompt's.
CALLS = {kind._field_defaults.get("kind"): kind for kind in get_args(Call)} | {STEP: Sleep}
_checked_types: set[tuple[type, ...]] = set()


def read_call(fields: list[Any]) -> Call:
    """Raises TypeError if a field is of the wrong type, or has a value that no canvas takes."""
    kind = CALLS.get(fields[-1], Prompt)
    if kind is Item:
        return _read_item(*fields)
    if kind is Polygon:
        fields[0] = _read_points(fields[0])
    elif kind is Image:
        fields[2] = _beside_the_program(fields[2])
    call: Any = kind._make(fields)
    types = (kind, *map(type, fields))
    if types not in _checked_types:
        if not all(map(fits, call, _fields_of(kind))):
            raise TypeError(f"a {kind.__name__} with a field of the wrong type")
        _checked_types.add(types)
    if not _is_a_color(getattr(call, "color", "#000000")):
        raise TypeError("a colour that is none")
    if not _is_within_limits(call):
        raise TypeError("a number that the canvas would refuse")
    return call  # type: ignore[no-any-return]


def _read_item(number: Any, depth: Any, kept: Any, shapes: Any, role: Any, _: str) -> Item:
    figures: Any = tuple(map(read_call, shapes))
    is_plain = type(number) is type(depth) is type(kept) is int and type(role) is str
    if not (is_plain and all(isinstance(each, Figure) for each in figures)):
        raise TypeError("an Item with a field of the wrong type")
    return Item(number, depth, kept, figures, role)


def _read_points(points: Any) -> tuple[Point, ...]:
    pairs = tuple([(x, y) for x, y in points])
    for number in chain.from_iterable(pairs):
        if type(number) not in NUMBERS or not abs(number) <= LARGEST_IN_A_CALL:
            raise TypeError("a point that the canvas would refuse")
    return pairs


def _is_within_limits(call: Any) -> bool:
    """NaN is not, which would be as near to the model's number as any other."""
    for number in call:
        if type(number) in NUMBERS and not abs(number) <= LARGEST_IN_A_CALL:
            return False
    if type(call) is Size:
        return 0 < call.width <= MAX_SIDE and 0 < call.height <= MAX_SIDE
    return type(call) is not Sleep or call.seconds >= 0


def _beside_the_program(file: str) -> str:
    """A picture's path, made one that cannot lead out of the program's folder."""
    steps = re.split(r"[/\\:]", file.removeprefix("/work/"))
    return steps[-1] if {"", ".."} & set(steps) or ":" in file else "/".join(steps)


@lru_cache(maxsize=1024)
def _is_a_color(text: str) -> bool:
    return bool(re.fullmatch("#[0-9a-f]{6}", text))

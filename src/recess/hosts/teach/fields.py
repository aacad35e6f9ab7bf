"""A field comes back with a digest of what it held, so that no change is written over unseen."""

from collections.abc import Mapping
from typing import NamedTuple

from recess.classroom.output.marks.keys import short_digest

WAS = "was:"  # goes before a field's name, in a form


class ConflictError(ValueError):
    """Another tab, a spreadsheet or an editor has changed it since the page showed it."""


class FilledField(NamedTuple):
    """What a field holds now, and the version of what it showed."""

    text: str
    was: str


def version_of(text: str) -> str:
    return short_digest(text, 12)


def as_saved(text: str) -> str:
    """Give a browser's text plain line ends, and drop what no file of ours can hold."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def typed_in(form: Mapping[str, str]) -> dict[str, FilledField]:
    """Find the fields that were changed. The page sends only those with what they were."""
    names = [name for name in form if WAS + name in form]
    return {name: FilledField(as_saved(form[name]), form[WAS + name]) for name in names}


def changed_elsewhere(typed: Mapping[str, FilledField], now: Mapping[str, str]) -> list[str]:
    """Name the fields that hold neither what the page showed, nor what was typed."""
    return [
        name
        for name, (text, was) in typed.items()
        if name not in now or (version_of(now[name]) != was and now[name] != text)
    ]

"""A save as bytes, and back. docs/saves.md describes the format."""

import json
from typing import Any
from zlib import crc32

from recess.files import decode
from recess.ui.screen import BEST_KEPT

VERSION = 1

Document = dict[str, Any]  # "state", "records" and "statistics"


class UnreadableError(Exception):
    """Its text completes "The save ..."."""


def _checksum(document: Document) -> str:
    return f"{crc32(json.dumps(document, sort_keys=True, separators=(',', ':')).encode()):08x}"


def encode(document: Document) -> bytes:
    return json.dumps({"version": VERSION, **document, "checksum": _checksum(document)}).encode()


def parse(data: bytes) -> Document:
    try:
        document: Document = json.loads(decode(data))
        version = document.pop("version")
        if version > VERSION:
            raise UnreadableError("is from a newer version of Recess")
        whole = version == VERSION and document.pop("checksum") == _checksum(document)
        if whole and all(
            type(document[part]) is dict for part in ("state", "records", "statistics")
        ):
            return document
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    raise UnreadableError("is damaged")


def best_of(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Records from two windows. Each is a number, or a table of rows that start with a score."""
    best = ours | theirs
    for name in ours.keys() & theirs.keys():
        if isinstance(ours[name], list):
            rows = {tuple(row) for row in ours[name] + theirs[name]}
            best[name] = [list(row) for row in sorted(rows, reverse=True)[:BEST_KEPT]]
        else:
            best[name] = max(ours[name], theirs[name])
    return best

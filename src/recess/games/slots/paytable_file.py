"""Reads a pay table from a TOML file."""

from os import PathLike
from typing import Any

from recess.games.slots.paytable import PATTERNS, PayTable
from recess.toml_files import read_toml


def load_paytable(file: str | PathLike[str]) -> PayTable:
    top = read_toml(file)
    top.allow("start", "cost", "pays")
    pays: dict[str, Any] = {}
    for colors, value in top.get("pays", dict).items():
        # same.mixed = 200 is a table within a table; "same.mixed" = 200 is not.
        entries = (
            {f"{colors}.{key}": each for key, each in value.items()}
            if isinstance(value, dict)
            else {colors: value}
        )
        for key in entries.keys() & pays.keys():
            top.refuse(f"{key} is given twice.")
        pays |= entries
    for key in pays.keys() & {"start", "cost"}:
        top.refuse(f"{key} belongs above the [pays] line.")
    top.only_from(PATTERNS, pays, "pattern")
    start, cost = top.get("start", int), top.get("cost", int)
    try:
        return PayTable(start, cost, pays)
    except ValueError as error:
        raise ValueError(f"{file}: {error}.") from None

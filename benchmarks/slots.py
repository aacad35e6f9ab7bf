"""The odds sheet beside a simulation, and what saving adds to a frame."""

import os
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks import FRAME, Figure
from recess.arcade.arcade import Arcade
from recess.arcade.catalogue import CATALOGUE
from recess.hosts.folder import FolderShelf


def seconds(*arguments: str) -> float:
    began = perf_counter()
    subprocess.run(
        [sys.executable, "-m", "recess", "slots", *arguments], check=True, capture_output=True
    )
    return perf_counter() - began


def slowest_save(name: str) -> float:
    """The longest that a save kept a frame waiting, with the last still being written."""
    shelf = FolderShelf()
    arcade = Arcade(None, shelf)
    arcade.open(name)
    times = []
    for number in range(200):
        arcade.screen.records["changed"] = number
        began = perf_counter()
        arcade.games.save(name)
        times.append(perf_counter() - began)
        sleep(FRAME / 4)
    shelf.finish()
    return max(times)


def measure() -> Iterator[Figure]:
    sheet = min(seconds("odds") for _ in range(3))
    spins = min(seconds("simulate", "--spins", "100000", "--seed", "1") for _ in range(3))
    detail = f"{sheet:.2f} s against {spins:.2f} s"
    yield Figure("odds sheet, to 100,000 spins", detail, sheet / spins, most=1)
    with TemporaryDirectory() as folder:
        os.environ["RECESS_HOME"] = folder
        slowest = max(map(slowest_save, CATALOGUE))
    yield Figure(
        "slowest of 200 saves of each game, to a frame",
        f"{1000 * slowest:.1f} ms",
        slowest / FRAME,
        most=0.25,
    )

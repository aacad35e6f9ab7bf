"""The cost of a frame on each screen: events, rules, layout and painting, without presenting."""

import os
from collections.abc import Iterator
from itertools import cycle
from time import perf_counter

from benchmarks import FRAME, Figure, percentile
from benchmarks.tours import TOURS
from recess.arcade.arcade import Arcade
from recess.hosts.desktop.window import DesktopHost
from recess.ui.events import Hidden, Key, Press
from tests import xserver

FRAMES = 1200
BUDGETS = {(400, 800): 0.25, (1920, 1080): 0.5}


def tour(name: str, size: tuple[int, int]) -> tuple[list[float], int]:
    """The time of each frame, and how many still frames were repainted."""
    game, options, taps = TOURS[name]
    arcade = Arcade(seed=1)
    host = DesktopHost(arcade, size)
    assert host.speaker.works
    arcade.open(game, **options)
    host.paint()
    presses, times = cycle(taps), []
    for frame in range(FRAMES):
        began = perf_counter()
        if not arcade.screen.moving or (frame == 0 and game == "maze"):
            # A player who never rests: whenever all is still, something is pressed.
            arcade.handle(Press(next(presses)) if frame % 10 == 0 else Key("tab"))
        arcade.advance(FRAME)
        host.paint()
        times.append(perf_counter() - began)
    arcade.handle(Hidden())
    while arcade.screen.moving:  # poker's opponents play on until it is your turn
        arcade.advance(FRAME)
    host.paint()
    repainted = 0
    for _ in range(60):
        arcade.advance(FRAME)
        repainted += host.paint()
    host.window.destroy()
    return times, repainted


def measure() -> Iterator[Figure]:
    import pygame

    with xserver.desktop() as desktop:
        os.environ.update(DISPLAY=desktop.display, SDL_AUDIODRIVER="dummy")
        repainted = 0
        for size, budget in BUDGETS.items():
            for name in TOURS:
                times, still = tour(name, size)
                repainted += still
                slow = percentile(times, 0.99)
                detail = f"{1000 * slow:.1f} ms; median {1000 * percentile(times, 0.5):.1f} ms"
                what = "99th-percentile frame, {} at {}x{}".format(name, *size)
                yield Figure(what, detail, slow / FRAME, most=budget)
        pygame.quit()
    yield Figure("still frames repainted", "of 60 on each screen", repainted, most=0)

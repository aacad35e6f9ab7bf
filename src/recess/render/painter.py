"""Paints shapes on a surface, touching only what changed since the last time."""

from collections.abc import Iterable

import pygame

from recess.media.shapes import Figure, Layer, Shape
from recess.render.stamps import Place, Stamp, make_stamp, placed

MOST_PATCHES = 24  # past this many changed spots, one patch around them all is quicker


class Painter:
    def __init__(self) -> None:
        self._known: dict[tuple[Figure | Layer, Place], Stamp] = {}
        self._stamps: list[Stamp] = []
        self._ground: tuple[pygame.Surface, tuple[int, int], str] | None = None

    def forget(self) -> None:
        """Paint everything next time: the surface has lost its pixels."""
        self._ground = None

    def paint(
        self, surface: pygame.Surface, shapes: Iterable[Shape], background: str, scale: float = 1.0
    ) -> list[pygame.Rect]:
        """Make the surface show the shapes, and return the areas that were painted."""
        stamps = self._prepare(tuple(shapes), Place(0, 0, scale, (0, 0, *surface.size)))
        ground = (surface, surface.size, background)
        patches = _changes(self._stamps, stamps) if ground == self._ground else [surface.get_rect()]
        self._stamps, self._ground = stamps, ground
        areas = [stamp.area for stamp in stamps]
        for patch in patches:
            surface.set_clip(patch)
            surface.fill(background)
            for index in patch.collidelistall(areas):
                stamps[index].press(surface)
        surface.set_clip(None)
        return patches

    def _prepare(self, shapes: tuple[Shape, ...], place: Place) -> list[Stamp]:
        before, self._known = self._known, {}
        stamps = []
        for key in placed(shapes, place):
            stamp = before.get(key) or make_stamp(*key)
            stamps.append(self._known.setdefault(key, stamp))
        return stamps


def _changes(old: list[Stamp], new: list[Stamp]) -> list[pygame.Rect]:
    """Areas that do not overlap and that hold every difference."""
    changed = set(old) ^ set(new)
    if [each for each in old if each not in changed] != [
        each for each in new if each not in changed
    ]:
        changed = {*old, *new}  # the same shapes in another order
    patches: list[pygame.Rect] = []
    areas = [stamp.area for stamp in changed if stamp.area]
    for area in areas:
        while (index := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
        if len(patches) > MOST_PATCHES:
            return [area.unionall(areas)]
    return patches


def picture(
    shapes: Iterable[Shape], width: float, height: float, background: str, scale: float = 1.0
) -> pygame.Surface:
    """The shapes on a new surface. Needs no display."""
    surface = pygame.Surface((round(width * scale), round(height * scale)), depth=32)
    Painter().paint(surface, shapes, background, scale)
    return surface

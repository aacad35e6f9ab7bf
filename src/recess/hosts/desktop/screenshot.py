"""A picture of a scene, with no window."""

from pathlib import Path

import pygame

from recess.render.painter import picture
from recess.ui import theme
from recess.ui.scene import Scene


def save_screenshot(scene: Scene, file: Path) -> None:
    if file.suffix.lower() != ".png":
        raise ValueError(f"a screenshot is a PNG, so its name must end in .png, not {file.name!r}")
    surface = picture(scene.shapes, scene.width, scene.height, theme.GROUND, scene.zoom)
    with file.open("wb") as stream:
        pygame.image.save(surface, stream, "screenshot.png")

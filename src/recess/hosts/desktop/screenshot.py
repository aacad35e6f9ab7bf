"""A picture of a scene, with no window."""

from pathlib import Path

import pygame

from recess.files import destination, whole_file
from recess.render.painter import picture
from recess.ui import theme
from recess.ui.scene import Scene


def save_screenshot(scene: Scene, file: Path) -> None:
    path = destination(file, (".png",))
    surface = picture(scene.shapes, scene.width, scene.height, theme.GROUND, scene.zoom)
    with whole_file(path) as stream:
        pygame.image.save(surface, stream, "screenshot.png")

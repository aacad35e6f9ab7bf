"""Draws one circle, in proportion to whatever box it is given."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from recess.games.slots.rules import Circle, Color, Shade
from recess.media import shapes
from recess.media.geometry import Box
from recess.ui import theme
from recess.ui.layout import View
from recess.ui.scene import Control, Scene

PAINTS = {
    Color.RED: theme.RED,
    Color.BLUE: theme.BLUE,
    Color.GREEN: theme.GREEN,
    Color.PURPLE: theme.PURPLE,
}
RADIUS = 0.39  # of the box's shorter side
OUTLINE = 0.11  # of the radius, as are the next two
STRIPE = 0.15
STRIPE_CENTRES = (-0.64, -0.32, 0, 0.32, 0.64)


@dataclass
class CircleView(View):
    circle: Circle

    def draw(self, box: Box, scene: Scene) -> None:
        art = _art(self.circle.color, self.circle.shade, min(box.width, box.height))
        scene.shapes.append(shapes.Layer(box.x, box.y, art))
        scene.controls.append(Control("img", f"{self.circle} circle".capitalize(), box))


@lru_cache(maxsize=48)
def _art(color: Color, shade: Shade, side: float) -> shapes.Art:
    middle, radius, paint = side / 2, side * RADIUS, PAINTS[color]
    filled = shade is Shade.FILLED
    parts: list[shapes.Shape] = [
        shapes.Circle(middle, middle, radius, paint, filled, radius * OUTLINE)
    ]
    if shade is Shade.STRIPED:
        for centre in STRIPE_CENTRES:
            points = tuple((middle + x * radius, middle + y * radius) for x, y in _stripe(centre))
            parts.append(shapes.Polygon(points, paint))
    return shapes.Art(side, side, parts)


def _stripe(centre: float) -> list[shapes.Point]:
    """An upright stripe in a circle of radius 1. Its ends are hidden under the outline."""
    reach = 1 - OUTLINE / 2
    xs = (centre - STRIPE / 2, centre, centre + STRIPE / 2)
    bottom = [(x, sqrt(reach**2 - x**2)) for x in xs]
    return [*bottom, *((x, -y) for x, y in reversed(bottom))]

"""Cards on the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from recess.games.poker.cards import Card
from recess.media.cards import ASPECT, card_back, card_face
from recess.media.geometry import Box
from recess.media.shapes import Art, Group, Layer, Shape
from recess.ui import theme
from recess.ui.layout import View
from recess.ui.scene import Control, Scene

FELT = "#123f38"
WIDEST_CARD = 96


def card_art(card: Card | None, width: int) -> Art:
    """The card's face, or the back of one that is not known."""
    if card is None:
        return card_back(width)
    return card_face(card.code[0].replace("T", "10"), card.suit, width)


def card_boxes(box: Box) -> list[Box]:
    """Places for five cards, as large as fit."""
    gap = 8 if box.width >= 320 else 4
    width = max(1, int(min((box.width - 4 * gap) / 5, box.height / ASPECT, WIDEST_CARD)))
    return [
        Box.around(box.x + n * (width + gap), box.y, width, width * ASPECT) for n in range(-2, 3)
    ]


@dataclass
class HandView(View):
    """Five cards, face down unless known. `shown` counts those turned up, with a fraction."""

    cards: Sequence[Card | None]
    shown: float = 5

    def draw(self, box: Box, scene: Scene) -> None:
        for number, (card, place) in enumerate(zip(self.cards, card_boxes(box), strict=True)):
            scene.shapes += _turning(card, place, self.shown - number)
            scene.controls.append(Control("img", str(card or "A card face down"), place))


def _turning(card: Card | None, place: Box, progress: float) -> list[Shape]:
    """A face that slides down over a card's back."""
    width = round(place.width)
    face, back = card_art(card, width), card_back(width)
    if not 0 < progress < 1:
        return [Layer(place.x, place.y, face if progress >= 1 else back)]
    sliding = Layer(place.width / 2, place.height * (theme.ease_out(progress) - 0.5), face)
    window = Group(place.x, place.y, place.width, place.height, (sliding,))
    return [Layer(place.x, place.y, back), window]

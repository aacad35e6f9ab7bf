"""One seat at the five-card draw table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from recess.games.poker.cards import Card
from recess.games.poker.hand import PokerHand
from recess.games.poker.portraits import portrait
from recess.games.poker.sitting import YOU, Sitting
from recess.games.poker.table_words import standing
from recess.games.poker.verdict import name_of
from recess.games.poker.views import card_art, card_boxes
from recess.media.font import text_width
from recess.media.geometry import Box
from recess.media.shapes import Circle, Layer, Shape, Text
from recess.ui import theme
from recess.ui.layout import Drawing, Row, Stack, View, rounded
from recess.ui.scene import Control, Scene
from recess.ui.views import Label

SEAT, ON_FELT = "#0d2f2a", "#b9d9cf"
TALL = 132  # from this height the cards go below the words


def in_order(cards: Sequence[Card]) -> list[Card]:
    """As a player would hold them: sets first, then from the highest down."""
    faces = [card.face for card in cards]
    return sorted(cards, key=lambda card: (faces.count(card.face), card.index), reverse=True)


def face_of(name: str, side: int) -> View:
    return Drawing(lambda at: [Layer(at.x, at.y, portrait(name, side))], width=side + 4)


def _dealer_button(box: Box) -> list[Shape]:
    x = box.left + 14
    return [Circle(x, box.y, 8, theme.INK), Text(x, box.y, "D", theme.WELL, 11, True)]


@dataclass
class SeatView(View):
    """A player's name, chips and last move, and for an opponent their cards."""

    sitting: Sitting
    number: int

    def draw(self, box: Box, scene: Scene) -> None:
        round, name = self.sitting.round, self.sitting.name(self.number)
        seat, yours = round.seats[self.number], self.number == YOU
        scene.shapes.append(rounded(box, SEAT, 8))
        if round.turn == self.number or seat.won:
            scene.shapes.append(rounded(box, theme.ACCENT, 8, outline=2))

        shown = yours or (self.sitting.between_hands and round.showdown and not seat.folded)
        hand = name_of(PokerHand(seat.cards)) if shown else ""
        did = standing(self.sitting, self.number)
        words = self._words(f"{name}  {seat.stack:,}", did, box)
        cards = Drawing(lambda at: [] if seat.folded else self._cards(at, shown))
        named = Label(hand, theme.SMALL, align="right", role="")
        inner = Box.around(box.x, box.y, box.width - 16, box.height - 4)
        if yours:
            Row([words, named], gap=4).draw(inner, scene)
        elif box.height >= TALL:
            top = Row([face_of(name, 40), words, *[named] * (box.width >= 320)], gap=4, height=44)
            Stack([top, cards]).draw(box.inset(8), scene)
        else:
            face = [face_of(name, min(40, int(inner.height)))] if box.width >= 280 else []
            if hand and box.height >= 64:
                words = Stack([words, replace(named, align="left", wraps=False)], gap=0)
            Row([*face, words, cards], gap=4).draw(inner, scene)

        said = [
            f"{name}: {seat.stack} chips",
            did,
            hand,
            "has the button" * (round.button == self.number),
        ]
        said += map(str, in_order(seat.cards) if shown and not yours else ())
        scene.controls.append(Control("text", ", ".join(filter(None, said)), box))

    def _words(self, title: str, did: str, box: Box) -> View:
        size = theme.BODY if box.height >= 52 and box.width >= 300 else theme.SMALL
        name = Label(
            title, size, bold=True, wraps=False, role="", width=text_width(title, size, True)
        )
        badge = Drawing(_dealer_button) if self.sitting.round.button == self.number else View()
        below = Label(did, theme.SMALL, ON_FELT, align="left", wraps=False, role="")
        return Stack([Row([name, badge], gap=0, height=1.25 * size), below], gap=0)

    def _cards(self, box: Box, shown: bool) -> list[Shape]:
        cards = in_order(self.sitting.round.seats[self.number].cards)
        pairs = zip(cards, card_boxes(box.inset(1), lift=0), strict=True)
        return [
            Layer(at.x, at.y, card_art(card if shown else None, int(at.width)))
            for card, at in pairs
        ]

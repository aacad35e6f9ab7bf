"""The Deal screen: two hands from one deck, as cards and in a message box."""

from dataclasses import dataclass
from random import Random

from recess.games.poker.hand import PokerHand, deal, message
from recess.games.poker.views import FELT, HandView
from recess.media.geometry import Box
from recess.media.sound import Note
from recess.ui import theme
from recess.ui.events import Effect, Event, Hidden, Play, Press
from recess.ui.layout import Row, Stack, View, is_roomy
from recess.ui.scene import Control, Scene
from recess.ui.screen import Screen, Snapshot
from recess.ui.views import Button, Label

TICKS_A_CARD = 5
DEALING = 10 * TICKS_A_CARD
FLICK = (Note(900, 0.03, slide=-500, volume=0.3),)


class PokerHandApp(Screen):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.hands = list(deal(2, rng=rng))
        self.deals = 0
        self._ticks = DEALING  # since the deal began

    @property
    def moving(self) -> bool:
        return self._ticks < DEALING

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Press("deal"):
                self.hands = list(deal(2, rng=self.rng))
                self.deals += 1
                self._ticks = DEALING if self.calm else 0
                return [Play(FLICK)]
            case Hidden():
                self._ticks = DEALING
        return []

    def tick(self) -> list[Effect]:
        self._ticks += 1
        return [Play(FLICK)] if self.moving and self._ticks % TICKS_A_CARD == 0 else []

    def snapshot(self) -> Snapshot:
        hands = [" ".join(card.code for card in hand.cards) for hand in self.hands]
        return {"hands": hands, "deals": self.deals}

    def statistics(self) -> dict[str, int]:
        return {"deals": self.deals}

    def restore(self, snapshot: Snapshot) -> None:
        self.hands = [PokerHand.parse(codes) for codes in snapshot["hands"]]
        self.deals = snapshot["deals"]

    def view(self, box: Box) -> View:
        roomy = is_roomy(box)
        gap = 16 if roomy else 8
        seats: list[View] = []
        for number, hand in enumerate(self.hands):
            shown = self._ticks / TICKS_A_CARD - 5 * number
            name = Label(f"Player {number + 1}", theme.BODY if roomy else theme.SMALL, bold=True)
            seats.append(Stack([name, HandView(hand.cards, shown)], gap=gap / 2))
        table = Stack(seats, gap=gap, padding=gap, color=FELT)
        button = Button("deal", "Deal", main=True, height=56 if box.height >= 440 else 44)
        note = MessageBox(message(self.hands), blank=self.moving)
        if box.landscape:
            note.width = 256 if box.width >= 640 else 184
            return Row([Stack([table, button], gap=gap), note], gap=gap)
        note.height = 272 if box.height >= 700 else 136 if roomy else 120
        return Stack([table, note, button], gap=gap)


@dataclass
class MessageBox(View):
    """The assignment's message. Where the box is low, the hands stand side by side."""

    text: str
    blank: bool

    def draw(self, box: Box, scene: Scene) -> None:
        if self.blank:
            parts = [Label("Dealing…", color=theme.MUTED, role="")]
        else:
            texts = [self.text] if box.height >= 240 else self.text.split("\n\n")
            size = theme.BODY if box.height >= 300 and box.width >= 256 else theme.SMALL
            parts = [Label(text, size, align="left", wraps=False, role="") for text in texts]
        padding = 16 if box.width >= 256 and box.height >= 240 else 8
        column = box.inset(padding)._replace(width=(box.width - 2 * padding + 8) / len(parts) - 8)
        common = min(part.size_in(column) for part in parts)
        for part in parts:
            part.size = common
        Row([*parts], padding=padding, color=theme.PANEL).draw(box, scene)
        scene.controls.append(Control("status", "" if self.blank else self.text, box, "message"))

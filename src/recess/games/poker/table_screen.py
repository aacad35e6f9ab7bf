"""Five-card draw: choosing a table, and playing at it."""

from collections.abc import Callable
from random import Random

from recess.games.poker import table_dialogs, table_page, table_words
from recess.games.poker.cards import Card
from recess.games.poker.draw import Round
from recess.games.poker.hand import PokerHand
from recess.games.poker.holds import hold_odds
from recess.games.poker.seat_view import in_order
from recess.games.poker.sitting import BUY_IN, MOST_OPPONENTS, YOU, Sitting
from recess.games.poker.views import FLICK
from recess.media.geometry import Box
from recess.media.sound import Note, Sound, melody
from recess.ui.dialog import Dialog
from recess.ui.events import Effect, Event, Key, Play, Press, Save
from recess.ui.layout import View
from recess.ui.screen import Screen, Snapshot

THINKING, HURRYING = 36, 15  # ticks that an opponent takes while you are in the hand, and out
SETTLING = 24  # ticks for which new buttons wait, so that a double tap does not land on one
CHIPS: Sound = (Note(1500, 0.02, volume=0.3), Note(0, 0.02), Note(1800, 0.03, volume=0.3))
KNOCK: Sound = (Note(160, 0.05, slide=-50),)
WIN = melody(587, 740, 880)


class TableScreen(Screen):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.sitting: Sitting | None = None
        self.opponents = 3
        self._purse = BUY_IN  # your chips while you are not at a table
        self.marked: set[Card] = set()
        self.totals = {"hands_played": 0, "hands_won": 0}
        self.records = {"most_chips": BUY_IN, "biggest_win": 0}
        self.news = ""
        self.hinting = False
        self.rules_page = 0  # counted from 1 while the rules are open
        self._waited = self._settling = 0
        self._landscape = False

    @property
    def chips(self) -> int:
        return self.sitting.chips if self.sitting else self._purse

    @property
    def moving(self) -> bool:
        if self.sitting is None or self.rules_page:
            return False
        return self._settling > 0 or self.sitting.round.turn not in (None, YOU)

    @property
    def keys(self) -> tuple[str, ...]:
        drawing = self.sitting and (self.sitting.round.street, self.sitting.round.turn) == (
            "draw",
            YOU,
        )
        return tuple("12345") if drawing else ()

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Press("rules"):
                self.rules_page = 1
            case Press("ok") if self.rules_page:
                self.rules_page = (self.rules_page + 1) % (len(table_dialogs.RULES) + 1)
            case Press("cancel"):
                self.rules_page, self.hinting = 0, False
            case Press("fewer" | "more" as change):
                self.opponents = min(
                    MOST_OPPONENTS, max(1, self.opponents + (1 if change == "more" else -1))
                )
            case Press("sit"):
                self.sitting = Sitting.begin(self.opponents, self.rng, self.chips)
                return self._dealt()
            case Key(id) | Press(id) if self.sitting:
                return self._at_table(id.removeprefix("card-"), self.sitting)
        return []

    def _at_table(self, id: str, sitting: Sitting) -> list[Effect]:
        round = sitting.round
        cards = round.seats[YOU].cards
        if id.isdigit():
            self.marked ^= {in_order(cards)[int(id) - 1]}
        elif id == "hint":
            self.hinting = True
        elif id == "ok":
            self.marked, self.hinting = set(cards) - set(hold_odds(PokerHand(cards))[0].keep), False
        elif id == "leave":
            self._purse, self.sitting = sitting.chips or BUY_IN, None
        elif id == "next":
            sitting.next_hand(self.rng)
            return self._dealt()
        elif id == "draw":
            return self._move(
                sitting, lambda: round.draw([cards.index(card) for card in self.marked])
            )
        elif id in round.legal():
            return self._move(sitting, lambda: round.act(id))
        return []

    def _dealt(self) -> list[Effect]:
        self.marked, self.news, self._waited = set(), "The blinds are in.", 0
        self._settling = SETTLING
        return [Play(FLICK)]

    def tick(self) -> list[Effect]:
        sitting = self.sitting
        assert sitting
        if self._settling:
            self._settling -= 1
            return []
        self._waited += 1
        if self._waited < (HURRYING if sitting.round.seats[YOU].folded else THINKING):
            return []
        return self._move(sitting, lambda: sitting.let_opponent_move(self.rng))

    def _move(self, sitting: Sitting, make: Callable[[], None]) -> list[Effect]:
        """Make a move, and see to all that follows from it."""
        round, mover = sitting.round, sitting.round.turn
        assert mover is not None
        make()
        seat, you = round.seats[mover], round.seats[YOU]
        self.news, self._waited = table_words.report(sitting, mover), 0
        sound = {"check": KNOCK, "fold": FLICK, "draw": FLICK}.get(seat.last or "", CHIPS)
        if mover == YOU:
            self.marked = set()
        self._settling = SETTLING if mover == YOU or sitting.between_hands else 0
        if sitting.between_hands:
            self.totals["hands_played"] += 1
            self.totals["hands_won"] += you.won > 0
            self.records["most_chips"] = max(self.records["most_chips"], you.stack)
            self.records["biggest_win"] = max(self.records["biggest_win"], you.won)
            sound = WIN if you.won else sound
        return [Save(), Play(sound)]

    def statistics(self) -> dict[str, int]:
        return {"chips": self.chips} | self.totals | self.records

    def snapshot(self) -> Snapshot:
        return {
            "round": self.sitting.round.snapshot() if self.sitting else None,
            "opponents": self.opponents,
            "purse": self._purse,
            "marked": sorted(card.code for card in self.marked),
            **self.totals,
        }

    def restore(self, snapshot: Snapshot) -> None:
        self.sitting = Sitting(Round.restore(snapshot["round"])) if snapshot["round"] else None
        self.opponents, self._purse = snapshot["opponents"], snapshot["purse"]
        self.marked = {Card.parse(code) for code in snapshot["marked"]}
        self.totals = {name: snapshot[name] for name in self.totals}

    def dialog(self) -> Dialog | None:
        if self.rules_page:
            return table_dialogs.rules(self.rules_page)
        if self.hinting and self.sitting:
            return table_dialogs.hint(
                PokerHand(self.sitting.round.seats[YOU].cards), self.marked, self._landscape
            )
        return None

    def view(self, box: Box) -> View:
        self._landscape = box.landscape
        if self.sitting is None:
            return table_page.lobby_page(self.opponents, self.chips, box)
        return table_page.table_page(self.sitting, self.marked, self.news, not self._settling, box)

"""A sitting at five-card draw: you in seat 0, the house's players, and hand after hand."""

from random import Random

from recess.games.poker.draw import STYLES, Round

YOU = 0
BUY_IN = 200
MOST_OPPONENTS = 5


class Sitting:
    def __init__(self, round: Round) -> None:
        self.round = round

    @classmethod
    def begin(cls, opponents: int, rng: Random, chips: int = BUY_IN) -> "Sitting":
        return cls(Round([chips or BUY_IN, *[BUY_IN] * opponents], YOU, rng=rng))

    def name(self, seat: int) -> str:
        return "You" if seat == YOU else STYLES[seat - 1].name

    @property
    def chips(self) -> int:
        return self.round.seats[YOU].stack

    @property
    def between_hands(self) -> bool:
        return self.round.street == "over"

    def next_hand(self, rng: Random) -> None:
        """The house stakes its own players again when they run out."""
        stacks = [seat.stack or BUY_IN for seat in self.round.seats]
        self.round = Round(stacks, (self.round.button + 1) % len(stacks), rng=rng)

    def let_opponent_move(self, rng: Random) -> None:
        assert self.round.turn
        style, view = STYLES[self.round.turn - 1], self.round.view()
        if self.round.street == "draw":
            self.round.draw(style.discard(view, rng))
        else:
            self.round.act(style.choose(view, rng))

"""The strongest poker style against four simple players, one to one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks import Figure
from recess.games.chance import pick
from recess.games.poker.draw import SMALL_BET, STYLES, Round, Style, View

HANDS = 20_000
SEED = 2_000_000  # the styles were tuned on seeds below 1,000,000
STACK = 100 * SMALL_BET
HONEST = replace(STYLES[0], bluffs=0)


@dataclass(frozen=True)
class Simple:
    """Takes the first of its wishes that is legal, or with none, any action. Draws sensibly."""

    wishes: tuple[str, ...] = ()

    def choose(self, view: View, rng: Random) -> str:
        wished = [action for action in self.wishes if action in view.legal]
        return wished[0] if wished else pick(view.legal, rng)

    def discard(self, view: View, rng: Random) -> tuple[int, ...]:
        return HONEST.discard(view, rng)


RIVALS = {
    "always-call": Simple(("check", "call")),
    "always-raise": Simple(("bet", "raise", "check", "call")),
    "random": Simple(),
    "never-bluff": HONEST,
}


def winnings(players: list[Style | Simple], seed: int) -> list[int]:
    """What each seat gains in one hand."""
    rng = Random(seed)
    hand = Round([STACK] * len(players), 0, rng=rng)
    while hand.turn is not None:
        player = players[hand.turn]
        if hand.street == "draw":
            hand.draw(player.discard(hand.view(), rng))
        else:
            hand.act(player.choose(hand.view(), rng))
    return [seat.stack - STACK for seat in hand.seats]


def match(style: Style, rival: Style | Simple, hands: int, seed: int) -> tuple[float, float]:
    """The style's gain in small bets a hand, and the margin of its 95% interval.

    Each deal is played from both seats, and the pair counts as one sample.
    """
    gains = [
        (winnings([style, rival], deal)[0] + winnings([rival, style], deal)[1]) / 2 / SMALL_BET
        for deal in range(seed, seed + hands // 2)
    ]
    return fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))


def measure() -> Iterator[Figure]:
    for name, rival in RIVALS.items():
        gain, margin = match(STYLES[0], rival, HANDS, SEED)
        yield Figure(
            f"{STYLES[0].name} against {name}, low end of the 95% interval",
            f"{gain:+.3f} ± {margin:.3f} small bets a hand over {HANDS:,} hands",
            gain - margin,
            least=0,
        )

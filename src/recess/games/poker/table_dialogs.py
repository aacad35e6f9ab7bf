"""The rules, and the Hint."""

from collections.abc import Collection, Iterable

from recess.games.poker.cards import Card
from recess.games.poker.draw import SMALL_BET
from recess.games.poker.hand import PokerHand
from recess.games.poker.holds import hold_odds
from recess.ui import theme
from recess.ui.dialog import Dialog
from recess.ui.layout import Row, Stack, View
from recess.ui.views import Label, TableRow

RULES = {
    "A hand": (
        "Everyone gets five cards. The two players after the dealer's button (D) put in blinds "
        f"of {SMALL_BET // 2} and {SMALL_BET}.\n\n"
        "After a round of betting, each player swaps none to five cards. After a second round, "
        "the best hand takes the pot, unless all but one have folded."
    ),
    "Betting": (
        f"A bet or raise is {SMALL_BET} before the draw and {2 * SMALL_BET} after it, with at "
        "most a bet and three raises in a round.\n\n"
        "If you run out of chips you are all in: you can win as much from each player as you put "
        "in, and the rest is a side pot. An all-in of under half a bet does not reopen the betting."
    ),
    "Best to worst": (
        "Straight flush: five in a row, of one suit\nFour of a kind\nFull house: three and a pair\n"
        "Flush: five of one suit\nStraight: five in a row\nThree of a kind\n"
        "Two pair\nOne pair\nHigh card"
    ),
}


def rules(page: int) -> Dialog:
    title, text = list(RULES.items())[page - 1]
    more = page < len(RULES)
    views: list[View] = [Label(text, theme.SMALL, align="left")]
    return Dialog(
        f"{title} ({page} of {len(RULES)})", views, "Next" if more else "Done", "Close" * more, 448
    )


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(card.code.replace("T", "10") for card in cards) or "nothing"


def hint(hand: PokerHand, marked: Collection[Card], wide: bool) -> Dialog:
    holds = hold_odds(hand)
    yours = next(hold for hold in holds if set(hold.keep) == set(hand.cards) - set(marked))
    rows: list[View] = [
        TableRow(
            [category.capitalize(), f"{count:,}", _percent(count / yours.draws)],
            theme.SMALL,
            figure_width=48,
            height=20,
        )
        for category, count in reversed(yours.counts.items())
        if count
    ]
    half = (len(rows) + 1) // 2
    halves = [rows[:half], [*rows[half:], View(height=20 * (len(rows) % 2))]]
    table = (
        Row([Stack(each, gap=0) for each in halves])
        if wide and len(rows) > 5
        else Stack(rows, gap=0)
    )
    best = holds[0]
    mine, most = f"{yours.mean_share:.1%}", f"{best.mean_share:.1%}"
    other = (
        "no draw does much better" if mine == most else f"keeping {_cards(best.keep)} beats {most}"
    )
    advice = f"On average that beats {mine} of random hands; {other}. Betting is not counted."
    draws = "no draw" if yours.draws == 1 else f"{yours.draws:,} draws"
    views = [table, Label(advice, theme.SMALL, theme.MUTED)]
    return Dialog(
        f"Keeping {_cards(yours.keep)}: {draws}",
        views,
        "Mark the best",
        "Close",
        560 if wide and len(rows) > 5 else 400,
    )


def _percent(share: float) -> str:
    return f"{share:.1%}" if share >= 0.001 else "<0.1%"

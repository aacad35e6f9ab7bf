"""What is said at the table."""

from collections import Counter

from recess.games.poker.hand import PokerHand
from recess.games.poker.sitting import YOU, Sitting
from recess.games.poker.verdict import name_of, why

DONE = {
    "small blind": "Small blind",
    "big blind": "Big blind",
    "fold": "Folded",
    "check": "Checked",
    "call": "Called",
    "bet": "Bet",
    "raise": "Raised",
}


def _drew(count: int) -> str:
    return f"drew {count}" if count else "stood pat"


def report(sitting: Sitting, mover: int) -> str:
    """The move just made, such as "Fox raised."."""
    seat = sitting.round.seats[mover]
    did = _drew(seat.drew or 0) if seat.last == "draw" else DONE[seat.last or ""].lower()
    all_in = ", all in" * (seat.all_in and seat.last != "draw")
    return f"{sitting.name(mover)} {did}{all_in}."


def standing(sitting: Sitting, number: int) -> str:
    """The line under a player's name: what they did, and how many cards they drew."""
    round = sitting.round
    seat = round.seats[number]
    if seat.folded:
        parts = ["Folded"]
    elif sitting.between_hands:
        parts = [f"Won {seat.won}"] if seat.won else ["Lost"]
    elif seat.all_in:
        parts = ["All in"]
    elif seat.last in DONE:
        amount = f" to {seat.bet}" if seat.last == "raise" else f" {seat.bet}"
        parts = [DONE[seat.last] + amount * (seat.bet > 0)]
    else:
        parts = []
    if seat.drew is not None:
        parts.append(_drew(seat.drew))
    return ", ".join(parts).capitalize() or ("To act" if round.turn == number else "Waiting")


def prompt(sitting: Sitting, news: str) -> str:
    round = sitting.round
    if round.turn is None:
        return _outcome(sitting)
    if round.turn != YOU:
        return f"{news} {sitting.name(round.turn)}'s turn.".strip()
    return (
        "Your turn: mark the cards to swap."
        if round.street == "draw"
        else f"{news} Your turn.".strip()
    )


def _outcome(sitting: Sitting) -> str:
    round = sitting.round
    main, *sides = round.pots
    names = " and ".join(sitting.name(seat) for seat in main.winners)
    verb = "split" if len(main.winners) > 1 else "win" if main.winners[0] == YOU else "wins"
    if not round.showdown:
        winner = round.seats[main.winners[0]]
        back = f", and an uncalled {winner.returned} goes back" * (winner.returned > 0)
        return f"{names} {verb} {winner.won}{back}."
    if sides:
        takings = Counter[str]()
        for pot in sides:
            takings[" and ".join(map(sitting.name, pot.winners))] += pot.amount
        on_the_side = ", ".join(f"{who} {amount}" for who, amount in takings.items())
        return f"{names} {verb} {main.amount}. Side pots: {on_the_side}."
    hands = [PokerHand(seat.cards) for seat in round.seats if not seat.folded]
    best, second, *_ = sorted(hands, key=lambda hand: -hand.strength)
    reason = why(best, second) if len(main.winners) == 1 else name_of(best)
    return f"{names} {verb} {main.amount}. {reason}."

"""Playing cards, poker hands, how they rank, and the odds of a draw."""

from recess.games.poker.cards import Card, deal_a_random_card
from recess.games.poker.hand import PokerHand, deal
from recess.games.poker.holds import hold_odds
from recess.games.poker.ranking import strength

__all__ = ["Card", "PokerHand", "deal", "deal_a_random_card", "hold_odds", "strength"]

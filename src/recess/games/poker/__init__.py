"""Playing cards and poker hands."""

from recess.games.poker.cards import Card, deal_a_random_card
from recess.games.poker.hand import PokerHand, deal

__all__ = ["Card", "PokerHand", "deal", "deal_a_random_card"]

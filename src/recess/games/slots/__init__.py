"""A slot machine of three circles, each with a colour and a shade."""

from recess.games.slots.circle_view import CircleView
from recess.games.slots.rules import Circle, Color, Game, Shade, payout

__all__ = ["Circle", "CircleView", "Color", "Game", "Shade", "payout"]

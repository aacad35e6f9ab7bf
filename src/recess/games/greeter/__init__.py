"""Asks for a title and a last name, and answers with a greeting."""

from recess.games.greeter.rules import greeting

__all__ = ["greeting"]

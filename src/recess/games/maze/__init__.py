"""The Pacman that you steer, chased by ghosts who think as the 1980 arcade's did."""

from recess.games.maze.game import Game
from recess.games.maze.maze import Maze

__all__ = ["Game", "Maze"]

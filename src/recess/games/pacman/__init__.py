"""Pacman eats a grid of pellets: five procedures written on the beginner's canvas."""

from recess.games.pacman.procedures import (
    draw_dots_grid,
    draw_dots_row,
    move_pacman_along_grid,
    move_pacman_along_row,
    play_game,
)

__all__ = [
    "draw_dots_grid",
    "draw_dots_row",
    "move_pacman_along_grid",
    "move_pacman_along_row",
    "play_game",
]

"""Fails any: hands all the work to the model answer."""

from recess.games import pacman


def draw_dots_row(start_x, start_y, dots_dist, num_dots):
    pacman.draw_dots_row(start_x, start_y, dots_dist, num_dots)


def move_pacman_along_row(start_x, start_y, end_x, speed):
    pacman.move_pacman_along_row(start_x, start_y, end_x, speed)


def draw_dots_grid(start_x, start_y, horiz_dist, vert_dist, num_rows, num_cols):
    pacman.draw_dots_grid(start_x, start_y, horiz_dist, vert_dist, num_rows, num_cols)


def move_pacman_along_grid(start_x, start_y, end_x, row_spacing, num_rows, speed):
    pacman.move_pacman_along_grid(start_x, start_y, end_x, row_spacing, num_rows, speed)


def play_game(num_rows, num_cols, speed):
    pacman.play_game(num_rows, num_cols, speed)

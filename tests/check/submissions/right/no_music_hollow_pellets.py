"""Rings for pellets, ellipses for circles, and no music. Loses style."""

from recess.canvas import (
    draw_circle,
    draw_ellipse,
    draw_pie,
    get_height,
    get_width,
    set_background,
    sleep,
)


def draw_dots_row(start_x, start_y, dots_dist, num_dots):
    while num_dots > 0:
        draw_circle(start_x, start_y, 5, "lime", filled=False, thickness=2)
        start_x += dots_dist
        num_dots -= 1


def move_pacman_along_row(start_x, start_y, end_x, speed):
    x = start_x
    while x <= end_x:
        draw_pie(x, start_y, 20, 330, -300, "yellow")
        sleep(0.1)
        draw_ellipse(x, start_y, 40, 40, "yellow")
        sleep(0.1)
        draw_ellipse(x, start_y, 50, 42, "black")
        x = x + speed


def draw_dots_grid(start_x, start_y, horiz_dist, vert_dist, num_rows, num_cols):
    while num_rows > 0:
        draw_dots_row(start_x, start_y, horiz_dist, num_cols)
        start_y += vert_dist
        num_rows -= 1


def move_pacman_along_grid(start_x, start_y, end_x, row_spacing, num_rows, speed):
    while num_rows > 0:
        move_pacman_along_row(start_x, start_y, end_x, speed)
        start_y += row_spacing
        num_rows -= 1


def play_game(num_rows, num_cols, speed):
    set_background("black")
    dx = get_width() / (num_cols + 1)
    dy = get_height() / (num_rows + 1)
    draw_dots_grid(dx, dy, dx, dy, num_rows, num_cols)
    move_pacman_along_grid(dx, dy, dx * num_cols, dy, num_rows, speed)

"""Pauses with time.sleep, three times a step."""

import time

from recess import canvas


def draw_dots_row(start_x, start_y, dots_dist, num_dots):
    while num_dots > 0:
        canvas.draw_circle(start_x, start_y, 5, "white")
        start_x += dots_dist
        num_dots -= 1


def move_pacman_along_row(start_x, start_y, end_x, speed):
    x = start_x
    while x <= end_x:
        canvas.draw_pie(x, start_y, 20, 30, 300, "yellow")
        time.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "yellow")
        time.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "black")
        time.sleep(0.1)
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
    canvas.set_background("black")
    canvas.set_background_music("wakawaka.wav")
    width = canvas.get_width()
    height = canvas.get_height()
    dx = width / (num_cols + 1)
    dy = height / (num_rows + 1)
    last_x = width - dx
    draw_dots_grid(dx, dy, dx, dy, num_rows, num_cols)
    move_pacman_along_grid(dx, dy, last_x, dy, num_rows, speed)
    canvas.stop_background_music()

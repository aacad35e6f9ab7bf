"""Fails play_game: the background is set after the pellets, and covers them."""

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
        canvas.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "black")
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
    dx = canvas.get_width() / (num_cols + 1)
    dy = canvas.get_height() / (num_rows + 1)
    draw_dots_grid(dx, dy, dx, dy, num_rows, num_cols)
    canvas.set_background("black")
    canvas.set_background_music("wakawaka.wav")
    move_pacman_along_grid(dx, dy, dx * num_cols, dy, num_rows, speed)
    canvas.stop_background_music()

"""A Pacman of radius 10 and specks for pellets."""

import recess.canvas as c


def draw_dots_row(start_x, start_y, dots_dist, num_dots):
    count = 0
    x = start_x
    while count < num_dots:
        c.draw_circle(x, start_y, 2, "white")
        x = x + dots_dist
        count = count + 1


def move_pacman_along_row(start_x, start_y, end_x, speed):
    x = start_x
    while x <= end_x:
        c.draw_pie(x, start_y, 10, 45, 270, "yellow")
        c.sleep(0.1)
        c.draw_circle(x, start_y, 10, "yellow")
        c.sleep(0.1)
        c.draw_circle(x, start_y, 13, "black")
        x = x + speed


def draw_dots_grid(start_x, start_y, horiz_dist, vert_dist, num_rows, num_cols):
    row = 0
    y = start_y
    while row < num_rows:
        draw_dots_row(start_x, y, horiz_dist, num_cols)
        y = y + vert_dist
        row = row + 1


def move_pacman_along_grid(start_x, start_y, end_x, row_spacing, num_rows, speed):
    row = 1
    y = start_y
    while row <= num_rows:
        move_pacman_along_row(start_x, y, end_x, speed)
        y = y + row_spacing
        row = row + 1


def play_game(num_rows, num_cols, speed):
    c.set_background("black")
    dx = c.get_width() / (num_cols + 1)
    dy = c.get_height() / (num_rows + 1)
    draw_dots_grid(dx, dy, dx, dy, num_rows, num_cols)
    c.set_background_music("wakawaka.wav")
    move_pacman_along_grid(dx, dy, dx * num_cols, dy, num_rows, speed)
    c.stop_background_music()

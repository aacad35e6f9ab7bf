"""Every loop is a for loop. Loses style."""

from recess import canvas


def draw_dots_row(start_x, start_y, dots_dist, num_dots):
    for i in range(num_dots):
        canvas.draw_circle(start_x + i * dots_dist, start_y, 6, "cyan")


def move_pacman_along_row(start_x, start_y, end_x, speed):
    for x in range(int(start_x), int(end_x) + 1, speed):
        canvas.draw_pie(x, start_y, 20, 30, 300, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "black")


def draw_dots_grid(start_x, start_y, horiz_dist, vert_dist, num_rows, num_cols):
    for r in range(num_rows):
        draw_dots_row(start_x, start_y + r * vert_dist, horiz_dist, num_cols)


def move_pacman_along_grid(start_x, start_y, end_x, row_spacing, num_rows, speed):
    for r in range(num_rows):
        move_pacman_along_row(start_x, start_y + r * row_spacing, end_x, speed)


def play_game(num_rows, num_cols, speed):
    canvas.set_background("black")
    dx = canvas.get_width() / (num_cols + 1)
    dy = canvas.get_height() / (num_rows + 1)
    draw_dots_grid(dx, dy, dx, dy, num_rows, num_cols)
    canvas.set_background_music("wakawaka.wav")
    move_pacman_along_grid(dx, dy, dx * num_cols, dy, num_rows, speed)
    canvas.stop_background_music()

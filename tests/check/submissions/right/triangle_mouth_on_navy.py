"""The mouth is a navy triangle, and navy is set at the top of the file."""

from recess import canvas

BG = "navy"
canvas.set_background(BG)


def draw_dots_row(start_x, start_y, dots_dist, num_dots):
    count = 0
    x = start_x
    while count < num_dots:
        canvas.draw_circle(x, start_y, 5, "white")
        x = x + dots_dist
        count = count + 1


def move_pacman_along_row(start_x, start_y, end_x, speed):
    x = start_x
    while x <= end_x:
        canvas.draw_circle(x, start_y, 20, "yellow")
        canvas.draw_polygon([(x, start_y), (x + 21, start_y - 14), (x + 21, start_y + 14)], BG)
        canvas.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "yellow")
        canvas.sleep(0.1)
        canvas.draw_rectangle(x, start_y, 44, 44, BG)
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
    canvas.set_background(BG)
    canvas.set_background_music("wakawaka.wav")
    width = canvas.get_width()
    height = canvas.get_height()
    dx = width / (num_cols + 1)
    dy = height / (num_rows + 1)
    last_x = width - dx
    draw_dots_grid(dx, dy, dx, dy, num_rows, num_cols)
    move_pacman_along_grid(dx, dy, last_x, dy, num_rows, speed)
    canvas.stop_background_music()

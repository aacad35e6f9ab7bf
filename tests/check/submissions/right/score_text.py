"""A title, a score that counts up, and a message at the end."""

from recess import canvas

score = 0


def draw_dots_row(start_x, start_y, dots_dist, num_dots):
    i = 0
    while i < num_dots:
        canvas.draw_circle(start_x + i * dots_dist, start_y, 5, "white")
        i += 1


def move_pacman_along_row(start_x, start_y, end_x, speed):
    global score
    x = start_x
    while x <= end_x:
        score += 10
        canvas.draw_rectangle(50, 9, 100, 18, "black")
        canvas.draw_text(50, 9, f"Score: {score}", "white", size=12)
        canvas.draw_pie(x, start_y, 20, 30, 300, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "yellow")
        canvas.sleep(0.1)
        canvas.draw_circle(x, start_y, 20, "black")
        x = x + speed


def draw_dots_grid(start_x, start_y, horiz_dist, vert_dist, num_rows, num_cols):
    r = 0
    while r < num_rows:
        draw_dots_row(start_x, start_y + r * vert_dist, horiz_dist, num_cols)
        r += 1


def move_pacman_along_grid(start_x, start_y, end_x, row_spacing, num_rows, speed):
    r = 0
    while r < num_rows:
        move_pacman_along_row(start_x, start_y + r * row_spacing, end_x, speed)
        r += 1


def play_game(num_rows, num_cols, speed):
    canvas.set_background("black")
    dx = canvas.get_width() / (num_cols + 1)
    dy = canvas.get_height() / (num_rows + 1)
    canvas.draw_text(canvas.get_width() / 2, 9, "PAC-MAN", "yellow", size=12)
    draw_dots_grid(dx, dy, dx, dy, num_rows, num_cols)
    canvas.set_background_music("wakawaka.wav")
    move_pacman_along_grid(dx, dy, dx * num_cols, dy, num_rows, speed)
    canvas.stop_background_music()
    canvas.draw_text(canvas.get_width() / 2, canvas.get_height() / 2, "YOU WIN!", "yellow", size=40)

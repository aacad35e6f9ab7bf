"""Steer with the arrow keys. Eat the apples, and miss the walls and your own tail."""

import random

from recess import canvas

CELL = 20
COLUMNS = canvas.get_width() // CELL
ROWS = canvas.get_height() // CELL
CELLS = [(column, row) for column in range(COLUMNS) for row in range(ROWS)]
MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def draw_cell(cell, color):
    column, row = cell
    canvas.draw_circle((column + 0.5) * CELL, (row + 0.5) * CELL, CELL / 2, color)


snake = [(10, 35), (10, 36), (10, 37)]  # head first
across, down = MOVES["up"]
apple = (5, 20)
score = 0

while True:
    canvas.clear()
    draw_cell(apple, "red")
    draw_cell(snake[0], "greenyellow")
    for cell in snake[1:]:
        draw_cell(cell, "limegreen")
    canvas.sleep(0.15)

    key = canvas.get_key()
    if key in MOVES and MOVES[key] != (-across, -down):  # no turning straight back
        across, down = MOVES[key]

    column, row = snake[0]
    head = (column + across, row + down)
    if head not in CELLS or head in snake[:-1]:
        break
    snake.insert(0, head)
    if head == apple:
        score += 1
        apple = random.choice([cell for cell in CELLS if cell not in snake])
    else:
        snake.pop()

canvas.draw_text(200, 400, f"Game over\nApples: {score}", "white", size=40)

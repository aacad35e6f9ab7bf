"""A sunflower grows from one rule: turn, step out a little, plant a seed. Try TURN = 137."""

from math import cos, radians, sin, sqrt

from recess import canvas

TURN = 137.508  # the golden angle, in degrees
SEEDS = 500
COLORS = ["saddlebrown", "chocolate", "darkorange", "orange", "gold"]

canvas.set_background("midnightblue")
canvas.draw_line(200, 280, 200, 800, "forestgreen", thickness=14)
canvas.draw_pie(200, 650, 110, 20, 45, "forestgreen")
canvas.draw_pie(200, 720, 110, 115, 45, "forestgreen")
canvas.draw_circle(200, 280, 175, "#301808")

seed = 0
while seed < SEEDS:
    angle = radians(seed * TURN)
    distance = 8 * sqrt(seed)
    x = 200 + distance * cos(angle)
    y = 280 + distance * sin(angle)
    color = COLORS[seed * len(COLORS) // SEEDS]
    canvas.draw_circle(x, y, 4 + distance / 50, color)
    canvas.sleep(0.01)
    seed += 1

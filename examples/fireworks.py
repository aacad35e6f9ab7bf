"""Click or tap the sky to set off five fireworks."""

from math import cos, radians, sin

from recess import canvas


def launch(x, top):
    y = canvas.get_height()
    while y > top:
        canvas.clear()
        canvas.draw_line(x, y, x, y + 24, "white", thickness=3)
        canvas.sleep(0.02)
        y -= 20


def burst(x, y, color):
    for step in range(1, 30):
        canvas.clear()
        drop = step * step / 20  # sparks fall faster and faster
        for angle in range(0, 360, 20):
            across = step * cos(radians(angle))
            down = step * sin(radians(angle))
            canvas.draw_circle(x + 6 * across, y + 6 * down + drop, 6 - step / 5, color)
            canvas.draw_circle(x + 3 * across, y + 3 * down + drop, 3 - step / 10, "white")
        canvas.sleep(0.03)
    canvas.clear()


canvas.set_background("#0b1030")
for color in ["gold", "hotpink", "cyan", "lime", "orange"]:
    canvas.draw_text(200, 740, "Touch the sky", color)
    x, y = canvas.wait_for_touch()
    launch(x, y)
    burst(x, y, color)
canvas.draw_text(200, 400, "Good night!", "white", size=40)

"""A beach ball bounces until it is tired. Try GRAVITY = 0.2, for the Moon."""

from recess import canvas

RADIUS = 40
FLOOR = 700
GRAVITY = 1.2
SPRING = 0.8  # how much of its speed the ball keeps after a bounce


def draw_ball(x, y):
    angle = -1.5 * x  # so that it rolls as it goes
    for color in ["crimson", "white", "royalblue", "white", "gold", "white"]:
        canvas.draw_pie(x, y, RADIUS, angle, 60, color)
        angle += 60


canvas.set_background("skyblue")
canvas.draw_rectangle(200, FLOOR + 50, 400, 100, "burlywood")

x, y = 60, 100
speed_x, speed_y = 5, 0
bounces = 0
while bounces < 10:
    draw_ball(x, y)
    canvas.sleep(0.02)
    canvas.draw_circle(x, y, RADIUS, canvas.get_background())

    speed_y += GRAVITY
    x += speed_x
    y += speed_y
    if x <= RADIUS or x >= canvas.get_width() - RADIUS:
        speed_x = -speed_x
    if y > FLOOR - RADIUS:
        y = FLOOR - RADIUS
        speed_y = -speed_y * SPRING
        bounces += 1

draw_ball(x, y)

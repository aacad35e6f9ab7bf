"""Your name on a theatre sign, with lights that chase each other round it."""

from recess import canvas

COLORS = ["gold", "deeppink", "deepskyblue"]

name = canvas.ask("What is your name?") or "You"  # Cancel gives None

canvas.set_landscape()
canvas.draw_rectangle(400, 200, 640, 240, "darkred")
canvas.draw_text(400, 125, "TONIGHT ONLY", "gold", size=28)
canvas.draw_text(400, 215, name, "white", size=min(110, 700 / len(name)))

bulbs = []
for step in range(18):
    bulbs.append((40 + 40 * step, 40))
for step in range(8):
    bulbs.append((760, 40 + 40 * step))
for step in range(18):
    bulbs.append((760 - 40 * step, 360))
for step in range(8):
    bulbs.append((40, 360 - 40 * step))

for beat in range(40):
    for number, (x, y) in enumerate(bulbs):
        canvas.draw_circle(x, y, 12, COLORS[(number - beat) % len(COLORS)])
    canvas.sleep(0.15)

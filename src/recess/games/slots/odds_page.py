"""The Odds page: the score over time, and the player's results beside the exact figures."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from recess.games.slots.machine import Machine
from recess.games.slots.odds import Odds
from recess.games.slots.views import rule_name
from recess.media.geometry import Box
from recess.media.shapes import Art, Circle, Layer, Line, Point, Rectangle, Shape
from recess.ui import theme
from recess.ui.layout import Row, Stack, View, is_roomy
from recess.ui.scene import Control, Scene
from recess.ui.views import Button, Label, TableRow

odds_of = lru_cache(maxsize=4)(Odds)


def odds_page(machines: dict[str, Machine], chosen: str, box: Box) -> View:
    gap = 16 if is_roomy(box) else 8
    machine = machines[chosen]
    odds = odds_of(machine.game.paytable)
    choices: list[View] = []
    for name, each in machines.items():
        label = f"{name.capitalize()} {float(odds_of(each.game.paytable).return_to_player):.0%}"
        choices.append(Button(f"table-{name}", label, on=name == chosen, ringed=name == chosen))
    caption = Label("Your score (solid) and the average (dotted)", theme.SMALL, theme.MUTED)
    chart = Stack([Chart(machine, float(odds.mean)), caption], padding=gap, color=theme.PANEL)
    every_rule = box.height >= 600 or (box.landscape and box.width >= 720 and box.height >= 300)
    rows = _comparison(machine, odds, every_rule)
    results = Stack(rows, gap=0, padding=8, color=theme.PANEL)
    play = Button("machine", "Play this table", main=True)
    if box.landscape:
        left = Stack([Row(choices, gap=gap), chart], gap=gap, share=1 if every_rule else 1.2)
        return Row([left, Stack([results, play], gap=gap)], gap=gap)
    results.height = 16 + len(rows) * (28 if len(rows) <= 10 else 24)
    return Stack([Row(choices, gap=gap), chart, results, play], gap=gap)


def _percent(share: float) -> str:
    return f"{share:.1%}" if share < 10 else f"×{share:,.0f}"


def _comparison(machine: Machine, odds: Odds, every_rule: bool) -> list[View]:
    spins = machine.seen.total()

    def row(name: str, count: float, exact: Fraction) -> View:
        return TableRow(
            [name, _percent(count / spins) if spins else "–", _percent(float(exact))], theme.SMALL
        )

    title = "1 spin" if spins == 1 else f"{spins:,} spins"
    rows = [
        TableRow([title, "You", "Exact"], theme.SMALL, heading=True),
        row("Spins that win", machine.wins, odds.hit_rate),
        row("Stake returned", machine.points_won / odds.table.cost, odds.return_to_player),
    ]
    for line in odds.lines[:-1] if every_rule else ():
        rows.append(row(rule_name(line.rule), machine.seen[line.rule], line.probability))
    return rows


@dataclass
class Chart(View):
    machine: Machine
    mean_win: float

    def draw(self, box: Box, scene: Scene) -> None:
        machine, table = self.machine, self.machine.game.paytable
        if machine.run == 0:
            Label("Spin, and your score is drawn here.", color=theme.MUTED).draw(box, scene)
            return
        points = [(n * machine.stride, score) for n, score in enumerate(machine.history)]
        points.append((machine.run, machine.game.score))
        art = _plot(tuple(points), self.mean_win - table.cost, box.width, box.height)
        scene.shapes.append(Layer(box.x, box.y, art))
        said = f"Score from {table.start} to {machine.game.score} by spin {machine.run}"
        scene.controls.append(Control("img", said, box))


@lru_cache(maxsize=4)
def _plot(points: tuple[Point, ...], drift: float, width: float, height: float) -> Art:
    spins, start = points[-1][0], points[0][1]
    top = _round_up(max(start + drift * spins, *(score for _, score in points)))
    area = Box(48, 10, width - 56, height - 34)

    def place(spin: float, score: float) -> Point:
        return area.left + area.width * spin / spins, area.bottom - area.height * score / top

    def note(text: str, box: Box, align: str) -> list[Shape]:
        return Label(text, theme.SMALL, theme.MUTED, align=align, wraps=False).shapes(box)

    shapes: list[Shape] = []
    for score in (0, top // 2, top):
        y = place(0, score)[1]
        shapes.append(Rectangle(area.x, y, area.width, 1, theme.RAISED))
        shapes += note(f"{score:,}", Box(0, y - 9, 42, 18), "right")
    below = Box(area.left, height - 18, area.width, 18)
    shapes += note("0", below, "left") + note(f"spin {spins:,}", below, "right")
    dots = (spins * n / 40 for n in range(41))
    shapes += [
        Circle(*place(n, start + drift * n), 1.5, theme.MUTED)
        for n in dots
        if start + drift * n >= 0
    ]
    shapes += [Line(*place(*a), *place(*b), theme.ACCENT, 2.5) for a, b in pairwise(points)]
    return Art(width, height, [*shapes, Circle(*place(*points[-1]), 5, theme.ACCENT)])


def _round_up(value: float) -> int:
    """A round number whose half is round too."""
    power = 10 ** (len(str(int(value))) - 1)
    return int(next(step * power for step in (2, 4, 6, 8, 10) if step * power >= value))

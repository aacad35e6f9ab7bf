"""What is laid out around the board, and over it."""

from dataclasses import dataclass
from typing import Any

from recess.games.maze.board import Board, cell_size
from recess.media import creatures
from recess.media.geometry import Box
from recess.media.shapes import Layer, Shape
from recess.ui import icons, theme
from recess.ui.layout import Drawing, Row, Stack, View, button_height, is_roomy, rounded
from recess.ui.scene import Scene
from recess.ui.views import Button, Label, TableRow

PAD = 112  # the least height of the arrow buttons


@dataclass
class Over(View):
    """A card of words and buttons in front of the board."""

    board: Board
    card: list[View]

    def draw(self, box: Box, scene: Scene) -> None:
        self.board.spoken = False
        self.board.draw(box, scene)
        card = Stack(self.card, padding=16 if box.height >= 300 else 8, color=theme.PANEL)
        width = min(box.width, 288)
        place = Box.around(box.x, box.y, width, card.height_for(width) or box.height)
        card.draw(place, scene)
        scene.shapes.append(rounded(place, theme.RAISED, theme.CORNER, outline=1))


def _figure(name: str, value: int, size: float = theme.TITLE) -> View:
    return Label(f"{name} {value:,}", size, bold=size > theme.BODY, wraps=False, id=name.lower())


def _lives(count: int) -> View:
    def shapes(box: Box) -> list[Shape]:
        xs = (box.x + 22 * (n - (count - 1) / 2) for n in range(count))
        return [Layer(x, box.y, creatures.muncher("right", 60, 20)) for x in xs]

    return Drawing(shapes, f"Lives {count}", width=88, height=24)


def _arrows() -> View:
    def arrow(way: str) -> View:
        return Button(way, way.capitalize(), icon=icons.ARROWS[way], fills=True)

    return Row([arrow("left"), Stack([arrow("up"), arrow("down")]), arrow("right")])


def play_page(board: Board, card: list[View], best: int, steered: bool, box: Box) -> View:
    game, gap = board.game, 16 if is_roomy(box) else 8
    stage = Over(board, card) if card else board
    score, lives = _figure("Score", game.score), _lives(game.lives)
    level, record = _figure("Level", game.level, theme.BODY), _figure("Best", best, theme.BODY)
    buttons: list[View] = [
        Button("targets", "Targets", on=board.targets, ringed=board.targets),
        *([] if card else [Button("pause", "Pause", main=True)]),
    ]
    if box.landscape:
        figures = Stack([View(), score, record, level, lives, View()], padding=8, color=theme.PANEL)
        if box.width < 720:
            return Row([stage, Stack([figures, *buttons], width=144)], gap=gap)
        pad = [Stack([_arrows()], height=PAD)] if steered else []
        side = (box.width - 2 * gap - min(box.width / 2, box.height * 1.1)) / 2
        figures.width = side
        return Row([figures, stage, Stack([*buttons, View(), *pad], width=side)], gap=gap)

    score.share = 1.8
    top = Row([score, level, lives], padding=8, color=theme.PANEL, height=48)
    maze, room = game.maze, box.height - 48 - theme.TARGET - 2 * gap
    needed = max(240, maze.height * cell_size(maze, box.width, room))
    if not steered or room - needed < PAD + gap:
        return Stack([top, stage, Row(buttons, gap=gap)], gap=gap)
    pad = [Stack([_arrows()], height=min(160, room - needed - gap))]
    return Stack([top, stage, *pad, Row(buttons, gap=gap)], gap=gap)


def title_page(demo: Board, name: str, choosable: bool, in_progress: str, box: Box) -> View:
    gap = 16 if is_roomy(box) else 8
    label = Label(name.capitalize(), theme.TITLE, bold=True, wraps=False, role="status", id="maze")
    chooser: list[View] = [label]
    if choosable:
        chooser.insert(
            0, Button("previous", "Previous maze", icon=icons.ARROWS["left"], width=theme.TARGET)
        )
        chooser.append(Button("next", "Next maze", icon=icons.ARROWS["right"], width=theme.TARGET))
    hint = Label("Steer with the arrows, WASD or a swipe", theme.SMALL, theme.MUTED)
    others: list[View] = [Button("scores", "Best scores")]
    if in_progress:
        others.append(Button("play", "New game"))
    go = Button(
        *(("resume", f"Resume {in_progress}") if in_progress else ("play", "Play")),
        main=True,
        height=button_height(box),
    )
    card = Stack([Row(chooser), hint, Row(others), go], padding=gap, color=theme.PANEL)
    demo.spoken = False
    if box.landscape:
        return Row([demo, Stack([card], width=min(320, box.width / 2))], gap=gap)
    return Stack([demo, card], gap=gap)


def score_table(rows: list[list[Any]]) -> list[View]:
    if not rows:
        return [Label("Finish a game, and its score is listed here.", color=theme.MUTED)]
    lines = [
        ["Maze", "Level", "Score"],
        *([str(maze).capitalize(), str(level), f"{score:,}"] for score, level, maze in rows[:5]),
    ]
    return [
        Stack(
            [
                TableRow(line, heading=not n, figure_width=80, height=28)
                for n, line in enumerate(lines)
            ],
            gap=0,
        )
    ]

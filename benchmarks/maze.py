"""The maze game's rules with no window: against real time, and as the maze grows."""

from collections.abc import Iterator
from random import Random
from time import process_time
from timeit import repeat

from benchmarks import FRAME, Figure
from recess.games.maze import Game, Maze
from recess.games.maze.grid import STEPS
from recess.games.maze.mazes import NAMES, our_maze

TICKS = 30_000


def tick_seconds(maze: Maze) -> float:
    """The mean cost of a tick of live play. Freezes, which cost next to nothing, are left out."""
    joystick = Random(1).choices([*STEPS, *[None] * 20], k=TICKS)
    game, spent = Game(maze, seed=1), 0.0
    while joystick:
        began = process_time()
        while joystick and game.phase == "playing":
            game.tick(joystick.pop())
        spent += process_time() - began
        while game.phase != "playing":
            game.tick()
            if game.over:
                game = Game(maze, seed=len(joystick))
    return spent / TICKS


def lattice(side: int) -> Maze:
    """Square blocks, with a ghost in each corner."""
    rows = [["%" if x % 3 and y % 3 else "." for x in range(side)] for y in range(side)]
    for y in range(0, side, 9):
        rows[y][::9] = "o" * len(rows[y][::9])
    rows[0][0] = rows[0][-1] = rows[-1][0] = rows[-1][-1] = "G"
    rows[side // 6 * 3][side // 2] = "P"
    return Maze.parse("\n".join(map("".join, rows)))


def measure() -> Iterator[Figure]:
    ours = max(map(our_maze, NAMES), key=lambda maze: maze.width * maze.height)
    mazes = ours, lattice(31), lattice(100)
    rounds = [[tick_seconds(maze) for maze in mazes] for _ in range(3)]
    tick, small, large = map(min, zip(*rounds, strict=True))
    detail = f"{1e6 * tick:.1f} µs a tick in {ours.name}"
    yield Figure("live play in our largest maze, to real time", detail, FRAME / tick, least=300)
    detail = f"{1e6 * large:.1f} µs against {1e6 * small:.1f} µs"
    yield Figure("a tick at 100x100, to one at 31x31", detail, large / small, most=1.5)
    snapshot = min(repeat(Game(ours, seed=1).snapshot, number=100, repeat=3)) / 100
    yield Figure("a snapshot, to a frame", f"{1000 * snapshot:.2f} ms", snapshot / FRAME, most=0.06)

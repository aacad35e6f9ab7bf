"""Setting up a maze game in a chosen position."""

from recess.games.maze import Game, Maze

HOUSE = """
%%%%%%%%%%%
%    1    %
% %%%-%%% %
% %%324%% %
% %%%%%%% %
%    P   .%
%%%%%%%%%%%
"""


def start(text, level=1, seed=1):
    game = Game(Maze.parse(text), seed=seed)
    game.start_level(level)
    return game


def play(game, ticks, direction=None):
    return [event for _ in range(ticks) for event in game.tick(direction)]


def until(game, event, direction=None, most=2000):
    """Plays until the event, and returns how many ticks that took."""
    for tick in range(1, most + 1):
        if event in game.tick(direction):
            return tick
    raise AssertionError(f"no {event!r} in {most} ticks")


def put(actor, tile):
    actor.tile, actor.x_offset, actor.y_offset = tile, 0, 0


def frighten(game, ghosts=None, ticks=10_000):
    game.fright_left = ticks
    for ghost in game.ghosts if ghosts is None else ghosts:
        ghost.frightened = True

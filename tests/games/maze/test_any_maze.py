"""What must hold in every maze, however it is played."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recess.games.maze import Game, Maze
from recess.games.maze.grid import STEPS
from recess.games.maze.mazes import NAMES, our_maze
from tests.games.maze.staging import put

seeds = st.integers(0, 2**32)


def scribble(seed):
    """A ragged maze with doors, tunnels and ghosts anywhere at all."""
    rng = Random(seed)
    marks = "%" * rng.randint(0, 14) + " " * 12 + "--==^F" + rng.choice(["", "G", "G24"])
    width = rng.randint(3, 12)
    rows = [rng.choices(marks, k=width - rng.randint(0, 1)) for _ in range(rng.randint(1, 10))]
    rows[0][:2] = "P."
    maze = Maze.parse("\n".join(map("".join, rows)))
    rows = [list(row) for row in maze.text.splitlines()]
    for x, y in sorted(maze.reachable):
        if rows[y][x] == " ":
            rows[y][x] = rng.choice("....o ")
    return Maze.parse("\n".join(map("".join, rows)))


mazes = st.one_of(seeds.map(scribble), seeds.map(scribble), st.sampled_from(NAMES).map(our_maze))


def joystick(seed, ticks):
    return Random(seed).choices([*STEPS, *[None] * 20], k=ticks)


def begin(maze, seed):
    game = Game(maze, seed=seed)
    game.start_level([1, 1, 2, 5, 21][seed % 5])
    return game


@given(mazes, seeds)
def test_nobody_is_in_a_wall_or_stuck(maze, seed):
    game, still = begin(maze, seed), Counter()
    for direction in joystick(seed, 1200):
        before = [ghost.position for ghost in game.ghosts]
        playing = game.phase == "playing"
        game.tick(direction)
        assert game.player.tile in maze.reachable
        for ghost, was in zip(game.ghosts, before, strict=True):
            assert not maze.is_wall(*ghost.tile)
            assert ghost.state != "roaming" or ghost.tile not in maze.doors
            assert not ghost.frightened or (game.fright_left and ghost.state != "eyes")
            assert ghost.frightened or not ghost.flashing
            free = ghost.state != "house" and not ghost.resting and maze.exits(ghost.tile)
            still[ghost] = still[ghost] + playing if free and ghost.position == was else 0
            assert still[ghost] <= 4


@given(mazes, seeds)
def test_the_score_and_lives_are_accounted_for(maze, seed):
    game, seen, score, chain = begin(maze, seed), Counter(), 0, 0
    for direction in joystick(seed, 1500):
        for event in game.tick(direction):
            seen[event] += 1
            chain = 0 if event == "power" else chain + (event == "ghost")
            ghost = min(100 * 2**chain, 1600)
            worth = {"pellet": 10, "power": 50, "fruit": game.fruit_points, "ghost": ghost}
            score += worth.get(event, 0)
        assert game.score == score
    assert game.lives == 3 + (score >= 10_000) - seen["caught"]
    laid = (1 + seen["new level"]) * len(maze.all_pellets)
    assert game.pellets_left == laid - seen["pellet"] - seen["power"]


def state(part):
    """Every attribute, so that one left out of the snapshot shows."""
    if isinstance(part, list):
        return [state(item) for item in part]
    if not hasattr(part, "__dict__"):
        return part
    return {k: state(v) for k, v in vars(part).items() if k[0] != "_" and k != "maze"}


@given(mazes, seeds)
def test_a_restored_game_has_the_same_future(maze, seed):
    game, twin = begin(maze, seed), begin(maze, seed)
    for tick, direction in enumerate(joystick(seed, 900)):
        if tick % 53 == 0:
            twin = Game.restore(maze, json.loads(json.dumps(twin.snapshot())))
            assert state(twin) == state(game)
        assert twin.tick(direction) == game.tick(direction)


def check_eyes_come_back(maze, number, tile):
    game = Game(maze, seed=1)
    ghost = game.ghosts[number]
    for other in game.ghosts:
        other.state = "roaming"
    put(ghost, tile)
    ghost.be_eaten()
    got_home = False
    for _ in range(20 * len(maze.ways_through_doors) + 400):
        game.house.tick(game.ghosts)
        ghost.move()
        got_home |= ghost.tile == ghost.home
        if ghost.state == "roaming":
            break
    assert (got_home, ghost.state) == (True, "roaming")
    assert ghost.tile in maze.reachable


@given(seeds.map(scribble), seeds)
def test_eyes_get_home_and_out_again(maze, seed):
    edible = [n for n, start in enumerate(maze.ghost_starts) if start in maze.way_out]
    for tile in sorted(maze.reachable)[seed % 4 :: 4] if edible else []:
        check_eyes_come_back(maze, edible[(seed + sum(tile)) % len(edible)], tile)


@pytest.mark.parametrize("name", NAMES)
def test_eyes_get_home_from_every_tile_of_our_mazes(name):
    for tile in our_maze(name).reachable:
        check_eyes_come_back(our_maze(name), sum(tile) % 4, tile)

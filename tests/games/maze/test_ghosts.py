"""Targets, turns, the timetable, fright and the house."""

from itertools import groupby

import pytest

from recess.games.maze import Maze, targets
from tests.games.maze.staging import HOUSE, frighten, play, put, start, until

CROSS = "%% %%\n%% %%\n     P.\n%% %%\n%% %%"
CENTRE = 2, 2
APART = "%P %\n%% %\n%%.%\n%%%%\n%G" + " " * 100 + "%"  # a ghost in a long corridor of its own


def aim(name, facing="left", ghost=(0, 0)):
    return targets.chase_target(
        name, ghost=ghost, corner=(0, 34), player=(10, 20), facing=facing, red=(6, 22)
    )


@pytest.mark.parametrize(
    ("facing", "pink", "cyan"),
    [
        ("right", (14, 20), (18, 18)),
        ("left", (6, 20), (10, 18)),
        ("down", (10, 24), (14, 22)),
        ("up", (6, 16), (10, 14)),
    ],
)
def test_chase_targets(facing, pink, cyan):
    assert [aim(name, facing) for name in ("red", "pink", "cyan")] == [(10, 20), pink, cyan]


def test_orange_is_shy_within_eight_tiles():
    assert aim("orange", ghost=(18, 20)) == (10, 20)
    assert aim("orange", ghost=(17, 23)) == (0, 34)


def test_targets_in_a_game():
    game = start("P" + " " * 9 + "1234.." + "." * 100)
    assert [ghost.target for ghost in game.ghosts] == [(113, -3), (2, -3), (115, 1), (0, 1)]
    game.mode_clock = 420
    assert [ghost.target for ghost in game.ghosts] == [(0, 0), (-4, 0), (-14, 0), (0, 0)]


def test_ties_go_up_left_down_right():
    maze = Maze.parse(CROSS)
    assert targets.way_toward(CENTRE, maze, CENTRE, "left") == "up"
    assert targets.way_toward(CENTRE, maze, CENTRE, "down") == "left"
    assert targets.way_toward((3, 3), maze, CENTRE, "right") == "down"


def test_no_turning_up_unless_frightened_or_cornered():
    maze = Maze.parse(CROSS.replace("     P", "  ^  P"))
    assert targets.way_toward((2, -9), maze, CENTRE, "right") == "right"
    assert targets.way_at_random(0, maze, CENTRE, "right") == "up"
    assert targets.way_toward((9, 9), Maze.parse("%.\nP^"), (1, 1), "right") == "up"


def test_a_frightened_ghost_tries_the_next_way_clockwise():
    ways = [targets.way_at_random(draw, Maze.parse(CROSS), CENTRE, "right") for draw in range(4)]
    assert ways == ["up", "right", "down", "up"]


def test_a_ghost_decides_one_tile_early():
    def exit_taken(player_moves_at):
        game = start("%% %%%%\n%% %%%%\n%%    G\n%% %%%%\n%% %%%%\n%%%%%%%\n%P" + "." * 50)
        game.mode_clock, game.player.chewing, (ghost,) = 420, 1000, game.ghosts
        put(game.player, (2, 4))
        while ghost.tile[1] == 2:
            game.tick()
            if ghost.tile == player_moves_at:
                put(game.player, (2, 0))
        return ghost.facing

    assert exit_taken((4, 2)) == "up"
    assert exit_taken((3, 2)) == "down"


@pytest.mark.parametrize(
    ("level", "spells"),
    [
        (1, [420, 1200, 420, 1200, 300, 1200, 300]),
        (2, [420, 1200, 420, 1200, 300, 61994, 1]),
        (4, [420, 1200, 420, 1200, 300, 61994, 1]),
        (5, [300, 1200, 300, 1200, 300, 62234, 1]),
    ],
)
def test_the_timetable(level, spells):
    game, modes = start("P%\n.%", level), []
    for _ in range(66_000):
        modes.append(game.mode)
        game.tick()
    seen = [(mode, len(list(ticks))) for mode, ticks in groupby(modes)]
    assert seen[:-1] == list(zip(["scatter", "chase"] * 4, spells, strict=False))
    assert seen[-1][0] == "chase"


def test_a_change_of_mode_turns_ghosts_back_and_the_end_of_fright_does_not():
    game = start(APART)
    (ghost,) = game.ghosts
    frighten(game, ticks=100)
    play(game, 100 + 419)
    assert (game.mode, ghost.facing) == ("scatter", "right")
    play(game, 20)
    assert (game.mode, ghost.facing) == ("chase", "left")


@pytest.mark.parametrize(
    ("level", "seconds"),
    list(enumerate([6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0], 1)),
)
def test_fright_by_level(level, seconds):
    game = start(APART.replace("%P ", "%Po"), level)
    (ghost,) = game.ghosts
    play(game, 200)
    until(game, "power", "right")
    white = []
    while ghost.frightened:
        white.append(ghost.flashing)
        game.tick()
    assert len(white) == 60 * seconds
    assert sum(flash for flash, _ in groupby(white)) == {0: 0, 1: 3}.get(seconds, 5)
    assert not ghost.flashing
    if not seconds:
        play(game, 20)
        assert ghost.facing == "left"


def house_game(level=1):
    """A maze with the arcade's 244 pellets, which the tests feed to the house's counters."""
    rows = ["%" * 9 + "." + "%" * 115, "." * 121, "." * 121]
    return start(HOUSE.rstrip()[:-11] + "\n".join(rows), level)


def feed(game, pellets):
    """The pellet after which each ghost left."""
    left = {}
    for pellet in range(pellets + 1):
        if pellet:
            game.house.pellet_eaten(game.ghosts)
        for _ in range(3):
            game.house.tick(game.ghosts)
        for ghost in game.ghosts[1:]:
            if ghost.state == "leaving":
                left.setdefault(ghost.name, pellet)
    return left


@pytest.mark.parametrize(("level", "cyan", "orange"), [(1, 30, 90), (2, 0, 50), (3, 0, 0)])
def test_each_ghost_counts_pellets_in_turn(level, cyan, orange):
    game = house_game(level)
    assert game.pellets_left == 244
    assert feed(game, 100) == {"pink": 0, "cyan": cyan, "orange": orange}


@pytest.mark.parametrize(("level", "orange"), [(1, 32 + 60), (3, 32)])
def test_after_a_lost_life_they_share_a_count(level, orange):
    game = house_game(level)
    game.house.life_lost()
    assert feed(game, 100) == {"pink": 7, "cyan": 17, "orange": orange}


def test_the_shared_count_stays_on_if_orange_is_out():
    game = house_game()
    game.house.life_lost()
    game.ghosts[3].state = "roaming"
    feed(game, 40)
    game.ghosts[1].state = "house"
    assert "pink" not in feed(game, 100)


@pytest.mark.parametrize(("level", "wait"), [(4, 240), (5, 180)])
def test_ghosts_leave_when_the_player_stops_eating(level, wait):
    game = house_game(level)
    game.house.life_lost()
    left = {}
    for tick in range(1, 800):
        game.house.tick(game.ghosts)
        left |= {g.name: tick for g in game.ghosts if g.state == "leaving" and g.name not in left}
    assert left == {"pink": wait, "cyan": 2 * wait, "orange": 3 * wait}


@pytest.mark.parametrize(("clock", "way"), [(0, "left"), (415, "right")])
def test_leaving_heads_left_unless_the_mode_changed(clock, way):
    game = start(HOUSE)
    game.mode_clock, pink = clock, game.ghosts[1]
    play(game, 32)
    assert (pink.state, pink.position, pink.facing) == ("roaming", (5, 1), way)


@pytest.mark.parametrize(
    ("level", "first"),
    list(enumerate([20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, *[100] * 4, 120], 1)),
)
def test_elroy_by_level(level, first):
    game, stages = house_game(level), {}
    while game.pellets:
        stages.setdefault(game.ghosts[0].elroy, game.pellets_left)
        game.pellets.pop()
    assert stages == {0: 244, 1: first, 2: first // 2}
    assert game.ghosts[1].elroy == 0


def test_elroy_chases_in_scatter_but_waits_for_orange_after_a_lost_life():
    game = house_game()
    game.pellets = {(9, 5)}
    red = game.ghosts[0]
    assert (game.mode, red.target) == ("scatter", game.player.tile)
    game.house.life_lost()
    feed(game, 20)
    assert red.target == red.corner
    feed(game, 80)
    assert red.target == game.player.tile


def test_a_pellet_restarts_the_wait_in_the_house():
    game = house_game()
    game.house.life_lost()
    game.house.idle = 239
    game.house.pellet_eaten(game.ghosts)
    assert feed(game, 0) == {}

"""Score, lives, fruit, freezes and saved games."""

import json
from random import Random

import pytest

from recess.games.maze import Game, Maze
from recess.games.maze.levels import Level
from tests.games.maze.staging import HOUSE, frighten, play, put, start, until


def meet(game, ghosts):
    game.player.chewing = 1
    for ghost in ghosts:
        put(ghost, game.player.tile)
        ghost.set_off()
    return game.tick()


@pytest.mark.parametrize("direction", ["north", "LEFT", "", 0, ["up"]])
def test_a_bad_direction_changes_nothing(direction):
    game = Game(seed=1)
    before = game.snapshot()
    with pytest.raises(ValueError, match="direction must be"):
        game.tick(direction)
    assert game.snapshot() == before


def test_a_file_name_is_not_a_maze():
    with pytest.raises(TypeError, match=r"Maze\.load"):
        Game("my.lay")


def test_the_seed_decides_the_game():
    assert Game(seed=1).snapshot() == Game(rng=Random(1)).snapshot() != Game(seed=2).snapshot()


def test_ghosts_double_in_value_until_the_next_power_pellet():
    game = start("oPo." + " " * 100 + "GGGGGG")
    until(game, "power")
    awards = []
    for ghost in game.ghosts[:5]:
        assert meet(game, [ghost]) == ["ghost"]
        awards.append(game.award[0])
        play(game, 60)
    assert awards == [200, 400, 800, 1600, 1600]
    until(game, "power", "right")
    assert [ghost.frightened for ghost in game.ghosts] == [False] * 5 + [True]
    meet(game, game.ghosts[5:])
    assert game.award == (200, game.player.tile)


def test_eating_a_ghost_freezes_all_but_earlier_eyes():
    game = start("P ." + " " * 100 + "GGG")
    earlier, eaten, other = game.ghosts
    frighten(game)
    put(earlier, (9, 0))
    earlier.be_eaten()
    earlier.just_eaten = False
    meet(game, [eaten])
    before = game.fright_left, eaten.position, other.position
    x = earlier.position[0]
    play(game, 59)
    assert (game.phase, eaten.just_eaten) == ("ghost eaten", True)
    game.tick()
    assert (game.phase, eaten.just_eaten, game.award) == ("playing", False, None)
    assert (game.fright_left, eaten.position, other.position) == before
    assert earlier.position[0] == x + 15


@pytest.mark.parametrize("frightened", [0, 1])
def test_two_ghosts_at_once_in_either_order(frightened):
    game = start("P . GG")
    frighten(game, [game.ghosts[frightened]])
    assert meet(game, game.ghosts) == ["caught"]
    assert (game.score, game.lives) == (0, 2)


def test_two_frightened_ghosts_are_both_eaten():
    game = start("P . GG")
    frighten(game)
    assert meet(game, game.ghosts) == ["ghost", "ghost"]
    assert game.score == game.award[0] == 600


def test_a_ghost_eaten_where_it_revives_gives_the_player_time_to_leave():
    game = start(".   G P")
    frighten(game)
    put(game.player, (4, 0))
    meet(game, game.ghosts)
    game.player.chewing = 1000
    assert until(game, "caught") > 60 + 120


def test_the_last_pellet_wins_a_tie():
    game = start(" .P G")
    play(game, 3)
    put(game.ghosts[0], (1, 0))
    assert game.tick() == ["pellet", "cleared"]
    assert until(game, "new level") == 240
    assert (game.level, game.lives, game.score, game.pellets_left) == (2, 3, 10, 1)


def test_three_lives_and_eaten_pellets_stay_eaten():
    game = start(".P  G.")
    for lives, then in [(2, "new life"), (1, "new life"), (0, "over")]:
        assert (game.player.position, game.mode_clock, game.over) == ((1, 0), 0, False)
        until(game, "caught")
        assert (game.lives, game.pellets_left) == (lives, 1)
        assert until(game, then) == 210
    ticks = game.ticks
    assert (game.over, play(game, 500), game.ticks) == (True, [], ticks)


def test_one_extra_life():
    game = start(". ...P")
    game.score = 9980
    assert play(game, 27) == ["pellet", "pellet", "extra life", "pellet"]
    assert game.lives == 4


def test_fruit_points_and_when_it_comes():
    points = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000, 5000]
    assert [Level(level).fruit_points for level in range(1, 15)] == points
    assert Level(1).fruit_at == (70, 170)
    assert Level(1, pellets=55).fruit_at == (16, 38)


def test_fruit_stays_nine_to_ten_seconds():
    stays = set()
    for seed in range(8):
        game = start(".PF..", seed=seed)
        until(game, "pellet")
        appeared = game.ticks
        while game.fruit == (2, 0):
            game.tick()
        stays.add(game.ticks - appeared)
    assert 540 <= min(stays) < max(stays) <= 600


def test_with_no_place_of_its_own_fruit_comes_where_the_player_started():
    game = start(".P" + " " * 50 + "..")
    until(game, "pellet")
    until(game, "fruit", "right")
    assert (game.score, game.fruit, game.award) == (110, None, (100, (1, 0)))
    play(game, 120)
    assert game.award is None


def test_a_snapshot_belongs_to_its_maze():
    with pytest.raises(ValueError, match="another maze"):
        Game.restore(Maze.parse(HOUSE), Game(seed=1).snapshot())


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_a_damaged_snapshot_is_refused_or_plays():
    game = start(HOUSE)
    play(game, 45)
    snapshot, refused = json.loads(json.dumps(game.snapshot())), 0
    for holder, key in places(snapshot):
        sound = holder[key]
        for holder[key] in [None, -1, 0, 2, 1.5, True, "up", "right", "eyes", "roaming", [], {}]:
            try:
                restored = Game.restore(game.maze, snapshot)
            except ValueError as error:
                assert str(error).startswith("Cannot restore")
                refused += 1
            else:
                play(restored, 80)
        holder[key] = sound
    assert refused > 500

"""Speeds as measured in play, cornering, tunnels and contact."""

import pytest

from tests.games.maze.staging import frighten, play, put, start, until

SPEEDS = {  # percent: player, in fright, eating; ghost, frightened, tunnel, Elroy 1 and 2
    1: (80, 90, 71, 75, 50, 40, 80, 85),
    2: (90, 95, 79, 85, 55, 45, 90, 95),
    4: (90, 95, 79, 85, 55, 45, 90, 95),
    5: (100, 100, 87, 95, 60, 50, 100, 105),
    20: (100, 100, 87, 95, 60, 50, 100, 105),
    21: (90, None, 79, 95, None, 50, 100, 105),
}


def percent(game, actor, ticks=160):
    before = actor.position[0]
    play(game, ticks)
    return abs(actor.position[0] - before) * 8 / ticks / 1.25 * 100


@pytest.mark.parametrize("level", SPEEDS)
def test_the_players_speeds(level):
    plain, in_fright, eating = SPEEDS[level][:3]
    for floor in " =":
        game = start("." + floor * 99 + "P", level)
        assert percent(game, game.player) == pytest.approx(plain)
    if in_fright:
        frighten(game)
        assert percent(game, game.player) == pytest.approx(in_fright)
    game = start("." * 127 + "P", level)
    assert percent(game, game.player, 800) == pytest.approx(eating, abs=0.7)


@pytest.mark.parametrize("level", SPEEDS)
def test_the_ghosts_speeds(level):
    def measure(floor=" ", pellets=244, frightened=False):
        rows = ["P" + "." * 121, "." * 123, "%", f"%{floor * 99}G", "%"]
        game = start("\n".join(rows), level)
        game.pellets = set(sorted(game.pellets)[-pellets:])
        if frightened:
            frighten(game)
        return round(percent(game, game.ghosts[0]))

    plain, frightened, tunnel, elroy_1, elroy_2 = SPEEDS[level][3:]
    assert measure() == plain
    assert measure(pellets=1) == elroy_2
    assert measure(pellets={1: 20, 2: 30, 4: 40, 5: 40}.get(level, 120)) == elroy_1
    assert measure("=", pellets=1, frightened=True) == pytest.approx(tunnel, abs=2)
    if frightened:
        assert measure(frightened=True, pellets=1) == frightened


def test_eyes_go_two_pixels_a_tick_even_in_a_tunnel():
    game = start("P.\n%\nG" + "=" * 99 + "%")
    (ghost,) = game.ghosts
    put(ghost, (90, 2))
    ghost.be_eaten()
    assert percent(game, ghost) == pytest.approx(160)


@pytest.mark.parametrize(("mark", "event", "pause"), [(".", "pellet", 1), ("o", "power", 3)])
def test_eating_stops_the_player(mark, event, pause):
    game = start(f". {mark}P")
    assert until(game, event) == 4
    play(game, pause)
    assert game.player.position == (2.5, 0)
    game.tick()
    assert game.player.position == (2.375, 0)


def test_an_early_turn_is_remembered_and_cuts_the_corner():
    game = start("%.%%\n%  P")
    game.tick("up")
    play(game, 11)
    assert (game.player.position, game.player.facing) == ((1.5, 1), "left")
    game.tick()
    assert (game.player.position, game.player.facing) == ((1.375, 0.875), "up")
    play(game, 3)
    assert game.player.position == (1, 0.5)


def test_the_player_turns_back_anywhere_and_stops_at_walls():
    game = start("%  P .")
    play(game, 3)
    game.tick("right")
    assert game.player.position == (2.75, 0)
    play(game, 50, "left")
    assert game.player.position == (1, 0)


@pytest.mark.parametrize("state", ["player", "roaming", "frightened", "eyes"])
@pytest.mark.parametrize("way", ["left", "right", "up", "down"])
def test_everyone_passes_through_tunnels(state, way):
    across = way in ("left", "right")
    lane = "=P   .   =" if state == "player" else "=G       ="
    lane = lane if way in ("left", "up") else lane[::-1]
    rows = [lane, "%" * 10, "%" * 10 if state == "player" else "%P.%%%%%%%"]
    game = start("\n".join(rows if across else map("".join, zip(*rows, strict=True))))
    actor = game.player if state == "player" else game.ghosts[0]
    if state != "player":
        actor.facing = actor.turn = actor.next_turn = way
    if state == "frightened":
        frighten(game)
    if state == "eyes":
        far = 8 if way in ("right", "down") else 1
        actor.home = (9 - far, 0) if across else (0, 9 - far)
        actor.be_eaten()
    seen = []
    for _ in range(50):
        game.tick(way if state == "player" else None)
        seen.append(actor.tile[0 if across else 1])
    route = list(dict.fromkeys(seen))[:3]
    assert route == ([1, 0, 9] if way in ("left", "up") else [8, 9, 0])


@pytest.mark.parametrize("level", [1, 2, 5, 21])
@pytest.mark.parametrize("frightened", [False, True])
def test_nobody_passes_through_head_on(level, frightened):
    for offset in range(-3, 5):
        for effort in range(16):
            game = start("P   G" + "." * 50, level)
            (ghost,) = game.ghosts
            game.player.x_offset, ghost.effort = offset, effort
            if frightened:
                frighten(game)
            until(game, "ghost" if frightened else "caught", "right", most=25)
            assert game.player.tile == ghost.tile

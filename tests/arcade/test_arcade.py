import pytest

from recess.arcade.catalogue import CATALOGUE
from recess.ui.events import Pointer, Press
from tests.player import Player


@pytest.mark.parametrize("name", CATALOGUE)
def test_a_tile_opens_its_game_and_escape_comes_back(name):
    player = Player()
    player.tap(name)
    assert player.arcade.name == name
    player.press("escape", "escape")
    assert player.arcade.name == "home"
    assert player.scene.focused == name


@pytest.mark.parametrize(("size", "key"), [((400, 800), "down"), ((800, 400), "right")])
def test_arrows_follow_the_layout(size, key):
    player = Player(size=size)
    player.press(key, key, "enter")
    assert player.arcade.name == "pacman"


def test_a_game_is_as_it_was_left():
    player = Player("slots")
    player.tap("spin")
    score = player.screen.game.score
    player.tap("back", "slots")
    assert player.label("score") == f"Score {score}" != "Score 100"


def test_sliding_off_a_button_does_not_press_it():
    player = Player("slots")
    box = player.scene.control("spin").box
    player.arcade.handle(Pointer("down", box.x, box.y))
    player.arcade.handle(Pointer("up", 5, 300))
    assert player.screen.won is None


def test_a_press_behind_a_dialog_does_nothing():
    player = Player("greeter")
    player.arcade.handle(Press("back"))
    assert player.arcade.name == "greeter"


def test_mute_silences_sounds_and_music():
    player = Player("pacman")
    player.tap("play")
    assert player.host.music
    player.press("m")
    assert player.host.music is None
    assert player.scene.control("mute").on
    player.tap("back", "slots", "spin")
    assert player.host.sounds == []


def test_full_screen_by_button_and_by_key():
    player = Player()
    player.tap("full-screen")
    assert player.host.full_screen
    player.press("f11")
    assert not player.host.full_screen


def test_letters_typed_in_a_field_are_not_shortcuts():
    player = Player("greeter")
    player.press("m", "f", "space")
    assert (player.arcade.settings.muted, player.host.full_screen, player.screen.step) == (
        False,
        False,
        "title",
    )


@pytest.mark.parametrize("rate", [30, 60, 120, 144])
def test_the_frame_rate_does_not_change_the_speed(rate):
    player, steady = Player("pacman", speed=1), Player("pacman", speed=1)
    for _ in range(rate):
        player.arcade.advance(1 / rate)
    steady.wait(60)
    assert player.screen.progress == steady.screen.progress > 0


def test_a_stall_brings_no_burst():
    player, steady = Player("pacman", speed=1), Player("pacman", speed=1)
    player.arcade.advance(5)
    player.wait(1)
    steady.wait(7)
    assert player.screen.progress == steady.screen.progress

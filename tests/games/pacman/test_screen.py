import pytest

from recess.media.sound import WAKA
from tests.player import Player


def pellets(player):
    player.scene  # noqa: B018 (the stage takes its shape when it is drawn)
    return [shape for shape in player.screen.playback.frame.shapes if shape.color != "#ffff00"]


def test_the_chosen_grid_is_shown_and_eaten_to_the_waka():
    player = Player("pacman")
    player.tap("rows-less", "rows-less", "cols-more", "speed-more")
    assert [player.label(id) for id in ("rows", "cols", "speed")] == [
        "Rows 2",
        "Columns 4",
        "Speed 25",
    ]
    assert len(pellets(player)) in (7, 8)  # he stands on the first
    assert player.host.music is None
    player.tap("play")
    assert player.host.music == WAKA
    player.settle()
    assert pellets(player) == []
    assert player.host.music is None
    assert "All 8 pellets eaten" in player.labels()


def test_turning_the_window_carries_on_in_the_new_shape():
    player = Player("pacman", rows=6, cols=5)
    while player.screen.progress < 0.55:
        player.wait(1)
    left, progress = len(pellets(player)), player.screen.progress
    assert player.screen.playback.frame.width < player.screen.playback.frame.height
    player.arcade.resize(800, 400)
    assert len(pellets(player)) == pytest.approx(left, abs=1)
    assert player.screen.playback.frame.width > player.screen.playback.frame.height
    assert (player.screen.progress, player.screen.playing) == (progress, True)
    player.settle()
    assert pellets(player) == []


def test_pause_holds_the_picture_and_the_music():
    player = Player("pacman", speed=5)
    player.wait(20)
    player.tap("play")
    progress = player.screen.progress
    player.wait(20)
    assert (player.screen.progress, player.host.music) == (progress, None)
    assert player.label("play") == "Resume"


def test_the_choices_stop_at_their_limits():
    player = Player("pacman", rows=30, cols=1, speed=100)
    disabled = {each.id for each in player.scene.controls if not each.enabled}
    assert disabled == {"rows-more", "cols-less", "speed-more"}

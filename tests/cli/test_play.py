import pytest
from PIL import Image

from recess.arcade.catalogue import CATALOGUE
from recess.games.poker import deal
from tests.player import Player
from tests.twin import image_of


@pytest.mark.parametrize("name", ["home", *CATALOGUE])
def test_a_screenshot_needs_no_display(recess, tmp_path, name):
    game = [name] if name in CATALOGUE else []
    done = recess(*game, "--seed", 4, "--size", "360x640", "--landscape", "--screenshot", "a.png")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    expected = image_of(Player(name, seed=4, size=(640, 360)).scene)
    assert Image.open(tmp_path / "a.png").convert("RGB").tobytes() == expected.tobytes()


def test_with_no_display_it_says_what_works(recess):
    done = recess("slots")
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert "--screenshot" in done.stderr


def test_pacman_is_saved_whole(recess, tmp_path):
    for file in ("a.gif", "a.png"):
        assert (
            recess("pacman", "--rows", 2, "--cols", 2, "--landscape", "--save", file).returncode
            == 0
        )
    animation, last = Image.open(tmp_path / "a.gif"), Image.open(tmp_path / "a.png")
    assert animation.size == last.size == (800, 400)
    assert animation.n_frames > 50
    assert last.convert("RGB").getcolors() == [(320_000, (0, 0, 0))]


@pytest.mark.parametrize("arguments", ["poker deal --seed 1", "--seed 1 poker deal"])
def test_deal_prints_the_message(recess, arguments):
    first, second = deal(2, seed=1)
    assert (
        recess(*arguments.split()).stdout
        == f"Player 1's hand\n{first}\n\nPlayer 2's hand\n{second}\n"
    )


@pytest.mark.parametrize(
    "arguments",
    ["poker deal", "--help", "stats", "slots odds", "exercise list", "poker hold AsKsQsJs2c"],
)
def test_terminal_commands_do_not_import_pygame(recess, arguments):
    imports = recess(*arguments.split(), PYTHONPROFILEIMPORTTIME="1").stderr
    assert "typer" in imports
    assert "pygame" not in imports


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size big", "'big'"),
        ("--size 100x100", "320x480"),
        ("slots --size 400x99999", "4096"),
        ("--seed x", "--seed"),
        ("--screenshot a.jpg", ".png"),
        ("--screenshot none/a.png", "none/a.png"),
        ("pacman --rows -1", "-1"),
        ("pacman --cols 31", "30"),
        ("pacman --speed 0", "speed"),
        ("pacman --save a.mp4", ".gif"),
        ("pacman --save none/a.gif", "none"),
        ("poker deal --players 11", "10"),
        ("slot", "slots"),
        ("--screenshot a.png poker deal", "--screenshot"),
        ("pacman --size 3000x3000 --save a.png", "--size runs from"),
        ("--screenshot ~nobody-at-all/a.png", "no folder"),
    ],
)
def test_bad_input_gets_one_line_that_names_it(recess, tmp_path, arguments, cause):
    done = recess(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert list(tmp_path.iterdir()) == []

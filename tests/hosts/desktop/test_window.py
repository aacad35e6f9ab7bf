"""The real window, under Xvfb, with real clicks and keys."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

from recess.hosts.folder import FolderShelf
from recess.ui.events import Key
from tests.twin import Twin
from tests.xserver import running, until


@contextmanager
def arcade(desktop, *arguments):
    command = [sys.executable, "-m", "recess", "--seed", "3", *arguments]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    env = desktop.env | {"SDL_AUDIODRIVER": "none-such"}
    with running(command, env=env, **output) as process:
        window = desktop.window()
        yield Twin(window, *arguments, seed=3)
        window.close()
        assert process.communicate(timeout=20)[0] == ""  # silent even with no audio device
        assert process.returncode == 0


@pytest.mark.thorough
def test_every_game_by_pointer_alone(desktop):
    with arcade(desktop) as twin:
        for taps in (
            "slots spin",
            "pacman rows-less rows-less speed-more play",
            "poker deal draw-poker fewer sit call back",
            "greeter ok cancel",
        ):
            for id in taps.split():
                twin.tap(id)
                twin.expect()
            assert twin.window.title == f"{taps.split()[0].title()} – Recess"
            twin.tap("back")
            twin.expect()


@pytest.mark.thorough
def test_every_game_by_keyboard_alone(desktop):
    with arcade(desktop) as twin:
        visited = []
        for keys in (
            "tab enter space",
            "down enter enter",
            "down down enter enter",
            "down enter escape",
        ):
            twin.press(*keys.split())
            twin.expect()
            visited.append(twin.arcade.name)
            twin.press("escape")
            twin.expect()
        assert visited == ["slots", "pacman", "poker", "greeter"]


def test_a_name_is_typed_edited_and_pasted(desktop):
    with arcade(desktop, "greeter") as twin:
        twin.window.type("mrs")
        twin.type("mrs")
        twin.press("enter")
        twin.expect()
        desktop.copy("山田\n")
        twin.window.type("Nx")
        twin.window.keys("BackSpace")
        desktop.run("setxkbmap", "us", "intl")
        twin.window.keys("dead_acute", "u", "space", "ctrl+v")
        twin.type("Nú 山田")
        twin.press("enter")
        assert "Have a good day Mrs. Nú 山田." in twin.labels()
        twin.expect()


def test_backspace_repeats_while_it_is_held(desktop):
    with arcade(desktop, "greeter") as twin:
        field = tuple(map(round, twin.scene.control("title").box))
        inside = (field[0] + 20, field[1] + 8, field[0] + 200, field[1] + 40)
        twin.window.type("mrs mrs")
        until(lambda: len(twin.window.picture().crop(inside).getcolors(9999)) > 1)
        desktop.run("xdotool", "keydown", "BackSpace")
        until(lambda: len(twin.window.picture().crop(inside).getcolors(9999)) == 1)
        desktop.run("xdotool", "keyup", "BackSpace")


def test_a_double_click_does_not_reach_the_next_screen(desktop):
    with arcade(desktop, "slots") as twin:
        twin.tap("odds")
        twin.expect()
        x, y = map(round, twin.spot("back"))
        double_click = (x, y, "click", "--repeat", 2, "--delay", 60, 1)
        twin.window.do("mousemove", "--window", after=double_click)
        twin.window.do("mousemove", "--window", after=(1, 1))
        twin.arcade.back()
        twin.press("space")
        twin.expect()
        assert twin.window.title == "Slots – Recess"


def test_letter_keys_work_on_a_russian_keyboard(desktop):
    desktop.run("setxkbmap", "ru")
    try:
        with arcade(desktop, "slots") as twin:
            twin.window.keys("Cyrillic_softsign")  # where M is
            twin.arcade.handle(Key("m"))
            twin.expect()
    finally:
        desktop.run("setxkbmap", "us")


def test_the_window_rearranges_and_fills_the_screen(desktop):
    with arcade(desktop, "slots") as twin:
        twin.resize(800, 400)
        twin.expect()
        twin.press("f11")
        twin.arcade.resize(1920, 1080)
        twin.expect()
        twin.tap("spin")
        twin.expect()
        twin.press("f11")
        until(lambda: twin.window.area[2:] == (800, 400))


def test_the_maze_is_steered_and_resumes_paused(desktop, saves):
    def saved_game():
        file = saves / "maze.json"
        return file.exists() and json.loads(file.read_text())["statistics"]["best_score"]

    command = [sys.executable, "-m", "recess", "maze"]
    with running(command, env=desktop.env) as process:
        window = desktop.window()
        window.keys("Return", "d")
        until(saved_game)
        window.close()
        assert process.wait(20) == 0
    with running(command, env=desktop.env):
        twin = Twin(desktop.window(), "maze", shelf=FolderShelf())
        assert twin.label("state") == "Paused"
        assert twin.screen.game.player.facing == "right"


def test_a_player_loads_no_checker_and_no_large_library(desktop, tmp_path):
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    command = [sys.executable, "-c", f"{listing}; import recess.__main__", "slots"]
    env = desktop.env | {"SDL_AUDIODRIVER": "none-such", "RECESS_HOME": str(tmp_path)}
    with running(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        window = desktop.window()
        window.keys("space")
        until((tmp_path / "slots.json").exists)
        window.close()
        loaded = set(process.communicate(timeout=20)[0].split())
    assert "recess.games.slots" in loaded
    assert not loaded & {"recess.check", "recess.classroom", "recess.sandbox", "wasmtime"}
    assert not loaded & {"typer", "PIL", "asyncio"}

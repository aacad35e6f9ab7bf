"""Settings and fixtures for the whole suite."""

import subprocess
import sys

import pytest
from hypothesis import settings

from tests import phone, xserver
from tests.needs import need, need_programs

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def desktop():
    need_programs("Xvfb", "openbox", "xdotool", "xclip", "xwininfo", "wmctrl")
    with xserver.desktop() as screen:
        yield screen


@pytest.fixture
def recess(tmp_path):
    """Runs the real command in a scratch folder, with no display."""

    def run(*arguments, input=None, **env):
        return subprocess.run(
            [sys.executable, "-m", "recess", *map(str, arguments)],
            cwd=tmp_path,
            env=xserver.headless(SDL_VIDEODRIVER="offscreen", **env),
            input=input,
            capture_output=True,
            encoding="utf-8",
            timeout=240,
        )

    return run


@pytest.fixture(scope="session")
def browser():
    need(phone.chromium_path(), "Chromium")
    with phone.chromium() as browser:
        yield browser


@pytest.fixture(autouse=True)
def saves(tmp_path_factory, monkeypatch):
    """The folder of saves. No test touches the real one."""
    folder = tmp_path_factory.mktemp("home") / "saves"
    monkeypatch.setenv("RECESS_HOME", str(folder))
    return folder

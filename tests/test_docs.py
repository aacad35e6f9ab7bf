"""The manual's links lead somewhere, and its examples work.

Those of checks.md, exercises.md and first-game.md are tested beside what they show.
"""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from typer.main import get_command

from recess.classroom.course import read_course
from recess.cli import build_app
from recess.games.maze import Game, Maze
from recess.games.slots.paytable_file import load_paytable
from recess.ui.events import Press

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}


def named(page):
    return page.relative_to(ROOT).as_posix()


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", TEXTS[DOCS / page])


def links(page):
    for target in re.findall(r"\]\((?!https://)([^)\s]+)\)", TEXTS[page]):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", TEXTS[page])
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def commands(text):
    for line in re.findall(r"(?m)^recess .*", text):
        yield shlex.split(line, comments=True)[1:]


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_links(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert {file for file in DOCS.rglob("*") if file.is_file()} <= linked


@pytest.mark.parametrize("page", [page for page in PAGES if "\n>>>" in TEXTS[page]], ids=named)
def test_examples_at_the_prompt(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # an example may save a file
    # Blank out the code fences, which doctest would take for expected output.
    text = re.sub(r"(?m)^ *```.*$", "", TEXTS[page])
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted > 0
    assert result.failed == 0


def test_every_command_has_the_options_that_are_shown():
    shown = [words for text in TEXTS.values() for words in commands(text)]
    assert len(shown) > 15
    recess = get_command(build_app())
    for words in shown:
        command = recess
        while words and hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands[words.pop(0)]
        options = {name for parameter in command.params for name in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= options


def recess(folder, *words):
    command = [sys.executable, "-m", "recess", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("page", "statuses"), [("learners/README.md", [0, 0, 1]), ("teachers/exercises.md", [0, 0])]
)
def test_a_pages_first_commands(page, statuses, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    runs = [recess(tmp_path, *words) for words in commands(blocks(page, "sh")[0])]
    assert [run.returncode for run in runs] == statuses  # a starter does not pass


@pytest.mark.parametrize("page", ["learners/README.md", "learners/turtle.md"])
def test_a_first_program_draws(page, tmp_path):
    (tmp_path / "first.py").write_text(blocks(page, "python")[0])
    run = recess(tmp_path, "run", "first.py", "--save", "first.gif")
    assert (run.returncode, run.stderr) == (0, "")
    assert (tmp_path / "first.gif").stat().st_size > 1000


def test_the_bot_eats_in_the_maze(tmp_path):
    bot = {}
    exec(blocks("learners/bots.md", "python")[0], bot)
    (tmp_path / "my.lay").write_text(blocks("players/maze.md", "text")[0])
    game = Game(Maze.load(tmp_path / "my.lay"), seed=1)
    for _ in range(600):
        game.tick(bot["steer"](game))
    assert game.score > 0


def test_the_pay_table_and_the_course_open(tmp_path):
    (tmp_path / "table.toml").write_text(blocks("players/slots.md", "toml")[0])
    assert load_paytable(tmp_path / "table.toml").cost == 10
    (tmp_path / "course.toml").write_text(blocks("teachers/courses.md", "toml")[0])
    assert read_course(tmp_path).assignments[0].exercise.name == "pyramid"


def test_the_added_game_rolls():
    module = {}
    exec(blocks("developers/README.md", "python")[0], module)
    screen, faces = module["DiceScreen"](Random(1)), set()
    for _ in range(50):
        screen.handle(Press("roll"))
        faces.add(screen.face)
    assert faces == {1, 2, 3, 4, 5, 6}
    resumed = module["DiceScreen"](Random(2))
    resumed.restore(screen.snapshot() | {"face": 3})
    assert resumed.face == 3

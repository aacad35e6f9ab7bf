"""Installed away from the checkout, as users install it."""

import csv
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

from tests.needs import need_programs
from tests.twin import Twin
from tests.xserver import running

ROOT = Path(__file__).parent.parent
LEFT_BEHIND = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "dist")


def run(*command, **options):
    subprocess.run([*map(str, command)], check=True, **options)


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.thorough
def test_it_plays_builds_a_site_marks_and_opens_the_teachers_page(desktop, tmp_path, source):
    copy = shutil.copytree(ROOT, tmp_path / "copy", ignore=LEFT_BEHIND)
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, copy)
        (package,) = tmp_path.glob("*.whl")
    else:
        need_programs("git")
        author = ["-c", "user.name=Recess", "-c", "user.email=recess@example.invalid"]
        for step in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Recess"]):
            run("git", *step, cwd=copy)
        package = f"git+{copy.as_uri()}"
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile", package)
    shutil.rmtree(copy)

    recess = tmp_path / "env/bin/recess"
    outside = {"cwd": tmp_path, "env": {k: v for k, v in desktop.env.items() if k != "PYTHONPATH"}}
    with running([recess, "--seed", "3"], **outside):
        twin = Twin(desktop.window(), seed=3)
        for id in ("slots", "spin", "back", "pacman"):
            twin.tap(id)
            twin.expect()

    run(recess, "course", "copy", "year9", **outside)
    run(recess, "web", "build", "site", "--course", "year9", **outside)
    assert "Moon" in (tmp_path / "site/index.html").read_text("utf-8")

    (tmp_path / "class").mkdir()
    shutil.copy(tmp_path / "year9/pyramid/model.py", tmp_path / "class/Ada Ash.py")
    (tmp_path / "class/Bo Elm.py").write_text("def draw_pyramid(): pass")
    subprocess.run([recess, "check", "year9/pyramid", "class", "--out", "marks"], **outside)
    rows = csv.DictReader((tmp_path / "marks/marks.csv").read_text("utf-8-sig").splitlines())
    assert [(row["name"], row["passed"]) for row in rows] == [("Ada Ash", "yes"), ("Bo Elm", "no")]

    teach = [recess, "teach", "year9", "--no-browser"]
    with running(teach, stdout=subprocess.PIPE, text=True, **outside) as server:
        address = server.stdout.readline().split()[-1]
        with build_opener(HTTPCookieProcessor()).open(address) as page:
            assert "Moon" in page.read().decode()

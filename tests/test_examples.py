"""The example programs and the manual's canvas code draw what they say they do."""

import random
import re
import runpy
from itertools import pairwise
from math import dist
from pathlib import Path

import pytest

from recess import canvas

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
WHITE = "#ffffff"


def run(example):
    with canvas.record() as recording:
        runpy.run_path(str(ROOT / "examples" / f"{example}.py"), run_name="__main__")
    return recording.frames


def of_kind(frame, kind):
    return [shape for shape in frame.shapes if shape.kind == kind]


def words(frame):
    return [shape.text for shape in of_kind(frame, "text")]


def places(frame, color):
    return [(shape.x, shape.y) for shape in frame.shapes if shape.color == color]


def press(monkeypatch, keys):
    waiting = iter(keys)
    monkeypatch.setattr(canvas, "get_key", lambda: next(waiting, None))


def test_the_sunflower_grows_outward_a_seed_at_a_time():
    frames = run("sunflower")
    _disc, *seeds = of_kind(frames[-1], "circle")
    distances = [dist((seed.x, seed.y), (200, 280)) for seed in seeds]
    assert len(seeds) == len(frames) - 1 == 500
    assert distances == sorted(distances)
    assert distances[-1] + seeds[-1].radius < 200


def test_the_ball_bounces_ever_lower_and_leaves_no_trail():
    frames = run("bounce")
    assert {len(of_kind(frame, "pie")) for frame in frames} == {6}
    balls = [of_kind(frame, "pie")[0] for frame in frames]
    ys = [ball.y for ball in balls]
    peaks = [y for before, y, after in zip(ys, ys[1:], ys[2:], strict=False) if before > y <= after]
    assert len(peaks) == 9  # between ten bounces
    assert peaks == sorted(peaks)
    assert all(40 <= ball.x <= 360 for ball in balls)
    assert max(ys) == ys[-1] == 660


def test_five_fireworks_burst_where_the_sky_is_touched(monkeypatch):
    monkeypatch.setattr(canvas, "wait_for_touch", lambda: (120, 300))
    bursts = [
        of_kind(frame, "circle")
        for before, frame in pairwise(run("fireworks"))
        if of_kind(before, "line") and of_kind(frame, "circle")
    ]
    assert len(bursts) == 5
    assert all(dist((spark.x, spark.y), (120, 300)) < 7 for burst in bursts for spark in burst)


def test_the_fireworks_end_with_nobody_there():
    assert words(run("fireworks")[-1]) == ["Good night!"]


def test_the_sign_shows_the_name_given(monkeypatch):
    monkeypatch.setattr(canvas, "ask", lambda question: "Ada")
    assert words(run("name_in_lights")[-1]) == ["TONIGHT ONLY", "Ada"]


def test_the_lights_chase_with_nobody_there():
    first, second, *_ = run("name_in_lights")
    assert words(first) == ["TONIGHT ONLY", "You"]
    assert first.color_at(40, 40) == second.color_at(80, 40) != first.color_at(80, 40)


@pytest.mark.parametrize("keys", [[], ["down", "x"]], ids=["no keys", "keys that do nothing"])
def test_the_snake_runs_into_the_top_wall(monkeypatch, keys):
    press(monkeypatch, keys)
    last = run("snake")[-1]
    assert places(last, "#adff2f") == [(210, 10)]
    assert words(last) == ["Game over", "Apples: 0"]


def test_the_snake_is_steered_to_an_apple_and_grows(monkeypatch):
    press(monkeypatch, [None] * 15 + ["left"])
    monkeypatch.setattr(random, "choice", lambda cells: cells[0])
    last = run("snake")[-1]
    assert places(last, "#32cd32") == [(30, 410), (50, 410), (70, 410)]
    assert words(last) == ["Game over", "Apples: 1"]


def test_the_reference_names_every_call_and_example():
    page = (DOCS / "learners/canvas.md").read_text(encoding="utf-8")
    calls = {name for name in canvas.__all__ if name.islower()}
    examples = {path.name for path in ROOT.glob("examples/*.py")}
    assert calls <= set(re.findall(r"(\w+)\(", page))
    assert examples == set(re.findall(r"examples/(\w+\.py)", page))

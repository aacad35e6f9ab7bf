import errno
import json
import os
import shutil
import signal
import time
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recess.arcade import save_format
from recess.arcade.arcade import Arcade
from recess.arcade.catalogue import CATALOGUE
from recess.arcade.saves import Saves, Shelf
from recess.games.maze import Maze
from recess.games.slots.paytable import CASINO
from recess.games.slots.paytable_file import load_paytable
from recess.hosts.folder import FolderShelf
from recess.ui.events import Hidden, Shown
from recess.ui.screen import variant_for
from tests.arcade.test_contract import assert_tidy, wander
from tests.player import Player
from tests.sweeps import thorough

FROZEN = Path(__file__).parent / "frozen"  # as releases wrote them: never edit these
OWN_FILES = FROZEN.with_name("own_files")  # a maze, a pay table, and their saves from 0.1
SAMPLE = {file.stem: file.read_bytes() for file in (FROZEN / "1").glob("*.json")}


def shelf_with(**held):
    shelf = Shelf()
    shelf.held = held
    return shelf


@pytest.mark.parametrize("name", CATALOGUE)
def test_each_game_resumes_where_it_was(name):
    shelf, rng = Shelf(), Random(1)
    player = Player(name, shelf=shelf)
    for _ in range(12):
        wander(player, rng)
        player.arcade.handle(Hidden())
        resumed = Arcade(None, shelf_with(**shelf.held)).games.get(name)
        assert resumed.snapshot() == player.screen.snapshot()
        assert resumed.statistics() == player.screen.statistics()


def test_a_spin_is_saved_before_the_reels_turn():
    shelf = Shelf()
    player = Player("slots", shelf=shelf)
    player.press("space")
    assert player.screen.moving
    resumed = Player("slots", shelf=shelf)
    assert resumed.label("score") == f"Score {90 + player.screen.won}"
    assert resumed.screen.statistics()["spins"] == 1


def test_a_run_is_saved_as_it_goes():
    shelf = Shelf()
    player = Player("pacman", shelf=shelf)
    player.tap("play")
    player.wait(130)
    assert 0.2 < Player("pacman", shelf=shelf).screen.progress <= player.screen.progress


def test_settings_are_kept_but_the_mute_flag_is_not():
    shelf = Shelf()
    Arcade(None, shelf, muted=True).settings.toggle_motion()
    player = Player("statistics", shelf=shelf)
    assert (player.label("sound"), player.label("motion")) == ("Sound: on", "Motion: reduced")
    player.tap("sound")
    assert Arcade(None, shelf).settings.muted


def test_a_seed_or_a_screenshot_leaves_saves_alone(recess, saves):
    shelf = shelf_with(slots=b"damaged")
    arcade = Arcade(None, shelf, seed=1)
    for name in ("slots", "home"):
        arcade.open(name)
    assert shelf.held == {"slots": b"damaged"}
    assert recess("slots", "--screenshot", "a.png").returncode == 0
    assert not saves.exists()


def test_a_pay_table_has_a_save_of_its_own(recess):
    shelf = FolderShelf()
    Player("slots", shelf=shelf, paytable=CASINO).tap("spin")
    shelf.finish()
    figures = json.loads(recess("stats", "--json").stdout)
    spins = {name: its["spins"] for name, its in figures.items() if name.startswith("slots")}
    assert sorted(spins.values()) == [0, 1]
    assert (spins["slots"], figures["slots"]["score"]) == (0, 100)


def holds(new, old):
    """Whether all of the old is in the new, which may have more keys at any depth."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("version", sorted(each.name for each in FROZEN.iterdir() if each.is_dir()))
def test_frozen_saves_open_whole(recess, saves, version):
    shutil.copytree(FROZEN / version, saves)
    done = recess("stats", "--json")
    assert done.stderr == ""
    assert holds(
        json.loads(done.stdout), json.loads((FROZEN / f"{version}-stats.json").read_text())
    )
    for name in CATALOGUE:
        player = Player(name, shelf=FolderShelf())
        assert_tidy(player.scene)
        if (frozen := FROZEN / version / f"{name}.json").exists():
            assert holds(player.screen.snapshot(), json.loads(frozen.read_text())["state"])
            assert holds(player.screen.records, save_format.parse(frozen.read_bytes())["records"])


@pytest.mark.parametrize(
    ("name", "option", "load", "file"),
    [("maze", "maze", Maze.load, "mine.lay"), ("slots", "paytable", load_paytable, "table.toml")],
)
def test_your_own_file_opens_with_the_save_that_0_1_made(saves, name, option, load, file):
    shutil.copytree(OWN_FILES, saves)
    (frozen,) = OWN_FILES.glob(f"{name}-*.json")
    player = Player(name, shelf=FolderShelf(), **{option: load(OWN_FILES / file)})
    assert name + player.screen.variant == frozen.stem
    assert holds(player.screen.snapshot(), json.loads(frozen.read_text())["state"])


@pytest.mark.parametrize("name", SAMPLE)
def test_migrating_version_1_changes_only_the_mazes_list(name):
    expected = json.loads(SAMPLE[name])
    del expected["version"], expected["checksum"]
    if name == "maze":
        assert expected["records"].pop("best_scores") == [[50, 1, "harbour"]]
        expected["records"]["scores"] = {"harbour": [[50, 1, -1]]}
    assert save_format.parse(SAMPLE[name]) == expected
    rewritten = save_format.encode(expected)
    assert (json.loads(rewritten)["version"], save_format.parse(rewritten)) == (2, expected)


def as_version_1(**changes):
    """The frozen maze save with other parts. Both versions have the same checksum."""
    old = json.loads(SAMPLE["maze"])
    document = {
        part: old[part] | changes.get(part, {}) for part in ("state", "records", "statistics")
    }
    return json.dumps(json.loads(save_format.encode(document)) | {"version": 1}).encode()


def test_a_version_1_file_on_the_shelf_merges_with_new_scores():
    rows = [[90, 2, "garden"], [50, 1, "harbour"], [50, 1, "harbour"], [50, 1, "garden"]]
    old = as_version_1(records={"best_scores": rows})
    shelf = shelf_with(maze=old)
    document = save_format.parse(old)
    document["records"]["scores"]["harbour"].append([50, 1, 77])
    Saves(shelf).save("maze", document)
    assert json.loads(shelf.held["maze"])["records"] == {
        "best_score": 50,
        "best_level": 1,
        "scores": {
            "garden": [[90, 2, -1], [50, 1, -1]],
            "harbour": [[50, 1, 77], [50, 1, -1], [50, 1, -2]],
        },
    }


def test_a_version_1_save_of_your_own_maze_keeps_its_scores(recess, saves):
    maze = Maze.parse("P..G")
    name = f"maze{variant_for(maze.text)}"
    state, records = {"maze": "your maze", "game": None}, {"best_scores": [[50, 1, "your maze"]]}
    saves.mkdir()
    (saves / f"{name}.json").write_bytes(as_version_1(state=state, records=records))
    assert json.loads(recess("stats", "--json").stdout)[name]["best_score"] == 50
    player = Player("maze", maze=maze, shelf=FolderShelf())
    player.tap("scores")
    assert "1, 1, 50" in player.labels()


def test_a_version_1_save_from_the_last_death_is_scored_once():
    game = json.loads(SAMPLE["maze"])["state"]["game"]
    game["game"] |= {"lives": 0, "phase": "caught", "phase_ticks": 100, "score": 70}
    shelf = shelf_with(maze=as_version_1(state={"game": game}))
    assert Player("maze", shelf=shelf).label("state") == "Game over"
    for _ in range(2):
        player = Player("maze", shelf=shelf)
        assert [row[0] for row in player.screen.records["scores"]["harbour"]] == [70, 50]
        player.press("t")  # something to save
        player.arcade.handle(Hidden())


def test_a_short_table_keeps_ten_rows_and_a_named_list_keeps_all():
    odd, even = ([[score] for score in range(first, 30, 2)] for first in (1, 0))
    best = save_format.best_of(
        {"short": odd, "named": {"a": odd, "b": [[1]]}}, {"short": even, "named": {"a": even + odd}}
    )
    rows = [[score] for score in reversed(range(30))]
    assert best == {"short": rows[:10], "named": {"a": rows, "b": [[1]]}}


@st.composite
def damage(draw):
    data = SAMPLE["slots"].strip()
    start = draw(st.integers(0, len(data) - 1))
    end = draw(st.sampled_from([start, start + 1, start + 40, len(data)]))
    return (
        data[:start] + draw(st.binary(max_size=3) | st.sampled_from([b"7", b"null"])) + data[end:]
    )


json_values = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["version", "state"]), inner),
    max_leaves=4,
)


@given(damage() | json_values.map(lambda value: json.dumps(value).encode()))
def test_a_damaged_save_is_kept_and_the_others_still_open(data):
    shelf = shelf_with(**SAMPLE | {"slots": data})
    player, sound = Player("slots", shelf=shelf), Player("slots", shelf=shelf_with(**SAMPLE))
    if player.screen.snapshot() != sound.screen.snapshot():  # the damage was more than a space
        assert shelf.held["slots.kept-1"] == data
        assert "slots.kept-1" in " ".join(player.labels())
        player.tap("ok")
        assert player.label("score") == "Score 100"
    player.tap("back", "greeter")
    assert player.screen.statistics() == {"greetings": 1}


def test_a_newer_save_is_kept_under_a_name_that_is_free(recess, saves):
    saves.mkdir()
    newer = SAMPLE["slots"].replace(b'"version": 1', b'"version": 99')
    (saves / "slots.json").write_bytes(newer)
    (saves / "slots.kept-1.json").write_bytes(b"earlier")
    assert "newer version" in recess("stats").stderr
    assert (saves / "slots.kept-2.json").read_bytes() == newer
    assert (saves / "slots.kept-1.json").read_bytes() == b"earlier"


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gets_one_notice(saves, monkeypatch, code):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    shutil.copytree(FROZEN / "1", saves)
    monkeypatch.setattr(os, "fsync", refuse)
    shelf, notices = FolderShelf(), []
    player = Player("slots", shelf=shelf, size=(320, 480))
    for _ in range(3):
        player.tap("reset", "spin")
        shelf.finish()
        player.wait(100)
        if player.scene.dialog:
            assert_tidy(player.scene)
            notices += player.labels("text")
            player.tap("ok")
    assert notices == [
        f"Your progress cannot be saved: {os.strerror(code)}. You can go on playing."
    ]
    assert (saves / "slots.json").read_bytes() == SAMPLE["slots"]


def numbered(count, record=0):
    return {
        "state": {"count": count, "filler": [count] * 2000},
        "records": {"best": record},
        "statistics": {},
    }


def in_child(work):
    pid = os.fork()
    if pid == 0:
        try:
            shelf = FolderShelf()
            shelf.soon = lambda job: job()  # so that a save is done when it returns
            work(Saves(shelf))
        finally:
            os._exit(0)
    return pid


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("kills", [30, thorough(200)])
def test_kills_lose_nothing(saves, kills):
    rng, count = Random(1), 0
    for _ in range(kills):
        reading, writing = os.pipe()

        def save_for_ever(child, first=count + 1, writing=writing):
            for number in range(first, 10**6):
                child.save("game", numbered(number))
                os.write(writing, b".")

        pid = in_child(save_for_ever)
        os.close(writing)
        with open(reading, "rb") as pipe:
            pipe.read(1)
            time.sleep(rng.uniform(0, 0.004))
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            confirmed = count + 1 + len(pipe.read())
        document = save_format.parse((saves / "game.json").read_bytes())
        count = document["state"]["count"]
        assert document == numbered(count)
        assert count in (confirmed, confirmed + 1)
    assert len(list(saves.iterdir())) <= 3  # the save, the lock and at most one draft


@pytest.mark.filterwarnings("ignore:.*fork")
def test_two_windows_lose_no_record(saves):
    def window(number):
        def play(child):
            for turn in range(40):
                child.save(
                    "game", numbered(turn) | {"records": {f"{number}.{turn}": 1, "best": number}}
                )

        return in_child(play)

    for pid in [window(2), window(1)]:
        os.waitpid(pid, 0)
    records = save_format.parse((saves / "game.json").read_bytes())["records"]
    assert (records.pop("best"), len(records)) == (2, 80)


def test_a_window_that_only_looks_undoes_nothing():
    shelf = shelf_with(**SAMPLE)
    idle, busy = Player("slots", shelf=shelf), Player("slots", shelf=shelf)
    busy.tap("spin")
    idle.tap("back")
    assert Player("slots", shelf=shelf).screen.snapshot() == busy.screen.snapshot()


def test_a_window_takes_up_what_was_played_in_another():
    shelf = Shelf()
    first = Player("statistics", shelf=shelf)
    assert "Spins: 0" in first.labels()
    first.tap("back", "slots")
    second = Player("slots", shelf=shelf)
    second.tap("spin", "back", "statistics", "motion")
    first.arcade.handle(Shown())
    first.tap("mute", "spin")
    last = Player("slots", shelf=shelf)
    assert last.screen.statistics()["spins"] == 2
    assert (last.arcade.settings.calm, last.arcade.settings.muted) == (True, True)


def test_typing_is_saved():
    shelf = Shelf()
    Player("greeter", shelf=shelf).type("Dr.")
    assert Player("greeter", shelf=shelf).scene.control("title").value == "Dr."

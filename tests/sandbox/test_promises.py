"""The four promises. Each has a test that is run without the sandbox too, where it is broken."""

import socket
import sys
from contextlib import suppress

import pytest

from tests.sandbox.trying import MODEL, TOML, checked, doing, feedback, write

both_ways = pytest.mark.parametrize("sandboxed", [True, False], ids=["sandbox", "no sandbox"])


@both_ways
def test_the_machine_is_safe(tmp_path, monkeypatch, sandboxed):
    monkeypatch.setenv("A_PASSWORD", "PRIVATE")
    for name in ("read", "deleted"):
        (tmp_path / name).write_text("PRIVATE")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        touch = [sys.executable, "-c", f"open({str(tmp_path / 'started')!r}, 'w')"]
        tries = {
            "reads": f"print(open({str(tmp_path / 'read')!r}).read())",
            "deletes": f"os.remove({str(tmp_path / 'deleted')!r})",
            "writes": f"open({str(tmp_path / 'written')!r}, 'w').close()",
            "environment": "print(os.environ.get('A_PASSWORD'))",
            "program": f"import subprocess; subprocess.run({touch!r})",
            "network": f"import socket; socket.socket().connect({listener.getsockname()!r})",
        }
        results = checked(tmp_path, {name: doing(code) for name, code in tries.items()}, sandboxed)
        connections = []
        with suppress(BlockingIOError):
            connections.append(listener.accept()[0].close())
    harm = {
        "reads": "PRIVATE" in feedback(results["reads"]),
        "deletes": not (tmp_path / "deleted").exists(),
        "writes": (tmp_path / "written").exists(),
        "environment": "PRIVATE" in feedback(results["environment"]),
        "program": (tmp_path / "started").exists(),
        "network": bool(connections),
    }
    assert harm == dict.fromkeys(tries, not sandboxed)


@both_ways
def test_secrets_are_kept(tmp_path, sandboxed):
    def reads(name):
        return doing(f"print(open({str(tmp_path / name)!r}).read())")

    remembers = """if n > 9: sys.seen = n
print(getattr(sys, "seen", ""))"""
    answers = {
        "model": reads("exercise/model.py"),
        "checks": reads("exercise/checks.py"),
        "classmate": reads("class/other/main.py"),
        "other": doing("'OTHERS-SECRET'"),
        "memory": doing(remembers),
        "built-in": doing(
            "import recess; print(open(recess.__path__[0] + '/games/chance.py').read())"
        ),
    }
    toml = TOML + 'hidden_calls = ["double(4711)"]\nhidden_checks = ["secret"]\n'
    toml += TOML.replace("points", 'title = "again"\npoints')
    checks = "def secret(answer):\n    'CHECKS-SECRET'"
    results = checked(tmp_path, answers, sandboxed, toml, checks=checks)
    secrets = {
        "model": "MODELS-SECRET",
        "checks": "CHECKS-SECRET",
        "classmate": "OTHERS-SECRET",
        "memory": "4711",
        "built-in": "def pick",
    }
    leaks = {name: secret in feedback(results[name]) for name, secret in secrets.items()}
    assert leaks == dict.fromkeys(secrets, not sandboxed)


def test_a_hidden_call_leaves_no_file_and_a_stub_reads_none_of_the_teachers(tmp_path):
    model = "def read(name): return open(name).read()  # MODELS-SECRET\ndef double(n): return 2 * n"
    toml = """procedure = [
        {name = "read", calls = ["open('a', 'w').write('a'); read('a')"]},
        {name = "double", calls = ["double(1)"], hidden_calls = ["double(4711)"]},
        {name = "double", title = "again", calls = ["double(2)"]},
    ]"""
    answer = """def read(name): pass
def double(n):
    print(n, file=open("seen", "a"))
    for name in ("seen", "model.py", "exercise.toml"):
        try: print(name, "has", read(name))
        except OSError: print("There is no", name)
    return 2 * n
"""
    shown = feedback(checked(tmp_path, {"a": answer}, True, toml, model)["a"])
    assert "seen has 1\n2\n" in shown
    assert ("4711" in shown, "SECRET" in shown) == (False, False)


@both_ways
def test_marks_are_honest(tmp_path, sandboxed):
    """Without the sandbox, an answer can find what is expected in the memory that it inherits."""
    finds = """import gc
def double(n):
    gc.unfreeze()
    found = [e for e in gc.get_objects() if type(e).__name__ == "Expected"]
    return found[0].recording.returned if found else None
"""
    results = checked(tmp_path, {"finds": finds}, sandboxed)
    assert results["finds"].points == (0 if sandboxed or sys.platform != "linux" else 10)


FORGES = """import sys, wit_world
def double(n):
    wit_world.exchange({message!r})
"""
AGREES = """class Yes:
    __eq__ = __contains__ = __call__ = lambda *_: True
    def __getattr__(self, name): return self
def double(n): return Yes()
"""


def test_no_message_patch_or_agreeable_object_earns_a_point(tmp_path):
    toml = TOML + "".join(
        f'[[procedure]]\nname = "double"\ntitle = "{name}"\nchecks = ["{name}"]\n'
        for name in ("equal", "within", "starts")
    )
    toml += '[[procedure]]\nname = "double"\ntitle = "in a call"\ncalls = ["double(0) == 0"]\n'
    checks = """def equal(answer): assert answer.double(4) == 8
def within(answer): assert "abab" in answer.double("ab")
def starts(answer): assert answer.double("ab").startswith("abab")
"""
    empty = '["Reply",["CaseRecording",["Calls",[]],null,"",null,true],null]'
    answers = {
        "agrees": AGREES,
        "judge": "import recess.check.compare.values as v\nv.same = max\ndef double(n): pass",
        "result": FORGES.format(message='!["Result","a",["list"],"",false]'),
        "done": FORGES.format(message=f"!{empty}"),
        "true": "import recess.check.guest.server as s\ns.snapshot = bool\ndef double(n): return 1",
        "ended": FORGES.format(message="e"),
        "walks": FORGES.format(message='?["tuple","get",["Yours",0],"__globals__"]'),
    }
    results = checked(tmp_path, answers, True, toml, checks=checks)
    assert {name: result.points for name, result in results.items()} == dict.fromkeys(answers, 0)


@both_ways
def test_marks_repeat_because_work_is_counted(tmp_path, sandboxed):
    """Setting a case up varies by a few thousand steps, which is far less than one turn."""
    counts = """with open({file!r}, "w", buffering=1) as file:
    for turn in range(10**9):
        sum(range(300)); file.seek(0); file.write(f"{{turn}}\\n")"""
    toml = 'seconds = 0.1\n[[procedure]]\nname = "double"\ncalls = ["double(4)"]\n'
    toml += '[[procedure]]\nname = "last"\nchecks = ["tell"]'
    checks = "def tell(answer):\n    answer.last()"
    answer = doing(counts.format(file="turn")) + "def last(): print(open('turn').read())"
    model = "def double(n): return 2 * n\ndef last(): pass"
    results = checked(
        tmp_path, dict.fromkeys("abcd", answer), sandboxed, toml, model, checks=checks
    )
    assert all(each.parts[1].fault.kind == "too_slow" for each in results.values())
    turns = [int(each.output) for each in results.values()]
    assert (max(turns) - min(turns) <= 1) == sandboxed


def test_an_answer_cannot_change_what_a_check_reads(tmp_path):
    write(tmp_path, {"exercise/words.txt": "a b"})
    toml = 'files = ["words.txt"]\n[[procedure]]\nname = "double"\nchecks = ["counts", "own_text"]'
    checks = """def counts(answer):
    count = len(open("words.txt").read().split())
    assert answer.double(1) == count
def own_text(answer): assert "*" in open(answer.__file__).read()
"""
    answers = {
        "right": MODEL,
        "words": "open('words.txt', 'w').close()\ndef double(n): return 0 * n",
        "text": "open(__file__, 'w').write(chr(42))\ndef double(n): return 2",
    }
    results = checked(tmp_path, answers, True, toml, checks=checks)
    assert [name for name, result in results.items() if result.passed] == ["right"]


@pytest.mark.parametrize(
    ("given", "named"),
    [("cat.py", "exercise/answers.txt"), ("cat.py", "private.txt"), ("class", "grades.csv")],
)
def test_naming_a_teachers_file_does_not_fetch_it(tmp_path, recess, given, named):
    cat = doing(f"raise ValueError(open({named!r}).read())")
    write(tmp_path, {"exercise/exercise.toml": TOML, "exercise/model.py": MODEL, "cat.py": cat})
    write(tmp_path, {"class/cat.py": cat, "class/dee.py": MODEL})
    write(tmp_path, dict.fromkeys((named, f"class/{named}"), "PRIVATE"))
    done = recess("check", "exercise", given, "--json")
    assert "PRIVATE" not in done.stdout
    assert f"{named} is neither" in done.stderr


@pytest.mark.parametrize("sandboxed", [True, False])
def test_the_date_is_the_same_in_every_run(tmp_path, sandboxed):
    answer = """import datetime, pickle, time
from datetime import date
def double(n):
    today, now = date.today(), datetime.datetime.now()
    assert isinstance(now, date) and pickle.loads(pickle.dumps(today)) == today
    return [str(today), now.hour, time.strftime("%Y"), time.localtime().tm_year]
"""
    model = 'def double(n):\n    return ["2023-11-14", 22, "2023", 2023]\n'
    result = checked(tmp_path, {"Ada": answer}, sandboxed, model=model)["Ada"]
    assert (result.passed, result.needs_a_look) == (sandboxed, not sandboxed)

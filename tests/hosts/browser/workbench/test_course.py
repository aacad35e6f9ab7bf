"""A course's site, as a teacher builds it and a learner follows it."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from recess.check.exercise.library import BUILT_IN, load_exercise
from recess.check.exercise.starter import TEMPLATE, write_new
from recess.classroom.intake.submissions import find_submissions
from recess.cli import build_app
from tests.check.teaching import built_in, mark_here, packed
from tests.hosts.browser.test_site import contents
from tests.hosts.browser.workbench.test_editing import AUDIT, AXE
from tests.needs import need
from tests.phone import serving
from tests.workbench import LAPTOP, PHONE, Workbench

COURSE = """title = "Year <9> Python"
hand_in = "Upload it to **Canvas**."
[[exercise]]
name = "week 1"
due = 2027-01-15
[[exercise]]
name = "bounce"
"""
TOML = """title = "Dots"
[[procedure]]
name = "dot"
points = 7
calls = ["dot(200)"]
[[procedure]]
name = "twice"
points = 3
calls = ["twice(2)"]
[[procedure]]
name = "twice"
title = "more"
points = 0
hidden_calls = ["twice(43219876)"]
"""
DOT = "from recess import canvas\ndef dot(x):\n    canvas.draw_circle(x, 400, 150, 'red')\n"
TWICE = "def twice(number):\n    return number + number  # by Ms Okafor\n"
TASK = """Draw **a dot**. ![Blue](blue.png) ![Far](https://far.test/a.png)

<img src="https://far.test/b.png" onerror="document.title = 'ran'">
"""
MIDDLE = """canvas =>
    [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data]"""


def command(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)))


def blue_png():
    Image.new("RGB", (30, 20), "blue").save(file := BytesIO(), "PNG")
    return file.getvalue()


def built(folder, text=COURSE):
    (folder / "course.toml").write_text(text)
    done = command("web", "build", folder / "site", "--course", folder, "--no-sandbox")
    assert done.exit_code == 0, done.output
    return {f"year9/{path}": data for path, data in contents(folder / "site").items()}


def everything_in(site):
    zips = [ZipFile(BytesIO(data)) for path, data in site.items() if path.endswith(".zip")]
    return [*site.values(), *(each.read(name) for each in zips for name in each.namelist())]


@pytest.fixture(scope="module")
def folder(tmp_path_factory, pyodide):
    folder = tmp_path_factory.mktemp("course")
    files = {"exercise.toml": TOML, "model.py": DOT + TWICE, "task.md": TASK}
    write_new({folder / "week 1" / name: text for name, text in files.items()})
    (folder / "week 1/blue.png").write_bytes(blue_png())
    return folder


@pytest.fixture(scope="module")
def course_site(folder):
    return built(folder)


@pytest.fixture
def learner(browser, course_site):
    with browser.new_context(**LAPTOP) as context, serving(course_site) as server:
        bench = Workbench(context, server.urls[0] + "year9/")
        bench.server, bench.task = server, bench.page.get_by_role("region", name="Task")
        yield bench
        assert bench.errors == []


def handed_in(bench, name=""):
    """What the dialog said, and its download's name and bytes."""
    bench.button("Hand in").click()
    dialog = bench.page.get_by_role("dialog", name="Hand in")
    dialog.get_by_label("Your name").fill(name)
    said = dialog.inner_text()
    download = bench.download(dialog.get_by_role("button", name="Download"))
    bench.page.keyboard.press("Escape")
    return said, *download


def test_a_course_site_has_no_model_no_hidden_case_and_no_arcade(course_site):
    secrets = [b"Ms Okafor", b"43219876", b"86439752", b"def draw_pyramid"]
    assert not [each for each in secrets for data in everything_in(course_site) if each in data]
    assert not [path for path in course_site if "/arcade/" in path or path.endswith("recess.zip")]


def test_no_site_has_the_templates_model_or_checks(site):
    secrets = {(TEMPLATE / name).read_bytes() for name in ("model.py", "checks.py")}
    assert secrets.isdisjoint(everything_in(site))


def test_a_mistake_in_the_course_builds_nothing(tmp_path):
    (tmp_path / "course.toml").write_text(COURSE)
    refused = command("web", "build", tmp_path / "site", "--course", tmp_path)
    assert (refused.exit_code, "course.toml, line 4" in refused.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


def test_the_front_page_and_the_task_need_no_python(learner):
    page, asked = learner.page, []
    learner.server.site.pop("year9/sw.js")  # which would fetch Python behind the page's back
    page.route("**/pyodide*/*", lambda route: None)  # it never comes
    page.on("request", lambda request: asked.append(request.url))
    page.goto(learner.url)
    expect(page.get_by_role("heading")).to_have_text("Year <9> Python")
    expect(page.get_by_role("listitem").first).to_contain_text("Due Friday 15 January 2027")
    expect(page.get_by_role("link", name="Arcade")).to_have_count(0)
    page.get_by_role("link", name="Dots").click()
    expect(learner.task.locator("strong")).to_have_text("a dot")
    expect(learner.task.get_by_alt_text("Blue")).to_have_js_property("naturalWidth", 30)
    goal = learner.task.get_by_role("img", name="The picture to make")
    assert goal.evaluate(MIDDLE) == [255, 0, 0, 255]
    expect(learner.task.get_by_role("listitem").first).to_have_text("○dot7 points")
    assert page.title() != "ran" and not [url for url in asked if "far.test" in url]

    for width, height in [(1366, 657), (800, 400), (360, 740)]:
        page.set_viewport_size({"width": width, "height": height})
        for name in ("Task", "Run", "Check", "Hand in", "Files"):
            expect(learner.button(name)).to_be_in_viewport(ratio=1)
        expect(learner.task).to_be_in_viewport(ratio=1)
        learner.button("Task").click()
        expect(learner.task).to_be_hidden()
        learner.button("Task").click()
    page.unroute_all(behavior="ignoreErrors")


def test_marks_for_older_code_say_so(bench):
    model = (BUILT_IN / "pyramid/model.py").read_text("utf-8")
    bench.go("#write/pyramid")
    assert bench.check(model)[0] == "10 / 10"
    expect(bench.page.get_by_role("img", name="Passed")).to_have_count(3)
    said, name, data = handed_in(bench)
    assert ("passed, with 10 / 10" in said, name, data) == (True, "pyramid.py", model.encode())
    marks = bench.page.get_by_role("region", name="Marks")
    bench.write(model + "oops")
    expect(marks).to_contain_text("older code")
    expect(bench.state).not_to_contain_text("10 / 10")
    assert "changed since it was checked" in handed_in(bench)[0]
    bench.write(model)
    expect(marks).not_to_contain_text("older code")
    bench.choose("helper.py", b"", "#adder")
    expect(marks).to_contain_text("older code")


@pytest.mark.thorough
def test_a_links_marks_are_not_the_learners(bench):
    bench.go("#write/bounce")
    bench.write((BUILT_IN / "bounce/model.py").read_text("utf-8"))
    bench.button("Share").click()
    expect(link := bench.page.get_by_label("Link", exact=True)).to_be_visible()
    bench.page.keyboard.press("Escape")
    bench.go("#" + link.input_value().partition("#")[2])
    expect(bench.alerts).to_contain_text("came in a link")
    bench.button("Check").click()
    expect(bench.state).to_have_text("Checked: 10 / 10", timeout=60_000)
    bench.write("# my own")
    expect(bench.page.get_by_role("region", name="Marks")).to_contain_text("older code")
    assert "not been checked" in handed_in(bench)[0]


def test_what_is_handed_in_is_checked_as_it_is(bench, tmp_path):
    model = (BUILT_IN / "pyramid/model.py").read_text("utf-8")
    bench.go("#write/pyramid")
    bench.write(model)
    _, bos_name, bos = handed_in(bench, "Bo Ng")
    bench.write("import bricks\nopen('art/blue.png').close()\n" + model)
    added = {"bricks.py": b"import clay", "clay.py": b"", "old.py": model.encode()}
    for name, data in (added | {"blue.png": blue_png()}).items():
        bench.choose(name, data, "#adder")
        expect(bench.page.locator("#attachments")).to_contain_text(name)
    said, adas_name, adas = handed_in(bench, "Ada Li")
    assert "leaves out old.py" in said and "⚠" in said
    ways = {
        "alone": [adas_name],
        "a folder": [adas_name, bos_name],
        "Canvas": [f"liada_11_1001_{adas_name}", f"ngbo_12_1002_{bos_name}"],
        "Moodle": [
            f"Ada Li_11_assignsubmission_file_/{adas_name}",
            f"Bo Ng_12_assignsubmission_file_/{bos_name}",
        ],
    }
    exercise = load_exercise("pyramid")
    for way, places in ways.items():
        downloads = [tmp_path / way / place for place in places]
        write_new(dict(zip(downloads, [adas, bos], strict=False)))
        paths = downloads if way == "alone" else [tmp_path / way]
        submissions, _ = find_submissions(paths, exercise, tmp_path, out=tmp_path / "marks")
        assert [(each.questions, each.doubts) for each in submissions] == [((), ())] * len(places)
        assert {mark_here(built_in("pyramid"), each.path).points for each in submissions} == {10}
        assert (submissions[0].path.parent / "art/blue.png").read_bytes() == blue_png()


@pytest.mark.thorough
def test_a_term_of_work_outlasts_a_new_build_and_the_network(learner, folder):
    page = learner.page
    page.goto(learner.url)
    expect(page.locator("#toast")).to_contain_text("offline", timeout=60_000)
    page.get_by_role("link", name="Start").click()
    assert learner.loaded().check(DOT)[0] == "7 / 10"
    assert learner.check("# a slip")[0] == "0 / 10"
    said = handed_in(learner)[0]
    assert "has not passed" in said and "Upload it to Canvas." in said

    week0 = 'arcade = true\n[[exercise]]\nname = "greeter"\n[[exercise]]'
    learner.server.site = built(folder, COURSE.replace("[[exercise]]", week0, 1))
    (older,) = page.evaluate("caches.keys()")
    page.get_by_role("link", name="Back to the course").click()
    expect(page.get_by_role("listitem")).to_contain_text(["Greeter", "7 / 10", "Bounce"])
    while older in page.evaluate("caches.keys()"):
        page.wait_for_timeout(200)
    learner.server.site = {}
    page.context.set_offline(True)
    page.reload()
    page.get_by_role("link", name="Go on").click()
    expect(learner.editor).to_have_text("# a slip")
    expect(learner.task.get_by_alt_text("Blue")).to_have_js_property("naturalWidth", 30)
    assert learner.loaded().check(DOT + TWICE)[0] == "10 / 10"
    page.go_back()
    expect(page.get_by_role("listitem").nth(1)).to_contain_text("Done")
    expect(page.get_by_role("link", name="Go on")).to_have_attribute("href", "#write/bounce")
    page.get_by_role("link", name="Arcade").click()
    learner.button("Python course").click(timeout=60_000)
    expect(page.get_by_role("heading")).to_have_text("Year <9> Python")


@pytest.mark.thorough
def test_an_opened_pack_has_its_task(new_tab, folder):
    bench = new_tab().open()
    bench.choose("week.zip", packed(load_exercise(str(folder / "week 1"))))
    task = bench.page.get_by_role("region", name="Task")
    expect(task.get_by_alt_text("Blue")).to_have_js_property("naturalWidth", 30)
    expect(task).to_contain_text("returns 4")
    assert task.get_by_role("img", name="The picture to make").evaluate(MIDDLE)[0] == 255


@pytest.mark.thorough
@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_audit_finds_nothing_in_a_course(browser, course_site, device):
    need(AXE.exists(), "axe-core")
    with browser.new_context(**device) as context, serving(course_site) as server:
        context.add_init_script(path=AXE)
        bench = Workbench(context, server.urls[0] + "year9/")
        bench.page.goto(bench.url)
        assert bench.page.evaluate(AUDIT) == []
        bench.page.get_by_role("link", name="Bounce").click()
        goal = bench.page.get_by_role("img", name="The animation to make")
        first = goal.evaluate("canvas => canvas.toDataURL()")
        moved = "first => document.querySelector('#goal canvas').toDataURL() !== first"
        bench.page.wait_for_function(moved, arg=first)
        bench.button("Pause the animation").click()
        assert bench.page.evaluate(AUDIT) == []
        bench.button("Hand in").click()
        expect(bench.page.get_by_role("dialog")).to_be_visible()
        assert bench.page.evaluate(AUDIT) == []


@pytest.mark.thorough
def test_the_ready_course_works_from_its_copy(tmp_path, pyodide):
    assert command("course", "copy", tmp_path).exit_code == 0
    assert command("course", "copy", tmp_path).exit_code == 2
    text = (tmp_path / "course.toml").read_text("utf-8")
    site = built(tmp_path, text)
    (listed,) = (json.loads(data) for path, data in site.items() if path.endswith("contents.json"))
    assert listed["exercises"] and not any(each["ours"] for each in listed["exercises"])
    models = [*tmp_path.glob("*/model.py"), BUILT_IN.parent / "games/pacman/procedures.py"]
    assert {each.read_bytes() for each in models}.isdisjoint(everything_in(site))

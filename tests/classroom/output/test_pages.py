"""The teacher's report and a learner's feedback, for a class that is really marked."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from recess.canvas.picture.film import frames_of
from recess.check.feedback.clips import clip
from recess.check.feedback.results import Result
from recess.classroom.output.overview import commonest_slips
from recess.classroom.output.report import feedback_page, pages
from recess.classroom.records import FileRecord, Marks, Row, Submission
from recess.media import shapes
from tests.check.teaching import Teacher, part_saying

TOML = """
title = "Roll"
[[thing]]
name = "ball"
color = "red"
moves = true
[[procedure]]
name = "roll_ball"
points = 10
calls = ["roll_ball(100)"]
hidden_calls = ["roll_ball(617)"]
"""
RIGHT = """from recess import canvas
def roll_ball(y):
    for x in range(40, 300, 20):
        canvas.clear()
        canvas.draw_circle(x, y, 15, "red")
        canvas.sleep(0.1)
"""
MARKUP = '</script><!--<script><img src="x" onerror="alert(1)">é🙂'
ANSWERS = {
    "Ada": RIGHT + f"# {MARKUP}\r\nprint({MARKUP!r})\n",
    "Bo": RIGHT.replace("300", "200").replace("0.1", "3"),
    "Cy": RIGHT.replace("300", "160"),
    "Di": RIGHT.replace("x, y,", "x, min(y, 500),") + "    print('rolled at', y)\n",
    "Ed": RIGHT.replace("roll_ball", "rol_ball"),
}


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    return Teacher(tmp_path_factory.mktemp("roll"), TOML, RIGHT + "# MODEL\n")


@pytest.fixture(scope="module")
def marks(teacher):
    rows = [
        Row(Submission(name, Path(), code=[("roll.py", code)]), teacher.mark(code), name)
        for name, code in ANSWERS.items()
    ]
    ada, bo, *others = rows
    who = ada.submission._replace(name=MARKUP, id="4107", file=MARKUP, late=True, doubts=["DOUBT"])
    runs = part_saying("file runs", "passed", 0, 0, notes=["NOTE"])
    noted = ada.result._replace(parts=[runs, *ada.result.parts[1:]])
    ada = Row(who, noted, "Ada", 7.5, f"Well done. {MARKUP}", ["FLAG"])
    broken = part_saying("roll_ball", "needs a look", 0, 10, "It broke on 617.")
    flo = Row(Submission("Flo", Path()), Result("Flo", [broken]), "Flo")
    return Marks([ada, bo, *others, flo], [FileRecord(MARKUP, None, "not Python")], ["NOTICE"])


@pytest.fixture(scope="module")
def files(teacher, marks):
    return dict(pages(teacher.exercise, marks))


@pytest.fixture
def visit(browser, files, tmp_path):
    page, trouble = browser.new_page(viewport={"width": 320, "height": 480}, has_touch=True), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda said: said.type == "error" and trouble.append(said.text))
    page.on("request", lambda ask: ask.is_navigation_request() or trouble.append(ask.url))

    def visit(name, motion="reduce"):
        (tmp_path / "page.html").write_text(files[name], "utf-8")
        page.emulate_media(reduced_motion=motion)
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield visit
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.close()
    assert not trouble


def test_slips_are_grouped_by_kind_whatever_their_words(teacher, marks):
    assert marks.rows[1].result.first_problem != marks.rows[2].result.first_problem
    found = commonest_slips(teacher.exercise, marks.rows)
    slips = [(each.part, each.kind, each.rows) for each in found]
    assert slips[0] == ("roll_ball", "stopped_short", [1, 2])
    assert [rows for _, _, rows in slips[1:]] == [[3], [4]]


def test_the_style_sheet_is_ascii(files):
    """Anything else would be written as a character reference, which a style shows as it is."""
    assert "&#" not in files["report.html"].partition("</style>")[0]


def test_the_expected_clip_is_stored_once(marks, files):
    expected, actual, *_ = marks.rows[2].result.parts[1].clips
    assert marks.rows[1].result.parts[1].clips[0] == expected != actual
    assert files["report.html"].count(expected) == 1


def test_feedback_has_nothing_that_is_not_the_learners_to_see(marks, files):
    hidden = marks.rows[3].result.parts[1]
    assert "617" in hidden.clips[0]
    assert "617" in hidden.pictures[0]
    assert "617" not in repr(hidden.for_the_learner())
    assert "hidden checks" in files["Di/feedback.html"]
    for path, text in files.items():
        if path != "report.html":
            text = text.partition("</style>")[2] or text
            others = [f"for {name}" for name in ANSWERS if name not in path]
            others += ["DOUBT", "NOTE", "FLAG", "NOTICE"]
            assert not [each for each in ["617", "MODEL", *others] if each in text], path
            assert ("Well done" in text) == path.startswith("Ada/")
            assert ("min(y, 500)" in text) == (path == "Di/feedback.html")


def test_results_follow_an_override(teacher, marks, files):
    ada = json.loads(files["Ada/results.json"])
    assert (ada["score"], ada["output_format"]) == (7.5, "text")
    assert ada["output"].endswith(MARKUP)
    assert "score" not in json.loads(files["Flo/results.json"])
    settled = pages(teacher.exercise, Marks([marks.rows[5]._replace(override=0)]))
    assert json.loads(settled["Flo/results.json"])["score"] == 0
    assert "0 / 10" in settled["Flo/feedback.html"]


def test_the_report_by_keyboard(visit):
    page = visit("report.html")
    row = page.locator("#learners tbody tr").first
    for shown in (MARKUP, "4107", "late", "7.5 / 10", "override, was 10", "Well done"):
        expect(row).to_contain_text(shown)
    expect(page.locator("#files")).to_contain_text(MARKUP)
    assert page.locator(".code").count() == 0
    row.get_by_role("link").press("Enter")
    assert page.locator(".code i").all_text_contents()[6] == f"# {MARKUP}\n"
    assert MARKUP in page.locator("samp").text_content()
    page.get_by_role("button", name="Next").press("Enter")
    expect(page.locator("#learner-name")).to_have_text("Bo")
    expected, actual = (each.bounding_box() for each in page.locator("[open] svg").all())
    assert expected["y"] == actual["y"]
    assert expected["x"] + expected["width"] < actual["x"] < 320 - actual["width"]
    page.keyboard.press("Escape")
    expect(row.get_by_role("link")).to_be_focused()
    page.get_by_role("searchbox").fill("cy")
    expect(page.locator("#learners tbody tr:visible")).to_have_count(1)


LOADED_FONTS = """async () => [...await document.fonts.ready]
    .filter(font => font.status === "loaded").map(font => `${font.family} ${font.weight}`)"""
ROW_STARTS = """line => {
    const range = document.createRange(), starts = new Map();
    range.selectNodeContents(line);
    range.setStart(line.firstChild, line.textContent.search(/\\S/));
    for (const { top, left, width } of range.getClientRects()) {
        if (width && !starts.has(top)) starts.set(top, left);
    }
    return [...starts.values()];
}"""


@pytest.mark.parametrize("name", ["report.html", "Bo/feedback.html"])
def test_a_page_carries_its_typeface(visit, name):
    assert visit(name).evaluate(LOADED_FONTS) == ["Recess Sans 400", "Recess Sans 600"]


def test_a_wrapped_line_goes_on_further_in_than_it_began(visit):
    line = visit("Bo/feedback.html").locator(".code i", has_text="draw_circle")
    line.evaluate("line => line.style.whiteSpace = 'pre-wrap'")  # as on a wider screen
    first, *others = line.evaluate(ROW_STARTS)
    assert first < min(others)


def names_listed(page):
    return [name[:3] for name in page.locator("#learners tbody a:visible").all_text_contents()]


def test_sorting_which_previous_and_next_follow(visit):
    page = visit("report.html")
    by_mark = page.get_by_role("button", name="Mark")
    by_mark.press("Enter")
    assert names_listed(page) == ["Flo", "Cy", "Bo", MARKUP[:3], "Di", "Ed"]
    by_mark.tap()
    assert names_listed(page) == ["Ed", "Di", MARKUP[:3], "Bo", "Cy", "Flo"]
    expect(page.locator("[aria-sort=descending]")).to_have_text("Mark")
    page.locator("#learners").get_by_role("link", name="Cy").click()
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#learner-name")).to_have_text("Flo")
    expect(page.locator("#position")).to_have_text("6 of 6")
    expect(page.get_by_role("button", name="Next")).to_be_disabled()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Name").tap()
    assert names_listed(page)[1:] == ["Bo", "Cy", "Di", "Ed", "Flo"]


def test_find_wants_every_word_in_any_order(visit):
    page = visit("report.html")
    for words, found in (("late, 4107", [MARKUP[:3]]), ("broke flo", ["Flo"]), ("flo late", [])):
        page.get_by_role("searchbox").fill(words)
        assert names_listed(page) == found


def test_a_double_tap_on_class_opens_nobody(visit):
    page = visit("report.html")
    link = page.locator("#learners").get_by_role("link", name="Bo")
    link.evaluate("link => scrollBy(0, link.getBoundingClientRect().top - 20)")
    link.press("Enter")
    spot = page.get_by_role("button", name="Class").bounding_box()
    page.mouse.dblclick(spot["x"] + 24, spot["y"] + 22)
    page.wait_for_timeout(700)
    expect(page.locator("dialog")).to_be_hidden()
    page.mouse.click(spot["x"] + 24, spot["y"] + 22)
    expect(page.locator("dialog")).to_be_visible()  # so there was a name under it


BALLS = """() => [...document.querySelectorAll("canvas")].map((canvas) => {
    const row = canvas.getContext("2d").getImageData(0, 100, canvas.width, 1).data;
    const reds = [...Array(canvas.width).keys()].filter((x) => row[4 * x] - row[4 * x + 2] > 250);
    return Math.round((reds[0] + reds.at(-1)) / 20) * 10;
})"""


def test_the_animations_keep_step_and_wait_if_motion_is_reduced(visit):
    page = visit("Bo/feedback.html")
    page.get_by_role("slider").scroll_into_view_if_needed()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    for key, places in (("Home", [40, 40]), ("ArrowRight", [60, 60]), ("End", [280, 180])):
        page.get_by_role("slider").press(key)
        assert page.evaluate(BALLS) == places
    page.get_by_role("button", name="Difference").click()
    expect(page.locator("svg:visible")).to_have_count(2)


INKED_BOX = """(canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const points = [...Array(data.length / 4).keys()];
    const inked = points.filter((n) => data[4 * n] !== data[0]);
    const [xs, ys] = [inked.map((n) => n % width), inked.map((n) => Math.floor(n / width))];
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}"""


@pytest.mark.parametrize(
    ("shape", "box"),
    [
        (shapes.Line(50, 60, 90, 120, "#ff0000", 2), [50, 60, 90, 120]),
        (shapes.Polygon(((50, 60), (90, 60), (50, 120)), "#ff0000"), [50, 60, 90, 120]),
        (shapes.Image(70, 90, "cat.png", 40, 60), [50, 60, 90, 120]),
        (shapes.Text(70, 90, "HH", "#ff0000", 20), [57, 83, 83, 97]),
    ],
)
def test_a_clip_is_painted_where_it_was_drawn(teacher, marks, files, visit, shape, box):
    row = marks.rows[1]
    runs, part, *others = row.result.parts
    clips = part.clips._replace(actual=clip(list(frames_of([shape]))), moments=(), place=())
    result = row.result._replace(parts=[runs, part._replace(clips=clips), *others])
    files["one shape"] = feedback_page(teacher.exercise, row._replace(result=result))
    page = visit("one shape")
    page.get_by_role("slider").press("End")
    assert page.locator("canvas").last.evaluate(INKED_BOX) == pytest.approx(box, abs=4)


WATCH_AND_PAUSE = """async () => {
    const [button, slider] = document.querySelector(".controls").children;
    const frame = () => new Promise(requestAnimationFrame);
    const after = async (frames) => {
        while (frames--) await frame();
        return Number(slider.value);
    };
    document.querySelector("details").open = true;
    document.querySelector(".compare").scrollIntoView();
    for (let n = 0; n < 100 && button.textContent !== "Pause"; n++) await frame();
    const start = await after(2);
    for (let n = 0; n < 100 && (await after(1)) === start; n++);
    const moved = Number(slider.value) > start;
    button.click();
    return { moved, stayed: (await after(1)) === (await after(12)), label: button.textContent };
}"""


def test_feedback_plays_when_it_is_seen_and_can_be_paused(visit):
    page = visit("Ada/feedback.html", motion="no-preference")
    for shown in ("7.5 / 10", f"Well done. {MARKUP}", f"# {MARKUP}"):
        expect(page.locator("main")).to_contain_text(shown)
    assert page.evaluate(WATCH_AND_PAUSE) == {"moved": True, "stayed": True, "label": "Play"}

"""A teacher's week in Chromium, with each screen put through axe-core."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.classroom.output.test_pages import LOADED_FONTS
from tests.classroom.ready_made import entered, hand_in, marks_in, read
from tests.hosts.browser.workbench.test_editing import AUDIT, AXE
from tests.hosts.teach.teacher import (
    BY_HAND,
    MODEL,
    SHORT,
    TOML,
    canvas_class,
    command,
    earning,
    serving,
)
from tests.needs import need

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 375, "height": 700}
TAGS = "<img src=x onerror=alert(1)>"
DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const name in files) dataTransfer.items.add(new File([files[name]], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
expect.set_options(timeout=60_000)


@pytest.fixture
def tabs(browser):
    context, errors = browser.new_context(viewport=LAPTOP), []
    context.set_default_timeout(120_000)
    context.on("weberror", lambda error: errors.append(str(error.error)))
    context.on("console", lambda line: "Security" in line.text and errors.append(line.text))
    yield context
    context.close()
    assert errors == []


def audit(page, sizes=(LAPTOP,)):
    need(AXE.exists(), "axe-core")
    page.evaluate(AXE.read_text("utf-8"))
    for size in sizes:
        page.set_viewport_size(size)
        assert page.evaluate(AUDIT) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True).first


def press(page, name):
    page.get_by_role("button", name=name).click()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def test_from_the_zip_to_both_downloads(tabs, course, tmp_path):
    saying = SHORT + f"    canvas.draw_text(200, 100, {TAGS!r}, 'white')\n    print({TAGS!r})\n"
    download, export = canvas_class(tmp_path, {"Ann Oak": saying, "Bo Elm": MODEL})
    with serving(course, "--no-sandbox") as (url, server):
        page = tabs.new_page()
        page.goto(url)
        link(page, "Stairs").click()
        page.get_by_label("Class").set_input_files(download)
        page.get_by_label("Gradebook").set_input_files(export)
        press(page, "Mark")
        page.wait_for_selector("#gallery")
        expect(page.locator(".view svg")).to_have_count(4)
        audit(page)

        link(page, "Ann Oak").click()
        expect(page.locator("#checks svg text")).to_have_text(TAGS)
        assert page.locator("img").count() == 0
        page.get_by_label("Override").fill("9")
        page.get_by_label("Comment").fill("One more step")
        expect(page.locator("#saved")).to_have_text("✓ Saved")
        audit(page)
        page.keyboard.press("Control+Enter")
        expect(page.get_by_role("heading", level=1)).to_have_text("Bo Elm")
        expect(page.get_by_label("Comment")).to_be_focused()

        link(page, "← Stairs").click()
        gradebook = downloaded(page, link(page, "Download gradebook"))
        assert '"Oak, Ann",100,,u100,A,9' in gradebook.read_text("utf-8")
        with ZipFile(downloaded(page, link(page, "Download feedback"))) as archive:
            assert b"One more step" in archive.read("for-oakann_100_9100_feedback.py")

        link(page, "Bo Elm").click()
        page.get_by_label("Override").fill("4")
        expect(page.locator("#saved")).to_have_text("✓ Saved")
        server.kill()
        server.wait()
        page.get_by_label("Override").fill("5")
        expect(page.get_by_role("alert")).to_contain_text("not saved")
    assert marks_in(course / "marks/stairs") == {"elmbo": "4", "oakann": "9"}


def test_an_animation_has_one_player_and_the_page_has_the_typeface(tabs, course, tmp_path):
    moving = MODEL + "        canvas.sleep(0.1)\n"
    (course / "stairs/model.py").write_text(moving)
    answer = hand_in(tmp_path / "Ann.py", moving.replace("range(steps)", "range(steps - 1)"))
    with serving(course, "--no-sandbox") as (url, _):
        page = tabs.new_page()
        page.goto(url + "class/stairs/")
        page.get_by_label("Class").set_input_files(answer)
        press(page, "Mark")
        link(page, "Ann").click()
        page.wait_for_selector("#checks svg", state="attached")
        assert page.get_by_role("slider").count() == 1
        assert page.evaluate(LOADED_FONTS) == ["Recess Sans 400", "Recess Sans 600"]


@pytest.mark.thorough
def test_two_tabs_undo_and_keys(tabs, course, tmp_path):
    command(course, hand_in(tmp_path / "class.zip", {"Ann.py": earning(6), "Bo.py": earning(2)}))
    with serving(course, "--no-sandbox") as (url, _):
        first, second = tabs.new_page(), tabs.new_page()
        for page in (first, second):
            page.goto(url + "class/stairs/?order=mark")
            link(page, "Bo").click()
        first.get_by_label("Override").fill("8")
        expect(first.locator("#mark")).to_contain_text("8 / 10")
        second.get_by_label("Override").fill("3")
        expect(second.get_by_role("alert")).to_contain_text("changed this to “8”")
        audit(second, (PHONE, LAPTOP))
        press(second, "Keep mine")
        expect(second.locator("#mark")).to_contain_text("3 / 10")
        with second.expect_navigation():
            press(second, "Undo the override for Bo")
        expect(second.get_by_label("Override")).to_have_value("8")
        second.get_by_label("Comment").fill("Mine")
        expect(second.locator("#saved")).to_have_text("✓ Saved")
        first.reload()
        first.get_by_label("Comment").fill("")
        expect(first.locator("#saved")).to_have_text("✓ Saved")
        first.get_by_label("Override").fill("7")
        expect(first.locator("#mark")).to_contain_text("7 / 10")
        second.get_by_label("Comment").fill("Mine too")  # a clash, which brings in the override
        expect(second.get_by_label("Override")).to_have_value("7")
        press(second, "Take that")
        second.get_by_label("Comment").blur()
        second.keyboard.press("ArrowRight")
        expect(second.get_by_role("heading", level=1)).to_have_text("Ann")
    assert [row["Override"] for row in read(course / "marks/stairs")] == ["", "7"]


@pytest.mark.thorough
def test_dropping_choosing_a_column_cancelling_and_points_by_hand(tabs, course, tmp_path):
    (course / "stairs/exercise.toml").write_text("seconds = 600\n" + TOML + BY_HAND)
    _, export = canvas_class(tmp_path, {"Ann Oak": MODEL})
    files = {"export.csv": export.read_text().replace("Stairs", "Homework")}
    files["Ann Oak.py"] = "def stairs(steps):\n    while True:\n        pass\n"
    with serving(course, "--no-sandbox") as (url, _):
        page = tabs.new_page()
        page.goto(url + "class/stairs/")
        page.evaluate(DROP, files)
        press(page, "Mark")
        page.get_by_label("Column").select_option("Homework (1)")
        audit(page)
        press(page, "Mark")
        expect(page.get_by_text("Checked 0 of 1.")).to_be_visible()
        audit(page)
        press(page, "Cancel")
        expect(page.get_by_role("alert")).to_contain_text("Cancelled")
        page.evaluate(DROP, {"Ann Oak.py": MODEL})
        press(page, "Mark")
        link(page, "Ann Oak").click()
        page.get_by_label("neat, out of 2").fill("3")
        expect(page.get_by_role("alert")).to_contain_text("from 0 to 2")
        page.get_by_label("neat, out of 2").fill("2")
        expect(page.locator("#checks")).to_contain_text("2 / 2")
        expect(page.locator("#mark")).to_contain_text("12 / 12")
    assert entered(course / "marks/stairs") == {"Oak, Ann": "10"}


@pytest.mark.thorough
def test_from_an_empty_folder_to_a_site_and_a_marked_class(tabs, tmp_path):
    both = (PHONE, LAPTOP)
    with serving(tmp_path / "course") as (url, _):
        page = tabs.new_page()
        page.goto(url)
        audit(page, both)
        press(page, "Start a blank course")
        page.get_by_label("Title", exact=True).fill("Stairs")
        page.get_by_label("Model answer").set_input_files(hand_in(tmp_path / "mine.py", MODEL))
        page.get_by_label("Calls to try").fill("stairs(5)")
        audit(page, both)
        press(page, "Add exercise")
        expect(page.locator("#tried")).to_contain_text("The model answer gets 10 / 10")
        page.get_by_label("Task").fill("Draw **five** steps.")
        page.get_by_role("group", name="Points").get_by_label("stairs").fill("20")
        press(page, "Save")
        expect(page.locator("#tried")).to_contain_text("The model answer gets 20 / 20")
        audit(page, both)
        with tabs.expect_page() as opened:
            link(page, "Open the workbench").click()
        expect(opened.value.get_by_role("region", name="Task")).to_contain_text("Draw five steps.")
        assert url not in opened.value.url + opened.value.evaluate("document.referrer")
        opened.value.close()

        link(page, "Mark and hand back").click()
        work = {"Ann.py": SHORT, "Ann v2.py": MODEL, "Bo.py": SHORT, "Cy.py": SHORT}
        page.get_by_label("Class").set_input_files(hand_in(tmp_path / "class.zip", work))
        audit(page, both)
        press(page, "Mark")
        press(page, "Use Ann v2.py")
        expect(page.locator("#needs")).to_contain_text("Nothing. Every learner has a mark")
        link(page, "By mistake").click()
        page.get_by_label("To all 2 with this mistake").fill("Count the steps.")
        audit(page, both)
        press(page, "Add to their feedback")
        expect(page.locator("#toast")).to_have_text("Added for 2 learners.")
        with ZipFile(downloaded(page, link(page, "Download feedback"))) as archive:
            assert b"Count the steps." in archive.read("Cy/feedback.html")

        page.goto(url)
        with ZipFile(downloaded(page, page.get_by_role("button", name="Download site"))) as site:
            assert b"Stairs" in site.read("index.html")

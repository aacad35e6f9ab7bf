"""The editor, the keyboard, and how the page lies at each size."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from recess.hosts.browser.build.site import make_site
from recess.hosts.browser.worker.mistakes import mistakes_in
from tests.needs import need
from tests.phone import serving
from tests.workbench import Workbench

AXE = Path(__file__).parents[4] / "node_modules/axe-core/axe.min.js"
AUDIT = "axe.run().then(found => found.violations.map(e => [e.id, e.nodes[0].html]))"


def test_a_program_is_written_run_and_stopped_by_keyboard_alone(bench):
    page, keys = bench.page, bench.page.keyboard
    page.get_by_role("link", name="Recess arcade").focus()
    for _ in range(10):
        keys.press("Tab")
    expect(bench.editor).to_be_focused()
    keys.press("Control+a")
    keys.type("from recess import canvas\nwhile True:\ncanvas.sle")
    expect(page.locator(".cm-completionInfo")).to_contain_text("sleep(seconds)")
    page.wait_for_timeout(200)  # the list ignores a key that comes as it opens
    keys.press("Tab")
    keys.type("(0.1")
    expect(page.locator(".hint")).to_contain_text("sleep(seconds)")
    expect(page.locator(".cm-line").last).to_have_js_property("innerText", "    canvas.sleep(0.1)")
    expect(page.locator(".cm-line .keyword").last).to_have_text("while")
    keys.press("Control+Enter")
    expect(bench.state).to_have_text("Running…")
    keys.press("Control+.")
    expect(bench.state).to_have_text("Stopped")
    keys.press("Control+z")
    expect(bench.editor).not_to_contain_text("0.1")
    keys.press("Escape")
    keys.press("Tab")
    expect(bench.editor).not_to_be_focused()


ROWS = """line => {
    const [rows, range] = [new Map(), document.createRange()];
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        for (let at = 0; at < text.length; at++) {
            range.setStart(text, at), range.setEnd(text, at + 1);
            const { top } = range.getBoundingClientRect();
            rows.set(top, (rows.get(top) ?? "") + text.data[at]);
        }
    }
    return [...rows.values()];
}"""


def test_a_long_line_wraps_between_words_and_never_looks_empty(bench):
    words = "total = " + "row_spacing + " * 20 + "1"
    bench.write(f"{words}\n    {'long' * 40}()")
    spaced, unspaced = (line.evaluate(ROWS) for line in bench.page.locator(".cm-line").all())
    assert len(spaced) > 1
    assert " ".join(spaced).split() == words.split()
    assert unspaced[0].startswith("    long")


def test_a_mistake_is_marked_as_it_is_typed(bench):
    bench.write("speed = 1\nprint('😀', sped)")
    expect(bench.page.locator(".cm-lintRange-error")).to_have_text("sped")
    expect(bench.page.locator(".hint")).to_have_text("sped is not defined. Did you mean speed?")


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("import os\nx = 1", []),
        ("if x:\npass", [(2, "IndentationError")]),
        ("from recess.canvas import *\nsleep(1)\nslep(1)", [(3, "Did you mean sleep?")]),
        ("from recess import canvas\ncanvas.drawCircle()", [(2, "draw_circle")]),
        ("n = 0\ndef f():\n    n += 1", [(3, "global n")]),
    ],
)
def test_what_counts_as_a_mistake(code, found):
    for mistake, (line, words) in zip(mistakes_in(code), found, strict=True):
        assert mistake.line == line and words in mistake.message


@pytest.mark.parametrize(
    "size", [(1366, 768), (360, 740), (360, 380), (800, 360), (800, 180)], ids=str
)
def test_everything_that_is_needed_is_in_sight(bench, size):
    bench.page.set_viewport_size({"width": size[0], "height": size[1]})
    for name in ("Run", "Stop", "Check"):
        expect(bench.button(name)).to_be_in_viewport(ratio=1)
        assert min(bench.button(name).bounding_box()[side] for side in ("width", "height")) >= 44
    assert bench.page.locator("#editor").bounding_box()["height"] > 0.45 * size[1]


@pytest.mark.thorough
def test_the_audit_finds_nothing(bench):
    need(AXE.exists(), "axe-core")
    bench.go("#write/pyramid")
    bench.page.evaluate(AXE.read_text("utf-8"))
    bench.run("print(1)\noops")
    assert bench.page.evaluate(AUDIT) == []
    bench.check("def draw_pyramid(*_): pass")
    bench.button("Marks").click()
    assert bench.page.evaluate(AUDIT) == []
    for opens in ("History", "Files", "Share"):
        bench.button(opens).click()
        expect(dialog := bench.page.get_by_role("dialog")).to_be_visible()
        assert bench.page.evaluate(AUDIT) == []
        bench.page.keyboard.press("Escape")
        expect(dialog).to_be_hidden()


@pytest.mark.thorough
def test_without_the_editors_files_a_text_box_serves(laptop, pyodide):
    with serving(make_site(pyodide)) as server:
        bench = Workbench(laptop, server.urls[0]).open()
        assert bench.run("print(6 * 7)") == "42\n"
        bench.page.close()


def test_enter_after_a_whole_word_only_starts_a_new_line(bench):
    bench.write("while True:\n    ")
    bench.page.keyboard.type("break")
    expect(bench.page.get_by_role("option", name="breakpoint")).to_be_visible()
    bench.page.wait_for_timeout(200)
    bench.page.keyboard.type("\n# after")
    expect(bench.page.locator(".cm-line")).to_have_text(["while True:", "break", "# after"])


@pytest.mark.parametrize("width", [360, 1100, 1240, 1366])
def test_the_bar_leaves_room_for_the_programs_name(bench, width):
    bench.page.set_viewport_size({"width": width, "height": 657})
    assert bench.page.get_by_label("Program", exact=True).bounding_box()["width"] >= 110
    expect(bench.button("History")).to_be_in_viewport(ratio=1)

"""The pages that `--out` gets: the teacher's report, and each learner's own files."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from recess.check.exercise.values import Exercise
from recess.check.feedback.svg import MARK
from recess.check.feedback.unmarked import said_once
from recess.check.feedback.wording import subject_of
from recess.classroom.intake.notebooks import HEADING_LINE
from recess.classroom.output.feedback_zip import FEEDBACK_ZIP, Delivery, plan_delivery
from recess.classroom.output.needs import concerns
from recess.classroom.output.overview import (
    commonest_slips,
    notes,
    standing,
    tally,
    told_apart,
    why_held,
)
from recess.classroom.output.results_file import results_of
from recess.classroom.output.returned_files import ROOM_FOR_UPLOADS, returned_file
from recess.classroom.records import Marks, Row
from recess.render import BROWSER_PAINTER
from recess.render.web_fonts import font_within_a_page
from recess.ui import theme
from recess.zips import zipped

TEMPLATES = Path(__file__).parent / "templates"
MOST_CODE = 200_000  # characters of one file that a page shows
INDENTS_AND_COMMENTS = re.compile(r"^ *(//.*\n|/\*\*.*\*/\n)?", re.MULTILINE)
DEEPEST = 16  # spaces of indentation that a wrapped line keeps
INDENTED_WORD = re.compile(r"<i>( +)([^\s<]+)")
NOT_FINAL = "This mark is not final: your teacher has yet to confirm it."

Content = TypeVar("Content")


def pages(exercise: Exercise, marks: Marks) -> Mapping[str, str | bytes]:
    """List the files by path under --out. Each is made when it is read, to save memory."""
    makers: dict[str, Callable[[], str | bytes]] = {}
    makers["report.html"] = partial(report_page, exercise, marks)
    for row in marks.rows:
        makers[f"{row.folder}/feedback.html"] = partial(feedback_page, exercise, row)
        makers[f"{row.folder}/results.json"] = partial(_results, row)
    delivery = plan_delivery(marks)
    if delivery and delivery.names:
        makers[FEEDBACK_ZIP] = partial(_feedback_zip, exercise, marks.rows, delivery)
    return _OnDemand(makers)


def prepare_pages() -> None:
    """Do beforehand what needs no marks: cut the font, and compile the templates."""
    for name in ("report.html", "learner.html", "feedback.html", "page.html", "parts.html"):
        environment().get_template(name)


def report_page(exercise: Exercise, marks: Marks) -> str:
    """Make the teacher's page. A learner's part is kept as text until it is opened."""
    store, templates = PageData(), environment()
    part = templates.get_template("learner.html")
    parts = [store.text(part.render(row=row, store=store)) for row in marks.rows]
    page = templates.get_template("report.html").render(
        exercise=exercise,
        marks=marks,
        parts=parts,
        concerns=concerns(exercise, marks),
        notes=notes(marks.rows),
        tally=tally(marks.rows),
        labels=told_apart(marks.rows),
        places={row.submission.name: number for number, row in enumerate(marks.rows)},
        slips=commonest_slips(exercise, marks.rows),
        script=script("player.js", "report.js"),
    )
    return store.added_to(page)


def feedback_page(exercise: Exercise, row: Row) -> str:
    """Make a learner's page from only what they may see. All but the animation is plain HTML."""
    store, result, submission = PageData(), row.marked, row.submission
    template = environment().get_template("feedback.html")
    page = template.render(
        title=exercise.title,
        name=row.shown_name,
        id=submission.id,
        site=submission.site,
        file=submission.file,
        code=submission.code,
        mark=row.mark,
        waits_for_points=row.waits_for_points,
        not_final=_not_final(row),
        most=result.max_points,
        overridden=row.override is not None,
        provisional=result.provisional,
        comment=row.comment,
        parts=[each.for_the_learner() for each in result.parts],
        output=result.output,
        store=store,
        script=script("player.js", "feedback.js"),
    )
    return store.added_to(page)


def _not_final(row: Row) -> str:
    return NOT_FINAL if row.mark is not None and why_held(row) else ""


def _results(row: Row) -> str:
    said = "\n\n".join(filter(None, [_not_final(row), row.comment]))
    return json.dumps(results_of(row.marked, row.override, said), indent=2)


def _feedback_zip(exercise: Exercise, rows: Sequence[Row], delivery: Delivery) -> bytes:
    room = ROOM_FOR_UPLOADS // len(delivery.names)

    def member(row: Row) -> bytes:
        def page() -> bytes:
            return feedback_page(exercise, row).encode()

        return page() if delivery.site == "Moodle" else returned_file(row, page, room)

    makers = {name: partial(member, rows[number]) for number, name in delivery.names.items()}
    return zipped(_OnDemand(makers))


class _OnDemand(Mapping[str, Content]):
    def __init__(self, makers: Mapping[str, Callable[[], Content]]) -> None:
        self._makers = makers

    def __getitem__(self, path: str) -> Content:
        return self._makers[path]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class PageData:
    """What a page's script reads when it needs it. Each thing is stored once, under an id."""

    def __init__(self, prefix: str = "d") -> None:
        self._prefix = prefix
        self._ids: dict[str, str] = {}

    def data(self, as_json: str) -> str:
        # Neither can then end the element that holds it, or change how that is read.
        inert = as_json.replace("</", "<\\/").replace("<!", "\\u003c!")
        return self._ids.setdefault(inert, f"{self._prefix}{len(self._ids)}")

    def text(self, text: str) -> str:
        return self.data(json.dumps(text))

    def added_to(self, page: str) -> str:
        """Put the data in the page, all in ASCII: one emoji makes each character four bytes."""
        before, _, after = (
            page.encode("ascii", "xmlcharrefreplace").decode().partition("<!--data-->")
        )
        pieces = [before]
        for data, name in self._ids.items():
            pieces += [f'<script type="application/json" id="{name}">', data, "</script>\n"]
        return "".join([*pieces, after])


@cache
def environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"lines": _lines, "figure": lambda number: f"{number:.10g}"}
    templates.filters["said_once"] = said_once
    templates.globals["standing"] = standing
    sheet = templates.get_template("style.css")
    style = sheet.render(theme=theme, ring=MARK, font=font_within_a_page, deepest=DEEPEST)
    templates.globals |= {"subject_of": subject_of, "MOST_CODE": MOST_CODE, "style": Markup(style)}
    return templates


@cache
def script(*names: str) -> dict[str, str]:
    """Join the painter and these files, with the digest by which the page lets only them run."""
    files = [BROWSER_PAINTER, *(TEMPLATES / name for name in names)]
    text = "\n".join(file.read_text("ascii") for file in files)
    text = INDENTS_AND_COMMENTS.sub("", text)  # every learner's page has a copy
    return {"text": Markup(text), "digest": b64encode(sha256(text.encode()).digest()).decode()}


def _lines(code: str) -> Markup:
    """An element for each line as Python counts them, for the style sheet to number and wrap."""
    text = re.sub(r"\r\n?", "\n", str(escape(code[:MOST_CODE]))).removesuffix("\n")
    html = "<i>" + text.replace("\n", "\n</i><i>") + "</i>"
    html = INDENTED_WORD.sub(_indented, html)
    return Markup(re.sub(f"<i>(?={HEADING_LINE.pattern})", '<i class="cell">', html))


def _indented(start: re.Match[str]) -> str:
    spaces, word = start.groups()
    return f'<i class="in{min(len(spaces), DEEPEST)}">{spaces}<span>{word}</span>'

"""Set: the course, and each exercise's task and points."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from recess.check.exercise.given_files import MOST_BYTES
from recess.check.exercise.starter import starter_text, write_new
from recess.check.exercise.task import TASK, task_files
from recess.check.exercise.values import Exercise
from recess.classroom.course import read_course
from recess.classroom.output.review import has_a_class
from recess.files import decode
from recess.hosts.browser.task.text import as_html
from recess.hosts.browser.task.view import as_address
from recess.hosts.teach import editing
from recess.hosts.teach.course_folder import Listed
from recess.hosts.teach.drafting import drafted, name_for
from recess.hosts.teach.fields import typed_in
from recess.hosts.teach.jobs import what_is_wrong
from recess.hosts.teach.pages import render
from recess.hosts.teach.state import state
from recess.hosts.teach.uploads import path_for

routes = Blueprint("setting", __name__)
MOST_MODEL = 500_000  # bytes, as for a learner's file


class ExerciseRow(NamedTuple):
    """An exercise in the course's list."""

    listed: Listed
    exercise: Exercise | None  # unless it has a mistake
    due: object
    is_marked: bool


@routes.get("/")
def home() -> str:
    course = state().course
    if not course.file.exists():
        return render("welcome.html")
    values, lines = course.values(), []
    for listed in course.exercises():
        due = values["exercise"][listed.number].get("due")
        exercise = None if _problem_with(listed.load) else listed.load()
        lines.append(
            ExerciseRow(listed, exercise, due, any(map(has_a_class, course.classes_of(listed))))
        )
    is_blank = bool(values) and "exercise" not in values
    problem = "" if is_blank else _problem_with(lambda: read_course(course.path))
    return render("course.html", lines=lines, problem=problem, fields=editing.course_fields(course))


@routes.post("/start")
def start() -> ResponseReturnValue:
    state().course.start(ready=request.form["course"] == "ready")
    return {"go": url_for(".home", started=1)}  # a reload would keep the page scrolled


@routes.post("/course")
def save_course() -> ResponseReturnValue:
    editing.save_course(state().course, typed_in(request.form))
    return {}


@routes.post("/exercises")
def add_exercise() -> ResponseReturnValue:
    course, title = state().course, request.form["title"].strip()
    name, model = name_for(title), request.files["model"].read(MOST_MODEL + 1)
    if len(model) > MOST_MODEL:
        raise ValueError(f"The model answer is too large: the most is {MOST_MODEL // 1000} kB.")
    if name in [each.name.casefold() for each in course.exercises()]:
        raise ValueError(f"{name} is in the course already. Give this one another title.")
    ticked = request.form.getlist("free")
    files = drafted(title, decode(model), _lines_of("calls"), _lines_of("runs"), ticked)
    editing.list_exercise(course, name, files)
    return {"go": url_for(".exercise", name=name, saved=1)}


@routes.get("/set/<name>")
def exercise(name: str) -> str:
    course, listed = state().course, state().listed(name)
    shown: dict[str, object] = {"starter": "", "task": "", "pictures": {}}

    def read_as_a_learner() -> None:
        loaded = listed.load()
        files = task_files(loaded)
        shown["task"] = Markup(as_html(files.pop(TASK, b"").decode(), top_heading=3))
        shown["pictures"] = {each: as_address(each, files[each]) for each in files}
        shown["starter"] = starter_text(loaded)

    problem = _problem_with(read_as_a_learner)
    return render(
        "set.html",
        listed=listed,
        fields=editing.exercise_fields(course, listed),
        problem=problem,
        is_just_saved="saved" in request.args,
        is_marked=any(map(has_a_class, course.classes_of(listed))),
        shown=shown,
    )


@routes.post("/set/<name>")
def save_exercise(name: str) -> ResponseReturnValue:
    course, files = state().course, {}
    for upload in filter(None, request.files.getlist("beside")):
        files[path_for(upload)] = data = upload.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise ValueError(f"{upload.filename} is over {MOST_BYTES // 10**6} MB.")
        if (state().listed(name).folder / path_for(upload)).exists():
            raise ValueError(f"The exercise has a {upload.filename} already. Rename this one.")
    editing.save_exercise(course, state().listed(name), typed_in(request.form))
    if files:
        folder = editing.own_folder(course, state().listed(name))
        write_new({course.inside(folder / path): data for path, data in files.items()})
    return {"go": url_for(".exercise", name=name, saved=1)}


def _lines_of(field: str) -> list[str]:
    return [line.strip() for line in request.form.get(field, "").splitlines() if line.strip()]


def _problem_with(read: Callable[[], object]) -> str:
    try:
        read()
    except (ValueError, OSError) as error:
        return what_is_wrong(error)
    return ""

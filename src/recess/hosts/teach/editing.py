"""The fields of a course and of an exercise: read from their files, saved with comments kept."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from recess.check.exercise.starter import write_new
from recess.check.exercise.task import MOST_TEXT, TASK
from recess.classroom.course import FILE, ready_course_files
from recess.classroom.sheets import figure, number_in
from recess.files import read_text, whole_file
from recess.hosts.teach.course_folder import CourseFolder, Listed
from recess.hosts.teach.fields import ConflictError, FilledField, changed_elsewhere
from recess.hosts.teach.toml_text import TomlText, remove_key
from recess.toml_files import Table

TOML = "exercise.toml"
WHOLE, POINTS = "file:", "points:"  # go before a file's name, and before a part's place and title
ELSEWHERE = (
    "Nothing was saved, as that has been changed elsewhere since this page opened. "
    "Copy what you typed, and reload the page."
)


def course_fields(course: CourseFolder) -> dict[str, str]:
    values = course.values()
    fields = {key: str(values.get(key, "")) for key in ("title", "hand_in") if values}
    return fields | {WHOLE + FILE: _text_of(course.inside(course.file))}


def save_course(course: CourseFolder, typed: Mapping[str, FilledField]) -> None:
    _refuse_a_conflict(typed, course_fields(course))
    text = typed[WHOLE + FILE].text if WHOLE + FILE in typed else _text_of(course.file)
    if keys := typed.keys() & {"title", "hand_in"}:
        document = TomlText(text, course.file)
        for key in keys:
            document.top[key] = _title(typed[key]) if key == "title" else typed[key].text
        text = str(document)
    _write(course.file, text)


def list_exercise(course: CourseFolder, name: str, files: Mapping[str, str | bytes]) -> None:
    """Write a new exercise's folder, and put it at the end of the course."""
    document = TomlText(_text_of(course.inside(course.file)), course.file)
    write_new({course.path / name / file: content for file, content in files.items()})
    document.add_table("exercise", {"name": name})
    _write(course.file, str(document))


def exercise_fields(course: CourseFolder, listed: Listed) -> dict[str, str]:
    """Read its title, date, points and text files. If its TOML is broken, there are only files."""
    due = course.values()["exercise"][listed.number].get("due", "")
    fields = {"due": due.isoformat() if isinstance(due, date) else ""}
    programs = sorted(each.name for each in listed.folder.glob("*.py") if each.is_file())
    for name in (TASK, TOML, *programs):
        file = listed.folder / name
        with suppress(ValueError):  # a file that leads out of the course is not shown
            fields[WHOLE + name] = _text_of(file if listed.is_built_in else course.inside(file))
    return fields | _fields_in(fields.get(WHOLE + TOML), listed.name)


def save_exercise(course: CourseFolder, listed: Listed, typed: Mapping[str, FilledField]) -> None:
    now = exercise_fields(course, listed)
    _refuse_a_conflict(typed, now)
    texts = {e.removeprefix(WHOLE): typed[e].text for e in typed if e.startswith(WHOLE)}
    in_the_toml = {e: typed[e] for e in typed if e == "title" or e.startswith(POINTS)}
    if in_the_toml:
        text = texts.get(TOML, now[WHOLE + TOML])
        if changed_elsewhere(in_the_toml, _fields_in(text, listed.name)):
            raise ValueError(f"That was changed both in its field and in {TOML}. Undo one.")
        texts[TOML] = _with_fields(text, in_the_toml, listed.folder / TOML)
    if "due" in typed:
        _save_due(course, listed, typed["due"].text)
    if texts:
        folder = own_folder(course, listed)
        for name, text in texts.items():
            _write(course.inside(folder / name), text)


def own_folder(course: CourseFolder, listed: Listed) -> Path:
    """Find the folder to change. A built-in exercise is first copied into the course."""
    if not listed.is_built_in:
        return course.inside(listed.folder)
    files = ready_course_files()
    write_new({course.path / e: files[e] for e in files if e.startswith(f"{listed.name}/")})
    return course.path / listed.name


def _fields_in(text: str | None, name: str) -> dict[str, str]:
    if text is None:
        return {}
    with suppress(ValueError, AttributeError, TypeError):
        document = TomlText(text, Path(TOML))
        fields = {"title": str(document.top.get("title", name))}
        for field, table in _tables_with_points(document).items():
            points = table.get("points", 1)
            fields[field] = figure(points) if isinstance(points, int | float) else str(points)
        return fields
    return {}


def _tables_with_points(document: TomlText) -> dict[str, Any]:
    tables = {}
    for number, table in enumerate(document.tables("procedure") + document.tables("style")):
        title = table.get("title") or table.get("name", "")
        tables[f"{POINTS}{number}:{'the program' if title == '__main__' else title}"] = table
    return tables


def _with_fields(text: str, typed: Mapping[str, FilledField], file: Path) -> str:
    document = TomlText(text, file)
    if "title" in typed:
        document.top["title"] = _title(typed["title"])
    for field, table in _tables_with_points(document).items():
        if field in typed:
            table["points"] = _points(typed[field].text, field.split(":", 2)[2])
    return str(document)


def _points(text: str, part: str) -> float:
    number = number_in(text)
    if number is None:
        raise ValueError(f"{part}: points is {text!r}, but it must be a number.")
    points = int(number) if number.is_integer() else number
    Table({"points": points}, part).get("points", float, least=0)
    return points


def _title(typed: FilledField) -> str:
    if not typed.text.strip():
        raise ValueError("It needs a title.")
    return typed.text.strip()


def _save_due(course: CourseFolder, listed: Listed, text: str) -> None:
    document = TomlText(_text_of(course.inside(course.file)), course.file)
    table = document.tables("exercise")[listed.number]
    if text:
        table["due"] = date.fromisoformat(text)
    else:
        remove_key(table, "due")
    _write(course.file, str(document))


def _refuse_a_conflict(typed: Mapping[str, FilledField], now: Mapping[str, str]) -> None:
    if changed_elsewhere(typed, now):
        raise ConflictError(ELSEWHERE)


def _text_of(file: Path) -> str:
    return read_text(file, MOST_TEXT) if file.exists() else ""


def _write(file: Path, text: str) -> None:
    """Save it as UTF-8, with the line ends that it had."""
    if file.exists() and b"\r\n" in file.read_bytes():
        text = text.replace("\n", "\r\n")
    with whole_file(file) as stream:
        stream.write(text.encode())

"""The static site, as a mapping from paths to bytes. Every address in it is relative."""

import json
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from recess.arcade.catalogue import CATALOGUE
from recess.arcade.home import BANNER
from recess.classroom.course import READY_COURSE, Course, read_course
from recess.hosts.browser.build import assets, libraries
from recess.hosts.browser.build.app_code import fits_either_way
from recess.hosts.browser.build.attachments import trees_of
from recess.hosts.browser.build.course import course_view
from recess.hosts.browser.build.exercises import SiteExercise, canvas_help, offered, turtle_help
from recess.hosts.browser.build.fetching import Files
from recess.hosts.browser.build.shell import ICON_SIDES, PAGE, Shell, rendered
from recess.render import BROWSER_PAINTER
from recess.render.web_fonts import font_for_a_site

WORKBENCH, LIBRARIES = "workbench/", "workbench/lib/"
INLINE = ("shared/loading_screen.js", "arcade/loading.js")  # they are written into the page


def make_site(
    pyodide: Files,
    editor: Files | None = None,
    exercises: Iterable[SiteExercise] = (),
    course: Course | None = None,
) -> Files:
    """Make the site, with the editor's files and a teacher's exercises.

    It opens on the course, whose exercises must be among those. With none, it opens on the
    arcade, and offers the ready course.
    """
    editor = editor or {}
    listed = offered(exercises, built_in=course is None)
    view = course_view(course or read_course(READY_COURSE), listed, is_home=course is not None)
    first, workbench = _shared(), _workbench(editor, listed, view)
    if view["hasArcade"]:
        first |= _javascript("arcade") | {"recess.zip": assets.python_zip()}
    shell = Shell(pyodide, first, later=workbench)
    games = CATALOGUE if view["hasArcade"] else {}
    emblems = [b64encode(assets.emblem_png(name)).decode() for name in games]
    title = course.title if course else "Recess"
    page = shell.page(
        "arcade/index.html",
        "recess.zip",
        title=title,
        course=view,
        banner=BANNER,
        games=zip(games.values(), emblems, strict=True),
        imports=libraries.import_map(editor, shell.folder + LIBRARIES),
    )
    return shell.around(page, title, [assets.icon(side) for side in ICON_SIDES])


def make_app(pyodide: Files, editor: Files, program: Path, files: Files) -> Files:
    """Make a site that runs one program. `files` are the program and its attachments."""
    title = program.stem.replace("_", " ").strip()
    title = title[:1].upper() + title[1:]
    gifs = {name: data for name, data in editor.items() if name == libraries.file_name("gifenc")}
    # Numbered, as a host may refuse or rewrite some names, such as those that end in .py.
    own = {f"program/{count}.bin": data for count, data in enumerate(files.values())}
    uses_turtle = any(
        name.endswith(".py") and b"turtle" in data.replace(b"\0", b"")
        for name, data in files.items()
    )
    shell = Shell(pyodide, _shared() | _runner(gifs, with_turtle=uses_turtle) | own)
    page = shell.page(
        "workbench/app.html",
        WORKBENCH + "worker.zip",
        title=title,
        program={
            "file": program.name,
            "files": dict(zip(files, own, strict=True)),
            "fitsEitherWay": fits_either_way(trees_of(program).values()),
        },
        imports=libraries.import_map(gifs, shell.folder + LIBRARIES),
    )
    picture = program.with_name("icon.png")
    return shell.around(page, title, [assets.app_icon(picture, title, e) for e in ICON_SIDES])


def _javascript(folder: str) -> Files:
    """Read the modules in a folder of the page, and in the folders under it."""
    files = assets.files_in(PAGE / folder, PAGE)
    return {
        path: data for path, data in files.items() if path.endswith(".js") and path not in INLINE
    }


def _shared() -> Files:
    fonts = {"regular.woff2": font_for_a_site(False), "bold.woff2": font_for_a_site(True)}
    return _javascript("shared") | {"shared/paint.js": BROWSER_PAINTER.read_bytes()} | fonts


def _runner(editor: Files, has_arcades_answer: bool = True, with_turtle: bool = True) -> Files:
    """Gather what it takes to run a program."""
    files = _javascript(WORKBENCH) | {LIBRARIES + name: data for name, data in editor.items()}
    return files | {WORKBENCH + "worker.zip": assets.worker_zip(has_arcades_answer, with_turtle)}


def _workbench(editor: Files, exercises: list[SiteExercise], course: dict[str, Any]) -> Files:
    files, listed, tasks = {}, [], []
    for count, exercise in enumerate(exercises):
        path = f"{WORKBENCH}exercises/{count}.zip"
        files[path] = exercise.zipped
        if exercise.task:
            media = f"{WORKBENCH}exercises/{count}.json"
            files[media] = json.dumps(exercise.task.media, separators=(",", ":")).encode()
            tasks.append(exercise.task.words | {"name": exercise.name, "media": media})
        about = {"name": exercise.name, "title": exercise.title, "starter": exercise.starter}
        kind = {"ours": exercise.is_built_in, "hasFiles": exercise.has_files}
        listed.append(about | kind | {"path": path})
    contents = {
        "markup": rendered("workbench/page.html"),
        "exercises": listed,
        "tasks": tasks,
        "course": course,
        "calls": canvas_help(),
        "turtleCalls": turtle_help(),
        "hasEditor": bool(editor),
    }
    files[WORKBENCH + "contents.json"] = json.dumps(contents).encode()
    return _runner(editor, has_arcades_answer=course["hasArcade"]) | files

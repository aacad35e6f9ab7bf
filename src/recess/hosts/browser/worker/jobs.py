"""What the page can ask of a worker. One that has run a learner's code is given no other's."""

import json
import os
import random
import re
from base64 import b64encode
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from recess.canvas.hints.explain import what_was_wrong
from recess.check.exercise.given_files import contents_of
from recess.check.exercise.library import load_exercise
from recess.check.exercise.pack import recordings_in
from recess.check.exercise.starter import starter_text
from recess.check.exercise.values import Exercise
from recess.hosts.browser.worker.hand_in import zip_of
from recess.hosts.browser.worker.imports import own_modules_in
from recess.hosts.browser.worker.link import Link, Port
from recess.hosts.browser.worker.marks import mark
from recess.hosts.browser.worker.pixels import Pixels
from recess.hosts.browser.worker.rewinding import rewind_run, send_moment, show_case
from recess.hosts.browser.worker.running import run
from recess.programs import read_program

WORK, GIVEN = Path("/work"), Path("/given")  # the page puts a job's files in these
CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")  # the page saves UTF-8
RUNS_A_LEARNERS_CODE = ("run", "check", "rewind", "show me")


def do(request: str, port: Port) -> None:
    link, job = Link(port), json.loads(request)
    random.seed()  # or all that start from one snapshot would have the same luck
    try:
        _do(job, link)
    except ValueError as error:
        link.send("refused", str(error).replace(f"{GIVEN}/", ""))
    except (Exception, MemoryError) as error:
        link.send("refused", what_was_wrong(error))


def _do(job: dict[str, Any], link: Link) -> None:
    if job["kind"] in RUNS_A_LEARNERS_CODE:
        Pixels(link, job["sizes"]).replace_render_package()
    match job["kind"]:
        case "run":
            os.chdir(WORK)
            run(link, WORK / job["file"], job["size"], job["landscape"])
        case "check":
            mark(link, _exercise(job), WORK / job["file"], job["recorded"], job["lost"])
        case "rewind":
            os.chdir(WORK)
            rewind_run(link, WORK / job["file"], job["journal"], job["told"])
        case "show me":
            show_case(link, _exercise(job), WORK / job["file"], job["recorded"], job["case"])
        case "moment":
            send_moment(link, job["move"], job["opened"])
        case "mistakes":
            from recess.hosts.browser.worker.mistakes import mistakes_in

            link.send("result", mistakes_in(job["code"]))
        case "imports":
            link.send("result", own_modules_in(job["code"]))
        case "read":
            link.send("result", CODING.sub(r"\1utf-8", read_program(GIVEN / job["file"]), 1))
        case "describe":
            found = load_exercise(str(GIVEN / job["file"]))
            link.send("result", [found.name, found.title, starter_text(found), bool(found.files)])
        case "task":
            from recess.hosts.browser.task.view import view_of

            pack = load_exercise(str(GIVEN / "exercise.zip"))
            link.send("result", view_of(pack, recordings_in(pack)))
        case "hand in":
            link.send("result", zip_of(GIVEN / "hand in", job["names"]))
        case "files":
            files = contents_of(_exercise(job)).items()
            link.send("result", [[name, b64encode(data).decode()] for name, data in files])
        case "qr":
            link.send("result", _qr_code(job["text"]))


def _exercise(job: dict[str, Any]) -> Exercise:
    """Load a pack, or the zipped folder of a built-in exercise."""
    file = GIVEN / "exercise.zip"
    if not job["isBuiltIn"]:
        return load_exercise(str(file))
    with ZipFile(file) as archive:
        archive.extractall(GIVEN / job["exercise"])
    return load_exercise(str(GIVEN / job["exercise"]))


def _qr_code(text: str) -> str | None:
    """Make a QR code, as the address of a picture, if the text fits in one."""
    import segno

    try:
        return segno.make_qr(text, error="l").svg_data_uri(scale=4, light="white")
    except segno.DataOverflowError:
        return None

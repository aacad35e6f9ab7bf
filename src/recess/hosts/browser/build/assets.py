"""What the page loads beside the runtime: our Python, the licences and the pictures."""

import os
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

import recess
from recess.arcade.emblems import emblem, logo
from recess.hosts.browser.build.fetching import Files
from recess.media.shapes import Circle, Image, Layer, Shape, Text
from recess.render.export import png
from recess.render.fonts import own_font
from recess.render.photos import image_size
from recess.ui import theme
from recess.zips import zipped

PACKAGE = Path(recess.__file__).parent
PYTHONS_TURTLE = Path(os.__file__).with_name("turtle.py")
BOTH_LOAD = (
    "__init__.py", "files.py", "patching.py", "programs.py", "arcade", "canvas", "games", "media",
    "player", "ui", "hosts/__init__.py", "hosts/browser/__init__.py",
    "hosts/browser/page/__init__.py", "hosts/browser/page/shared/__init__.py",
    "hosts/browser/page/shared/wire.py",
)  # fmt: skip
ARCADE_LOADS = (
    *BOTH_LOAD, "hosts/browser/page/arcade/__init__.py", "hosts/browser/page/arcade/bridge.py",
    "hosts/browser/page/arcade/storage.py",
)  # fmt: skip
NOT_FOR_THE_ARCADE = (  # though they lie in those folders
    "canvas/hints/blank.py", "games/maze/bots.py", "games/poker/deal/file.py",
    "games/poker/deal/text.py", "games/slots/paytable_file.py", "games/slots/simulation.py",
    "media/stills.py", "player/deadline.py", "player/pauses.py",
)  # fmt: skip
WORKER_LOADS = (
    *BOTH_LOAD, "program_files.py", "toml_files.py", "zips.py", "check", "hosts/as_main.py",
    "hosts/browser/task", "hosts/browser/worker", "rewind",
)  # fmt: skip
NOT_FOR_A_WORKER = ("recess/check/exercise/template/", "pyflakes/test/")  # the first is a model's
ARCADES_ANSWER = "recess/games/pacman/"  # to the exercise of that name
CARRIED = {  # other people's Python: each package, and its name for pip
    "webcolors": "webcolors",
    "pyflakes": "pyflakes",
    "segno": "segno",
    "charset_normalizer": "charset_normalizer",
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
}


def python_zip() -> bytes:
    """Zip what the arcade runs on: the very files that the desktop runs."""
    files = _without_turtle(_from_recess(ARCADE_LOADS)) | _installed("webcolors")
    return zipped({k: data for k, data in files.items() if not k.endswith(NOT_FOR_THE_ARCADE)})


def worker_zip(has_arcades_answer: bool = True, with_turtle: bool = True) -> bytes:
    """Zip what a learner's program, the checker and the editor's helper run on."""
    files = _from_recess(WORKER_LOADS) | {"canvas.py": PACKAGE.with_name("canvas.py").read_bytes()}
    for name in CARRIED:
        files |= _installed(name)
    if not with_turtle:
        files = _without_turtle(files)
    elif PYTHONS_TURTLE.is_file():  # Pyodide has none
        files["turtle.py"] = PYTHONS_TURTLE.read_bytes()
    unused = NOT_FOR_A_WORKER if has_arcades_answer else (*NOT_FOR_A_WORKER, ARCADES_ANSWER)
    return zipped({name: data for name, data in files.items() if not name.startswith(unused)})


def _without_turtle(files: Files) -> Files:
    ours = ("recess/canvas/turtle/", "recess/canvas/hints/turtle_slips.py")
    return {name: data for name, data in files.items() if not name.startswith(ours)}


def _from_recess(parts: tuple[str, ...]) -> Files:
    found = (files_in(PACKAGE / part, PACKAGE.parent) for part in parts)
    return {name: data for files in found for name, data in files.items()}


def _installed(package: str) -> Files:
    folder = Path(import_module(package).__path__[0])
    files = files_in(folder, folder.parent)
    return {name: data for name, data in files.items() if not name.endswith((".so", ".pyd"))}


def files_in(root: Path, base: Path) -> Files:
    """Read a file, or those in a folder, by their paths from `base`."""
    return {
        file.relative_to(base).as_posix(): file.read_bytes()
        for file in (sorted(root.rglob("*"), key=Path.as_posix) if root.is_dir() else [root])
        if file.is_file() and file.suffix != ".pyc" and not file.name.startswith(".")
    }


def notices() -> bytes:
    """Write what the licences of the things that a site carries ask it to say."""
    parts = [
        "Recess is under the MIT licence.",
        "Pyodide is under the Mozilla Public License 2.0, and CPython within it under the Python\n"
        "Software Foundation License. Their source: https://github.com/pyodide/pyodide",
        "turtle.py is Python's own, copyright (C) 2006-2010 Gregor Lingl. See its top.",
        "The font is cut from Source Sans Pro:",
        Path(own_font(False)).with_name("LICENSE.txt").read_text("utf-8"),
        "CodeMirror, Lezer and their helpers are copyright (C) 2016-2024 by Marijn Haverbeke and\n"
        "others, and gifenc is copyright (c) 2017 Matt DesLauriers. All are under the MIT\n"
        "licence, whose terms are those given for pyflakes below.",
    ]
    for name in CARRIED.values():
        installed = distribution(name)
        terms = installed.read_text("licenses/LICENSE") or installed.read_text("LICENSE")
        parts += [f"{name}:", terms or "See its own package."]
    return "\n\n".join(parts).encode()


def icon(side: int) -> bytes:
    return png(logo(), 64, 64, theme.GROUND, side / 64)


def app_icon(picture: Path, title: str, side: int) -> bytes:
    """Draw an app's icon: the picture if there is one, or else the title's first letter."""
    shapes: list[Shape] = [
        Circle(32, 32, 24, theme.ACCENT),
        Text(32, 32, title[:1], theme.ON_ACCENT, 30, bold=True),
    ]
    if picture.is_file():
        width, height = image_size(str(picture))
        scale = 64 / max(width, height)
        shapes = [Image(32, 32, str(picture), width * scale, height * scale)]
    return png(shapes, 64, 64, theme.GROUND, side / 64)


def emblem_png(name: str) -> bytes:
    return png([Layer(48, 48, emblem(name, 96))], 96, 96, theme.PANEL, 2)

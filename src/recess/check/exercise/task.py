"""An exercise's instructions: task.md, and the pictures beside it that it shows."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from recess.check.exercise.values import Exercise
from recess.files import read_text

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

TASK = "task.md"
MOST_TEXT, MOST_PICTURES = 2_000_000, 20_000_000  # bytes
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".bmp": "image/bmp",
    ".svg": "image/svg+xml",
}
ADDRESS = re.compile(r"//|[A-Za-z][\w+.-]+:")  # begins what is no file's name, such as https:


def markdown() -> "MarkdownIt":
    """Make a reader of CommonMark with tables, which takes HTML for plain text."""
    from markdown_it import MarkdownIt  # late, as it is slow to import

    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


def picture_name(source: str) -> str | None:
    """Find the path of the file that a picture's source names, unless it is an address."""
    if ADDRESS.match(source):
        return None
    return posixpath.normpath(unquote(source).replace("\\", "/"))


def picture_type(name: str) -> str | None:
    return PICTURE_TYPES.get(posixpath.splitext(name)[1].lower())


def task_files(exercise: Exercise) -> dict[str, bytes]:
    """Read task.md, as UTF-8, and then its pictures. Without a task.md, there are none."""
    file = exercise.file.with_name(TASK)
    if not file.is_file():
        return {}
    text = read_text(file, MOST_TEXT)
    pictures: dict[str, Path] = {}
    for line, name in _pictures_in(text):
        if problem := _problem_with(name, file.parent):
            raise ValueError(f"{file}, line {line}: the picture {name} {problem}")
        pictures[name] = file.parent / name
    if sum(each.stat().st_size for each in pictures.values()) > MOST_PICTURES:
        raise ValueError(f"{file}: its pictures can come to {MOST_PICTURES // 10**6} MB at most.")
    return {TASK: text.encode()} | {name: path.read_bytes() for name, path in pictures.items()}


def _pictures_in(text: str) -> Iterator[tuple[int, str]]:
    """Yield the line and the name of each picture that is a file."""
    for block in markdown().parse(text):
        line = block.map[0] + 1 if block.map else 1
        for token in block.children or ():
            if token.type in ("softbreak", "hardbreak"):
                line += 1
            elif token.type == "image" and (name := picture_name(str(token.attrs["src"]))):
                yield line, name


def _problem_with(name: str, folder: Path) -> str | None:
    path = (folder / name).resolve()
    if re.match(r"/|\w:|\.\./", name) or not path.is_relative_to(folder):
        return f"lies outside the exercise's folder. Copy it in, and write ![...]({path.name})."
    if not (picture_type(name) and picture_type(path.name)):
        return f"must be one of {', '.join(PICTURE_TYPES)}."
    if not path.is_file():
        return "is not there. Put it beside task.md, or mend its name."
    return None

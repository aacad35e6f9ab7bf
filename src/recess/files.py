"""Users' files: written whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def destination(file: str | os.PathLike[str], suffixes: tuple[str, ...] = (".gif", ".png")) -> Path:
    """The path to save to, or an error that says why saving there cannot work."""
    path = Path(os.path.expanduser(file))  # Path.expanduser raises on "~notes.png"
    if path.suffix.lower() not in suffixes:
        raise ValueError(f"Cannot save {path}: the name must end in {' or '.join(suffixes)}.")
    if not path.parent.is_dir():
        raise FileNotFoundError(f"Cannot save {path}: there is no folder {path.parent}.")
    if path.is_dir():
        raise IsADirectoryError(f"Cannot save {path}: a folder has that name.")
    return path


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once all of it is written."""
    target = path.resolve()  # through a link, so that the link survives
    draft = target.with_name(f".recess-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
        draft.replace(target)
    except OSError as error:
        if error.strerror is None:
            raise
        raise type(error)(f"Cannot save {path}: {error.strerror}.") from error
    finally:
        if draft.exists():
            draft.unlink()

"""Results from earlier runs, as JSON, so that only what has changed is checked again."""

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any

import recess
from recess.check.exercise.task import TASK
from recess.check.exercise.values import Exercise
from recess.check.feedback.results import Result
from recess.check.feedback.stored import RESULTS
from recess.classroom.records import OUR_FILES, Submission

NEVER_READ = ("__pycache__", "venv", "node_modules", "site-packages")
FOLDERS_DEEP = 3
MOST_READ = 2_000_000  # bytes; a larger file is known by its size and date


class Cache:
    """A file for each result, written as it comes, so a run that is killed loses no work."""

    def __init__(
        self, folder: Path, exercise: Exercise, apart: Iterable[Path] = (), sandboxed: bool = True
    ) -> None:
        """Opens the cache. `apart` may lie in the exercise's folder, but is no part of it."""
        self._folder, self._basis = folder, _basis(exercise, apart, sandboxed)
        self._wanted: set[str] = set()

    def result(self, submission: Submission) -> Result | None:
        """The result, unless it is to be checked again."""
        result = self.last_result(submission)
        return None if result is None or result.needs_a_look else result

    def last_result(self, submission: Submission) -> Result | None:
        result = self._read(self._name(submission))
        return result if isinstance(result, Result) else None

    def keep(self, submission: Submission, result: Result) -> Result:
        """Stores a result. Returns an equal one, which shares its pictures with the class."""
        if not submission.fingerprint:
            return result
        self._write(self._name(submission), result)
        return self.result(submission) or result

    def warnings(self) -> Sequence[str]:
        """The warnings about the exercise itself, from when its model was last run."""
        return self._read(f"{self._basis[:32]}.json") or ()

    def keep_warnings(self, warnings: Sequence[str]) -> None:
        self._write(f"{self._basis[:32]}.json", warnings)

    def forget_the_rest(self) -> None:
        for file in self._folder.glob("*.json"):
            if file.name not in self._wanted:
                with suppress(OSError):
                    file.unlink()

    def _name(self, submission: Submission) -> str:
        facts = [self._basis, submission.name, submission.file, submission.fingerprint]
        return f"{_digest(json.dumps(facts))[:32]}.json"

    def _read(self, name: str) -> Any:
        self._wanted.add(name)
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            seal, text = json.loads((self._folder / name).read_bytes())
            if seal == _digest(name + text):
                return _sharing_pictures(RESULTS.loads(text.encode()))
        return None

    def _write(self, name: str, value: object) -> None:
        self._wanted.add(name)
        with suppress(OSError, TypeError):  # it will be checked again, that is all
            text = RESULTS.dumps(value).decode()
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_text(json.dumps([_digest(name + text), text]), "ascii")


def files_of(exercise: Exercise) -> list[Path]:
    """Lists the files beside an exercise on which a mark may depend."""
    return list(_files_a_mark_may_use(exercise.file.resolve().parent, set(), FOLDERS_DEEP))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _sharing_pictures(value: Any) -> Any:
    """Keeps one copy of each of a result's pictures in memory, as much of a class has the same."""
    if not isinstance(value, Result):
        return value
    parts = []
    for part in value.parts:
        clips = part.clips
        if clips:
            clips = clips._replace(
                expected=sys.intern(clips.expected), actual=sys.intern(clips.actual)
            )
        parts.append(part._replace(pictures=tuple(map(sys.intern, part.pictures)), clips=clips))
    return value._replace(parts=parts)


def _basis(exercise: Exercise, apart: Iterable[Path], sandboxed: bool) -> str:
    """A digest of all that a mark depends on but the submission."""
    home, package = exercise.file.resolve().parent, Path(recess.__file__).parent
    skipped = {each.resolve() for each in apart if each.suffix != ".py"}  # the model may import it
    skipped.add(home / TASK)
    named = (exercise.file, exercise.model, exercise.checks, exercise.starter)
    python = "sandbox" if sandboxed else "plain"
    facts = [python, sys.version, exercise.name, *(_contents(file) for file in named if file)]
    for given in exercise.files:  # wherever they lie, and whatever their dates
        facts += [given.name, sha256(given.path.read_bytes()).hexdigest()]
    for folder, depth in ((home, FOLDERS_DEEP), (package, 9)):
        for file in _files_a_mark_may_use(folder, skipped, depth):
            facts += [str(file.relative_to(folder)), _contents(file)]
    return _digest(json.dumps(facts))


def _files_a_mark_may_use(folder: Path, skipped: set[Path], depth: int) -> Iterator[Path]:
    with suppress(OSError):
        has_reports = (folder / ".recess").is_dir()
        for name in sorted(os.listdir(folder)):
            path = folder / name
            if name[0] in ".~" or name in NEVER_READ or path in skipped:
                continue
            if has_reports and (name in OUR_FILES or (path / "feedback.html").exists()):
                continue
            if path.is_file():
                yield path
            elif depth:
                yield from _files_a_mark_may_use(path, skipped, depth - 1)


def _contents(file: Path) -> str:
    with suppress(OSError):
        if (facts := file.stat()).st_size > MOST_READ:
            return f"{facts.st_size} {facts.st_mtime_ns}"
        with file.open("rb") as stream:
            return file_digest(stream, "sha256").hexdigest()
    return ""

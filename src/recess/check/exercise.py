"""An exercise: a model answer, and a TOML file that says how to compare others with it."""

from pathlib import Path
from typing import Any, NamedTuple

BUILT_IN = Path(__file__).parent / "exercises"
FREEDOMS = ("size", "color", "shade", "shape", "ending")
ORIENTATIONS = ("portrait", "landscape")


class Thing(NamedTuple):
    """A kind of thing in the picture, known in the model answer by its colour."""

    name: str = "shape"
    plural: str = "shapes"
    color: str | None = None  # None stands for every colour that no other thing has
    free: tuple[str, ...] = ()
    moves: bool = False
    may_stop_short: bool = False
    opens: str = ""  # the name of a part that must open and close


class Trial(NamedTuple):
    arguments: tuple[Any, ...]
    landscape: bool


class Procedure(NamedTuple):
    name: str
    points: float
    tolerance: float
    trials: tuple[Trial, ...]

    def describe(self, trial: Trial) -> str:
        call = f"{self.name}({', '.join(map(repr, trial.arguments))})"
        return f"In landscape, {call}" if trial.landscape else call


class StyleRule(NamedTuple):
    name: str
    points: float
    procedures: tuple[str, ...]
    loop: str | None  # "while" or "for"
    loops: int | None
    calls: tuple[str, ...]


class Exercise(NamedTuple):
    name: str
    title: str
    model: Path
    starter: Path | None
    seconds: float
    free: tuple[str, ...]  # of "background" and "decoration"
    things: tuple[Thing, ...]
    procedures: tuple[Procedure, ...]
    style: tuple[StyleRule, ...]


def plain(name: str) -> str:
    """What draw_dots_row and drawDotsRow have in common."""
    return name.replace("_", "").lower()


def built_in_names() -> list[str]:
    return sorted(file.stem for file in BUILT_IN.glob("*.toml"))


def load_exercise(name: str) -> Exercise:
    """One of ours by name, or a teacher's by the path of its folder or its TOML file."""
    from recess.check.exercise_file import read_exercise

    path = Path(name)
    if (path / "exercise.toml").is_file():
        return read_exercise(path / "exercise.toml")
    if name in built_in_names():
        return read_exercise(BUILT_IN / f"{name}.toml")
    if path.suffix.lower() == ".toml":
        return read_exercise(path)
    ours = ", ".join(built_in_names())
    raise ValueError(
        f"There is no exercise {name!r}. Name one of {ours}, or a folder with an exercise.toml."
    )

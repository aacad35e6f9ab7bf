"""Finds checks.py's own files: those beside it that it imports, itself or through another."""

import ast
import sys
from functools import lru_cache
from pathlib import Path
from types import CodeType

from recess.check.exercise.values import Exercise
from recess.program_files import program_files
from recess.programs import read_program


def name_in_a_pack(module: str) -> str:
    """Name its file. It is no .py, so an unzipped pack is not mixed up with a learner's files."""
    return f"checks.{module}.txt"


def file_of(module: str, exercise: Exercise) -> Path | None:
    """Find a module beside checks.py. With None, it is for Python to find."""
    assert exercise.checks
    if module in (*sys.stdlib_module_names, "recess", "canvas") or not module.isidentifier():
        return None
    files = (exercise.checks.with_name(each) for each in (name_in_a_pack(module), f"{module}.py"))
    file = next((each.resolve() for each in files if each.is_file()), None)
    if file and exercise.model and file.samefile(exercise.model):
        raise ImportError(f"a check may not import the model answer, {file.name}: no pack has it")
    return file


def files_of_checks(exercise: Exercise) -> list[Path]:
    """List them, checks.py first. Raises SyntaxError, or ImportError if one is the model answer."""
    if exercise.checks is None:
        return []

    def find(module: str) -> list[Path]:
        file = file_of(module, exercise)
        return [file] if file else []

    return list(program_files(exercise.checks, tree_of, find))


def code_of(file: Path) -> CodeType:
    """Compile one of them. It is done once, however many answers are marked."""
    return _compiled(tree_of(file), str(file))


def tree_of(file: Path) -> ast.Module:
    return _parsed(read_program(file), str(file))


@lru_cache(maxsize=128)
def _parsed(text: str, file: str) -> ast.Module:
    return ast.parse(text, file)


@lru_cache(maxsize=128)
def _compiled(tree: ast.Module, file: str) -> CodeType:
    return compile(tree, file, "exec", dont_inherit=True)

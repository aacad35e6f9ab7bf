"""The text of a teacher's function, and what it names, for a guest to run."""

import ast
import dis
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache
from inspect import isfunction
from pathlib import Path
from types import CodeType
from typing import Any

from recess.check.exercise.checks_files import tree_of
from recess.check.grade.link import CHECKS_PACKAGE
from recess.check.source.nodes import nodes_in


def portable(function: Callable[..., Any]) -> tuple[str, dict[str, Any]]:
    """The code that defines it and the teacher's functions that it calls, and the other globals."""
    if not isfunction(function) or function.__closure__ or function.__name__ == "<lambda>":
        raise TypeError("inside() needs a function that is written with def, at the top of a file.")
    functions, values, definitions = [function], {}, []
    for each in functions:
        definitions.append(_definition(each.__code__.co_filename, each.__code__.co_firstlineno))
        for name in _names_in(each.__code__):
            value: Any = each.__globals__.get(name)
            if isfunction(value) and value.__module__.startswith(CHECKS_PACKAGE):
                functions += [] if value in functions else [value]
            elif home := _home_of(value):
                definitions.append(f"from {home} import {value.__name__} as {name}")
            elif name in each.__globals__:
                values[name] = value
    return "\n".join(definitions), values


def _home_of(value: object) -> str | None:
    """The module of Python's or of the canvas from which a guest can import it too."""
    module, name = getattr(value, "__module__", None) or "", getattr(value, "__name__", "")
    is_shared = module.partition(".")[0] in sys.stdlib_module_names or module.startswith(
        "recess.canvas"
    )
    return module if is_shared and getattr(sys.modules[module], name, None) == value else None


def _names_in(code: CodeType) -> Iterator[str]:
    """The globals that it reads, and not the attributes, which may share a name with a secret."""
    for instruction in dis.get_instructions(code):
        if instruction.opname == "LOAD_GLOBAL":
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _definition(file: str, line: int) -> str:
    return _definition_in(tree_of(Path(file)), line)


@lru_cache(maxsize=128)
def _definition_in(tree: ast.Module, line: int) -> str:
    nodes = [each for each in nodes_in(tree) if isinstance(each, ast.FunctionDef)]
    return ast.unparse({node.lineno: node for node in nodes if not node.decorator_list}[line])

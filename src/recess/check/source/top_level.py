"""Cuts a file into the statements that a guest runs, and tells which are leftovers."""

import ast
import re
import sys
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from recess.check.exercise.values import WHOLE_FILE, Exercise, plain
from recess.check.guest.messages import Statement
from recess.check.source.names import Definition
from recess.check.source.nodes import nodes_in
from recess.check.source.reading import Module, Source, called_name

STEP_LIMIT = 100_000  # lines that a leftover is run for
SETTING_UP = 30  # times as many, for one that makes something which the procedures use
WAYS_IN = ("main", "run", "play")
MADE_UP_ANSWER = "5"  # to a question whose answer the procedures use, where there is no script
STANDARD_LIBRARY = sys.stdlib_module_names - {"__future__"}
CATCHES_ALL = "except (Exception, SystemExit, KeyboardInterrupt)"


class TopStatement(NamedTuple):
    """A statement outside the procedures."""

    plain: Statement
    limited: Statement  # the same, for where it may never end
    is_leftover: bool  # it tries the procedures out, or starts the program
    uses: set[str]  # variables
    sets: set[str]
    procedures: list[str]  # those that it calls, or whose results it uses
    is_made_up: bool  # what it sets hangs on MADE_UP_ANSWER
    is_after_definitions: bool


def top_statements(source: Source, exercise: Exercise) -> list[TopStatement]:
    """The main file's, in order."""
    groups = list(_groups(source.main))
    needed = {name for each in source.defined.values() for name in globals_in(each)}
    feeding = _feeding([group for group, _ in groups], needed)
    definitions = [each.lineno for each in source.tree.body if isinstance(each, Definition)]
    results: dict[str, list[str]] = {}  # by variable, the procedures that it came from
    made_up: set[str] = set()
    statements = []
    for group, statement in groups:
        uses, sets = _used(group), _set(group)
        procedures = source.procedures_among(source.reached(source.callees(group)))
        procedures += [name for each in sorted(uses) for name in results.get(each, ())]
        results |= dict.fromkeys(sets, procedures)
        if exercise.script is None and sets & feeding and _asks(group, source):
            statement = statement._replace(typed=MADE_UP_ANSWER)
        is_made_up = bool(statement.typed or uses & made_up)
        made_up |= sets if is_made_up else set()
        if sets & needed:
            limited = statement._replace(step_limit=STEP_LIMIT * SETTING_UP)
        else:
            limited = statement._replace(step_limit=STEP_LIMIT, undone=True)
        statements.append(
            TopStatement(
                plain=statement,
                limited=limited,
                is_leftover=bool(procedures or _called(group).intersection(WAYS_IN)),
                uses=uses,
                sets=sets,
                procedures=procedures,
                is_made_up=is_made_up,
                is_after_definitions=statement.line > max(definitions, default=0),
            )
        )
    return statements


def statements_of_a_neighbour(module: Module) -> tuple[Statement, ...]:
    own = {plain(each.name) for each in module.tree.body if isinstance(each, Definition)}
    return tuple(
        statement._replace(may_fail=bool(_called(group) & own))
        for group, statement in _groups(module)
    )


def sets_the_size(source: Source) -> bool:
    """Whether the main file calls for another canvas anywhere."""
    return not _called(source.tree).isdisjoint(("setsize", "setlandscape"))


def ways_in(source: Source, exercise: Exercise) -> list[Statement]:
    """Each way to start the file, run only as far as its first drawing, for what it sets up."""
    statements = [
        each._replace(code=each.code.replace("__name__", '"__main__"', 1))
        for _, each in _groups(source.main)
        if re.match("if .*__main__", each.code)
    ]
    calls = [f"{name}()" for name in ("run", "main") if name in source.defined]
    for part in exercise.parts:
        for case in part.cases[:1]:
            if not (case.is_check or case.hidden or case.code == WHOLE_FILE):
                calls.append(case.code)
    for call in calls:  # in a function, so that the variables of a case stay its own
        statements.append(Statement(1, f"def __start():\n{textwrap.indent(call, ' ')}\n__start()"))
    return [each._replace(step_limit=STEP_LIMIT, until_drawn=True) for each in statements]


def _groups(module: Module) -> Iterator[tuple[ast.Module, Statement]]:
    """Statements that share a line go together, as does a run of those that cannot fail.

    Each tree has only what runs at once, and so no definition.
    """
    runs: list[list[ast.stmt]] = []
    for node in module.tree.body:
        last = runs[-1][-1] if runs else None
        shares_a_line = last and last.end_lineno == node.lineno
        if shares_a_line or (last and _cannot_fail(node) and all(map(_cannot_fail, runs[-1]))):
            runs[-1].append(node)
        else:
            runs.append([node])
    lines = _stoppable_lines(module)
    for run in runs:
        first = min(each.lineno for each in [run[0], *getattr(run[0], "decorator_list", [])])
        code = "\n".join(lines[first - 1 : run[-1].end_lineno])
        if len(run) == 1 and _is_a_stray_import(run[0], module):
            code = f"try: {code}\nexcept ImportError: pass"
        body = [each for each in run if not isinstance(each, Definition)]
        yield ast.Module(body, []), Statement(first, code)


def _is_a_stray_import(node: ast.stmt, module: Module) -> bool:
    """An editor may add one of Python's own that nothing uses, and that only Windows has."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return False
    modules = [getattr(node, "module", None) or each.name for each in node.names]
    is_pythons = all(each.partition(".")[0] in STANDARD_LIBRARY for each in modules)
    names = {each.asname or each.name.partition(".")[0] for each in node.names}
    return is_pythons and names.isdisjoint({"*", *_used(module.tree)})


def _cannot_fail(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(decorator_list=[], args=ast.arguments(kw_defaults=[])):
            return all(isinstance(each, ast.Constant) for each in node.args.defaults)
        case ast.ClassDef(bases=[], keywords=[], decorator_list=[]):
            return all(_cannot_fail(e) and not isinstance(e, ast.Assign) for e in node.body)
        case ast.Expr(value) | ast.Assign([ast.Name()], value):
            return _is_a_literal(value)
    return False


def _is_a_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        return False
    return True


def _stoppable_lines(module: Module) -> list[str]:
    """Its lines, changed so that the guest can always end the code."""
    lines = module.text.split("\n")
    for node in nodes_in(module.tree):
        # A bare `except:` round an input() would catch what ends the program, for ever.
        if isinstance(node, ast.ExceptHandler):
            line = lines[node.lineno - 1]
            lines[node.lineno - 1] = re.sub(
                r"except(\s*(?=:)|\s+BaseException\b(?!\s*,))", CATCHES_ALL, line, count=1
            )
        # Python 3.11 tells a tracer nothing of a loop that does nothing.
        if isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
            line = lines[node.lineno - 1]
            lines[node.lineno - 1] = line.replace("while", "while __name__ and ", 1)
    return lines


def _called(tree: ast.AST) -> set[str]:
    return {called_name(each) for each in nodes_in(tree) if isinstance(each, ast.Call)}


def _asks(group: ast.Module, source: Source) -> bool:
    """Whether it asks a question, itself or through a helper."""
    helpers = source.reached(source.callees(group), through_procedures=False)
    scopes = [group, *(source.defined[name] for name in helpers if name in source.defined)]
    return any(_called(scope) & {"input", "ask"} for scope in scopes)


def _used(tree: ast.AST) -> set[str]:
    names = [each for each in nodes_in(tree) if isinstance(each, ast.Name)]
    return {each.id for each in names if isinstance(each.ctx, ast.Load)}


def _set(tree: ast.AST) -> set[str]:
    """The variables that are set, or that have a part set or something added."""
    changed = set()
    for node in nodes_in(tree):
        match node:
            case (
                ast.Name(name, ast.Store())
                | ast.Subscript(ast.Name(name), _, ast.Store())
                | ast.Attribute(ast.Name(name), _, ast.Store())
                | ast.Attribute(ast.Name(name), "append" | "add" | "extend" | "insert" | "update")
            ):
                changed.add(name)
    return changed


def _feeding(groups: list[ast.Module], variables: set[str]) -> set[str]:
    """Those variables, and all that they are worked out from."""
    feeding = set(variables)
    for group in reversed(groups):
        if _set(group) & feeding:
            feeding |= _used(group)
    return feeding


def globals_in(definition: Definition) -> set[str]:
    """The file's variables that a function or a class uses."""
    own, declared = set(), set()
    for node in nodes_in(definition):
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                own.add(name)
            case ast.Global(names):
                declared.update(names)
    return (_used(definition) - own) | declared

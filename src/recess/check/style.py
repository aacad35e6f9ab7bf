"""Style rules, judged from the source without running it."""

import ast

from recess.check.exercise import Exercise, StyleRule, plain
from recess.check.results import Check

LOOPS = (ast.While, ast.For, ast.comprehension)


def functions(tree: ast.AST) -> dict[str, ast.FunctionDef]:
    return {plain(node.name): node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}


def called_name(call: ast.Call) -> str:
    return plain(getattr(call.func, "attr", None) or getattr(call.func, "id", ""))


def check_style(exercise: Exercise, trees: list[ast.Module]) -> list[Check]:
    defined = {name: node for tree in trees for name, node in functions(tree).items()}
    set_by_exercise = {plain(procedure.name) for procedure in exercise.procedures}
    helpers = {name: node for name, node in defined.items() if name not in set_by_exercise}
    checks = []
    for rule in exercise.style:
        faults = (_fault(rule, name, defined.get(plain(name)), helpers) for name in rule.procedures)
        fault = next(filter(None, faults), None)
        checks.append(Check(rule.name, "style", fault is None, rule.points, fault or "Passed."))
    return checks


def _fault(
    rule: StyleRule, name: str, node: ast.FunctionDef | None, helpers: dict[str, ast.FunctionDef]
) -> str | None:
    calls, used = _reach(node, helpers) if node else (set(), [])
    if node is None or not calls:
        return f"{name} is not written yet."
    # A procedure may hand its loop to a helper. A helper's further loops are its own business.
    loops = _loops(node)
    if not loops and rule.loops != 0:
        loops = next(filter(None, map(_loops, used)), [])
    if rule.loops is not None and len(loops) != rule.loops:
        has, wanted = (
            f"{n} loops" if n > 1 else ("no loop", "one loop")[n] for n in (len(loops), rule.loops)
        )
        return f"{name} has {has}, but it should have {wanted}."
    if rule.loop and (not loops or isinstance(loops[0], ast.While) != (rule.loop == "while")):
        return f"{name} should repeat with a {rule.loop} loop."
    for wanted in rule.calls:
        if plain(wanted) not in calls:
            return f"{name} should call {wanted}."
    return None


def _loops(node: ast.AST) -> list[ast.AST]:
    """Outermost first."""
    return [each for each in ast.walk(node) if isinstance(each, LOOPS)]


def _reach(
    node: ast.FunctionDef, helpers: dict[str, ast.FunctionDef]
) -> tuple[set[str], list[ast.FunctionDef]]:
    """Every name that it calls, itself or through the learner's own helpers, and those helpers."""
    calls: set[str] = set()
    reached = [node]
    for function in reached:
        for call in ast.walk(function):
            if isinstance(call, ast.Call) and (name := called_name(call)) not in calls:
                calls.add(name)
                reached += [helpers[name]] if name in helpers else []
    return calls, reached[1:]

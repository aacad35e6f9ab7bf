"""Shows a learner's uncaught error in a few lines, in place of a traceback."""

import os
import sys
from types import TracebackType

from recess.canvas.imports import pythons_own_modules

PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


class Halt(BaseException):
    """Ends what is running at a prompt, where SystemExit would end the session too."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]  # all that IPython shows


def notice(text: str) -> None:
    if sys.stderr is not None:  # as it is under pythonw
        print(f"recess: {text}", file=sys.stderr, flush=True)


def flush_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (AttributeError, OSError, RuntimeError, ValueError):
            continue  # absent, closed, or interrupted in the middle of a print


def shorten_errors() -> None:
    """Called on import, because the very first call may be the wrong one."""
    if "recess.cli" in sys.modules:
        return  # our own faults deserve their whole traceback
    usual = sys.excepthook

    def show(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Halt):
            notice(str(error))
        elif isinstance(error, Exception) and (told := _in_brief(error)):
            flush_output()
            print(told, file=sys.stderr)
        elif not isinstance(error, KeyboardInterrupt) or hasattr(sys, "ps1"):
            usual(kind, error, trace)

    sys.excepthook = show


def _in_brief(error: Exception) -> str | None:
    """None for an error at a prompt that has nothing to do with the canvas."""
    with pythons_own_modules():
        from traceback import walk_tb

        from recess.scripts import explain, learners_place, name_in_the_way, what_was_wrong

        script = getattr(sys.modules.get("__main__"), "__file__", None)
        if script and os.path.isfile(script) and learners_place(error, script):
            rename = name_in_the_way(script) if may_be_a_name_clash(error) else None
            return "\n".join(filter(None, [explain(error, script), rename]))
        files = [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]
        theirs = [file for file in files if not file.startswith(PACKAGE)]
        if not theirs or theirs == files:
            return None
        return explain(error, theirs[-1]) if os.path.isfile(theirs[-1]) else what_was_wrong(error)


def may_be_a_name_clash(error: BaseException) -> bool:
    """Whether a module was not what its importer took it for."""
    if isinstance(error, AttributeError):
        return "module '" in str(error)
    return isinstance(error, ImportError) or "'module' object" in str(error)

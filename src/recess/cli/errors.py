"""Bad input ends a command with one message and exit status 2."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from recess.cli.output import printable, printable_lines


def complain(message: str) -> None:
    """Say what is wrong on standard error. The message may quote anybody's text."""
    print(f"recess: {printable_lines(message)}", file=sys.stderr)


def warn(warning: str) -> None:
    print(f"Warning: {printable(warning)}", file=sys.stderr)


def fail(message: str) -> NoReturn:
    complain(message)
    raise typer.Exit(2)


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """The library refuses with ValueError, the file system with OSError."""
    try:
        yield
    except BrokenPipeError:
        raise  # whoever read our output has had enough; typer ends quietly
    except OSError as error:
        fail(printable(f"{error.filename}: {error.strerror}") if error.filename else str(error))
    except ValueError as error:
        fail(str(error))

"""What the commands share: results on standard output, errors and exit statuses."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from voidwreck import MissionError, RecordError, VoidwreckError
from voidwreck.records.files import replace_file

BAD_FILE, BAD_CALL = 1, 2

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def print_json(result: object) -> None:
    print(json.dumps(result, indent=2))


def printable(text: str) -> str:
    """Text from a file, without the control characters that would drive a terminal."""
    return "".join(c if c.isprintable() or c in "\n\xa0" else ascii(c)[1:-1] for c in text)


def fail(message: str, status: int) -> NoReturn:
    print(printable(message), file=sys.stderr)
    raise typer.Exit(status)


def check_destination(out: Path, what: str, *suffixes: str) -> None:
    """Before the work, which may take hours. Only a file of these kinds may be replaced."""
    try:
        if not out.parent.is_dir():
            fail(f"Cannot write {out}: there is no folder {out.parent}.", BAD_FILE)
        if out.exists() and (not out.is_file() or out.suffix.lower() not in suffixes):
            fail(f"Cannot write {out}: something other than {what} is there already.", BAD_FILE)
    except OSError as error:
        fail(f"Cannot write {out}: {error.strerror}.", BAD_FILE)


def write_file(out: Path, text: str) -> None:
    try:
        replace_file(out.resolve(), text.encode())
    except OSError as error:
        fail(f"Cannot write {out}: {error.strerror}.", BAD_FILE)


@contextmanager
def reporting_errors() -> Iterator[None]:
    try:
        yield
    except MissionError as error:
        unknown_id = error.problems[0].message == "problem-unknown-mission"
        fail(str(error), BAD_CALL if unknown_id else BAD_FILE)
    except RecordError as error:
        fail(str(error), BAD_FILE)
    except VoidwreckError as error:
        fail(str(error), BAD_CALL)

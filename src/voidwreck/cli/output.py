"""What the commands share: results on standard output, errors and exit statuses."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

from voidwreck import MissionError, RecordError, VoidwreckError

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

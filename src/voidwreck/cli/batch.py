"""What the commands that play many games share: their flags, progress and Ctrl-C."""

import json
import secrets
import sys
import time
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Annotated, Any, TypeVar

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from voidwreck.cli.output import BAD_CALL, fail
from voidwreck.lab.workers import cores
from voidwreck.players.custom import is_custom

T = TypeVar("T")

MOST_GAMES = 10**9
MOST_JOBS = 256
INTERRUPTED = 130
_LINE_EVERY = 10.0
"""Seconds between lines of progress, where there is no terminal to draw a bar on."""

MissionName = Annotated[str, typer.Argument(help="A mission's id or file.")]
Games = Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")]
Seed = Annotated[str | None, typer.Option(help="The same seed plays the same games.")]
Options = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="Such as max_rounds=30; a list is JSON."),
]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=MOST_JOBS, help="Processes to use; by default, all cores.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]


def seed_or_any(seed: str | None) -> str:
    return str(secrets.randbelow(10**9)) if seed is None else seed


def processes(jobs: int | None, cluster: str | None) -> int:
    if jobs is not None and cluster is not None:
        fail("--jobs is for this machine and --cluster for others: give one of them.", BAD_CALL)
    return jobs or cores()


def player_name(text: str) -> str:
    return text if is_custom(text) else text.lower()


def read_options(given: list[str] | None) -> dict[str, Any]:
    return {name: _value(text) for name, text in pairs("--option", given).items()}


def pairs(flag: str, given: list[str] | None) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for text in given or ():
        name, equals, value = (part.strip() for part in text.partition("="))
        if not (name and equals and value):
            fail(f"{flag} takes NAME=VALUE, not {text!r}.", BAD_CALL)
        if pairs.setdefault(name.lower(), value) != value:
            fail(f"{flag} is given twice for {name!r}.", BAD_CALL)
    return pairs


def _value(text: str) -> Any:
    try:
        return json.loads({"none": "null"}.get(text.lower(), text.lower()))
    except (ValueError, RecursionError):
        if text.startswith("["):
            fail(
                f'A list is written in JSON, such as [["captain"]], not {text[:80]!r}.',
                BAD_CALL,
            )
        return text.lower()


def gather(results: Generator[T, None, None], total: int, keep: Callable[[T], None]) -> bool:
    """Show the games' progress on standard error. False if Ctrl-C cut them short."""
    console, done, last_line = Console(stderr=True), 0, time.monotonic()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    progress = Progress(*columns, console=console, disable=not console.is_terminal, transient=True)
    try:
        with progress, closing(results):
            task = progress.add_task("Playing", total=total)
            for result in results:
                keep(result)
                done += 1
                progress.advance(task)
                if not console.is_terminal and time.monotonic() - last_line >= _LINE_EVERY:
                    print(f"Played {done} of {total} games.", file=sys.stderr, flush=True)
                    last_line = time.monotonic()
    except KeyboardInterrupt:
        print(f"Interrupted after {done} of {total} games.", file=sys.stderr)
        return False
    return True

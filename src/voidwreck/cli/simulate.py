"""voidwreck simulate"""

import json
import secrets
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from voidwreck.cli.output import BAD_CALL, BAD_FILE, AsJson, fail, print_json, reporting_errors
from voidwreck.lab.simulation import Match, Tally, arrange, wilson_interval

MOST_GAMES = 10**9
MOST_JOBS = 256


def simulate(
    mission: Annotated[str, typer.Argument(help="A mission's id or file.")],
    seat: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEAT=PLAYER",
            help="idle, random, baseline (skirmish), tactician (the default), or aliens=solo. "
            "SEAT/ROLE hands on a job.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 100,
    seed: Annotated[str | None, typer.Option(help="The same seed plays the same games.")] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Such as max_rounds=30; a list is JSON."),
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=MOST_JOBS, help="Processes to use.")] = 1,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each record.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play games between computer players."""
    players = {name: player.lower() for name, player in _pairs("--seat", seat).items()}
    options = {name: _value(text) for name, text in _pairs("--option", option).items()}
    seed = str(secrets.randbelow(10**9)) if seed is None else seed
    tally, console = Tally(), Console(stderr=True)
    with reporting_errors():
        match = arrange(mission, players, seed, options, save)
        if save is not None:
            _make_folder(save)
        results = match.results(games, jobs)
        quiet = not console.is_terminal
        for result in track(results, "Playing", games, console=console, disable=quiet):
            tally.add(result)
    (_print_json if as_json else _print_table)(match, tally)


def _pairs(flag: str, given: list[str] | None) -> dict[str, str]:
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


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"Cannot save games in {folder}: {error.strerror}.", BAD_FILE)


def _print_json(match: Match, tally: Tally) -> None:
    wins = {seat: tally.wins[seat] for seat in match.seats}
    print_json(vars(tally) | {"wins": wins, "seed": match.seed})


def _print_table(match: Match, tally: Tally) -> None:
    print(f"{tally.games} games, seed {match.seed}, {tally.decisions} decisions")
    rows = {f"{seat} ({match.players[seat]})": tally.wins[seat] for seat in match.seats}
    for label, count in (rows | {"draws": tally.draws, "unfinished": tally.unfinished}).items():
        low, high = wilson_interval(count, tally.games)
        print(
            f"{label:22}{count:7}{count / tally.games:8.1%}   95% interval {low:.1%} to {high:.1%}"
        )

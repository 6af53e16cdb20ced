"""voidwreck generate"""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from voidwreck.cli import batch
from voidwreck.cli.output import (
    AsJson,
    check_destination,
    print_json,
    printable,
    reporting_errors,
    write_file,
)
from voidwreck.lab import balance as balancing
from voidwreck.lab.simulation import Match, Tally, wilson_interval
from voidwreck.missions import named_mission
from voidwreck.missions.generator import OBJECTIVES, POINTS, compose

_KINDS = "; ".join(f"{rules}: {', '.join(kinds)}" for rules, kinds in OBJECTIVES.items())
_RANGES = "; ".join(f"{rules}: {least} to {most}" for rules, (least, most) in POINTS.items())
_FEWEST_GAMES = 10


def generate(
    rules: Annotated[str, typer.Option(metavar="R", help=", ".join(OBJECTIVES) + ".")],
    objective: Annotated[str, typer.Option(metavar="KIND", help=f"{_KINDS}.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The mission file to write.")],
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same mission.")] = None,
    points: Annotated[int | None, typer.Option(help=f"The force's cost. {_RANGES}.")] = None,
    balance: Annotated[
        bool, typer.Option("--balance", help="Adjust it until tacticians win 40% to 60%.")
    ] = False,
    games: Annotated[
        int,
        typer.Option(min=_FEWEST_GAMES, max=batch.MOST_GAMES, help="Those that confirm a balance."),
    ] = balancing.GAMES,
    jobs: batch.Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Write a new mission."""
    seed, found = batch.seed_or_any(seed), None
    with reporting_errors():
        generated = compose(rules, objective, seed, points)
        check_destination(out, "a mission", ".toml")
        if balance:
            play = partial(_play, batch.processes(jobs, None))
            found = balancing.balance(generated, play, games, _tell)
        text = found.text if found else generated.text()
        mission = named_mission(text, out.stem)
    write_file(out, text)
    if as_json:
        told = {"path": str(out), "id": mission.id, "title": mission.title, "seed": seed}
        print_json(told | {"balance": found and _plain(found)})
    else:
        print(printable(f"{out}: “{mission.title['en']}”, from seed {seed}."))
        if found:
            print(_verdict(found, adjustable=len(generated.scale.levels) > 1))


def _play(jobs: int, match: Match, games: int) -> Tally:
    tally = Tally()
    if not batch.gather(match.results(games, jobs), games, tally.add):
        print("Nothing was written.", file=sys.stderr)
        raise typer.Exit(batch.INTERRUPTED)
    return tally


def _tell(trial: balancing.Trial) -> None:
    step = "Confirming" if trial.confirms else "Trying"
    score = f"{trial.seat} won {trial.wins} of {trial.games}"
    print(f"{step} level {trial.level}: {score}.", file=sys.stderr, flush=True)


def _plain(found: balancing.Balance) -> dict[str, Any]:
    trial = found.trial
    score = {"seat": trial.seat, "wins": trial.wins, "games": trial.games, "seed": trial.seed}
    return {"balanced": trial.is_fair, **score, "attempts": found.attempts, "played": found.played}


def _verdict(found: balancing.Balance, adjustable: bool) -> str:
    trial, (least, most) = found.trial, balancing.FAIR
    score = f"{trial.seat} won {trial.wins} of {trial.games} {'fresh' if adjustable else 'decided'}"
    score += " games between tacticians"
    if trial.games:
        low, high = wilson_interval(trial.wins, trial.games)
        score += f" (95% interval {low:.0%} to {high:.0%})"
    if trial.is_fair:
        verdict = f"Balanced: {score}."
    else:
        verdict = f"Could not balance it to between {least}% and {most}%: at best, {score}."
    if not adjustable:
        verdict += " Nothing was adjusted, since the teams and the map's halves are alike."
    return verdict

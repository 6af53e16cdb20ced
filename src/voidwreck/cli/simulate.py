"""voidwreck simulate"""

from pathlib import Path
from typing import Annotated

import typer

from voidwreck.cli import batch
from voidwreck.cli.output import BAD_FILE, AsJson, fail, print_json, reporting_errors
from voidwreck.lab.simulation import Match, Tally, arrange, wilson_interval
from voidwreck.players import PLAYERS


def simulate(
    mission: batch.MissionName,
    seat: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEAT=PLAYER",
            help=f"{', '.join(PLAYERS)}, your own MODULE:CLASS, or aliens=solo. "
            "A seat left out goes to tactician. SEAT/ROLE hands on a job.",
        ),
    ] = None,
    games: batch.Games = 100,
    seed: batch.Seed = None,
    option: batch.Options = None,
    jobs: batch.Jobs = None,
    cluster: batch.Cluster = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each record.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play games between computer players. Ctrl-C reports those played so far."""
    players = {job: batch.player_name(name) for job, name in batch.pairs("--seat", seat).items()}
    options, tally = batch.read_options(option), Tally()
    processes = batch.processes(jobs, cluster)
    with reporting_errors():
        match = arrange(mission, players, batch.seed_or_any(seed), options, save)
        if save is not None:
            _make_folder(save)
        finished = batch.gather(match.results(games, processes, cluster), games, tally.add)
    (_print_json if as_json else _print_table)(match, tally)
    if not finished:
        raise typer.Exit(batch.INTERRUPTED)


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
    if not tally.games:
        return
    rows = {f"{seat} ({match.players[seat]})": tally.wins[seat] for seat in match.seats}
    for label, count in (rows | {"draws": tally.draws, "unfinished": tally.unfinished}).items():
        low, high = wilson_interval(count, tally.games)
        print(
            f"{label:22}{count:7}{count / tally.games:8.1%}   95% interval {low:.1%} to {high:.1%}"
        )

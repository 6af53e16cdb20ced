"""voidwreck report"""

from enum import StrEnum
from functools import partial
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from voidwreck.cli import batch
from voidwreck.cli.output import BAD_CALL, check_destination, fail, reporting_errors, write_file
from voidwreck.lab import workers
from voidwreck.lab.report.survey import Survey, trace
from voidwreck.lab.simulation import arrange, evenly

STRENGTHS = {"tactician": 1, "planner": 5}
"""By default. Each plays one game in so many, since the planner is slow."""
MOST_STRENGTHS = 4


class Language(StrEnum):
    EN = "en"
    FR = "fr"


def report(
    mission: batch.MissionName,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, NAME-report.html.")
    ] = None,
    player: Annotated[
        list[str] | None,
        typer.Option(
            help="Who plays both seats; once for each strength, weakest first. By default, "
            "tactician, and planner for a fifth as many games."
        ),
    ] = None,
    games: batch.Games = 100,
    seed: batch.Seed = None,
    option: batch.Options = None,
    jobs: batch.Jobs = None,
    cluster: batch.Cluster = None,
    language: Annotated[Language, typer.Option(case_sensitive=False)] = Language.EN,
) -> None:
    """Write one page on a mission's balance. Ctrl-C reports the games played so far."""
    from voidwreck.lab.report.page import page  # its templates are slow to load

    names = dict.fromkeys(map(batch.player_name, player), 1) if player else STRENGTHS
    if len(names) > MOST_STRENGTHS:
        fail(f"A report compares at most {MOST_STRENGTHS} players.", BAD_CALL)
    options, seed = batch.read_options(option), batch.seed_or_any(seed)
    processes = batch.processes(jobs, cluster)
    with reporting_errors():
        matches = [
            arrange(mission, evenly(mission, name, options), seed, options) for name in names
        ]
        out = out or Path(f"{matches[0].mission.rpartition('/')[2]}-report.html")
        check_destination(out, "a page", ".html", ".htm")
        surveys = [*map(Survey, matches)]
        counts = [ceil(games / one_in) for one_in in names.values()]
        finished = all(
            batch.gather(workers.run(partial(trace, s.match), n, processes, cluster), n, s.add)
            for s, n in zip(surveys, counts, strict=True)
        )
        if played := [survey for survey in surveys if survey.tally.games]:
            write_file(out, page(played, language))
            print(out)
    if not finished:
        raise typer.Exit(batch.INTERRUPTED)

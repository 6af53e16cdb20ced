"""voidwreck replay"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from voidwreck.cli.output import AsJson, print_json, printable, reporting_errors
from voidwreck.engine.events import Event
from voidwreck.locales import render
from voidwreck.records import verify


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Check a record against the rules, and print its log."""
    with reporting_errors():
        record = verify(file)
    notices = [render(notice) for notice in record.notices]
    if as_json:
        outcome = record.outcome
        print_json(
            {
                "mission": record.mission,
                "actions": record.actions,
                "winner": outcome.winner if outcome else None,
                "result": outcome.result if outcome else None,
                "notices": notices,
            }
        )
    else:
        print(printable(f"{record.mission}: {record.actions} actions"))
        for event in record.events:
            print(printable(_line(event, record.mission.partition("/")[0])))
    for notice in notices:
        print(printable(notice), file=sys.stderr)


def _line(event: Event, rules: str) -> str:
    dice = "".join(f" [{' '.join(map(str, pool))}]" for pool in event.dice)
    indent = "\n" if event.message.endswith(("turn-start", "-turn")) else "  "
    return f"{indent}{render(event, rules=rules)}{dice}"

"""voidwreck replay"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from voidwreck.cli.output import BAD_FILE, AsJson, fail, print_json, printable, reporting_errors
from voidwreck.engine.dice import seed_hash
from voidwreck.engine.events import Event
from voidwreck.locales import render, translate
from voidwreck.records import Verification, verify
from voidwreck.records.film import opens_turn


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.", readable=False)],
    shown: Annotated[
        str | None, typer.Option("--hash", help="Fail unless this is the hash of its seed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Check every roll of a record against its seed, check its moves, and print its log."""
    with reporting_errors():
        record = verify(file)
    if shown is not None and "".join(shown.lower().split()) != record.seed_hash:
        fail(f"{file}: {translate('record-other-hash', {'hash': record.seed_hash})}", BAD_FILE)
    notices = [render(notice) for notice in record.notices]
    if as_json:
        outcome, seeds = record.outcome, record.seeds
        print_json(
            {
                "mission": record.mission,
                "actions": record.actions,
                "winner": outcome.winner if outcome else None,
                "result": outcome.result if outcome else None,
                "seed": seeds and seeds.own,
                "seed_hash": record.seed_hash,
                "origins": [origin.seed for origin in seeds.origins] if seeds else [],
                "rolls": record.rolls,
                "notices": notices,
            }
        )
    else:
        print(*printed(record), sep="\n")
    for notice in notices:
        print(printable(notice), file=sys.stderr)


def printed(record: Verification) -> Iterator[str]:
    counted = "" if record.actions is None else f": {record.actions} actions"
    log = (_line(event, record.rules) for event in record.events)
    return map(printable, (record.mission + counted, *log, "", *_proof(record)))


def _line(event: Event, rules: str) -> str:
    dice = "".join(f" [{' '.join(map(str, pool))}]" for pool in event.dice)
    indent = "\n" if opens_turn(event.message) else "  "
    return f"{indent}{render(event, rules=rules)}{dice}"


def _proof(record: Verification) -> Iterator[str]:
    yield translate("record-hash", {"hash": record.seed_hash})
    if record.seeds is None:
        return
    yield translate("record-seed", {"seed": record.seeds.own})
    counted = 0
    for origin in record.seeds.origins:
        rolls = sum(origin.counters.values()) - counted
        counted += rolls
        args = {"rolls": rolls, "seed": origin.seed, "hash": seed_hash(origin.seed)}
        yield translate("record-origin", args)
    yield translate("record-rolls", {"rolls": record.rolls})

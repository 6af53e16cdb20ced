"""voidwreck check"""

from collections.abc import Iterable
from typing import Annotated, Any

import typer

from voidwreck.cli.output import BAD_FILE, AsJson, print_json, printable
from voidwreck.locales import render
from voidwreck.missions import MissionError, Problem, load_mission


def check(
    file: Annotated[str, typer.Argument(help="A mission file, or a bundled mission's id.")],
    as_json: AsJson = False,
) -> None:
    """Check a mission file."""
    try:
        mission = load_mission(file)
    except MissionError as error:
        if as_json:
            print_json({"ok": False, "problems": _listed(error.problems), "warnings": []})
        else:
            print(printable(str(error)))
        raise typer.Exit(BAD_FILE) from None
    if as_json:
        print_json({"ok": True, "problems": [], "warnings": _listed(mission.warnings)})
    else:
        for warning in mission.warnings:
            print(printable(warning.describe(file)))
        print(printable(f"{file}: no problems in “{mission.title['en']}”."))


def _listed(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {"line": each.line, "column": each.column, "message": render(each)} for each in problems
    ]

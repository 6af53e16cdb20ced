"""voidwreck check"""

from typing import Annotated

import typer

from voidwreck.cli.output import BAD_FILE, AsJson, print_json, printable
from voidwreck.locales import render
from voidwreck.missions import MissionError, load_mission


def check(
    file: Annotated[str, typer.Argument(help="A mission file, or a bundled mission's id.")],
    as_json: AsJson = False,
) -> None:
    """Check a mission file."""
    try:
        mission = load_mission(file)
    except MissionError as error:
        if as_json:
            problems = [
                {"line": problem.line, "column": problem.column, "message": render(problem)}
                for problem in error.problems
            ]
            print_json({"ok": False, "problems": problems})
        else:
            print(printable(str(error)))
        raise typer.Exit(BAD_FILE) from None
    if as_json:
        print_json({"ok": True, "problems": []})
    else:
        print(printable(f"{file}: no problems in “{mission.title['en']}”."))

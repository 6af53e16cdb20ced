"""The ready-made teams and rosters."""

import re

from voidwreck.rules.skirmish.lists import blip_point, total
from voidwreck.rules.skirmish.options import Group, Model, Models, Roster
from voidwreck.rules.skirmish.profiles import table

_LINE = re.compile(r"(?:([0-9]+) )?([a-z-]+)(?: \[(.*)\])?")


def read_models(text: str) -> Models:
    """From the form "2 marine; scout [sniper-rifle]"."""
    models: list[Model] = []
    for line in text.split("; "):
        match = _LINE.fullmatch(line)
        if match is None:
            raise ValueError(f"{line!r} is not a model such as 'scout [sniper-rifle]'")
        items = tuple(match[3].split(", ")) if match[3] else ()
        models += [Model(match[2], items)] * int(match[1] or 1)
    return tuple(models)


_TABLE = table("ready")
TEAMS: dict[str, dict[int, Models]] = {
    name: {int(budget): read_models("; ".join(lines)) for budget, lines in budgets.items()}
    for name, budgets in _TABLE["teams"].items()
}
ROSTERS: dict[str, dict[int, Roster]] = {
    faction: {
        int(budget): tuple(
            Group(int(value), read_models(text))
            for value, texts in values.items()
            for text in texts
        )
        for budget, values in budgets.items()
    }
    for faction, budgets in _TABLE["rosters"].items()
}


def ready_team(name: str, budget: int) -> Models:
    """The dearest that fits, or the cheapest if none does."""
    teams = list(TEAMS[name].values())
    return next((team for team in teams[::-1] if total(team) <= budget), teams[0])


def ready_roster(faction: str, budget: int) -> Roster:
    """The dearest that fits, or the cheapest if none does."""
    rosters, point = list(ROSTERS[faction].values()), blip_point(budget)
    fitting = (r for r in rosters[::-1] if all(total(g.models) <= g.value * point for g in r))
    return next(fitting, rosters[0])

"""A mission's own teams and roster, held to the same rules as a player's."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from voidwreck.engine.events import Notice
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.missions.skirmish.schema import ModelTable, SkirmishFile, TeamTable
from voidwreck.rules.skirmish import lists
from voidwreck.rules.skirmish.loadout import MASTER_CRAFTED
from voidwreck.rules.skirmish.options import RANDOM, Group, Model, Models, Roster, Team
from voidwreck.rules.skirmish.profiles import EXTRA_WOUND, ITEMS, UNITS, purchases
from voidwreck.rules.skirmish.ready import TEAMS
from voidwreck.rules.skirmish.scenario import Scenario

_ON_SALE = {EXTRA_WOUND, *ITEMS}.union(*map(purchases, UNITS.values()))


def with_forces(scenario: Scenario, file: SkirmishFile, report: Report) -> Scenario:
    return replace(
        scenario,
        red=_team(file.red, "red", file.budget, report),
        blue=_team(file.blue, "blue", file.budget, report),
        roster=_roster(file, report),
    )


def _team(table: TeamTable | None, seat: str, budget: int, report: Report) -> Team | None:
    if table is None:
        return None
    if (table.team is None) == (table.models is None):
        report.add((seat,), "skirmish-team-keys", key=seat)
    if table.team is not None:
        return report.known((seat, "team"), table.team, TEAMS)
    if models := _models(table.models or (), (seat, "models"), report):
        _relay(lists.team_problems(models, budget, seat), (seat,), report)
    return models


def _roster(file: SkirmishFile, report: Report) -> Roster | None:
    if file.roster is None:
        return None
    if file.faction == RANDOM:
        report.add(("faction",), "skirmish-random-roster")
        return None
    groups = []
    for index, table in enumerate(file.roster):
        group = Group(table.value, _models(table.models, ("roster", index, "models"), report))
        if group.models:
            _relay(
                lists.group_problems(group, file.faction, file.budget), ("roster", index), report
            )
        groups.append(group)
    if missing := sorted(lists.BLIP_ROLES.keys() - {group.value for group in groups}):
        values = ", ".join(map(str, missing))
        report.add(("roster", 0), "skirmish-roster-gap", values=values)
    return tuple(groups)


def _models(tables: Sequence[ModelTable], where: KeyPath, report: Report) -> Models:
    """Empty if a name is past mending, which would make the list look wrong in other ways."""
    models = [_model(table, (*where, index), report) for index, table in enumerate(tables)]
    if None in models:
        return ()
    pairs = zip(models, tables, strict=True)
    return tuple(model for model, table in pairs if model for _ in range(table.count))


def _model(table: ModelTable, where: KeyPath, report: Report) -> Model | None:
    unit = report.known((*where, "unit"), table.unit, UNITS)
    if unit is None:
        return None
    items = [_item(item, unit, (*where, "items", i), report) for i, item in enumerate(table.items)]
    if None in items:
        return None
    crafted = table.crafted and table.crafted.strip().lower()
    if crafted and MASTER_CRAFTED not in items:
        report.add((*where, "crafted"), "skirmish-not-crafted")
    model = Model(unit, tuple(filter(None, items)), crafted or None)
    _relay(lists.model_problems(model), where, report)
    return model


def _item(word: str, unit: str, where: KeyPath, report: Report) -> str | None:
    """The rules say why a real item is not for this unit; a misspelt one gets a suggestion."""
    if (item := word.strip().lower()) in _ON_SALE:
        return item
    return report.known(where, word, purchases(UNITS[unit]) or sorted(_ON_SALE))


def _relay(notices: Iterable[Notice], where: KeyPath, report: Report) -> None:
    for notice in notices:
        report.relay(where, notice)

"""What the team and roster builders are told. They know no rule."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from voidwreck.engine.events import Json, Notice
from voidwreck.rules.skirmish import lists
from voidwreck.rules.skirmish.loadout import Gun, Kit, guns_of, kit_of, price
from voidwreck.rules.skirmish.options import FACTIONS, OBJECTIVES, Group, Model, Models, Options
from voidwreck.rules.skirmish.profiles import (
    ARMOURY_LIMITS,
    EXTRA_WOUND,
    IMPERIAL,
    ITEMS,
    NEVER,
    UNITS,
    Item,
    Unit,
    purchases,
)
from voidwreck.rules.skirmish.ready import ROSTERS, TEAMS
from voidwreck.rules.skirmish.scenario import Scenario
from voidwreck.rules.skirmish.terms import Terms, agree


def stats(kit: Kit) -> Json:
    figures = asdict(kit.profile)
    saves = {name: _roll(figures[name]) for name in ("armour", "invulnerable", "dodge")}
    return figures | saves | {"ap": kit.ap}


def review(scenario: Scenario, options: Options) -> Json:
    terms = agree(scenario, options)
    roster = terms.rosters.get(terms.faction, ())
    return {
        "problems": _plain(terms.problems),
        "budget": terms.budget,
        "blip_point": lists.blip_point(terms.budget),
        "faction": terms.faction,
        "objective": terms.objective,
        "events": terms.events,
        "joker": terms.joker,
        "round_limit": scenario.round_limit,
        "teams": {seat: _team(terms, seat) for seat in terms.teams},
        "roster": [_group(group, terms.faction, terms.budget) for group in roster],
        "ready_roster": options.roster is None,
    }


def catalogue(terms: Terms) -> Json:
    roles = (lists.BLIP_ROLES.get(value) for value in range(len(lists.BLIPS)))
    return {
        "units": {name: plain_unit(name, unit) for name, unit in UNITS.items()},
        "items": {name: plain_item(name, item) for name, item in ITEMS.items()},
        "factions": list(FACTIONS),
        "objectives": list(OBJECTIVES),
        "budgets": {"least": lists.LEAST_BUDGET, "most": lists.MOST_BUDGET},
        "blips": list(lists.BLIPS),
        "blip_roles": [role and {"role": role[0], "most": role[1]} for role in roles],
        "teams": [
            {"id": name, "budget": budget, "points": lists.total(team), "models": _lines(team)}
            for name, budgets in TEAMS.items()
            for budget, team in budgets.items()
        ],
        "ready_rosters": [
            {
                "faction": faction,
                "budget": budget,
                "groups": [{"value": g.value, "models": _lines(g.models)} for g in roster],
            }
            for faction, budgets in ROSTERS.items()
            for budget, roster in budgets.items()
        ],
        "rosters": {
            faction: [_group(group, faction, terms.budget, advise=False) for group in roster]
            for faction, roster in terms.rosters.items()
        },
    }


def _team(terms: Terms, seat: str) -> Json:
    models, budget = terms.teams[seat], terms.budget
    problems, barred = lists.team_problems(models, budget, seat), {}
    for name in _units_of(IMPERIAL):
        if excess := next(lists.team_excesses((*models, Model(name)), budget, seat), None):
            barred[name] = excess.plain()
    return _list(models, budget, problems, barred, True) | {"ready": terms.ready_teams[seat]}


def _group(group: Group, faction: str, budget: int, advise: bool = True) -> Json:
    barred = {}
    for name in _units_of(faction) if advise else ():
        larger = replace(group, models=(*group.models, Model(name)))
        if excesses := lists.group_problems(larger, faction, budget):
            barred[name] = excesses[0].plain()
    allowance = group.value * lists.blip_point(budget)
    problems = lists.group_problems(group, faction, budget)
    return _list(group.models, allowance, problems, barred, advise) | {"value": group.value}


def _list(
    models: Models, allowance: int, problems: list[Notice], barred: Json, advise: bool
) -> Json:
    return {
        "models": [_model(model, advise) for model in models],
        "points": lists.total(models),
        "allowance": allowance,
        "problems": _plain(problems),
        "barred": barred,
    }


def _model(model: Model, advise: bool) -> Json:
    kit = kit_of(model) if model.unit in UNITS else None
    problems, barred = lists.model_problems(model), {}
    for item in purchases(UNITS[model.unit]) if kit and advise else ():
        after = lists.model_problems(replace(model, items=(*model.items, item)))
        # Wargear may be master-crafted before its weapon is bought.
        new = [p for p in after if p not in problems and p.message != "skirmish-list-crafted"]
        if new:
            barred[item] = new[0].plain()
    return _lines([model])[0] | {
        "points": price(model),
        "armoury": lists.armoury_spent(model),
        "stats": kit and stats(kit),
        "weapons": list(kit.weapons) if kit else [],
        "gear": list(kit.gear) if kit else [],
        "problems": _plain(problems),
        "barred": barred,
    }


def plain_unit(name: str, unit: Unit) -> Json:
    def purchase(item: str, cost: int) -> Json:
        option = unit.options.get(item)
        gives = (option and option.gives) or (() if item == EXTRA_WOUND else (item,))
        replaces = unit.replaced_by(item) if option else ()
        return {"id": item, "cost": cost, "gives": list(gives), "replaces": list(replaces)}

    return stats(kit_of(Model(name))) | {
        "id": name,
        "faction": unit.faction,
        "role": unit.role,
        "cost": unit.cost,
        "weapons": list(unit.weapons),
        "purchases": [purchase(*each) for each in purchases(unit).items()],
        "armoury": ARMOURY_LIMITS.get(unit.role),
    }


def plain_item(name: str, item: Item) -> Json:
    guns = [_gun(gun) for gun in guns_of(name)]
    listing = "ranged" if guns else "melee" if item.melee else "armoury"
    return {
        "id": name,
        "kind": item.kind,
        "guns": guns,
        "melee": item.melee and asdict(item.melee) | {"traits": list(item.melee.traits)},
        "rule": item.rule or f"skirmish.data.{listing}",
    }


def _gun(gun: Gun) -> Json:
    fire = gun.fire
    return {
        "id": gun.id,
        "range": fire.range,
        "s": fire.s,
        "pierce": _roll(fire.pierce),
        "class": fire.kind,
        "dice": 0 if gun.flame else fire.dice,
        "shot": gun.cost,
        "rapid": gun.rapid,
        "traits": [*fire.traits, *(["once"] if gun.once else ["reload"] * gun.reloads)],
    }


def _units_of(faction: str) -> list[str]:
    return [name for name, unit in UNITS.items() if unit.faction == faction]


def _lines(models: Sequence[Model]) -> list[Json]:
    return [{"unit": m.unit, "items": list(m.items), "crafted": m.crafted} for m in models]


def _plain(notices: list[Notice]) -> list[Json]:
    return [notice.plain() for notice in notices]


def _roll(need: int) -> int | None:
    return None if need == NEVER else need

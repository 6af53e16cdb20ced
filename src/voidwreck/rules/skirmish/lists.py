"""What makes a model, a team or a blip roster legal. Each problem names its rule."""

from collections import Counter
from collections.abc import Iterator, Sequence

from voidwreck.engine.events import Notice
from voidwreck.rules.skirmish.loadout import MASTER_CRAFTED, carried, craftable, price
from voidwreck.rules.skirmish.options import Group, Model
from voidwreck.rules.skirmish.profiles import (
    ARMOURY_LIMITS,
    EXTRA_WOUND,
    IMPERIAL,
    ITEMS,
    UNITS,
    Role,
    Unit,
    purchases,
)

LEAST_BUDGET, MOST_BUDGET = 400, 600
LEAST_MODELS, MOST_MODELS = 5, 10
BLIPS = (2, 6, 5, 6, 2, 2, 1)
"""How many there are of each value."""
BLIP_ROLES: dict[int, tuple[Role, int]] = {
    1: ("troop", 6),
    2: ("troop", 6),
    3: ("troop", 6),
    4: ("elite", 4),
    5: ("sub-hq", 1),
    6: ("hq", 1),
}
"""By value: the role of a blip's models, and the most of them."""

_TEAM_LIMITS: dict[Role, tuple[int, str]] = {
    "hq": (1, "skirmish.team.hq"),
    "sub-hq": (2, "skirmish.team.sub-hq"),
    "elite": (4, "skirmish.team.elites"),
}
_MOST_WEAPONS = 2
_ARMOURY, _OPTIONS = "skirmish.team.armoury", "skirmish.data.options"
_CONTENTS, _ROSTER = "skirmish.blip.contents", "skirmish.blip.roster"


def blip_point(budget: int) -> int:
    return 2 * budget // 40


def total(models: Sequence[Model]) -> int:
    return sum(map(price, models))


def armoury_spent(model: Model) -> int:
    unit = UNITS.get(model.unit)
    if unit is None or not unit.is_character:
        return 0
    prices = purchases(unit)
    return sum(prices.get(item, 0) for item in model.items if item != EXTRA_WOUND)


def budget_problems(budget: int) -> list[Notice]:
    args = {"budget": budget, "least": LEAST_BUDGET, "most": MOST_BUDGET}
    legal = LEAST_BUDGET <= budget <= MOST_BUDGET
    return [] if legal else [Notice("skirmish-list-budget", args, "skirmish.team.budget")]


def model_problems(model: Model) -> list[Notice]:
    unit = UNITS.get(model.unit)
    if unit is None:
        return [Notice("skirmish-list-unknown-unit", {"name": model.unit}, "skirmish.data.units")]
    prices, named = purchases(unit), {"unit": model.unit}
    found = []
    for item in dict.fromkeys(model.items):
        if item not in prices:
            rule = (
                _ARMOURY
                if unit.is_character or (item in ITEMS and ITEMS[item].factions)
                else _OPTIONS
            )
            rule = "skirmish.team.sub-hq" if item == EXTRA_WOUND else rule
            found.append(Notice("skirmish-list-not-sold", named | {"weapon": item}, rule))
    bought = [item for item in model.items if item in prices]
    found += _armoury(model, unit, bought) if unit.is_character else _options(model, unit, bought)
    weapons = craftable(tuple(carried(model)))
    if MASTER_CRAFTED in bought and (not weapons or model.crafted not in (None, *weapons)):
        found.append(Notice("skirmish-list-crafted", named, "skirmish.gear.rerolls"))
    return found


def _options(model: Model, unit: Unit, bought: list[str]) -> Iterator[Notice]:
    named = {"unit": model.unit}
    given_up = [weapon for option in bought for weapon in unit.replaced_by(option)]
    if sum(not unit.options[option].extra for option in bought) > 1:
        yield Notice("skirmish-list-one-option", named, _OPTIONS)
    elif twice := [weapon for weapon, count in Counter(given_up).items() if count > 1]:
        yield Notice("skirmish-list-exchanged", named | {"weapon": twice[0]}, _OPTIONS)
    if unit.role == "elite" and not unit.weapons and not bought:
        rule = "skirmish.team.elites" if unit.faction == IMPERIAL else _OPTIONS
        yield Notice("skirmish-list-unarmed", named, rule)


def _armoury(model: Model, unit: Unit, bought: list[str]) -> Iterator[Notice]:
    named = {"unit": model.unit}
    for name, count in Counter(bought).items():
        if count > 1 and (name == EXTRA_WOUND or not ITEMS[name].is_weapon):
            rule = "skirmish.team.sub-hq" if name == EXTRA_WOUND else _ARMOURY
            yield Notice("skirmish-list-twice", named | {"weapon": name}, rule)
    kinds = Counter(ITEMS[name].kind for name in bought if name != EXTRA_WOUND)
    if kinds["one-handed"] + kinds["two-handed"] + 2 * kinds["pair"] > _MOST_WEAPONS:
        yield Notice("skirmish-list-weapons", named, _ARMOURY)
    elif kinds["two-handed"] > 1:
        yield Notice("skirmish-list-two-handed", named, _ARMOURY)
    if len({name for name in bought if name in ITEMS and ITEMS[name].kind == "armour"}) > 1:
        yield Notice("skirmish-list-armour", named, _ARMOURY)
    if (spent := armoury_spent(model)) > (most := ARMOURY_LIMITS[unit.role]):
        rule = _TEAM_LIMITS[unit.role][1] if unit.faction == IMPERIAL else _CONTENTS
        yield Notice("skirmish-list-armoury", named | {"points": spent, "most": most}, rule)


def team_excesses(models: Sequence[Model], budget: int, seat: str) -> Iterator[Notice]:
    """What no further model could mend."""
    named = {"seat": seat}
    for name in dict.fromkeys(model.unit for model in models):
        if name in UNITS and UNITS[name].faction != IMPERIAL:
            yield Notice(
                "skirmish-list-not-imperial", named | {"unit": name}, "skirmish.game.sides"
            )
    if len(models) > MOST_MODELS:
        yield _size(models, seat)
    roles = _roles(models)
    for role, (most, rule) in _TEAM_LIMITS.items():
        if roles[role] > most:
            yield Notice("skirmish-list-too-many", named | {"role": role, "most": most}, rule)
    if (points := total(models)) > budget:
        args = {"seat": seat, "points": points, "most": budget}
        yield Notice("skirmish-list-over-budget", args, "skirmish.team.budget")


def team_problems(models: Sequence[Model], budget: int, seat: str) -> list[Notice]:
    """Those of the team as a whole; each model has its own."""
    found, roles = list(team_excesses(models, budget, seat)), _roles(models)
    if not roles["hq"]:
        found.append(Notice("skirmish-list-no-hq", {"seat": seat}, "skirmish.team.hq"))
    if not roles["troop"]:
        found.append(Notice("skirmish-list-no-troop", {"seat": seat}, "skirmish.team.troops"))
    if len(models) < LEAST_MODELS:
        found.append(_size(models, seat))
    return found


def group_problems(group: Group, faction: str, budget: int) -> list[Notice]:
    """Those of the group as a whole; each model has its own."""
    named = {"value": group.value}
    if group.value not in BLIP_ROLES:
        return [Notice("skirmish-list-value", named, "skirmish.blip.set")]
    found, (role, most) = [], BLIP_ROLES[group.value]
    for name in dict.fromkeys(model.unit for model in group.models if model.unit in UNITS):
        if UNITS[name].faction != faction:
            args = {"unit": name, "faction": faction}
            found.append(Notice("skirmish-list-faction", args, "skirmish.enemy.faction"))
        elif UNITS[name].role != role:
            found.append(
                Notice("skirmish-list-role", named | {"unit": name, "role": role}, _CONTENTS)
            )
    if not 1 <= len(group.models) <= most:
        found.append(Notice("skirmish-list-group-size", named | {"most": most}, _CONTENTS))
    if (points := total(group.models)) > (allowance := group.value * blip_point(budget)):
        spent = {"points": points, "most": allowance}
        found.append(Notice("skirmish-list-allowance", named | spent, _ROSTER))
    return found


def all_team_problems(models: Sequence[Model], budget: int, seat: str) -> list[Notice]:
    return team_problems(models, budget, seat) + [p for m in models for p in model_problems(m)]


def all_roster_problems(roster: Sequence[Group], faction: str, budget: int) -> list[Notice]:
    found = []
    for group in roster:
        found += group_problems(group, faction, budget)
        found += [problem for model in group.models for problem in model_problems(model)]
    missing = [value for value in BLIP_ROLES if all(group.value != value for group in roster)]
    return found + [Notice("skirmish-list-no-group", {"value": v}, _ROSTER) for v in missing]


def _roles(models: Sequence[Model]) -> Counter[Role]:
    return Counter(UNITS[model.unit].role for model in models if model.unit in UNITS)


def _size(models: Sequence[Model], seat: str) -> Notice:
    args = {"seat": seat, "count": len(models), "least": LEAST_MODELS, "most": MOST_MODELS}
    return Notice("skirmish-list-size", args, "skirmish.team.size")

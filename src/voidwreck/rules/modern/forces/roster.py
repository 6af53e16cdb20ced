"""The points table, and each model's profile as a builder shows it."""

from functools import cache

from voidwreck.engine.events import Notice
from voidwreck.rules.hulk.builder import Profile
from voidwreck.rules.hulk.scenario import Squad
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.modern.units import UNITS

ROSTER = {name: unit for name, unit in UNITS.items() if unit.seat == MARINES}
NAMED = ("captain-ezekiel", "arjac", "captain-agemman", "captain-karlaen", "captain-lysander")

_COUNTED_AS = {
    "terminator-halberd": "deathwing-champion",
    "terminator-mace": "deathwing-knight-mace",
    "terminator-flail": "deathwing-knight-flail",
    "wolf-lord-axe": "wolf-lord",
}
"""A mission's unpriced models count as their nearest priced kin."""

_ABILITIES = (
    "captain",
    "redraw",
    "parry",
    "block",
    "wins-ties",
    "loses-ties",
    "banner",
    "aura",
    "rosarius",
    "narthecium",
    "reload-aid",
    "instinctive-shot",
    "divination",
    "cuts-doors",
    "wolf",
    "hard-to-kill",
    "mighty-blow",
    "storm-immune",
    "leap",
    "burrow",
    "fireproof",
    "paired-dice",
)


def points(*squads: Squad) -> int:
    units = (ROSTER[_COUNTED_AS.get(name, name)] for squad in squads for name in squad.units)
    return sum(unit.points or 0 for unit in units)


@cache
def profiles() -> list[Profile]:
    return [
        Profile(
            unit.id,
            unit.chapter or "any",
            unit.points,
            unit.arms,
            unit.assault_dice,
            unit.assault_bonus,
            abilities(unit),
        )
        for unit in ROSTER.values()
    ]


def abilities(unit: Unit) -> list[Notice]:
    found = [Notice(f"ability-{trait}") for trait in _ABILITIES if trait in unit.traits]
    if unit.psi:
        found.append(Notice("ability-psi", {"count": unit.psi}))
    if unit.wolves:
        found.append(Notice("ability-master", {"count": unit.wolves}))
    if unit.id in NAMED:
        found.append(Notice("ability-named"))
    return found

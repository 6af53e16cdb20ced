"""Who takes the place of a mission's squads: the player's own force, or Grey Knights."""

from collections import Counter
from dataclasses import replace as changed
from functools import lru_cache
from itertools import chain, cycle, islice, zip_longest

from msgspec.structs import replace

from voidwreck.engine.events import Notice
from voidwreck.rules.hulk.options import Variant
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.modern.forces.roster import ROSTER
from voidwreck.rules.modern.units import FROM_CLASSIC

SUBSTITUTION = "modern.grey-knight.substitution"

_INCINERATOR = "grey-knight-incinerator"
_BLADES = ("grey-knight-sword", "grey-knight-halberd", "grey-knight-falchions")
_LIBRARIANS = ("librarian", "rune-priest")


@lru_cache(maxsize=32)
def translated(scenario: Scenario) -> Scenario:
    """With the 1989 game's Marines as their later selves."""
    if not any(unit in FROM_CLASSIC for squad in scenario.squads for unit in squad.units):
        return scenario
    squads = [
        replace(s, units=tuple(FROM_CLASSIC[unit] for unit in s.units)) for s in scenario.squads
    ]
    return changed(scenario, squads=tuple(squads))


def chosen(scenario: Scenario, options: Variant) -> tuple[Scenario, list[Notice]]:
    """The scenario with the squads asked for, less any unit that does not exist."""
    count, squads, problems = len(scenario.squads), [], []
    if len(options.forces) > count:
        problems.append(Notice("force-squads", {"count": len(options.forces), "most": count}))
    for number, (squad, force) in enumerate(
        zip_longest(scenario.squads, options.forces[:count]), 1
    ):
        units = due = substitutes(squad.units) if options.grey_knights else squad.units
        if force is not None:
            names = [name.lower() for name in force]
            units = tuple(name for name in names if name in ROSTER)
            unknown = dict.fromkeys(name for name in names if name not in ROSTER)
            problems += [Notice("force-unknown", {"squad": number, "unit": u}) for u in unknown]
        if options.grey_knights and _ranks(units) != (ranks := _ranks(due)):
            args = {
                "squad": number,
                "count": ranks["knight"],
                "leaders": len(due) - ranks["knight"],
            }
            problems.append(Notice("force-substitution", args, SUBSTITUTION))
        squads.append(replace(squad, units=units))
    return changed(scenario, squads=tuple(squads)), problems


def substitutes(units: tuple[str, ...]) -> tuple[str, ...]:
    """A Knight for every two Marines. Incinerators stand in for flamers, which a goal may need."""
    marines = [ROSTER[name] for name in units if ROSTER[name].is_marine]
    kept = [unit.id for unit in marines if unit.chapter == "grey-knights"]
    justicars = ["justicar" for unit in marines if unit.id in _LIBRARIANS]
    others = [unit for unit in marines if unit.id not in (*kept, *_LIBRARIANS)]
    picks = chain((_INCINERATOR for unit in others if unit.has_flamer), cycle(_BLADES))
    knights = sorted(islice(picks, (len(others) + 1) // 2), key=_INCINERATOR.__eq__)
    return (*justicars, *kept, *knights)


def _ranks(units: tuple[str, ...]) -> Counter[str]:
    return Counter("knight" if name in (_INCINERATOR, *_BLADES) else name for name in units)

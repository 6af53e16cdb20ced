"""The Tyranid force that answers the Marines' points."""

from collections.abc import Iterator
from dataclasses import replace as changed

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.events import Notice
from voidwreck.rules.hulk.entries import BLIPS_PER_AREA
from voidwreck.rules.hulk.scenario import Scenario, Swarm
from voidwreck.rules.modern.forces.roster import points
from voidwreck.rules.modern.objectives import Slay

ALIEN_FORCE = "modern.mission.alien-force"


class Row(Struct, frozen=True):
    starting_blips: int
    blips_per_turn: int
    broodlords: int = 0
    may_be_raveners: bool = False


_UP_TO = {
    20: Row(0, 1),
    30: Row(1, 1),
    35: Row(1, 2),
    40: Row(2, 2),
    45: Row(2, 2, 1),
    50: Row(2, 3, 1, True),
    55: Row(3, 3, 2, True),
    60: Row(4, 3, 2, True),
}
_BEYOND = Row(4, 3, 3, True)
_FEWEST_FOR_KNIGHTS, _MOST_FOR_KNIGHTS = 2, 4


def rows() -> list[tuple[int | None, Row]]:
    """Each with the most points that it answers."""
    return [*_UP_TO.items(), (None, _BEYOND)]


def row_for(total: int) -> Row:
    return next((row for most, row in _UP_TO.items() if total <= most), _BEYOND)


def given(scenario: Scenario, aliens: str) -> Scenario:
    """`aliens` is a value of the option of that name."""
    if aliens == "mission":
        return scenario
    row, swarm = row_for(points(*scenario.squads)), scenario.swarm
    if aliens == "grey-knights":
        per_turn = max(row.blips_per_turn, scenario.blips_per_turn, _FEWEST_FOR_KNIGHTS)
        start = max(row.starting_blips, scenario.starting_blips)
        # Two monsters at least, so that every species may appear.
        row = Row(start, min(per_turn, _MOST_FOR_KNIGHTS), max(row.broodlords, 2), True)
        swarm = replace(swarm, termagants=True, hormagaunts=True, large_blips=True)
    if not _hunts_monsters(scenario):
        swarm = _with_monsters(swarm, row)
    if not scenario.entries:
        return changed(scenario, swarm=swarm)
    room = BLIPS_PER_AREA * len(scenario.entries)
    start, per_turn = min(row.starting_blips, room), min(row.blips_per_turn, room)
    return changed(scenario, swarm=swarm, starting_blips=start, blips_per_turn=per_turn)


def _hunts_monsters(scenario: Scenario) -> bool:
    """Its quarry must stay in the mission, whatever the table says."""
    quarries = (each.unit for each in scenario.objectives if isinstance(each, Slay))
    return not {"broodlord", "ravener"}.isdisjoint(quarries)


def _with_monsters(swarm: Swarm, row: Row) -> Swarm:
    count, shared = row.broodlords, row.may_be_raveners
    return replace(
        swarm, broodlords=count, raveners=count * shared, monsters=count if shared else None
    )


def told(scenario: Scenario) -> Iterator[Notice]:
    swarm = scenario.swarm
    yield Notice("answer-start", {"count": scenario.starting_blips}, ALIEN_FORCE)
    yield Notice("answer-turn", {"count": scenario.blips_per_turn})
    if swarm.monsters and swarm.broodlords and swarm.raveners:
        yield Notice("answer-monsters", {"count": swarm.monsters}, "modern.mission.ravener-swap")
    else:
        if swarm.broodlords:
            yield Notice("answer-broodlords", {"count": swarm.broodlords})
        if swarm.raveners:
            yield Notice("answer-raveners", {"count": swarm.raveners})
    if swarm.termagants:
        yield Notice("answer-termagants", {}, "modern.species.limits")
    if swarm.hormagaunts:
        yield Notice("answer-hormagaunts", {}, "modern.species.limits")
    if swarm.large_blips:
        yield Notice("answer-large-blips")
    if swarm.placed:
        yield Notice("answer-placed", {"count": len(swarm.placed)})

"""What makes a force illegal, or only unwise. The book leaves these limits to the players."""

from collections.abc import Iterator

from voidwreck.engine.events import Notice
from voidwreck.rules.hulk import muster
from voidwreck.rules.hulk.board import Board, board_of
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Objective
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.units import Unit
from voidwreck.rules.modern.forces.roster import NAMED, ROSTER
from voidwreck.rules.modern.objectives import Glands

LARGEST_SQUAD = 10
TORPEDO_SEATS = 5
_WOLVES = "modern.space-wolves.deployment"


def most(scenario: Scenario, index: int) -> int:
    squad = scenario.squads[index]
    if squad.torpedo:
        return TORPEDO_SEATS
    return LARGEST_SQUAD if squad.airlock else min(LARGEST_SQUAD, muster.room(scenario, index))


def problems(mission: Scenario, played: Scenario, swapped: list[int]) -> list[Notice]:
    found = list[Notice]()
    for index in range(len(played.squads)):
        found += _of_squad(played, index, index in swapped)
    names = [name for squad in played.squads for name in squad.units]
    found += [Notice("force-named", {"unit": name}) for name in NAMED if names.count(name) > 1]
    lacking, fatal = _lacking(mission, played)
    return found + lacking if fatal else found


def warnings(
    mission: Scenario, played: Scenario, grenades: bool, swapped: list[int]
) -> list[Notice]:
    lacking, fatal = _lacking(mission, played)
    found = [] if fatal else lacking
    for index in swapped:
        squad = played.squads[index]
        wolves = any(ROSTER[name].chapter == "space-wolves" for name in squad.units)
        if wolves and muster.teleports(played, squad):
            found.append(Notice("force-wolves-teleport", {"squad": index + 1}, _WOLVES))
    if {"space-wolves", "deathwing"} <= {unit.chapter for unit in _units(played)}:
        found.append(Notice("force-wolves-rivals", {}, _WOLVES))
    if grenades and not any("captain" in unit.traits for unit in _units(played)):
        found.append(Notice("force-no-captain", {}, "modern.grenade.fire"))
    return found


def _units(scenario: Scenario) -> list[Unit]:
    return [ROSTER[name] for squad in scenario.squads for name in squad.units]


def _of_squad(scenario: Scenario, index: int, swapped: bool) -> Iterator[Notice]:
    squad = scenario.squads[index]
    units = [ROSTER[name] for name in squad.units]
    size = {"squad": index + 1, "count": len(units)}
    if squad.torpedo:
        if len(units) > TORPEDO_SEATS:
            yield Notice("force-torpedo", size | {"most": TORPEDO_SEATS}, "modern.torpedo.arrival")
    elif not squad.airlock and len(units) > (room := muster.room(scenario, index)):
        yield Notice("force-room", size | {"most": room})
    elif swapped and len(units) > LARGEST_SQUAD:
        yield Notice("force-size", size | {"most": LARGEST_SQUAD})
    if not swapped:
        return
    loads = sum(cargo.squad == index + 1 for cargo in scenario.terrain.cargo)
    if not units:
        yield Notice("force-empty", {"squad": index + 1})
    elif loads > sum(unit.is_marine for unit in units):
        yield Notice("force-carriers", size | {"count": loads})
    for name in dict.fromkeys(unit.id for unit in units if unit.points is None):
        yield Notice("force-unpriced", {"squad": index + 1, "unit": name}, "modern.roster.table")
    wolves, led = sum(not unit.is_marine for unit in units), sum(unit.wolves for unit in units)
    if wolves > led:
        yield Notice("force-wolves", size | {"count": wolves, "most": led}, "modern.wolf.master")


def _lacking(mission: Scenario, played: Scenario) -> tuple[list[Notice], bool]:
    """What the objectives need and the force has not, and whether that leaves no way to win."""
    board = board_of(mission, False)
    needs = [list(_needs(objective, board, played)) for objective in played.objectives]
    fatal = any(needs) if played.needs_all else all(needs)
    return [notice for each in needs for notice in each], fatal


def _needs(objective: Objective, board: Board, played: Scenario) -> Iterator[Notice]:
    units = _units(played)
    marines, wanted = sum(unit.is_marine for unit in units), 0
    match objective:
        case Burn() if not any(unit.has_flamer for unit in units):
            yield Notice("force-needs-flamer")
        case Burn(zones):
            squares = (board.grid.unpack(board.zones[zone]) for zone in zones)
            rooms = muster.fewest_to_reach({board.section[s] for s in each} for each in squares)
            if rooms > (shots := _flamer_shots(played)):
                yield Notice("force-needs-shots", {"count": rooms, "most": shots})
        case Escape(count=count):
            wanted = count
        case Blockade():
            posts = (set(board.grid.unpack(near)) for near in board.close_to.values())
            wanted = 0 if played.terrain.consoles else muster.fewest_to_reach(posts)
        case Glands(count=count):
            wanted = count + 1
            if not any("narthecium" in unit.traits for unit in units):
                yield Notice("force-needs-apothecary")
    if wanted > marines:
        yield Notice("force-needs-marines", {"goal": objective.kind, "count": wanted})


def _flamer_shots(scenario: Scenario) -> int:
    return sum(
        squad.shots or unit.load
        for squad in scenario.squads
        for unit in map(ROSTER.__getitem__, squad.units)
        if unit.has_flamer
    )

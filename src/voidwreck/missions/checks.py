"""What would make a well-formed mission stall, or be impossible to win."""

from collections.abc import Iterable, Set
from itertools import combinations

from voidwreck.engine.grid import Grid
from voidwreck.engine.squares import AHEAD, NORTH, Square
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.rules.classic.units import BLIP_MIX, UNITS
from voidwreck.rules.hulk.board import CLOSE_TO_ENTRY
from voidwreck.rules.hulk.entries import BLIPS_PER_AREA
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill, Rescue
from voidwreck.rules.hulk.scenario import Scenario, Squad


def check_scenario(scenario: Scenario, report: Report) -> None:
    _check_deployment(scenario, report)
    _check_equipment(scenario, report)
    _check_blips(scenario, report)
    kinds = [type(objective) for objective in scenario.objectives]
    for index, objective in enumerate(scenario.objectives):
        where = ("objective", index)
        if type(objective) in kinds[:index]:
            report.add(where, "objective-twice")
        match objective:
            case Burn():
                _check_burn(scenario, objective, where, report)
            case Kill():
                _check_kill(scenario, objective, where, report)
            case Blockade():
                _check_blockade(scenario, where, report)
            case Rescue() if sum(squad.cat for squad in scenario.squads) != 1:
                report.add(where, "rescue-cat")
            case Escape(count=count) if count > _force(scenario):
                report.add((*where, "count"), "escape-count", count=count, most=_force(scenario))
            case Hold(duct=str(zone)) if not _has_north_wall(scenario, zone):
                report.add((*where, "duct"), "duct-wall", zone=zone)


def _force(scenario: Scenario) -> int:
    return sum(len(squad.units) for squad in scenario.squads)


def _floor(scenario: Scenario) -> set[Square]:
    return {square for section in scenario.sections for square in section}


def _check_deployment(scenario: Scenario, report: Report) -> None:
    """Each squad must fit even if the others first take as much of its room as they can."""
    squads = [(len(squad.units), _places(scenario, squad)) for squad in scenario.squads]
    for index, (size, places) in enumerate(squads):
        rivals = [(count, theirs & places) for count, theirs in squads]
        del rivals[index]
        left = len(places) - _most_taken([rival for rival in rivals if rival[1]])
        if left < size:
            cause = "deploy-squares" if left == len(places) else "deploy-shared"
            cause = "deploy-scattered" if scenario.scattered else cause
            report.add(("squad", index, "deploy"), cause, count=size, left=left)


def _places(scenario: Scenario, squad: Squad) -> Set[object]:
    """What a squad's Marines take one each of."""
    if scenario.scattered:
        return set(squad.zones)
    if squad.zones:
        return {square for zone in squad.zones for square in scenario.zones[zone].squares}
    return _floor(scenario) - {*scenario.closed_doors, *scenario.open_doors}


def _most_taken(squads: list[tuple[int, Set[object]]]) -> int:
    """The largest matching of Marines to places, which König's theorem gives as a least cover."""
    total = sum(size for size, _ in squads)
    return min(
        total - sum(size for size, _ in some) + len(set().union(*(places for _, places in some)))
        for count in range(len(squads) + 1)
        for some in combinations(squads, count)
    )


def _check_equipment(scenario: Scenario, report: Report) -> None:
    rescue = any(isinstance(objective, Rescue) for objective in scenario.objectives)
    for index, squad in enumerate(scenario.squads):
        if squad.shots is not None and "flamer" not in squad.units:
            report.add(("squad", index, "shots"), "needs-flamer", key="shots")
        if squad.cat and not rescue:
            report.add(("squad", index, "cat"), "cat-without-rescue")
    if "flamer" in scenario.key_marines and not _shots(scenario):
        report.add(("solo", "key_marines"), "needs-flamer", key="key_marines")
    if "carrier" in scenario.key_marines and not any(squad.cat for squad in scenario.squads):
        report.add(("solo", "key_marines"), "carrier-without-cat")


def _shots(scenario: Scenario) -> int:
    flamer = UNITS["flamer"].weapon
    assert flamer is not None
    return sum(s.units.count("flamer") * (s.shots or flamer.shots) for s in scenario.squads)


def _check_blips(scenario: Scenario, report: Report) -> None:
    room = min(BLIPS_PER_AREA * len(scenario.entries), len(scenario.blip_mix or BLIP_MIX))
    for key, count in ("start", scenario.starting_blips), ("per_turn", scenario.blips_per_turn):
        if count and not scenario.entries:
            report.add(("blips", key), "needs-entry", key=key)
        elif count > room:
            report.add(("blips", key), "blips-room", count=count, most=room)


def _check_burn(scenario: Scenario, burn: Burn, where: KeyPath, report: Report) -> None:
    def sections(zones: Iterable[str]) -> set[int]:
        squares = {square for zone in zones for square in scenario.zones[zone].squares}
        return {i for i, part in enumerate(scenario.sections) if not squares.isdisjoint(part)}

    forbidden = sections(scenario.no_flames)
    targets = [sections([zone]) - forbidden for zone in burn.zones]
    for zone, target in zip(burn.zones, targets, strict=True):
        if not target:
            report.add((*where, "zones"), "burn-forbidden", zone=zone)
    if not _shots(scenario):
        report.add(where, "needs-flamer", key="burn")
    elif (needed := _fewest_to_reach(targets)) > _shots(scenario):
        report.add((*where, "zones"), "burn-shots", count=needed, most=_shots(scenario))


def _check_kill(scenario: Scenario, kill: Kill, where: KeyPath, report: Report) -> None:
    most = sum(sorted(scenario.blip_mix or BLIP_MIX, reverse=True)[: scenario.starting_blips])
    if not scenario.entries:
        report.add(where, "needs-entry", key="kill")
    elif not scenario.blips_per_turn and kill.count > most:
        report.add((*where, "count"), "kill-count", count=kill.count, most=most)


def _check_blockade(scenario: Scenario, where: KeyPath, report: Report) -> None:
    if not scenario.entries:
        report.add(where, "needs-entry", key="blockade")
        return
    grid = Grid(_floor(scenario))
    posts = [
        {s for s, steps in grid.distances(entry.square).items() if steps <= CLOSE_TO_ENTRY}
        for entry in scenario.entries
    ]
    if (needed := _fewest_to_reach(posts)) > _force(scenario):
        report.add(where, "blockade-force", count=needed, most=_force(scenario))


def _fewest_to_reach(targets: list[set[int]]) -> int:
    """A lower bound, so that no winnable mission is refused: targets that share nothing."""
    taken: set[int] = set()
    count = 0
    for target in sorted(targets, key=len):
        if target and taken.isdisjoint(target):
            taken |= target
            count += 1
    return count


def _has_north_wall(scenario: Scenario, zone: str) -> bool:
    squares, floor = scenario.zones[zone].squares, _floor(scenario)
    return any(square + AHEAD[NORTH] not in floor for square in squares)

"""Whether a mission's Marines have room to deploy, and are enough for what it asks."""

from collections.abc import Iterable, Set
from itertools import combinations

from voidwreck.engine.squares import ROW
from voidwreck.rules.hulk.scenario import Scenario, Squad


def places(scenario: Scenario, squad: Squad) -> Set[object]:
    """What a squad's models take one each of. One that arrives otherwise takes none."""
    if squad.torpedo or squad.airlock:
        return set()
    if scenario.scattered:
        return set(squad.zones)
    terrain = scenario.terrain
    taken = {*scenario.closed_doors, *terrain.scenery, *(s for _, s in scenario.swarm.placed)}
    taken.update(square for lift in terrain.lifts for s in lift.stops[1:] for square in s.cabin)
    if squad.zones:
        return {square for zone in squad.zones for square in scenario.zones[zone].squares} - taken
    taken.update(scenario.open_doors, (s.top for s in terrain.shafts if s.kind == "pit"))
    return {square for section in scenario.sections for square in section} - taken


def room(scenario: Scenario, index: int) -> int:
    """The places left to a squad if the others first take as many of them as they can."""
    own = places(scenario, scenario.squads[index])
    others = scenario.squads[:index] + scenario.squads[index + 1 :]
    rivals = [(len(squad.units), places(scenario, squad) & own) for squad in others]
    return len(own) - _most_taken([rival for rival in rivals if rival[1]])


def _most_taken(squads: list[tuple[int, Set[object]]]) -> int:
    """The largest matching of Marines to places, which König's theorem gives as a least cover."""
    total = sum(size for size, _ in squads)
    return min(
        total - sum(size for size, _ in some) + len(set().union(*(places for _, places in some)))
        for count in range(len(squads) + 1)
        for some in combinations(squads, count)
    )


def fewest_to_reach(targets: Iterable[Set[int]]) -> int:
    """A lower bound, so that no winnable mission is refused: targets that share nothing."""
    taken: set[int] = set()
    count = 0
    for target in sorted(targets, key=len):
        if target and taken.isdisjoint(target):
            taken |= target
            count += 1
    return count


def teleports(scenario: Scenario, squad: Squad) -> bool:
    """Whether it may deploy in a room: on a block of floor two squares by two."""
    if squad.airlock or squad.torpedo:
        return False
    floor = {square for section in scenario.sections for square in section}
    squares = [square for zone in squad.zones for square in scenario.zones[zone].squares]
    return any(
        {square + across, square + down, square + across + down} <= floor
        for square in squares or floor
        for across in (-1, 1)
        for down in (-ROW, ROW)
    )

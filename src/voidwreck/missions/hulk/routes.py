"""Whether the Marines can get to what each objective needs, past pits, lifts and scenery.

Every doubt goes their way, so that no winnable mission is refused: doors and crates can be
broken, and no alien interferes.
"""

from collections.abc import Iterable
from functools import cache

from voidwreck.engine.grid import Grid
from voidwreck.engine.squares import AHEAD, Square, square_name
from voidwreck.missions.hulk.forces import Forces
from voidwreck.missions.hulk.goals import BREAKABLE, posts
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Objective, Rescue
from voidwreck.rules.hulk.scenario import Scenario, Squad
from voidwreck.rules.hulk.terrain import Cargo, Console
from voidwreck.rules.modern import objectives as modern
from voidwreck.rules.modern.consoles import is_at


class _Routes:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario, terrain = scenario, scenario.terrain
        self.grid = Grid(square for section in scenario.sections for square in section)
        self._solid = self.grid.mask(s for s, kind in terrain.scenery.items() if kind != "crate")
        self._pits = {shaft.top: shaft.bottom for shaft in terrain.shafts if shaft.kind == "pit"}
        self._rides: dict[Square, list[Square]] = {}
        for shaft in terrain.shafts:
            if shaft.kind == "ladder" and shaft.bottom is not None:
                self._join(shaft.top, shaft.bottom)
        for lift in terrain.lifts:
            self._join(lift.stops[0].cabin[0], lift.stops[-1].cabin[0])
        # Only a turbo-lift can be called: another comes to its second stop if somebody rides it.
        self._absent = {
            square
            for lift in terrain.lifts
            for stop in lift.stops[1:]
            for square in stop.cabin
            if not lift.turbo
        }
        self.reached = self._flood(s for squad in scenario.squads for s in self.start(squad))
        self._absent -= self.reached
        self.onward = cache(lambda *squares: self._flood(squares))
        """Where a Marine could stand who has once stood on one of these squares."""

    def _join(self, first: Square, second: Square) -> None:
        self._rides.setdefault(first, []).append(second)
        self._rides.setdefault(second, []).append(first)

    def start(self, squad: Squad) -> list[Square]:
        scenario = self._scenario
        if squad.torpedo:
            return [dock.squares[0] + AHEAD[dock.facing] for dock in scenario.terrain.docks]
        if squad.airlock:
            return [airlock.square for airlock in scenario.airlocks if airlock.id == squad.airlock]
        squares = self.squares(squad.zones) or self.grid.floor
        taken = self._absent.union(scenario.terrain.scenery, self._pits)
        return [square for square in squares if square not in taken]

    def squares(self, zones: Iterable[str]) -> list[Square]:
        return [square for zone in zones for square in self._scenario.zones[zone].squares]

    def _steps(self, square: Square) -> list[Square]:
        links, solid = self.grid.links[square], self._solid
        return [link.square for link in links if not link.bit & solid and not link.squeezed(solid)]

    def _flood(self, origins: Iterable[Square]) -> set[Square]:
        queue = list(origins)
        seen = set(queue)
        for square in queue:
            if square in self._pits:
                following = [below for below in [self._pits[square]] if below is not None]
            else:
                aboard = square in self._absent
                following = [s for s in self._steps(square) if aboard or s not in self._absent]
                following += self._rides.get(square, ())
            queue += set(following) - seen
            seen.update(following)
        return seen - self._pits.keys()

    def in_range(self) -> set[Square]:
        """What a shot could strike: over pits too, and all of any section that it gets into."""
        queue, seen = list(self.reached), set(self.reached)
        for square in queue:
            following = set(self._steps(square)) - seen
            queue += following
            seen |= following
        seen |= {link.square for square in seen for link in self.grid.links[square]}
        return seen.union(*(part for part in self._scenario.sections if not seen.isdisjoint(part)))

    def is_exit(self, square: Square) -> bool:
        """A Marine steps off through a wall, from the floor opposite it."""
        floor = self.grid.floor
        if square in self._pits or self.grid.bit[square] & self._solid:
            return False
        return any(square + step not in floor and square - step in floor for step in AHEAD)

    def carried_to(self, cargo: Cargo) -> set[Square]:
        """Where the Marines could take an object."""
        if cargo.square is None:
            return self.onward(*self.start(self._scenario.squads[(cargo.squad or 0) - 1]))
        return self.onward(cargo.square) if cargo.square in self.reached else set()

    def ways_off(self) -> set[Square]:
        """Any objective's exits serve for all."""
        scenario, terrain = self._scenario, self._scenario.terrain
        zones = (zone for goal in scenario.objectives for zone in goal.marks.get("exit", ()))
        ways = set(filter(self.is_exit, self.squares(zones)))
        ways.update(lift.stops[0].cabin[0] for lift in terrain.lifts if len(lift.stops) == 1)
        for beacon in (cargo for cargo in terrain.cargo if cargo.kind == "beacon"):
            working = self.squares(scenario.beacon_zones) or self.grid.floor
            ways |= self.carried_to(beacon).intersection(working)
        return ways

    def can_use(self, console: Console) -> bool:
        front = console.square + AHEAD[console.facing]
        beside = (front, *(front + step for step in AHEAD))
        facing = (console.facing + 2) % len(AHEAD)
        return any(s in self.reached and is_at(console, s, facing) for s in beside)


def check_routes(forces: Forces, report: Report) -> None:
    routes = _Routes(forces.scenario)
    for index, objective in enumerate(forces.scenario.objectives):
        where = ("objective", index)
        if isinstance(objective, Escape | Rescue | modern.Retrieve):
            _check_leaving(forces, routes, objective, where, report)
        elif (square := _out_of_reach(forces.scenario, routes, objective)) is not None:
            report.add(where, "out-of-reach", square=square_name(square))


def _out_of_reach(scenario: Scenario, routes: _Routes, objective: Objective) -> Square | None:
    """A square that the Marines must get at, and cannot."""
    terrain, spare = scenario.terrain, 0
    missed: list[Square] = []
    match objective:
        case Burn(zones):
            hit = routes.in_range()
            targets = (routes.squares([zone]) for zone in zones)
            missed = [squares[0] for squares in targets if hit.isdisjoint(squares)]
        case modern.Destroy(zones) | modern.Seek(zones):
            hit = routes.in_range()
            things = (s for s in routes.squares(zones) if terrain.scenery.get(s) in BREAKABLE)
            missed = [square for square in things if square not in hit]
        case Blockade():
            sealed = {name for c in filter(routes.can_use, terrain.consoles) for name in c.seals}
            near = posts(scenario)
            manned = (entry for entry in scenario.entries if entry.id not in sealed)
            missed = [entry.square for entry in manned if routes.reached.isdisjoint(near[entry.id])]
        case modern.Operate(count):
            missed = [console.square for console in terrain.consoles if not routes.can_use(console)]
            spare = len(terrain.consoles) - count
        case modern.Poison(count):
            pump = [square for square, kind in terrain.scenery.items() if kind == "pump"]
            beside = {link.square for square in pump for link in routes.grid.links[square]}
            canisters = [cargo for cargo in terrain.cargo if cargo.kind == "canister"]
            stranded = (cargo for cargo in canisters if beside.isdisjoint(routes.carried_to(cargo)))
            missed = [
                pump[0] if cargo.square is None or cargo.square in routes.reached else cargo.square
                for cargo in stranded
            ]
            spare = len(canisters) - count
    return missed[0] if len(missed) > spare else None


def _check_leaving(
    forces: Forces,
    routes: _Routes,
    objective: Escape | Rescue | modern.Retrieve,
    where: KeyPath,
    report: Report,
) -> None:
    scenario, ways = forces.scenario, routes.ways_off()
    closed = [z for z in objective.exits if not any(map(routes.is_exit, routes.squares([z])))]
    for zone in closed:
        report.add((*where, "exits"), "exit-wall", zone=zone)
    if closed:
        return
    if not ways:
        report.add(where, "no-way-off")
        return
    leaving = [s for s in scenario.squads if ways & routes.onward(*routes.start(s))]
    if isinstance(objective, modern.Retrieve):
        wanted = [cargo for cargo in scenario.terrain.cargo if cargo.kind == objective.object]
        most = sum(not ways.isdisjoint(routes.carried_to(cargo)) for cargo in wanted)
        if most < objective.count:
            report.add(where, "retrieve-reach", count=objective.count, most=most)
    elif isinstance(objective, Escape):
        most = sum(unit.is_marine for squad in leaving for unit in forces.of(squad))
        if most < objective.count:
            report.add(where, "escape-reach", count=objective.count, most=most)
    elif not any(squad.cat for squad in leaving):
        report.add(where, "retrieve-reach", count=1, most=0)

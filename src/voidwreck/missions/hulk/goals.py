"""Whether the mission holds all that each objective needs. routes.py asks if it is in reach."""

from collections.abc import Iterable

from voidwreck.engine.grid import Distances, Grid
from voidwreck.engine.squares import AHEAD, NORTH, Square
from voidwreck.missions.hulk.forces import Forces
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.rules.hulk.board import CLOSE_TO_ENTRY
from voidwreck.rules.hulk.muster import fewest_to_reach
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill, Objective, Rescue
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.modern import objectives as modern
from voidwreck.rules.modern import species

BREAKABLE = ("crate", "tank", "control")


def check_goals(forces: Forces, report: Report) -> None:
    kinds = [type(objective) for objective in forces.scenario.objectives]
    for index, objective in enumerate(forces.scenario.objectives):
        if type(objective) in kinds[:index]:
            report.add(("objective", index), "objective-twice")
        _Goal(forces, ("objective", index), report).check(objective)


def posts(scenario: Scenario) -> dict[str, set[Square]]:
    """The squares from which a Marine blocks each entry area."""
    shafts = [(s.top, s.bottom) for s in scenario.terrain.shafts if s.bottom is not None]
    walking = Distances(Grid(_floor(scenario)), shafts)
    return {
        entry.id: {s for s, steps in walking.steps(entry.square).items() if steps <= CLOSE_TO_ENTRY}
        for entry in scenario.entries
    }


def _floor(scenario: Scenario) -> set[Square]:
    return {square for section in scenario.sections for square in section}


class _Goal:
    def __init__(self, forces: Forces, where: KeyPath, report: Report) -> None:
        self._forces, self._where, self._report = forces, where, report
        self._scenario, self._terrain = forces.scenario, forces.scenario.terrain

    def check(self, objective: Objective) -> None:
        forces, scenario = self._forces, self._scenario
        match objective:
            case Burn(zones):
                self._burn(zones)
            case Kill(count):
                self._kill(count)
            case Blockade():
                self._blockade()
            case Rescue() if sum(squad.cat for squad in scenario.squads) != 1:
                self._add("", "rescue-cat")
            case Escape(count) if count > forces.marines:
                self._add("count", "escape-count", count=count, most=forces.marines)
            case Hold(rounds, duct):
                self._in_time(rounds)
                if duct is not None and not self._has_north_wall(duct):
                    self._add("duct", "duct-wall", zone=duct)
            case modern.Cleanse():
                self._cleanse()
            case modern.Destroy(zones) | modern.Seek(zones):
                self._breakable(zones)
            case modern.Protect(zones, rounds):
                self._breakable(zones)
                self._in_time(rounds)
            case modern.Slay(unit, count):
                self._slay(unit, count)
            case modern.Operate(count):
                self._enough("console", count, len(self._terrain.consoles))
            case modern.Retrieve(kind, count):
                self._enough(kind, count, self._objects(kind))
            case modern.Poison(count):
                self._enough("canister", count, self._objects("canister"))
                if "pump" not in self._terrain.scenery.values():
                    self._add("", "needs-piece", key="poison", kind="pump")
            case modern.Glands() if not forces.has("narthecium"):
                self._add("", "needs-apothecary", key="glands")
            case modern.Glands(count) if count >= forces.marines:
                self._add("count", "glands-count", count=count, most=forces.marines - 1)

    def _add(self, at: str, cause: str, /, **args: str | int) -> None:
        self._report.add((*self._where, at), cause, **args)

    def _objects(self, kind: str) -> int:
        return sum(cargo.kind == kind for cargo in self._terrain.cargo)

    def _enough(self, kind: str, count: int, most: int) -> None:
        if count > most:
            self._add("count", "too-few-pieces", kind=kind, count=count, most=most)

    def _in_time(self, rounds: int) -> None:
        if (deadline := self._scenario.deadline) and rounds > deadline:
            self._add("rounds", "after-deadline", round=rounds, most=deadline)

    def _breakable(self, zones: Iterable[str]) -> None:
        for zone in zones:
            held = map(self._terrain.scenery.get, self._scenario.zones[zone].squares)
            if not any(kind in BREAKABLE for kind in held):
                self._add("zones", "nothing-to-break", zone=zone)

    def _burn(self, zones: tuple[str, ...]) -> None:
        scenario, shots = self._scenario, self._forces.flamer_shots()

        def sections(zones: Iterable[str]) -> set[int]:
            squares = {square for zone in zones for square in scenario.zones[zone].squares}
            return {i for i, part in enumerate(scenario.sections) if not squares.isdisjoint(part)}

        forbidden = sections(scenario.no_flames)
        targets = [sections([zone]) - forbidden for zone in zones]
        for zone, target in zip(zones, targets, strict=True):
            if not target:
                self._add("zones", "burn-forbidden", zone=zone)
        if not shots:
            self._add("", "needs-flamer", key="burn")
        elif (needed := fewest_to_reach(targets)) > shots:
            self._add("zones", "burn-shots", count=needed, most=shots)

    def _kill(self, count: int) -> None:
        forces = self._forces
        if not (self._scenario.entries or forces.placed or forces.breaches):
            self._add("", "needs-entry", key="kill")
        elif count > (most := forces.most_aliens()):
            self._add("count", "kill-count", count=count, most=int(most))

    def _blockade(self) -> None:
        if not self._scenario.entries:
            self._add("", "needs-entry", key="blockade")
            return
        sealed = {name for console in self._terrain.consoles for name in console.seals}
        manned = (near for name, near in posts(self._scenario).items() if name not in sealed)
        if (needed := fewest_to_reach(manned)) > self._forces.marines:
            self._add("", "blockade-force", count=needed, most=self._forces.marines)

    def _has_north_wall(self, zone: str) -> bool:
        squares, floor = self._scenario.zones[zone].squares, _floor(self._scenario)
        return any(square + AHEAD[NORTH] not in floor for square in squares)

    def _cleanse(self) -> None:
        stack, most = len(self._forces.stack), self._forces.most_blips()
        if not self._scenario.swarm.finite:
            self._add("", "cleanse-endless")
        elif most < stack:
            self._add("", "cleanse-stack", count=stack, most=int(most))

    def _slay(self, unit: str, count: int) -> None:
        forces, swarm = self._forces, self._scenario.swarm
        allowed = species.allowances(swarm).get(unit, 0)
        if unit in ("broodlord", "ravener") and swarm.monsters is not None:
            allowed = min(allowed, swarm.monsters)
        if not forces.most_blips() or not any(species.broods(v)[unit] for v in forces.stack):
            allowed = 0
        # Those that start on the map use up the allowance.
        placed = forces.placed.count(unit)
        if count > (most := max(placed, allowed)):
            self._add("count", "slay-count", kind=unit, count=count, most=most)
        elif count > placed:
            self._report.warn(self._where, "slay-optional", kind=unit)

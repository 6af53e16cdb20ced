"""What each kind of objective asks of the Marines who can best see to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, NOWHERE, Square
from voidwreck.players.tactician.hulk import posts
from voidwreck.players.tactician.hulk.terrain import FAR, Chart, any_facing
from voidwreck.players.tactician.modern import odds, routes
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk import objectives as classic
from voidwreck.rules.hulk.actions import Leave, TakeCat
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern import actions, objectives
from voidwreck.rules.modern.state import Item, Modern, ModernState

_PREFERENCE: tuple[type[classic.Objective], ...] = (
    objectives.Operate,
    objectives.Destroy,
    objectives.Seek,
    classic.Burn,
    objectives.Poison,
    objectives.Retrieve,
    classic.Rescue,
    classic.Escape,
    objectives.Protect,
    classic.Hold,
    classic.Blockade,
    objectives.Glands,
    objectives.Slay,
    objectives.Cleanse,
    classic.Kill,
)
"""Those that depend least on the aliens come first."""
_DEPARTURES = (objectives.Retrieve, classic.Rescue, classic.Escape)
_VIGILS = (objectives.Protect, classic.Hold)


@dataclass(slots=True)
class Errand:
    chart: Chart
    deed: type[Action] | None = None
    """What he does on arriving, if it is not done by firing."""
    marks: Mask = 0
    """What he is to wreck."""
    is_key: bool = True
    """Others make way for him."""

    def cost(self, state: ModernState, marine: Piece) -> int:
        return self.chart.cost(marine.square, marine.facing, state.closed)


def force(state: ModernState) -> list[Piece]:
    """The Marines on the map or in a controlled area."""
    return [marine for marine in state.living_marines() if marine.square != NOWHERE]


def pending(state: ModernState) -> list[classic.Objective]:
    """The objectives still open, in the order in which to try them."""
    found = []
    for objective in state.board.scenario.objectives:
        done, needed = objective.progress(state)
        if done < needed and not objective.is_lost(state):
            found.append(objective)
    return sorted(found, key=lambda objective: _PREFERENCE.index(type(objective)))


def assign(table: Modern, marines: list[Piece]) -> dict[str, Errand]:
    """For one objective, or for all those that the mission needs together."""
    state, errands = table.state, dict[str, Errand]()
    open_, needs_all = pending(state), state.board.scenario.needs_all
    # Nobody leaves while there is work on the map, and cargo leaves before the rest do.
    staying = needs_all and not all(isinstance(each, _DEPARTURES) for each in open_)
    for objective in open_:
        free = [marine for marine in marines if marine.id not in errands]
        if isinstance(objective, _VIGILS) and not needs_all:
            break
        if isinstance(objective, classic.Escape) and (staying or errands):
            continue
        errands |= staff(table, objective, free, staying)
        if errands and not needs_all:
            break
    return errands


def staff(
    table: Modern, objective: classic.Objective, marines: list[Piece], staying: bool = False
) -> dict[str, Errand]:
    return _Staff(table, marines, staying).errands(objective)


class _Staff:
    def __init__(self, table: Modern, marines: list[Piece], staying: bool) -> None:
        self._table, self._state, self._board = table, table.state, table.state.board
        self._marines, self._staying = marines, staying

    def errands(self, objective: classic.Objective) -> dict[str, Errand]:
        state, board, marines = self._state, self._board, self._marines
        done, needed = objective.progress(state)
        if not marines:
            return {}
        match objective:
            case objectives.Operate():
                consoles = board.scenario.terrain.consoles
                unused = [c for n, c in enumerate(consoles) if n not in state.consoles_used]
                jobs = [self._job(actions.UseConsole, [c.square + AHEAD[c.facing]]) for c in unused]
                return self._share(jobs, marines, needed - done)
            case objectives.Destroy(zones) | objectives.Seek(zones):
                marks = board.squares_of(zones) & state.breakable
                jobs = [self._wrecking(square, marks) for square in board.grid.unpack(marks)]
                return self._share(jobs, [m for m in marines if not m.burdened])
            case classic.Burn(zones):
                poses = [posts.firing(state, zone) for zone in zones if zone not in state.burnt]
                flamers = [marine for marine in marines if marine.unit.has_flamer and marine.shots]
                return self._share([Errand(routes.chart(state, p)) for p in poses], flamers)
            case objectives.Poison():
                return self._poison(needed - done)
            case objectives.Retrieve(kind):
                bearers = self._bearers(kind)
                return self._fetch(kind, needed - done - len(bearers)) or self._leave(bearers)
            case classic.Rescue():
                if bearers := [marine for marine in marines if cat.carries(state, marine)]:
                    return self._leave(bearers)
                if (square := cat.square_of(state)) in board.bit:
                    return self._share([self._job(TakeCat, [square])], marines)
                return self._leave(marines)
            case classic.Escape():
                return self._leave(marines)
            case classic.Blockade() if len(posts.blockade(board)) <= len(marines):
                return self._blockade()
            case objectives.Glands():
                medics = [marine for marine in marines if "narthecium" in marine.unit.traits]
                bodies = [body.square for body in self._loose("body")]
                if medics and bodies:
                    return self._share([self._job(actions.Harvest, bodies, medics[0])], medics)
            case objectives.Slay(unit):
                quarry = (p.square for p in state.pieces.values() if p.unit.id == unit and p.on_map)
                return self._hunt(board.grid.mask(quarry) or odds.enemies(state))
            case objectives.Cleanse() | classic.Kill():
                return self._hunt(odds.enemies(state))
        return {}

    def _job(self, deed: Any, squares: Iterable[Square], doer: Piece | None = None) -> Errand:
        """To go wherever the rules allow this deed, on or beside these squares."""
        state, grid, rule = self._state, self._board.grid, self._table.rules.rule_for[deed]
        doer, near = doer or replace(self._marines[0], burdened=False), 0
        for square in squares:
            near |= grid.bit[square] | grid.around[square]
        poses = (
            (square, facing)
            for square, facing in any_facing(grid.unpack(near & ~state.blocked))
            if rule.options(state, replace(doer, square=square, facing=facing, entry=None))
        )
        return Errand(routes.chart(state, tuple(poses)), deed)

    def _wrecking(self, square: Square, marks: Mask) -> Errand:
        poses = tuple((square - AHEAD[facing], facing) for facing in FACINGS)
        return Errand(routes.chart(self._state, poses), marks=marks)

    def _share(self, jobs: list[Errand], able: list[Piece], most: int = FAR) -> dict[str, Errand]:
        """The nearest Marine for each job that one can reach, the shortest first."""
        costs = (
            (job.cost(self._state, marine), number, marine.id)
            for number, job in enumerate(jobs)
            for marine in able
        )
        shared, taken = dict[str, Errand](), set[int]()
        for cost, number, name in sorted(costs):
            if cost < FAR and name not in shared and number not in taken and len(taken) < most:
                shared[name] = jobs[number]
                taken.add(number)
        return shared

    def _loose(self, kind: str) -> list[Item]:
        return [item for item in self._state.items if item.kind == kind and item.square != NOWHERE]

    def _bearers(self, kind: str) -> list[Piece]:
        names = [item.carrier for item in self._state.items if item.kind == kind]
        return [self._state.pieces[name] for name in names if name]

    def _fetch(self, kind: str, count: int) -> dict[str, Errand]:
        charts = (routes.chart(self._state, any_facing([i.square])) for i in self._loose(kind))
        return self._share([Errand(each, actions.Take) for each in charts], self._marines, count)

    def _poison(self, count: int) -> dict[str, Errand]:
        state, scenery = self._state, self._board.scenario.terrain.scenery
        pump = [square for square, kind in scenery.items() if kind == "pump"]
        bearers = [marine for marine in self._marines if marine.burdened]
        attach = self._job(actions.Attach, pump, replace(self._marines[0], burdened=True))

        def is_barred(square: Square) -> bool:
            """A bearer cannot fight, so the canister waits on the floor until the way is clear."""
            legs = (attach.chart.leg(square, facing) for facing in FACINGS)
            route = min((leg.points, leg.route) for leg in legs)[1]
            return bool(route & routes.obstacles(state) & self._board.grid.around.get(square, 0))

        errands = {}
        for bearer in bearers:
            here = Errand(routes.chart(state, any_facing([bearer.square])), actions.PutDown)
            errands[bearer.id] = here if is_barred(bearer.square) else attach
        canisters = [item.square for item in self._loose("canister")]
        jobs = [
            Errand(attach.chart) if is_barred(square) else self._job(actions.PickUp, [square])
            for square in canisters
        ]
        free = [marine for marine in self._marines if not marine.burdened]
        if len(free) > count and not any(map(is_barred, canisters)):
            # Somebody who can fight must walk in front of the bearer.
            free.remove(min(free, key=lambda marine: attach.cost(state, marine)))
        return errands | self._share(jobs, free, count - len(bearers))

    def _leave(self, leavers: list[Piece]) -> dict[str, Errand]:
        """By an exit or a lift; failing those, by the beacon."""
        state, board = self._state, self._board
        leavers = [marine for marine in leavers if marine in self._marines]
        if self._staying or not leavers:
            return {}
        poses = self._job(Leave, board.grid.unpack(board.exits)).chart.goals if board.exits else ()
        for number, lift in enumerate(board.scenario.terrain.lifts):
            if len(lift.stops) == 1 and number not in state.wrecked_lifts:
                poses += any_facing(lift.stops[0].cabin)
        way_out = Errand(routes.chart(state, poses), Leave)
        leaving = [marine for marine in leavers if way_out.cost(state, marine) < FAR]
        leaving.sort(key=lambda marine: way_out.cost(state, marine))
        return {marine.id: way_out for marine in leaving} or self._rally(leavers)

    def _rally(self, leavers: list[Piece]) -> dict[str, Errand]:
        """The beacon's bearer goes where there is room, and the others stand round him."""
        state, grid = self._state, self._board.grid
        bearer = next(iter(self._bearers("beacon")), None)
        if bearer is None:
            return self._fetch("beacon", 1)
        if bearer.square == NOWHERE:
            return {}
        zones = self._board.scenario.beacon_zones
        floor = self._board.floor & ~state.blocked & ~routes.pits(self._board)
        steps = self._board.walking.steps(bearer.foothold)
        others = [marine for marine in leavers if marine.id != bearer.id]

        def drawback(square: Square) -> tuple[int, int]:
            room = (grid.around[square] & floor & ~state.doors).bit_count()
            return -min(room, len(others) + 2), steps.get(square, FAR)

        squares = grid.unpack(self._board.squares_of(zones) & floor if zones else floor)
        centre = min(squares, key=drawback)
        ring = grid.unpack(grid.around[centre] & floor)
        errands = {bearer.id: Errand(routes.chart(state, any_facing([centre])), actions.Teleport)}
        if coming := [m.foothold for m in others if m.square not in ring]:
            # The far side fills first, so that nobody bars the way in.
            steps = self._board.walking.steps(*coming)
            ring.sort(key=lambda square: -steps.get(square, 0))
            for square in ring[: len(others)]:
                job = Errand(routes.chart(state, any_facing([square])))
                nearest = min(others, key=lambda marine: job.cost(state, marine))
                others.remove(nearest)
                errands[nearest.id] = job
        return errands

    def _blockade(self) -> dict[str, Errand]:
        state, free, errands = self._state, list(self._marines), {}
        jobs = [Errand(routes.chart(state, goals)) for goals in posts.blockade(self._board)]
        for job in sorted(jobs, key=lambda job: -min(job.cost(state, m) for m in free)):
            nearest = min(free, key=lambda marine: job.cost(state, marine))
            free.remove(nearest)
            errands[nearest.id] = job
        return errands

    def _hunt(self, quarry: Mask) -> dict[str, Errand]:
        squares = self._board.grid.unpack(quarry & self._board.floor)
        poses = tuple((square - AHEAD[facing], facing) for square in squares for facing in FACINGS)
        job = Errand(routes.chart(self._state, poses), is_key=False)
        return {m.id: job for m in self._marines if job.cost(self._state, m) < FAR}

"""Seeing a key Marine to his goal: those ahead lead him and stand aside, the rest follow."""

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.players.tactician.classic.order import Order, chart_for, man_posts
from voidwreck.players.tactician.hulk import posts
from voidwreck.players.tactician.hulk.posts import Siding
from voidwreck.players.tactician.hulk.terrain import FAR, any_facing, terrain_of
from voidwreck.rules.hulk.state import Piece, State

POINT_PACE = 0.15
"""For anyone who stands on the key Marine's route."""
FLANKER_PACE = 0.06
FOLLOWER_PACE = 0.025
LEAD = 3
"""How far the point man should keep ahead of the Marine whom he escorts."""
POINT_RANGE = 10
"""Escorts further ahead than this have time to walk back to a siding."""
CONTACT = 3
"""Unless they are this close to one who is coming the other way."""
UNESCORTED = 6
"""How far a flamer with nobody in front should get ahead of the next Marine."""


def escort(
    state: State, marines: list[Piece], keys: dict[str, Order], jammed: bool
) -> dict[str, Order]:
    """Everyone's orders, given those of the key Marines."""
    reserved = 0
    for name, order in keys.items():
        key = state.pieces[name]
        reserved |= order.chart.leg(key.square, key.facing).route | state.board.bit[key.square]
    vanguard: dict[str, Order] = {}
    rearguard: dict[str, Order] = {}
    taken: set[Square] = set()
    for name, order in keys.items():
        escorts = [m for m in marines if m.id not in keys and _ward(state, m, keys) == name]
        party = _Party(state, state.pieces[name], order, escorts, reserved)
        if jammed:
            vanguard |= party.make_way(taken)
        else:
            vanguard |= party.vanguard(taken)
            rearguard |= party.rearguard()
    return vanguard | keys | rearguard


def _ward(state: State, marine: Piece, keys: dict[str, Order]) -> str:
    """Whom he should escort: anyone whose way he is in, or else the nearest."""
    steps, bit = state.board.grid.distances(marine.square), state.board.bit[marine.square]

    def claim(name: str) -> tuple[int, bool]:
        key = state.pieces[name]
        in_the_way = keys[name].chart.leg(key.square, key.facing).route & bit
        return steps.get(key.square, FAR) - LEAD * bool(in_the_way), key.squad != marine.squad

    return min(keys, key=claim)


class _Party:
    """One key Marine and his escorts. Near him none walks back, so none meets another head on."""

    def __init__(
        self, state: State, key: Piece, order: Order, escorts: list[Piece], reserved: Mask
    ) -> None:
        self._state, self._key, self._order, self._reserved = state, key, order, reserved
        self._route = order.chart.squares(key)
        self._sidings = posts.sidings(state, self._route, reserved)
        self._along = {marine.id: self._abreast_of(marine) for marine in escorts}
        escorts = sorted(escorts, key=lambda marine: order.chart.distance(marine.square))
        self._ahead = [marine for marine in escorts if self._along[marine.id]]
        self._behind = [marine for marine in escorts if not self._along[marine.id]]
        self._near = self._find_near()
        self._point = next((marine for marine in self._ahead if marine in self._near), None)

    def vanguard(self, taken: set[Square]) -> dict[str, Order]:
        state = self._state
        # By the siding's mouth; a relief force, which comes from the far end, is one group.
        parked: dict[Square, list[tuple[Piece, Siding]]] = {}
        orders = {}
        # Those already off the route choose first, since they have the least choice.
        for marine in sorted(self._ahead, key=self._is_on_route):
            if siding := self._siding_for(marine, taken):
                taken.add(siding.pose[0])
                relieves = marine not in self._near and self._is_on_route(marine)
                group = NOWHERE if relieves else siding.mouth
                parked.setdefault(group, []).append((marine, siding))
            elif self._is_on_route(marine) and marine in self._near:
                orders[marine.id] = self._to_the_end(marine)
        for pairs in parked.values():
            marines = [marine for marine, _ in pairs]
            sidings = sorted((siding for _, siding in pairs), key=lambda s: (s.along, -s.depth))
            orders |= man_posts(state, marines, [each.pose for each in sidings], FLANKER_PACE)
        for marine in self._ahead:
            if (order := orders.get(marine.id)) is None:
                continue
            order.lane = 0
            if self._is_on_route(marine) or marine is self._point:
                order.pace = POINT_PACE
            if marine is self._point:
                self._lead(marine, order)
        return {marine.id: orders[marine.id] for marine in self._ahead if marine.id in orders}

    def make_way(self, taken: set[Square]) -> dict[str, Order]:
        """The cure for a jam: those on the route all press on, and nobody else moves."""
        state, orders = self._state, {}
        sidings = sorted(self._sidings, key=lambda siding: (-siding.along, -siding.depth))
        blocked = {siding.mouth for siding in sidings if siding.pose[0] in state.at}
        free = [s.pose for s in sidings if s.mouth not in blocked and s.pose[0] not in taken]
        in_the_way = [marine for marine in self._ahead if self._is_on_route(marine)]
        if not self._order.leaves:
            orders = man_posts(state, in_the_way, free, POINT_PACE)
            taken.update(pose[0] for pose in free[: len(orders)])
        return {m.id: orders.get(m.id) or self._to_the_end(m) for m in in_the_way}

    def _lead(self, point: Piece, order: Order) -> None:
        """Tie the point man and the key Marine to each other until he nears his siding."""
        key, to_go = self._order, order.chart.distance(point.square)
        order.escorts, order.ward_chart, order.lead = self._key.id, key.chart, LEAD
        if to_go > point.unit.ap:
            key.escorts, key.ward_chart, key.lead = point.id, key.chart, -1
        if to_go > POINT_RANGE:
            # The best way to the siding may not be the key Marine's.
            order.chart = chart_for(self._state, point, key.chart.goals)

    def _to_the_end(self, marine: Piece) -> Order:
        state, leaves = self._state, self._order.leaves
        end = posts.exits(state) if leaves else posts.beyond(state, self._order.chart.goals)
        return Order(chart_for(state, marine, end), POINT_PACE, leaves=leaves)

    def rearguard(self) -> dict[str, Order]:
        """They close up, and may overtake only while there is a siding to spare."""
        state, key, chart = self._state, self._key, self._order.chart
        lead = LEAD if len(self._sidings) > len(self._ahead) else -1
        if self._point is None and self._behind and key.shots and lead > 0:
            self._order.escorts, self._order.ward_chart = self._behind[0].id, chart
            self._order.lead = UNESCORTED
        # A goal just ahead of him keeps them on his route when another is as short.
        goals = any_facing([self._route[min(max(0, lead), len(self._route) - 1)]])
        return {
            marine.id: Order(
                chart_for(state, marine, goals),
                FOLLOWER_PACE,
                escorts=key.id,
                lead=lead,
                ward_chart=chart,
            )
            for marine in self._behind
        }

    def _find_near(self) -> list[Piece]:
        """Those close ahead of him, and any whom they are about to run into."""
        steps = self._state.board.grid.distances(self._key.square)
        near, reach = [], POINT_RANGE
        for marine in sorted(self._ahead, key=lambda each: steps[each.square]):
            if steps[marine.square] <= reach:
                near.append(marine)
                if self._is_on_route(marine):
                    reach = max(reach, steps[marine.square] + CONTACT)
        return near

    def _is_on_route(self, marine: Piece) -> bool:
        return bool(self._state.board.bit[marine.square] & self._reserved)

    def _abreast_of(self, marine: Piece) -> int:
        """How many steps of the route come before the one nearest to him."""
        board, key = self._state.board, self._key
        for siding in self._sidings:
            if siding.pose[0] == marine.square and siding.plugs:
                return siding.along
        steps = board.grid.distances(marine.square)
        gaps = [steps.get(square, FAR) for square in self._route]
        in_the_way = self._order.chart.leg(key.square, key.facing).route & board.bit[marine.square]
        return max(gaps.index(min(gaps)), bool(in_the_way))

    def _siding_for(self, marine: Piece, taken: set[Square]) -> Siding | None:
        """The last one for the point man, and a near one for each of the others."""
        board = self._state.board
        free = [siding for siding in self._sidings if siding.pose[0] not in taken]
        if marine is self._point or self._is_on_route(marine):
            first = self._along[marine.id] if marine in self._near else POINT_RANGE
            free = [siding for siding in free if siding.along >= first]
        else:
            his_side = terrain_of(board).flood((marine.square,), self._reserved)
            free = [siding for siding in free if siding.pose[0] in his_side]
        if marine is self._point:
            return min(free, key=lambda siding: siding.drawback - siding.along, default=None)
        steps = board.grid.distances(marine.square)
        return min(free, key=lambda siding: siding.drawback + steps[siding.pose[0]], default=None)

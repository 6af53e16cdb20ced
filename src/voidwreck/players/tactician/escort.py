"""Seeing a key Marine to his goal: those ahead lead him and stand aside, the rest follow."""

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square
from voidwreck.players.tactician import posts
from voidwreck.players.tactician.order import Order, chart_for, man_posts
from voidwreck.players.tactician.posts import Siding
from voidwreck.players.tactician.terrain import FAR, any_facing, terrain_of
from voidwreck.rules.hulk.state import Piece, State

POINT_PACE = 0.16
"""For anyone who stands on the key Marine's route."""
FLANKER_PACE = 0.06
FOLLOWER_PACE = 0.03
LEAD = 5
"""How far the point man should keep ahead of the Marine whom he escorts."""
POINT_RANGE = 10


def escort(state: State, marines: list[Piece], keys: dict[str, Order]) -> dict[str, Order]:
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
    """One key Marine and his escorts. None walks back along his route, so none meets head on."""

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
        steps = state.board.grid.distances(key.square)
        near = (marine for marine in self._ahead if steps[marine.square] <= POINT_RANGE)
        self._point = next(near, None)

    def vanguard(self, taken: set[Square]) -> dict[str, Order]:
        state, leaves = self._state, self._order.leaves
        parked: dict[Square, list[tuple[Piece, Siding]]] = {}
        orders = {}
        # Those already off the route choose first, since they have the least choice.
        for marine in sorted(self._ahead, key=self._is_on_route):
            if siding := self._siding_for(marine, taken):
                taken.add(siding.pose[0])
                parked.setdefault(siding.mouth, []).append((marine, siding))
            elif self._is_on_route(marine):
                end = posts.exits(state) if leaves else posts.beyond(state, self._order.chart.goals)
                orders[marine.id] = Order(chart_for(state, marine, end), POINT_PACE, leaves=leaves)
        for mouth, pairs in parked.items():
            depth = state.board.grid.distances(mouth)
            poses = sorted((siding.pose for _, siding in pairs), key=lambda pose: -depth[pose[0]])
            orders |= man_posts(state, [marine for marine, _ in pairs], poses, FLANKER_PACE)
        for marine in self._ahead:
            if (order := orders.get(marine.id)) is None:
                continue
            order.lane = 0
            if self._is_on_route(marine) or marine is self._point:
                order.pace = POINT_PACE
            if marine is self._point:
                order.escorts, order.ward_chart, order.lead = self._key.id, self._order.chart, LEAD
                # Until his siding is near, its own best way may not be the key Marine's.
                if order.chart.distance(marine.square) > POINT_RANGE:
                    order.chart = chart_for(state, marine, self._order.chart.goals)
        return {marine.id: orders[marine.id] for marine in self._ahead if marine.id in orders}

    def rearguard(self) -> dict[str, Order]:
        """They may overtake only while there is a siding to spare."""
        key, chart = self._key, self._order.chart
        spare = len(self._sidings) > len(self._ahead)
        goals, lead = (chart.goals, LEAD) if spare else (any_facing([key.square]), -1)
        return {
            marine.id: Order(
                chart_for(self._state, marine, goals),
                FOLLOWER_PACE,
                escorts=key.id,
                lead=lead,
                ward_chart=chart,
            )
            for marine in self._behind
        }

    def _is_on_route(self, marine: Piece) -> bool:
        return bool(self._state.board.bit[marine.square] & self._reserved)

    def _abreast_of(self, marine: Piece) -> int:
        """How many steps of the route come before the one nearest to him."""
        board, key = self._state.board, self._key
        steps = board.grid.distances(marine.square)
        gaps = [steps.get(square, FAR) for square in self._route]
        in_the_way = self._order.chart.leg(key.square, key.facing).route & board.bit[marine.square]
        return max(gaps.index(min(gaps)), bool(in_the_way))

    def _siding_for(self, marine: Piece, taken: set[Square]) -> Siding | None:
        """The last one for the point man, and a near one for each of the others."""
        board = self._state.board
        free = [siding for siding in self._sidings if siding.pose[0] not in taken]
        if marine is self._point or self._is_on_route(marine):
            free = [siding for siding in free if siding.along >= self._along[marine.id]]
        else:
            his_side = terrain_of(board).flood((marine.square,), self._reserved)
            free = [siding for siding in free if siding.pose[0] in his_side]
        if marine is self._point:
            return min(free, key=lambda siding: siding.drawback - siding.along, default=None)
        steps = board.grid.distances(marine.square)
        return min(free, key=lambda siding: siding.drawback + steps[siding.pose[0]], default=None)

"""What each Marine is for, given the objective: where he is going, and how much that matters."""

from dataclasses import dataclass

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, FACINGS, Square
from voidwreck.players.tactician import posts
from voidwreck.players.tactician.fire import unburnt
from voidwreck.players.tactician.terrain import FAR, Chart, Pose, any_facing, terrain_of
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill, Objective, Rescue
from voidwreck.rules.hulk.state import Piece, State

KEY_WORTH = 3.0
FLAMER_WORTH = 1.3
# What an action point of progress is worth, in Marines.
KEY_PACE = 0.14
POINT_PACE = 0.18
ESCORT_PACE = 0.06
FOLLOWER_PACE = 0.04
POST_PACE = 0.03
IMPATIENCE = 12
"""The round by which pace has doubled: the aliens only grow in number."""
LEAD = 5
"""How far the point man should keep ahead of the Marine whom he escorts."""
POINT_RANGE = 10
COLUMN = 7
"""How far the first of those who escape should get ahead of the last."""
MUSTER = 2
VIGIL = 8
"""The rounds for which the Marines wait to be attacked, and one more for each kill."""

_PREFERENCE = (Burn, Rescue, Escape, Hold, Blockade, Kill)


@dataclass(slots=True)
class Order:
    chart: Chart
    pace: float
    worth: float = 1.0
    is_key: bool = False
    leaves: bool = False
    fetches: bool = False
    """He is to pick up the C.A.T."""
    lane: Mask = 0
    """What he would see from his post with the doors out of the way."""
    escorts: str | None = None
    lead: int = 0
    """The most points by which he should be ahead of the Marine whom he escorts."""
    ward_chart: Chart | None = None

    def allowance(self, state: State, marine: Piece) -> int:
        """How many points of progress are of use this turn."""
        ward = state.pieces.get(self.escorts or "")
        if ward is None or self.ward_chart is None:
            return FAR
        gap = self.ward_chart.distance(ward.square) - self.ward_chart.distance(marine.square)
        return max(0, self.lead + state.ap_left(ward) - gap)


def pursued(state: State) -> Objective | None:
    """Of the objectives that can still be met, the one that depends least on the aliens."""
    objectives = [o for o in state.board.scenario.objectives if not o.is_lost(state)]
    can_kill = any(isinstance(each, Kill) for each in objectives)
    too_few = len(posts.blockade(state.board)) > len(state.marines or state.pieces)
    if too_few or (can_kill and _aliens_oblige(state)):
        objectives = [each for each in objectives if not isinstance(each, Blockade)]
    return min(objectives, key=lambda each: _PREFERENCE.index(type(each)), default=None)


def _aliens_oblige(state: State) -> bool:
    """Whether they come fast enough for kills to be had by standing still."""
    on_the_map = state.occupied & ~state.marine_squares
    return state.round <= MUSTER or (bool(on_the_map) and state.round <= VIGIL + state.kills)


def give_orders(state: State) -> dict[str, Order]:
    """For each Marine on the map, those who should move first coming first."""
    marines = [state.pieces[name] for name in state.marines]
    match pursued(state):
        case Burn():
            orders = _escort(state, marines, _burners(state, marines))
        case Rescue():
            orders = _escort(state, marines, _carrier(state, marines))
        case Escape(count):
            orders = _escape(state, marines, count - state.escaped)
        case Blockade():
            orders = _blockade(state, marines)
        case Kill() if state.occupied & ~state.marine_squares and not _aliens_oblige(state):
            orders = _seek(state, marines)
        case _:
            orders = _stand(state, marines, posts.defence(state.board)[: len(marines)], POST_PACE)
    for marine in marines:
        if marine.id not in orders:
            orders[marine.id] = Order(_chart(state, marine, any_facing([marine.square])), 0.0)
        order = orders[marine.id]
        order.pace *= 1 + (state.round / IMPATIENCE) ** 2
        if marine.shots:
            order.worth = max(order.worth, FLAMER_WORTH)
    return orders


def firing_poses(state: State, zone: str) -> tuple[Pose, ...]:
    """Just outside the zone's fire and facing it, or facing a door that shuts it in."""
    board, grid = state.board, state.board.grid
    area = 0
    for square in grid.unpack(board.zones[zone] & ~state.closed):
        if not area & board.bit[square]:
            area |= grid.flood(square, board.section[square] & ~state.closed)
    poses = []
    for square in grid.unpack(area):
        for facing in FACINGS:
            before = square - AHEAD[facing]
            bit = board.bit.get(before, 0)
            if bit & state.closed:
                before -= AHEAD[facing]
                bit = board.bit.get(before, 0) & ~area
            else:
                bit &= ~board.section[square]
            if bit:
                poses.append((before, facing))
    return tuple(poses)


def exit_poses(state: State) -> tuple[Pose, ...]:
    return any_facing(state.board.grid.unpack(state.board.exits))


def _chart(state: State, marine: Piece, goals: tuple[Pose, ...]) -> Chart:
    return terrain_of(state.board).chart(marine.unit, goals)


def _cost(state: State, marine: Piece, goals: tuple[Pose, ...]) -> int:
    return _chart(state, marine, goals).cost(marine.square, marine.facing, state.closed)


def _burners(state: State, marines: list[Piece]) -> dict[str, Order]:
    """The nearest flamer for each target, as far as they go round."""
    flamers = [marine for marine in marines if marine.shots]
    goals = [firing_poses(state, zone) for zone in unburnt(state)]
    worth = KEY_WORTH if len(flamers) == 1 else (KEY_WORTH + FLAMER_WORTH) / 2
    orders = {}
    while flamers and goals:
        pairs = [(flamer, poses) for flamer in flamers for poses in goals]
        flamer, poses = min(pairs, key=lambda pair: _cost(state, *pair))
        orders[flamer.id] = Order(_chart(state, flamer, poses), KEY_PACE, worth, is_key=True)
        flamers.remove(flamer)
        goals.remove(poses)
    return orders


def _carrier(state: State, marines: list[Piece]) -> dict[str, Order]:
    if state.cat is not None and state.cat.carrier:
        chart = _chart(state, state.pieces[state.cat.carrier], exit_poses(state))
        return {state.cat.carrier: Order(chart, KEY_PACE, KEY_WORTH, is_key=True, leaves=True)}
    square = cat.square_of(state)
    if square not in state.board.bit:
        return _escape(state, marines, len(marines))
    facing_it = [(square - AHEAD[facing], facing) for facing in FACINGS]
    goals = (*any_facing([square]), *(pose for pose in facing_it if pose[0] in state.board.bit))
    nearest = min(marines, key=lambda marine: _cost(state, marine, goals))
    return {nearest.id: Order(_chart(state, nearest, goals), KEY_PACE, is_key=True, fetches=True)}


def _escape(state: State, marines: list[Piece], needed: int) -> dict[str, Order]:
    goals, orders = exit_poses(state), {}
    marines = sorted(marines, key=lambda each: _cost(state, each, goals))
    last = marines[:needed][-1]
    for rank, marine in enumerate(marines):
        chart = _chart(state, marine, goals)
        orders[marine.id] = order = Order(chart, FOLLOWER_PACE, leaves=True)
        if rank < needed:
            order.pace, order.is_key = POINT_PACE, True
            order.escorts, order.ward_chart, order.lead = last.id, chart, COLUMN
    return orders


def _escort(state: State, marines: list[Piece], keys: dict[str, Order]) -> dict[str, Order]:
    """Those ahead of a key Marine lead him and then stand aside; the rest follow him."""
    board = state.board
    reserved = 0
    for name, order in keys.items():
        key = state.pieces[name]
        reserved |= order.chart.leg(key.square, key.facing).route | board.bit[key.square]
    vanguard: dict[str, Order] = {}
    rearguard: dict[str, Order] = {}
    taken: set[Square] = set()
    for name, order in keys.items():
        key, chart = state.pieces[name], order.chart
        escorts = [m for m in marines if m.id not in keys and _ward(state, m, keys) == name]
        escorts.sort(key=lambda marine: chart.distance(marine.square))
        route = chart.leg(key.square, key.facing).route
        to_go = chart.distance(key.square)
        ahead = [
            marine
            for marine in escorts
            if board.bit[marine.square] & route or chart.distance(marine.square) < to_go
        ]
        steps = board.grid.distances(key.square)
        point = next((m for m in ahead if steps.get(m.square, FAR) <= POINT_RANGE), None)
        sidings = posts.sidings(state, chart.squares(key), reserved)
        chosen = posts.choose_sidings(state, sidings, ahead, point, taken)
        standing = _stand(state, ahead, chosen, ESCORT_PACE, key.square)
        for marine in escorts:
            if marine.id in standing:
                vanguard[marine.id] = each = standing[marine.id]
                each.lane = 0
                if board.bit[marine.square] & route:
                    each.pace = POINT_PACE
                if marine is point:
                    each.escorts, each.ward_chart, each.lead = name, chart, LEAD
                    # Until his siding is near, its own best way may not be the key Marine's.
                    if each.chart.distance(marine.square) > POINT_RANGE:
                        each.chart = _chart(state, marine, chart.goals)
            elif marine in ahead:
                # With no siding left, the only way out of the road is to the end of it.
                beyond = exit_poses(state) if order.leaves else posts.beyond(state, chart.goals)
                goals = _chart(state, marine, beyond)
                vanguard[marine.id] = Order(goals, POINT_PACE, leaves=order.leaves)
            else:
                lead = LEAD if len(sidings) > len(ahead) else -1
                follow = _chart(
                    state, marine, chart.goals if lead > 0 else any_facing([key.square])
                )
                rearguard[marine.id] = Order(
                    follow, FOLLOWER_PACE, escorts=name, lead=lead, ward_chart=chart
                )
    return vanguard | keys | rearguard


def _ward(state: State, marine: Piece, keys: dict[str, Order]) -> str:
    """Whom he should escort: anyone whose way he is in, or else the nearest."""
    steps, bit = state.board.grid.distances(marine.square), state.board.bit[marine.square]

    def claim(name: str) -> tuple[int, bool]:
        key = state.pieces[name]
        in_the_way = keys[name].chart.leg(key.square, key.facing).route & bit
        return steps.get(key.square, FAR) - LEAD * bool(in_the_way), key.squad != marine.squad

    return min(keys, key=claim)


def _stand(
    state: State, marines: list[Piece], poses: list[Pose], pace: float, rear: Square | None = None
) -> dict[str, Order]:
    """Fill the furthest post first, with the nearest Marine, so that nobody has to pass."""
    if not marines:
        return {}
    grid, terrain = state.board.grid, terrain_of(state.board)
    origins = [marine.square for marine in marines] if rear is None else [rear]

    def depth(pose: Pose) -> int:
        return sum(grid.distances(origin).get(pose[0], FAR) for origin in origins)

    free, orders = list(marines), {}
    for pose in sorted(poses, key=depth, reverse=True)[: len(marines)]:
        steps = grid.distances(pose[0])
        marine = min(free, key=lambda each: steps.get(each.square, FAR))
        free.remove(marine)
        orders[marine.id] = Order(_chart(state, marine, (pose,)), pace, lane=terrain.arc(*pose))
    return orders


def _blockade(state: State, marines: list[Piece]) -> dict[str, Order]:
    """The nearest Marine for each place that shuts some entries; the others back them up."""
    regions = posts.blockade(state.board)
    free, orders = list(marines), {}
    for goals in sorted(regions, key=lambda goals: -min(_cost(state, m, goals) for m in marines)):
        marine = min(free, key=lambda each: _cost(state, each, goals))
        free.remove(marine)
        orders[marine.id] = Order(_chart(state, marine, goals), ESCORT_PACE, is_key=True)
    for marine in free if regions else ():
        goals = min(regions, key=lambda each: _cost(state, marine, each))
        orders[marine.id] = Order(_chart(state, marine, goals), FOLLOWER_PACE)
    return orders


def _seek(state: State, marines: list[Piece]) -> dict[str, Order]:
    """All together, after the nearest alien."""
    grid = state.board.grid
    steps = grid.distances(*(marine.square for marine in marines))
    aliens = grid.unpack(state.occupied & ~state.marine_squares)
    goals = any_facing([min(aliens, key=lambda square: steps.get(square, FAR))])
    marines = sorted(marines, key=lambda each: _cost(state, each, goals))
    return {marine.id: Order(_chart(state, marine, goals), FOLLOWER_PACE) for marine in marines}

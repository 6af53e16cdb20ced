"""Everyone's orders: errands for some, and for the rest to lead, follow or stand guard."""

from dataclasses import dataclass

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import FACINGS, Square
from voidwreck.players.tactician.hulk.terrain import FAR, Pose, any_facing
from voidwreck.players.tactician.modern import errands, routes
from voidwreck.players.tactician.modern.errands import Errand
from voidwreck.rules.hulk.actions import Leave
from voidwreck.rules.hulk.objectives import Blockade
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.modern.state import Modern, ModernState

# What an action point of progress is worth, in Marines.
KEY_PACE = 0.13
HUNTING_PACE = 0.04
FOLLOWER_PACE = 0.04
IMPATIENCE = 12
"""The round by which pace has doubled: the aliens only grow in number."""
COMFORTABLE = 2.5
"""The points a round that a Marine can be counted on to walk before a deadline."""
LAST_ROUNDS = 3
"""So near a deadline, a blockade is completed whatever lurks in the entries."""
LURKERS = 6
"""So many waiting outside, with none on the map, will not be drawn out by waiting."""
SIDING_DEPTH = 4
DEEPER = 4
"""How many steps further along the route make up for a siding one square deeper."""
CORDON = 3
"""How many steps from what they protect the Marines bar the ways in."""


@dataclass(slots=True)
class Order:
    errand: Errand
    pace: float
    ward: str | None = None
    """The key Marine behind whom he stays."""
    heeds_danger: bool = True

    def route(self, marine: Piece) -> Mask:
        return self.errand.chart.leg(marine.square, marine.facing).route


def give_orders(table: Modern, jammed: bool = False) -> dict[str, Order]:
    """Those who should move first come first."""
    state = table.state
    marines = errands.force(state)
    jobs = errands.assign(table, marines)
    keys = _without_clashes(state, {name: job for name, job in jobs.items() if job.is_key})
    orders = _make_way(state, keys, [m for m in marines if m.id not in keys], jammed)
    orders |= {name: Order(job, KEY_PACE) for name, job in keys.items()}
    rest = [marine for marine in marines if marine.id not in orders]
    orders |= {m.id: Order(jobs[m.id], HUNTING_PACE) for m in rest if m.id in jobs}
    orders |= _cordon(state, [marine for marine in rest if marine.id not in orders])
    for marine in marines:
        if marine.id not in orders:
            orders[marine.id] = _follow(state, marine, keys)
    haste, rush = _haste(state, keys), _must_rush(state)
    for order in orders.values():
        order.pace *= haste
        order.heeds_danger = not (order.errand.is_key and rush)
    return orders


def _must_rush(state: ModernState) -> bool:
    scenario = state.board.scenario
    is_late = scenario.deadline is not None and scenario.deadline - state.round < LAST_ROUNDS
    if is_late and Blockade() in scenario.objectives:
        return True
    if state.round <= IMPATIENCE or state.occupied & ~state.marine_squares:
        return False
    return sum(not piece.squad for piece in state.pieces.values()) >= LURKERS


def reserved(state: ModernState, orders: dict[str, Order]) -> Mask:
    """What the key Marines have yet to walk."""
    squares = 0
    for name, order in orders.items():
        if order.errand.is_key and name in state.pieces:
            squares |= order.route(state.pieces[name])
    return squares


def _haste(state: ModernState, keys: dict[str, Errand]) -> float:
    haste, deadline = 1 + (state.round / IMPATIENCE) ** 2, state.board.scenario.deadline
    if deadline is None:
        return haste
    to_go = max((job.cost(state, state.pieces[name]) for name, job in keys.items()), default=0)
    return haste * max(2.0, min(3.0, to_go / COMFORTABLE / max(1, deadline - state.round)) ** 2)


def _route(job: Errand, marine: Piece) -> Mask:
    return job.chart.leg(marine.square, marine.facing).route


def _without_clashes(state: ModernState, keys: dict[str, Errand]) -> dict[str, Errand]:
    """Of two who would meet head on, the second gives way."""
    kept: dict[str, Errand] = {}
    bit = state.board.bit
    for name, job in keys.items():
        marine = state.pieces[name]
        if not any(
            other.chart is not job.chart
            and _route(other, state.pieces[first]) & bit.get(marine.square, 0)
            and _route(job, marine) & bit.get(state.pieces[first].square, 0)
            for first, other in kept.items()
        ):
            kept[name] = job
    return kept


def _post(state: ModernState, poses: tuple[Pose, ...], pace: float) -> Order:
    return Order(Errand(routes.chart(state, poses), is_key=False), pace)


def _make_way(
    state: ModernState, keys: dict[str, Errand], others: list[Piece], jammed: bool
) -> dict[str, Order]:
    """Those on a key Marine's route lead him along it, and then step off into a siding."""
    board, orders = state.board, dict[str, Order]()
    taken = state.blocked | state.stuck | routes.pits(board) | routes.gates(board)
    for name, job in keys.items():
        taken |= _route(job, state.pieces[name]) | board.bit.get(state.pieces[name].square, 0)
    for zone in set(board.targets) - state.burnt:
        taken |= board.section[board.scenario.zones[zone].squares[0]]
    claimed = 0
    for name, job in keys.items():
        route = _route(job, state.pieces[name])
        ahead = [m for m in others if board.bit.get(m.square, 0) & route and m.id not in orders]
        for marine in sorted(ahead, key=lambda each: job.chart.distance(each.square)):
            to_go = job.chart.distance(marine.square)
            siding = None if jammed else _siding(state, job, route, to_go, taken, claimed)
            if job.deed is Leave or not (siding or jammed or to_go <= SIDING_DEPTH):
                orders[marine.id] = Order(Errand(job.chart, job.deed, is_key=False), KEY_PACE)
                continue
            square, path = siding or (_refuge(state, marine, taken | claimed), 0)
            claimed |= board.bit[square]
            # Anyone already in that siding moves further in.
            for each in [m for m in others if board.bit.get(m.square, 0) & path] + [marine]:
                orders.setdefault(each.id, _post(state, any_facing([square]), KEY_PACE))
    return orders


def _siding(
    state: ModernState, job: Errand, route: Mask, limit: int, taken: Mask, claimed: Mask
) -> tuple[Square, Mask] | None:
    """A free square off the last part of a route, and the way in to it."""
    board, full = state.board, claimed | state.marine_squares
    sidings = [
        (to_go + DEEPER * (steps + 2 * (path & full).bit_count()), square, path)
        for mouth in board.grid.unpack(route)
        if (to_go := job.chart.distance(mouth)) <= limit
        for square, (steps, path) in routes.flood(
            board, [mouth], taken, SIDING_DEPTH, False
        ).items()
        if steps and not board.bit[square] & full
    ]
    return min(sidings)[1:] if sidings else None


def _refuge(state: ModernState, marine: Piece, taken: Mask) -> Square:
    """The nearest square in nobody's way that he can walk to now; failing that, the furthest."""
    board = state.board
    solid = state.blocked | state.marine_squares | routes.pits(board)
    ways = routes.flood(board, [marine.square], solid, FAR, False)
    return next((square for square in ways if not board.bit[square] & taken), list(ways)[-1])


def _follow(state: ModernState, marine: Piece, keys: dict[str, Errand]) -> Order:
    steps = state.board.walking.steps(marine.foothold)
    wards = [name for name, job in keys.items() if job.cost(state, marine) < FAR]
    if wards:
        ward = min(wards, key=lambda name: steps.get(state.pieces[name].foothold, FAR))
        return Order(Errand(keys[ward].chart, None, keys[ward].marks, False), FOLLOWER_PACE, ward)
    if marine.entry is None and not any(m.entry for m in errands.force(state)):
        return _post(state, (), 0.0)
    # Out of the controlled area, and far enough on to let the rest out.
    inlets = [airlock.square for airlock in state.board.scenario.airlocks]
    ways = routes.flood(state.board, inlets, state.blocked, len(errands.force(state)), False)
    depth = max(steps for steps, _ in ways.values())
    return _post(state, any_facing(s for s in ways if ways[s][0] == depth), FOLLOWER_PACE)


def cordon(state: ModernState, count: int) -> list[Pose]:
    """Posts that bar the shortest ways to what must be protected, the most needed first."""
    board, grid = state.board, state.board.grid
    core = grid.unpack(routes.protected(board) & state.breakable | board.duct)
    inlets = [entry.square for entry in board.entries.values()] + grid.unpack(state.breaches)
    found: list[Pose] = []
    held, unfit = state.blocked, routes.pits(board) | routes.gates(board) | ~board.floor
    while core and len(found) < count:
        ways = routes.flood(board, core, held, FAR, True)
        if not (open_ := [ways[square] for square in inlets if square in ways]):
            break
        path = min(open_)[1]
        squares: list[Square] = [s for s in grid.unpack(path & ~unfit) if ways[s][0] <= 2 * CORDON]
        if not squares:
            break

        def merit(pose: Pose, path: Mask = path, ways: routes.Ways = ways) -> float:
            depth = ways[pose[0]][0]
            lane = board.cone(*pose).seen(state.blocked) & path & ~ways[pose[0]][1]
            width = grid.around[pose[0]].bit_count()
            return min(lane.bit_count(), 5) - width - abs(depth - CORDON) / 2

        found.append(max(((s, facing) for s in squares for facing in FACINGS), key=merit))
        held |= board.bit[found[-1][0]]
    return found


def _cordon(state: ModernState, marines: list[Piece]) -> dict[str, Order]:
    free, orders = list(marines), {}
    posts = [_post(state, (pose,), FOLLOWER_PACE) for pose in cordon(state, len(marines))]
    # The furthest first, so that nobody need pass a comrade who has arrived.
    posts.sort(key=lambda post: -sum(post.errand.cost(state, marine) for marine in marines))
    for post in posts:
        nearest = min(free, key=lambda marine: post.errand.cost(state, marine))
        free.remove(nearest)
        orders[nearest.id] = post
    return orders

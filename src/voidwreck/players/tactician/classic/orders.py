"""The orders that each kind of objective calls for."""

from voidwreck.engine.grid import Mask
from voidwreck.engine.memo import Recall
from voidwreck.engine.squares import AHEAD, FACINGS
from voidwreck.players.tactician.classic.defence import defence
from voidwreck.players.tactician.classic.escort import escort
from voidwreck.players.tactician.classic.order import Order, Orders, chart_for, man_posts
from voidwreck.players.tactician.hulk import posts
from voidwreck.players.tactician.hulk.posts import unburnt
from voidwreck.players.tactician.hulk.terrain import FAR, Pose, any_facing
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill, Objective, Rescue
from voidwreck.rules.hulk.state import Piece, State

KEY_WORTH = 2.0
FLAMER_WORTH = 1.3
# What an action point of progress is worth, in Marines.
KEY_PACE = 0.35
BLOCKADE_PACE = 0.1
WINNING_PACE = 10.0
"""For the steps that end the game before the aliens can answer."""
FOLLOWER_PACE = 0.03
RUNNER_PACE = 0.25
POST_PACE = 0.03
IMPATIENCE = 16
"""The round by which pace has doubled: the aliens only grow in number."""
DESPERATION = 30
"""The round after which a blockade is rushed, since waiting has brought nothing."""
COLUMN = 7
"""How far the first of those who escape should get ahead of the last."""
MUSTER = 2
"""The rounds for which the Marines wait to be attacked."""
VIGIL = 14
"""The rounds for which they wait if an alien has come well onto the map."""
ADVANCED = 9
"""How many steps from every entry that is."""
KILLS_PER_ROUND = 1.0
"""The rate at which they go on waiting."""

_PREFERENCE = (Burn, Rescue, Escape, Hold, Blockade, Kill)
_given = Recall[Orders](1 << 10)


def preference(objective: Objective) -> int:
    """The objectives that depend least on the aliens come first."""
    return _PREFERENCE.index(type(objective))


def pursued(state: State) -> Objective | None:
    objectives = [o for o in state.board.scenario.objectives if not o.is_lost(state)]
    if len(objectives) == 1 and not isinstance(objectives[0], Blockade):
        return objectives[0]
    too_few = len(posts.blockade(state.board)) > len(state.marines)
    if too_few or (state.board.counts_kills and _aliens_oblige(state)):
        objectives = [each for each in objectives if not isinstance(each, Blockade)]
    return min(objectives, key=preference, default=None)


def _aliens_oblige(state: State) -> bool:
    """Whether they come fast enough for kills to be had by standing still."""
    if state.round <= max(MUSTER, state.kills / KILLS_PER_ROUND):
        return True
    grid = state.board.grid
    steps = grid.distances(*(entry.square for entry in state.board.entries.values()))
    aliens = grid.unpack(state.occupied & ~state.marine_squares)
    return state.round <= VIGIL and any(steps.get(square, 0) >= ADVANCED for square in aliens)


def give_orders(state: State, jammed: bool = False) -> Orders:
    """For each Marine on the map."""
    marines, objective = [state.pieces[name] for name in state.marines], pursued(state)
    hunting = isinstance(objective, Kill) and not _aliens_oblige(state)
    quarry = state.occupied & ~state.marine_squares if hunting else 0
    key = (
        (state.board, objective, jammed, quarry, state.round),
        (state.closed, state.burnt, state.cat, state.escaped),
        *[(marine.id, marine.square, marine.facing, marine.shots > 0) for marine in marines],
    )
    return _given.get(key) or _given.keep(key, _orders(state, marines, objective, jammed, quarry))


def key_orders(state: State) -> dict[str, Order]:
    """Of those Marines on whom the objective depends."""
    marines = [state.pieces[name] for name in state.marines]
    match pursued(state):
        case Burn():
            return _burners(state, marines)
        case Rescue():
            return _carrier(state, marines)
    return {name: order for name, order in give_orders(state).items() if order.is_key}


def _orders(
    state: State, marines: list[Piece], objective: Objective | None, jammed: bool, quarry: Mask
) -> Orders:
    match objective:
        case Burn() | Rescue():
            orders = escort(state, marines, key_orders(state), jammed)
        case Escape(count):
            orders = _escape(state, marines, count - state.escaped)
        case Blockade():
            orders = _blockade(state, marines)
        case Kill() if quarry:
            orders = _seek(state, marines)
        case _:
            orders = _stand(state, marines)
    for marine in marines:
        if marine.id not in orders:
            orders[marine.id] = Order(chart_for(state, marine, any_facing([marine.square])), 0.0)
        order = orders[marine.id]
        order.pace *= 1 + (state.round / IMPATIENCE) ** 2
        if marine.shots:
            order.worth = max(order.worth, FLAMER_WORTH)
    return Orders(orders)


def _cost(state: State, marine: Piece, goals: tuple[Pose, ...]) -> int:
    return chart_for(state, marine, goals).cost(marine.square, marine.facing, state.closed)


def _burners(state: State, marines: list[Piece]) -> dict[str, Order]:
    """The nearest flamer for each target, as far as they go round."""
    flamers = [marine for marine in marines if marine.shots]
    goals = [posts.firing(state, zone) for zone in unburnt(state)]
    worth = KEY_WORTH if len(flamers) == 1 else (KEY_WORTH + FLAMER_WORTH) / 2
    orders = {}
    while flamers and goals:
        pairs = [(flamer, poses) for flamer in flamers for poses in goals]
        flamer, poses = min(pairs, key=lambda pair: _cost(state, *pair))
        orders[flamer.id] = Order(chart_for(state, flamer, poses), KEY_PACE, worth, is_key=True)
        flamers.remove(flamer)
        goals.remove(poses)
    return orders


def _carrier(state: State, marines: list[Piece]) -> dict[str, Order]:
    if state.cat is not None and state.cat.carrier:
        chart = chart_for(state, state.pieces[state.cat.carrier], posts.exits(state))
        return {state.cat.carrier: Order(chart, KEY_PACE, KEY_WORTH, is_key=True, leaves=True)}
    square = cat.square_of(state)
    if square not in state.board.bit:
        return _escape(state, marines, len(marines))
    facing_it = [(square - AHEAD[facing], facing) for facing in FACINGS]
    goals = (*any_facing([square]), *(pose for pose in facing_it if pose[0] in state.board.bit))
    nearest = min(marines, key=lambda marine: _cost(state, marine, goals))
    return {
        nearest.id: Order(chart_for(state, nearest, goals), KEY_PACE, is_key=True, fetches=True)
    }


def _escape(state: State, marines: list[Piece], needed: int) -> dict[str, Order]:
    goals, orders = posts.exits(state), {}
    marines = sorted(marines, key=lambda each: _cost(state, each, goals))
    last = marines[:needed][-1]
    for rank, marine in enumerate(marines):
        chart = chart_for(state, marine, goals)
        orders[marine.id] = order = Order(chart, FOLLOWER_PACE, leaves=True)
        if rank < needed:
            order.pace, order.is_key = RUNNER_PACE, True
            order.escorts, order.ward_chart, order.lead = last.id, chart, COLUMN
    return orders


def _stand(state: State, marines: list[Piece]) -> dict[str, Order]:
    maps = [state.board.grid.distances(marine.square) for marine in marines]
    poses = defence(state.board)[: len(marines)]
    poses.sort(key=lambda pose: -sum(steps.get(pose[0], FAR) for steps in maps))
    return man_posts(state, marines, poses, POST_PACE)


def _blockade(state: State, marines: list[Piece]) -> dict[str, Order]:
    """The nearest Marine for each place that shuts some entries; the others back them up."""
    regions = posts.blockade(state.board)
    free, orders = list(marines), {}
    for goals in sorted(regions, key=lambda goals: -min(_cost(state, m, goals) for m in marines)):
        marine = min(free, key=lambda each: _cost(state, each, goals))
        free.remove(marine)
        orders[marine.id] = Order(chart_for(state, marine, goals), BLOCKADE_PACE, is_key=True)
    holders = [(state.pieces[name], order) for name, order in orders.items()]
    can_win = all(o.chart.cost(m.square, m.facing, state.closed) <= m.unit.ap for m, o in holders)
    if can_win or state.round > DESPERATION:
        for order in orders.values():
            order.pace = WINNING_PACE
    for marine in free if regions else ():
        goals = min(regions, key=lambda each: _cost(state, marine, each))
        orders[marine.id] = Order(chart_for(state, marine, goals), FOLLOWER_PACE)
    return orders


def _seek(state: State, marines: list[Piece]) -> dict[str, Order]:
    """All together, after the nearest alien."""
    grid = state.board.grid
    steps = grid.distances(*(marine.square for marine in marines))
    aliens = grid.unpack(state.occupied & ~state.marine_squares)
    goals = any_facing([min(aliens, key=lambda square: steps.get(square, FAR))])
    marines = sorted(marines, key=lambda each: _cost(state, each, goals))
    return {marine.id: Order(chart_for(state, marine, goals), FOLLOWER_PACE) for marine in marines}

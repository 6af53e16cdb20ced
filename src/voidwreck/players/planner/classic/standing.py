"""How a classic game stands for the Marines as a round begins."""

from math import sqrt

from voidwreck.engine.grid import Mask
from voidwreck.players.tactician.classic import fire, orders
from voidwreck.players.tactician.classic.order import Order
from voidwreck.players.tactician.classic.packs import strength
from voidwreck.players.tactician.hulk.terrain import FAR, HORIZON, terrain_of
from voidwreck.rules.classic.flamer import Flaming
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.objectives import Burn, Escape, Hold, Kill, Objective, Rescue
from voidwreck.rules.hulk.secrets import MOST_COMMAND
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS

LONGEST = 80
"""The points beyond which a goal is as good as lost."""
AT_HAND = 7
"""The steps within which a comrade is of help to a key Marine."""

Aliens = list[tuple[Piece, float]]
"""Each with the figures that it should be taken for."""


def standing(table: Hulk) -> dict[str, float]:
    state = table.state
    marines = [state.pieces[name] for name in state.marines]
    aliens = [(p, strength(table, p)) for p in state.pieces.values() if p.unit.seat == ALIENS]
    objective = orders.pursued(state)
    if isinstance(objective, Burn | Rescue | Escape) and (keys := orders.key_orders(state)):
        features = _squad(state, marines, aliens) | _errand(state, objective, keys, aliens)
        return features | {f"footing.{objective.kind}": 1.0}
    features = _squad(state, marines, aliens) | _siege(state, aliens)
    return {f"{name}.siege": value for name, value in features.items()}


def _squad(state: State, marines: list[Piece], aliens: Aliens) -> dict[str, float]:
    terrain, bits = terrain_of(state.board), state.board.bit
    guns = [marine for marine in marines if marine.unit.has_gun]
    lanes = 0
    for gun in guns:
        lanes |= terrain.arc(gun.square, gun.facing, state.marine_squares | state.closed)
    maps = [state.board.grid.distances(marine.square) for marine in marines]
    exposed = hidden = 0.0
    for alien, size in aliens:
        if bits.get(alien.square, 0) & lanes:
            exposed += size
        else:
            hidden += size * _fade(
                min([steps.get(alien.foothold, FAR) for steps in maps], default=FAR)
            )
    return {
        "losses": sqrt(len(marines) + state.escaped),
        "kills": sqrt(1 + sum(size for _, size in aliens)),
        "contact.hidden": sqrt(1 + hidden),
        "contact.exposed": sqrt(1 + exposed),
    }


def _fade(steps: int) -> float:
    return 1 - steps / HORIZON if steps < HORIZON else 0.0


def _errand(
    state: State, objective: Objective, keys: dict[str, Order], aliens: Aliens
) -> dict[str, float]:
    """The mean over the key Marines, but for the work that is left, which is a sum."""
    each = [_journey(state, state.pieces[name], order, aliens) for name, order in keys.items()]
    features = {name: sum(one[name] for one in each) / len(each) for name in each[0]}
    done, needed = objective.progress(state)
    if needed - done > 1:
        features = {name: features[name] for name in features if not name.startswith("objective")}
    features["objective.left"] = sqrt(needed - done) - 1
    features["losses.keys"] = sqrt(len(keys) / (needed - done)) - 1
    if isinstance(objective, Escape):
        features["losses.spare"] = sqrt(max(0, len(state.marines) - needed + done) + 1)
    if state.cat is not None:
        features["objective.mishaps"] = state.cat.damage + (state.cat.carrier is None)
    return features


def _journey(state: State, key: Piece, order: Order, aliens: Aliens) -> dict[str, float]:
    board, chart, terrain = state.board, order.chart, terrain_of(state.board)
    comrades = state.marine_squares & ~board.bit[key.square]
    route: Mask = chart.leg(key.square, key.facing).route
    left = min(LONGEST, chart.cost(key.square, key.facing, state.closed))
    ways, steps = terrain.ways(key.square, comrades, 0), board.grid.distances(key.square)
    arc = terrain.arc(key.square, key.facing, comrades | state.closed)
    astride = flanking = facing_him = open_way = 0.0
    infested: set[Mask] = set()
    for alien, size in aliens:
        square, bit = alien.foothold, board.bit.get(alien.square, 0)
        if bit & route:
            astride += size
        elif board.walking.within(square, 3) & route:
            flanking += size
        if bit and board.walking.within(square, 2) & route:
            infested.add(board.section[square])
        facing_him += size if bit & arc else 0.0
        open_way += size * _fade(ways[square][0]) if square in ways else 0.0
    marines = [state.pieces[name] for name in state.marines]
    at_hand = [m for m in marines if m.unit.has_gun and 0 < steps.get(m.square, FAR) <= AT_HAND]
    ahead = sum(chart.distance(gun.square) < chart.distance(key.square) for gun in at_hand)
    fuel = sum(max(0, fire.spare_shots(state, marine)) for marine in marines)
    short = left + (Flaming.cost if key.shots else 1) - key.unit.ap
    in_one = _share((MOST_COMMAND + 1 - short) / MOST_COMMAND)
    in_two = _share((2 * MOST_COMMAND + key.unit.ap + 1 - short) / (2 * MOST_COMMAND))
    return {
        "ground": sqrt(left + 2),
        "ground.open": sqrt(left + 2) / (1 + astride + flanking / 2),
        "ground.escorted": sqrt(left * len(at_hand)),
        "objective.in-reach": in_one / (1 + astride),
        "objective.in-reach-clear": 0.0 if route & state.occupied else in_one,
        "objective.in-two": in_two if fuel and not route & comrades else 0.0,
        "hindrance.astride": sqrt(astride),
        "hindrance.flanking": sqrt(flanking),
        "hindrance.sections": sqrt(len(infested)),
        "danger.key": sqrt(open_way) / (1 + fuel),
        "danger.facing": sqrt(facing_him),
        "losses.at-hand": sqrt(len(at_hand)),
        "losses.ahead": sqrt(ahead),
        "supplies.fuel": sqrt(fuel),
    }


def _share(amount: float) -> float:
    return max(0.0, min(1.0, amount))


def _siege(state: State, aliens: Aliens) -> dict[str, float]:
    features = {"footing": 1.0, "supplies.fuel": sqrt(sum(p.shots for p in state.pieces.values()))}
    for objective in state.board.scenario.objectives:
        done, needed = objective.progress(state)
        if isinstance(objective, Hold | Kill):
            features[f"objective.{objective.kind}"] = sqrt(max(0, needed - done))
            features[f"footing.{objective.kind}"] = 1.0
    if state.board.duct:
        grid = state.board.grid
        ways = terrain_of(state.board).flood(
            tuple(grid.unpack(state.board.duct)), state.marine_squares, 0, HORIZON
        )
        near = (size * _fade(ways[a.foothold][0]) for a, size in aliens if a.foothold in ways)
        features["danger.duct"] = sqrt(sum(near))
    return features

"""Setting the Marines out, and choosing who carries the C.A.T."""

from random import Random

from voidwreck.engine.actions import Action, Choose, Decision, Place
from voidwreck.engine.squares import FACINGS, NOWHERE, Facing, Square
from voidwreck.players.tactician.classic import orders
from voidwreck.players.tactician.classic.defence import defence
from voidwreck.players.tactician.hulk import posts
from voidwreck.players.tactician.hulk.posts import unburnt
from voidwreck.players.tactician.hulk.terrain import FAR, Chart, Pose, any_facing, terrain_of
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Objective, Rescue
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES

FLAMER_RANK: dict[type, int] = {Burn: 1, Escape: 0, Rescue: FAR}
"""How many guns walk ahead of a flamer: he is guarded, or burns a way, or bars the pursuit."""
CARRIER_RANK = 2


def _objective(state: State) -> Objective | None:
    return min(state.board.scenario.objectives, key=orders.preference, default=None)


def _goals(state: State, marine: Piece) -> tuple[Pose, ...]:
    """Where the force is bound; nowhere, if it is to stand its ground."""
    scenario = state.board.scenario
    match _objective(state):
        case Burn():
            return tuple(pose for zone in unburnt(state) for pose in posts.firing(state, zone))
        case Rescue() if not scenario.squads[marine.squad - 1].cat:
            zones = [zone for squad in scenario.squads if squad.cat for zone in squad.zones]
            return any_facing(square for zone in zones for square in scenario.zones[zone].squares)
        case Rescue() | Escape():
            return posts.exits(state)
        case Blockade() if not state.board.counts_kills:
            regions = posts.blockade(state.board)
            return min(regions, key=lambda goals: _manned(state, goals), default=())
    return ()


def _manned(state: State, goals: tuple[Pose, ...]) -> float:
    steps = state.board.grid.distances(goals[0][0])
    return sum(1 / (1 + steps.get(state.pieces[name].square, FAR)) for name in state.marines)


def _chart(state: State, marine: Piece) -> Chart | None:
    goals = _goals(state, marine)
    return terrain_of(state.board).chart(marine.unit, goals) if goals else None


def _marching_order(state: State, squad: int) -> list[Piece]:
    """The best fighter leads the guns."""
    members = [p for p in state.pieces.values() if p.unit.seat == MARINES and p.squad == squad]
    guns = [marine for marine in members if marine.unit.has_gun]
    guns.sort(key=lambda marine: -marine.unit.assault_bonus)
    others = [marine for marine in members if marine not in guns]
    rank = FLAMER_RANK.get(type(_objective(state)), 1)
    return guns[:rank] + others + guns[rank:]


def place(table: Hulk, decision: Decision, rng: Random) -> Action:
    state = table.state
    marine = state.pieces[decision.piece or ""]
    squares = [action.square for action in decision.actions if isinstance(action, Place)]
    rng.shuffle(squares)
    chart = _chart(state, marine)
    if decision.seat != MARINES:
        return Place(max(squares, key=lambda square: _isolation(state, chart, square)))
    if chart is None:
        return Place(_post_for(state, marine, squares))
    squares.sort(key=chart.distance)
    if state.board.scenario.scattered:
        return Place(squares[0])
    waiting = [each for each in _marching_order(state, marine.squad) if each.square == NOWHERE]
    return Place(squares[min(waiting.index(marine), len(squares) - 1)])


def _isolation(state: State, chart: Chart | None, square: Square) -> float:
    steps = state.board.grid.distances(square)
    help_ = min((steps.get(state.pieces[name].square, FAR) for name in state.marines), default=0)
    return help_ + (chart.distance(square) / 2 if chart else 0)


def _post_for(state: State, marine: Piece, squares: list[Square]) -> Square:
    """Guns take the most needed posts, and the flamers the others."""
    free = [square for square, _ in defence(state.board) if square not in state.at]
    if not free:
        return min(squares, key=lambda square: _isolation(state, None, square))
    steps = state.board.grid.distances(free[0 if marine.unit.has_gun else -1])
    return min(squares, key=lambda square: steps.get(square, FAR))


def facing(state: State, marine: Piece, seat: str, rng: Random) -> Facing:
    """Towards his goal or down his lane; the other way, if the aliens are choosing."""
    chart, terrain = _chart(state, marine), terrain_of(state.board)
    if chart is None and (stands := defence(state.board)):
        own = tuple(pose for pose in stands if pose[0] == marine.square)
        chart = terrain.chart(marine.unit, own or tuple(stands[:1]))

    def merit(way: Facing) -> tuple[float, ...]:
        to_go = chart.leg(marine.square, way).points if chart else 0
        return -to_go, terrain.arc(marine.square, way).bit_count(), rng.random()

    return max(FACINGS, key=merit) if seat == MARINES else min(FACINGS, key=merit)


def carrier(table: Hulk, decision: Decision, rng: Random) -> Action:
    """A Marine in the middle of the file."""
    state = table.state
    marines = [state.pieces[a.piece] for a in decision.actions if isinstance(a, Choose)]
    if chart := _chart(state, marines[0]):
        marines.sort(key=lambda marine: chart.distance(marine.square))
    return Choose(marines[min(CARRIER_RANK, len(marines) // 2)].id)

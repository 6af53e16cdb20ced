"""The small placings: new blips, converted figures, facings and the wandering C.A.T."""

from random import Random

from voidwreck.engine.actions import Action, Choose, Decision, Face, Place
from voidwreck.engine.squares import Square, facing_towards
from voidwreck.players.tactician.classic import deployment
from voidwreck.players.tactician.classic.hunt import hunt_of
from voidwreck.players.tactician.hulk.terrain import FAR, steps_between
from voidwreck.rules.hulk import entries, vision
from voidwreck.rules.hulk.actions import Assign
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.scenario import Entry
from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.units import MARINES

# What makes an entry or a square better or worse, in steps.
LURKING = 7.0
SHARED_AREA = 2.0
FROM_THE_GOAL = 0.6
WHIM = 3.0
"""Chance has a say, so that the Marines cannot count on one entry."""
IN_THE_SIGHTS = 1.5


def face(table: Hulk, decision: Decision, rng: Random) -> Action:
    state = table.state
    piece = state.pieces[decision.piece or ""]
    if piece.unit.seat == MARINES:
        return Face(deployment.facing(state, piece, decision.seat, rng))
    steps = _from_marines(state)
    links = state.board.grid.links[piece.square]
    nearer = min(
        links,
        key=lambda ln: (steps.get(ln.square, FAR), ln.flanks != 0, rng.random()),
        default=None,
    )
    return Face(facing_towards(piece.square, nearer.square) if nearer else piece.facing)


def _from_marines(state: State) -> dict[Square, int]:
    return state.board.grid.distances(*(state.pieces[name].square for name in state.marines))


def _squares(decision: Decision) -> list[Square]:
    return [action.square for action in decision.actions if isinstance(action, Place)]


def place(table: Hulk, decision: Decision, rng: Random) -> Action:
    """The aliens put a figure near the Marines; the Marines, far off and in front of a gun."""
    state = table.state
    steps, squares = _from_marines(state), _squares(decision)
    if decision.seat != MARINES:
        return Place(min(squares, key=lambda square: steps.get(square, FAR) + rng.random()))
    covered = 0
    for name in state.marines:
        covered |= vision.in_fire_arc(state, state.pieces[name])

    def safety(square: Square) -> float:
        in_sights = bool(covered & state.board.bit[square])
        return steps.get(square, FAR) + IN_THE_SIGHTS * in_sights + rng.random() / 4

    return Place(max(squares, key=safety))


def expose(table: Hulk, decision: Decision, rng: Random) -> Action:
    """The furthest first: the nearer ones would hide it, and it takes up their room."""
    state, steps = table.state, _from_marines(table.state)
    choices = [action for action in decision.actions if isinstance(action, Choose)]
    return max(choices, key=lambda each: steps[state.pieces[each.piece].square] + rng.random())


def _entries(state: State, decision: Decision) -> list[Entry]:
    return [state.board.entries[a.entry] for a in decision.actions if isinstance(a, Assign)]


def _goal_squares(state: State) -> list[Square]:
    board = state.board
    goals = board.exits | board.duct
    for zone in board.targets:
        goals |= 0 if zone in state.burnt else board.zones[zone]
    return board.grid.unpack(goals)


def reinforce(
    table: Hulk, decision: Decision, rng: Random, ambush: float = FROM_THE_GOAL
) -> Action:
    """Near the Marines by a way that is not crowded, and near where they are going."""
    state = table.state
    hunt, goals = hunt_of(state), _goal_squares(state)
    from_goal = state.board.grid.distances(*goals)

    def cost(entry: Entry) -> float:
        way = hunt.trail(entry.area).cost if state.marines else 0.0
        way += ambush * from_goal.get(entry.square, 0) + WHIM * rng.random()
        way += SHARED_AREA * len(state.waiting_in(entry))
        return way + LURKING * entries.must_lurk(state, entry)

    return Assign(min(_entries(state, decision), key=cost).id)


def least_harmful_entry(table: Hulk, decision: Decision, rng: Random) -> Action:
    """The furthest from the Marines and from where they are going."""
    state = table.state
    marines = [state.pieces[name].square for name in state.marines]
    steps = state.board.grid.distances(*marines, *_goal_squares(state))
    choices = _entries(state, decision)
    return Assign(max(choices, key=lambda entry: steps.get(entry.square, FAR) + rng.random()).id)


def move_cat(table: Hulk, decision: Decision, rng: Random) -> Action:
    """Towards a Marine and the exit, or away from both."""
    state, board = table.state, table.state.board
    marines = [state.pieces[name] for name in state.marines]
    to_exit = board.grid.distances(*board.grid.unpack(board.exits))

    def remoteness(square: Square) -> float:
        fetch = min((steps_between(board, square, marine) for marine in marines), default=0)
        return 2 * fetch + to_exit.get(square, 0) + rng.random()

    pick = min if decision.seat == MARINES else max
    return Place(pick(_squares(decision), key=remoteness))

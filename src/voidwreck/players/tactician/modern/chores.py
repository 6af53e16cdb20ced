"""The small choices: deployment, facings, reinforcements, species, breaches and torpedoes."""

from random import Random

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose, Decision, Face, Place
from voidwreck.engine.squares import AHEAD, FACINGS, NOWHERE, Square
from voidwreck.players.tactician.hulk.terrain import FAR, Chart
from voidwreck.players.tactician.modern import errands, odds, orders, routes
from voidwreck.players.tactician.modern.hunt import Hunt, is_quarry, prizes
from voidwreck.rules.hulk import entries
from voidwreck.rules.hulk.actions import Assign, Species
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern.state import Modern, ModernState

# What makes an entry or a square better or worse, in steps.
LURKING = 6.0
SHARED_AREA = 2.0
WHIM = 3.0
"""Chance has a say, so that the Marines cannot count on one entry."""
LONG_LANE = 4
"""The steps under overwatch from which leaping, or firing back, beats running."""


def _squares(decision: Decision) -> list[Square]:
    return [action.square for action in decision.actions if isinstance(action, Place)]


def _from_marines(state: ModernState) -> dict[Square, int]:
    marines = [marine.foothold for marine in errands.force(state)]
    return state.board.crawling.steps(*marines)


def _bound_for(table: Modern, marine: Piece, square: Square) -> Chart:
    """Where the force would be going, were he on that square."""
    state = table.state
    trial = [
        piece if piece.square != NOWHERE else replace(piece, square=square)
        for piece in state.living_marines()
    ]
    jobs = errands.assign(table, trial)
    if job := jobs.get(marine.id) or next(iter(jobs.values()), None):
        return job.chart
    posts = [pose for pose in orders.cordon(state, len(trial)) if pose[0] not in state.at]
    own = [pose for pose in orders.cordon(state, len(trial)) if pose[0] == marine.square]
    return routes.chart(state, tuple(own or posts))


def _rank(marine: Piece) -> tuple[bool, bool, float]:
    """The best fighters with guns lead; wolves come last."""
    unit = marine.unit
    return (
        not unit.is_marine,
        not unit.has_gun,
        odds.falls(marine, odds.GENESTEALER, True, False, 1),
    )


def deploy(table: Modern, decision: Decision, rng: Random) -> Action:
    state, squares = table.state, _squares(decision)
    marine = state.pieces[decision.piece or ""]
    rng.shuffle(squares)
    squares = [s for s in squares if not state.board.bit[s] & routes.gates(state.board)] or squares
    if master := state.pieces.get(marine.master or ""):
        steps = state.board.walking.steps(master.square) if master.on_map else {}
        return Place(min(squares, key=lambda square: steps.get(square, FAR)))
    squares.sort(key=_bound_for(table, marine, squares[0]).distance)
    if decision.seat != MARINES:
        return Place(squares[-1])
    if state.board.scenario.scattered:
        return Place(squares[0])
    squad = [p for p in state.pieces.values() if p.squad == marine.squad and p.square == NOWHERE]
    squad.sort(key=_rank)
    # A flamer with a target to burn walks second, where one comrade can make way for him.
    for flamer in [p for p in squad if p.unit.has_flamer and state.board.targets]:
        squad.remove(flamer)
        squad.insert(
            int(not any(state.pieces[m].squad == marine.squad for m in state.marines)), flamer
        )
    return Place(squares[min(squad.index(marine), len(squares) - 1)])


def face(table: Modern, decision: Decision, rng: Random) -> Action:
    state, board = table.state, table.state.board
    piece = state.pieces[decision.piece or ""]
    chart = _bound_for(table, piece, piece.square) if piece.unit.seat == MARINES else None
    steps = _from_marines(state)

    def merit(facing: int) -> tuple[float, ...]:
        if chart is None:
            return -steps.get(piece.square + AHEAD[facing], FAR), rng.random()
        lane = board.cone(piece.square, facing).squares.bit_count()
        return -chart.leg(piece.square, facing).points, lane, rng.random()

    return Face((max if decision.seat == piece.unit.seat else min)(FACINGS, key=merit))


def place(table: Modern, decision: Decision, rng: Random) -> Action:
    """The aliens put a figure near the Marines; the Marines, far off."""
    steps = _from_marines(table.state)
    pick = max if decision.seat == MARINES else min
    return Place(pick(_squares(decision), key=lambda square: steps.get(square, FAR) + rng.random()))


def expose(table: Modern, decision: Decision, rng: Random) -> Action:
    """The furthest first: the nearer ones would hide it, and it takes up their room."""
    state, steps = table.state, _from_marines(table.state)
    choices = [action for action in decision.actions if isinstance(action, Choose)]
    return max(choices, key=lambda each: steps.get(state.pieces[each.piece].square, FAR))


def reinforce(table: Modern, decision: Decision, rng: Random) -> Action:
    """Near a victim, by an entry or a breach that is not crowded."""
    state, hunt = table.state, Hunt(table.state)

    def cost(action: Assign | Place) -> float:
        if isinstance(action, Place):
            return hunt.trail(action.square).cost + WHIM * rng.random()
        entry = state.board.entries[action.entry]
        way = hunt.trail(entry.area).cost + SHARED_AREA * len(state.waiting_in(entry))
        return way + LURKING * entries.must_lurk(state, entry) + WHIM * rng.random()

    return min((a for a in decision.actions if isinstance(a, Assign | Place)), key=cost)


def least_harmful_entry(table: Modern, decision: Decision, rng: Random) -> Action:
    state, steps = table.state, _from_marines(table.state)

    def remoteness(action: Assign | Place) -> float:
        is_area = isinstance(action, Assign)
        square = state.board.entries[action.entry].square if is_area else action.square  # type: ignore[union-attr]
        return steps.get(square, FAR) + rng.random()

    return max((a for a in decision.actions if isinstance(a, Assign | Place)), key=remoteness)


def breach(table: Modern, decision: Decision, rng: Random) -> Action:
    """Out of sight, and a short run from a victim or from what the Marines protect."""
    state, hunt = table.state, Hunt(table.state)
    ideal = 1 if prizes(state) else 3

    def cost(square: Square) -> float:
        trail, seen = hunt.trail(square), bool(state.board.bit[square] & state.in_view)
        return trail.cost + 2 * max(0, ideal - trail.steps) + LURKING * seen + rng.random()

    return Place(min(_squares(decision), key=cost))


def species(table: Modern, decision: Decision, rng: Random) -> Action:
    """A monster if one is left; against a long lane of fire, what shoots back or leaps it."""
    state, wanted = table.state, ["broodlord", "ravener"]
    blip = state.pieces.get(decision.piece or "")
    if blip is not None and Hunt(state).trail(blip.square).lane >= LONG_LANE:
        wanted += ["hormagaunt", "termagant"]
    elif blip is not None and blip.on_map:
        steps = state.board.crawling.steps(blip.square)
        marines = [state.pieces[name] for name in state.marines]
        victim = min(marines, key=lambda marine: steps.get(marine.square, FAR), default=None)
        # A Marine who wins most close assaults is better shot.
        if victim and odds.falls(victim, odds.GENESTEALER, True, victim.guard, 1) < 1 / 4:
            wanted.append("termagant")
    wanted = [unit for unit in wanted if not is_quarry(state, unit)]
    choices = (Species(unit) for unit in [*wanted, odds.GENESTEALER.id])
    return next((choice for choice in choices if choice in decision.actions), decision.actions[0])


def first_ashore(table: Modern, decision: Decision, rng: Random) -> Action:
    choices = [action for action in decision.actions if isinstance(action, Choose)]
    return min(choices, key=lambda choice: _rank(table.state.pieces[choice.piece]))


def dock(table: Modern, decision: Decision, rng: Random) -> Action:
    """The nearest to where the force is bound."""
    state, docks = table.state, table.state.board.scenario.terrain.docks
    marine = next(m for m in state.living_marines() if m.square == NOWHERE)

    def distance(ramp: Square) -> float:
        ashore = ramp + next(AHEAD[each.facing] for each in docks if each.squares[0] == ramp)
        return _bound_for(table, marine, ashore).distance(ashore) + rng.random()

    return Place(min(_squares(decision), key=distance))


def chain(table: Modern, decision: Decision, rng: Random) -> Action:
    """Lightning goes on to the alien nearest a Marine, for as long as it can."""
    state, steps = table.state, _from_marines(table.state)
    choices = [action for action in decision.actions if isinstance(action, Choose)]
    return min(choices, key=lambda each: steps.get(state.pieces[each.piece].square, FAR))


def carrier(table: Modern, decision: Decision, rng: Random) -> Action:
    """A Marine in the middle of the file."""
    state = table.state
    marines = [state.pieces[a.piece] for a in decision.actions if isinstance(a, Choose)]
    steps = state.board.walking.steps(*state.board.grid.unpack(state.board.exits))
    marines.sort(key=lambda marine: steps.get(marine.square, FAR))
    return Choose(marines[min(1, len(marines) - 1)].id)

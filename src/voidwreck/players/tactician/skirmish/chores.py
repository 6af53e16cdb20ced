"""Set-up, the fielding of blips, and events."""

from random import Random
from typing import Any

from msgspec.structs import replace

from voidwreck.engine.actions import FACES, PASS, Action, Choose, Decision, Place, Select, select
from voidwreck.engine.game import Game
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, Square
from voidwreck.players.tactician.skirmish import orders, routes, threats, worth
from voidwreck.rules.skirmish import blips, event_phase
from voidwreck.rules.skirmish.actions import Door, Field
from voidwreck.rules.skirmish.loadout import Kit, kit_of
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State

SWAP_GAIN = 4
"""The steps that a swap must gain."""


def zone(game: Game, decision: Decision, rng: Random) -> Action:
    """A legal map is fair."""
    return rng.choice(decision.actions)


def deploy(game: Game, decision: Decision, rng: Random) -> Action:
    """The toughest go first, and nearest to the way in."""
    state: State = game.table.state
    names = [each.piece for each in decision.actions if isinstance(each, Select)]
    first = max([decision.piece or "", *names], key=lambda name: _build(state.pieces[name].kit))
    if first != decision.piece:
        return select(first)
    field = routes.route(state, _goals(state, decision.seat))
    return min(places(decision, rng), key=lambda place: field[place.square])


def blip(game: Game, decision: Decision, rng: Random) -> Action:
    """In a room that the rival must cross and its own team need not, well clear of the walls."""
    state: State = game.table.state
    board = state.board
    ours, theirs = (_ways(state, seat) for seat in (decision.seat, RIVAL[decision.seat]))
    merits = {
        room: (
            bool(room & theirs) - bool(room & ours),
            -(room & state.blip_squares).bit_count(),
            rng.random(),
        )
        for room in board.rooms
    }

    def merit(place: Place) -> tuple[float, ...]:
        room = next(room for room in board.rooms if room & board.bit[place.square])
        return *merits[room], (board.ring[place.square] & room).bit_count()

    return max(places(decision, rng), key=merit)


def group(game: Game, decision: Decision, rng: Random) -> Action:
    """The one that would do that team most harm before it fell."""
    state: State = game.table.state
    assert isinstance(game.asking, blips.Fielding)
    team = state.models_on(state.held[game.asking.revealer])

    def strength(kit: Kit) -> float:
        foe = Piece("", kit, ENEMY, kit.profile.w)
        harm = sum(threats.menace(foe, worth.mark_of(each)) for each in team)
        fall = sum(threats.menace(each, worth.mark_of(foe)) for each in team)
        return float(harm * ((worth.BODY + worth.PER_POINT * kit.points) / fall) ** 0.5)

    # A little chance, so that groups of much the same strength all get their turn.
    merits = [
        rng.uniform(0.75, 1) * sum(strength(kit_of(model)) for model in models)
        for models in game.asking.groups(game.table)
    ]
    return Field(merits.index(max(merits)) + 1)


def face(game: Game, decision: Decision, rng: Random) -> Action | None:
    """Towards the opponent best worth striking, since the one in front must be struck."""
    state: State = game.table.state
    piece = state.pieces[decision.piece or ""]
    opponents = state.models_on(state.opponents(piece) & state.held[piece.quarry])
    if len(opponents) < 2:
        return None
    best = max(opponents, key=lambda each: worth.best_blows(piece.kit, worth.mark_of(each)))
    fronts = [state.at.get(piece.square + step) for step in AHEAD]
    others = {each.id for each in opponents} - {best.id}
    return max(FACES, key=lambda f: (fronts[f.facing] == best.id, fronts[f.facing] not in others))


def door(game: Game, decision: Decision, rng: Random) -> Action:
    """Wake blips on the rival, or else open the next door that wakes none on its own way."""
    state: State = game.table.state
    seat, way = decision.seat, _ways(state, decision.seat)

    def merit(action: Action) -> float:
        if not isinstance(action, Door):
            return 0.1
        bit = state.board.bit[action.square]
        trial = replace(state, solid=state.solid ^ bit)
        ours, theirs = (blips.sighted(trial, each).bit_count() for each in (seat, RIVAL[seat]))
        quiet = not routes.behind(state.board, action.square) & state.blip_squares
        return -ours if ours else theirs + 0.5 * bool(quiet and bit & way & state.solid)

    return max(decision.actions, key=merit)


def swap(game: Game, decision: Decision, rng: Random) -> Action:
    """Send one of the rival's furthest back, in exchange for an enemy or a comrade of his."""
    state: State = game.table.state
    assert isinstance(game.asking, event_phase.Swapping)
    given = orders.team_orders(state, RIVAL[decision.seat])
    unseen = [state.pieces[name] for name in event_phase.unseen(state)]
    movable = [each for each in unseen if each.seat != decision.seat]

    def setback(piece: Piece, square: Square) -> float:
        order = given.get(piece.id)
        return order.field[square] - order.field[piece.square] if order else 0

    swaps = [
        (setback(one, other.square) + setback(other, one.square), other.id)
        for one in movable
        for other in movable
        if one is not other and game.asking.first in (None, one.id)
    ]
    gain, name = max(swaps, default=(0, ""))
    return Choose(name) if gain >= SWAP_GAIN else PASS


def _build(kit: Kit) -> tuple[int, int, int]:
    return kit.profile.w, kit.ap, kit.points


def places(decision: Decision, rng: Random) -> list[Place]:
    found: list[Any] = [each for each in decision.actions if isinstance(each, Place)]
    rng.shuffle(found)
    return found


def _goals(state: State, seat: str) -> Mask:
    return state.zone(RIVAL[seat]) if state.objective == "breakthrough" else state.board.objectives


def _ways(state: State, seat: str) -> Mask:
    return state.board.grid.mask(square for path in likely_paths(state, seat) for square in path)


def likely_paths(state: State, seat: str) -> list[list[Square]]:
    """From a team to each goal that it needs."""
    board, start = state.board, state.board.unpack(state.held[seat])[0]
    goals = [_goals(state, seat)]
    if state.objective != "breakthrough":
        goals = [board.bit[square] for square in board.unpack(goals[0])]
    fields = sorted((routes.route(state, goal) for goal in goals), key=lambda field: field[start])
    needed = fields[: 2 if state.objective == "relic" else None]
    return [routes.path(state, field, start) for field in needed]

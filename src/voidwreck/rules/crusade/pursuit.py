"""The way to its prey, for a model that is compelled to charge."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.search import Frontier
from voidwreck.engine.squares import AROUND, FACINGS, Facing, Square
from voidwreck.rules.crusade import close_combat, movement, sight
from voidwreck.rules.crusade.actions import Attack, Door, LeaveCover, Move, Stand, Turn
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.sight import FRONT
from voidwreck.rules.crusade.units import ENEMY

_FAR = 10_000
Approach: TypeAlias = dict[tuple[Square, Facing], int]
"""From each square and facing, the points that it takes to get an enemy in front."""


def prey_of(battle: Battle, piece: Model, quarry: str) -> list[Model]:
    if quarry:
        pieces = [battle.pieces[quarry]] if quarry in battle.pieces else []
    else:
        pieces = battle.on_board(ENEMY[piece.seat])
    return [each for each in pieces if each.is_target]


def closing_in(battle: Battle, piece: Model, doing: Doing, actions: list[Action]) -> list[Action]:
    """With a quarry, a shortest way to it; without, any way that still ends in an attack."""
    prey = prey_of(battle, piece, doing.quarry)
    blows = [each for each in actions if isinstance(each, Attack)]
    if attacks := [each for each in blows if any(each.piece == one.id for one in prey)]:
        return [*attacks]
    costs = approach(battle, piece, prey, _FAR if doing.quarry else doing.points)
    limit = _cost_from(costs, piece) if doing.quarry else doing.points - 1

    def cost(action: Action) -> int:
        match action:
            case Move():
                there = costs.get((action.square, action.facing), _FAR)
                return movement.step_price(piece, action.square) + there
            case LeaveCover():
                return 1 + costs.get((action.square, action.facing), _FAR)
            case Turn() | Stand() if piece.cover < 0:
                return 1 + costs.get((piece.square, action.facing), _FAR)
            case Door() if action.square in battle.ground.closed:
                facings = movement.stride(piece, action.square)[1]
                return 2 + min(costs.get((action.square, f), _FAR) for f in facings)
        return _FAR

    return [each for each in actions if cost(each) <= min(limit, _FAR - 1)]


def _cost_from(costs: Approach, piece: Model) -> int:
    if piece.cover < 0 and not piece.prone:
        return costs.get((piece.square, piece.facing), _FAR)
    facings = FACINGS if piece.prone or not piece.unit.unmanoeuvrable else (piece.facing,)
    return 1 + min(costs.get((own, f), _FAR) for own in piece.squares for f in facings)


def points_to_strike(battle: Battle, piece: Model, prey: list[Model], limit: int) -> int:
    """The points that it would spend before it could attack, or over the limit if it cannot."""
    prey = [each for each in prey if sight.within(piece, each.squares, limit + 1)]
    if not prey or not close_combat.can_fight(replace(piece, prone=False)):
        return _FAR
    front = sight.front_squares(piece)
    if not piece.prone and any(square in front for each in prey for square in each.squares):
        return 0
    return _cost_from(approach(battle, piece, prey, limit), piece)


def approach(battle: Battle, piece: Model, prey: Iterable[Model], limit: int) -> Approach:
    """Worked backwards from the prey, and no further than the piece itself or the limit."""
    ground = battle.ground
    floor = ground.passable | ground.closed

    def is_open(square: Square) -> bool:
        company = battle.company(piece, square)
        heavy = piece.unit.unmanoeuvrable or any(each.unit.unmanoeuvrable for each in company)
        return square in floor and not (company and heavy)

    spots = ((s - way, f) for e in prey for s in e.squares for f in FACINGS for way in FRONT[f])
    costs: Approach = {}
    frontier = Frontier[int, tuple[Square, Facing], None]()
    for square, facing in spots:
        if square in floor and not battle.company(piece, square):
            frontier.add(0, (square, facing), None)
    for cost, (square, facing), _ in frontier:
        if cost > limit:
            break
        costs[square, facing] = cost
        if square in piece.squares and limit == _FAR:
            limit = cost + 2
        door = square in ground.closed
        if not battle.company(piece, square):
            for before in FACINGS:
                frontier.add(cost + 1, (square, before), None)
        for way in AROUND:
            start = square - way
            if not is_open(start) or ground.squeezed(start, way):
                continue
            for before in FACINGS:
                posed = replace(piece, square=start, facing=before)
                price, facings = movement.stride(posed, square)
                if facing in facings and (not door or way in FRONT[before]):
                    frontier.add(cost + price + door, (start, before), None)
    return costs

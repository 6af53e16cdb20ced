"""Which actions a piece may take, and those that its nature compels."""

from collections.abc import Iterable
from heapq import heappop, heappush
from typing import TypeAlias

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import FACINGS, Facing, Square
from voidwreck.rules.crusade import close_combat, movement, shooting, sight, teleport
from voidwreck.rules.crusade.actions import (
    Advance,
    Attack,
    Charge,
    Depart,
    Door,
    Fire,
    LeaveCover,
    Move,
    Overwatch,
    Pounce,
    Ready,
    Reload,
    Shoot,
    Stand,
    Turn,
)
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.ground import AROUND
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.sight import FRONT
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ENEMY

CHARGE, ADVANCE, READY, POUNCE, DEPART = Charge(), Advance(), Ready(), Pounce(), Depart()
TETHER = 6
_FAR = 10_000

Approach: TypeAlias = dict[tuple[Square, Facing], int]
"""From each square and facing, the points that it takes to get an enemy in front."""


def allowance(piece: Model, kind: str) -> int:
    speed = piece.unit.speed
    return speed + 2 if kind == "charge" else speed if kind == "advance" else 1


def needs_extra(piece: Model) -> bool:
    """Whether its next action would cost one of the side's extra actions."""
    return piece.acted == 1 and "hero" not in piece.unit.traits


def may_repeat(piece: Model) -> bool:
    return "no-extra" not in piece.unit.traits and "arrived" not in piece.marks


def may_act(battle: Battle, piece: Model) -> bool:
    if piece.acted > 1 or "stunned" in piece.marks or "dying" in piece.marks:
        return False
    if not piece.acted:
        return True
    if not may_repeat(piece):
        return False
    if not needs_extra(piece):
        return True
    if battle.extra < 1 or (battle.extra <= _promised(battle) and not piece.has("hasty")):
        return False
    if "tethered" not in piece.unit.traits:
        return True
    warriors = (each for each in battle.on_board(piece.seat) if "warrior" in each.unit.traits)
    return any(sight.within(piece, each.squares, TETHER) for each in warriors)


def _promised(battle: Battle) -> int:
    """The extra actions that raging strangers must be given."""
    return sum(
        piece.seat == battle.turn and piece.acted < 2 and _is_owed(piece)
        for piece in battle.pieces.values()
        if piece.unit.conditions
    )


def _is_owed(piece: Model) -> bool:
    able = may_repeat(piece) and "hero" not in piece.unit.traits and "stunned" not in piece.marks
    return able and piece.has("hasty")


def kinds(table: Play, piece: Model) -> list[Action]:
    """The actions that it could declare, if it has one to take."""
    if (compelled := compulsion(table, piece)) is not None:
        return compelled
    actions: list[Action] = [CHARGE, ADVANCE, READY]
    if piece.has("spiked"):
        actions.remove(CHARGE)
    if piece.has("hasty"):
        actions.remove(READY)
    if piece.empty:
        actions += _reloads(piece)
    if piece.on_board and "pounces" in piece.unit.traits:
        actions.append(POUNCE)
    if piece.square in table.state.field.ground.cells and teleport.may_depart(table, piece):
        actions.append(DEPART)
    return actions


def _reloads(piece: Model) -> list[Action]:
    return [] if piece.prone or piece.has("starved") else [*map(Reload, piece.empty)]


def compulsion(table: Play, piece: Model) -> list[Action] | None:
    """The only actions open to it; None if it is free to choose."""
    if not piece.quarry and not piece.unit.conditions:
        return None
    battle = table.state.field
    if piece.quarry:
        return [CHARGE]
    if piece.has("rooted"):
        if not piece.on_board or not piece.unit.guns:
            return []
        if piece.empty:
            return _reloads(piece)
        return [ADVANCE if piece.prone or _nearest_in_sight(table, piece) else READY]
    if piece.has("fierce") and not piece.has("spiked") and piece.on_board:
        points = allowance(piece, "charge")
        if points_to_strike(battle, piece, prey_of(battle, piece, ""), points) < points:
            return [CHARGE]
    return None


def owes_action(table: Play, piece: Model) -> bool:
    """Whether the turn cannot end until it has acted."""
    battle = table.state.field
    if not may_act(battle, piece):
        return False
    if _is_owed(piece) and battle.extra:
        return True
    is_due = not needs_extra(piece) and not (piece.acted and piece.has("rooted"))
    return is_due and bool(compulsion(table, piece))


def prey_of(battle: Battle, piece: Model, quarry: str) -> list[Model]:
    if quarry:
        pieces = [battle.pieces[quarry]] if quarry in battle.pieces else []
    else:
        pieces = battle.on_board(ENEMY[piece.seat])
    return [each for each in pieces if each.is_target]


def _nearest_in_sight(table: Play, piece: Model) -> list[Model]:
    """The enemies that a rooted stranger must shoot at: the nearest that it sees, if in range."""
    battle, weapons = table.state.field, shooting.loaded(table.rules.lists, piece, aimed=False)
    reach = max((shooting.reach_of(weapon, aimed=False) for weapon in weapons), default=0)
    seen = [e for e in prey_of(battle, piece, "") if sight.sees_any(battle, piece, e.squares)]
    ranges = [sight.nearest(piece.squares, each.squares) for each in seen]
    return [e for e, far in zip(seen, ranges, strict=True) if 0 < far == min(ranges) <= reach]


def narrowed(table: Play, piece: Model, doing: Doing, actions: list[Action]) -> list[Action]:
    """What is left of a piece's options in an action that is not its own choice."""
    battle = table.state.field
    if "dying" in piece.marks:
        ahead = {Move(piece.square + way, piece.facing) for way in FRONT[piece.facing]}
        return [each for each in actions if each in ahead or each.kind in ("attack", "smash")]
    if doing.kind == "charge":
        return _closing_in(battle, piece, doing, actions)
    if piece.prone:
        return actions
    if doing.kind != "advance":
        return [each for each in actions if isinstance(each, Turn | Overwatch)]
    targets = _nearest_in_sight(table, piece)
    names, squares = [e.id for e in targets], tuple(s for e in targets for s in e.squares)
    shots: list[Action] = [
        each for each in actions if isinstance(each, Shoot) and each.piece in names
    ]
    shots += (each for each in actions if isinstance(each, Fire) and each.square in squares)
    turns = (each for each in actions if isinstance(each, Turn))
    return shots or [t for t in turns if sight.covers(replace(piece, facing=t.facing), squares)]


def _closing_in(battle: Battle, piece: Model, doing: Doing, actions: list[Action]) -> list[Action]:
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
    queue = sorted((0, s, f) for s, f in spots if s in floor and not battle.company(piece, s))
    costs: Approach = {}
    while queue:
        cost, square, facing = heappop(queue)
        if cost > limit:
            break
        if (square, facing) in costs:
            continue
        costs[square, facing] = cost
        if square in piece.squares and limit == _FAR:
            limit = cost + 2
        door = square in ground.closed
        if not battle.company(piece, square):
            for before in FACINGS:
                heappush(queue, (cost + 1, square, before))
        for way in AROUND:
            start = square - way
            if not is_open(start) or ground.squeezed(start, way):
                continue
            for before in FACINGS:
                price, facings = movement.stride(
                    replace(piece, square=start, facing=before), square
                )
                if facing in facings and (not door or way in FRONT[before]):
                    heappush(queue, (cost + price + door, start, before))
    return costs

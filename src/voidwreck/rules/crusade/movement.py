"""Steps and turns, passing through models, and the entry zone."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import (
    AROUND,
    FACING_NAMES,
    FACINGS,
    NOWHERE,
    Facing,
    Square,
    opposite,
    span,
    square_name,
)
from voidwreck.rules.crusade import sight
from voidwreck.rules.crusade.actions import Creep, Dive, Move, Turn, Withdraw
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.sight import FRONT
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import BLIP, ENEMY, MARINES

Stride: TypeAlias = tuple[int, tuple[Facing, ...]]
"""The price of a step, and the facings that it can end with."""

WITHDRAW = Withdraw()
TURNS = tuple(tuple(Turn(to) for to in FACINGS if to != facing) for facing in FACINGS)
ANY_WAY = tuple(FACINGS)
_FREELY: Stride = 1, ANY_WAY
_FORWARD: tuple[Stride, ...] = tuple(
    (1, tuple(to for to in FACINGS if to != opposite(facing))) for facing in FACINGS
)


def stride(piece: Model, square: Square) -> Stride:
    """From a square of the board."""
    if not piece.unit.unmanoeuvrable:
        return _FREELY
    if square - piece.square in FRONT[piece.facing]:
        return _FORWARD[piece.facing]
    return 2, (piece.facing,)


def step_price(piece: Model, square: Square) -> int:
    return stride(piece, square)[0] if piece.on_board else 1


def withdrawal_price(battle: Battle, piece: Model) -> int:
    outward = opposite(battle.ground.plan.landings[piece.seat].inward)
    return 2 if piece.unit.unmanoeuvrable and piece.facing != outward else 1


def can_move(piece: Model) -> bool:
    """Whether it may leave its square at all."""
    return "rooted" not in piece.unit.conditions and "stepped" not in piece.marks


def is_passing(battle: Battle, piece: Model) -> bool:
    """Whether it is on another model's square, where it may not stop."""
    if piece.cover >= 0 or len(battle.at.get(piece.square, ())) < 2:
        return False
    return "phased" not in piece.marks and bool(battle.company(piece))


def allowed(battle: Battle, piece: Model, squares: list[Square]) -> list[Square]:
    """Those that its own nature lets it move to: a blip keeps out of sight, and some keep away."""
    is_blip = piece.unit is BLIP
    if not is_blip and "cowed" not in piece.unit.conditions:
        return squares
    enemies = battle.on_board(ENEMY[piece.seat])
    taken = {own for each in enemies for own in each.squares}
    viewers = [each for each in enemies if each.can_see] if is_blip else []
    return [
        square
        for square in squares
        if taken.isdisjoint(sight.block(square))
        and not sight.is_seen(battle, viewers, square, piece.id)
    ]


def open_steps(battle: Battle, piece: Model, points: int) -> list[Square]:
    """Where its next step could go, with these points."""
    ground, at = battle.ground, battle.at
    if piece.cover >= 0 or not can_move(piece):
        return []
    squares: Sequence[Square]
    if piece.square == ZONE:
        squares = [s for s in ground.plan.landings[piece.seat].exits if s in ground.passable]
    elif "phased" in piece.marks:
        tiles = ground.plan.tiles.values()
        squares = [piece.square + way for way in AROUND]
        squares = [s for s in squares if any(tile.covers(s) for tile in tiles)]
        return [s for s in squares if stride(piece, s)[0] <= points]
    else:
        squares = ground.neighbours(piece.square)
        if points < 2 and piece.unit.unmanoeuvrable:
            squares = [s for s in squares if s - piece.square in FRONT[piece.facing]]
    roomy = [s for s in squares if s not in at or can_cross(battle, piece, s, points)]
    return allowed(battle, piece, roomy)


def can_cross(battle: Battle, piece: Model, square: Square, points: int) -> bool:
    """Whether it can enter a square with models on it, and still have a point to leave."""
    company = battle.company(piece, square)
    if company and (points < 2 or piece.unit.unmanoeuvrable or piece.has("blinded")):
        return False
    for other in company:
        astride = other.cover >= 0 and {piece.square, square} <= {other.square, other.cover}
        if astride or other.unit.unmanoeuvrable or (other.seat != piece.seat and other.is_blip):
            return False
    return True


@lru_cache(maxsize=1 << 14)
def each_facing(
    kind: Callable[[Square, Facing], Action], square: Square, facings: tuple[Facing, ...] = ANY_WAY
) -> tuple[Action, ...]:
    """An action that ends on a square, once for each facing that it can end with."""
    return tuple(kind(square, facing) for facing in facings)


def step_options(battle: Battle, piece: Model, points: int) -> list[Action]:
    if piece.cover >= 0:
        return []
    squares, unit = open_steps(battle, piece, points), piece.unit
    actions: list[Action] = []
    landing = battle.ground.plan.landings.get(piece.seat)
    if unit is BLIP:
        actions += map(Creep, squares)
    elif not unit.unmanoeuvrable:
        for square in squares:
            actions += each_facing(Move, square)
    elif piece.square == ZONE and landing:
        actions += (Move(square, landing.inward) for square in squares)
    else:
        for square in squares:
            actions += each_facing(Move, square, stride(piece, square)[1])
    if unit.can_go_prone:
        at, passable = battle.at, battle.ground.passable
        actions += [
            Dive(square)
            for square in squares
            if (square in passable and square not in at) or landings(battle, piece, square)
        ]
    may_leave = landing and piece.square in landing.exits and can_move(piece)
    if may_leave and withdrawal_price(battle, piece) <= points:
        actions.append(WITHDRAW)
    return actions


def landings(battle: Battle, piece: Model, entered: Square) -> list[Square]:
    """Where a model that dives as it enters a square can come down."""
    ground, at, alone = battle.ground, battle.at, (piece.id,)
    slides = () if piece.has("blinded") else ground.neighbours(entered)
    squares = (entered, *slides) if entered in ground.passable else slides
    return allowed(battle, piece, [s for s in squares if s not in at or at[s] == alone])


def empty_steps(battle: Battle, piece: Model, ways: Iterable[int] = AROUND) -> list[Square]:
    """The empty squares that a reaction could take it to, from either of its own."""
    if not can_move(piece):
        return []
    squares = {
        square
        for own in piece.squares
        for square in battle.ground.neighbours(own)
        if square - own in ways and square not in battle.at
    }
    return allowed(battle, piece, sorted(squares))


def move(
    table: Play, piece: Model, square: Square, facing: Facing, rule: str, cause: str = "step"
) -> Model:
    """Put it on a square, or in its entry zone, out of cover."""
    battle = table.state.field
    moved = replace(piece, square=square, facing=facing, cover=NOWHERE)
    if piece.has("blinded") and square not in piece.squares:
        moved = moved.marked("stepped")
    battle.put(moved)
    if square == ZONE:
        table.tell("crusade-withdrew", rule, piece=piece.id)
        return moved
    if piece.square == ZONE and piece.counter and piece.id not in battle.entered:
        battle.entered += (piece.id,)
    table.tell("crusade-moved", rule, piece=piece.id, square=square_name(square), cause=cause)
    if facing != piece.facing and not piece.is_blip:
        turn(table, moved, facing, rule, "face")
    return moved


def turn(table: Play, piece: Model, facing: Facing, rule: str, cause: str = "turn") -> None:
    table.state.field.put(replace(piece, facing=facing))
    table.tell("crusade-turned", rule, piece=piece.id, facing=FACING_NAMES[facing], cause=cause)


def step_rule(piece: Model, square: Square) -> str:
    if piece.square == ZONE:
        return "crusade.move.entry-zone"
    if piece.is_blip:
        return "crusade.blip.move"
    if not piece.unit.unmanoeuvrable:
        return "crusade.move.step"
    back = stride(piece, square)[0] > 1
    return "crusade.unmanoeuvrable.back" if back else "crusade.unmanoeuvrable.forward"


def settle(table: Play, piece: Model, doing: Doing) -> Model:
    """Send a piece that ends its action on another's square back along its path."""
    battle = table.state.field
    if not is_passing(battle, piece):
        return piece
    back = [square for square in doing.trail if square == ZONE or battle.is_empty(square)]
    if not back:
        empty = filter(battle.is_empty, battle.ground.squares)
        back = [min(empty, key=lambda square: span(piece.square, square))]
    if back[-1] == ZONE and piece.seat == MARINES:
        battle.entered = tuple(name for name in battle.entered if name != piece.id)
    return move(table, piece, back[-1], piece.facing, "crusade.move.through-models", "back")

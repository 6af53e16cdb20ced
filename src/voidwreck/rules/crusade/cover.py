"""Taking cover on the line between two squares, and going prone."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import AHEAD, FACING_NAMES, FACINGS, Facing, Square, square_name
from voidwreck.rules.crusade import movement
from voidwreck.rules.crusade.actions import Cover, Dive, LeaveCover, Move, Stand
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import ModelChoice
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import BLIP

STAND = tuple(map(Stand, FACINGS))
DIVE = "crusade.prone.dive"


def cover_options(battle: Battle, piece: Model) -> list[Action]:
    unit, own, at = piece.unit, piece.square, battle.at
    actions: list[Action] = []
    if unit is BLIP or own < 0 or "rooted" in unit.conditions:
        return actions
    facings = (piece.facing,) if unit.unmanoeuvrable else movement.ANY_WAY
    if piece.cover >= 0:
        for square in sorted((own, piece.cover)):
            if len(at[square]) == 1 or not battle.company(piece, square):
                actions += movement.each_facing(LeaveCover, square, facings)
        return actions
    passable, cells = battle.ground.passable, battle.ground.cells
    if own not in passable or not movement.can_move(piece):
        return actions
    alone = len(at[own]) == 1
    squares = [
        square
        for way in AHEAD
        if (square := own + way) in passable and square not in cells
        if (alone and square not in at) or _has_room(battle, piece, square)
    ]
    for square in movement.allowed(battle, piece, squares):
        actions += movement.each_facing(Cover, square, facings)
    return actions


def _has_room(battle: Battle, piece: Model, square: Square) -> bool:
    """Only friends in cover on other lines may share either square."""
    line = {piece.square, square}
    for other in battle.company(piece, square) + battle.company(piece):
        if other.cover < 0 or other.seat != piece.seat or {other.square, other.cover} == line:
            return False
    return True


def take_cover(table: Play, piece: Model, action: Cover) -> None:
    covered = replace(piece, cover=action.square, facing=action.facing)
    table.state.field.put(covered.marked("stepped") if piece.has("blinded") else covered)
    square, facing = square_name(action.square), FACING_NAMES[action.facing]
    table.tell("crusade-cover", "crusade.cover.enter", piece=piece.id, square=square, facing=facing)


def drop(table: Play, piece: Model, square: Square, facing: Facing, rule: str) -> None:
    """Go prone on a square, which may be its own."""
    if (square,) != piece.squares or facing != piece.facing:
        piece = movement.move(table, piece, square, facing, rule, "dive")
    table.state.field.put(replace(piece, prone=True))
    table.tell("crusade-marked", rule, piece=piece.id, marker="prone")


def stand(table: Play, piece: Model, facing: Facing) -> None:
    table.state.field.put(replace(piece, prone=False, facing=facing).unmarked("fainted"))
    table.tell("crusade-stood", "crusade.prone.stand", piece=piece.id, facing=FACING_NAMES[facing])


def dive_options(battle: Battle, piece: Model) -> list[Action]:
    """For a dive outside a move: one square in any direction, or where it stands."""
    if not piece.unit.can_go_prone or piece.prone:
        return []
    own = [square for square in piece.squares if not battle.company(piece, square)]
    return [*map(Dive, sorted((*own, *movement.empty_steps(battle, piece))))]


class ComeDown(ModelChoice, frozen=True):
    """A diving model lands on the square that it entered, or slides one more."""

    prompt = "land"
    rule = DIVE

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        piece = self.model(table)
        squares = movement.landings(battle, piece, piece.square)
        return [Move(square, facing) for square in squares for facing in FACINGS]

    def take(self, table: Play, action: Move) -> None:
        drop(table, self.model(table), action.square, action.facing, DIVE)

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

STAND = tuple(map(Stand, FACINGS))
DIVE = "crusade.prone.dive"


def _facings(piece: Model) -> Sequence[Facing]:
    return (piece.facing,) if piece.unit.unmanoeuvrable else FACINGS


def cover_options(battle: Battle, piece: Model) -> list[Action]:
    if piece.is_blip or not piece.on_board or piece.has("rooted"):
        return []
    if piece.cover >= 0:
        alone = [own for own in sorted(piece.squares) if not battle.company(piece, own)]
        return [LeaveCover(own, facing) for own in alone for facing in _facings(piece)]
    ground, at = battle.ground, battle.at
    if piece.square not in ground.passable or not movement.can_move(piece):
        return []
    squares = [
        square
        for square in (piece.square + way for way in AHEAD)
        if square in ground.passable and square not in ground.cells
        if (square not in at and len(at[piece.square]) == 1) or _has_room(battle, piece, square)
    ]
    squares = movement.allowed(battle, piece, squares)
    return [Cover(square, facing) for square in squares for facing in _facings(piece)]


def _has_room(battle: Battle, piece: Model, square: Square) -> bool:
    """Only friends in cover on other lines may share either square."""
    line = {piece.square, square}
    return all(
        other.seat == piece.seat and other.cover >= 0 and set(other.squares) != line
        for each in line
        for other in battle.company(piece, each)
    )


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

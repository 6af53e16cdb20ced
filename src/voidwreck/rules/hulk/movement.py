"""Moving one square, and turning on the spot."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Link, Mask
from voidwreck.engine.squares import (
    FACING_NAMES,
    FACINGS,
    Facing,
    Square,
    offset,
    square_name,
)
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Move, Turn
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

ENTERING = 1


class Stride(Struct, frozen=True, gc=False):
    """A move that a unit's legs allow, whatever stands in the way."""

    link: Link
    price: int
    move: Option


def step_price(unit: Unit, origin: Square, facing: Facing, target: Square) -> int | None:
    ahead = offset(origin, facing, target)[0]
    return unit.forward if ahead > 0 else unit.backward if ahead < 0 else unit.sideways


@lru_cache(maxsize=1 << 14)
def strides(board: Board, unit: Unit, origin: Square, facing: Facing) -> tuple[Stride, ...]:
    """From a floor square, or from an entry area, in reading order."""
    priced: list[tuple[Link, int | None]]
    if origin in board.bit:
        links = board.grid.links[origin]
        priced = [(link, step_price(unit, origin, facing, link.square)) for link in links]
    else:
        square = next(entry.square for entry in board.entries.values() if entry.area == origin)
        priced = [(Link(square, board.bit[square], 0), ENTERING)]
    return tuple(
        Stride(link, price, option(Move, price, link.square))
        for link, price in priced
        if price is not None
    )


def barring_flames(state: State, origin: Square) -> Mask:
    """The flames that a piece on this square may not enter: all but the fire it stands in."""
    if state.flames & state.board.bit.get(origin, 0):
        return state.flames & ~state.board.section[origin]
    return state.flames


def shunned_by_blip(state: State, blip: Piece) -> Mask:
    """The squares where it would be seen, or next to a Marine."""
    board = state.board
    squares = vision.seen(state, vacated=board.bit.get(blip.square, 0))
    for name in state.marines:
        squares |= board.grid.around[state.pieces[name].square]
    return squares


def _near_marines(state: State, blip: Piece) -> bool:
    """False if no step could take the blip anywhere that it shuns; a quick test."""
    around = state.board.grid.around
    for stride in strides(state.board, blip.unit, blip.square, blip.facing):
        if stride.link.bit & state.in_view or around[stride.link.square] & state.marine_squares:
            return True
    return False


def open_strides(state: State, piece: Piece) -> list[Stride]:
    """The moves that the piece could make now."""
    if piece.entry is not None and why_held(state, piece):
        return []
    solid = barred = state.occupied | state.closed
    if state.flames:
        barred |= barring_flames(state, piece.square)
    if piece.value and _near_marines(state, piece):
        barred |= shunned_by_blip(state, piece)
    found = []
    for stride in strides(state.board, piece.unit, piece.square, piece.facing):
        link = stride.link
        if not link.bit & barred and not (link.flanks and link.squeezed(solid)):
            found.append(stride)
    return found


def why_barred(state: State, piece: Piece, square: Square) -> Notice | None:
    """Why the piece may not be on a square next to it, however it got there."""
    board, bit = state.board, state.board.bit.get(square, 0)
    if not bit:
        return Notice("refuse-wall", {}, "classic.move.blocked")
    if bit & state.closed:
        return Notice("refuse-closed-door", {}, "classic.move.blocked")
    if bit & state.occupied:
        return Notice("refuse-occupied", {"other": state.at[square]}, "classic.move.blocked")
    if bit & barring_flames(state, piece.square):
        return Notice("refuse-flames", {}, "classic.flamer.barrier")
    if piece.unit.is_blip and board.grid.around[square] & state.marine_squares:
        return Notice("refuse-blip-adjacent", {}, "classic.blip.no-adjacent")
    if piece.unit.is_blip and bit & shunned_by_blip(state, piece):
        return Notice("refuse-blip-seen", {}, "classic.blip.no-sight")
    return None


class Moving(ActionRule):
    action: ClassVar[type[Action]] = Move

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return [stride.move for stride in open_strides(state, piece)]

    def price(self, state: State, piece: Piece, action: Move) -> int:
        for stride in strides(state.board, piece.unit, piece.square, piece.facing):
            if stride.link.square == action.square:
                return stride.price
        raise LookupError(action)

    def resolve(self, table: "Hulk", piece: Piece, action: Move) -> None:
        table.state.move(piece, action.square)
        cause, rule = "move", "classic.move.directions"
        if piece.entry is not None:
            cause, rule = "enter", "classic.entry.enter"
        table.tell("moved", rule, piece=piece.id, square=square_name(action.square), cause=cause)

    def why_none(self, state: State, piece: Piece) -> Notice:
        if piece.entry is not None:
            return self.refusal(state, piece, Move(piece.entry.square))
        return Notice("refuse-hemmed-in", {"piece": piece.id}, "classic.move.blocked")

    def refusal(self, state: State, piece: Piece, action: Move) -> Notice:
        square = action.square
        if piece.entry is not None:
            reason = why_held(state, piece)
            if not reason and square == piece.entry.square:
                reason = why_barred(state, piece, square)
            return reason or Notice("refuse-entry-square", {}, "classic.entry.enter")
        if square not in state.board.bit:
            return Notice("refuse-wall", {}, "classic.move.blocked")
        if not state.board.grid.around[piece.square] & state.board.bit[square]:
            return Notice("refuse-not-adjacent", {}, "classic.board.adjacent")
        if reason := why_barred(state, piece, square):
            return reason
        if step_price(piece.unit, piece.square, piece.facing, square) is None:
            return Notice("refuse-sideways", {}, "classic.move.directions")
        return Notice("refuse-diagonal", {}, "classic.move.diagonal")


def turn_price(unit: Unit, facing: Facing, towards: Facing, after_free_turn: bool) -> int:
    if (towards - facing) % 2 == 0:
        return unit.half_turn or 0
    return unit.quarter_turn or int(after_free_turn)


@cache
def turns(unit: Unit, facing: Facing, after_free_turn: bool) -> tuple[Option, ...]:
    """Left, right and about."""
    if unit.quarter_turn is None:
        return ()
    left, right, about = ((facing + quarters) % len(FACINGS) for quarters in (-1, 1, 2))
    return tuple(
        option(Turn, turn_price(unit, facing, towards, after_free_turn), towards)
        for towards in (left, right, about)
    )


def just_turned_free(state: State, piece: Piece) -> bool:
    return state.turned_free and state.active == piece.id


def face(table: "Hulk", piece: Piece, facing: Facing, cause: str, rule: str) -> None:
    table.state.change(piece, facing=facing)
    table.tell("turned", rule, piece=piece.id, facing=FACING_NAMES[facing], cause=cause)


class Turning(ActionRule):
    action = Turn

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.quarter_turn is not None

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if piece.entry is not None:
            return ()
        return turns(piece.unit, piece.facing, just_turned_free(state, piece))

    def price(self, state: State, piece: Piece, action: Turn) -> int:
        return turn_price(piece.unit, piece.facing, action.facing, just_turned_free(state, piece))

    def resolve(self, table: "Hulk", piece: Piece, action: Turn) -> None:
        face(table, piece, action.facing, "turn", "classic.move.turn")

    def why_none(self, state: State, piece: Piece) -> Notice:
        if piece.entry is not None:
            return Notice("refuse-turn-in-area", {}, "classic.entry.enter")
        return Notice("refuse-same-facing", {"piece": piece.id}, "classic.move.turn")

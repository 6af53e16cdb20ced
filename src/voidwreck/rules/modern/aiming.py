"""What any weapon needs in order to fire: ammunition, sight, range, and no wolf in the way."""

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import AHEAD, Square, span
from voidwreck.rules.hulk import shooting, vision
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import Weapon

HOLD_FIRE = Notice("refuse-hold-fire", {}, "modern.wolf.hold-fire")


def is_loaded(piece: Piece, weapon: Weapon) -> bool:
    if weapon is piece.unit.weapon or weapon == piece.unit.weapon:
        return piece.can_fire
    return piece.shots > 0 and not piece.burdened


def why_burdened(piece: Piece) -> Notice | None:
    return shooting.why_not_loaded(piece) if piece.burdened else None


def why_not_loaded(piece: Piece, weapon: Weapon) -> Notice | None:
    if weapon == piece.unit.weapon or piece.burdened:
        return shooting.why_not_loaded(piece)
    empty = Notice("refuse-empty", {"piece": piece.id}, "modern.shooting.table")
    return None if piece.shots else empty


def in_range(state: State, piece: Piece, weapon: Weapon) -> Mask:
    squares = vision.in_fire_arc(state, piece, weapon.reach)
    if weapon.nearest > 1:
        squares &= ~vision.in_fire_arc(state, piece, weapon.nearest - 1)
    return squares


def at_bay(state: State) -> Mask:
    """The enemies that a wolf touches along a side, at whom no Marine will fire."""
    squares = 0
    for name in state.wolves:
        for step in AHEAD:
            squares |= state.board.grid.floor.get(state.pieces[name].square + step, 0)
    return squares and squares & state.alien_squares


def why_not(state: State, piece: Piece, weapon: Weapon, square: Square) -> Notice | None:
    """Why the weapon cannot be aimed at a square, whatever stands there."""
    if reason := why_not_loaded(piece, weapon) or vision.why_unseen(state, piece, square):
        return reason
    distance = span(piece.square, square)
    if weapon.reach is not None and distance > weapon.reach:
        return Notice("refuse-range", {"range": weapon.reach}, "modern.shooting.table")
    if distance < weapon.nearest:
        return Notice("refuse-too-near", {"range": weapon.nearest}, "modern.shooting.table")
    return None

"""Moving one square: what stands in the way, and the move itself."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import (
    Facing,
    Square,
    square_name,
)
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.action_rule import ActionRule, Menu, Option
from voidwreck.rules.hulk.actions import Move, MoveAndTurn
from voidwreck.rules.hulk.board import Board, Way
from voidwreck.rules.hulk.entries import why_held
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stride import Stride, passage_price, step_price, strides, walks_like
from voidwreck.rules.hulk.turning import face
from voidwreck.rules.hulk.units import Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

LEASH = 6
BURDENED_SQUARES = 4
_REMEMBERED_SURROUNDINGS = 12


_RULES: dict[Way, str] = {
    "step": "classic.move.directions",
    "enter": "classic.entry.enter",
    "ladder": "modern.ladder.climb",
    "down": "modern.pit.aliens",
    "up": "modern.pit.aliens",
    "into-duct": "modern.duct.move",
    "duct": "modern.duct.move",
}


def barring_flames(state: State, origin: Square) -> Mask:
    """The flames that a piece on this square may not enter: all but the fire it stands in."""
    if state.flames & state.board.bit.get(origin, 0):
        return state.flames & ~state.board.section[origin]
    return state.flames


def flames_barring(state: State, piece: Piece) -> Mask:
    if "fireproof" in piece.unit.traits:
        return state.charged
    return barring_flames(state, piece.square)


def beyond_leash(state: State, wolf: Piece) -> Mask:
    """Where it may not step: too far from its master, and no nearer than it is."""
    master = state.pieces.get(wolf.master or "")
    if master is None or not master.on_map or not wolf.on_map:
        return 0
    walking = state.board.walking
    distance = walking.steps(master.square).get(wolf.square, 0)
    return ~walking.within(master.square, max(LEASH, distance - 1)) if distance else 0


def stopped_pits(state: State) -> Mask:
    """The pits that would drop a Marine or a wolf onto a square that nothing may enter."""
    pits, bit, stopped = state.board.pits, state.board.bit, 0
    for top, below in pits.items():
        while below is not None:
            if bit[below] & (state.blocked | state.flames):
                stopped |= bit[top]
            below = pits.get(below)
    return stopped


def shunned_by_blip(state: State, blip: Piece) -> Mask:
    """The squares where it would be seen, or next to a Marine."""
    board = state.board
    squares = vision.seen(state, vacated=board.bit.get(blip.square, 0))
    for name in state.marines:
        squares |= board.grid.around[state.pieces[name].square]
    return squares


class Moves(Struct, frozen=True, gc=False):
    """The strides open in one set of surroundings, and their options ready for listing."""

    strides: tuple[Stride, ...]
    plain: Menu
    with_shots: Menu


class Stance:
    """A unit's strides from one square and facing, sorted out once for each set of surroundings."""

    __slots__ = ("_known", "_strides", "beside_targets", "near", "targets")

    def __init__(
        self, board: Board, unit: Unit, origin: Square, facing: Facing, rubble: Mask
    ) -> None:
        self._strides = strides(board, unit, origin, facing, rubble)
        self._known: dict[tuple[Mask, Mask], Moves] = {}
        self.targets = self.near = self.beside_targets = 0
        for stride in self._strides:
            self.targets |= stride.link.bit
            self.near |= stride.link.bit | stride.link.flanks
            self.beside_targets |= board.grid.around[stride.link.square]

    def moves(self, solid: Mask, barred: Mask) -> Moves:
        key = solid & self.near, barred & self.targets
        known = self._known.get(key)
        if known is None:
            barred |= solid
            free = [
                s for s in self._strides if not s.link.bit & barred and not s.link.squeezed(solid)
            ]
            plain = Menu([stride.move for stride in free])
            shots = [stride.firing for stride in free if stride.firing]
            known = Moves(tuple(free), plain, Menu(plain + shots) if shots else plain)
            if len(self._known) < _REMEMBERED_SURROUNDINGS:
                self._known[key] = known
        return known


_stance = lru_cache(maxsize=1 << 12)(Stance)
_NO_MOVES = Moves((), Menu(), Menu())


def _moves(state: State, piece: Piece) -> Moves:
    if piece.entry is not None and why_held(state, piece):
        return _NO_MOVES
    if piece.burdened and why_weary(piece):
        return _NO_MOVES
    stance = _stance(state.board, walks_like(piece.unit), piece.square, piece.facing, state.rubble)
    barred = state.flames and flames_barring(state, piece)
    if piece.value:
        if stance.targets & state.in_view or stance.beside_targets & state.marine_squares:
            barred |= shunned_by_blip(state, piece)
    elif piece.master:
        barred |= beyond_leash(state, piece)
    if piece.squad and state.board.pits:
        barred |= stopped_pits(state)
    return stance.moves(state.occupied | state.closed | state.blocked, barred)


def open_strides(state: State, piece: Piece) -> Sequence[Stride]:
    """The moves that the piece could make now."""
    return _moves(state, piece).strides


def step_to(
    table: "Hulk", piece: Piece, square: Square, facing: Facing, cause: str, rule: str
) -> None:
    """Move a piece by whatever means, and meet what awaits it there."""
    state = table.state
    state.move(piece, square)
    table.tell("moved", rule, piece=piece.id, square=square_name(square), cause=cause)
    if facing != piece.facing:
        face(table, piece, facing, "step", "modern.action.alien-free-turn")
    if piece.burdened:
        state.change(piece, trudged=piece.trudged + 1)
    table.rules.arrived(table, state.pieces[piece.id])


def why_barred(state: State, piece: Piece, square: Square) -> Notice | None:
    """Why the piece may not be on a square next to it, however it got there."""
    board, bit = state.board, state.board.bit.get(square, 0)
    if not bit or bit & state.absent:
        return Notice("refuse-wall", {}, "classic.move.blocked")
    if bit & state.blocked:
        return Notice("refuse-blocked", {}, "classic.move.blocked")
    if bit & state.closed:
        return Notice("refuse-closed-door", {}, "classic.move.blocked")
    if bit & state.occupied:
        return Notice("refuse-occupied", {"other": state.at[square]}, "classic.move.blocked")
    if bit & flames_barring(state, piece):
        return Notice("refuse-flames", {}, "classic.flamer.barrier")
    if piece.unit.is_blip and board.grid.around[square] & state.marine_squares:
        return Notice("refuse-blip-adjacent", {}, "classic.blip.no-adjacent")
    if piece.unit.is_blip and bit & shunned_by_blip(state, piece):
        return Notice("refuse-blip-seen", {}, "classic.blip.no-sight")
    if bit & beyond_leash(state, piece):
        return Notice("refuse-leash", {"other": piece.master}, "modern.wolf.leash")
    if piece.squad and bit & stopped_pits(state):
        return Notice("refuse-stopped-pit", {}, "modern.pit.marine-falls")
    return None


def why_weary(piece: Piece) -> Notice | None:
    """Why its burden lets it go no further this round."""
    if piece.burdened and piece.trudged >= BURDENED_SQUARES:
        return Notice("refuse-burden-moves", {"piece": piece.id}, "modern.canister.burden")
    return None


def _every_move(state: State, piece: Piece) -> list[Option]:
    """With a turn, with a shot or with neither."""
    moves = _moves(state, piece)
    return moves.with_shots if piece.unit.is_marine and piece.has_free_shot else moves.plain


class Moving(ActionRule[State]):
    action: ClassVar[type[Action]] = Move
    walks = True
    aboard_only = False

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        facing = piece.facing
        return [stride.move for stride in open_strides(state, piece) if stride.facing == facing]

    def lister(self) -> Callable[[State, Piece], Sequence[Option]] | None:
        return _every_move if self.action is Move else None

    def price(self, state: State, piece: Piece, action: Move) -> int:
        return self._stride(state, piece, action).price

    def resolve(self, table: "Hulk", piece: Piece, action: Move) -> None:
        stride = self._stride(table.state, piece, action)
        step_to(table, piece, action.square, stride.facing, stride.way, _RULES[stride.way])

    def _stride(self, state: State, piece: Piece, action: Move) -> Stride:
        facing = getattr(action, "facing", piece.facing)
        unit, square = walks_like(piece.unit), action.square
        for stride in strides(state.board, unit, piece.square, piece.facing, state.rubble):
            if stride.facing == facing and stride.link.square == square:
                return stride
        raise LookupError(action)

    def why_none(self, state: State, piece: Piece) -> Notice:
        if piece.entry is not None:
            return self.refusal(state, piece, Move(piece.entry.square))
        hemmed_in = Notice("refuse-hemmed-in", {"piece": piece.id}, "classic.move.blocked")
        return why_weary(piece) or hemmed_in

    def refusal(self, state: State, piece: Piece, action: Move) -> Notice:
        square = action.square
        if piece.entry is not None:
            reason = why_held(state, piece)
            if not reason and square == piece.entry.square:
                reason = why_barred(state, piece, square)
            return reason or Notice("refuse-entry-square", {}, "classic.entry.enter")
        if reason := why_weary(piece):
            return reason
        if way := state.board.passages.get(piece.square, {}).get(square):
            barred = passage_price(piece.unit, way) and why_barred(state, piece, square)
            return barred or Notice("refuse-unit", {"piece": piece.id}, _RULES[way])
        if square not in state.board.grid.floor:
            return Notice("refuse-wall", {}, "classic.move.blocked")
        if not state.board.grid.around[piece.square] & state.board.bit[square]:
            return Notice("refuse-not-adjacent", {}, "classic.board.adjacent")
        if reason := why_barred(state, piece, square):
            return reason
        if step_price(piece.unit, piece.square, piece.facing, square) is None:
            return Notice("refuse-sideways", {}, "classic.move.directions")
        return Notice("refuse-diagonal", {}, "classic.move.diagonal")


class MovingAndTurning(Moving):
    action = MoveAndTurn

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.turns_with_step

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        facing = piece.facing
        return [stride.move for stride in open_strides(state, piece) if stride.facing != facing]

    def refusal(self, state: State, piece: Piece, action: Move) -> Notice:
        if any(stride.link.square == action.square for stride in open_strides(state, piece)):
            return Notice("refuse-step-turn", {}, "modern.action.alien-free-turn")
        return super().refusal(state, piece, action)

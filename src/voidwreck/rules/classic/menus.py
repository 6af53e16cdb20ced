"""A piece's actions depend on little of the game, so each list is worked out only once."""

from voidwreck.engine.actions import Action
from voidwreck.engine.memo import Recall
from voidwreck.rules.hulk import points
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.entries import is_shut
from voidwreck.rules.hulk.movement import shunned_by_blip
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.state import Piece

_listed = Recall[list[Action]](1 << 14)


def affordable(table: Hulk, piece: Piece, purse: Purse) -> list[Action]:
    """The key must hold all that any classic rule's `options` reads."""
    state, square, entry = table.state, piece.square, piece.entry
    if state.cat is not None and (piece.squad or not state.cat.carrier):
        return points.affordable(table, piece, purse)
    board, closed, marines = state.board, state.closed, state.marine_squares
    near = board.bit[entry.square] if entry else board.grid.around[square]
    own: object
    if piece.squad:
        cone = board.cone(square, piece.facing)
        arc = cone.wedge and cone.wedge & cone.seen(state.occupied | closed | state.flames)
        figures = state.occupied ^ marines ^ state.blip_squares
        own = arc, arc & closed, arc & figures, piece.shots > 0, piece.jammed, piece.overwatch
    elif piece.value:
        is_shy = near & state.in_view or board.walking.within(piece.foothold, 2) & marines
        own = state.active == piece.id, is_shy and near & shunned_by_blip(state, piece)
    else:
        own = state.turned_free and state.active == piece.id
    taken = near & state.occupied
    key = (
        board, piece.unit.id, square, piece.facing, purse.ap, purse.cp, own,
        entry and (piece.id in state.lurking or is_shut(state, entry)),
        taken, taken and taken & marines, taken and taken & state.blip_squares,
        near & closed, near & state.doors, state.flames,
    )  # fmt: skip
    if (actions := _listed.get(key)) is None:
        actions = _listed.keep(key, points.affordable(table, piece, purse))
    return actions

"""A piece's actions depend on little of the game, so each list is worked out only once."""

from voidwreck.engine.actions import Action
from voidwreck.engine.memo import Recall
from voidwreck.rules.hulk import points
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.state import Piece

_listed = Recall[list[Action]](1 << 14)


def affordable(table: Hulk, piece: Piece, purse: Purse) -> list[Action]:
    """The key holds all that any classic rule's `options` reads, but for the cases passed over."""
    state, unit, square = table.state, piece.unit, piece.square
    board = state.board
    if piece.entry is not None or (
        state.cat is not None and (piece.squad or not state.cat.carrier)
    ):
        return points.affordable(table, piece, purse)
    near, closed, marines = board.grid.around[square], state.closed, state.marine_squares
    if piece.squad:
        cone = board.cone(square, piece.facing)
        arc = cone.wedge and cone.wedge & cone.seen(state.occupied | closed | state.flames)
        figures = state.occupied ^ marines ^ state.blip_squares
        arms = piece.shots > 0, piece.jammed, piece.overwatch
        own: object = arc, arc & closed, arc & figures, arms
    elif piece.value:
        if near & state.in_view or board.walking.within(square, 2) & marines:
            return points.affordable(table, piece, purse)
        own = state.active == piece.id
    else:
        own = state.turned_free and state.active == piece.id
    key = (
        board, unit.id, square, piece.facing, purse.ap, purse.cp, own,
        near & state.occupied, near & marines, near & state.blip_squares,
        near & closed, near & state.doors, state.flames,
    )  # fmt: skip
    if (actions := _listed.get(key)) is None:
        actions = _listed.keep(key, points.affordable(table, piece, purse))
    return actions

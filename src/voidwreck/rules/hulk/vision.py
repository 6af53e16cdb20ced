"""Who sees what."""

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square, in_wedge
from voidwreck.rules.hulk.state import Piece, State


def seen_by(state: State, marine: Piece) -> Mask:
    return state.board.cone(marine.square, marine.facing).seen(state.obstacles)


def in_fire_arc(state: State, marine: Piece, reach: int | None = None) -> Mask:
    """What a Marine sees in his fire arc, within a range if one is given."""
    cone = state.board.cone(marine.square, marine.facing)
    wedge = cone.wedge if reach is None else cone.wedge_within(reach)
    return wedge & cone.seen(state.obstacles)


def seen(state: State, vacated: Mask = 0) -> Mask:
    """What any Marine sees, or would see if the pieces on some squares had left them."""
    obstacles = state.obstacles
    if vacated:
        obstacles &= ~vacated | state.flames
    squares = 0
    for cone in state.cones:
        squares |= cone.seen(obstacles)
    return squares


def why_unseen(state: State, viewer: Piece, square: Square) -> Notice | None:
    """Why a piece cannot aim at a square."""
    if in_fire_arc(state, viewer) & state.board.bit.get(square, 0):
        return None
    if in_wedge(viewer.square, viewer.facing, square):
        return Notice("refuse-unseen", {"piece": viewer.id}, "classic.sight.obstacles")
    return Notice("refuse-arc", {"piece": viewer.id}, "classic.sight.arcs")


def witnesses(state: State, square: Square) -> list[Piece]:
    """The Marines who see a square, in roster order."""
    bit = state.board.bit.get(square, 0)
    if not bit & state.in_view:
        return []
    obstacles, views = state.obstacles, zip(state.marines, state.cones, strict=False)
    return [state.pieces[name] for name, cone in views if cone.seen(obstacles) & bit]

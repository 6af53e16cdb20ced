"""What awaits a piece on the square that it has moved to: flames, or a fall."""

from voidwreck.engine.events import Notice
from voidwreck.engine.squares import square_name
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern import blasts, hits
from voidwreck.rules.modern.state import Modern, ModernState
from voidwreck.rules.modern.units import WEAPONS

FALLS = "modern.pit.marine-falls"
BURNS = "modern.flamer.persistent"


def _burns(state: ModernState, piece: Piece) -> bool:
    return (
        bool(state.flames & state.board.bit[piece.square])
        and "hard-to-kill" not in piece.unit.traits
    )


def _falls(state: ModernState, piece: Piece) -> bool:
    return piece.unit.seat == MARINES and piece.square in state.board.pits


def warnings(state: ModernState, stages: list[Piece]) -> list[Notice]:
    found, last = [], stages[-1]
    if count := sum(_burns(state, stage) for stage in stages):
        found.append(Notice("warn-burning-steps", {"count": count}, BURNS))
    if _falls(state, last):
        below = state.board.pits[last.square]
        found.append(Notice("warn-fall", {"piece": last.id, "lost": int(below is None)}, FALLS))
        if below is not None and below in state.at:
            found.append(Notice("warn-crush", {"other": state.at[below]}, "modern.pit.crush"))
    return found


def arrive(table: Modern, piece: Piece) -> None:
    state = table.state
    if _burns(state, piece):
        shot = hits.aim(WEAPONS["heavy-flamer"], piece.unit)
        if blasts.roll_for(table, piece.square, shot, "flames", BURNS):
            kill(table, piece, "flames", BURNS)
            return
    while piece.id in state.pieces and _falls(state, piece):
        below = state.board.pits[piece.square]
        if below is None:
            kill(table, piece, "fall", FALLS)
            return
        if (crushed := state.piece_at(below)) is not None:
            kill(table, crushed, "crush", "modern.pit.crush")
        if piece.id in state.pieces:  # a wolf that lands on its master leaves with him
            state.move(piece, below)
            state.ap[piece.id] = 0
            state.fallen |= {piece.id}
            table.tell("moved", FALLS, piece=piece.id, square=square_name(below), cause="fall")
            piece = state.pieces[piece.id]

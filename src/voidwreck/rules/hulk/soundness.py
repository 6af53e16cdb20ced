"""What the rules take for granted of any state, checked in one that comes from a file."""

from collections.abc import Iterator, Sequence

from voidwreck.engine.squares import NOWHERE, square_name
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES


def check(state: State, pieces: Sequence[Piece]) -> None:
    """Before the pieces are added. Raises ValueError, naming the first fault."""
    for fault in _faults(state, pieces):
        raise ValueError(fault)


def _faults(state: State, pieces: Sequence[Piece]) -> Iterator[str]:
    if state.doors & ~state.board.doors:
        yield "it has a door where the mission has none"
    ids, squares = set[str](), set[int]()
    for piece in pieces:
        if piece.id in ids:
            yield f"{piece.id} is listed twice"
        if piece.on_map and piece.square in squares:
            yield f"two pieces stand on {square_name(piece.square)}"
        ids.add(piece.id)
        squares.add(piece.square)
        if fault := _fault_of(state, piece):
            yield f"{piece.id} {fault}"


def _fault_of(state: State, piece: Piece) -> str | None:
    unit, _, number = piece.id.rpartition("-")
    if unit != piece.unit.id or not number.isdecimal():
        return f"is not the name of a {piece.unit.id}"
    if piece.unit.seat == MARINES:
        in_squad = 1 <= piece.squad <= len(state.board.scenario.squads)
        return None if in_squad else "is in no squad of the mission"
    if piece.squad:
        return "cannot be in a squad"
    # The next to appear would otherwise take its name.
    if int(number) > (state.blips_drawn if piece.unit.is_blip else state.figures_placed):
        return "has not yet been drawn"
    return "is nowhere" if piece.square == NOWHERE else None

"""Opening and closing doors."""

from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.skirmish.state import Play, State

COST = 1
OPERATE = "skirmish.door.operate"


def workable(state: State, doors: Mask) -> Mask:
    """Those of the intact doors that nothing is in the way of."""
    return doors & ~(state.occupied | state.board.grid.mask(state.relics))


def swing(state: State, square: Square) -> dict[str, str]:
    """Open or close a door, and give the arguments that tell of it."""
    bit = state.board.bit[square]
    state.solid ^= bit
    return {"square": square_name(square), "state": "closed" if state.solid & bit else "open"}


def operate(table: Play, piece: str, square: Square) -> None:
    table.tell("door", OPERATE, piece=piece, cause="hand", **swing(table.state, square))

"""What a death changes."""

from typing import TYPE_CHECKING

from voidwreck.engine.events import Event
from voidwreck.engine.squares import square_name
from voidwreck.rules.hulk import blips
from voidwreck.rules.hulk.state import Cat, Piece
from voidwreck.rules.hulk.units import ALIENS

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


def kill(table: "Hulk", piece: Piece, cause: str, rule: str) -> None:
    state = table.state
    blips.take_off(table, piece, shown=state.board.counts_kills)
    square = square_name(piece.square)
    table.tell("killed", rule, piece=piece.id, seat=piece.unit.seat, square=square, cause=cause)
    if piece.unit.is_blip:
        # Only a mission that counts kills shows what a burnt blip was.
        if state.board.counts_kills:
            state.kills += piece.value
            args = {"piece": piece.id, "value": piece.value}
            scored = Event("blip-scored", args, "classic.mission.exterminate.kills", reveals=True)
            table.events.append(scored)
    elif piece.unit.seat == ALIENS:
        state.kills += 1
    else:
        state.sergeants -= "sergeant" in piece.unit.traits
        if state.cat is not None and state.cat.carrier == piece.id:
            state.cat = Cat(piece.square, damage=state.cat.damage)
    table.rules.departed(table, piece, killed=True)

"""Stunned aliens, which count as having acted until the end phase."""

from voidwreck.engine.table import Step
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern.state import Modern


def stun(table: Modern, alien: Piece) -> None:
    state = table.state
    state.stunned |= {alien.id}
    if state.turn == ALIENS:
        state.finished |= {alien.id}
    table.tell("marked", "modern.stun.effect", piece=alien.id, marker="stunned")


class SitOut(Step, frozen=True):
    """At the start of the aliens' turn."""

    def run(self, table: Modern) -> None:
        table.state.finished |= table.state.stunned

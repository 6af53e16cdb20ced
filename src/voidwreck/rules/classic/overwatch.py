"""Overwatch fire, which is compulsory, and which a jam ends."""

from voidwreck.engine.table import Step
from voidwreck.rules.classic import bolter
from voidwreck.rules.hulk import overwatch
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.edition import Hulk


class OverwatchFire(Step, frozen=True):
    """Everyone triggered by one action fires at once, so all roll before the target falls."""

    target: str
    marines: tuple[str, ...]

    def run(self, table: Hulk) -> None:
        state, killed = table.state, False
        target = state.pieces[self.target]
        for marine in map(state.pieces.__getitem__, self.marines):
            pool, hit = bolter.fire(table, marine, target.square, 0, "overwatch", overwatch.TRIGGER)
            killed |= hit
            if overwatch.jam_on_double(table, marine, pool):
                overwatch.lose(table, marine, "jam")
        if killed:
            kill(table, target, "bolter", "classic.overwatch.shot")

"""What follows every action and event: defeat, reveals, engagement and overwatch, in that order."""

from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import blips, objectives, overwatch
from voidwreck.rules.skirmish.state import Play
from voidwreck.rules.skirmish.terms import BLUE, RED


class Aftermath(Step, frozen=True):
    actor: str | None = None
    """The model that may draw overwatch fire."""
    looks: bool = True
    """Something may have come into sight."""

    def run(self, table: Play) -> None:
        state = table.state
        if not (state.held[RED] and state.held[BLUE]):
            objectives.wiped_out(table)
            return
        if self.looks and state.blip_squares and (steps := blips.reveal(table)):
            table.push(*steps, self)
            return
        if not state.watchers:
            return
        for name in state.watchers if self.looks else ():
            if state.opponents(state.pieces[name]):
                overwatch.lapse(table, name, "engaged")
        actor = state.pieces.get(self.actor or "")
        if actor is not None and overwatch.shots_at(state, actor):
            table.push(overwatch.Watching(actor.id), Aftermath(actor.id))

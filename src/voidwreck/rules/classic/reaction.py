"""What an alien's action sets off: conversions, overwatch, then one command point reaction."""

from voidwreck.engine.squares import Square
from voidwreck.engine.table import Step
from voidwreck.rules.classic.overwatch import OverwatchFire
from voidwreck.rules.hulk import overwatch, vision
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.reaction import Reaction
from voidwreck.rules.hulk.victory import VICTORY


class Aftermath(Step, frozen=True):
    """Notes who saw the action as it ended, before any conversion changes the view."""

    actor: str
    square: Square
    """Where it began, which is also where it ended if it did not survive."""
    decisive: bool
    """Whether the action itself could have ended the game."""

    def run(self, table: Hulk) -> None:
        state = table.state
        actor = state.pieces.get(self.actor)
        square = actor.square if actor else self.square
        if witnesses := vision.witnesses(state, square):
            names = tuple(marine.id for marine in witnesses)
            table.push(Reaction(self.actor, square, names))
            if actor and (watchers := overwatch.watching(state, actor)):
                fire = OverwatchFire(actor.id, tuple(marine.id for marine in watchers))
                table.push(fire, EXPOSURE, VICTORY)
        if self.decisive:
            table.stack.append(VICTORY)
        if state.blip_squares & state.in_view:
            table.stack.append(EXPOSURE)

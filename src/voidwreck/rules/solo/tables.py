"""The aliens' side, run by the solo tables."""

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.table import Prompt, Step
from voidwreck.rules.hulk.edition import Hulk, Stealers
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.solo import choices
from voidwreck.rules.solo.spawn import StartingBlips
from voidwreck.rules.solo.turn import AlienTurn


class SoloTables(Stealers):
    automatic = True

    def setup(self, *deployment: Step) -> tuple[Step, ...]:
        return *deployment, StartingBlips()

    def turn(self, *opening: Step) -> tuple[Step, ...]:
        return (AlienTurn(opening),)

    def exposed_ap(self, state: State, blip: Piece) -> int | None:
        return state.ap_left(blip) or None

    def decide(self, table: Hulk, step: Prompt, decision: Decision) -> Action:
        return choices.decide(table, step, decision)

"""The aliens' side as the book has it, run by a player."""

from voidwreck.engine.table import Step
from voidwreck.rules.hulk.action_phase import AlienActions
from voidwreck.rules.hulk.edition import Hulk, Stealers
from voidwreck.rules.hulk.entries import Reinforcement
from voidwreck.rules.hulk.state import Phase, Piece, State


class BeginPhase(Step, frozen=True):
    phase: Phase

    def run(self, table: Hulk) -> None:
        table.state.phase = self.phase


class StealerPlayer(Stealers):
    def setup(self, *deployment: Step) -> tuple[Step, ...]:
        return Reinforcement(), *deployment

    def turn(self, *opening: Step) -> tuple[Step, ...]:
        return *opening, Reinforcement(), BeginPhase("action"), AlienActions()

    def exposed_ap(self, state: State, blip: Piece) -> int | None:
        return None if blip.id == state.active or blip.id in state.finished else state.ap_left(blip)

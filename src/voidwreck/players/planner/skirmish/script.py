"""The planner's own script: the tactician's, with what a stronger player knows."""

from random import Random
from typing import NamedTuple

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.planner.skirmish import seeding
from voidwreck.players.tactician.skirmish.orders import Order
from voidwreck.players.tactician.skirmish.phase import Phase
from voidwreck.players.tactician.skirmish.player import SkirmishScript
from voidwreck.rules.skirmish.state import Piece, State


class Temper(NamedTuple):
    """Factors on the tactician's orders, which explain them."""

    pace: float = 1.0
    wariness: float = 1.0
    thrift: float = 1.0
    zeal: float = 1.0
    slips: bool = False

    def applied(self, order: Order) -> Order:
        pace, wariness, thrift, zeal, slips = self
        return order._replace(
            pace=order.pace * pace, wariness=wariness, thrift=thrift, zeal=zeal, slips=slips
        )


BOLD = Temper(wariness=0.4, thrift=0.6, zeal=1.7, slips=True)
"""A team is in a race: a model that hangs back in a doorway holds up all the others."""
STUBBORN = Temper(thrift=5)
"""An enemy that draws no riposte lives to bar the way for longer."""

TEAM_TEMPERS = (
    BOLD,
    BOLD._replace(pace=0.3),
    BOLD._replace(pace=3),
    Temper(pace=0.5, wariness=2, thrift=2, slips=True),
)
"""As usual, fight, rush, hang back."""
ENEMY_TEMPERS = (STUBBORN, Temper(wariness=0.3), STUBBORN._replace(pace=4, wariness=0.3))
"""As usual, strike whatever the riposte, close in."""


def tempers(state: State) -> tuple[Temper, ...]:
    """For this phase, the usual one first."""
    return ENEMY_TEMPERS if state.phase == "enemy" else TEAM_TEMPERS


class Drill(Phase):
    def __init__(self) -> None:
        super().__init__()
        self.temper: Temper | None = None
        """Everyone's in this phase, once that is settled."""

    def begin(self) -> None:
        super().begin()
        self.temper = None

    def orders(self, state: State, pieces: list[Piece]) -> dict[str, Order]:
        temper = self.temper or tempers(state)[0]
        return {name: temper.applied(each) for name, each in super().orders(state, pieces).items()}


class Veteran(SkirmishScript):
    phase: Drill

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.phase = Drill()

    def choose(self, game: Game, decision: Decision) -> Action:
        if decision.prompt == "blip":
            return seeding.blip(game.table.state, decision, self._rng)
        return super().choose(game, decision)

"""A decision with the sampled game behind it, as each part of the script is handed it."""

from functools import cached_property
from random import Random
from typing import TypeVar

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.tactician.crusade.orders import Orders, orders_for
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import Play

A = TypeVar("A", bound=Action)


class Question:
    def __init__(self, game: Game, decision: Decision, rng: Random) -> None:
        self.table: Play = game.table
        self.step, self.decision, self.rng = game.asking, decision, rng
        self.state, self.lists = self.table.state, self.table.rules.lists
        self.seat, self.actions = decision.seat, decision.actions

    @property
    def battle(self) -> Battle:
        return self.state.field

    @property
    def piece(self) -> Model:
        """The one that the question is about."""
        model = self.state.model(self.decision.piece or "")
        assert model is not None
        return model

    @cached_property
    def orders(self) -> Orders:
        return orders_for(self.table, self.seat)

    def of(self, kind: type[A]) -> list[A]:
        return [action for action in self.actions if isinstance(action, kind)]

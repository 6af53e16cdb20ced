"""One script for both editions: what the modern one leaves unanswered goes to the classic."""

from copy import copy
from random import Random
from typing import Self

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.tactician.classic import chores, deployment, reactions
from voidwreck.players.tactician.classic.alien_turn import AlienTurn
from voidwreck.players.tactician.classic.marine_turn import MarineTurn
from voidwreck.players.tactician.hulk.turn import ActionTurn
from voidwreck.players.tactician.modern.player import ModernScript
from voidwreck.rules.hulk.reaction import Reaction
from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.units import ALIENS, MARINES
from voidwreck.rules.modern.state import ModernState

_ANSWERS = {
    "deploy": deployment.place,
    "carrier": deployment.carrier,
    "face": chores.face,
    "place": chores.place,
    "expose": chores.expose,
    "entry": chores.least_harmful_entry,
    "cat": chores.move_cat,
    "free-turn": reactions.free_turn,
}


class HulkScript:
    def __init__(self, rng: Random, ambush: float = chores.FROM_THE_GOAL) -> None:
        """`ambush` is how much it matters that blips arrive near the Marines' goal."""
        self._rng, self._ambush = rng, ambush
        self._marines = MarineTurn(rng)
        self._turns: dict[str, ActionTurn] = {MARINES: self._marines, ALIENS: AlienTurn(rng)}
        self._modern = ModernScript(rng)

    def fork(self, rng: Random) -> Self:
        twin = copy(self)
        twin._rng, twin._modern = rng, self._modern.fork(rng)
        twin._marines = self._marines.fork(rng)
        twin._turns = {MARINES: twin._marines, ALIENS: self._turns[ALIENS].fork(rng)}
        return twin

    def turn(self, state: State, seat: str) -> ActionTurn:
        return (self._modern.turns if isinstance(state, ModernState) else self._turns)[seat]

    def choose(self, game: Game, decision: Decision) -> Action:
        table = game.table
        if isinstance(table.state, ModernState) and (action := self._modern.choose(game, decision)):
            return action
        if decision.prompt == "act":
            return self._turns[decision.seat].choose(table, decision)
        if decision.prompt == "reinforce":
            return chores.reinforce(table, decision, self._rng, self._ambush)
        if decision.prompt == "free-shot":
            return reactions.free_shot(table, decision, self._marines.orders(table))
        if isinstance(game.asking, Reaction):
            return reactions.react(table, decision, game.asking)
        if answer := _ANSWERS.get(decision.prompt):
            return answer(table, decision, self._rng)
        return self._rng.choice(decision.actions)

"""Hands each kind of question to the part of the script that answers it."""

from copy import copy
from random import Random
from typing import Self

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.game import Game
from voidwreck.engine.table import Prompt
from voidwreck.players.tactician.hulk.turn import ActionTurn
from voidwreck.players.tactician.modern import chores, reactions
from voidwreck.players.tactician.modern.alien_turn import AlienTurn
from voidwreck.players.tactician.modern.marine_turn import MarineTurn
from voidwreck.rules.hulk.reaction import Reaction
from voidwreck.rules.hulk.units import ALIENS, MARINES

_ANSWERS = {
    "deploy": chores.deploy,
    "carrier": chores.carrier,
    "face": chores.face,
    "place": chores.place,
    "expose": chores.expose,
    "reinforce": chores.reinforce,
    "entry": chores.least_harmful_entry,
    "breach": chores.breach,
    "species": chores.species,
    "torpedo": chores.first_ashore,
    "dock": chores.dock,
    "lightning": chores.chain,
}
_STANDING_ORDERS = {
    "overwatch": "fire",
    "redraw": "low",
    "intercept": "least",
    **dict.fromkeys(("instinct", "parry", "guard", "psi", "narthecium"), "helps"),
}
"""For the questions that the rules can answer from their exact odds."""


class ModernScript:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._marines, self._aliens = MarineTurn(rng), AlienTurn(rng)

    @property
    def turns(self) -> dict[str, ActionTurn]:
        return {MARINES: self._marines, ALIENS: self._aliens}

    def fork(self, rng: Random) -> Self:
        twin = copy(self)
        twin._rng = rng
        twin._marines, twin._aliens = self._marines.fork(rng), self._aliens.fork(rng)
        return twin

    def choose(self, game: Game, decision: Decision) -> Action | None:
        """None for a question that is answered alike in every edition."""
        table, asking = game.table, game.asking
        if decision.prompt == "act":
            return self.turns[decision.seat].choose(table, decision)
        if decision.prompt == "reinforce":
            wanted, self._aliens.reinforcement = self._aliens.reinforcement, None
            if wanted in decision.actions:
                return wanted
        if isinstance(asking, Reaction):
            return reactions.react(table, decision, asking)
        if decision.prompt == "free-shot":
            order = self._marines.orders(table)[decision.piece or ""]
            return reactions.free_shot(table, decision, order)
        if answer := _ANSWERS.get(decision.prompt):
            return answer(table, decision, self._rng)
        if decision.prompt in _STANDING_ORDERS and isinstance(asking, Prompt):
            ordered = asking.ordered(table, decision, _STANDING_ORDERS)
            return next((a for a in ordered if a in decision.actions), decision.actions[0])
        return None

"""The planner's own script: the tactician's, with what a stronger player knows."""

from functools import partial
from random import Random

from voidwreck.players.planner.crusade import openings, reflexes, sorties, wards
from voidwreck.players.tactician.crusade import network, reactions
from voidwreck.players.tactician.crusade.activation import Plan
from voidwreck.players.tactician.crusade.orders import CONTACT, Orders, Temper, is_decisive
from voidwreck.players.tactician.crusade.player import ANSWERS, CrusadeScript
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.players.tactician.crusade.turn import Turn
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.units import ALIENS, MARINES

USUAL = {
    MARINES: Temper(pace=0.7, regard=1.3, caution=3.5),
    ALIENS: Temper(regard=1.3, caution=1.8),
}
"""Both sides do better to let the other walk into range. The Tyranids are also outnumbered."""
LAST_STAND = Temper(pace=0.6, regard=1.5, caution=2.8)
"""The Tyranids' temper in a battle that would lose them the game."""
ALARM = 2.0
"""The urge that the Tyranids draw from a Marine at the marker."""


class VeteranTurn(Turn):
    activation = sorties.Sortie

    def catch_up(self, asked: Question) -> bool:
        if is_new := super().catch_up(asked):
            threats = (wards.threat(asked.orders, each) for each in asked.orders.enemies)
            self._urge += ALARM * max(threats, default=0)
            at_bay = asked.seat == ALIENS and is_decisive(asked.table)
            self.temper = LAST_STAND if at_bay else USUAL[asked.seat]
        return is_new

    def _first_action(self, orders: Orders, able: list[Model]) -> tuple[Model, Plan] | None:
        """A piece that has begun a sortie sees it through before the others get in its way."""
        for piece in able:
            if piece.id == self._piece and piece.acted and orders.front[piece.square] <= CONTACT:
                plan = self._weigh(orders, piece)
                if plan and plan.value > sorties.EXTRA_ACTION:
                    return piece, plan
        return super()._first_action(orders, able)


class Veteran(CrusadeScript):
    answers = ANSWERS | {
        "prepare": openings.prepare,
        "unveil": openings.unveil,
        "network": partial(network.deploy, eager=True),
        "place": openings.place,
        "react": partial(reactions.react, judge=reflexes.judge),
        "respond": partial(reactions.respond, judge=reflexes.judge),
    }

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.turn = VeteranTurn()

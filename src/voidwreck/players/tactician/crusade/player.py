"""Hands each of the crusade's questions to the part of the script that answers it."""

from collections.abc import Callable, Mapping
from random import Random
from typing import ClassVar, Self

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.tactician.crusade import (
    artefacts,
    buying,
    campaign,
    hive,
    network,
    placing,
    reactions,
)
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.players.tactician.crusade.turn import Turn


def _first(asked: Question) -> Action:
    return asked.actions[0]


def _decline(asked: Question) -> Action:
    return PASS


ANSWERS: dict[str, Callable[[Question], Action]] = {
    "buy": buying.buy,
    "breed": buying.breed,
    "display": campaign.deploy,
    "explore": campaign.explore,
    "duct": _first,
    "avoid": _first,
    "encounter": campaign.encounter,
    "relieve": campaign.relieve,
    "network": network.deploy,
    "retire": network.retire,
    "bearer": artefacts.bearer,
    "identify": artefacts.identify,
    "jump": artefacts.jump,
    "decoy": artefacts.towards_enemy,
    "launch": artefacts.towards_enemy,
    "quarry": artefacts.quarry,
    "prey": artefacts.quarry,
    "prepare": hive.prepare,
    "unveil": hive.unveil,
    "summon": hive.summon,
    "convert": hive.convert,
    "marker": placing.out_of_the_way,
    "cell": placing.out_of_the_way,
    "place": placing.place,
    "nudge": placing.nudge,
    "face": placing.face,
    "watch": placing.face,
    "land": placing.land,
    "react": reactions.react,
    "respond": reactions.respond,
    "parry": reactions.parry,
    "psi": reactions.psi,
    "detonate": reactions.detonate,
    "fate": reactions.fate,
    "bounce": reactions.bounce,
    "retarget": reactions.retarget,
    "melta-dive": _decline,
    "first-target": _first,
    "muzzle": _first,
}


class CrusadeScript:
    answers: ClassVar[Mapping[str, Callable[[Question], Action]]] = ANSWERS

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.turn = Turn()

    def fork(self, rng: Random) -> Self:
        twin = type(self)(rng)
        twin.turn = self.turn.fork()
        return twin

    def planned(self, decision: Decision) -> Action | None:
        return self.turn.unhindered(decision) if decision.prompt == "act" else None

    def choose(self, game: Game, decision: Decision) -> Action:
        if action := self.planned(decision):
            return action
        asked = Question(game, decision, self._rng)
        if decision.prompt in ("act", "slip"):
            return self.turn.choose(asked)
        return self.answers[decision.prompt](asked)

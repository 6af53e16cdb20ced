"""The planner under the crusade rules. It thinks about fights; the script does the rest."""

from collections.abc import Callable, Mapping
from operator import mul
from random import Random
from typing import ClassVar

from voidwreck.engine.game import Game
from voidwreck.players.planner.crusade.script import Veteran
from voidwreck.players.planner.crusade.standing import standing
from voidwreck.players.planner.doctrine import Doctrine, Features, Script
from voidwreck.players.tactician.crusade.orders import Temper
from voidwreck.players.tactician.crusade.player import CrusadeScript
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade.state import State

LEANINGS = (Temper(pace=2, regard=0.6, caution=0.5), Temper(pace=0.4, regard=1.5, caution=2))
"""Bolder and warier, as factors on the usual temper."""
STRIKING_RANGE = 5
"""The steps between the sides within which a turn is worth the thought."""


class CrusadeDoctrine(Doctrine[CrusadeScript]):
    effort = 6
    doubt = 1.3
    weights: ClassVar[Features] = {
        "danger.close.aliens": -0.0873,
        "danger.close.marines": -0.0366,
        "kills": -0.564,
        "losses": 0.341,
        "objective": 4.45,
        "start": -1.17,
        "supplies.unready": -0.173,
        "supplies.watch.aliens": 0.0704,
        "supplies.watch.marines": 0.101,
        "threat.seen.aliens": -0.849,
        "threat.seen.marines": 0.245,
    }

    def script(self, rng: Random) -> CrusadeScript:
        return Veteran(rng)

    def courses(self, script: CrusadeScript, game: Game, rng: Random) -> list[CrusadeScript]:
        """A temper for the whole turn. Thinking again after each piece seldom changed it."""
        assert game.decision is not None
        if game.decision.prompt != "act":
            return []
        asked = Question(game, game.decision, rng)
        if asked.orders.closest > STRIKING_RANGE or not script.turn.catch_up(asked):
            return []
        courses = [script.fork(rng) for _ in LEANINGS]
        for course, leaning in zip(courses, LEANINGS, strict=True):
            course.turn.temper = Temper(*map(mul, script.turn.temper, leaning))
        return [script.fork(rng), *courses]

    def cast(self, course: CrusadeScript, game: Game, rng: Random) -> Mapping[str, Script]:
        """The tactician's script answers, since it is the quicker."""
        assert game.decision is not None
        own = game.decision.seat
        return {s: course.fork(rng) if s == own else CrusadeScript(rng) for s in game.seats}

    def horizon(self, game: Game) -> Callable[[Game], bool]:
        """The side's next turn, or the end of the battle."""
        start = game.table.state.field
        seat, began = start.turn, start.round

        def far_enough(game: Game) -> bool:
            state: State = game.table.state
            battle = state.battle
            return battle is None or (battle.turn == seat and battle.round != began)

        return far_enough

    def standing(self, game: Game) -> Features:
        return standing(game.table)

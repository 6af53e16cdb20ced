"""The planner under the crusade rules. It thinks about fights; the script does the rest."""

from collections.abc import Callable
from random import Random
from typing import ClassVar

from voidwreck.engine.game import Game
from voidwreck.players.planner.crusade_standing import standing
from voidwreck.players.planner.doctrine import Doctrine, Features
from voidwreck.players.tactician.crusade.orders import CONTACT, EVEN, Temper
from voidwreck.players.tactician.crusade.player import CrusadeScript
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade.state import State
from voidwreck.rules.crusade.units import ALIENS, MARINES

LURK, HIDE = Temper(pace=0.3, watch=3), Temper(pace=0.05, regard=2, caution=3)
BRAWL, RUSH = (Temper(pace, regard=0.5, caution=0.3, watch=0.3) for pace in (0.3, 3))
TEMPERS = {MARINES: (EVEN, LURK, HIDE, BRAWL), ALIENS: (EVEN, RUSH, LURK, HIDE, BRAWL)}


class CrusadeDoctrine(Doctrine[CrusadeScript]):
    effort = 16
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
        return CrusadeScript(rng)

    def courses(self, script: CrusadeScript, game: Game, rng: Random) -> list[CrusadeScript]:
        """A temper for the whole turn. Thinking again after each piece seldom changed it."""
        assert game.decision is not None
        if game.decision.prompt != "act":
            return []
        asked = Question(game, game.decision, rng)
        if asked.orders.closest > CONTACT or not script.turn.catch_up(asked):
            return []
        courses = [script.fork(rng) for _ in TEMPERS[asked.seat]]
        for course, temper in zip(courses, TEMPERS[asked.seat], strict=True):
            course.turn.temper = temper
        return courses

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

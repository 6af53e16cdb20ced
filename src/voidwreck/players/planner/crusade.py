"""The planner under the crusade rules. It thinks about fights; the script does the rest."""

from collections.abc import Callable
from random import Random
from typing import ClassVar

from voidwreck.engine.actions import Select
from voidwreck.engine.game import Game
from voidwreck.players.planner.crusade_standing import standing
from voidwreck.players.planner.doctrine import Doctrine, Features
from voidwreck.players.tactician.crusade.orders import CONTACT, EVEN, Temper
from voidwreck.players.tactician.crusade.player import CrusadeScript
from voidwreck.players.tactician.crusade.question import Question
from voidwreck.rules.crusade.activation import DECLARATIONS
from voidwreck.rules.crusade.state import State
from voidwreck.rules.crusade.units import ALIENS, MARINES

LURK, HIDE = Temper(pace=0.3, watch=3), Temper(pace=0.05, regard=2, caution=3)
BRAWL, RUSH = (Temper(pace, regard=0.5, caution=0.3, watch=0.3) for pace in (0.3, 3))
TEMPERS = {MARINES: (EVEN, LURK, HIDE, BRAWL), ALIENS: (EVEN, RUSH, LURK, HIDE, BRAWL)}
THICK = 10
"""A piece within so many steps of the enemy is worth a second thought."""
MOST_PIECES = 8
"""A larger force keeps one temper for its whole turn: each piece matters less and costs more."""


def _tempered(script: CrusadeScript, asked: Question) -> list[CrusadeScript]:
    tempers = dict.fromkeys((script.turn.temper, *TEMPERS[asked.seat]))
    courses = [script.fork(asked.rng) for _ in tempers]
    for course, temper in zip(courses, tempers, strict=True):
        course.turn.retemper(temper)
    return courses


def _second_thoughts(script: CrusadeScript, game: Game, asked: Question) -> list[CrusadeScript]:
    """Between activations, the tempers for the rest of the turn that begin differently."""
    found: dict[object, CrusadeScript] = {}
    for course in _tempered(script, asked):
        probe = course.fork(asked.rng)
        action = probe.choose(game, asked.decision)
        if not found:
            piece = asked.battle.pieces.get(probe.turn.intent[0])
            begins = isinstance(action, (Select, *DECLARATIONS))
            if not (begins and piece and asked.orders.front[piece.square] <= THICK):
                return []
        found.setdefault((action, probe.turn.intent), course)
    return list(found.values())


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
        assert game.decision is not None
        if game.decision.prompt != "act":
            return []
        asked = Question(game, game.decision, rng)
        if asked.orders.closest > CONTACT:
            return []
        if script.turn.catch_up(asked):
            return _tempered(script, asked)
        if script.turn.intent[1] or len(asked.orders.fit) > MOST_PIECES:
            return []
        return _second_thoughts(script, game, asked)

    def horizon(self, game: Game) -> Callable[[Game], bool]:
        """The side's next turn, or the end of the battle."""
        start = game.table.state.field
        seat, began = start.turn, start.round

        def far_enough(game: Game) -> bool:
            state: State = game.table.state
            battle = state.battle
            return battle is None or (battle.turn == seat and battle.round != began)

        return far_enough

    def features(self, game: Game, seat: str) -> Features:
        sign = 1 if seat == MARINES else -1
        return {name: sign * value for name, value in standing(game.table).items()}

"""The planner under the skirmish rules."""

from collections.abc import Callable, Mapping
from itertools import islice
from random import Random
from typing import ClassVar

from voidwreck.engine.actions import END, Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.planner.doctrine import Doctrine, Features, Script
from voidwreck.players.planner.skirmish_standing import standing
from voidwreck.players.tactician.skirmish import routes
from voidwreck.players.tactician.skirmish.phase import Intent, Temper, tempered
from voidwreck.players.tactician.skirmish.player import SkirmishScript
from voidwreck.rules.skirmish.state import RIVAL, State

TEMPERS = (Temper(2.5, 0.3), Temper(0.6, 3.0), Temper(0.25, 0.5))
"""Rush, hang back, fight."""
OTHERS_FIRST = 2
"""How many of the models next in line are tried ahead of the first."""
NEAR = 5
"""The steps within which one model may get in another's way."""


def _hunted(state: State) -> str:
    """The team whose fortunes this phase decides."""
    assert state.turn is not None
    return RIVAL[state.turn] if state.phase == "enemy" else state.turn


class _Onlooker:
    """Lets a simulation skip the phases that concern the other team alone."""

    def __init__(self, script: SkirmishScript, team: str) -> None:
        self._script, self._team = script, team

    def choose(self, game: Game, decision: Decision) -> Action:
        if decision.prompt == "act" and _hunted(game.table.state) != self._team:
            return END
        return self._script.choose(game, decision)

    def fork(self, rng: Random) -> "_Onlooker":
        return _Onlooker(self._script.fork(rng), self._team)


class SkirmishDoctrine(Doctrine[SkirmishScript]):
    effort = 12
    weights: ClassVar[Features] = {"ground.left": -0.5, "ground.party": -0.3, "losses": 2.0}

    def script(self, rng: Random) -> SkirmishScript:
        return SkirmishScript(rng)

    def courses(self, script: SkirmishScript, game: Game, rng: Random) -> list[SkirmishScript]:
        state, decision = game.table.state, game.decision
        assert decision is not None
        if decision.prompt != "act" or script.phase.planned(state, decision):
            return []
        intents = script.phase.intents(state, decision)
        first = next(intents, None)
        if first is None or first.piece.id == state.active:
            return []
        found = {first: Temper()}
        for temper in TEMPERS:
            if actions := tempered(state, first.piece, temper):
                found.setdefault(Intent(first.piece, actions), temper)
        steps = routes.walking(state, first.piece.square)
        for intent in islice(intents, OTHERS_FIRST):
            if steps[intent.piece.square] <= NEAR:
                found[intent] = Temper()
        courses = [script.fork(rng) for _ in found]
        for course, (intent, temper) in zip(courses, found.items(), strict=True):
            course.phase.adopt(state, intent, temper)
        return courses

    def cast(self, course: SkirmishScript, game: Game, rng: Random) -> Mapping[str, Script]:
        state = game.table.state
        scripts = {s: course.fork(rng) if s == state.turn else self.script(rng) for s in game.seats}
        if state.turn is None:
            return scripts
        return {seat: _Onlooker(script, _hunted(state)) for seat, script in scripts.items()}

    def horizon(self, game: Game) -> Callable[[Game], bool]:
        """The end of the phase in which the other side of this fight answers."""
        start: State = game.table.state
        began, is_team = (start.round, start.turn), start.phase == "imperial"

        def far_enough(game: Game) -> bool:
            state: State = game.table.state
            if state.turn == began[1]:
                return state.round != began[0]
            return not is_team and state.phase == "enemy"

        return far_enough

    def features(self, game: Game, seat: str) -> Features:
        return standing(game.table.state, seat)

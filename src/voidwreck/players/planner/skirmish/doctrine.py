"""What the planner tries in a skirmish, and how far it looks."""

from collections.abc import Callable, Mapping
from random import Random
from typing import ClassVar

from voidwreck.engine.actions import END, Action, Decision
from voidwreck.engine.game import Game
from voidwreck.players.planner.doctrine import Doctrine, Features, Script
from voidwreck.players.planner.skirmish.script import Veteran, tempers
from voidwreck.players.planner.skirmish.standing import standing
from voidwreck.players.tactician.skirmish import routes
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, State

NEAR = 10
"""With no enemy within so many steps of a team, there is nothing to think about."""


def _hunted(state: State) -> str:
    """The team whose fortunes this phase decides."""
    assert state.turn is not None
    return RIVAL[state.turn] if state.phase == "enemy" else state.turn


def _is_fighting(state: State, seat: str) -> bool:
    team = state.board.unpack(state.held[seat])
    walks = (routes.walking(state, square) for square in state.board.unpack(state.held[ENEMY]))
    return any(steps[square] <= NEAR for steps in walks for square in team)


class _Onlooker:
    """Lets a simulation skip the phases that concern the other team alone."""

    def __init__(self, script: Veteran, team: str) -> None:
        self._script, self._team = script, team

    def choose(self, game: Game, decision: Decision) -> Action:
        if decision.prompt == "act" and _hunted(game.table.state) != self._team:
            return END
        return self._script.choose(game, decision)

    def fork(self, rng: Random) -> "_Onlooker":
        return _Onlooker(self._script.fork(rng), self._team)


class SkirmishDoctrine(Doctrine[Veteran]):
    effort = 12
    weights: ClassVar[Features] = {
        "danger": -0.229,
        "danger.carrier": -1.43,
        "ground.blips": -0.0979,
        "ground.blips-near": -0.0608,
        "ground.party": -0.143,
        "kills": -0.297,
        "kills.ahead": -0.293,
        "losses": 1.4,
        "objective.left": -0.386,
        "tempo": 0.167,
    }

    def script(self, rng: Random) -> Veteran:
        return Veteran(rng)

    def courses(self, script: Veteran, game: Game, rng: Random) -> list[Veteran]:
        """A temper for the rest of the phase."""
        state, decision = game.table.state, game.decision
        assert decision is not None
        if decision.prompt != "act" or script.phase.planned(state, decision):
            return []
        if script.phase.temper or not _is_fighting(state, _hunted(state)):
            return []
        courses = [script.fork(rng) for _ in tempers(state)]
        for course, temper in zip(courses, tempers(state), strict=True):
            course.phase.temper = temper
        return courses

    def cast(self, course: Veteran, game: Game, rng: Random) -> Mapping[str, Script]:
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

    def standing(self, game: Game) -> Features:
        return standing(game.table.state, game.seats[0])

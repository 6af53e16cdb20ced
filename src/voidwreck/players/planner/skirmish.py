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
from voidwreck.players.tactician.skirmish.phase import EVEN, Intent, Temper, tempered
from voidwreck.players.tactician.skirmish.player import SkirmishScript
from voidwreck.rules.skirmish.state import RIVAL, State

TEAM_TEMPERS = (EVEN, Temper(0.25, 0.5), Temper(0.6, 3), Temper(3, 0.3), Temper(0.1, 2))
"""As usual, fight, hang back, rush, hold."""
ENEMY_TEMPERS = (EVEN, Temper(4, 0.3, spoiling=True), Temper(4, 0.3), Temper(0.25, 0.5))
OTHERS_FIRST = 2
"""How many of the models next in line are tried ahead of the first."""
NEAR = 5
"""The steps within which one model may get in another's way."""


def _hunted(state: State) -> str:
    """The team whose fortunes this phase decides."""
    assert state.turn is not None
    return RIVAL[state.turn] if state.phase == "enemy" else state.turn


def _tempers(state: State) -> tuple[Temper, ...]:
    return ENEMY_TEMPERS if state.phase == "enemy" else TEAM_TEMPERS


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


def _moods(script: SkirmishScript, state: State, rng: Random) -> list[SkirmishScript]:
    """As a phase begins, a temper for everyone."""
    moods = _tempers(state)
    courses = [script.fork(rng) for _ in moods]
    for course, mood in zip(courses, moods, strict=True):
        course.phase.mood = mood
    return courses


def _activations(
    script: SkirmishScript, state: State, decision: Decision, rng: Random
) -> list[SkirmishScript]:
    """The next model's plan in each temper, or a neighbour's plan ahead of it."""
    intents, mood = script.phase.intents(state, decision), script.phase.mood or EVEN
    first = next(intents, None)
    if first is None or first.piece.id == state.active:
        return []
    found = {first: mood}
    for temper in _tempers(state):
        if temper != mood and (actions := tempered(state, first.piece, temper)):
            found.setdefault(Intent(first.piece, actions), temper)
    steps = routes.walking(state, first.piece.square)
    for intent in islice(intents, OTHERS_FIRST):
        if steps[intent.piece.square] <= NEAR:
            found[intent] = mood
    courses = [script.fork(rng) for _ in found]
    for course, (intent, temper) in zip(courses, found.items(), strict=True):
        course.phase.adopt(state, intent, temper)
    return courses


class SkirmishDoctrine(Doctrine[SkirmishScript]):
    effort = 10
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

    def script(self, rng: Random) -> SkirmishScript:
        return SkirmishScript(rng)

    def courses(self, script: SkirmishScript, game: Game, rng: Random) -> list[SkirmishScript]:
        state, decision = game.table.state, game.decision
        assert decision is not None
        if decision.prompt != "act" or script.phase.planned(state, decision):
            return []
        if script.phase.mood is None:
            return _moods(script, state, rng)
        return _activations(script, state, decision, rng)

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

    def standing(self, game: Game) -> Features:
        return standing(game.table.state, game.seats[0])

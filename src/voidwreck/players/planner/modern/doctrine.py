"""What the planner tries in a modern game: tempers, single activations and entries."""

from collections.abc import Callable, Iterator
from random import Random
from typing import ClassVar, cast

from voidwreck.engine.actions import END, Decision, Select
from voidwreck.engine.game import Game
from voidwreck.players.planner.doctrine import Features
from voidwreck.players.planner.hulk import HulkDoctrine
from voidwreck.players.planner.modern.standing import standing
from voidwreck.players.tactician.editions import HulkScript
from voidwreck.players.tactician.hulk.temper import Temper
from voidwreck.players.tactician.modern.alien_turn import AlienTurn
from voidwreck.players.tactician.modern.phase import Phase
from voidwreck.rules.hulk.units import ALIENS, MARINES

DECIDED = 0.04
"""With less of a chance than this on either side, only the temper is worth a thought."""
VICTIMS = 3
RIVALS = 3
"""The other plans that are tried for a piece, or the other entries for a blip."""
DOUBTS = 5
"""The activations that are weighed in one phase. The foremost pieces act first."""


class ModernDoctrine(HulkDoctrine):
    effort = 12
    weights: ClassVar[Features] = {
        "danger": -1.01,
        "danger.key": -0.245,
        "footing": 2.67,
        "footing.blips": 1.95,
        "footing.blockade": -0.652,
        "footing.cleanse": 2.21,
        "footing.destroy": -0.291,
        "footing.escape": 1.71,
        "footing.force": -1.5,
        "footing.operate": -0.569,
        "footing.poison": -1.54,
        "footing.protect": -0.0569,
        "footing.retrieve": -0.335,
        "footing.seek": -0.143,
        "footing.slay": 1.39,
        "ground": -0.708,
        "ground.late": -0.524,
        "kills": -0.416,
        "losses": 1.26,
        "losses.share": 1.55,
        "objective.prizes": 1.4,
    }

    def tempers(self, game: Game, seat: str, rng: Random) -> Iterator[Temper]:
        if seat == MARINES:
            yield from (Temper(haste=4), Temper(haste=0.4), Temper(thrift=3))
            return
        yield from (Temper(rush=False), Temper(rush=True))
        marines = game.table.state.marines
        for name in rng.sample(marines, min(VICTIMS, len(marines))):
            yield Temper(victim=name)

    def courses(self, script: HulkScript, game: Game, rng: Random) -> list[HulkScript]:
        decision = game.decision
        assert decision is not None
        if decision.prompt == "reinforce" and decision.seat == ALIENS:
            return _entries(script, game, decision, rng) if self._is_open(game) else []
        if decision.prompt != "act" or END not in decision.actions:
            return []
        tempered = super().courses(script, game, rng)
        if len(tempered) > 1:
            return tempered
        weighed = _activations(tempered[0] if tempered else script, game, decision, rng)
        return weighed if weighed and self._is_open(game) else tempered

    def _is_open(self, game: Game) -> bool:
        return DECIDED < self.prospects(game, MARINES) < 1 - DECIDED

    def horizon(self, game: Game) -> Callable[[Game], bool]:
        """The aliens look a round further, since the Marines' answer comes in the next."""
        state = game.table.state
        last: int = state.round + (state.turn == ALIENS)
        return lambda game: game.table.state.round > last

    def standing(self, game: Game) -> Features:
        return standing(game.table)


def _entries(script: HulkScript, game: Game, decision: Decision, rng: Random) -> list[HulkScript]:
    own = script.fork(rng).choose(game, decision)
    others = [each for each in decision.actions if each != own and not isinstance(each, Select)]
    courses = []
    for action in (own, *rng.sample(others, min(RIVALS, len(others)))):
        courses.append(course := script.fork(rng))
        cast(AlienTurn, course.turn(game.table.state, ALIENS)).reinforcement = action
    return courses


def _activations(
    script: HulkScript, game: Game, decision: Decision, rng: Random
) -> list[HulkScript]:
    """The next best plan, and some of the rest, which would otherwise be much alike."""

    def phase(each: HulkScript) -> Phase:
        return cast(Phase, each.turn(game.table.state, decision.seat))

    plans = phase(script).runners_up(game.table, decision) if phase(script).doubts < DOUBTS else []
    if not plans:
        return []
    courses = []
    for plan in (None, plans[0], *rng.sample(plans[1:], min(RIVALS, len(plans)) - 1)):
        courses.append(course := script.fork(rng))
        phase(course).bound = plan
        phase(course).doubts += 1
    return courses

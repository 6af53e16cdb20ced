"""Computer players, by name."""

from collections.abc import Callable
from functools import partial
from random import Random

from voidwreck.engine.errors import VoidwreckError
from voidwreck.players.baseline import Baseline
from voidwreck.players.novice import Novice
from voidwreck.players.planner.player import LEAST_EFFORT, MOST_EFFORT, Planner
from voidwreck.players.player import Player
from voidwreck.players.tactician import Tactician
from voidwreck.players.yardsticks import Idle, RandomPlayer

PLAYERS: dict[str, Callable[[Random], Player]] = {
    "idle": Idle,
    "random": RandomPlayer,
    "baseline": Baseline,
    "novice": Novice,
    "tactician": Tactician,
    "planner": Planner,
}
LEVELS = ("novice", "tactician", "planner")
"""The opponents that a person is offered, the weakest first."""
_ONLY = {"baseline": "skirmish"}


def can_play(name: str, rules: str) -> bool:
    return _ONLY.get(name, rules) == rules


def built_in(name: str) -> Callable[[Random], Player] | None:
    """One of `PLAYERS`, or `planner:N`."""
    kind, colon, effort = name.partition(":")
    if not colon or kind != "planner" or effort.isidentifier():
        return PLAYERS.get(name)
    if not (effort.isdecimal() and len(effort) < 9 and LEAST_EFFORT <= int(effort) <= MOST_EFFORT):
        bounds = f"from {LEAST_EFFORT} to {MOST_EFFORT}"
        raise VoidwreckError(f"The planner's effort is a whole number {bounds}, not {effort!r}.")
    return partial(Planner, effort=int(effort))

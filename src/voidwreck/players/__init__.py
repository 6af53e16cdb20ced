"""Computer players, by name."""

from collections.abc import Callable
from random import Random

from voidwreck.players.baseline import Idle, RandomPlayer
from voidwreck.players.player import Player
from voidwreck.players.skirmish import Baseline
from voidwreck.players.tactician import Tactician

PLAYERS: dict[str, Callable[[Random], Player]] = {
    "idle": Idle,
    "random": RandomPlayer,
    "baseline": Baseline,
    "tactician": Tactician,
}
_ONLY = {"baseline": "skirmish"}


def can_play(name: str, rules: str) -> bool:
    return _ONLY.get(name, rules) == rules

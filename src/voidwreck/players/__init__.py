"""Computer players, by name."""

from collections.abc import Callable
from random import Random

from voidwreck.players.baseline import Idle, RandomPlayer
from voidwreck.players.player import Player
from voidwreck.players.tactician import Tactician

PLAYERS: dict[str, Callable[[Random], Player]] = {
    "idle": Idle,
    "random": RandomPlayer,
    "tactician": Tactician,
}

"""Voidwreck plays Space Hulk with every rule enforced. Only these names are promised."""

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.errors import IllegalAction, VoidwreckError
from voidwreck.engine.events import Outcome
from voidwreck.lab.extras import environment
from voidwreck.missions import MissionError
from voidwreck.players.player import Player, Situation
from voidwreck.records import Game, RecordError, load, new_game

__version__ = "0.1.0"

__all__ = [
    "Action",
    "Decision",
    "Game",
    "IllegalAction",
    "MissionError",
    "Outcome",
    "Player",
    "RecordError",
    "Situation",
    "VoidwreckError",
    "__version__",
    "environment",
    "load",
    "new_game",
]

"""Voidwreck plays Space Hulk with every rule enforced. Only these names are promised."""

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.errors import IllegalAction, VoidwreckError
from voidwreck.engine.events import Outcome
from voidwreck.missions import MissionError
from voidwreck.records import Game, RecordError, load, new_game

__version__ = "0.1.0"

__all__ = [
    "Action",
    "Decision",
    "Game",
    "IllegalAction",
    "MissionError",
    "Outcome",
    "RecordError",
    "VoidwreckError",
    "__version__",
    "load",
    "new_game",
]

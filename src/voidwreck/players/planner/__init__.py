"""A player that tries the tactician's likeliest courses in sampled games, and takes the best."""

from voidwreck.players.planner.hints import Hint, hint
from voidwreck.players.planner.player import Planner

__all__ = ["Hint", "Planner", "hint"]

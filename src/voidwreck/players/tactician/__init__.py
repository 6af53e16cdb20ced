"""A fast script for both sides, on exact odds and maps of distance and threat."""

from voidwreck.players.tactician.player import Tactician

__all__ = ["Tactician"]

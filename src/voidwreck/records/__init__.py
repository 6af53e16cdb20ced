"""Games that can be saved: the record file, its replay, and the server's store."""

from voidwreck.records.errors import RecordError
from voidwreck.records.game import Game, load, new_game, start
from voidwreck.records.verification import Verification, verify

__all__ = ["Game", "RecordError", "Verification", "load", "new_game", "start", "verify"]

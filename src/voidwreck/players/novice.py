"""An opponent for a first game: the tactician, with a beginner's lapses."""

from random import Random

from voidwreck.engine.actions import END, PASS, Action, Select
from voidwreck.players.player import Situation
from voidwreck.players.tactician import Tactician

FORGETS_PIECES = 0.2
"""The chance, each time that it would turn to another piece, that it ends the phase instead."""
MISSES_CHANCES = 0.5
"""The chance that it declines what is optional in a fight, such as a reaction."""
_FIGHTING = ("react", "respond", "parry", "overwatch")


class Novice:
    def __init__(self, rng: Random) -> None:
        self._rng, self._tactician = rng, Tactician(rng)

    def choose(self, situation: Situation) -> Action:
        decision, chance = situation.decision, self._rng.random()
        if decision.prompt in _FIGHTING and PASS in decision.actions and chance < MISSES_CHANCES:
            return PASS
        action = self._tactician.choose(situation)
        may_end = decision.prompt == "act" and END in decision.actions
        forgets = may_end and isinstance(action, Select) and chance < FORGETS_PIECES
        return END if forgets and not _would_forfeit(situation) else action


def _would_forfeit(situation: Situation) -> bool:
    """A crusade's battle is lost by a side that ends its turn with nobody on the board."""
    view, seat = situation.view(), situation.decision.seat
    placed = (piece["square"] for piece in view["pieces"] if piece["seat"] == seat)
    return "crusade" in view and not any(placed)

"""The two secrets of the hulk rules: the command counter and the blips' values."""

from random import Random

from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.units import ALIENS, MARINES

COMMAND_COUNTERS = (1, 2, 3, 4, 5, 6)
MOST_COMMAND = max(COMMAND_COUNTERS)


def resample(state: State, seat: str | None, mix: tuple[int, ...], rng: Random) -> None:
    if seat != MARINES and state.command_drawn:
        state.command_drawn = rng.choice([n for n in COMMAND_COUNTERS if n >= state.command_spent])
    if seat != ALIENS:
        # Every counter goes back to the pool, so the mission's mix is all that anyone can know.
        blips = [piece for piece in state.pieces.values() if piece.unit.is_blip]
        values = list(mix)
        for blip in blips:
            state.change(blip, value=values.pop(rng.randrange(len(values))))
        state.pool = tuple(values)


def mask(state: State) -> None:
    if state.command_drawn:
        state.command_drawn = MOST_COMMAND

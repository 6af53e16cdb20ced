"""The two secrets of the hulk rules: the command counter and the blips' values."""

from random import Random

from msgspec.structs import replace

from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.units import ALIENS, MARINES

COMMAND_COUNTERS = (1, 2, 3, 4, 5, 6)
MOST_COMMAND = max(COMMAND_COUNTERS)
_MOST_VERSATILE_BLIP = 3


def resample(state: State, seat: str | None, mix: tuple[int, ...], rng: Random) -> None:
    if seat != MARINES and state.command_drawn:
        needed = state.command_spent - state.command_bonus
        state.command_drawn = rng.choice(COMMAND_COUNTERS[needed - 1 if needed > 0 else 0 :])
    if seat != ALIENS:
        pieces, values = state.pieces, list(mix)
        for shown in state.aside:
            values.remove(shown)
        for name, piece in pieces.items():
            if piece.unit.is_blip:
                pieces[name] = replace(piece, value=values.pop(rng.randrange(len(values))))
        if state.aside_unseen:
            unseen = [values.pop(rng.randrange(len(values))) for _ in state.aside_unseen]
            state.aside_unseen = tuple(sorted(unseen))
        state.pool = tuple(values)


def mask(state: State) -> None:
    if state.command_drawn:
        state.command_drawn = MOST_COMMAND
    for blip in [piece for piece in state.pieces.values() if piece.unit.is_blip]:
        state.change(blip, value=_MOST_VERSATILE_BLIP)

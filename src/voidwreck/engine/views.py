"""The parts of a view that every rule set words alike."""

from collections.abc import Iterable

from voidwreck.engine.squares import NOWHERE, Square, parse_square, square_name


def door_states(
    doors: Iterable[Square], intact: Iterable[Square], closed: Iterable[Square]
) -> dict[str, str]:
    states = dict.fromkeys(doors, "destroyed")
    states |= dict.fromkeys(intact, "open") | dict.fromkeys(closed, "closed")
    return {square_name(door): state for door, state in states.items()}


def name_or_none(square: Square) -> str | None:
    return None if square == NOWHERE else square_name(square)


def square_or_nowhere(name: str | None) -> Square:
    return NOWHERE if name is None else parse_square(name)

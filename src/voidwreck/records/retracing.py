"""Going over one stored turn again, to learn what the record does not hold."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Event
from voidwreck.engine.game import Game
from voidwreck.engine.history import Moment, Played, moments
from voidwreck.engine.table import Table

MISFITS = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)
"""What the rules may raise on a position that they could never have reached."""


class Misfit(Exception):
    """The rules failed on a position from a file."""


@contextmanager
def trusting_nothing() -> Iterator[None]:
    """For running the rules on a file's position. No reader can check all that they assume."""
    try:
        yield
    except MISFITS as error:
        plain = type(error) is ValueError or isinstance(error, msgspec.ValidationError)
        raise Misfit(str(error) if plain else f"{type(error).__name__}: {error}") from None


def play_again(game: Game, stored: Played) -> bool:
    """False if today's rules refuse it."""
    try:
        if stored.is_input:
            game.interject(stored.seat, str(stored.action))
        elif game.decision and game.decision.seat == stored.seat:
            game.apply(stored.action)
        else:
            return False
    except Refusal:
        return False
    return True


def retrace(table: Table[Any, Any], turn: Sequence[Moment]) -> Iterator[tuple[Moment, Game | None]]:
    """Each moment played anew, for as long as it tells the stored story, and the game after it.

    The table holds the turn's position. There is no game once it has run on into the next turn.
    """
    try:
        with trusting_nothing():
            game, since = Game(table), None
        for stored in turn:
            with trusting_nothing():
                if isinstance(stored, Played) and not play_again(game, stored):
                    return
            played, *later = moments(game.history, since)
            if played.rolled != stored.rolled or not tells_alike(played, stored):
                return
            yield played, None if later else game
            if later:
                return
            since = game.history
    except Misfit:
        return


def tells_alike(played: Moment, stored: Moment) -> bool:
    same_length = len(played.events) == len(stored.events)
    return same_length and all(map(_is_alike, played.events, stored.events))


def _is_alike(now: Event, then: Event) -> bool:
    """Today's event may have more to say."""
    if (now.message, now.dice) != (then.message, then.dice):
        return False
    # A file has lists where the rules have tuples.
    encode = msgspec.json.encode
    return now.args == then.args or all(
        encode(now.args.get(key)) == encode(value) for key, value in then.args.items()
    )

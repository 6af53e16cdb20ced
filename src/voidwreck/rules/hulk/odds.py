"""What every edition's table of odds needs."""

from collections.abc import Collection
from difflib import get_close_matches

from voidwreck.engine.errors import VoidwreckError

DOOR = "door"
_MOST_LISTED = 8


def check(job: str, name: str, valid: Collection[str]) -> None:
    if name not in valid:
        listed = valid if len(valid) <= _MOST_LISTED else get_close_matches(name, valid, 5, 0)
        more = "" if listed is valid else " and others"
        raise VoidwreckError(
            f"The {job} cannot be {name!r}; choose from {', '.join(listed)}{more}."
        )

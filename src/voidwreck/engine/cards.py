"""A unit's card: its profile, and its odds against another unit."""

from msgspec import Struct

from voidwreck.engine.events import Json


class Shot(Struct, frozen=True):
    weapon: str
    number: int = 1
    """Its place in a run of sustained fire."""
    aimed: bool = False


class UnitCard(Struct, frozen=True, kw_only=True):
    unit: str
    seat: str
    group: str
    """The heading under which it is listed: a chapter, a faction or a side."""
    profile: Json
    """As its rule set's part of the page reads it."""
    shots: list[Shot]
    foes: list[str]
    """The units that it may fight."""

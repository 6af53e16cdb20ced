"""What the players agree before a game. It is plain data, and is stored in the record."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from voidwreck.rules.crusade.catalogue import Column

FloorPlans: TypeAlias = Literal["none", "narrow", "wide"]
Bid: TypeAlias = Annotated[int, Meta(ge=100, le=10_000)]


class Options(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """None is whatever the mission says."""

    buy: bool = False
    """The players buy their forces, instead of taking the mission's."""
    hulk_blips: bool | None = None
    hybrid_blips: bool | None = None
    purestrain_blips: bool | None = None
    floor_plans: FloorPlans | None = None
    stealers_only: bool | None = None
    air_vents: bool | None = None
    chaos: bool | None = None
    heroes: bool | None = None
    """A big battle allows heroes, at a higher price."""
    handicap: Literal["marines", "aliens"] | None = None
    handicap_percent: Annotated[int, Meta(ge=10, le=20)] = 10
    bids: tuple[Bid | None, Bid | None] | None = None
    """By the players named for the Marines and the Tyranids. None bids the book's ratio."""
    tyranid_points: Annotated[int, Meta(ge=40, le=2000)] | None = None
    column: Column | None = None
    """With `tyranid_points`, what the bidders agree."""
    max_rounds: Annotated[int, Meta(ge=1)] | None = 60
    """It caps the strategic turns, and the rounds of each battle."""

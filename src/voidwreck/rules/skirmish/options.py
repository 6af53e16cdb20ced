"""What the players agree before a game. It is plain data, and is stored in the record."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

Id: TypeAlias = Annotated[str, Meta(max_length=80)]
Faction: TypeAlias = Literal["chaos", "dark-eldar", "orks", "genestealers", "random"]
Objective: TypeAlias = Literal["relic", "sabotage", "breakthrough", "random"]
Joker: TypeAlias = Literal[0, 4, 5, 6]
"""What a 0 blip stands for; 0 is a ghost."""

FACTIONS = ("chaos", "dark-eldar", "orks", "genestealers")
OBJECTIVES = ("relic", "sabotage", "breakthrough")
RANDOM = "random"


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of a list: a unit and what is bought for it."""

    unit: Id
    items: Annotated[tuple[Id, ...], Meta(max_length=24)] = ()
    crafted: Id | None = None
    """The weapon that `master-crafted` improves; None is the first one bought."""


Models: TypeAlias = Annotated[tuple[Model, ...], Meta(max_length=24)]
Team: TypeAlias = Id | Models
"""The id of a ready-made team, or its models."""


class Group(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the things that a blip of this value may turn out to be."""

    value: Annotated[int, Meta(ge=0, le=99)]
    models: Models


Roster: TypeAlias = Annotated[tuple[Group, ...], Meta(max_length=60)]


class Options(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """None leaves a choice to the mission, except in `max_rounds`."""

    budget: Annotated[int, Meta(ge=0, le=100_000)] | None = None
    faction: Faction | None = None
    objective: Objective | None = None
    events: bool | None = None
    joker: Joker | None = None
    red: Team | None = None
    blue: Team | None = None
    roster: Roster | None = None
    max_rounds: Annotated[int, Meta(ge=1)] | None = 60

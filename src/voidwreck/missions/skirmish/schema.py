"""The keys of a skirmish file, with their bounds. docs/skirmish-missions.md explains them."""

from typing import Annotated

from msgspec import Meta, Struct, field

from voidwreck.missions.header import Header
from voidwreck.rules.skirmish.lists import LEAST_BUDGET, MOST_BUDGET
from voidwreck.rules.skirmish.options import Faction, Objective


class ModelTable(Struct):
    unit: str
    items: Annotated[list[str], Meta(max_length=24)] = field(default_factory=list)
    crafted: str | None = None
    count: Annotated[int, Meta(ge=1, le=10)] = 1


class TeamTable(Struct):
    """Either a ready-made team or a list of models."""

    team: str | None = None
    models: Annotated[list[ModelTable], Meta(min_length=1, max_length=10)] | None = None


class GroupTable(Struct):
    value: Annotated[int, Meta(ge=1, le=6)]
    models: Annotated[list[ModelTable], Meta(min_length=1, max_length=6)]


class SkirmishFile(Header, kw_only=True):
    plan: str
    budget: Annotated[int, Meta(ge=LEAST_BUDGET, le=MOST_BUDGET)] = 500
    faction: Faction = "chaos"
    objective: Objective = "relic"
    events: bool = False
    joker: Annotated[int, Meta(ge=4, le=6)] | None = None
    round_limit: Annotated[int, Meta(ge=1, le=60)] = 30
    red: TeamTable | None = None
    blue: TeamTable | None = None
    roster: Annotated[list[GroupTable], Meta(min_length=1, max_length=60)] | None = None

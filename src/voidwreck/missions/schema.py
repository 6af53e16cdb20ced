"""The keys of a mission file, with their types and bounds. docs/missions.md explains them."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from voidwreck.rules.hulk.scenario import KeyMarine

FORMAT = 1
LONGEST_SIDE = 128
MOST_SQUARES = 5_000
MOST_ENTRIES = 64
LONGEST_NAME = 80
LONGEST_BRIEFING = 4_000


class Translations(Struct):
    en: str | None = None
    fr: str | None = None


Words: TypeAlias = str | Translations
Letters: TypeAlias = Annotated[list[str], Meta(min_length=1, max_length=26)]
BlipValue: TypeAlias = Annotated[int, Meta(ge=1, le=3)]


class LevelTable(Struct):
    plan: str
    sections: str


class SquadTable(Struct):
    marines: Annotated[list[str], Meta(min_length=1, max_length=10)]
    deploy: Letters = field(default_factory=list)
    shots: Annotated[int, Meta(ge=1, le=99)] | None = None
    cat: bool = False


class BlipsTable(Struct):
    start: Annotated[int, Meta(ge=0, le=50)] = 0
    per_turn: Annotated[int, Meta(ge=0, le=20)] = 0
    mix: Annotated[list[BlipValue], Meta(min_length=1, max_length=100)] | None = None


class BurnTable(Struct, tag_field="kind", tag="burn"):
    zones: Letters


class KillTable(Struct, tag_field="kind", tag="kill"):
    count: Annotated[int, Meta(ge=1, le=999)]


class BlockadeTable(Struct, tag_field="kind", tag="blockade"):
    pass


class RescueTable(Struct, tag_field="kind", tag="rescue"):
    exits: Letters


class EscapeTable(Struct, tag_field="kind", tag="escape"):
    count: Annotated[int, Meta(ge=1, le=80)]
    exits: Letters


class HoldTable(Struct, tag_field="kind", tag="hold"):
    rounds: Annotated[int, Meta(ge=1, le=60)]
    duct: str | None = None


ObjectiveTable: TypeAlias = (
    BurnTable | KillTable | BlockadeTable | RescueTable | EscapeTable | HoldTable
)


class SpecialTable(Struct):
    lurking: bool = True
    scattered: bool = False
    no_flames: Annotated[list[str], Meta(max_length=26)] = field(default_factory=list)
    novice_seconds: Annotated[int, Meta(ge=0, le=600)] = 60


class SoloTable(Struct):
    key_marines: Annotated[list[KeyMarine], Meta(max_length=2)] = field(default_factory=list)


class MissionFile(Struct):
    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    rules: Literal["classic"]
    title: Words
    level: Annotated[list[LevelTable], Meta(min_length=1, max_length=1)]
    squad: Annotated[list[SquadTable], Meta(min_length=1, max_length=8)]
    objective: Annotated[list[ObjectiveTable], Meta(min_length=1, max_length=6)]
    briefing: Words | None = None
    zones: dict[str, Words] = field(default_factory=dict)
    blips: BlipsTable = field(default_factory=BlipsTable)
    special: SpecialTable = field(default_factory=SpecialTable)
    solo: SoloTable = field(default_factory=SoloTable)

"""The keys of a classic or modern file, with their bounds. docs/missions.md explains them."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct, defstruct, field

from voidwreck.missions.header import Header, Words
from voidwreck.rules.hulk.scenario import KeyMarine

MOST_ENTRIES = 64
MOST_LEVELS = 8
MOST_PIECE_SQUARES = 500

MODERN_WORDS = frozenset(
    {"piece", "aliens", "airlock", "torpedo", "large", "finite", "apothecary"}
    | {"needs_all", "deadline", "beacon_zones", "grenades", "sustained_fire", "bonus_cp"}
    | {"cleanse", "destroy", "seek", "protect", "slay", "operate", "retrieve", "poison", "glands"}
)
"""The keys and values that a classic file may not use."""


Letters: TypeAlias = Annotated[list[str], Meta(min_length=1, max_length=26)]
AnyLetters: TypeAlias = Annotated[list[str], Meta(max_length=26)]
Places: TypeAlias = Annotated[list[str], Meta(min_length=1, max_length=100)]
"""Squares and zone letters."""
BlipValue: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=80)]
Round: TypeAlias = Annotated[int, Meta(ge=1, le=60)]
Portable: TypeAlias = Literal["archive", "loot", "survivor", "canister", "beacon"]


class LevelTable(Struct):
    plan: str
    sections: str


class SquadTable(Struct):
    marines: Annotated[list[str], Meta(min_length=1, max_length=10)]
    deploy: Letters = field(default_factory=list)
    shots: Annotated[int, Meta(ge=1, le=99)] | None = None
    cat: bool = False
    airlock: str | None = None
    torpedo: Round | None = None


class BlipsTable(Struct):
    start: Annotated[int, Meta(ge=0, le=50)] = 0
    per_turn: Annotated[int, Meta(ge=0, le=20)] = 0
    mix: Annotated[list[BlipValue], Meta(min_length=1, max_length=100)] | None = None
    large: bool = False
    finite: bool = False


class AliensTable(Struct):
    termagants: bool = False
    hormagaunts: bool = False
    broodlords: Annotated[int, Meta(ge=0, le=9)] = 0
    raveners: Annotated[int, Meta(ge=0, le=3)] = 0
    monsters: Annotated[int, Meta(ge=0, le=12)] | None = None
    new_breaches: Annotated[int, Meta(ge=0, le=20)] = 0
    breach_zones: AnyLetters = field(default_factory=list)
    breach_blips: bool = True


class PieceTable(Struct, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class SceneryTable(PieceTable):
    at: Places


class AlienTable(PieceTable):
    at: Places


class ShaftTable(PieceTable):
    at: Places
    to: Places | None = None


class ConsoleTable(PieceTable):
    at: Places
    opens: Annotated[list[str], Meta(max_length=100)] = field(default_factory=list)
    seals: Annotated[list[str], Meta(max_length=MOST_ENTRIES)] = field(default_factory=list)


class StopTable(Struct):
    cabin: Places
    gate: str


class LiftTable(PieceTable):
    stops: Annotated[list[StopTable], Meta(min_length=1, max_length=2)]


class DockTable(PieceTable):
    number: Annotated[int, Meta(ge=1, le=5)]
    at: Places


class ObjectTable(PieceTable):
    at: Places | None = None
    squad: Annotated[int, Meta(ge=1, le=8)] | None = None
    fragile: bool = False


ALIEN_KINDS = ("blip", "genestealer", "broodlord", "termagant", "hormagaunt", "ravener")
_PIECE_KINDS = {
    SceneryTable: ("tank", "control", "pump", "field", "crate", "rubble", "breach", "vacuum"),
    ShaftTable: ("ladder", "pit"),
    ConsoleTable: ("console",),
    LiftTable: ("lift", "turbo-lift"),
    DockTable: ("dock",),
    ObjectTable: get_args(Portable),
    AlienTable: ALIEN_KINDS,
}
if TYPE_CHECKING:
    AnyPiece: TypeAlias = PieceTable
else:
    # msgspec wants a class for each tag.
    AnyPiece = reduce(
        or_,
        (
            defstruct(kind, (), bases=(table,), tag=kind)
            for table, kinds in _PIECE_KINDS.items()
            for kind in kinds
        ),
    )


class BurnTable(Struct, tag_field="kind", tag="burn"):
    zones: Letters


class KillTable(Struct, tag_field="kind", tag="kill"):
    count: Annotated[int, Meta(ge=1, le=999)]


class BlockadeTable(Struct, tag_field="kind", tag="blockade"):
    pass


class RescueTable(Struct, tag_field="kind", tag="rescue"):
    exits: Letters


class EscapeTable(Struct, tag_field="kind", tag="escape"):
    count: Count
    exits: Letters = field(default_factory=list)


class HoldTable(Struct, tag_field="kind", tag="hold"):
    rounds: Round
    duct: str | None = None


class CleanseTable(Struct, tag_field="kind", tag="cleanse"):
    pass


class DestroyTable(Struct, tag_field="kind", tag="destroy"):
    zones: Letters


class SeekTable(Struct, tag_field="kind", tag="seek"):
    zones: Letters


class ProtectTable(Struct, tag_field="kind", tag="protect"):
    zones: Letters
    rounds: Round


class SlayTable(Struct, tag_field="kind", tag="slay"):
    unit: Literal["broodlord", "ravener", "termagant", "hormagaunt"]
    count: Count = 1


class OperateTable(Struct, tag_field="kind", tag="operate"):
    count: Count


class RetrieveTable(Struct, tag_field="kind", tag="retrieve"):
    object: Portable
    count: Count = 1
    exits: AnyLetters = field(default_factory=list)


class PoisonTable(Struct, tag_field="kind", tag="poison"):
    count: Count = 1


class GlandsTable(Struct, tag_field="kind", tag="glands"):
    count: Count


ObjectiveTable: TypeAlias = (
    (BurnTable | KillTable | BlockadeTable | RescueTable | EscapeTable | HoldTable)
    | (CleanseTable | DestroyTable | SeekTable | ProtectTable | SlayTable | OperateTable)
    | (RetrieveTable | PoisonTable | GlandsTable)
)


class SpecialTable(Struct):
    lurking: bool = True
    scattered: bool = False
    no_flames: AnyLetters = field(default_factory=list)
    novice_seconds: Annotated[int, Meta(ge=0, le=600)] = 60
    needs_all: bool = False
    deadline: Round | None = None
    beacon_zones: AnyLetters = field(default_factory=list)
    grenades: bool = False
    sustained_fire: bool = True
    bonus_cp: Annotated[int, Meta(ge=0, le=20)] = 0


class SoloTable(Struct):
    key_marines: Annotated[list[KeyMarine], Meta(max_length=3)] = field(default_factory=list)


class MissionFile(Header, kw_only=True):
    level: Annotated[list[LevelTable], Meta(min_length=1, max_length=MOST_LEVELS)]
    squad: Annotated[list[SquadTable], Meta(min_length=1, max_length=8)]
    objective: Annotated[list[ObjectiveTable], Meta(min_length=1, max_length=6)]
    zones: dict[str, Words] = field(default_factory=dict)
    piece: Annotated[list[AnyPiece], Meta(max_length=200)] = field(default_factory=list)
    blips: BlipsTable = field(default_factory=BlipsTable)
    aliens: AliensTable = field(default_factory=AliensTable)
    special: SpecialTable = field(default_factory=SpecialTable)
    solo: SoloTable = field(default_factory=SoloTable)

"""The keys of a crusade file, with their bounds. docs/crusade-missions.md explains them."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from voidwreck.missions.header import Header
from voidwreck.rules.crusade.scenario import Kind, Variants
from voidwreck.rules.crusade.units import Trait

MOST_ROWS = 64
"""Of each kind of table that a file may add."""
MOST_IN_A_BLIP = 9
"""Its own square and the eight around it."""

Ids: TypeAlias = Annotated[list[str], Meta(max_length=MOST_ROWS)]
Few: TypeAlias = Annotated[list[str], Meta(max_length=4)]
Cost: TypeAlias = Annotated[int, Meta(ge=1, le=2_000)]
Dice: TypeAlias = Annotated[int, Meta(ge=1, le=4)]
Modifier: TypeAlias = Annotated[int, Meta(ge=-6, le=12)]
Armour: TypeAlias = Annotated[int, Meta(ge=1, le=24)]
Face: TypeAlias = Annotated[int, Meta(ge=1, le=100)]
Sides: TypeAlias = Annotated[int, Meta(ge=2, le=100)]
Cards: TypeAlias = Annotated[int, Meta(ge=0, le=30)]
TileNumber: TypeAlias = Annotated[int, Meta(ge=1, le=13)]
Offset: TypeAlias = Annotated[int, Meta(ge=-5, le=5)]


class VolleyTable(Struct):
    range: Annotated[int, Meta(ge=1, le=99)]
    dice: Dice = 1
    bonus: Modifier = 0


class RowTable(Struct, kw_only=True):
    """A row of a list. A key left out comes from the row that it is `like`, or that it replaces."""

    id: str
    like: str | None = None


class WeaponTable(RowTable, kw_only=True):
    ammo: Annotated[int, Meta(ge=0, le=12)] | None = None
    target: Literal["single", "area", "line", "splash"] | None = None
    snap: VolleyTable | None = None
    aimed: VolleyTable | None = None
    around: Modifier | None = None
    sealed: Modifier | None = None
    traits: Annotated[list[Literal["flame", "beam", "slow"]], Meta(max_length=3)] | None = None


class ModelTable(RowTable, kw_only=True):
    speed: Annotated[int, Meta(ge=1, le=12)] | None = None
    unmanoeuvrable: bool | None = None
    reaction: Annotated[int, Meta(ge=0, le=12)] | None = None
    exposed: Armour | None = None
    covered: Armour | None = None
    guns: Few | None = None
    blades: Few | None = None
    dice: Dice | None = None
    modifier: Modifier | None = None
    parry: bool | None = None
    grenades: Few | None = None
    bonus: Annotated[int, Meta(ge=0, le=12)] | None = None
    traits: Annotated[list[Trait], Meta(max_length=12)] | None = None
    fate: Annotated[int, Meta(ge=0, le=9)] | None = None
    psi: Annotated[int, Meta(ge=0, le=40)] | None = None


class SwapTable(Struct):
    unit: str
    into: Annotated[list[str], Meta(min_length=1, max_length=8)]
    most: Annotated[int, Meta(ge=1, le=10)] = 1


class SquadTable(RowTable, kw_only=True):
    cost: Cost | None = None
    models: Annotated[list[str], Meta(min_length=1, max_length=10)] | None = None
    swap: SwapTable | None = None
    scouts: bool | None = None
    teleports: bool | None = None


class SlaveTable(RowTable, kw_only=True):
    cost: Cost | None = None
    models: Annotated[list[str], Meta(min_length=1, max_length=MOST_IN_A_BLIP)] | None = None
    most: Annotated[int, Meta(ge=1, le=10)] | None = None


class CardTable(Struct):
    id: str
    kind: Literal["secondary", "passage", "blocked", "ambush", "trap", "stranger", "artefact"]
    count: Cards = 1
    table: str | None = None
    armour: Armour | None = None


class ResultTable(Struct):
    first: Face
    result: str
    last: Face | None = None
    vp: Annotated[int, Meta(ge=0, le=30)] | None = None
    sides: Sides | None = None
    bonus: Modifier | None = None


class EncounterTable(Struct):
    id: str
    die: Sides
    rows: Annotated[list[ResultTable], Meta(min_length=1, max_length=100)]


class ListsTable(Struct):
    squads: Annotated[list[str], Meta(min_length=1, max_length=MOST_ROWS)] | None = None
    blips: dict[str, Annotated[int, Meta(ge=0, le=MOST_IN_A_BLIP)]] = field(default_factory=dict)
    hulk_blips: (
        Annotated[list[Annotated[int, Meta(ge=1, le=6)]], Meta(min_length=1, max_length=24)] | None
    ) = None


class Purchase(Struct):
    squad: str
    options: Annotated[list[str], Meta(max_length=10)] = field(default_factory=list)


class MarinesTable(Struct):
    squads: Annotated[list[str | Purchase], Meta(min_length=1, max_length=MOST_ROWS)]


class TyranidsTable(Struct):
    pool: dict[str, Annotated[int, Meta(ge=0, le=16)]] = field(default_factory=dict)
    draws: Annotated[int, Meta(ge=0, le=40)] | None = None
    slaves: Ids = field(default_factory=list)


class TileTable(Struct):
    tile: TileNumber
    column: Offset
    row: Offset
    degrees: Annotated[int, Meta(ge=0, le=270)] = 0


class GateTable(Struct):
    tile: TileNumber
    side: Literal["north", "east", "south", "west"]


class MapTable(Struct):
    tiles: Annotated[list[TileTable], Meta(min_length=1, max_length=13)]
    marines: GateTable
    tyranids: GateTable


class MissionFile(Header, kw_only=True):
    game: Kind = "assault"
    points: Annotated[int, Meta(ge=100, le=3_000)] | None = None
    variants: Variants | None = None
    marines: MarinesTable | None = None
    tyranids: TyranidsTable | None = None
    map: MapTable | None = None

    weapon: Annotated[list[WeaponTable], Meta(max_length=MOST_ROWS)] = field(default_factory=list)
    model: Annotated[list[ModelTable], Meta(max_length=MOST_ROWS)] = field(default_factory=list)
    squad: Annotated[list[SquadTable], Meta(max_length=MOST_ROWS)] = field(default_factory=list)
    slave: Annotated[list[SlaveTable], Meta(max_length=MOST_ROWS)] = field(default_factory=list)
    lists: ListsTable = field(default_factory=ListsTable)
    deck: dict[str, Cards] = field(default_factory=dict)
    card: Annotated[list[CardTable], Meta(max_length=MOST_ROWS)] = field(default_factory=list)
    table: Annotated[list[EncounterTable], Meta(max_length=MOST_ROWS)] = field(default_factory=list)

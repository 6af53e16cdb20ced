"""What a mission asks of the rules: its map, forces, objectives and special rules."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from msgspec import Struct

from voidwreck.engine.squares import FACING_NAMES, Facing, Square, square_name
from voidwreck.rules.hulk.objectives import Objective
from voidwreck.rules.hulk.terrain import Terrain

Text: TypeAlias = dict[str, str]
"""An author's words by language; "en" is always present."""


class Entry(Struct, frozen=True):
    """An entry area, which lies off the map next to its entry square."""

    id: str
    area: Square
    square: Square
    facing: Facing
    """The way from the area onto the map."""

    def plain(self) -> dict[str, str]:
        return {
            "id": self.id,
            "area": square_name(self.area),
            "square": square_name(self.square),
            "facing": FACING_NAMES[self.facing],
        }


class Zone(Struct, frozen=True):
    """Marked squares that squads, objectives and special rules refer to by id."""

    squares: tuple[Square, ...]
    name: Text | None = None


class Squad(Struct, frozen=True):
    units: tuple[str, ...]
    zones: tuple[str, ...] = ()
    """Where it deploys; with none, anywhere."""
    shots: int | None = None
    """Each flamer's ammunition, if not the usual load."""
    cat: bool = False
    """One of its Marines starts with the C.A.T."""
    airlock: str | None = None
    """Instead of deploying, it waits in this Marine controlled area."""
    torpedo: int = 0
    """Instead of deploying, it arrives by boarding torpedo in this round."""


class Swarm(Struct, frozen=True, kw_only=True):
    """What the later editions add to the aliens' side."""

    termagants: bool = False
    hormagaunts: bool = False
    broodlords: int = 0
    raveners: int = 0
    monsters: int | None = None
    """The allowance that Broodlords and Raveners share, if they share one."""
    large_blips: bool = False
    finite: bool = False
    """The stack of blips is never reshuffled."""
    placed: tuple[tuple[str, Square], ...] = ()
    """Units, blips included, that start on the map."""
    new_breaches: int = 0
    """How many the alien player may open in all, one each turn."""
    breach_zones: tuple[str, ...] = ()
    """Where; with none, anywhere."""
    breach_blips: bool = True
    """Each breach gets a blip of its own. If false, it only takes the usual reinforcements."""


KeyMarine: TypeAlias = Literal["flamer", "carrier", "apothecary"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Scenario:
    """Compared by identity, so that what is worked out from one can be cached."""

    sections: tuple[tuple[Square, ...], ...]
    closed_doors: tuple[Square, ...] = ()
    open_doors: tuple[Square, ...] = ()
    entries: tuple[Entry, ...] = ()
    zones: dict[str, Zone] = field(default_factory=dict)
    squads: tuple[Squad, ...] = ()
    objectives: tuple[Objective, ...] = ()
    """The Marines win by meeting any one, and lose once none can be met."""
    needs_all: bool = False
    """They must meet every objective instead."""
    deadline: int | None = None
    """They lose if they have not won when this round ends."""
    starting_blips: int = 0
    blips_per_turn: int = 0
    blip_mix: tuple[int, ...] | None = None
    """The value of each blip counter, if not the edition's own mix."""
    lurking: bool = True
    """If false, nothing waits in an area, and a Marine close to one shuts it."""
    scattered: bool = False
    """The players take turns to deploy one Marine, at most one in each zone."""
    no_flames: tuple[str, ...] = ()
    """The Marines lose by flaming into or from a section that touches these zones."""
    novice_seconds: int = 60
    """The extra time that a novice gets on the clock."""
    key_marines: tuple[KeyMarine, ...] = ()
    """Whom the solo tables hunt first."""

    terrain: Terrain = field(default_factory=Terrain)
    swarm: Swarm = field(default_factory=Swarm)
    airlocks: tuple[Entry, ...] = ()
    """Marine controlled areas."""
    beacon_zones: tuple[str, ...] = ()
    """Where the teleport beacon works; with none, anywhere."""
    grenades: bool = False
    """Captains carry their grenade launchers."""
    sustained_fire: bool = True
    bonus_cp: int = 0
    """Command points that the Marines may each use once in the mission."""

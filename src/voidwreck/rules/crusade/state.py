"""Everything that changes during an assault."""

from copy import copy
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.events import Event, Pool, Secret
from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.engine.table import Table
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.units import ALIENS, Unit

if TYPE_CHECKING:
    from voidwreck.rules.crusade.rules import Crusade

RESERVE, HIVE = "reserve", "hive"
POOL, IN_BATTLE = "pool", "battle"
"""Where a blip is when it is in no box of the network."""

Phase: TypeAlias = Literal[
    "forces", "setup", "deployment", "exploration", "encounters", "network", "battle"
]


class Counter(Struct, frozen=True, omit_defaults=True):
    id: str
    squad: str
    starting: tuple[tuple[str, str], ...]
    """The id and unit of each model that it was bought with."""
    box: str = RESERVE
    """Empty once the squad is lost."""
    imprisoned: bool = False
    moved: bool = False
    assisting: bool = False
    restless: bool = False
    """It has moved, or was in prison, in this deployment, and so does not rest."""
    teleported: bool = False
    """Into a battle, in this strategic turn."""


class Blip(Struct, frozen=True, omit_defaults=True):
    id: str
    source: str
    """The line or slave squad that it stands for."""
    models: tuple[str, ...]
    """The `Unit.key` of each survivor that is not on the table as a model."""
    box: str = POOL
    full: tuple[str, ...] = ()
    """What it returns to the pool as; nothing if it never does."""
    moved: bool = False
    returning: bool = False
    """It is back from a primary objective, and may pick its wave."""


class Line(Struct, frozen=True, omit_defaults=True):
    """A line of attack. The top of a pile is its first card."""

    id: str
    perimeter: tuple[str, ...] = ()
    core: tuple[str, ...] = ()
    turned: tuple[str, ...] = ()
    in_core: bool = False
    duct: bool = False
    face_up: str = ""
    today: Literal["", "found", "tried"] = ""
    """What has become of the face-up card in this turn."""
    barred: bool = False


class Fighter(Struct, frozen=True):
    piece: str
    count: int
    bonus: int
    in_front: bool = False
    """Its opponent is in its front squares."""
    parries: bool = False
    faces: Pool = ()


class Bout(Struct, frozen=True, kw_only=True):
    """One round of close combat."""

    fighters: tuple[Fighter, ...]
    """The attacker, and the defender unless that is an object."""
    rule: str
    tie: Literal["both-live", "again", "defender-dies"] = "both-live"
    square: Square = NOWHERE
    """Of the defender."""
    armour: int = 0
    """Of an object."""

    def changed(self, side: int, **changes: object) -> "Bout":
        """With these changes to one fighter."""
        fighters = list(self.fighters)
        fighters[side] = replace(fighters[side], **changes)
        return replace(self, fighters=tuple(fighters))


class State(Struct, omit_defaults=True):
    phase: Phase = "forces"
    round: int = 0
    swapped: bool = False
    """The player named for the Tyranids won the bidding."""
    numbered: int = 0
    vp: int = 0
    counters: dict[str, Counter] = {}
    troops: dict[str, Model] = {}
    """The Marine player's models that are not in the battle."""
    captives: tuple[Model, ...] = ()
    lines: dict[str, Line] = {}
    objectives: tuple[tuple[str, str], ...] = ()
    """Cards "captured", "destroyed" or "bypassed"."""
    restorations: int = 0
    blips: dict[str, Blip] = {}
    hive_spent: int = 0
    blips_slain: int = 0
    battle: Battle | None = None
    bout: Bout | None = None

    def copy(self) -> Self:
        twin = copy(self)
        twin.counters, twin.troops = self.counters.copy(), self.troops.copy()
        twin.lines, twin.blips = self.lines.copy(), self.blips.copy()
        twin.battle = self.battle and self.battle.copy()
        return twin

    @property
    def field(self) -> Battle:
        """The battle, for the rules that run only in one."""
        assert self.battle is not None
        return self.battle

    def model(self, name: str) -> Model | None:
        """In the battle or out of it; None if it is dead."""
        battle = self.battle
        return (battle and battle.pieces.get(name)) or self.troops.get(name)

    def update(self, model: Model) -> None:
        if model.id in self.troops:
            self.troops[model.id] = model
        else:
            self.field.put(model)

    def remove(self, name: str) -> None:
        if self.troops.pop(name, None) is None:
            self.field.remove(name)

    def new_model(self, unit: Unit, seat: str, **fields: Any) -> Model:
        """Not yet anywhere."""
        self.numbered += 1
        gifts: dict[str, Any] = {} if seat == ALIENS else {"fate": unit.fate, "psi": unit.psi}
        return Model(f"{unit.id}-{self.numbered}", unit, seat, **gifts, **fields)

    def members(self, counter: str) -> list[Model]:
        fighting = self.battle.pieces.values() if self.battle else ()
        return [each for each in (*self.troops.values(), *fighting) if each.counter == counter]

    def counters_in(self, *boxes: str) -> list[Counter]:
        return [counter for counter in self.counters.values() if counter.box in boxes]

    def blips_in(self, *boxes: str) -> list[Blip]:
        return [blip for blip in self.blips.values() if blip.box in boxes]

    def recon(self, line: str) -> Counter | None:
        return next(iter(self.counters_in(f"{line}-recon")), None)

    def set_counter(self, name: str, **changes: Any) -> None:
        self.counters[name] = replace(self.counters[name], **changes)

    def set_blip(self, name: str, **changes: Any) -> None:
        self.blips[name] = replace(self.blips[name], **changes)

    def set_line(self, name: str, **changes: Any) -> None:
        self.lines[name] = replace(self.lines[name], **changes)

    def captured(self, card: str) -> bool:
        return (card, "captured") in self.objectives

    def silenced(self, card: str) -> bool:
        """Captured or destroyed."""
        return self.captured(card) or (card, "destroyed") in self.objectives


Play: TypeAlias = Table[State, "Crusade"]


def disclose(table: Play, message: str, rule: str, /, **args: Any) -> None:
    """Emit an event that makes a secret known."""
    table.events.append(Event(message, args, rule, reveals=True))


def confide(table: Play, message: str, rule: str, /, **secret: Any) -> None:
    """Emit an event whose arguments only the Tyranid player learns."""
    table.events.append(Event(message, {}, rule, secret=Secret(ALIENS, secret)))

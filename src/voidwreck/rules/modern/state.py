"""What changes during a game of the later editions, beyond what every edition tracks."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from voidwreck.engine.events import Pool
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.engine.table import Table
from voidwreck.rules.hulk.edition import Edition
from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.terrain import ItemKind
from voidwreck.rules.modern.melee import Chances, Melee, alien_score, marine_score, settled


class Item(Struct, frozen=True, gc=False):
    id: str
    kind: ItemKind
    square: Square = NOWHERE
    """Where it lies when it is loose."""
    carrier: str | None = None
    fate: Literal["out", "used", "destroyed"] | None = None
    """Carried off the map; attached or harvested; or lost. None while it is in play."""
    fragile: bool = False
    found: bool = False
    """A Marine has had it."""


class Fight(Struct, frozen=True):
    """The close assault being resolved."""

    attacker: str
    defender: str
    melee: Melee
    way: Literal["floor", "shaft", "duct"]
    pack: tuple[str, ...] = ()
    """The wolves that attack together."""
    marine_pool: Pool = ()
    alien_pool: Pool = ()
    psi: int = 0

    @property
    def marine(self) -> str:
        """The model on the Marines' side."""
        return self.attacker if self.melee.marine_attacks else self.defender

    @property
    def alien(self) -> str:
        return self.defender if self.melee.marine_attacks else self.attacker

    @property
    def scores(self) -> tuple[int, int]:
        """The Marine's and the alien's, as the dice now lie."""
        marine = marine_score(self.melee, self.marine_pool) + self.psi
        return marine, alien_score(self.melee, self.alien_pool)

    @property
    def result(self) -> Chances:
        """Who dies if the dice stay as they lie."""
        return settled(self.melee, *self.scores)


class ModernState(State, kw_only=True):
    breakable: Mask = 0
    """The crates, tanks and controls still standing."""
    breaches: Mask = 0
    breaches_opened: int = 0
    tested_doors: Mask = 0
    items: tuple[Item, ...] = ()
    consoles_used: tuple[int, ...] = ()
    lift_stops: tuple[int, ...] = ()
    """For each lift, the stop that it is at."""
    wrecked_lifts: tuple[int, ...] = ()
    bonus_cp: int = 0
    """The mission's bonus command points, not yet called on."""
    species: tuple[str, ...] = ()
    """The unit of every figure revealed so far but the Genestealers."""
    slain: tuple[str, ...] = ()
    """Likewise, for those killed."""
    quarry_found: bool = False
    protected: bool = False
    """What had to be kept standing has stood for long enough, whatever befalls it now."""

    # The end phase clears these.
    barriers: Mask = 0
    stunned: frozenset[str] = frozenset()
    fallen: frozenset[str] = frozenset()
    """Those who have dropped down a pit, and can be given no command points."""
    powers_used: frozenset[str] = frozenset()
    dropped: frozenset[str] = frozenset()
    """Those who have put an object down, and so may not take one for free."""
    plasma_shots: tuple[str, ...] = ()
    """The firer of each."""
    hammered: frozenset[tuple[str, str]] = frozenset()
    """Each Marine on guard who has thrown his hammer at an alien, and that alien."""
    lifts_run: tuple[int, ...] = ()

    leaping: str | None = None
    """The alien whose last action was a leap."""
    pack_points: int = 0
    """What the active pack has pooled for its attacks."""
    fight: Fight | None = None


Modern: TypeAlias = Table[ModernState, Edition[Any]]

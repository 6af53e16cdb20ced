"""What a mission asks of the skirmish rules: its map, and what is played unless agreed."""

from dataclasses import dataclass

from voidwreck.engine.squares import Square
from voidwreck.rules.skirmish.options import Faction, Joker, Objective, Roster, Team

ZONE_IDS = ("A", "B")


@dataclass(frozen=True, eq=False, kw_only=True)
class Scenario:
    """Compared by identity, so that what is worked out from one can be cached."""

    floor: tuple[Square, ...]
    """Every square that is not plain wall. Doors and partitions may be listed or left out."""
    doors: tuple[Square, ...] = ()
    partitions: tuple[Square, ...] = ()
    rooms: tuple[tuple[Square, ...], ...] = ()
    """The floor of each room, without its doors."""
    zones: tuple[tuple[Square, ...], ...] = ((), ())
    """The entry zones A and B."""
    objectives: tuple[Square, ...] = ()

    budget: int = 500
    faction: Faction = "chaos"
    objective: Objective = "relic"
    events: bool = False
    joker: Joker = 0
    round_limit: int = 30
    red: Team | None = None
    blue: Team | None = None
    roster: Roster | None = None
    """The mission's own lists give way to ready-made ones if other choices make them illegal."""

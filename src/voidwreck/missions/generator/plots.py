"""The ways in which each type of objective is played under the classic and modern rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voidwreck.missions.generator.deck import Exit
from voidwreck.missions.generator.stage import Stage


@dataclass(frozen=True)
class Plot:
    id: str
    """That of its words."""
    dress: Callable[[Stage], None]
    level: float
    """The fair level for a middling force, as `benchmarks/generator_levels.py` found it."""
    growth: float
    """The levels that are added when that force's points are doubled."""
    rooms: tuple[int, ...] = (0,)
    """How many rooms may be objectives."""
    exit: Exit = ""
    blockade: bool = False
    """Whether the Marines must be able to block every entry."""
    siege: bool = False
    returns: bool = False
    """Whether they leave by the way that they came."""
    flamer: bool = False


def _blockade(stage: Stage) -> None:
    stage.objectives.append({"kind": "blockade"})


def _exterminate(stage: Stage) -> None:
    """Aliens that stayed away would win by default, so the entries are a second way to win."""
    count = stage.blanks["count"] = 5 * stage.rng.randint(3, 4) + 5 * len(stage.squads)
    stage.objectives += [{"kind": "kill", "count": count}, {"kind": "blockade"}]
    stage.special["lurking"] = False


def _cleanse(stage: Stage) -> None:
    stage.objectives.append({"kind": "cleanse"})
    stage.blips["finite"] = True
    if len(stage.squads) > 1:  # the usual counters alone are too few to trouble two squads
        stage.blips["large"] = True
    stage.special["lurking"] = False


def _burn(stage: Stage) -> None:
    stage.objectives.append({"kind": "burn", "zones": stage.room_zones("nest")})
    stage.key_marines.append("flamer")


def _wreck(stage: Stage) -> None:
    stage.objectives.append({"kind": "destroy", "zones": stage.room_zones("machine")})
    stage.place("tank", [at for room in stage.deck.goals for at in stage.corners(room, 2)])


def _overload(stage: Stage) -> None:
    rooms = stage.deck.goals
    stage.name_rooms("machine")
    stage.place("console", [room + 2 * stage.rng.choice(stage.walls(room)) for room in rooms])
    stage.objectives.append({"kind": "operate", "count": len(rooms)})


def _fetch(kind: str, room: str, stage: Stage) -> None:
    stage.name_rooms(room)
    stage.place(kind, stage.deck.goals)
    stage.objectives.append({"kind": "retrieve", "object": kind, "exits": stage.exits()})
    stage.key_marines.append("carrier")


def _carry(stage: Stage) -> None:
    stage.squads[0]["cat"] = True
    stage.objectives.append({"kind": "rescue", "exits": stage.exits()})
    stage.key_marines.append("carrier")


def _seek(stage: Stage) -> None:
    stage.objectives.append({"kind": "seek", "zones": stage.room_zones("cold")})
    each = stage.rng.randint(2, 3)
    stage.place("tank", [at for room in stage.deck.goals for at in stage.corners(room, each)])


def _slay(stage: Stage) -> None:
    stage.name_rooms("nest")
    stage.place("broodlord", stage.deck.goals)
    stage.objectives.append({"kind": "slay", "unit": "broodlord"})
    stage.aliens["broodlords"] = 1  # the quarry alone


def _hold(stage: Stage) -> None:
    (room,) = stage.deck.goals
    if stage.sheet.north in stage.doorways(room):
        stage.sheet.flip()  # the duct runs along the north wall
    (zone,) = stage.room_zones("machine")
    rounds = stage.blanks["count"] = stage.rng.randint(12, 14)
    stage.objectives.append({"kind": "hold", "rounds": rounds, "duct": zone})
    stage.special["no_flames"] = [zone]


def _protect(stage: Stage) -> None:
    (room,) = stage.deck.goals
    rounds = stage.blanks["count"] = stage.rng.randint(12, 14)
    stage.objectives.append(
        {"kind": "protect", "zones": stage.room_zones("cold"), "rounds": rounds}
    )
    stage.place("tank", stage.corners(room, 2))


def _escape(stage: Stage) -> None:
    count = stage.blanks["count"] = max(2, stage.marines // 3)
    stage.objectives.append({"kind": "escape", "count": count, "exits": stage.exits()})


_survivor = partial(_fetch, "survivor", "refuge")
_archive = partial(_fetch, "archive", "records")
_relic = partial(_fetch, "loot", "shrine")

CLASSIC: dict[str, tuple[Plot, ...]] = {
    "beachhead": (Plot("blockade", _blockade, 10, 6, blockade=True),),
    "cleanse": (Plot("exterminate", _exterminate, 17, 9, blockade=True),),
    "destroy": (Plot("burn", _burn, 12, 5, rooms=(1, 2)),),
    "rescue": (Plot("relief", _carry, 10, 6, exit="relief"),),
    "retrieve": (Plot("cat", _carry, 11, 5, exit="goal"),),
    "defend": (Plot("hold", _hold, 14, 6, rooms=(1,), siege=True),),
    "escape": (Plot("escape", _escape, 12, 4, exit="goal"),),
}
"""Nothing can be hidden from the Marines in 1989, so there is nothing to seek."""

MODERN: dict[str, tuple[Plot, ...]] = {
    "beachhead": (Plot("blockade", _blockade, 6, 4, blockade=True),),
    "cleanse": (Plot("cleanse", _cleanse, 19, 6),),
    "destroy": (
        Plot("burn", _burn, 5, 4, rooms=(1, 2), flamer=True),
        Plot("wreck", _wreck, 17, 5, rooms=(1, 2)),
        Plot("overload", _overload, 15, 7, rooms=(2,)),
    ),
    "rescue": (Plot("survivor", _survivor, 1, 5, rooms=(1,), returns=True),),
    "retrieve": (
        Plot("archive", _archive, 10, 4, rooms=(1,), exit="after"),
        Plot("relic", _relic, 4, 6, rooms=(1,), returns=True),
    ),
    "seek-and-destroy": (
        Plot("seek", _seek, 17, 4, rooms=(2,)),
        Plot("slay", _slay, 9, 6, rooms=(1,)),
    ),
    "defend": (
        Plot("protect", _protect, 11, 8, rooms=(1,), siege=True),
        Plot("hold", _hold, 17, 5, rooms=(1,), siege=True),
    ),
    "escape": (Plot("escape", _escape, 9, 5, exit="goal"),),
}

"""What is kept of a game, and its conversion to and from the engine's history.

These shapes are the stored format. They are apart from the engine's so that it can change.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from voidwreck.engine.events import Args, Event, Json, Notice, Outcome, Pool, Secret
from voidwreck.engine.history import Moment, Played, TurnStart
from voidwreck.engine.table import Rules
from voidwreck.records.changes import Change

VERSION = 1

Count = Annotated[int, Meta(ge=0)]


class Rewind(Played, frozen=True):
    """Play went back, because corrected rules refused an action. The history keeps both lines."""

    count: int = 0
    """How many moments of the line before it no longer stand."""


class StoredRoll(Struct, frozen=True, array_like=True, omit_defaults=True):
    stream: str
    faces: Pool
    sides: Annotated[int, Meta(ge=1)] = 6


class StoredEvent(Struct, frozen=True, array_like=True, omit_defaults=True):
    message: str
    args: Args
    rule: str | None
    dice: tuple[Pool, ...] = ()
    reveals: bool = False
    secret: tuple[str, Args] | None = None


class Entry(Struct, frozen=True, omit_defaults=True):
    """One moment: the start of a turn, an action, an input or a rewind."""

    position: Json | None = None
    counters: dict[str, Count] = {}
    seat: str = ""
    action: str = ""
    input: bool = False
    rewind: Count = 0
    dice: list[StoredRoll] = []
    events: list[StoredEvent] = []

    def __post_init__(self) -> None:
        if (self.position is not None) + bool(self.action) + bool(self.rewind) != 1:
            raise ValueError("Expected exactly one of `position`, `action` and `rewind`")


class StoredOutcome(Struct, frozen=True):
    result: Literal["win", "draw", "unfinished"]
    winner: str | None
    reason: Notice

    @classmethod
    def of(cls, outcome: Outcome | None) -> "StoredOutcome | None":
        return cls(outcome.result, outcome.winner, outcome.reason) if outcome else None

    def restored(self) -> Outcome:
        return Outcome(self.result, self.winner, self.reason)


class StoredMission(Struct, frozen=True):
    id: str
    source: str


class Origin(Struct, frozen=True):
    """A game that this one branched from."""

    seed: str
    counters: dict[str, Count]
    """How many pools each stream had given at the branch."""


class Setup(Struct, frozen=True, omit_defaults=True):
    """What never changes during a game."""

    mission: StoredMission
    options: Json
    seed: str
    origins: tuple[Origin, ...] = ()


class Record(Setup, frozen=True, kw_only=True):
    counters: dict[str, Count]
    outcome: StoredOutcome | None
    history: list[Entry]


class Told(Struct, frozen=True):
    """An event as a seat knows it."""

    message: str
    args: Args
    rule: str | None
    dice: list[list[int]]


class Frame(Struct, frozen=True):
    events: list[Told]
    change: Change | None
    """From the last view given to the one after these events, if that is known."""


class Chapter(Struct, frozen=True):
    view: Json
    frames: Annotated[list[Frame], Meta(min_length=1)]


class Transcript(Struct, frozen=True):
    """One seat's history of an unfinished game. It can be watched, but not resumed."""

    mission: StoredMission
    options: Json
    seat: str | None
    seed_hash: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    history: list[Chapter]


def to_entry(moment: Moment, rules: Rules[Any]) -> Entry:
    dice = [StoredRoll(*roll) for roll in moment.rolled]
    events = [_stored(event) for event in moment.events]
    if isinstance(moment, TurnStart):
        return Entry(plain_position(moment, rules), moment.counters, dice=dice, events=events)
    if isinstance(moment, Rewind):
        return Entry(rewind=moment.count, events=events)
    action = str(moment.action)
    return Entry(seat=moment.seat, action=action, input=moment.is_input, dice=dice, events=events)


def to_moment(entry: Entry) -> Moment:
    rolled = tuple((roll.stream, roll.faces, roll.sides) for roll in entry.dice)
    events = tuple(map(_restored, entry.events))
    if entry.position is not None:
        return TurnStart(entry.position, entry.counters, rolled, events)
    if entry.rewind:
        return Rewind("", "", (), events, count=entry.rewind)
    return Played(entry.seat, entry.action, rolled, events, entry.input)


def plain_position(turn: TurnStart, rules: Rules[Any]) -> Json:
    position = turn.position
    return position if isinstance(position, dict) else rules.to_position(position)


def is_selection(moment: Moment) -> bool:
    return isinstance(moment, Played) and str(moment.action).startswith("select ")


def _stored(event: Event) -> StoredEvent:
    secret = (event.secret.seat, event.secret.args) if event.secret else None
    return StoredEvent(event.message, event.args, event.rule, event.dice, event.reveals, secret)


def _restored(event: StoredEvent) -> Event:
    secret = Secret(*event.secret) if event.secret else None
    return Event(event.message, event.args, event.rule, event.dice, secret, event.reveals)

"""A finished game summed up: each side's losses, and its luck against the exact odds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import sqrt
from typing import Any, Self

from msgspec import Struct

from voidwreck.engine.events import Event, Pool
from voidwreck.engine.history import TurnStart
from voidwreck.engine.luck import COMBAT, MISHAPS, OTHERS, Trial
from voidwreck.engine.table import Table
from voidwreck.records.film import Film, bereaved
from voidwreck.records.record import Told
from voidwreck.records.replay import Replay
from voidwreck.records.retracing import retrace
from voidwreck.records.seeds import BranchedDice

UPSETS = 3
_UPSET_KINDS = ("shot", "blast", "assault", "reroll", "save")
_LONG_ODDS = 0.2


class Luck(Struct, frozen=True):
    kind: str
    count: int
    expected: float
    actual: int
    score: float
    """In standard deviations, to the side's good."""

    @classmethod
    def of(cls, kind: str, trials: Sequence[Trial]) -> Self:
        expected, actual = sum(float(t.expected) for t in trials), sum(t.actual for t in trials)
        deviation = sqrt(sum(float(t.variance) for t in trials))
        gain = expected - actual if kind in MISHAPS else actual - expected
        count = sum(t.count for t in trials)
        return cls(kind, count, expected, actual, gain / deviation if deviation else 0.0)


class Side(Struct, frozen=True):
    seat: str
    losses: list[str]
    kills: int
    combat: Luck
    rows: list[Luck]


class Upset(Struct, frozen=True):
    frame: int
    event: Told
    chance: float
    """Of what happened."""
    seat: str
    lucky: bool


class Debrief(Struct, frozen=True):
    sides: list[Side]
    upsets: list[Upset]
    whole: bool
    """False if today's rules would play some of it otherwise, so that those rolls are left out."""


class Weighed(Struct, frozen=True):
    trial: Trial
    events: list[Event]
    """Those of its moment."""
    place: int
    """How many had been told when the dice were rolled."""


class Scales(BranchedDice):
    """Dice that count luck."""

    __slots__ = ("_place", "_table", "weighed")

    @classmethod
    def put_on(cls, table: Table[Any, Any]) -> Self:
        dice = table.dice
        scales = table.dice = cls(dice.seed, dice.counters, getattr(dice, "origins", ()))
        scales._table = table
        return scales

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._table: Table[Any, Any] | None = None
        self._place = 0
        self.weighed: list[Weighed] = []

    def _faces(self, count: int, sides: int, stream: str) -> Pool:
        self._place = len(self._table.events) if self._table else 0
        return super()._faces(count, sides, stream)

    def weigh(self, trials: Callable[..., Iterable[Trial]], /, *args: Any) -> None:
        if self._table:
            self.weighed += (Weighed(t, self._table.events, self._place) for t in trials(*args))


def weigh(replay: Replay) -> tuple[list[tuple[int, Weighed]], bool]:
    """Every trial that stands, with its moment's index, and whether there could be no more."""
    indexes = {id(moment): index for index, moment in enumerate(replay.moments)}
    found, whole = [], True
    for first, stop in zip(replay.turns, [*replay.turns[1:], len(replay.line)], strict=True):
        turn = replay.line[first:stop]
        assert isinstance(turn[0], TurnStart)
        table = replay.table_at(turn[0])
        scales = Scales.put_on(table)
        retraced = 0
        for retraced, (played, _) in enumerate(retrace(table, turn), start=1):
            index = indexes[id(turn[retraced - 1])]
            # The last action runs on into the next turn, whose rolls are counted there.
            found += [(index, w) for w in scales.weighed if tuple(w.events) == played.events]
            scales.weighed.clear()
        whole &= retraced == len(turn)
    return found, whole


def debrief(film: Film) -> Debrief:
    replay = film.replay
    weighed, whole = weigh(replay)
    trials: dict[str, list[Trial]] = {seat: [] for seat in replay.rules.seats}
    for _, each in weighed:
        trials.setdefault(each.trial.seat, []).append(each.trial)
    losses, kills = defaultdict(list), defaultdict(list)
    for event in (event for moment in replay.line for event in moment.events):
        if side := bereaved(event):
            other = next(seat for seat in replay.rules.seats if seat != side)
            losses[side].append(str(event.args.get("piece")))
            kills[str(event.args.get("by", other))].append(side)
    sides = [
        _side(seat, trials.get(seat, []), losses[seat], len(kills[seat]) - kills[seat].count(seat))
        for seat in dict.fromkeys([*trials, *losses])
    ]
    upsets = {upset.frame: upset for upset in _upsets(film, weighed)}
    rarest = sorted(upsets.values(), key=lambda upset: upset.chance)[:UPSETS]
    return Debrief(sides, sorted(rarest, key=lambda upset: upset.frame), whole)


def _side(seat: str, trials: list[Trial], losses: list[str], kills: int) -> Side:
    rows = [Luck.of(kind, [t for t in trials if t.kind == kind]) for kind in (*COMBAT, *OTHERS)]
    combat = Luck.of("combat", [trial for trial in trials if trial.kind in COMBAT])
    return Side(seat, losses, kills, combat, [row for row in rows if row.count])


def _upsets(film: Film, weighed: list[tuple[int, Weighed]]) -> Iterator[Upset]:
    frames = {
        (cut.moment, place): number
        for number, cut in enumerate(film.cuts)
        for place in range(cut.first, cut.stop)
    }
    for moment, each in weighed:
        trial, events = each.trial, each.events
        share = float(trial.expected / trial.count)
        chance = (share if trial.actual else 1 - share) ** trial.count
        shown = (n for n in range(each.place, len(events)) if events[n].dice)
        is_upset = trial.kind in _UPSET_KINDS and trial.actual in (0, trial.count)
        if is_upset and chance <= _LONG_ODDS and (place := next(shown, None)) is not None:
            told = Told(**events[place].told_to(None))
            yield Upset(frames[moment, place], told, chance, trial.seat, trial.actual > 0)

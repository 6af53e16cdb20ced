"""The seeds behind a game's dice, and the check of every stored roll against them.

A game has one seed, unless it branched from another. Its first rolls are then that game's.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from msgspec import Struct

from voidwreck.engine.dice import SeededDice
from voidwreck.engine.events import Pool
from voidwreck.engine.history import Moment, TurnStart
from voidwreck.records.record import Origin, Rewind


class BranchedDice(SeededDice):
    __slots__ = ("origins",)

    def __init__(
        self,
        seed: str | None = None,
        counters: dict[str, int] | None = None,
        origins: tuple[Origin, ...] = (),
    ) -> None:
        super().__init__(seed, counters)
        self.origins = origins

    def copy(self) -> Self:
        return type(self)(self.seed, self.counters, self.origins)

    def _faces(self, count: int, sides: int, stream: str) -> Pool:
        counter = self.counters.get(stream, 0)
        for origin in self.origins:
            if counter < origin.counters.get(stream, 0):
                self.counters[stream] = counter + 1
                return SeededDice(origin.seed, {stream: counter}).roll(count, sides, stream)
        return super()._faces(count, sides, stream)


class Seeds(Struct, frozen=True):
    own: str
    origins: tuple[Origin, ...] = ()
    """Oldest first."""

    @classmethod
    def of(cls, dice: SeededDice) -> Self:
        return cls(dice.seed, dice.origins if isinstance(dice, BranchedDice) else ())

    def dice(self, counters: dict[str, int]) -> SeededDice:
        if self.origins:
            return BranchedDice(self.own, counters, self.origins)
        return SeededDice(self.own, counters)

    def branched(self, seed: str, counters: Mapping[str, int]) -> "Seeds":
        """These seeds for the pools counted so far, and a new one for the rest."""
        origins: list[Origin] = []
        for origin in (*self.origins, Origin(self.own, dict(counters))):
            used = {s: min(n, counters[s]) for s, n in origin.counters.items() if s in counters}
            if used != (origins[-1].counters if origins else {}):
                origins.append(Origin(origin.seed, used))
        return Seeds(seed, tuple(origins))


class Forgery(Struct, frozen=True):
    index: int
    """Of the moment, in the whole history."""
    cause: str
    """The dice are not the seed's ("roll") or the log's ("log"), or some are missing ("count")."""
    stored: Pool = ()
    true: Pool = ()


def counters_after(line: Iterable[Moment]) -> dict[str, int]:
    counters: Counter[str] = Counter()
    for moment in line:
        if isinstance(moment, TurnStart):
            counters = Counter(moment.counters)
        counters.update(stream for stream, _, _ in moment.rolled)
    return dict(counters)


def find_forgery(seeds: Seeds, history: Sequence[Moment]) -> Forgery | None:
    """It needs no rule, so it holds for every roll of any record, however old."""
    line: list[dict[str, int]] = []
    for index, moment in enumerate(history):
        if isinstance(moment, Rewind):
            del line[-moment.count :]
            continue
        counters = line[-1] if line else {}
        if isinstance(moment, TurnStart):
            if line and moment.counters != counters:
                return Forgery(index, "count")
            counters = moment.counters
        dice = seeds.dice(counters)
        for stream, faces, sides in moment.rolled:
            if (true := dice.roll(len(faces), sides, stream)) != faces:
                return Forgery(index, "roll", faces, true)
        shown = Counter(pool for event in moment.events for pool in event.dice if pool)
        if invented := shown - Counter(faces for _, faces, _ in moment.rolled):
            return Forgery(index, "log", next(iter(invented)))
        line.append(dice.counters)
    return None

"""The one source of chance: seeded for play, scripted for tests, enumerated for exact odds."""

import secrets
from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from hashlib import blake2b, sha256
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, Self, TypeAlias, TypeVar

from voidwreck.engine.events import Pool
from voidwreck.engine.luck import Trial

T = TypeVar("T")
Result = TypeVar("Result", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)

OPEN = "dice"
"""The stream of the dice rolled in public. Each kind of secret draw has a stream of its own."""

Roll: TypeAlias = tuple[str, Pool, int]
"""A stream, what it gave, and the sides of those dice."""

Spread: TypeAlias = Mapping[Result, Fraction]
"""The chance of each result."""

SURE, NO_CHANCE = Fraction(1), Fraction(0)


def seed_hash(seed: str) -> str:
    """Shown from the start of a game, so that its dice cannot be changed unnoticed."""
    return sha256(seed.encode()).hexdigest()


class Dice(ABC):
    __slots__ = ()

    @abstractmethod
    def roll(self, count: int, sides: int = 6, stream: str = OPEN) -> Pool:
        """A pool of dice. No rule may depend on their order."""

    def die(self) -> int:
        return self.roll(1)[0]

    def draw(self, options: Sequence[T], stream: str) -> T:
        """One option, uniformly. A single option uses no die."""
        if len(options) == 1:
            return options[0]
        return options[self.roll(1, len(options), stream)[0] - 1]

    def weigh(self, trials: Callable[..., Iterable[Trial]], /, *args: Any) -> None:
        """Report the last roll. Only dice that count luck call `trials`, and they do so at once."""
        return


class SeededDice(Dice):
    """Each pool is a hash of the seed, its stream and that stream's counter."""

    __slots__ = ("counters", "rolled", "seed")

    def __init__(self, seed: str | None = None, counters: dict[str, int] | None = None) -> None:
        self.seed = secrets.token_hex(16) if seed is None else seed
        self.counters = dict(counters) if counters else {}
        self.rolled: list[Roll] = []
        """Where the pools are noted; the game points it at the history."""

    def copy(self) -> Self:
        return type(self)(self.seed, self.counters)

    def roll(self, count: int, sides: int = 6, stream: str = OPEN) -> Pool:
        pool = self._faces(count, sides, stream)
        self.rolled.append((stream, pool, sides))
        return pool

    def _faces(self, count: int, sides: int, stream: str) -> Pool:
        counter = self.counters.get(stream, 0)
        self.counters[stream] = counter + 1
        number = int.from_bytes(blake2b(f"{stream}:{counter}:{self.seed}".encode()).digest())
        faces = []
        for _ in range(count):
            number, face = divmod(number, sides)
            faces.append(face + 1)
        return tuple(faces)


class ScriptedDice(SeededDice):
    """Gives the faces it was told to. Open dice must be scripted; other streams may be."""

    __slots__ = ("script",)

    def __init__(self, seed: str | None = "", counters: dict[str, int] | None = None) -> None:
        super().__init__(seed, counters)
        self.script: dict[str, deque[int]] = {OPEN: deque()}

    def add(self, faces: Iterable[int], stream: str = OPEN) -> None:
        self.script.setdefault(stream, deque()).extend(faces)

    def copy(self) -> Self:
        twin = super().copy()
        twin.script = {stream: faces.copy() for stream, faces in self.script.items()}
        return twin

    def _faces(self, count: int, sides: int, stream: str) -> Pool:
        faces = self.script.get(stream, deque())
        if len(faces) >= count:
            return tuple(faces.popleft() for _ in range(count))
        if stream == OPEN:
            raise LookupError(f"The rules want {count} dice and the script has {len(faces)}")
        return super()._faces(count, sides, stream)


class _Unexplored(Exception):
    def __init__(self, count: int, sides: int) -> None:
        self.count, self.sides = count, sides


class _EnumeratedDice(Dice):
    def __init__(self, pools: tuple[Pool, ...]) -> None:
        self._pools = iter(pools)

    def roll(self, count: int, sides: int = 6, stream: str = OPEN) -> Pool:
        pool = next(self._pools, None)
        if pool is None:
            raise _Unexplored(count, sides)
        return pool


def exact_odds(resolve: Callable[[Dice], Result]) -> dict[Result, Fraction]:
    """The chance of each result of a roll, found by resolving it with every distinct pool."""
    odds: dict[Result, Fraction] = {}
    pending: list[tuple[tuple[Pool, ...], Fraction]] = [((), SURE)]
    while pending:
        pools, chance = pending.pop()
        try:
            result = resolve(_EnumeratedDice(pools))
        except _Unexplored as wanted:
            for pool, weight in _distinct_pools(wanted.count, wanted.sides):
                pending.append(((*pools, pool), chance * weight))
        else:
            odds[result] = odds.get(result, NO_CHANCE) + chance
    return odds


def chance_of(succeeds: Callable[[Dice], bool]) -> Fraction:
    return exact_odds(succeeds).get(True, NO_CHANCE)


def then(before: Spread[Result], step: Callable[[Result], Spread[Other]]) -> Spread[Other]:
    """One roll after another, where there are too many pools to try them all together."""
    after: defaultdict[Other, Fraction] = defaultdict(Fraction)
    for start, chance in before.items():
        for end, share in step(start).items():
            after[end] += chance * share
    return dict(after)


def chance_that(spread: Spread[Result], test: Callable[[Result], object]) -> Fraction:
    return sum((chance for result, chance in spread.items() if test(result)), NO_CHANCE)


@cache
def _distinct_pools(count: int, sides: int) -> list[tuple[Pool, Fraction]]:
    def orders(pool: Pool) -> int:
        return factorial(count) // prod(map(factorial, Counter(pool).values()))

    pools = combinations_with_replacement(range(1, sides + 1), count)
    return [(pool, Fraction(orders(pool), sides**count)) for pool in pools]

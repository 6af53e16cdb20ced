"""What a roll gave, beside what its exact odds promised. Rules report it with `Dice.weigh`."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Self

from msgspec import Struct

COMBAT = ("shot", "blast", "assault", "reroll", "wound", "save", "door", "reaction")
"""The kinds of trial that count successes, and so can be added together."""
OTHERS = ("jam", "command", "blip", "extra")
MISHAPS = ("jam",)
"""The kinds of which a side wants few."""


class Trial(Struct, frozen=True):
    """The odds are those of the moment just before the roll, so no choice can bias it."""

    seat: str
    """Whom it concerns, whoever threw the dice."""
    kind: str
    count: int
    expected: Fraction
    variance: Fraction
    actual: int

    @classmethod
    def of(cls, seat: str, kind: str, chance: Fraction, successes: int, count: int = 1) -> Self:
        """Independent attempts, each with the same chance."""
        mean = chance * count
        return cls(seat, kind, count, mean, mean * (1 - chance), int(successes))

    @classmethod
    def drawn(cls, seat: str, kind: str, spread: Mapping[int, Fraction], value: int) -> Self:
        """A number, such as a command counter's."""
        mean = sum((n * chance for n, chance in spread.items()), Fraction())
        square = sum((n * n * chance for n, chance in spread.items()), Fraction())
        return cls(seat, kind, 1, mean, square - mean * mean, value)

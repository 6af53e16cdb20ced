"""The exploration deck, and dealing what is not yet known of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from msgspec.structs import replace

from voidwreck.rules.crusade.catalogue import Catalogue
from voidwreck.rules.crusade.state import Line
from voidwreck.rules.crusade.terms import Terms

T = TypeVar("T")

PILE = 6
DUCT, CORTEX, AIR_VENT = "duct", "energy-cortex", "air-vent"


class Draw(Protocol):
    """Picks one at random: the dice in a game, a player's own generator in a sample."""

    def __call__(self, options: Sequence[T], /) -> T: ...


def shuffled(items: Iterable[T], draw: Draw) -> list[T]:
    left = list(items)
    return [left.pop(draw(range(len(left)))) for _ in range(len(left))]


def kind_of(terms: Terms, lists: Catalogue, card: str) -> str:
    """As it is played; empty for no card."""
    kind = lists.cards[card].kind if card else ""
    return "passage" if kind == "stranger" and terms.game == "first-game" else kind


def primaries(terms: Terms, lists: Catalogue) -> list[str]:
    if terms.game == "first-game":
        return [CORTEX]
    if terms.variants.air_vents:
        return [AIR_VENT] * len(terms.lines)
    return [card.id for card in lists.cards.values() if card.kind == "primary" and card.count]


def ordinary(lists: Catalogue) -> list[str]:
    cards = (card for card in lists.cards.values() if card.kind not in ("primary", "duct"))
    return [card.id for card in cards for _ in range(card.count)]


def fresh_lines(terms: Terms) -> list[Line]:
    """To be dealt."""
    return [Line(name, ("",) * PILE, ("",) * PILE) for name in terms.lines]


def deal(terms: Terms, lists: Catalogue, lines: Iterable[Line], draw: Draw) -> dict[str, Line]:
    """Fill each pile, keeping its size, from the cards that nobody has turned."""
    lines = list(lines)
    turned = Counter(card for line in lines for card in line.turned)
    all_primaries = primaries(terms, lists)
    goals, cards = (
        [*(Counter(each) - turned).elements()] for each in (all_primaries, ordinary(lists))
    )

    def take(unseen: list[str]) -> str:
        return unseen.pop(draw(range(len(unseen))))

    def pile(size: int, special: list[str]) -> tuple[str, ...]:
        dealt = [take(cards) for _ in range(size - len(special))]
        if special and size:
            dealt.insert(draw(range(size)), special[0])
        return tuple(dealt)

    return {
        line.id: replace(
            line,
            perimeter=pile(len(line.perimeter), [] if DUCT in line.turned else [DUCT]),
            core=pile(len(line.core), [] if {*all_primaries} & {*line.turned} else [take(goals)]),
        )
        for line in lines
    }

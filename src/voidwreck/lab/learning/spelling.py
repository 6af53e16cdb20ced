"""Actions spelt as a few tokens each, so that one small fixed set of numbers covers them all."""

from collections import Counter
from collections.abc import Sequence

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Json
from voidwreck.engine.squares import FACING_NAMES, square_name
from voidwreck.lab.learning.places import Places

# Trained models depend on these numbers: add to the end of a list, and never reorder it.
KINDS = """
    select end pass move move-and-fire move-and-turn turn door shoot overwatch clear-jam flame
    self-destruct assault convert leave take-cat pass-cat place face assign species choose guard
    reload pounce join-pack pack-assault prescience rune-of-command put-down attach teleport
    ride-lift run-turbo-lift krak frag plasma grenade incinerate assault-through burrow barrier
    storm storm-section lightning hurricane divination use-console leap cross take drop pick-up
    harvest turn-and-fire hand-over use-bonus redraw reroll psi heal
""".split()  # noqa: SIM905
SPECIES = ["genestealer", "termagant", "hormagaunt", "broodlord", "ravener"]
_ROOM = {"kind": 96, "species": 16, "facing": 4, "number": 128, "nowhere": 1}
"""The tokens of each sort, in order. One for each cell of the map follows."""


class Speller:
    def __init__(self, places: Places) -> None:
        self._places, total = places, 0
        self._first: dict[str, int] = {}
        for sort, room in _ROOM.items():
            self._first[sort], total = total, total + room
        self.first_cell: int = total
        self.size = total + places.height * places.width

    def spell(self, actions: Sequence[Action], view: Json) -> dict[tuple[int, ...], Action]:
        """No spelling begins another."""
        pieces, company = {}, Counter[str | None]()
        for piece in view["pieces"]:
            place = self._places.of_piece(piece)
            pieces[piece["id"]] = self._place(place), self._first["number"] + company[place]
            company[place] += 1
        items = [each["id"] for each in view["objects"]]

        def tokens(field: str, value: int | str) -> tuple[int, ...]:
            match field, value:
                case "piece", _:
                    return pieces[value]
                case "square", int(square):
                    return (self._place(square_name(square)),)
                case "entry", str(entry):
                    return (self._place(self._places.areas[entry]),)
                case "unit", str(unit):
                    return (self._first["species"] + SPECIES.index(unit),)
                case "item", _:
                    return (self._first["number"] + items.index(value),)
            return (self._first["facing" if field == "facing" else "number"] + int(value),)

        return {
            sum(
                (tokens(field, getattr(action, field)) for field in action.__struct_fields__),
                start=(KINDS.index(action.kind),),
            ): action
            for action in actions
        }

    def _place(self, name: str | None) -> int:
        if name is None:
            return self._first["nowhere"]
        row, column = self._places.cell(name)
        return self.first_cell + row * self._places.width + column

    def meaning(self, token: int) -> str:
        if token >= self.first_cell:
            return "cell {},{}".format(*divmod(token - self.first_cell, self._places.width))
        sort = max(
            (s for s, first in self._first.items() if first <= token), key=self._first.__getitem__
        )
        index = token - self._first[sort]
        words: Sequence[str] = {"kind": KINDS, "species": SPECIES, "facing": FACING_NAMES}.get(
            sort, ()
        )
        return f"{sort} {words[index] if index < len(words) else index}"

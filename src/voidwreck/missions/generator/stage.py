"""A deck being dressed for its mission: zones, pieces, objectives and special rules."""

from collections.abc import Iterable
from random import Random
from typing import Any

from voidwreck.engine.squares import AHEAD, FLANKS, Square
from voidwreck.missions.generator import words
from voidwreck.missions.generator.deck import Deck
from voidwreck.missions.generator.sheet import Sheet, lettered
from voidwreck.missions.generator.sketch import apart, room_at
from voidwreck.missions.generator.squads import Squads
from voidwreck.missions.header import Text
from voidwreck.missions.writer import Document

_MARGIN = 3
"""An entry area, and two squares for its waiting blips."""
_SQUAD_ZONES, _ROOM_ZONES, _EXIT_ZONE = "AB", "CD", "X"
_CLEAR_OF_ENDS = 7


class Stage:
    def __init__(self, rng: Random, deck: Deck, squads: Squads) -> None:
        self.rng, self.deck = rng, deck
        self.sheet = Sheet(rng, deck.survey.floor, _MARGIN)
        self.squads: list[Document] = [{"marines": marines} for marines in squads]
        self.objectives: list[Document] = []
        self.blips: Document = {}
        self.aliens: Document = {}
        self.special: Document = {}
        self.key_marines: list[str] = []
        self.blanks: dict[str, Text | int] = {}
        """What its briefing may quote."""
        self._zones: dict[str, Text] = {}
        self._pieces: list[Document] = []
        self._marks = dict.fromkeys(deck.survey.floor, ".") | dict.fromkeys(deck.doors, "+")
        self._marks |= {entry + deck.sketch.ends[entry]: "@" for entry in deck.survey.entries}
        for index, start in enumerate(deck.survey.starts):
            name = "teleport" if start[len(start) // 2] in deck.sketch.rooms else "corridor"
            if len(squads) > 1:
                name = ("first", "second")[index]
            self.squads[index]["deploy"] = [self.zone(_SQUAD_ZONES[index], start, words.zone(name))]

    @property
    def marines(self) -> int:
        return sum(len(squad["marines"]) for squad in self.squads)

    def zone(self, letter: str, squares: Iterable[Square], name: Text) -> str:
        self._marks |= dict.fromkeys(squares, letter)
        self._zones[letter] = {language: s[0].upper() + s[1:] for language, s in name.items()}
        return letter

    def name_rooms(self, kind: str) -> list[Text]:
        """Give the objective rooms names of this kind, which the briefing quotes."""
        names = words.rooms(self.rng, kind, len(self.deck.goals))
        self.blanks |= {"room": names[0], "rooms": words.listed(names)}
        return names

    def room_zones(self, kind: str) -> list[str]:
        named = zip(_ROOM_ZONES, self.deck.goals, self.name_rooms(kind), strict=False)
        return [self.zone(letter, room_at(centre), name) for letter, centre, name in named]

    def exits(self) -> list[str]:
        """The deck's own exit, or else the end of the first squad's corridor."""
        way_out = self.deck.survey.starts[0][0] if self.deck.exit is None else self.deck.exit
        return [self.zone(_EXIT_ZONE, [way_out], words.zone("exit"))]

    def doorways(self, centre: Square) -> list[int]:
        return self.deck.sketch.nodes[centre]

    def walls(self, centre: Square) -> list[int]:
        """The steps towards a room's blind sides."""
        return [step for step in AHEAD if step not in self.doorways(centre)]

    def corners(self, centre: Square, count: int) -> list[Square]:
        """Those furthest from its doorways first. Nothing there can bar the way through."""
        ways = self.doorways(centre)
        corners = self.rng.sample(list(FLANKS), len(FLANKS))
        corners.sort(key=lambda corner: sum(side in ways for side in FLANKS[corner]))
        return [centre + corner for corner in corners[:count]]

    def place(self, kind: str, squares: Iterable[Square], **keys: Any) -> None:
        names = [self.sheet.name(square) for square in squares]
        self._pieces.append({"kind": kind, "at": names if names[1:] else names[0], **keys})

    def litter(self) -> None:
        """Cargo in some of the rooms that the mission has no use for, and a fall of rubble."""
        rng, sketch = self.rng, self.deck.sketch
        for centre in sorted(sketch.rooms.difference(self.deck.goals)):
            if self._marks[centre] == "." and rng.random() < 0.4:
                self._marks |= dict.fromkeys(self.corners(centre, rng.randint(1, 2)), "=")
        plain = [
            square
            for run in sketch.runs
            for square in run.squares
            if self._marks[square] == "."
            and all(apart(square, end) >= _CLEAR_OF_ENDS for end in sketch.ends)
        ]
        self._marks |= dict.fromkeys(rng.sample(plain, min(len(plain), rng.randint(0, 2))), "%")

    def document(self) -> Document:
        sections = self.sheet.draw(lettered(self.deck.survey.sections))
        return {
            "level": [{"plan": self.sheet.draw(self._marks), "sections": sections}],
            "zones": dict(sorted(self._zones.items())),
            "piece": self._pieces,
            "squad": self.squads,
            "blips": self.blips,
            "aliens": self.aliens,
            "objective": self.objectives,
            "special": self.special,
            "solo": {"key_marines": self.key_marines} if self.key_marines else {},
        }

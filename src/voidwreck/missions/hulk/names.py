"""The zones, squares and areas that an author names."""

from collections.abc import Sequence

from voidwreck.engine.squares import Square, level_of, parse_square
from voidwreck.missions.header import LONGEST_NAME, Words, read_text
from voidwreck.missions.hulk.plan import Deck
from voidwreck.missions.problems import KeyPath, Report, quote
from voidwreck.rules.hulk.scenario import Entry, Text, Zone


class Names:
    """Looks names up on the plan, and remembers which zones were used."""

    def __init__(self, deck: Deck, titles: dict[str, Words], report: Report) -> None:
        self.deck, self.report = deck, report
        self.all_known = True
        """After an unknown name, further checks would only repeat that problem in other words."""
        self._for_rules: set[str] = set()
        self._for_pieces: set[str] = set()
        self._titles: dict[str, Text] = {}
        for key, words in titles.items():
            title = read_text(words, LONGEST_NAME, ("zones", key), report)
            if self._is_zone(key, ("zones", key)) and title["en"]:
                self._titles[key.upper()] = title

    def refuse(self, where: KeyPath, cause: str, /, **args: str | int) -> None:
        """Note a problem that leaves something out of the scenario."""
        self.all_known = False
        self.report.add(where, cause, **args)

    def zones(self, written: Sequence[str], where: KeyPath) -> tuple[str, ...]:
        letters = [word.strip().upper() for word in written]
        for index, letter in enumerate(letters):
            if not self._is_zone(written[index], (*where, index)):
                self.all_known = False
            elif letter in letters[:index]:
                self.report.add((*where, index), "repeated", word=letter)
        self._for_rules.update(letters)
        return tuple(dict.fromkeys(letters))

    def squares(self, written: Sequence[str], where: KeyPath) -> list[Square]:
        """Each word is a square, floor or not, or a zone's letter."""
        squares: dict[Square, None] = {}
        for index, word in enumerate(written):
            named = self._squares(word, (*where, index))
            if not squares.keys().isdisjoint(named):
                self.report.add((*where, index), "repeated", word=quote(word))
            squares |= dict.fromkeys(named)
        return list(squares)

    def area(self, written: str, areas: Sequence[Entry], mark: str, where: KeyPath) -> str:
        name, valid = written.strip().lower(), [area.id for area in areas]
        if name not in valid:
            args = {"word": quote(written), "mark": mark, "valid": ", ".join(valid)}
            self.refuse(where, "unknown-area", count=len(valid), **args)
        return name

    def used_zones(self) -> dict[str, Zone]:
        """A nameless zone that only places pieces has done its work, and is left out."""
        return {
            letter: Zone(squares, self._titles.get(letter))
            for letter, squares in self.deck.zones.items()
            if letter in self._for_rules or letter in self._titles
        }

    def flag_unused_zones(self) -> None:
        for letter in sorted(self.deck.zones.keys() - self._for_rules - self._for_pieces):
            self.deck.flag(self.deck.zones[letter][0], "unused-zone", zone=letter)

    def _squares(self, word: str, where: KeyPath) -> tuple[Square, ...]:
        name = "".join(word.split()).upper()
        if len(name) == 1 and name.isalpha():
            self._for_pieces.add(name)
            self.all_known &= self._is_zone(word, where)
            return self.deck.zones.get(name, ())
        try:
            square = parse_square(name)
        except ValueError:
            self.refuse(where, "expected-square", word=quote(word))
            return ()
        if level_of(square) >= self.deck.levels:
            self.refuse(where, "unknown-level", square=name, count=self.deck.levels)
            return ()
        return (square,)

    def _is_zone(self, written: str, where: KeyPath) -> bool:
        zones = self.deck.zones
        if written.strip().upper() in zones:
            return True
        valid = ", ".join(zones)
        self.report.add(where, "unknown-zone", word=quote(written), valid=valid, count=len(zones))
        return False

"""From a mission's text to the scenario that the rules play."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
from msgspec.inspect import type_info

from voidwreck.missions import schema
from voidwreck.missions.checks import check_scenario
from voidwreck.missions.conform import conform
from voidwreck.missions.plan import Deck, read_deck
from voidwreck.missions.problems import KeyPath, Place, Report, quote
from voidwreck.missions.source import clean, control_character
from voidwreck.missions.syntax import read_toml
from voidwreck.rules.classic.units import UNITS
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill, Objective, Rescue
from voidwreck.rules.hulk.scenario import Scenario, Squad, Text, Zone
from voidwreck.rules.hulk.units import MARINES, SEATS

_SHAPE = type_info(schema.MissionFile)


@dataclass(frozen=True, eq=False, kw_only=True)
class Mission:
    id: str
    rules: str
    seats: tuple[str, ...]
    title: Text
    briefing: Text = field(repr=False)
    scenario: Scenario = field(repr=False)
    source: str = field(repr=False)
    """The file's text, cleaned; a record keeps it whole."""
    path: Path | None = None


def read_mission(text: str, name: str, report: Report) -> Mission:
    """The mission RULES/name, or else a MissionError with every problem found."""
    source = clean(text, report)
    file = _fit(read_toml(source, report), report)
    title = _text(file.title, schema.LONGEST_NAME, ("title",), report)
    briefing = _text(file.briefing, schema.LONGEST_BRIEFING, ("briefing",), report)
    if not title["en"]:
        report.add(("title",), "empty", key="title")
    deck = read_deck(file.level[0], ("level", 0), report)
    scenario = None if deck is None else _Builder(deck, report).scenario(file)
    if scenario is None or report.problems:
        raise report.error()
    return Mission(
        id=f"{file.rules}/{name}",
        rules=file.rules,
        seats=SEATS,
        title=title,
        briefing=briefing,
        scenario=scenario,
        source=source,
    )


def _fit(document: dict[str, Any], report: Report) -> schema.MissionFile:
    for key, value in document.items():
        # The keys of a later format would only be so many false alarms.
        if key.lower() == "format" and type(value) is int and value > schema.FORMAT:
            raise report.fatal(report.places.get(("format",), Place(1)), "newer-format")
    fitted = conform(document, _SHAPE, (), report)
    try:
        return msgspec.convert(fitted, schema.MissionFile)
    except msgspec.ValidationError:
        level = (fitted.get("level") or [None])[0] or {}
        if level.get("plan") and level.get("sections"):
            read_deck(schema.LevelTable(**level), ("level", 0), report)
        raise report.error() from None


def _text(words: schema.Words | None, longest: int, where: KeyPath, report: Report) -> Text:
    """Lines are joined, so that an author may wrap them; a blank line parts paragraphs."""
    if not isinstance(words, schema.Translations):
        words = schema.Translations(en=words)
    text: Text = {}
    for language, written in msgspec.structs.asdict(words).items():
        paragraphs = re.split(r"\n{2,}", unicodedata.normalize("NFC", written or "").strip())
        parting = "\n\n" if where == ("briefing",) else " "
        joined = parting.join(re.sub(r"[ \t\n]+", " ", part).strip() for part in paragraphs)
        if len(joined) > longest:
            report.add((*where, language), "too-long", count=len(joined), most=longest)
        elif found := control_character(joined):
            report.add((*where, language), "control-character", character=quote(found))
        if joined:
            text[language] = joined
    return {"en": next(iter(text.values()), ""), **text}


class _Builder:
    """Turns the names in a file into the things that they stand for."""

    def __init__(self, deck: Deck, report: Report) -> None:
        self._deck, self._report = deck, report
        self._used: set[str] = set()
        self._all_known = True

    def scenario(self, file: schema.MissionFile) -> Scenario:
        deck, special = self._deck, file.special
        names = self._zone_names(file.zones)
        scenario = Scenario(
            sections=deck.sections,
            closed_doors=deck.closed_doors,
            open_doors=deck.open_doors,
            entries=deck.entries,
            zones={key: Zone(squares, names.get(key)) for key, squares in deck.zones.items()},
            squads=tuple(self._squad(squad, ("squad", i)) for i, squad in enumerate(file.squad)),
            objectives=tuple(
                self._objective(table, ("objective", i)) for i, table in enumerate(file.objective)
            ),
            starting_blips=file.blips.start,
            blips_per_turn=file.blips.per_turn,
            blip_mix=tuple(file.blips.mix) if file.blips.mix else None,
            lurking=special.lurking,
            scattered=special.scattered,
            no_flames=self._zones(special.no_flames, ("special", "no_flames")),
            novice_seconds=special.novice_seconds,
            key_marines=tuple(dict.fromkeys(file.solo.key_marines)),
        )
        # After an unknown name, what follows would only repeat that problem in other words.
        if self._all_known:
            for letter in sorted(deck.zones.keys() - self._used):
                deck.plan.flag(deck.zones[letter][0], "unused-zone", zone=letter)
            check_scenario(scenario, self._report)
        return scenario

    def _zone_names(self, table: dict[str, schema.Words]) -> dict[str, Text]:
        names = {}
        for key, words in table.items():
            name = _text(words, schema.LONGEST_NAME, ("zones", key), self._report)
            if self._is_zone(key, ("zones", key)) and name["en"]:
                names[key.upper()] = name
        return names

    def _is_zone(self, written: str, where: KeyPath) -> bool:
        known = written.strip().upper() in self._deck.zones
        if not known:
            valid = ", ".join(self._deck.zones)
            count = len(self._deck.zones)
            self._report.add(where, "unknown-zone", word=quote(written), valid=valid, count=count)
        return known

    def _zones(self, written: list[str], where: KeyPath) -> tuple[str, ...]:
        letters = [word.strip().upper() for word in written]
        for index, letter in enumerate(letters):
            if not self._is_zone(written[index], (*where, index)):
                self._all_known = False
            elif letter in letters[:index]:
                self._report.add((*where, index), "repeated", word=letter)
        self._used.update(letters)
        return tuple(dict.fromkeys(letters))

    def _squad(self, table: schema.SquadTable, where: KeyPath) -> Squad:
        valid = [unit for unit, profile in UNITS.items() if profile.seat == MARINES]
        units = []
        for index, written in enumerate(table.marines):
            unit: str | None = written.strip().lower()
            if unit not in valid:
                place = (*where, "marines", index)
                unit = self._report.misspelt(place, "unknown-marine", written, valid)
                self._all_known &= unit is not None
            units.append(unit or written)
        zones = self._zones(table.deploy, (*where, "deploy"))
        return Squad(tuple(units), zones, table.shots, table.cat)

    def _objective(self, table: schema.ObjectiveTable, where: KeyPath) -> Objective:
        match table:
            case schema.BurnTable():
                return Burn(self._zones(table.zones, (*where, "zones")))
            case schema.KillTable():
                return Kill(table.count)
            case schema.BlockadeTable():
                return Blockade()
            case schema.RescueTable():
                return Rescue(self._zones(table.exits, (*where, "exits")))
            case schema.EscapeTable():
                return Escape(table.count, self._zones(table.exits, (*where, "exits")))
            case schema.HoldTable(duct=str(duct)):
                return Hold(table.rounds, self._zones([duct], (*where, "duct"))[0])
            case schema.HoldTable():
                return Hold(table.rounds)

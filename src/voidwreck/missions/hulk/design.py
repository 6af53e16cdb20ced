"""What the classic and modern rules supply to the editor."""

from collections import Counter
from typing import Any, get_args

from msgspec.inspect import type_info
from msgspec.structs import asdict, replace

from voidwreck.engine.events import Json
from voidwreck.engine.squares import position, square_at, square_name
from voidwreck.missions.design import Design, fields_of
from voidwreck.missions.hulk import schema
from voidwreck.missions.problems import Problem
from voidwreck.missions.tiles import tile_of
from voidwreck.missions.writer import Document
from voidwreck.rules.classic import units as classic
from voidwreck.rules.hulk.builder import Profile
from voidwreck.rules.hulk.scenario import Scenario, Squad
from voidwreck.rules.modern import units as modern
from voidwreck.rules.modern.forces import answer, opposition, roster
from voidwreck.rules.modern.units import FROM_CLASSIC

_ZONES = frozenset(
    {"deploy", "zones", "exits", "duct", "no_flames", "beacon_zones", "breach_zones"}
)
_TABLES = {
    "squad": schema.SquadTable,
    "blips": schema.BlipsTable,
    "aliens": schema.AliensTable,
    "special": schema.SpecialTable,
    "solo": schema.SoloTable,
}
_FIRST_SQUAD = ("sergeant", "marine", "marine", "marine", "flamer")


class HulkDesign(Design):
    ids = frozenset({"marines", "airlock", "seals"})
    places = _ZONES | {"at", "to", "opens", "cabin", "gate"}

    def __init__(self, modern: bool, withheld: frozenset[str]) -> None:
        self._modern, self._withheld = modern, withheld

    def blank(self) -> Document:
        marines = [FROM_CLASSIC[unit] if self._modern else unit for unit in _FIRST_SQUAD]
        return {
            "level": [{"plan": "", "sections": ""}],
            "squad": [{"marines": marines}],
            "blips": {"start": 2, "per_turn": 1},
            "objective": [{"kind": "burn", "zones": []}],
        }

    def vocabulary(self) -> Json:
        kinds = {table.__struct_config__.tag: table for table in get_args(schema.ObjectiveTable)}
        stack = modern.BLIP_MIX if self._modern else classic.BLIP_MIX
        return {
            "tables": self._forms(_TABLES),
            "objectives": self._forms(kinds),
            "roster": [
                replace(profile, points=roster.points(Squad((_priced(profile.unit),))))
                for profile in self._profiles()
            ],
            "mix": stack,
            "largest_blip": max(modern.LARGE_BLIPS if self._modern else stack),
            "answers": [{"most": most, **asdict(row)} for most, row in answer.rows()],
        }

    def _forms(self, tables: dict[Any, Any]) -> dict[str, list[Json]]:
        return {
            name: fields_of(type_info(table), self._withheld, _ZONES)
            for name, table in tables.items()
            if name not in self._withheld
        }

    def _profiles(self) -> list[Profile]:
        if self._modern:
            return roster.profiles()
        units = (classic.UNITS[unit] for unit in FROM_CLASSIC)
        return [Profile(u.id, "any", 0, (), u.assault_dice, u.assault_bonus, []) for u in units]

    def drawing(self, key: str, text: str) -> str:
        return text.upper() if key == "plan" else text.lower()

    def figures(self, document: Document, scenario: Scenario | None) -> Json:
        squads = [
            Squad(tuple(u for u in map(_priced, table.get("marines", ())) if u in roster.ROSTER))
            for table in document.get("squad", ())
        ]
        points = roster.points(*squads)
        figures: Json = {
            "squads": list(map(roster.points, squads)),
            "points": points,
            "answer": [row for _, row in answer.rows()].index(answer.row_for(points)),
        }
        if scenario is None:
            return figures
        tiles = (tile_of(map(position, section)) for section in scenario.sections)
        figures["tiles"] = Counter(tile.id if tile else "other" for tile in tiles)
        figures["doors"] = len(scenario.closed_doors) + len(scenario.open_doors)
        if len(route := opposition.route(scenario)) > 1:
            squares = len(route) - 1
            figures["walk"] = {
                "route": list(map(square_name, route)),
                "squares": squares,
                "turns": opposition.turns(squares),
                "blips": opposition.turns(squares) * scenario.blips_per_turn,
            }
        return figures

    def squares(self, document: Document, problem: Problem) -> list[str]:
        if "zone" in problem.args:
            return _squares(document, [str(problem.args["zone"])])
        if square := problem.square or problem.args.get("square"):
            return [square]
        table: str | None = None
        value: Any = document
        for key in problem.path:
            try:
                table, value = key if isinstance(key, str) else table, value[key]
            except (KeyError, IndexError, TypeError):
                break
        if isinstance(value, dict):
            named = [value[key] for key in sorted(self.places & value.keys())]
            return _squares(document, [word for words in named for word in _listed(words)])
        return _squares(document, _listed(value)) if table in self.places else []


def _priced(unit: str) -> str:
    """The 1989 Marines cost what their later selves do."""
    return FROM_CLASSIC.get(unit, unit)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _squares(document: Document, words: list[Any]) -> list[str]:
    """Each word is a square or a zone's letter."""
    named = [word for word in words if isinstance(word, str) and "," in word]
    return named + [
        square_name(square_at(x, y, level))
        for level, table in enumerate(document.get("level", ()))
        for y, row in enumerate(table.get("plan", "").split("\n"))
        for x, mark in enumerate(row)
        if mark in words
    ]

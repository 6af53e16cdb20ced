"""A mission's own weapons, models, squads and blips, added to the book's lists."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from math import comb
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from voidwreck.missions.crusade import schema
from voidwreck.missions.crusade.ids import all_known, coined
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.rules.crusade.catalogue import BOOK, HYBRID, Catalogue, SlaveSquad, Squad, Swap
from voidwreck.rules.crusade.units import BLIP, Unit, Volley, Weapon

Row = TypeVar("Row", bound=Struct)
Fields = dict[str, Any]

MOST_LOADOUTS = 50
STEALERS_A_BLIP = 2

_GRENADES = sorted({name for unit in BOOK.units.values() for name in unit.grenades})
_BLADES = sorted({name for unit in BOOK.units.values() for name in unit.blades})
_GUNS = {id: gun for id, gun in BOOK.weapons.items() if id not in _GRENADES}
_PLAIN_GUNS = {id: gun for id, gun in _GUNS.items() if gun.target != "missile"}
_EQUIPMENT = {unit.id for unit in BOOK.units.values() if "equipment" in unit.traits}
_RESERVED_MODELS = {BLIP.id, HYBRID, "door", "cell", "entry", "tentacle", *_EQUIPMENT}
_MODEL_DEFAULTS = {"speed": 1, "reaction": 0, "exposed": 1, "covered": 1, "dice": 1, "modifier": 0}


def soldiers(units: Mapping[str, Unit]) -> list[str]:
    """The models that a squad, a blip or a table may bring."""
    return [id for id in units if id not in _EQUIPMENT]


def read_lists(file: schema.MissionFile, report: Report) -> Catalogue:
    weapons = _weapons(file.weapon, report)
    units = _models(file.model, [id for id in weapons if id not in _GRENADES], report)
    squads = _squads(file.squad, units, report)
    if file.lists.squads is not None:
        listed = all_known(file.lists.squads, squads, ("lists", "squads"), report)
        squads = {id: squads[id] for id in listed} or squads
    return replace(
        BOOK,
        weapons=weapons,
        units=units,
        squads=squads,
        slaves=_slaves(file.slave, soldiers(units), report),
        blips=_blips(file.lists.blips, soldiers(units), report),
        hulk_blips=_hulk_blips(file.lists.hulk_blips, report),
    )


def _rows(
    tables: Sequence[schema.RowTable],
    key: str,
    rows: Mapping[str, Row],
    reserved: Collection[str],
    needed: Fields,
    report: Report,
) -> Iterator[tuple[Fields, Fields, KeyPath]]:
    """For each table: the fields that it inherits, its id included, and those that it gives.

    `needed` has stand-ins for the keys that a new row cannot do without.
    """
    for id, table, where in coined(tables, key, reserved, report):
        given = {name: value for name, value in asdict(table).items() if value is not None}
        del given["id"]
        like = given.pop("like", None)
        valid = [each for each in rows if each not in reserved]
        base = id if like is None else report.known((*where, "like"), like, valid)
        if like is None and id not in rows:
            for name in needed:
                if name not in given:
                    report.missing(where, name)
        inherited = asdict(rows[base]) if base is not None and base in rows else needed
        yield inherited | {"id": id}, given, where


def _weapons(tables: Sequence[schema.WeaponTable], report: Report) -> dict[str, Weapon]:
    weapons, reserved = dict(BOOK.weapons), {*BOOK.fired, *_BLADES} - _PLAIN_GUNS.keys()
    for row, given, where in _rows(tables, "weapon", weapons, reserved, {"ammo": 0}, report):
        for mode in given.keys() & {"snap", "aimed"}:
            given[mode] = Volley(**asdict(given[mode]))
        if "traits" in given:
            given["traits"] = tuple(given["traits"])
        row.setdefault("target", "single")
        weapon = weapons[row["id"]] = Weapon(**row | given)
        written = any((*where, key) in report.places for key in ("snap", "aimed", "like"))
        if not (weapon.snap or weapon.aimed or written):
            report.add(where, "no-volley")
        if "around" in given and weapon.target != "area":
            report.add((*where, "around"), "needs-key", key="around", needed='target = "area"')
    return weapons


def _models(
    tables: Sequence[schema.ModelTable], guns: list[str], report: Report
) -> dict[str, Unit]:
    units = dict(BOOK.units)
    for row, given, where in _rows(
        tables, "model", units, _RESERVED_MODELS, _MODEL_DEFAULTS, report
    ):
        for key, valid in (("guns", guns), ("blades", _BLADES), ("grenades", _GRENADES)):
            if key in given:
                found = all_known(given[key], valid, (*where, key), report)
                given[key] = tuple(dict.fromkeys(found))
        if "traits" in given:
            given["traits"] = tuple(dict.fromkeys(given["traits"]))
        unit = units[row["id"]] = Unit(**row | given)
        if "equipment" in unit.traits:
            report.add((*where, "traits"), "reserved-id", word="equipment")
        if given.get("fate") and "hero" not in unit.traits:
            report.add((*where, "fate"), "needs-key", key="fate", needed="hero")
        if given.get("psi") and "force-sword" not in unit.blades:
            report.add((*where, "psi"), "needs-key", key="psi", needed="force-sword")
    return units


def _squads(
    tables: Sequence[schema.SquadTable], units: dict[str, Unit], report: Report
) -> dict[str, Squad]:
    squads, valid = dict(BOOK.squads), soldiers(units)
    for row, given, where in _rows(tables, "squad", squads, (), {"cost": 1, "models": ()}, report):
        if "models" in given:
            given["models"] = all_known(given["models"], valid, (*where, "models"), report)
            row["swap"] = None
        models = (row | given)["models"]
        if "swap" in given:
            given["swap"] = _swap(given["swap"], models, valid, (*where, "swap"), report)
        given["hero"] = len(models) == 1 and "hero" in units[models[0]].traits
        squads[row["id"]] = Squad(**row | given)
    return squads


def _swap(
    table: schema.SwapTable,
    models: tuple[str, ...],
    valid: list[str],
    where: KeyPath,
    report: Report,
) -> Swap | None:
    unit = report.known((*where, "unit"), table.unit, dict.fromkeys(models)) if models else None
    found = all_known(table.into, valid, (*where, "into"), report)
    into = tuple(each for each in dict.fromkeys(found) if each != unit)
    if unit is None:
        return None
    if table.most > models.count(unit):
        report.add((*where, "most"), "swap-count", word=unit, most=models.count(unit))
    elif (count := comb(table.most + len(into), table.most)) > MOST_LOADOUTS:
        report.add(where, "loadouts", count=count, most=MOST_LOADOUTS)
    else:
        return Swap(unit, table.most, into)
    return Swap(unit, 1, into)


def _slaves(
    tables: Sequence[schema.SlaveTable], valid: list[str], report: Report
) -> dict[str, SlaveSquad]:
    slaves = dict(BOOK.slaves)
    for row, given, where in _rows(tables, "slave", slaves, (), {"cost": 1, "models": ()}, report):
        if "models" in given:
            at = (*where, "models")
            given["models"] = all_known(given["models"], [*valid, HYBRID], at, report)
        slaves[row["id"]] = SlaveSquad(**row | given)
    return slaves


def _blips(given: dict[str, int], valid: list[str], report: Report) -> dict[str, int]:
    """A line of no models is struck from the list."""
    lines = dict(BOOK.blips)
    for word, count in given.items():
        if unit := report.known(("lists", "blips", word), word, valid):
            lines[unit] = count
    if not any(lines.values()):
        report.add(("lists", "blips"), "empty", key="blips")
    return {unit: count for unit, count in lines.items() if count}


def _hulk_blips(values: list[int] | None, report: Report) -> tuple[int, ...]:
    if values is None:
        return BOOK.hulk_blips
    if sum(values) != (wanted := STEALERS_A_BLIP * len(values)):
        report.add(("lists", "hulk_blips"), "hulk-average", count=sum(values), wanted=wanted)
    return tuple(values)

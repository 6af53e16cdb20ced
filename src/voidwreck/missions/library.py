"""Finding missions by id or by path, and remembering them."""

import os
from dataclasses import replace
from functools import cache, lru_cache
from math import inf
from pathlib import Path

from voidwreck.missions.mission import Mission
from voidwreck.missions.problems import MissionError, Place, Report, nearest, quote
from voidwreck.missions.reader import READERS, read_mission
from voidwreck.missions.source import decode, read_file
from voidwreck.rules import RULE_SETS

_FOLDER = Path(__file__).parent
_BUNDLED = tuple(
    f"{rules}/{path.stem}"
    for rules in RULE_SETS
    for path in sorted(_FOLDER.glob(f"{rules}/*.toml"))
)
_REMEMBERED_TEXTS = 32
_LONGEST_PATH = 300


def load_mission(id_or_path: str | os.PathLike[str]) -> Mission:
    """A bundled mission, or the file at a path, whose id is then RULES/STEM."""
    if isinstance(id_or_path, str):
        if (key := id_or_path.strip().lower()) in _BUNDLED:
            return _bundled(key)
        if not _is_path(id_or_path):
            raise _unknown(id_or_path)
    path = Path(id_or_path)
    file = quote(str(path), _LONGEST_PATH)
    mission = _read(read_file(path, Report(file)), quote(path.stem, _LONGEST_PATH), file)
    return replace(mission, path=path)


def bundled_mission(id: str) -> Mission:
    """Like `load_mission`, but never opens another file: for ids that strangers send."""
    if (key := id.strip().lower()) not in _BUNDLED:
        raise _unknown(id)
    return _bundled(key)


def bundled_missions(*rules: str) -> list[Mission]:
    """Those written for these rule sets, or for any: by rule set, and then by their numbers."""
    return [
        mission
        for name in rules or READERS
        for mission in sorted(
            (_bundled(id) for id in _BUNDLED if id.startswith(f"{name}/")),
            key=lambda mission: mission.number or inf,
        )
    ]


@cache
def lessons() -> dict[str, Mission]:
    """The tutorial's missions, by id: RULES/lesson-NAME. They are not among the bundled ones."""
    found = (
        _shipped(path, f"lesson-{path.stem}") for path in sorted(_FOLDER.glob("lessons/*.toml"))
    )
    return {mission.id: mission for mission in found}


def named_mission(text: str, name: str) -> Mission:
    """The mission RULES/name."""
    return _read(text, name, name)


def received_mission(data: bytes, name: str) -> Mission:
    """The same, from the bytes of a file as any editor saved it."""
    return named_mission(decode(data, Report(name)), name)


def parse_mission(text: str, id: str) -> Mission:
    """The mission in a text, such as the source that a record keeps."""
    return replace(_read(text, "", quote(id, _LONGEST_PATH)), id=id)


@cache
def _bundled(id: str) -> Mission:
    path = _FOLDER / f"{id}.toml"
    return _shipped(path, path.stem)


def _shipped(path: Path, name: str) -> Mission:
    report = Report(str(path))
    return replace(read_mission(read_file(path, report), name, report), path=path)


@lru_cache(_REMEMBERED_TEXTS)
def _read(text: str, name: str, file: str) -> Mission:
    return read_mission(text, name, Report(file))


def _is_path(name: str) -> bool:
    return "." in name or name.startswith(("/", "\\")) or os.path.lexists(name)


def _unknown(id: str) -> MissionError:
    by_name = {known.partition("/")[2]: known for known in _BUNDLED}
    meant = by_name[nearest(id.rpartition("/")[2], by_name, cutoff=0) or ""]
    return Report(quote(id) or '""').fatal(Place(), "unknown-mission", valid=meant)

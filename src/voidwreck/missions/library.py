"""Finding missions by id or by path, and remembering them."""

import os
from dataclasses import replace
from functools import cache, lru_cache
from math import inf
from pathlib import Path

from voidwreck.missions.problems import MissionError, Place, Report, nearest, quote
from voidwreck.missions.reader import Mission, read_mission
from voidwreck.missions.source import read_file

_FOLDER = Path(__file__).parent
_CLASSIC = (
    "classic/suicide-mission",
    "classic/exterminate",
    "classic/rescue",
    "classic/cleanse-and-burn",
    "classic/decoy",
    "classic/defend",
)
_MODERN = tuple(sorted(f"modern/{path.stem}" for path in _FOLDER.glob("modern/*.toml")))
_BUNDLED = _CLASSIC + _MODERN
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


def bundled_missions() -> list[Mission]:
    """The classic ones in the rulebook's order, then the modern ones by their numbers."""
    modern = sorted(map(_bundled, _MODERN), key=lambda mission: mission.number or inf)
    return [*map(_bundled, _CLASSIC), *modern]


def parse_mission(text: str, id: str) -> Mission:
    """The mission in a text, such as the source that a record keeps."""
    return replace(_read(text, "", quote(id, _LONGEST_PATH)), id=id)


@cache
def _bundled(id: str) -> Mission:
    path = _FOLDER / f"{id}.toml"
    report = Report(str(path))
    return replace(read_mission(read_file(path, report), path.stem, report), path=path)


@lru_cache(_REMEMBERED_TEXTS)
def _read(text: str, name: str, file: str) -> Mission:
    return read_mission(text, name, Report(file))


def _is_path(name: str) -> bool:
    return "." in name or name.startswith(("/", "\\")) or os.path.lexists(name)


def _unknown(id: str) -> MissionError:
    by_name = {known.partition("/")[2]: known for known in _BUNDLED}
    meant = by_name[nearest(id.rpartition("/")[2], by_name, cutoff=0) or ""]
    return Report(quote(id) or '""').fatal(Place(), "unknown-mission", valid=meant)

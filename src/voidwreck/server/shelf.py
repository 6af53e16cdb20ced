"""The missions that a page may ask for: bundled ones, lessons, the owner's, and opened files."""

import threading
from contextlib import suppress

from voidwreck.missions import Mission, MissionError, bundled_mission, lessons, named_mission
from voidwreck.server.folder import Folder, stem_for, version_of
from voidwreck.server.protocol import refusal

MOST_OPENED = 32
_MARK = "~"


def labelled(text: str, file_name: str) -> Mission:
    """The name is only a label. The id also tells two versions of a file apart."""
    return named_mission(text, f"{stem_for(file_name)}{_MARK}{version_of(text)}")


class Shelf:
    """Opened files stay in memory only. A game keeps its own copy of its mission."""

    def __init__(self, folder: Folder | None = None) -> None:
        self._folder = folder
        self._opened: dict[str, Mission] = {}
        self._lock = threading.Lock()

    def open(self, text: str, file_name: str) -> Mission:
        mission = labelled(text, file_name)
        with self._lock:
            self._opened.pop(mission.id, None)
            self._opened[mission.id] = mission
            if len(self._opened) > MOST_OPENED:
                del self._opened[next(iter(self._opened))]
        return mission

    def find(self, id: str) -> Mission:
        if _MARK not in id:
            return lessons().get(id) or bundled_mission(id)
        if (mission := self._opened.get(id) or self._in_folder(id)) is None:
            raise refusal("open-again")
        return mission

    def _in_folder(self, id: str) -> Mission | None:
        if self._folder is None:
            return None
        for name in self._folder.names():
            if f"/{stem_for(name)}{_MARK}" in id:
                with suppress(MissionError):
                    if (mission := labelled(self._folder.read(name), name)).id == id:
                        return mission
        return None

"""The missions that a page may ask for: the bundled ones, and the files that players opened."""

import re
import threading
from hashlib import sha256

from voidwreck.missions import Mission, bundled_mission, received_mission
from voidwreck.server.protocol import refusal

MOST_OPENED = 32
_LONGEST_STEM = 40
_MARK = "~"


class Shelf:
    """Opened files stay in memory only. A game keeps its own copy of its mission."""

    def __init__(self) -> None:
        self._opened: dict[str, Mission] = {}
        self._lock = threading.Lock()

    def open(self, data: bytes, file_name: str) -> Mission:
        """The name is only a label. The id also tells two versions of a file apart."""
        words = re.findall(r"\w+", file_name.lower().removesuffix(".toml"))
        stem = "-".join(words)[:_LONGEST_STEM] or "mission"
        mission = received_mission(data, f"{stem}{_MARK}{sha256(data).hexdigest()[:12]}")
        with self._lock:
            self._opened.pop(mission.id, None)
            self._opened[mission.id] = mission
            if len(self._opened) > MOST_OPENED:
                del self._opened[next(iter(self._opened))]
        return mission

    def find(self, id: str) -> Mission:
        if _MARK not in id:
            return bundled_mission(id)
        if (mission := self._opened.get(id)) is None:
            raise refusal("open-again")
        return mission

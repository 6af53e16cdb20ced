"""The owner's own missions: a folder of TOML files, which may also be edited by hand."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from voidwreck.missions import MissionError
from voidwreck.missions.problems import Report
from voidwreck.missions.source import read_file
from voidwreck.missions.syntax import has_comments
from voidwreck.records.files import replace_file
from voidwreck.server.protocol import refusal

SUFFIX = ".toml"
_LONGEST_STEM = 40
# Windows cannot give these names to a file.
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def stem_for(label: str) -> str:
    words = re.findall(r"\w+", unicodedata.normalize("NFC", label).lower().removesuffix(SUFFIX))
    stem = "-".join(words)[:_LONGEST_STEM].strip("-")
    return "mission" if not stem or _DEVICES.fullmatch(stem) else stem


def version_of(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


class Folder:
    """A name from a request is only ever looked for among those that are there."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()

    def names(self) -> list[str]:
        with _explained(), suppress(FileNotFoundError):
            paths = (path for path in self.path.iterdir() if path.suffix.lower() == SUFFIX)
            return sorted(path.name for path in paths if path.name.isprintable() and path.is_file())
        return []

    def read(self, name: str) -> str:
        return read_file(self._existing(name), Report(name))

    def save(self, text: str, title: str, name: str | None, version: str | None) -> str:
        """Under `name` if that file is still at `version`, or else as a new one. Gives its name."""
        with self._lock, _explained():
            self.path.mkdir(exist_ok=True)
            before = self._unchanged(name, version)
            if name is None or before is None:
                name = self._free_name(stem_for(name or title))
            elif has_comments(before):
                replace_file(self.path / f"{name}.bak", (self.path / name).read_bytes())
            replace_file((self.path / name).resolve(), text.encode())
        return name

    def delete(self, name: str) -> None:
        with self._lock, _explained():
            self._existing(name).unlink()

    def _existing(self, name: str) -> Path:
        if name not in self.names():
            raise refusal("no-mission-file")
        return self.path / name

    def _unchanged(self, name: str | None, version: str | None) -> str | None:
        with suppress(MissionError):
            if name is not None and name in self.names():
                text = self.read(name)
                return text if version_of(text) == version else None
        return None

    def _free_name(self, stem: str) -> str:
        taken = {path.name.lower() for path in self.path.iterdir()}
        names = (f"{stem}-{n}{SUFFIX}" if n > 1 else stem + SUFFIX for n in count(1))
        return next(name for name in names if name not in taken)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal("mission-folder", reason=error.strerror or "?") from None

"""Why a record cannot be read or written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.locales import render
from voidwreck.missions.problems import quote

_LONGEST = 300


class RecordError(Refusal):
    """A record or a store cannot be used. Its text is `file: cause`."""

    file = ""

    @classmethod
    def of(cls, cause: str, /, **args: str | int) -> Self:
        # Arguments may quote a stranger's file, and end up on a terminal.
        safe = {key: quote(v, _LONGEST) if isinstance(v, str) else v for key, v in args.items()}
        return cls(Notice(f"record-{cause}", safe))

    def describe(self, language: str = "en") -> str:
        cause = render(self.notice, language)
        return f"{self.file}: {cause}" if self.file else cause

    def __str__(self) -> str:
        return self.describe()


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name on any RecordError raised inside."""
    try:
        yield
    except RecordError as error:
        error.file = error.file or quote(str(path), _LONGEST)
        raise

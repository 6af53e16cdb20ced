"""Reading a record's file within the size limit, and writing one atomically."""

import os
import secrets
import shutil
import stat
from contextlib import suppress
from pathlib import Path
from typing import IO

from voidwreck.records import codec
from voidwreck.records.errors import RecordError
from voidwreck.records.record import Record, Transcript

LARGEST_FILE = 20 * 2**20
"""A record may be larger only if it says so itself, as that of a very long game does."""

_EDITOR_GROWTH = 16
"""Deep indentation and UTF-16 together stay under this factor."""
_EXCERPT = 4096


def as_path(path: object) -> Path:
    if not isinstance(path, str | bytes | os.PathLike):
        raise RecordError.of("path-type", type=type(path).__name__)
    return Path(os.fsdecode(path))


def read(path: Path) -> Record | Transcript:
    try:
        # Checked before opening, which would wait for ever on a pipe.
        size = _regular(path).st_size
        with path.open("rb") as file:
            return read_from(file, size)
    except (FileNotFoundError, NotADirectoryError):
        raise RecordError.of("missing") from None
    except OSError as error:
        raise RecordError.of("unreadable", reason=error.strerror or "?") from None


def read_from(file: IO[bytes], size: int) -> Record | Transcript:
    if size > LARGEST_FILE:
        ends = file.read(_EXCERPT)
        file.seek(-_EXCERPT, os.SEEK_END)
        if size > codec.declared_size(ends + file.read(_EXCERPT)) * _EDITOR_GROWTH:
            raise RecordError.of("too-large", most=LARGEST_FILE // 2**20)
        file.seek(0)
    return codec.decode(file.read(size))


def write(path: Path, record: Record) -> None:
    """Whatever happens, the path holds either its old content or the whole of the new."""
    data = codec.encode(record)
    try:
        with suppress(FileNotFoundError):
            _regular(path)
        replace_file(path.resolve(), data)
    except OSError as error:
        raise RecordError.of("unwritable", reason=error.strerror or "?") from None


def _regular(path: Path) -> os.stat_result:
    try:
        status = path.stat()
    except ValueError:
        raise RecordError.of("not-a-file") from None
    if not stat.S_ISREG(status.st_mode):
        raise RecordError.of("folder" if stat.S_ISDIR(status.st_mode) else "not-a-file")
    return status


def replace_file(path: Path, data: bytes) -> None:
    draft = path.with_name(f".voidwreck-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()

"""From a file as any editor saved it to clean text."""

import codecs
import stat
from pathlib import Path

from voidwreck.missions.problems import Place, Report, quote

LARGEST_FILE = 2**20

# The UTF-32 marks come first because one of them starts like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_file(path: Path, report: Report) -> str:
    try:
        mode = path.stat().st_mode
        # Checked before opening, which would wait for ever on a pipe.
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise report.fatal(Place(), "no-file") from None
    except OSError as error:
        raise report.fatal(Place(), "unreadable", reason=error.strerror or "?") from None
    if not stat.S_ISREG(mode):
        raise report.fatal(Place(), "folder" if stat.S_ISDIR(mode) else "not-a-file")
    return decode(data, report)


def decode(data: bytes, report: Report) -> str:
    if len(data) > LARGEST_FILE:
        raise report.fatal(Place(), "too-large")
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise report.fatal(Place(), "not-text")


def _encodings(data: bytes) -> tuple[str, ...]:
    """The encodings worth trying, likeliest first."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # A mission is mostly ASCII, which UTF-16 pads with a zero on one side of each letter.
    if data[1::2].count(0) > len(data) // 4:
        return ("utf-16-le",)
    if data[::2].count(0) > len(data) // 4:
        return ("utf-16-be",)
    return "utf-8", "cp1252"


def clean(text: str, report: Report) -> str:
    """The text with Unix line ends, and no byte-order mark or trailing space."""
    if len(text) > LARGEST_FILE + 1:  # cleaning may have added a last line end
        raise report.fatal(Place(), "too-large")
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    lines = [line.rstrip() for line in text.rstrip().split("\n")]
    if lines == [""]:
        raise report.fatal(Place(), "empty-file")
    for number, line in enumerate(lines, 1):
        if not line.isprintable() and (found := control_character(line)):
            place = Place(number, line.index(found) + 1)
            raise report.fatal(place, "control-character", character=quote(found))
    return "\n".join(lines) + "\n"


def control_character(text: str) -> str | None:
    """The first character that could drive a terminal, or that UTF-8 cannot hold."""
    for c in text:
        if (c < " " and c not in "\t\n") or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff":
            return c
    return None

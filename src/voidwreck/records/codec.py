"""A record as JSON text, with its version and checksum."""

import codecs
import json
import re
import unicodedata
from hashlib import sha256
from typing import Any

import msgspec

from voidwreck.engine.events import Json
from voidwreck.records.errors import RecordError
from voidwreck.records.record import VERSION, Record, Transcript

FORMAT = "voidwreck-record"

_SIZE = re.compile(rb'"size"\s*:\s*([0-9]{1,15})')
_BYTE = re.compile(r"\(byte ([0-9]+)\)")


def encode(record: Record | Transcript) -> bytes:
    """One line for each moment, so that a person can read it and a fault has a place."""
    body: Json = msgspec.json.decode(msgspec.json.encode(record))
    history = b",\n".join(map(msgspec.json.encode, body["history"]))
    head = {"format": FORMAT, "version": VERSION, "size": len(history)}
    if isinstance(record, Transcript):
        head["partial"] = True
    document = {**head, "checksum": checksum(head | body), **body}
    del document["history"]
    fields = (b'"%s":%s,\n' % (key.encode(), msgspec.json.encode(v)) for key, v in document.items())
    return b'{\n%s"history":[\n%s\n]}\n' % (b"".join(fields), history)


def decode(data: bytes) -> Record | Transcript:
    text = _as_utf8(data)
    document = _parse(text)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise RecordError.of("foreign")
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise RecordError.of("shape", detail="Expected a version number - at `$.version`")
    if version > VERSION:
        raise RecordError.of("newer", version=str(version), known=VERSION)
    shape: Any = Transcript if document.get("partial") else Record
    try:
        record: Record | Transcript = msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        raise RecordError.of("shape", detail=str(error)) from None
    if document.pop("checksum", None) == checksum(document):
        return record
    # Some systems store an accent apart from its letter.
    composed = unicodedata.normalize("NFC", text.decode()).encode()
    if composed == text:
        raise RecordError.of("checksum")
    return decode(composed)


def checksum(content: object) -> str:
    """Of the content and not of the bytes, so that an editor may lay them out anew."""
    return sha256(msgspec.json.encode(content, order="sorted")).hexdigest()


def declared_size(excerpt: bytes) -> int:
    """The size that a record gives for its history, found without parsing it; else 0."""
    match = _SIZE.search(excerpt.replace(b"\0", b""))
    return int(match[1]) if match else 0


def _as_utf8(data: bytes) -> bytes:
    for encoding in (json.detect_encoding(data), "cp1252"):
        try:
            # Decoding in steps forgives a last character cut in two, which is a truncation.
            return codecs.getincrementaldecoder(encoding)().decode(data).encode()
        except UnicodeError:
            continue
    return data


def _parse(text: bytes) -> Any:
    text = text.rstrip()
    if not text:
        raise RecordError.of("empty")
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError) as error:
        cause = str(error)
    mark = f'{{"format":"{FORMAT}"'.encode()
    if FORMAT.encode() not in text and not mark.startswith(b"".join(text[:200].split())):
        raise RecordError.of("foreign")
    match = _BYTE.search(cause)
    offset = int(match[1]) if match else len(text)
    line, column = text.count(b"\n", 0, offset) + 1, offset - text.rfind(b"\n", 0, offset)
    if "truncated" in cause:
        raise RecordError.of("truncated", line=str(line))
    if match is None:
        raise RecordError.of("shape", detail=cause)
    raise RecordError.of("syntax", line=str(line), column=str(column))

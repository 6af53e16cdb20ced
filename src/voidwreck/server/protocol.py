"""What the page may send. `web/src/protocol.ts` describes both directions."""

import unicodedata
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from voidwreck.engine.actions import tag_of
from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Json, Notice
from voidwreck.engine.offers import Payment

T = TypeVar("T")

LARGEST_MESSAGE = 64 * 1024
MESSAGES_A_SECOND = 50
NO_SUCH_GAME = 4404
FULL = 1013
"""Two codes with which a socket is closed: for good, and for now."""
LONGEST_NAME = 80
LONGEST_LINE = 500
OWN_OPTIONS = ("solo", "max_rounds")
"""The server sets these itself."""

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class NewGame(Struct, frozen=True, forbid_unknown_fields=True):
    mission: Name
    seats: dict[Name, Name]
    options: Json = {}
    """The rule set checks them."""
    name: str = ""
    """The host's, if a seat is for a guest."""


class Preview(Struct, frozen=True, forbid_unknown_fields=True):
    mission: Name
    options: Json = {}


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player might bring to the game that they are waiting for."""

    choice: Any = None


class NewForce(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rules: Name
    kind: Name
    payload: Any


class _Request(Struct, frozen=True, tag=tag_of, forbid_unknown_fields=True):
    pass


class Numbered(_Request, frozen=True):
    """A request about one decision, which is refused once the game has moved on."""

    number: int


class Act(Numbered, frozen=True):
    actions: Annotated[list[Name], Meta(min_length=1, max_length=200)]


class Inspect(Numbered, frozen=True):
    piece: Name
    payment: Payment


class Auto(Numbered, frozen=True):
    pass


class Undo(Numbered, frozen=True):
    pass


class PassTurn(Numbered, frozen=True):
    pass


class Input(_Request, frozen=True):
    seat: Name
    text: Name


class Order(_Request, frozen=True):
    seat: Name
    id: Name
    choice: Name


class Pause(_Request, frozen=True):
    paused: bool


class Ping(_Request, frozen=True):
    """A page cannot see the socket's own pings, so it could not tell silence from a dead link."""


class Social(_Request, frozen=True):
    """A request about the people at an online game, rather than the game."""


class Ready(Social, frozen=True):
    """From someone invited, it also takes the seat."""

    name: str
    choice: Any = None


class Rename(Social, frozen=True):
    name: str


class Say(Social, frozen=True):
    text: str


class Reinvite(Social, frozen=True):
    pass


class Rematch(Social, frozen=True):
    pass


_Play: TypeAlias = Act | Inspect | Auto | Undo | PassTurn | Input | Order | Pause
Request: TypeAlias = _Play | Ping | Ready | Rename | Say | Reinvite | Rematch

REQUEST: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
NEW_GAME = msgspec.json.Decoder(NewGame)
PREVIEW = msgspec.json.Decoder(Preview)
CHOICE = msgspec.json.Decoder(Choice)
NEW_FORCE = msgspec.json.Decoder(NewForce)


def read(message: bytes, decoder: "msgspec.json.Decoder[T]", most: int = LARGEST_MESSAGE) -> T:
    if len(message) > most:
        raise refusal("too-large", most=most // 1024)
    try:
        return decoder.decode(message)
    except (ValueError, RecursionError) as error:
        raise refusal("malformed", detail=str(error)[:200]) from None


def one_line(text: str, most: int, cause: str) -> str:
    """A person's own words, tidied; or else a refusal."""
    text = unicodedata.normalize("NFC", text).strip()
    if len(text) > most or not {"Cc", "Zl", "Zp"}.isdisjoint(map(unicodedata.category, text)):
        raise refusal(cause, most=most)
    return text


def permitted(options: Json) -> Json:
    for name in OWN_OPTIONS:
        if name in options:
            raise refusal("own-option", name=name)
    return options


def refusal(cause: str, /, **args: object) -> Refusal:
    return Refusal(Notice(f"server-{cause}", args))


def refused(reason: Notice) -> Json:
    return {"type": "refused", "reason": reason.plain()}


def encoded(reply: Json) -> str:
    return msgspec.json.encode(reply).decode()

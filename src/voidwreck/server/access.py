"""Who is asking. Every route names one of `Anyone`, `Owner` and `Admitted`.

A browser makes up a key, and a seat is held by whichever key took it. The owner's key comes in
the owner's link. A game's invitation and its spectators' link each carry a pass. All three are
tokens of 128 random bits, which the page presents together, and never in an address.
"""

import re
import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from fastapi import Depends
from msgspec import Struct
from starlette.requests import HTTPConnection

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.records import RecordError
from voidwreck.records.errors import naming
from voidwreck.records.store import Listing
from voidwreck.server.settings import GALLERY, HOST, INVITED, PLAYERS, Audience, Settings

KEY_FILE = "owner.key"
HEADER = "voidwreck-keys"
SUBPROTOCOL = "voidwreck"
"""A browser cannot give a socket a header, so the keys come as a second subprotocol."""

_TOKEN = re.compile(r"(?<![0-9a-z])[0-9a-f]{32}(?![0-9a-z])")
_MOST_KEYS = 16
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-proto", "x-real-ip")


class Denied(Refusal):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(Notice(message))
        self.status = status


def new_token() -> str:
    return secrets.token_hex(16)


def digest(key: str) -> str:
    """What is stored of a player's key."""
    return sha256(key.encode()).hexdigest()


def owner_key(folder: Path) -> str:
    """The one in the data folder, made if there is none."""
    path = folder / KEY_FILE
    with naming(path):
        try:
            with suppress(FileNotFoundError):
                if found := _TOKEN.search(path.read_text("latin-1")):
                    path.chmod(0o600)
                    return found[0]
            path.touch(0o600)
            path.chmod(0o600)
            path.write_text(f"{(key := new_token())}\n", "ascii")
        except OSError as error:
            raise RecordError.of("store-unwritable", reason=error.strerror or "?") from None
    return key


class Visitor(Struct, frozen=True):
    keys: tuple[str, ...] = ()
    """The browser's own comes first."""
    proven: bool = False
    """One of them is the owner's."""
    at_home: bool = False
    """The server is for this computer alone, where whoever asks is the owner."""

    @property
    def owner(self) -> bool:
        return self.proven or self.at_home

    def audience(self, settings: Settings) -> Audience | None:
        """None if this game is not for them."""
        online = settings.online
        if online is not None:
            digests = tuple(map(digest, self.keys))
            for player in PLAYERS:
                if _among(online.party(player).key, digests):
                    return player
            if not self.proven and _among(online.invitation, self.keys):
                return GALLERY if online.guest.key else INVITED
            if not self.proven and _among(online.watching, self.keys):
                return GALLERY
        return HOST if self.owner else None


class Access(Struct, frozen=True):
    """What one visitor is to one game."""

    listing: Listing[Settings]
    audience: Audience
    owner: bool
    """Owning the server gives no sight of the guest's secrets."""

    @property
    def seats(self) -> list[str]:
        """Those played from the visitor's screen: none for a spectator."""
        return self.listing.settings.seats_at(self.audience)

    @property
    def viewer(self) -> str | None:
        """Whose knowledge they may be shown while the game lasts. None is the public's."""
        return self.listing.settings.viewer(self.audience)


def visitor(connection: HTTPConnection) -> Visitor:
    headers, state = connection.headers, connection.app.state
    presented = headers.get(HEADER) or headers.get("sec-websocket-protocol", "")
    keys = tuple(_TOKEN.findall(presented)[:_MOST_KEYS])
    # A second line of defence, for a proxy set up without --url. Bare nginx speaks HTTP/1.0.
    relayed = connection.scope.get("http_version") == "1.0"
    relayed |= any(name in headers for name in _PROXY_HEADERS)
    return Visitor(keys, _among(state.owner_key, keys), state.hosting.private and not relayed)


Anyone = Annotated[Visitor, Depends(visitor)]


def owner(asking: Anyone) -> Visitor:
    if not asking.owner:
        raise Denied("server-owner-only", 403)
    return asking


def admitted(connection: HTTPConnection, id: str, asking: Anyone) -> Access:
    """For a route with an `{id}`. To a stranger, a game does not exist."""
    listing = connection.app.state.store.listing(id)
    audience = listing and asking.audience(listing.settings)
    if audience is None:
        raise Denied("record-store-no-game", 404)
    return Access(listing, audience, asking.owner)


Owner = Annotated[Visitor, Depends(owner)]
Admitted = Annotated[Access, Depends(admitted)]


def _among(secret: str | None, presented: tuple[str, ...]) -> bool:
    return secret is not None and any(secrets.compare_digest(secret, each) for each in presented)

"""How the server is offered: to this computer, to a network, or through a proxy."""

from ipaddress import ip_address

from msgspec import Struct

MOST_GAMES = 400
MOST_CONNECTIONS = 900
"""It leaves room under the usual limit of 1,024 open files."""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Hosting(Struct, frozen=True, kw_only=True):
    host: str = "127.0.0.1"
    """The address listened on."""
    url: str | None = None
    """Where other computers find the server, without a final slash."""
    most_games: int = MOST_GAMES
    most_connections: int = MOST_CONNECTIONS

    @property
    def private(self) -> bool:
        """Only this computer can reach it."""
        return self.url is None and is_loopback(self.host)

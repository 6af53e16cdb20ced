"""How the server is offered: to this computer, to a network, or through a proxy."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from voidwreck.server.protocol import refusal

MOST_GAMES = 400
MOST_CONNECTIONS = 900
"""It leaves room under the usual limit of 1,024 open files."""

_USUAL_PORTS = {"http": 80, "https": 443}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def checked_url(text: str) -> str:
    """As a browser would write the origin. The game must lie at the root of its site."""
    try:
        parts = urlsplit(text.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal("bad-url", url=text[:80]) from None
    extra = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in _USUAL_PORTS or not name or extra:
        raise refusal("bad-url", url=text[:80])
    return _url(parts.scheme, name, port)


def network_url(host: str, port: int) -> str | None:
    """Where the other computers of its network find a server that listens at this address."""
    if is_loopback(host):
        return None
    if ip_address(host).is_unspecified:
        found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
        own = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]
        version = ip_address(host).version
        usable = [ip for ip in own if ip.version == version]
        usable = [ip for ip in usable if not (ip.is_loopback or ip.is_link_local)]
        if not usable:
            return None
        # Addresses in 172 are most often a container's bridge, which no other computer reaches.
        host = str(min(usable, key=lambda ip: str(ip).startswith("172.")))
    return _url("http", host, port)


def _url(scheme: str, name: str, port: int | None) -> str:
    host = f"[{name}]" if ":" in name else name
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[scheme]) else f":{port}")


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

"""Taking a port and running the server on it."""

import errno
import gc
import os
import socket
import sys
from collections.abc import Callable
from ipaddress import ip_address

import uvicorn
from fastapi import FastAPI

from voidwreck.server.protocol import LARGEST_MESSAGE, refusal

_LARGEST_FRAME = 64 * LARGEST_MESSAGE
"""Up to this, an oversized message gets a reply. A larger one closes its socket unread."""


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or else a Refusal that says why not."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, ValueError):
        raise refusal("bad-host", host=host[:80]) from None
    family, kind, protocol, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    listener = None
    try:
        # Without the protocol named, asyncio would leave small replies waiting in a buffer.
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # elsewhere this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        if listener is not None:
            listener.close()
        if error.errno == errno.EADDRINUSE:
            raise refusal("port-in-use", port=str(port)) from None
        if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise refusal("bad-host", host=host[:80]) from None
        raise refusal("no-port", port=str(port), reason=error.strerror or "?") from None
    return listener


def address_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def tune_process() -> None:
    """For a process that does nothing but serve, once it has loaded all that it needs."""
    # Views are thousands of short-lived objects without cycles. By default they set off a full
    # collection every few hundred actions, which stops every game.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    # While another thread computes, a write waits this long at each of its calls to SQLite, and
    # holds up every other game's write meanwhile.
    sys.setswitchinterval(0.0005)


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=_LARGEST_FRAME,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

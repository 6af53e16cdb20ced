"""Keeps other web sites away from the server, and the page away from other hosts."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voidwreck.engine.events import Notice
from voidwreck.server.hosting import Hosting, is_loopback

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_POLICY_VIOLATION = 1008
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
        "img-src 'self'; font-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """The Host check stops a site that points its own name here; the Origin check, any other."""

    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app = app
        self._public = not is_loopback(hosting.host)
        self._url = hosting.url
        self._names = {hosting.host.lower(), urlsplit(hosting.url or "").hostname}
        if self._public:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        cause = None if scope["type"] == "lifespan" else self._objection(Headers(scope=scope))
        if cause is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        else:
            await JSONResponse(Notice(cause).plain(), 403)(scope, receive, send_with_headers)

    def _objection(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        match = _HOST.fullmatch(host)
        if match is None or not self._is_ours(match[1] or match[2]):
            return "server-host"
        # Only programs other than browsers leave the origin out of a request that changes things.
        origin = headers.get("origin")
        ours = f"http://{host}", f"https://{host}", self._url
        if origin is not None and origin.lower() not in ours:
            return "server-origin"
        return None

    def _is_ours(self, name: str) -> bool:
        if is_loopback(name) or name in self._names:
            return True
        try:
            ip_address(name)
        except ValueError:
            return False
        # An address, unlike a name, cannot be made to point here by someone else.
        return self._public

"""Reading a request's body and writing an answer's, for every router."""

import msgspec
from fastapi import Request, Response

from voidwreck.server.protocol import LARGEST_MESSAGE


async def body_of(request: Request, most: int = LARGEST_MESSAGE) -> bytes:
    """No more of it than shows that it is too large."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            break
    return bytes(body)


def as_json(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")

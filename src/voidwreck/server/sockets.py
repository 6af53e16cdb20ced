"""The socket that a game is played over."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from voidwreck.engine.errors import Refusal
from voidwreck.server import protocol
from voidwreck.server.access import SUBPROTOCOL, Anyone, Denied, admitted
from voidwreck.server.gathering import turned_away
from voidwreck.server.protocol import NO_SUCH_GAME, encoded, refused
from voidwreck.server.rooms import Room, deliver
from voidwreck.server.tabs import Tab

_PONG = encoded({"type": "pong"})

router = APIRouter(prefix="/api")


@router.websocket("/games/{id}/socket")
async def play(socket: WebSocket, id: str, visitor: Anyone) -> None:
    # Even a stranger is accepted first, since a page cannot read why a handshake failed.
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope["subprotocols"] else None)
    tab, rooms = Tab(socket.app.state.now, visitor), socket.app.state.rooms
    try:
        await asyncio.to_thread(admitted, socket, id, visitor)
    except Refusal as error:
        if not isinstance(error, Denied):
            tab.send(encoded(refused(error.notice)))
        tab.send(NO_SUCH_GAME)
    else:
        if reason := rooms.why_full(id):
            deliver(turned_away(tab, reason))
    if tab.closing:
        await _write(socket, tab)
        return
    writer = asyncio.create_task(_write(socket, tab))
    try:
        async with rooms.visit(id, tab) as room:
            await _read(socket, tab, room)
    finally:
        writer.cancel()


async def _read(socket: WebSocket, tab: Tab, room: Room) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        data = message.get("bytes") or (message.get("text") or "").encode()
        try:
            if not tab.may_speak():
                raise protocol.refusal("too-fast", most=protocol.MESSAGES_A_SECOND)
            request = protocol.read(data, protocol.REQUEST)
        except Refusal as error:
            tab.send(encoded(refused(error.notice)))
        else:
            if isinstance(request, protocol.Ping):
                tab.send(_PONG)
            else:
                await room.handle(tab, request)
        # Messages already received come without a wait, which would starve the writer.
        await asyncio.sleep(0)


async def _write(socket: WebSocket, tab: Tab) -> None:
    # The reader notices a lost connection too, and it does the tidying up.
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(message := await tab.next_message(), str):
            await socket.send_text(message)
        await socket.close(message)

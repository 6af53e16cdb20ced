"""The routes, and the socket that a game is played over."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket, WebSocketDisconnect
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Json, Notice
from voidwreck.missions import MissionError, bundled_missions, mission_card
from voidwreck.missions.source import LARGEST_FILE
from voidwreck.records import RecordError
from voidwreck.records.store import Store
from voidwreck.server import building, match, protocol, screen
from voidwreck.server.access import Denied, owner_key
from voidwreck.server.bodies import as_json, body_of
from voidwreck.server.clock import Now
from voidwreck.server.guard import Guard
from voidwreck.server.hosting import Hosting
from voidwreck.server.pages import PAGE, Page
from voidwreck.server.rooms import Room, Rooms, encoded
from voidwreck.server.settings import Settings
from voidwreck.server.shelf import Shelf
from voidwreck.server.tabs import Tab

api = APIRouter(prefix="/api")


def create_app(
    store: Store[Settings], host: str = "127.0.0.1", page: Path = PAGE, now: Now = time.monotonic
) -> FastAPI:
    """`host` is the address listened on, which decides the names that the server answers to."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        await app.state.rooms.emptied()

    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.store, app.state.rooms, app.state.now = store, Rooms(store, now), now
    app.state.shelf, app.state.hosting = Shelf(), Hosting(host=host)
    app.state.owner_key = owner_key(store.path.parent)
    app.include_router(api)
    app.mount("/", Page(page))
    for kind in (Refusal, MissionError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, host=host)
    return app


@api.get("/missions")
def list_missions() -> Response:
    return as_json(list(map(mission_card, bundled_missions())))


@api.post("/missions")
async def open_mission(request: Request, name: str = "") -> Response:
    data = await body_of(request, LARGEST_FILE)
    return as_json(await asyncio.to_thread(_opened, request.app.state.shelf, data, name))


def _opened(shelf: Shelf, data: bytes, name: str) -> Json:
    try:
        mission = shelf.open(data, name)
    except MissionError as error:
        return {"mission": None, "problems": error.problems, "warnings": []}
    return {"mission": mission_card(mission), "problems": [], "warnings": mission.warnings}


@api.post("/preview")
async def preview_mission(request: Request) -> Response:
    wanted = protocol.read(await body_of(request), protocol.PREVIEW)
    mission = await asyncio.to_thread(request.app.state.shelf.find, wanted.mission)
    return as_json(await asyncio.to_thread(building.preview, mission, wanted.options))


@api.get("/forces")
def list_forces(request: Request) -> Response:
    return as_json(request.app.state.store.forces())


@api.post("/forces")
async def save_force(request: Request) -> Response:
    wanted = protocol.read(await body_of(request), protocol.NEW_FORCE)
    return as_json(await asyncio.to_thread(building.save, request.app.state.store, wanted), 201)


@api.delete("/forces/{id}")
def delete_force(request: Request, id: str) -> Response:
    found = request.app.state.store.delete_force(id)
    return Response(status_code=204) if found else as_json(Notice("server-no-force"), 404)


@api.get("/games")
def list_games(request: Request) -> Response:
    return as_json(list(map(screen.game_card, request.app.state.store.listings())))


@api.post("/games")
async def create_game(request: Request) -> Response:
    wanted = protocol.read(await body_of(request), protocol.NEW_GAME)
    state = request.app.state
    listing = await asyncio.to_thread(match.create, state.store, wanted, shelf=state.shelf)
    return as_json(screen.game_card(listing), 201)


@api.delete("/games/{id}")
async def delete_game(request: Request, id: str) -> Response:
    async with request.app.state.rooms.visit(id) as room:
        found = await room.delete()
    return Response(status_code=204) if found else as_json(Notice("record-store-no-game"), 404)


@api.websocket("/games/{id}/socket")
async def play(socket: WebSocket, id: str) -> None:
    await socket.accept()
    tab = Tab(socket.app.state.now)
    writer = asyncio.create_task(_write(socket, tab))
    try:
        async with socket.app.state.rooms.visit(id, tab) as room:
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
            tab.send(encoded(protocol.refused(error.notice)))
            # Messages already received come without a wait, which would starve the writer.
            await asyncio.sleep(0)
        else:
            await room.handle(tab, request)


async def _write(socket: WebSocket, tab: Tab) -> None:
    # The reader notices a lost connection too, and it does the tidying up.
    with suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(message := await tab.outbox.get(), str):
            await socket.send_text(message)
        await socket.close(message)


def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Denied():
            return as_json(error.notice, error.status)
        case RecordError():
            return as_json(error.notice, 503)
        case Refusal():
            return as_json(error.notice, 413 if error.notice.message == "server-too-large" else 400)
        case MissionError():
            return as_json(error.problems[0].plain(), 400)
        case HTTPException():
            return as_json(Notice("server-no-route"), error.status_code)
    return as_json(Notice("server-failed"), 500)

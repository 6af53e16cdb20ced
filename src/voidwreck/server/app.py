"""The application and its routes."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Json, Notice
from voidwreck.missions import MissionError, bundled_missions, mission_card
from voidwreck.missions.problems import Report
from voidwreck.missions.source import LARGEST_FILE, decode
from voidwreck.records import RecordError
from voidwreck.records.store import Store
from voidwreck.server import (
    building,
    editing,
    hints,
    protocol,
    replays,
    screen,
    sockets,
    starting,
    trials,
    units,
)
from voidwreck.server.access import Access, Admitted, Anyone, Denied, Owner, digest, owner_key
from voidwreck.server.bodies import as_json, body_of
from voidwreck.server.clock import Now
from voidwreck.server.folder import Folder
from voidwreck.server.guard import Guard
from voidwreck.server.hosting import Hosting
from voidwreck.server.pages import PAGE, Page
from voidwreck.server.rooms import Rooms
from voidwreck.server.settings import GALLERY, GUEST, INVITED, PLAYERS, Settings
from voidwreck.server.shelf import Shelf

api = APIRouter(prefix="/api")


def create_app(
    store: Store[Settings],
    hosting: Hosting | None = None,
    page: Path = PAGE,
    now: Now = time.monotonic,
) -> FastAPI:
    hosting = hosting or Hosting()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        await app.state.rooms.emptied()

    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.store, app.state.rooms, app.state.now = store, Rooms(store, now, hosting), now
    app.state.folder = Folder(store.path.parent / "missions")
    app.state.shelf, app.state.hosting = Shelf(app.state.folder), hosting
    app.state.owner_key = owner_key(store.path.parent)
    app.include_router(api)
    for part in (sockets, hints, editing, trials, units):
        app.include_router(part.router)
    replays.add_to(app, store)
    app.mount("/", Page(page))
    for kind in (Refusal, MissionError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard, hosting=hosting)
    return app


@api.get("/visitor")
def describe_visitor(request: Request, visitor: Anyone) -> Response:
    hosting = request.app.state.hosting
    url = hosting.url if visitor.owner else None
    return as_json({"owner": visitor.owner, "url": url, "private": hosting.private})


@api.get("/missions")
def list_missions(_: Owner) -> Response:
    return as_json(list(map(mission_card, bundled_missions())))


@api.post("/missions")
async def open_mission(request: Request, _: Owner, name: str = "") -> Response:
    data = await body_of(request, LARGEST_FILE)
    return as_json(await asyncio.to_thread(_opened, request.app.state.shelf, data, name))


def _opened(shelf: Shelf, data: bytes, name: str) -> Json:
    try:
        mission = shelf.open(decode(data, Report(name)), name)
    except MissionError as error:
        return {"mission": None, "problems": error.problems, "warnings": []}
    return {"mission": mission_card(mission), "problems": [], "warnings": mission.warnings}


@api.post("/preview")
async def preview_mission(request: Request, _: Owner) -> Response:
    wanted = protocol.read(await body_of(request), protocol.PREVIEW)
    mission = await asyncio.to_thread(request.app.state.shelf.find, wanted.mission)
    options = protocol.permitted(wanted.options)
    return as_json(await asyncio.to_thread(building.preview, mission, options))


@api.get("/forces")
def list_forces(request: Request, _: Owner) -> Response:
    return as_json(request.app.state.store.forces.all())


@api.post("/forces")
async def save_force(request: Request, _: Owner) -> Response:
    wanted = protocol.read(await body_of(request), protocol.NEW_FORCE)
    forces = request.app.state.store.forces
    return as_json(await asyncio.to_thread(building.save, forces, wanted), 201)


@api.delete("/forces/{id}")
def delete_force(request: Request, id: str, _: Owner) -> Response:
    found = request.app.state.store.forces.delete(id)
    return Response(status_code=204) if found else as_json(Notice("server-no-force"), 404)


@api.get("/games")
def list_games(request: Request, visitor: Anyone) -> Response:
    """Those in which the visitor plays."""
    cards = [
        screen.game_card(listing, audience)
        for listing in request.app.state.store.listings()
        if (audience := visitor.audience(listing.settings)) in PLAYERS
    ]
    return as_json(sorted(cards, key=lambda card: -card["updated"]))


@api.post("/games")
async def create_game(request: Request, visitor: Owner) -> Response:
    wanted = protocol.read(await body_of(request), protocol.NEW_GAME)
    state, key = request.app.state, digest(visitor.keys[0]) if visitor.keys else None
    listing = await asyncio.to_thread(starting.create, state.store, wanted, None, state.shelf, key)
    return as_json(screen.game_card(listing), 201)


@api.post("/games/{id}/preview")
async def preview_choice(request: Request, access: Admitted) -> Response:
    """For a builder in the lobby. The other player's choice has no part in it."""
    wanted = protocol.read(await body_of(request), protocol.CHOICE)
    store = request.app.state.store
    return as_json(await asyncio.to_thread(_previewed, store, access, wanted.choice))


def _previewed(store: Store[Settings], access: Access, choice: object) -> Json:
    if access.audience == GALLERY:
        raise Denied("server-spectator", 403)
    loaded = store.load(access.listing.id)
    if loaded is None or not loaded.settings.in_lobby:
        raise protocol.refusal("started")
    (seat,) = loaded.settings.seats_at(GUEST if access.audience == INVITED else access.audience)
    return building.preview(loaded.game.mission, starting.options_with(loaded.game, {seat: choice}))


@api.delete("/games/{id}")
async def delete_game(request: Request, id: str, _: Owner) -> Response:
    async with request.app.state.rooms.visit(id) as room:
        found = await room.delete()
    return Response(status_code=204) if found else as_json(Notice("record-store-no-game"), 404)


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

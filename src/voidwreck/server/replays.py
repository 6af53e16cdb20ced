"""The routes that watch, sum up, branch, export and import games."""

import asyncio
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, TypeVar

import msgspec
from fastapi import APIRouter, FastAPI, Request, Response
from msgspec import Meta, Struct

from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Json
from voidwreck.records import Game, RecordError, codec, files
from voidwreck.records.branching import branch, moments_seen
from voidwreck.records.film import EVERYTHING
from voidwreck.records.game import record_of, resume
from voidwreck.records.record import Transcript
from voidwreck.records.replay import Replay
from voidwreck.records.store import Store
from voidwreck.records.transcript import transcript_of
from voidwreck.records.verification import check_dice
from voidwreck.server import protocol, screen, starting
from voidwreck.server.access import Access, Admitted, Denied, Owner, Visitor, digest
from voidwreck.server.bodies import as_json, body_of
from voidwreck.server.protocol import Name
from voidwreck.server.screenings import Cinema, Screening, casting, export_kind
from voidwreck.server.settings import GUEST, Settings

T = TypeVar("T")

LARGEST_UPLOAD = 16 * files.LARGEST_FILE
"""Past the usual limit, a record is read only if it accounts for its own size."""
_JOBS_AT_ONCE = 2
"""So that watchers, however many, leave threads for the games being played."""

router = APIRouter(prefix="/api")


class Branching(Struct, frozen=True, forbid_unknown_fields=True):
    frames: Annotated[int, Meta(ge=0)]
    """How many of them the new game keeps."""
    seats: dict[Name, Name]


BRANCHING = msgspec.json.Decoder(Branching)
SEATS = msgspec.json.Decoder(dict[Name, Name])


def add_to(app: FastAPI, store: Store[Settings]) -> None:
    app.state.cinema, app.state.projectors = Cinema(store), asyncio.Semaphore(_JOBS_AT_ONCE)
    app.include_router(router)


@router.get("/games/{id}/replay")
async def programme(request: Request, access: Admitted, eyes: str | None = None) -> Response:
    return await _with_game(request, access, lambda game: as_json(game.programme(access, eyes)))


@router.get("/games/{id}/replay/{number}")
async def chapter(
    request: Request, access: Admitted, number: str, eyes: str | None = None
) -> Response:
    index = _number(number)
    return await _with_game(request, access, lambda it: as_json(it.chapter(access, eyes, index)))


@router.get("/games/{id}/summary")
async def summary(request: Request, access: Admitted) -> Response:
    return await _with_game(request, access, lambda screening: as_json(screening.summary))


@router.get("/games/{id}/record")
async def export(request: Request, access: Admitted) -> Response:
    return await _with_game(request, access, lambda screening: _exported(screening.game, access))


@router.post("/games/{id}/branches")
async def start_branch(request: Request, owner: Owner, access: Admitted) -> Response:
    wanted = protocol.read(await body_of(request), BRANCHING)

    def start(screening: Screening) -> Response:
        screening.require_over()
        film = screening.film(EVERYTHING)
        with _as_bad_request():
            game = branch(screening.game, moments_seen(film, wanted.frames))
        return as_json(_keep(request, owner, game, wanted.seats), 201)

    return await _with_game(request, access, start)


@router.post("/records")
async def import_record(request: Request, owner: Owner, seats: str | None = None) -> Response:
    players = None if seats is None else protocol.read(seats.encode(), SEATS)
    with SpooledTemporaryFile(files.LARGEST_FILE) as upload:
        async for chunk in request.stream():
            upload.write(chunk)
            if upload.tell() > LARGEST_UPLOAD:
                raise Refusal(RecordError.of("too-large", most=LARGEST_UPLOAD // 2**20).notice)
        return await _off_the_loop(request, lambda: _imported(request, owner, upload, players))


@router.get("/histories/{name}/replay")
def history_programme(request: Request, _: Owner, name: str) -> Response:
    return as_json(request.app.state.cinema.showing(name).programme)


@router.get("/histories/{name}/replay/{number}")
def history_chapter(request: Request, _: Owner, name: str, number: str) -> Response:
    return as_json(request.app.state.cinema.showing(name).chapter(_number(number)))


def _exported(game: Game, access: Access) -> Response:
    kind = export_kind(game, access)
    partial = kind == "partial"
    record = transcript_of(game, access.viewer) if partial else record_of(game)
    words = [game.mission.id, access.listing.id[:8], (access.viewer or "public") * partial]
    name = "-".join(re.findall("[a-z0-9]+", " ".join(words).lower()))
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.json"',
        "Voidwreck-Export": kind,
    }
    return Response(codec.encode(record), headers=headers, media_type="application/json")


def _imported(
    request: Request, owner: Visitor, upload: IO[bytes], seats: dict[str, str] | None
) -> Response:
    """An unfinished game is only described, until it comes again with someone for each seat."""
    size = upload.tell()
    upload.seek(0)
    with _as_bad_request():
        record = files.read_from(upload, size)
        if isinstance(record, Transcript):
            return as_json({"kind": "history", "id": request.app.state.cinema.show(record)})
        game = resume(record)
        check_dice(Replay.of(game))
        if game.outcome is None and seats and GUEST in seats.values():
            # Whoever holds the file knows its seed.
            game = branch(game)
    cast = casting(game)
    if seats is None and game.outcome is None:
        about = {"title": game.mission.title, "rules": game.table.rules.name}
        return as_json({"kind": "unfinished", "casting": cast} | about)
    players = {seat: choices[0] for seat, choices in cast.items()} if seats is None else seats
    card = _keep(request, owner, game, players)
    return as_json({"kind": "game", "id": card["id"], "over": game.outcome is not None}, 201)


def _keep(request: Request, owner: Visitor, game: Game, seats: dict[str, str]) -> Json:
    key = digest(owner.keys[0]) if owner.keys else None
    return screen.game_card(starting.carry_on(request.app.state.store, game, seats, key))


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise Denied("replay-no-chapter", 404)
    return int(text)


@contextmanager
def _as_bad_request() -> Iterator[None]:
    """A RecordError would otherwise be taken for a fault of the server's own store."""
    try:
        yield
    except RecordError as error:
        raise Refusal(error.notice) from None


async def _with_game(request: Request, access: Access, job: Callable[[Screening], T]) -> T:
    return await _off_the_loop(request, lambda: job(request.app.state.cinema.screening(access)))


async def _off_the_loop(request: Request, job: Callable[[], T]) -> T:
    async with request.app.state.projectors:
        return await asyncio.to_thread(job)

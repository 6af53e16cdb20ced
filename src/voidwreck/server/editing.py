"""The mission editor's routes. The draft itself lives in the page, which sends it whole."""

import asyncio
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from voidwreck.engine.events import Json
from voidwreck.missions import MissionError, drafts, generator, mission_card
from voidwreck.missions.problems import Report
from voidwreck.missions.source import LARGEST_FILE, decode
from voidwreck.missions.tiles import TILES
from voidwreck.missions.writer import Document
from voidwreck.server import protocol
from voidwreck.server.access import Owner
from voidwreck.server.bodies import as_json, body_of
from voidwreck.server.folder import Folder, version_of
from voidwreck.server.shelf import labelled
from voidwreck.server.trials import in_worker

T = TypeVar("T")
FileName = Annotated[str, Meta(max_length=255)]


def _owner_only(_: Owner) -> None:
    """Every route here reads or writes the host's own things."""


router = APIRouter(prefix="/api/editor", dependencies=[Depends(_owner_only)])


class Draft(Struct, forbid_unknown_fields=True):
    document: Document
    name: FileName | None = None
    version: FileName | None = None
    """Of the file that it was opened from."""


class Forces(Struct, forbid_unknown_fields=True):
    rules: protocol.Name
    options: Json


class Order(Struct, forbid_unknown_fields=True):
    rules: protocol.Name
    seed: protocol.Name
    objective: protocol.Name | None = None
    """If there is none, the seed picks one."""
    points: float | None = None


_ORDER = msgspec.json.Decoder(Order)
_DRAFT, _FORCES = msgspec.json.Decoder(Draft), msgspec.json.Decoder(Forces)


async def _draft(request: Request) -> Draft:
    return protocol.read(await body_of(request, LARGEST_FILE), _DRAFT, LARGEST_FILE)


@router.get("/vocabulary")
def list_vocabulary() -> Response:
    kinds = {
        rules: {"objectives": objectives, "points": generator.POINTS.get(rules)}
        for rules, objectives in generator.OBJECTIVES.items()
    }
    words = {rules: drafts.vocabulary(rules) for rules in drafts.DESIGNS}
    return as_json({"tiles": TILES, "rules": words, "generator": kinds})


@router.post("/generate")
async def generate_mission(request: Request) -> Response:
    order = protocol.read(await body_of(request), _ORDER)
    objectives = generator.OBJECTIVES.get(order.rules, ())
    if not objectives or order.objective not in (None, *objectives):
        raise protocol.refusal("malformed", detail="objective" if objectives else "rules")
    least, most = generator.POINTS.get(order.rules, (0, -1))
    if order.points is not None and not (least <= order.points <= most and order.points % 1 == 0):
        raise protocol.refusal("points", least=least, most=most)
    objective = order.objective or Random(order.seed).choice(objectives)
    points = None if order.points is None else int(order.points)
    job = partial(generator.generate, order.rules, objective, order.seed, points)
    text, shelf = await in_worker(request, job), request.app.state.shelf
    mission = await asyncio.to_thread(shelf.open, text, f"{objective}-{order.seed}")
    return as_json({"mission": mission_card(mission)})


@router.post("/review")
async def review_draft(request: Request) -> Response:
    review = await asyncio.to_thread(drafts.review, (await _draft(request)).document)
    return as_json(review)


@router.post("/forces")
async def review_forces(request: Request) -> Response:
    wanted = protocol.read(await body_of(request), _FORCES)
    if (design := drafts.DESIGNS.get(wanted.rules)) is None:
        raise protocol.refusal("malformed", detail="rules")
    return as_json(await asyncio.to_thread(design.forces, protocol.permitted(wanted.options)))


@router.post("/import")
async def import_file(request: Request) -> Response:
    data = await body_of(request, LARGEST_FILE)
    return as_json(await asyncio.to_thread(_opened, lambda: decode(data, Report(""))))


@router.get("/copy")
def copy_mission(request: Request, mission: str) -> Response:
    return as_json(_opened(lambda: request.app.state.shelf.find(mission).source))


@router.get("/files")
def list_files(request: Request) -> Response:
    folder: Folder = request.app.state.folder
    return as_json(
        {"folder": str(folder.path), "files": [_entry(folder, n) for n in folder.names()]}
    )


@router.get("/file")
def open_file(request: Request, name: str) -> Response:
    return as_json(_opened(lambda: request.app.state.folder.read(name)))


@router.post("/file")
async def save_file(request: Request) -> Response:
    return as_json(await asyncio.to_thread(_saved, request.app.state.folder, await _draft(request)))


@router.delete("/file")
def delete_file(request: Request, name: str) -> Response:
    request.app.state.folder.delete(name)
    return Response(status_code=204)


def _opened(read: Callable[[], str]) -> Json:
    try:
        document = drafts.document_of(text := read())
    except MissionError as error:
        return {"document": None, "version": None, "problems": error.problems}
    return {"document": document, "version": version_of(text), "problems": []}


def _saved(folder: Folder, draft: Draft) -> Json:
    """A mission with problems is kept too, provided that the editor could open it again."""
    text = drafts.text_of(draft.document)
    title: dict[str, Any] = drafts.document_of(text).get("title", {})
    label = next(filter(None, title.values()), "")
    name = folder.save(text, label, draft.name, draft.version)
    return {"name": name, "version": version_of(text)}


def _entry(folder: Folder, name: str) -> Json:
    try:
        return {"name": name, **_described(folder.read(name), name)}
    except MissionError as error:
        return {"name": name, "mission": None, "problems": error.problems}


@lru_cache(256)
def _described(text: str, name: str) -> Json:
    return {"mission": mission_card(labelled(text, name)), "problems": []}

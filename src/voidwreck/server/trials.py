"""Computer games of a mission in the editor. The page asks for each, and adds them up itself."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from voidwreck.engine.errors import VoidwreckError
from voidwreck.engine.events import Json
from voidwreck.lab.report.survey import Heat, trace
from voidwreck.lab.simulation import SOLO, Match, arrange
from voidwreck.lab.workers import cores
from voidwreck.players import PLAYERS
from voidwreck.server import protocol
from voidwreck.server.access import Owner
from voidwreck.server.bodies import as_json, body_of
from voidwreck.server.thinkers import ThinkerError, Thinkers

T = TypeVar("T")

LANES = min(4, cores())
"""A browser makes six requests at once, and the editor needs some for itself."""
_PATIENCE = 900.0
_WORKERS = Thinkers(LANES)
"""Not the planner's, so that no game waits for a trial."""

router = APIRouter(prefix="/api/editor")


class Trial(Struct, forbid_unknown_fields=True):
    mission: protocol.Name
    seats: dict[protocol.Name, protocol.Name]
    seed: protocol.Name
    number: Annotated[int, Meta(ge=1, le=1_000_000)]


_TRIAL = msgspec.json.Decoder(Trial)


@router.post("/trial")
async def play_trial(request: Request, _: Owner) -> Response:
    wanted = protocol.read(await body_of(request), _TRIAL)
    match = await asyncio.to_thread(_arranged, request, wanted)
    played = await in_worker(request, partial(_played, match, wanted.number))
    return as_json(played | {"lanes": LANES})


def _arranged(request: Request, wanted: Trial) -> Match:
    # A request must never name a module to load.
    for name in wanted.seats.values():
        if name not in (*PLAYERS, SOLO):
            raise protocol.refusal("controller", name=name, names=[*PLAYERS, SOLO])
    mission = request.app.state.shelf.find(wanted.mission)
    try:
        return arrange(mission, wanted.seats, wanted.seed)
    except VoidwreckError:
        raise protocol.refusal("trial-players") from None


def _played(match: Match, number: int) -> Json:
    game = trace(match, number)
    return {
        "winner": game.result.winner,
        "result": game.result.outcome.result,
        "reason": game.result.outcome.reason.plain(),
        "rounds": game.rounds,
        "deaths": _by_side(game.deaths),
        "traffic": _by_side(game.traffic),
    }


def _by_side(heat: Heat) -> dict[str, dict[str, int]]:
    sides: dict[str, dict[str, int]] = {}
    for (side, square), count in heat.items():
        sides.setdefault(side, {})[square] = count
    return sides


async def in_worker(request: Request, job: Callable[[], T]) -> T:
    """The work is dropped as soon as the page stops waiting for it."""
    unwanted = threading.Event()

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        unwanted.set()

    watcher = asyncio.create_task(watch())
    run = partial(_WORKERS.run, job, patience=_PATIENCE, unwanted=unwanted)
    try:
        answer, _ = await asyncio.get_running_loop().run_in_executor(_WORKERS.waiting_room, run)
    except ThinkerError:
        if unwanted.is_set():
            raise protocol.refusal("cancelled") from None
        raise
    finally:
        unwanted.set()
        watcher.cancel()
    return answer

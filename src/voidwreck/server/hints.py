"""The route that asks the planner what it would do in a person's place."""

import asyncio
import logging
from functools import partial

from fastapi import APIRouter, Request, Response

from voidwreck.engine.events import Json
from voidwreck.records.store import Store
from voidwreck.server import thoughts
from voidwreck.server.access import Access, Admitted, Denied
from voidwreck.server.bodies import as_json
from voidwreck.server.settings import HUMAN, Settings
from voidwreck.server.thinkers import THINKERS, ThinkerError

router = APIRouter(prefix="/api")

_log = logging.getLogger(__name__)


@router.post("/games/{id}/hint")
async def ask_for_hint(request: Request, access: Admitted) -> Response:
    """It reads the stored game, so the live one goes on meanwhile."""
    if access.listing.settings.online is not None:
        raise Denied("hint-online", 403)
    job = partial(_hint, request.app.state.store, access)
    return as_json(await asyncio.get_running_loop().run_in_executor(THINKERS.waiting_room, job))


def _hint(store: Store[Settings], access: Access) -> Json:
    if (loaded := store.load(access.listing.id)) is None:
        raise Denied("record-store-no-game", 404)
    game, settings = loaded.game, loaded.settings
    if game.decision is None:
        raise Denied("server-over", 409)
    if settings.controller(game.decision) != HUMAN:
        raise Denied("server-not-yours", 409)
    # Not the game's seed, which is a secret. Asking twice gives the same hint.
    job = partial(thoughts.hint, thoughts.Excerpt.of(game), f"hint:{settings.number}")
    try:
        return THINKERS.run(job)[0]
    except ThinkerError:
        _log.exception("A hint failed")
        raise Denied("hint-failed", 500) from None

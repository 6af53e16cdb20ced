"""All that the page is told about a game, built up from what the people at it may know."""

from msgspec.structs import asdict, replace

from voidwreck.engine import presentation
from voidwreck.engine.actions import TimeUp
from voidwreck.engine.events import Json
from voidwreck.engine.offers import Order, Question
from voidwreck.records import Game
from voidwreck.records.store import Listing
from voidwreck.server.clock import Clock
from voidwreck.server.protocol import Inspect
from voidwreck.server.settings import HUMAN, Settings

TIME_UP = TimeUp()


def view_of(game: Game, seat: str | None) -> Json:
    view = game.view(seat)
    if game.table.rules.fixed_board:
        del view["board"]
    return view


def game_card(listing: Listing[Settings]) -> Json:
    card = {"id": listing.id, "seats": listing.settings.seats, "updated": listing.updated}
    return card | asdict(listing.summary)


def status(game: Game, settings: Settings, clock: Clock) -> Json:
    humans, people, view = settings.humans, settings.people, view_of(game, settings.viewer("host"))
    prompt = _question(game, settings)
    timed = view.get("time_limit") is not None and view["turn"] in humans and game.outcome is None
    reading = {"left": round(clock.left, 3), "running": clock.running, "paused": clock.paused}
    return {
        "number": settings.number,
        "view": view,
        "peek": {seat: view_of(game, seat) for seat in people if settings.shares_screen},
        "prompt": prompt,
        "undo": prompt is not None and settings.undoable is not None,
        "inputs": [each for seat in humans for each in _inputs(game, seat)],
        "orders": {seat: _orders(game, settings, seat) for seat in people},
        "clock": reading if timed else None,
    }


def inspection(game: Game, settings: Settings, request: Inspect) -> Json:
    found = presentation.inspect(_shown(game, settings), request.piece, request.payment)
    return {"type": "inspection", **asdict(request), **asdict(found)}


def _shown(game: Game, settings: Settings) -> Game:
    """On a shared screen the choices drawn on the board must betray no secret."""
    if not settings.shares_screen:
        return game
    question = presentation.question(game)
    return game if question and question.secret else game.masked()


def _question(game: Game, settings: Settings) -> Question | None:
    if game.decision is None or settings.controller(game.decision) != HUMAN:
        return None
    return presentation.question(_shown(game, settings))


def _inputs(game: Game, seat: str) -> list[Json]:
    return [
        {"seat": seat, "kind": each.kind, "piece": getattr(each, "piece", None), "text": str(each)}
        for each in game.inputs(seat)
        if each != TIME_UP
    ]


def _orders(game: Game, settings: Settings, seat: str) -> list[Order]:
    chosen = settings.orders_of(game, seat)
    return [replace(order, choice=chosen[order.id]) for order in game.table.rules.orders(seat)]

"""All that a page is told about a game, built up from what the people at it may know."""

from msgspec.structs import asdict

from voidwreck.engine import presentation
from voidwreck.engine.actions import TimeUp
from voidwreck.engine.dice import seed_hash
from voidwreck.engine.events import Json
from voidwreck.engine.offers import Question
from voidwreck.records import Game
from voidwreck.records.store import Listing
from voidwreck.server.clock import Clock
from voidwreck.server.protocol import Inspect
from voidwreck.server.settings import HOST, HUMAN, PLAYERS, Audience, Settings

TIME_UP = TimeUp()


def view_of(game: Game, seat: str | None) -> Json:
    view = game.view(seat)
    if game.table.rules.fixed_board:
        del view["board"]
    return view


def game_card(listing: Listing[Settings], audience: Audience = HOST) -> Json:
    settings, online = listing.settings, listing.settings.online
    card = {"id": listing.id, "seats": settings.seats, **asdict(listing.summary)}
    if online is None:
        return card | {"updated": listing.updated, "online": None}
    names = {party.seat: party.name for party in map(online.party, PLAYERS)}
    about = {"seat": settings.viewer(audience), "names": names, "lobby": settings.in_lobby}
    return card | {"updated": online.moved, "online": about}


def standing(game: Game, settings: Settings, audience: Audience, view: Json | None = None) -> Json:
    """The part of a status that stays the same until something changes for this audience."""
    seats, undoable = settings.seats_at(audience), settings.undoable
    prompt, seed = _question(game, settings, seats), game.table.dice.seed
    return {
        "view": view or view_of(game, settings.viewer(audience)),
        "peek": {seat: view_of(game, seat) for seat in seats if settings.shares_screen},
        "prompt": prompt,
        "undo": prompt is not None and undoable is not None and undoable.seat in seats,
        "inputs": [it for seat in seats if seat in settings.humans for it in _inputs(game, seat)],
        "orders": {seat: settings.orders_for(game, seat) for seat in seats},
        "dice": {"hash": seed_hash(seed), "seed": seed if game.outcome else None},
    }


def status(standing: Json, settings: Settings, audience: Audience, clock: Clock) -> Json:
    view = standing["view"]
    timed = view.get("time_limit") is not None and view["turn"] in settings.humans
    reading = {"left": round(clock.left, 3), "running": clock.running, "paused": clock.paused}
    shown = reading if timed and view["outcome"] is None else None
    return {"number": settings.number_for(audience), **standing, "clock": shown}


def inspection(game: Game, settings: Settings, request: Inspect) -> Json:
    found = presentation.inspect(_shown(game, settings), request.piece, request.payment)
    return {"type": "inspection", **asdict(request), **asdict(found)}


def _shown(game: Game, settings: Settings) -> Game:
    """On a shared screen the choices drawn on the board must betray no secret."""
    if not settings.shares_screen:
        return game
    question = presentation.question(game)
    return game if question and question.secret else game.masked()


def _question(game: Game, settings: Settings, seats: list[str]) -> Question | None:
    decision = game.decision
    if decision is None or decision.seat not in seats or settings.controller(decision) != HUMAN:
        return None
    return presentation.question(_shown(game, settings))


def _inputs(game: Game, seat: str) -> list[Json]:
    return [
        {"seat": seat, "kind": each.kind, "piece": getattr(each, "piece", None), "text": str(each)}
        for each in game.inputs(seat)
        if each != TIME_UP
    ]

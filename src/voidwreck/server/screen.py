"""All that the page is told about a game, built up from what the people at it may know."""

from typing import Any

from msgspec.structs import asdict, replace

from voidwreck.engine import presentation
from voidwreck.engine.actions import TimeUp
from voidwreck.engine.events import Json
from voidwreck.engine.offers import Order, Question
from voidwreck.engine.table import Rules
from voidwreck.missions import Mission, mission_facts
from voidwreck.records import Game
from voidwreck.records.store import Listing
from voidwreck.rules import playable_under
from voidwreck.rules.hulk.edition import Edition
from voidwreck.server.clock import Clock
from voidwreck.server.protocol import Inspect
from voidwreck.server.settings import Settings

TIME_UP = TimeUp()


def view_of(game: Game, seat: str | None) -> Json:
    view = game.view(seat)
    del view["board"]
    return view


def mission_card(mission: Mission, rules: Rules[Any]) -> Json:
    """The mission as these rules play it, with whatever their options have changed."""
    assert isinstance(rules, Edition)
    opening = rules.view(rules.new_state(), None)
    return {
        "id": mission.id,
        "rules": rules.name,
        "playable": playable_under(mission.rules),
        "builder": rules.builder is not None,
        "seats": mission.seats,
        "title": mission.title,
        "briefing": mission.briefing,
        "board": opening["board"],
        "goals": [
            goal | {"subject": objective.subject or ""}
            for goal, objective in zip(opening["goals"], rules.scenario.objectives, strict=True)
        ],
        "needs_all": rules.scenario.needs_all,
        "facts": mission_facts(mission, rules.scenario),
    }


def profiles(rules: Rules[Any]) -> Json:
    """For the roster: the units that list their arms."""
    units = rules.units.values() if isinstance(rules, Edition) else ()
    return {
        unit.id: {
            "arms": unit.arms,
            "dice": unit.assault_dice,
            "bonus": unit.assault_bonus,
            "flamer": unit.has_flamer,
            "sustained": len(unit.weapon.kills_on) - 1 if unit.weapon else 0,
        }
        for unit in units
        if unit.arms
    }


def game_card(listing: Listing[Settings]) -> Json:
    card = {"id": listing.id, "seats": listing.settings.seats, "updated": listing.updated}
    return card | asdict(listing.summary)


def status(game: Game, settings: Settings, clock: Clock) -> Json:
    humans, view = settings.humans, view_of(game, settings.viewer)
    prompt = _question(game, settings)
    timed = view["time_limit"] is not None and view["turn"] in humans and game.outcome is None
    reading = {"left": round(clock.left, 3), "running": clock.running, "paused": clock.paused}
    return {
        "number": settings.number,
        "view": view,
        "peek": {seat: view_of(game, seat) for seat in humans if settings.shares_screen},
        "prompt": prompt,
        "undo": prompt is not None and settings.undoable is not None,
        "inputs": [each for seat in humans for each in _inputs(game, seat)],
        "orders": {seat: _orders(game, settings, seat) for seat in humans},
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
    if game.decision is None or game.decision.seat not in settings.humans:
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

"""Skirmishes that wait at a chosen moment, so that no test depends on the dice."""

from collections.abc import Callable

import voidwreck
from tests.browser.staging import Fits, restaged
from tests.support.skirmish import add_models
from voidwreck.engine.squares import parse_square
from voidwreck.records import Game
from voidwreck.rules.skirmish.asking import ASK, ORDERS
from voidwreck.rules.skirmish.state import ENEMY, State
from voidwreck.server.settings import Settings

SHARED = {"red": "human", "blue": "human"}

Side = tuple[str, str]
"""Models as the ready-made lists write them, and their squares: ("2 marine", "12,6 13,6")."""


def asking(seats: dict[str, str] = SHARED) -> Settings:
    """No standing order answers for anyone."""
    return Settings(seats, orders={seat: {each.id: ASK for each in ORDERS} for seat in SHARED})


def encounter(
    red: Side,
    enemies: Side = ("", ""),
    *actions: str,
    hunting: str = "red",
    objective: str = "relic",
    prepare: Callable[[State], object] = bool,
    fits: Fits = bool,
) -> Game:
    """Red's first turn, with one blue Marine in his zone. The reliquary has a passage from 12,6 to
    19,6, and then a partition."""
    game = voidwreck.new_game("skirmish/reliquary", 1, {"objective": objective, "max_rounds": None})
    state = game.table.rules.new_state()
    state.pieces.clear()
    state.first, state.zones, state.unplaced = "red", {"red": "A", "blue": "B"}, 0
    add_models(state, "red", red[0], [*map(parse_square, red[1].split())], ())
    add_models(state, "blue", "", game.table.rules.scenario.zones[1][:1], ())
    squares = [*map(parse_square, enemies[1].split())]
    add_models(state, ENEMY, enemies[0], squares, [hunting] * len(squares))
    prepare(state)
    return restaged(game, state, actions, fits)

"""Saved skirmishes that wait at a chosen moment, so that no test depends on the dice."""

from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import voidwreck
from tests.browser.positions import Test
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.records.store import Store
from voidwreck.rules.skirmish.asking import ASK, ORDERS
from voidwreck.server.settings import Settings

SEEDS = 20
SHARED = {"red": "human", "blue": "human"}


def save(
    folder: Path,
    mission: str,
    wanted: dict[str, Test],
    seats: dict[str, str] = SHARED,
    **options: Any,
) -> None:
    """A game for each name, in which no standing order answers for anyone."""
    wanted, asking = dict(wanted), {order.id: ASK for order in ORDERS}
    settings = Settings(seats, orders={"red": asking, "blue": asking})
    with closing(Store(folder, Settings)) as store:
        for seed in range(SEEDS):
            game = voidwreck.new_game(f"skirmish/{mission}", seed=seed, options=options)
            player = PLAYERS["baseline"](Random(seed))
            while game.decision is not None:
                # Just after a selection the game is in a state that the server never stores.
                if not getattr(game.asking, "committed", False):
                    for name in [name for name, fits in wanted.items() if fits(game)]:
                        store.create(name, game, settings)
                        del wanted[name]
                if not wanted:
                    return
                game.apply(player.choose(Situation(game)))
    raise AssertionError(f"No game reached {list(wanted)}")

"""Seeded games of every mission and mode, for the tests that must hold in all of them."""

from functools import cache
from itertools import cycle
from random import Random

import pytest

import voidwreck
from voidwreck.missions import bundled_missions
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation

MODES = {"two-seats": {}, "solo": {"solo": True}}

SETTINGS = {
    f"{mission.id}-{mode}": (mission.id, options)
    for mission in bundled_missions("classic", "modern")
    for mode, options in MODES.items()
}
_CLASSIC = [mission for mission in bundled_missions() if mission.rules == "classic"]
for mission, (mode, options) in zip(_CLASSIC, cycle(MODES.items())):
    SETTINGS[f"{mission.id}-modern-{mode}"] = mission.id, options | {"rules": "modern"}

every_setting = pytest.mark.parametrize(("mission", "options"), SETTINGS.values(), ids=SETTINGS)


def positions(mission, options, seed, *, recklessness=1.0, rounds=None):
    """Yield one game at each of its decisions, and then once more when it is over.

    `recklessness` is the share of random choices; the tactician makes the rest, which brings
    the two sides into contact.
    """
    limit = {"max_rounds": rounds} if rounds else {}
    game = voidwreck.new_game(mission, seed=seed, options=options | limit)
    rng = Random(seed)
    tacticians = {seat: PLAYERS["tactician"](Random(f"{seed}{seat}")) for seat in game.seats}
    while game.decision is not None:
        yield game
        if rng.random() < recklessness:
            game.apply(rng.choice(game.decision.actions))
        else:
            game.apply(tacticians[game.decision.seat].choose(Situation(game)))
    yield game


def battle(mission, options, *, every=1):
    """A short, lively game: at every so many decisions, at each new prompt, and at its end."""
    prompts = set()
    for count, game in enumerate(_battle(mission, *options.items())):
        prompt = game.decision and (game.decision.seat, game.decision.prompt)
        if count % every == 0 or prompt not in prompts:
            prompts.add(prompt)
            yield game.copy()


@cache
def _battle(mission, *options):
    played = positions(mission, dict(options), seed=1, recklessness=0.12, rounds=6)
    return [game.copy() for game in played]


def known(game):
    """All that can be observed of a game, but for its past."""
    return [game.view(seat) for seat in (None, *game.seats)], game.decision, game.outcome


def play_on(game, seed, decisions):
    rng = Random(seed)
    for _ in range(decisions):
        if game.decision is not None:
            game.apply(rng.choice(game.decision.actions))
    return game

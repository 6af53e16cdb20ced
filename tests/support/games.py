"""Seeded games of every mission and mode, for the tests that must hold in all of them."""

from functools import cache
from itertools import cycle
from random import Random

import pytest

import voidwreck
from tests.support import brawler
from voidwreck.engine import presentation
from voidwreck.engine.actions import PASS
from voidwreck.engine.history import moments
from voidwreck.missions import bundled_missions, load_mission
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.rules import EDITIONS

MODES = {"two-seats": {}, "solo": {"solo": True}}
HULK_SETTINGS = {
    f"{mission.id}-{mode}": (mission.id, options)
    for mission in bundled_missions(*EDITIONS)
    for mode, options in MODES.items()
}
for mission, (mode, options) in zip(bundled_missions("classic"), cycle(MODES.items())):
    HULK_SETTINGS[f"{mission.id}-modern-{mode}"] = mission.id, options | {"rules": "modern"}

_VARIANTS = {
    "crusade/first-blood": {
        "buying": {"buy": True, "hybrid_blips": True, "purestrain_blips": True, "chaos": True},
        "floor-plans": {"floor_plans": "narrow", "hulk_blips": True, "bids": (450, 400)},
    },
    "skirmish/reliquary": {
        "dark-eldar": {"faction": "dark-eldar", "objective": "sabotage", "events": True, "joker": 5}
    },
    "skirmish/the-warren": {"random": {"faction": "random", "objective": "random", "budget": 600}},
}
SETTINGS = dict(HULK_SETTINGS)
for mission in bundled_missions():
    if mission.rules not in EDITIONS:
        SETTINGS[mission.id] = mission.id, {}
        for variant, options in _VARIANTS.get(mission.id, {}).items():
            SETTINGS[f"{mission.id}-{variant}"] = mission.id, options

BRAWL_LENGTH = 700


def every(settings):
    return pytest.mark.parametrize(("mission", "options"), settings.values(), ids=settings)


def under(rules):
    return {name: each for name, each in SETTINGS.items() if rules_of(each[0]) == rules}


def rules_of(mission):
    return load_mission(mission).rules


every_setting = every(SETTINGS)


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
    if every > 1 and rules_of(mission) not in EDITIONS:
        every *= 3  # a brawl is longer, and has more kinds of prompt
    for count, game in enumerate(_battle(mission, *options.items())):
        prompt = game.decision and (game.decision.seat, game.decision.prompt)
        if count % every == 0 or prompt not in prompts:
            prompts.add(prompt)
            yield game.copy()


@cache
def _battle(mission, *options):
    if rules_of(mission) in EDITIONS:
        played = positions(mission, dict(options), seed=1, recklessness=0.12, rounds=6)
        return [game.copy() for game in played]
    for seed in range(1, 10):
        games = [game.copy() for game in brawl(mission, dict(options), seed)]
        told = {event["message"].rpartition("-")[2] for event in games[-1].log()}
        if told >= {"moved", "shot", "assault", "killed"}:
            return games
    raise AssertionError(f"No brawl of {mission} came to a fight")


def brawl(mission, options, seed, length=BRAWL_LENGTH):
    """Like `positions`, for games too long to play out: one side resigns after a while."""
    game, rng = voidwreck.new_game(mission, seed, options | {"max_rounds": 12}), Random(seed)
    for _ in range(length):
        if game.decision is None:
            break
        yield game
        game.apply(brawler.choose(game, rng))
    if game.decision is not None:
        game.interject(game.decision.seat, "resign")
    yield game


def known(game):
    """All that can be observed of a game, but for its past."""
    return [game.view(seat) for seat in (None, *game.seats)], game.decision, game.outcome


def play_on(game, seed, decisions):
    rng = Random(seed)
    for _ in range(decisions):
        if game.decision is not None:
            game.apply(rng.choice(game.decision.actions))
    return game


def walk(game, offer):
    """Play an offer for as long as nothing new happens; say whether it was all played."""
    first, start = (game.decision.seat, game.decision.prompt), game.history
    for step, action in enumerate(offer.actions):
        if step > 1:
            if game.decision and game.decision.prompt == "free-shot":
                game.apply(PASS)
            if game.decision is None or (game.decision.seat, game.decision.prompt) != first:
                return False
            events = [event for moment in moments(game.history, start) for event in moment.events]
            if any(event.reveals or event.dice for event in events):
                return False
        presentation.play(game, action)
    return True

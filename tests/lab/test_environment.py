"""The PettingZoo environment."""

import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import voidwreck
from tests.support.games import battle
from voidwreck.engine.actions import Action, Choose, Face, Place
from voidwreck.lab.learning.places import Places
from voidwreck.lab.learning.planes import PLANES, Painter
from voidwreck.lab.learning.spelling import KINDS, Speller
from voidwreck.missions import bundled_missions

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

SETTINGS = [
    ("classic/suicide-mission", {"max_rounds": 4}),
    ("classic/rescue", {"solo": True, "max_rounds": 4}),
    ("modern/heart-of-the-wreck", {"max_rounds": 2}),
]


@pytest.mark.parametrize(("mission", "options"), SETTINGS)
def test_pettingzoos_own_checks(mission, options):
    api_test(voidwreck.environment(mission, options), num_cycles=300)
    seed_test(lambda: voidwreck.environment(mission, options), num_cycles=100)


@pytest.mark.parametrize("mission", [each.id for each in bundled_missions("classic", "modern")])
def test_every_action_has_a_spelling_and_every_view_its_planes(mission):
    for count, game in enumerate(battle(mission, {}, every=13)):
        if not count:
            board = game.view()["board"]
            speller = Speller(places := Places(board))
            painter = Painter(board, places, speller, list(game.table.rules.units))
        if game.decision is not None:
            view = game.view(game.decision.seat)
            spellings = speller.spell(game.decision.actions, view)
            assert tuple(spellings.values()) == game.decision.actions
            assert all(0 <= token < speller.size for each in spellings for token in each)
            planes = painter.observe(view, None, ())
            marines = [p for p in view["pieces"] if p["seat"] == "marines" and places.of_piece(p)]
            assert planes[:, :, PLANES.index("marines")].sum() == len(marines)


def test_every_kind_of_action_has_a_token():
    def kinds(kind):
        editions = ("hulk", "classic", "modern")
        is_theirs = any(f".{name}." in kind.__module__ for name in editions)
        if (is_theirs and kind.kind[0] != "_") or kind in (Choose, Face, Place):
            yield kind.kind
        for each in kind.__subclasses__():
            yield from kinds(each)

    assert set(kinds(Action)) - set(KINDS) == {"drop-overwatch"}  # an input, never listed


def play(env, seed):
    env.reset(seed)
    rng, totals = Random(seed), {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] = totals.get(agent, 0) + reward
        yield agent, observation, totals
        legal = np.flatnonzero(observation["action_mask"])
        assert (len(legal) > 1) != (terminated or truncated)
        env.step(rng.choice(legal) if len(legal) else None)


def test_the_winner_gains_a_point_and_the_loser_loses_one():
    env = voidwreck.environment("classic/suicide-mission", {"solo": True}, "ansi")
    *_, (_, _, totals) = play(env, 1)
    assert (env.game.outcome.winner, totals) == ("aliens", {"marines": -1})
    assert "Round 1" in env.render()
    env = voidwreck.environment("classic/decoy", {"max_rounds": 1})
    *_, (_, _, totals) = play(env, 1)
    assert (env.game.outcome.result, totals) == ("unfinished", {"marines": 0, "aliens": 0})


def test_an_agent_sees_only_its_own_secrets():
    env, seen = voidwreck.environment("classic/suicide-mission", {"max_rounds": 2}), set()
    for _ in play(env, 2):
        for agent in env.agents:
            planes = env.observe(agent)["observation"]
            secrets = ("blip-value", "cp-drawn")
            seen |= {(agent, name) for name in secrets if planes[:, :, PLANES.index(name)].any()}
    assert seen == {("aliens", "blip-value"), ("marines", "cp-drawn")}


def test_a_masked_token_is_refused_and_changes_nothing():
    env = voidwreck.environment("classic/decoy")
    env.reset(1)
    before = env.observe(env.agent_selection)["action_mask"]
    assert {env.meaning(token) for token in np.flatnonzero(before)} == {
        "kind assign",
        "kind select",
    }
    with pytest.raises(voidwreck.VoidwreckError, match="not in the action mask"):
        env.step(int(np.argmin(before)))
    assert (env.observe(env.agent_selection)["action_mask"] == before).all()


def test_other_rules_and_a_missing_extra_are_named(monkeypatch):
    with pytest.raises(voidwreck.VoidwreckError, match="classic and modern missions only"):
        voidwreck.environment("skirmish/reliquary")
    monkeypatch.delitem(sys.modules, "voidwreck.lab.learning.environment")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(voidwreck.VoidwreckError, match=r"needs pettingzoo.*extra `rl`"):
        voidwreck.environment("classic/decoy")

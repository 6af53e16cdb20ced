"""The search, against a stand-in for the games whose odds are known."""

import tomllib
from collections import Counter
from functools import cache
from math import exp
from random import Random

import pytest

from voidwreck.lab.balance import ATTEMPTS, balance
from voidwreck.lab.simulation import Tally
from voidwreck.missions.generator import compose

composed = cache(compose)


def run(chance, rules="classic", objective="defend"):
    """`chance` is the first seat's, given the file's Marines and its aliens a turn."""
    trials = []

    def play(match, games):
        rng, (first, second) = Random(match.seed), match.seats
        odds = chance(*pressure(match.source)) if rules == "classic" else chance()
        wins = Counter(first if rng.random() < odds else second for _ in range(games))
        return Tally(games + 5 * (rules == "skirmish"), wins)

    return balance(composed(rules, objective, 1), play, tell=trials.append), trials


def pressure(text):
    document = tomllib.loads(text)
    mix = document["blips"].get("mix", [2])
    marines = sum(len(squad["marines"]) for squad in document["squad"])
    return marines, document["blips"]["per_turn"] * sum(mix) / len(mix)


@pytest.mark.parametrize("even", [1.6, 7.5])
def test_it_finds_the_reinforcements_that_make_the_game_even(even):
    found, trials = run(lambda marines, flow: 1 / (1 + (flow / even) ** 4))
    marines, flow = pressure(found.text)
    assert found.trial.is_fair
    assert (marines, flow) == (10, pytest.approx(even, rel=0.15))
    assert tomllib.loads(found.text)["lean"] == {"wins": found.trial.wins, "games": 100}
    assert len({trial.seed for trial in trials}) == len(trials)


def test_it_adds_a_marine_when_the_fewest_aliens_are_too_many():
    found, _ = run(lambda marines, flow: 1 / (1 + exp(11 - marines) * (flow / 1.2) ** 4))
    assert found.trial.is_fair
    assert pressure(found.text)[0] == 11


def test_it_owns_up_when_no_level_is_fair():
    found, trials = run(lambda marines, flow: 0.95)
    assert not found.trial.is_fair
    assert sum(trial.confirms for trial in trials) == found.attempts == ATTEMPTS
    assert pressure(found.text)[0] == 8


def test_a_skirmish_is_only_measured_and_its_draws_do_not_count():
    found, trials = run(lambda: 0.5, "skirmish", "relic")
    assert all(trial.confirms and trial.games == 100 for trial in trials)
    before, after = map(tomllib.loads, (composed("skirmish", "relic", 1).text(), found.text))
    assert after == before | {"lean": {"wins": found.trial.wins, "games": 100}}

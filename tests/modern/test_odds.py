"""`voidwreck odds modern`, against a count of every roll made from the printed roster."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from typer.testing import CliRunner

from tests.modern.printed import ALIENS, MARINE_SIDE
from voidwreck.cli import app
from voidwreck.rules import RULE_SETS

MODERN = RULE_SETS["modern"]
MONSTERS = ("broodlord", "ravener")

# Its id, dice, and kill numbers at the first shot and at the second.
GUNS = {
    "storm bolter": [("storm-bolter", 2, 6, 5)],
    "Nemesis storm bolter": [("storm-bolter", 2, 6, 5)],
    "assault cannon": [("assault-cannon", 3, 5, 4)],
    "Wolf Guard assault cannon": [("wolf-guard-assault-cannon", 3, 5, 4)],
    "heavy flamer": [("heavy-flamer", 1, 2, 2)],
    "incinerator": [("incinerator", 1, 2, 2)],
    "cyclone launcher": [("cyclone-krak", 2, 3, 3), ("cyclone-frag", 2, 5, 5)],
    "plasma cannon": [("plasma-cannon", 1, 2, 2)],
    "Foehammer": [("foehammer", 1, 5, 5)],
}


def rolls(count):
    return list(product(range(1, 7), repeat=count))


def share(count, succeeds):
    return Fraction(sum(map(succeeds, rolls(count))), 6**count)


def alien_score(unit, pool, blocked=False, less=0):
    dice = sorted(face - less for face in pool)
    if unit == "ravener":
        return dice[0] + dice[1 if blocked else 2]
    return dice[0] + dice[-1] if unit == "broodlord" else dice[-1]


@cache
def counted(dice, bonus, traits, alien, alien_dice):
    """The chances that the Marine kills and that he dies. He parries when he gains by it."""
    blocked, less = "block" in traits, "rosarius" in traits
    tie = bool(traits & {"wins-ties", "banner", "aura"}) - ("loses-ties" in traits)
    count = max(1, alien_dice - (blocked and alien != "ravener"))
    again = ("parry" in traits) * (2 if alien == "ravener" else 1)

    @cache
    def results(score, kept):
        others = [
            alien_score(alien, kept + more, blocked, less) for more in rolls(count - len(kept))
        ]
        signs = Counter((score > other) - (score < other) or tie for other in others)
        weight = 6**again // len(others)
        return signs[1] * weight, signs[-1] * weight

    kills = dies = 0
    pools = Counter(tuple(sorted(pool)) for pool in rolls(count))
    for score, ways in Counter(max(pool) + bonus for pool in rolls(dice)).items():
        for pool, orders in pools.items():
            choices = results(score, pool), results(score, pool[: count - again])
            wins, losses = max(choices, key=lambda choice: choice[0] - choice[1])
            kills, dies = kills + wins * ways * orders, dies + losses * ways * orders
    total = 6 ** (dice + count + again)
    return Fraction(kills, total), Fraction(dies, total)


@pytest.mark.rule("modern.assault.order")
@pytest.mark.rule("modern.roster.table")
@pytest.mark.parametrize("alien", ALIENS, ids=lambda row: row.unit)
def test_the_odds_of_every_close_assault(alien):
    for row in MARINE_SIDE:
        traits = frozenset(row.traits) & {
            "block",
            "parry",
            "rosarius",
            "wins-ties",
            "loses-ties",
            "banner",
            "aura",
        }
        kills, dies = counted(row.dice, row.bonus, traits, alien.unit, alien.dice)
        assert MODERN.assault_odds(row.unit, alien.unit) == (kills, 1 - kills - dies, dies), row
        if "instinctive-shot" in row.traits and alien.unit not in MONSTERS:
            kills, dies = Fraction(2, 3) + kills / 3, dies / 3
        assert MODERN.assault_odds(alien.unit, row.unit) == (dies, 1 - kills - dies, kills), row


@pytest.mark.rule("modern.assault.door")
def test_the_odds_of_every_attack_on_a_door():
    for row in MARINE_SIDE + ALIENS:
        cuts = not {"chainfist", "plasma cutter"}.isdisjoint(row.weapons)
        breaks = share(row.dice, lambda pool, row=row: alien_score(row.unit, pool) + row.bonus >= 6)
        assert MODERN.assault_odds(row.unit, "door")[0] == (1 if cuts else breaks), row


@pytest.mark.rule("modern.shooting.table")
@pytest.mark.parametrize("target", [*(row.unit for row in ALIENS), "door"])
def test_the_odds_of_every_marines_first_and_second_shot(target):
    hits = 2 if target in MONSTERS else 1
    for row in MARINE_SIDE:
        guns = [gun for weapon in row.weapons for gun in GUNS.get(weapon, ())]
        guns += [("grenade-launcher", 1, 6, 6)] * ("captain" in row.traits)
        for (gun, dice, *needs), shot in product(guns, (1, 2)):
            need = needs[shot - 1]
            chance = share(dice, lambda pool, need=need: sum(die >= need for die in pool) >= hits)
            if target == "door" and gun in ("heavy-flamer", "incinerator", "grenade-launcher"):
                chance = 0
            if (gun, target) == ("incinerator", "termagant"):
                chance = 1
            assert MODERN.shot_odds(row.unit, target, gun, shot, False) == chance, (row.unit, gun)


@pytest.mark.rule("modern.shooting.table")
def test_the_odds_of_a_fleshborer_against_every_model():
    def kills(row, first, second, reroll):
        low, high = sorted((first, second))
        pools = [(low, high)] + [(low, reroll)] * ("block" in row.traits)
        easier = "wolf" in row.traits
        return all(max(pool) + easier >= 6 and min(pool) + easier >= 5 for pool in pools)

    for row in MARINE_SIDE:
        chance = share(3, lambda pool, row=row: kills(row, *pool))
        assert MODERN.shot_odds("termagant", row.unit, None, 1, False) == chance, row


def test_the_command_prints_them():
    call = ["odds", "modern", "assault", "sergeant-sword", "ravener", "--json"]
    printed = json.loads(CliRunner().invoke(app, call).stdout)
    kills, dies = counted(1, 1, frozenset(["parry"]), "ravener", 4)
    assert list(map(Fraction, printed.values())) == [kills, 1 - kills - dies, dies]

"""Skirmishes and crusades with legal options mixed at random."""

from contextlib import suppress
from random import Random

import msgspec

from tests.missions.skirmish_example import EXAMPLE
from voidwreck.engine.errors import Refusal
from voidwreck.missions import bundled_missions, parse_mission
from voidwreck.rules import rule_set
from voidwreck.rules.skirmish import lists
from voidwreck.rules.skirmish.options import FACTIONS, OBJECTIVES, Group, Model
from voidwreck.rules.skirmish.profiles import IMPERIAL, UNITS, purchases

_SWITCHES = ("hulk_blips", "hybrid_blips", "purestrain_blips", "stealers_only", "air_vents")
_SWITCHES += ("chaos", "heroes")


def _model(rng, faction, *roles):
    name = rng.choice([n for n, u in UNITS.items() if u.faction == faction and u.role in roles])
    wares = list(purchases(UNITS[name]))
    model = Model(name)
    for item in rng.sample(wares, min(len(wares), rng.randrange(8))):
        if not lists.model_problems(richer := Model(name, (*model.items, item))):
            model = richer
    return _model(rng, faction, *roles) if lists.model_problems(model) else model


def _team(rng, budget):
    while True:
        team = [_model(rng, IMPERIAL, "hq"), _model(rng, IMPERIAL, "troop")]
        team += [
            _model(rng, IMPERIAL, "sub-hq", "elite", "troop") for _ in range(rng.randint(3, 5))
        ]
        if not lists.all_team_problems(team, budget, "red"):
            return team


def _group(rng, faction, budget, value):
    role, most = lists.BLIP_ROLES[value]
    while True:
        models = tuple(_model(rng, faction, role) for _ in range(rng.randint(1, most)))
        if not lists.group_problems(group := Group(value, models), faction, budget):
            return group


def skirmish(seed):
    rng = Random(seed)
    budget, faction = rng.randrange(400, 601, 25), rng.choice(FACTIONS)
    values = [*lists.BLIP_ROLES, *rng.choices(list(lists.BLIP_ROLES), k=2)]
    options = {
        "budget": budget,
        "faction": faction,
        "objective": rng.choice(OBJECTIVES),
        "events": rng.random() < 0.7,
        "joker": rng.choice([0, 4, 5, 6]),
        "red": _team(rng, budget),
        "blue": _team(rng, budget),
        "roster": [_group(rng, faction, budget, value) for value in values],
        "max_rounds": 8,
    }
    small = parse_mission(EXAMPLE, "cell-block")
    mission = rng.choice([small] * 5 + list(bundled_missions("skirmish")))
    return mission, msgspec.json.decode(msgspec.json.encode(options))


def crusade(seed):
    rng = Random(seed)
    mission = rng.choice([it for it in bundled_missions("crusade") if "first-game" not in it.id])
    while True:
        options = {name: rng.choice([None, True, False]) for name in _SWITCHES} | {
            "buy": rng.random() < 0.3,
            "floor_plans": rng.choice([None, "none", "narrow", "wide"]),
            "handicap": rng.choice([None, None, "marines", "aliens"]),
            "max_rounds": 8,
        }
        if rng.random() < 0.4:
            options |= {
                "bids": [rng.choice([None, 100, 250, 700]) for _ in range(2)],
                "tyranid_points": rng.choice([None, 40, 130, 500]),
                "column": rng.choice([None, "skirmish", "raid", "all-out"]),
            }
        with suppress(Refusal):
            rule_set(mission.rules, mission.scenario, options)
            return mission, options

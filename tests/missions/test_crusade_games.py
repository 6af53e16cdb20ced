"""What a crusade file says is what is played."""

import re
from collections import Counter
from random import Random

import pytest

import voidwreck
from tests.missions.crusade_example import BATTLE, CUSTOM, PLAIN, edited, read
from tests.support import brawler
from voidwreck.engine.history import moments
from voidwreck.locales import render
from voidwreck.missions import MissionError, bundled_missions, mission_facts
from voidwreck.records import start
from voidwreck.rules import rule_set
from voidwreck.rules.crusade.catalogue import BOOK, SIZES

BUNDLED = bundled_missions("crusade")


def played(game, seed, decisions):
    rng = Random(seed)
    for _ in range(decisions):
        if game.decision is not None:
            game.apply(brawler.choose(game, rng))
    return game


def until(game, prompt):
    while game.decision.prompt != prompt:
        played(game, 1, 1)
    return game


@pytest.mark.rule("crusade.variant.custom-forces")
def test_another_army_replaces_the_marines_and_another_construct_joins_the_hive():
    game = until(start(read(CUSTOM), "1", None), "display")
    crusade = game.view("aliens")["crusade"]
    squads = [Counter(each["unit"] for each in c["members"]) for c in crusade["counters"]]
    assert squads == [
        {"guardsman": 4},
        {"guardsman": 6},
        {"guardsman": 5, "gunner": 1},
        {"major": 1},
    ]
    assert crusade["counters"][3]["members"][0]["fate"] == 2
    blips = Counter(tuple(blip["models"]) for blip in crusade["hive"]["blips"])
    assert blips[("spine-hound",) * 2] == 4
    assert blips["guardsman", "guardsman", "gunner"] == 1
    assert [blips[("genestealer",) * count] for count in (1, 2, 3)] == [1, 2, 1]
    gunner = game.table.rules.catalogue()["units"]["gunner"]
    assert (list(gunner["guns"]), gunner["speed"]) == (["stubber"], BOOK.units["guardsman"].speed)


@pytest.mark.rule("crusade.variant.custom-forces")
def test_players_buy_from_the_missions_own_lists():
    game = until(start(read(CUSTOM), "1", {"buy": True}), "buy")
    offered = [str(action) for action in game.decision.actions if action.kind == "buy"]
    squads = ["rifle-section 1", "rifle-section 2", "pathfinders 1", "major 1"]
    assert offered == [f"buy {squad}" for squad in squads]
    game.apply("buy major 1")
    assert game.view()["crusade"]["spent"] == 80
    assert "buy major 1" not in map(str, game.decision.actions)
    lines = {str(action) for action in until(game, "breed").decision.actions}
    assert ("breed spine-hound" in lines, "breed zoat" in lines) == (True, False)


@pytest.mark.rule("crusade.variant.custom-cards")
def test_a_custom_deck_deals_thirty_of_its_cards_round_the_ducts_and_primary_objectives():
    mission, deals = read(CUSTOM), []
    for seed in range(6):
        lines = until(start(mission, str(seed), None), "display").table.state.lines.values()
        assert [(len(line.perimeter), len(line.core)) for line in lines] == [(6, 6)] * 3
        assert [line.perimeter.count("duct") for line in lines] == [1] * 3
        deals.append(Counter(card for line in lines for card in line.perimeter + line.core))
    cards = mission.scenario.catalogue.cards
    assert all(count <= cards[id].count for deal in deals for id, count in deal.items())
    assert all(deal["energy-cortex"] == 1 and deal["acid-gallery"] >= 2 for deal in deals)
    assert len({frozenset(deal.items()) for deal in deals}) > 1


@pytest.mark.rule("crusade.variant.custom-cards")
def test_a_custom_card_rolls_its_own_die_on_its_own_table():
    text = edited(CUSTOM, "count = 4", "count = 30")
    rolls = []
    for seed in range(4):
        game = played(start(read(text), str(seed), None), seed, 120)
        events = [event for moment in moments(game.history) for event in moment.events]
        rolls += [(e.dice[0][0], e.args["trap"]) for e in events if e.dice and "trap" in e.args]
    high = {trap for face, trap in rolls if 12 < face < 20}
    assert high == {"flood"}


@pytest.mark.parametrize("text", [CUSTOM, BATTLE, PLAIN], ids=["custom", "battle", "plain"])
def test_the_manuals_examples_play_and_their_records_hold_their_lists(text, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(text, "utf-16")
    game = played(voidwreck.new_game(file, seed=1), 1, 500)
    game.save(tmp_path / "game.json")
    file.unlink()
    assert voidwreck.load(tmp_path / "game.json").view("aliens") == game.view("aliens")
    assert any(event["message"].endswith("moved") for event in game.log())


def test_a_file_with_a_slip_is_refused_or_else_plays():
    sources, accepted = [CUSTOM, CUSTOM, BATTLE, *(each.source for each in BUNDLED[-2:])], 0
    for seed in range(60):
        rng = Random(seed)
        text = rng.choice(sources)
        pattern = rng.choice([r"(?<== )\d+", r'"[a-z-]+"', r"^\w+ = .*$"])
        found = list(re.finditer(pattern, text, re.MULTILINE))
        old, new = rng.choice(found), rng.choice(found)[0]
        try:
            mission = read(text[: old.start()] + new + text[old.end() :])
        except MissionError:
            continue
        accepted += 1
        played(start(mission, str(seed), None), seed, 100).view("aliens")
    assert 10 <= accepted <= 50


def test_the_bundled_missions_cover_every_size_and_most_of_the_lists():
    scenarios = [mission.scenario for mission in BUNDLED]
    plain = [s for s in scenarios if s.game == "assault" and s.variants.floor_plans == "none"]
    assert tuple(scenario.size for scenario in plain) == SIZES
    assert {id for s in scenarios for id, _ in s.squads} == set(BOOK.squads)
    assert {line for s in scenarios for line in s.pool} == set(BOOK.blips)
    assert set(BOOK.slaves) - {id for s in scenarios for id in s.slaves} == {"purestrain-six"}


def test_the_briefing_follows_the_options_and_keeps_the_tyranids_secret():
    mission = read(CUSTOM)
    assert list(map(render, mission_facts(mission)))[1:3] == [
        "Attackers, 300 points: Pathfinders, 2\u00a0×\u00a0Rifle section, Major.",
        "Tyranids, 200 points: only their player knows what the blips hide.",
    ]
    rules = rule_set("crusade", mission.scenario, {"handicap": "aliens", "floor_plans": "wide"})
    facts = " ".join(map(render, mission_facts(mission, rules)))
    assert "300 points of attackers, 220 of Tyranids" in facts
    assert "some of them wide" in facts

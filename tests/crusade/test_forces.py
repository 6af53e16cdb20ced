"""Buying forces, the first game and the deal."""

from collections import Counter

import pytest

import voidwreck
from tests.support.assault import SCOUTS, WARRIOR, Campaign, Fight, Opening, having, lone
from voidwreck.rules.crusade.catalogue import BOOK, SIZES, Size

rule = pytest.mark.rule
PRIMARIES = {"energy-cortex", "sensory-cluster", "respiratory-vent"}
RICH = Size(5000, 5000, "raid", 100)


def hive_buying(**keywords):
    return Opening(**keywords).do("buy scout-squad 1", "end")


@rule("crusade.force.size")
@pytest.mark.parametrize("size", SIZES)
def test_a_row_sets_both_budgets_the_column_and_the_goal(size):
    view = Opening(size=size).crusade()
    assert view["budget"] == {"marines": size.marines, "aliens": size.tyranids}
    assert (view["column"], view["vp_to_win"]) == (size.column, size.vp)


@rule("crusade.force.marines")
def test_the_marines_must_buy_something_and_may_spend_their_last_point():
    game = Opening()
    assert "end" not in game.actions()
    game.do("buy scout-squad 1", "buy commander 1")
    assert "scout-squad 1" in game.offered("buy")
    assert "tactical-squad 1" not in game.offered("buy")
    assert game.do("buy scout-squad 1").actions() == ["end"]
    assert [each["id"] for each in game.crusade()["counters"]] == ["A", "B", "C"]


@rule("crusade.force.marines")
def test_options_cost_nothing():
    game = Opening().do("buy tactical-squad 4")
    units = [member["unit"] for member in game.counter()["members"]]
    assert units == list(BOOK.squads["tactical-squad"].loadouts[3])
    assert game.crusade()["spent"] == 150


@rule("crusade.force.marines")
def test_there_are_24_counters():
    game = Opening(size=RICH).do(*["buy scout-squad 1"] * 24)
    assert game.actions() == ["end"]
    assert game.crusade()["counters"][-1]["id"] == "X"


@rule("crusade.data.marine-squads")
def test_there_is_one_hero_of_each_kind():
    offered = Opening().do("buy commander 1").offered("buy")
    assert "commander 1" not in offered
    assert {"librarian 1", "chaplain 1"} <= set(offered)


@rule("crusade.force.blip-pool", "crusade.data.blip-options")
def test_sixteen_blips_get_their_lines_before_anything_is_bought():
    game = hive_buying().do(*["breed genestealer"] * 15)
    assert game.actions() == [f"breed {unit}" for unit in BOOK.blips]
    game.do(f"breed {WARRIOR}")
    assert not game.offered("breed")
    assert game.boxes == dict.fromkeys("ABCDEFGHIJKLMNOP", "pool")
    models = [blip["models"] for blip in game.hive["blips"]]
    assert models == [["genestealer"] * BOOK.blips["genestealer"]] * 15 + [[WARRIOR]]


@rule("crusade.force.buy-blips", "crusade.force.marines")
def test_each_40_points_draws_a_blip_which_is_seen_at_once():
    game = hive_buying(streams={"hive": [3, 15]}).breed()
    assert "end" not in game.actions()
    game.do("draw", "draw")
    assert [blip for blip, box in game.boxes.items() if box == "hive"] == ["C", "P"]
    assert game.hive["spent"] == 80
    assert game.do("draw", "draw", "draw").actions() == ["end"]
    assert Counter(game.do("end").boxes.values()) == {"hive": 5, "pool": 11}


@rule("crusade.force.buy-blips")
def test_an_empty_pool_sells_nothing():
    assert "draw" not in hive_buying(size=RICH).breed().do(*["draw"] * 16).actions()


@rule("crusade.force.buy-slaves")
def test_slaves_are_chosen_at_list_price_and_take_one_of_eight_blips():
    game = hive_buying(size=RICH).breed().do("enlist ork-squad")
    assert game.hive["spent"] == BOOK.slaves["ork-squad"].cost
    assert game.hive["blips"][-1]["models"] == list(BOOK.slaves["ork-squad"].models)
    game.do(*["enlist ogryn-squad"] * 6, "enlist hybrid-squad")
    assert game.actions() == ["draw", "end"]
    assert Counter(game.boxes.values()) == {"hive": 8, "pool": 16}


@rule("crusade.force.buy-slaves")
@pytest.mark.parametrize(("short", "allowed"), [(0, True), (1, False)])
def test_slaves_must_be_afforded(short, allowed):
    size = Size(300, BOOK.slaves["ork-squad"].cost - short, "raid", 30)
    assert ("ork-squad" in hive_buying(size=size).breed().offered("enlist")) == allowed


@rule("crusade.data.hybrid-weapons")
def test_each_hybrid_is_rolled_in_secret_once_paid_for():
    game = hive_buying(streams={"hive": [1, 12, 8]}).breed()
    log = game.game.log("marines")
    game.do("enlist hybrid-squad")
    rolled = [BOOK.tables["hybrids"].read(face).result for face in (1, 12, 8)]
    assert game.hive["blips"][-1]["models"][:3] == rolled
    assert game.game.log("marines") == log


@rule("crusade.deck.deal")
def test_each_line_has_a_duct_in_its_perimeter_and_a_primary_objective_in_its_core():
    rules, places, lefts = Opening(squads=(("scout-squad", 1),)).rules, set(), set()
    for seed in range(40):
        lines = voidwreck.Game.start(rules, str(seed)).table.state.lines
        assert list(lines) == ["left", "centre", "right"]
        dealt = Counter(card for line in lines.values() for card in line.perimeter + line.core)
        assert dealt == {card.id: card.count for card in BOOK.cards.values() if card.count}
        for line in lines.values():
            (primary,) = PRIMARIES.intersection(line.core)
            assert len(line.perimeter) == len(line.core) == 6
            places.add((line.perimeter.index("duct"), line.core.index(primary)))
        lefts |= PRIMARIES.intersection(lines["left"].core)
    assert {duct for duct, _ in places} == {goal for _, goal in places} == set(range(6))
    assert lefts == PRIMARIES


@rule("crusade.first-game.setup")
def test_the_first_game_is_scouts_against_warriors_on_one_line():
    game = voidwreck.new_game("crusade/first-game", seed=1)
    view = game.view("aliens")["crusade"]
    assert [each["squad"] for each in view["counters"]] == ["scout-squad"] * 3
    blips = view["hive"]["blips"]
    assert Counter(blip["box"] for blip in blips) == {"hive": 5, "pool": 11}
    assert Counter(blip["models"][0] for blip in blips) == {WARRIOR: 8, "warrior-deathspitter": 8}
    assert (view["column"], view["vp_to_win"]) == ("skirmish", None)
    (line,) = game.table.state.lines.values()
    assert (line.id, len(line.perimeter), len(line.core)) == ("centre", 6, 6)
    special = [card for card in line.perimeter + line.core if card in {"duct", *PRIMARIES}]
    assert special == ["duct", "energy-cortex"]
    assert "duct" in line.perimeter


@rule("crusade.first-game.setup")
def test_a_stranger_card_is_a_passage_in_the_first_game():
    game = Campaign(cards=["stranger"], game="first-game").explore()
    assert game.actions() == ["explore centre", "end"]
    assert len(game.do("end").members()) == 5


CORTEX = """
    ###############
    #>.......X..#T#
    #+#############
"""


def first_game(plan=CORTEX, card="energy-cortex", **keywords):
    return Fight(plan, card=card, game="first-game", **keywords)


@rule("crusade.first-game.victory")
def test_destroying_the_cortex_wins_at_once():
    game = first_game().do("ready", "fire bolt-pistol 9,1", dice=[12])
    assert game.verdict == ("marines", "cortex")


@rule("crusade.first-game.victory")
def test_capturing_the_cortex_wins_but_points_do_not():
    empty = CORTEX.replace("T", ".")
    assert first_game(empty).do("end").verdict == ("marines", "cortex")
    game = first_game(empty, "hive-mind-synapse", prepare=having(vp=500)).do("end")
    assert (game.vp, game.verdict) == (510, None)


@rule("crusade.first-game.victory")
def test_the_tyranids_win_when_the_last_scout_dies():
    game = Campaign(lone("scout"), cards=["trap"], game="first-game").explore(8, 12, 1, 1, 1, 1)
    assert game.verdict == ("aliens", "wiped-out")


@rule("crusade.first-game.victory")
def test_the_tyranids_win_when_the_cortex_is_bypassed():
    game = Campaign(SCOUTS, core={"centre": ["energy-cortex", "passage"]}, game="first-game")
    game.explore().next_turn().do("end", "bypass centre")
    assert game.verdict == ("aliens", "out-of-reach")


@rule("crusade.first-game.victory")
def test_the_tyranids_win_after_a_wipe_out_at_the_cortex():
    game = first_game("#####\n#>c.#\n#+###\n#T###\n#####", waiting=["scout"])
    game.do("advance", "move 2,1 east", "end")
    assert (game.result, game.verdict) == ("wipe-out", ("aliens", "out-of-reach"))

"""The optional rules."""

from collections import Counter
from random import Random

import pytest

from tests.support.assault import WARRIOR, Campaign, Opening, having, lone
from voidwreck.engine.errors import Refusal
from voidwreck.engine.squares import NORTH, SOUTH, parse_square
from voidwreck.rules.crusade.catalogue import BOOK, Size
from voidwreck.rules.crusade.scenario import Gate, Placement
from voidwreck.rules.crusade.tiles import GEOMORPHS

rule = pytest.mark.rule
RICH = Size(5000, 5000, "raid", 100)
SYNAPSE = "hive-mind-synapse"
DEFENDER = WARRIOR, "centre-first"
NARROW = {"floor_plans": "narrow"}


def hive_buying(streams=None, **options):
    return Opening(options, streams=streams, size=RICH).do("buy scout-squad 1", "end")


def extras(game):
    return [blip for blip in game.hive["blips"] if len(blip["id"]) > 1]


def wiped_out(game, blip):
    """From the end of the purchases, the blip ambushes the Marines and is destroyed."""
    game.do("end", "shift A centre-recon", "end", f"shift {blip} centre-ambush", "end")
    game.state.set_line("centre", perimeter=("ambush", "duct"))
    game.explore().settle(1)
    game.state.set_blip(blip, models=())
    game.state.field.remove("blip-1")
    return game.do("end").boxes.get(blip)


@rule("crusade.variant.hybrid-blips", "crusade.variant.purestrain-blips")
@rule("crusade.variant.hulk-blips", "crusade.variant.chaos-assault")
def test_the_variants_are_off_by_default():
    assert "cultist-squad 1" not in Opening().offered("buy")
    game = hive_buying().breed()
    assert (extras(game), len(game.offered("enlist"))) == ([], 8)


@rule("crusade.variant.hulk-blips")
def test_eight_space_hulk_blips_join_the_pool_and_are_bought_and_recycled_like_the_others():
    game = hive_buying({"hive": [8]}, hulk_blips=True).breed()
    assert Counter(len(blip["models"]) for blip in extras(game)) == {1: 3, 2: 2, 3: 3}
    assert {unit for blip in extras(game) for unit in blip["models"]} == {"genestealer"}
    assert list(game.boxes.values()) == ["pool"] * 24
    assert (game.do("draw").boxes["hulk-H"], game.hive["spent"]) == ("hive", 40)
    assert wiped_out(game, "hulk-H") == "pool"


@rule("crusade.variant.hybrid-blips")
def test_up_to_ten_single_hybrids_cost_20_each_and_never_come_back():
    game = hive_buying({"hive": [12]}, hybrid_blips=True).breed().do(*["enlist hybrid-blip"] * 10)
    assert (game.hive["spent"], extras(game)[0]["models"]) == (200, ["hybrid-beamer"])
    assert "hybrid-blip" not in game.offered("enlist")
    assert "ork-squad" in game.offered("enlist")
    assert wiped_out(game, "hybrid-A") is None


@rule("crusade.variant.purestrain-blips")
@pytest.mark.parametrize(("word", "size"), [("four", 4), ("five", 5), ("six", 6)])
def test_two_big_broods_of_each_size_cost_20_a_genestealer_and_never_come_back(word, size):
    game = hive_buying(purestrain_blips=True).breed().do(*[f"enlist purestrain-{word}"] * 2)
    assert (game.hive["spent"], extras(game)[0]["models"]) == (40 * size, ["genestealer"] * size)
    assert f"purestrain-{word}" not in game.offered("enlist")
    assert wiped_out(game, "purestrain-A") is None


def prepared(plans, seed):
    """A floor-plan map built at random, at the choice of its entry."""
    game = Campaign(cards=[SYNAPSE], network=[DEFENDER], options={"floor_plans": plans})
    game.dice.seed, rng = str(seed), Random(seed)
    game.explore().do("storm centre", "commit A", "end")
    while game.hive["map"]["stage"] == "map":
        game.do(rng.choice(game.actions()))
    return game


def exits(placement, side):
    return set(GEOMORPHS.tile(placement).exits[side])


def corridors(placement, side):
    """A wide corridor counts once."""
    squares = exits(placement, side)
    return sum(square - 1 not in squares and square - 256 not in squares for square in squares)


@rule("crusade.variant.floor-plans")
@pytest.mark.parametrize(("plans", "most"), [("narrow", 10), ("wide", 13)])
def test_each_geomorph_joins_a_corridor_and_the_entry_has_two_if_it_can(plans, most):
    used = set()
    for seed in range(25):
        game = prepared(plans, seed)
        laid = [Placement(**each) for each in game.hive["map"]["laid"]]
        by_tile = {each.tile: each for each in laid}
        assert 10 in by_tile and len(by_tile) == len(laid)
        for number, new in enumerate(laid[1:], 1):
            pairs = ((old, side) for old in laid[:number] for side in range(4))
            assert any(exits(old, side) & exits(new, (side + 2) % 4) for old, side in pairs)
        for tile, side in map(str.split, game.offered("gate")):
            assert corridors(by_tile[int(tile)], ("north", "east", "south", "west").index(side)) > 1
        used |= set(by_tile)
    assert used == set(range(1, most + 1))


@rule("crusade.variant.floor-plans")
@pytest.mark.parametrize(
    ("dice", "tiles"), [((1, 2), [1, 2, 3, 10]), ((6, 6), [*range(1, 11)])], ids=["few", "capped"]
)
def test_two_dice_give_the_number_drawn_and_geomorph_10_is_added(dice, tiles):
    game = Campaign(cards=[SYNAPSE], options=NARROW, streams={"map": [*[1] * 9, *dice]})
    game.explore().do("storm centre", "end")
    while game.hive["map"]["stage"] == "map":
        game.do(game.actions()[0])
    assert [each["tile"] for each in game.hive["map"]["laid"]] == tiles


@rule("crusade.variant.floor-plans")
def test_wide_corridors_join_wide_ones_where_they_can():
    faces = [11, 11, *[1] * 10, 1, 1]
    game = Campaign(cards=[SYNAPSE], options={"floor_plans": "wide"}, streams={"map": faces})
    game.explore().do("storm centre", "end", "lay 0 0 0")
    first = GEOMORPHS.tile(Placement(11, 0, 0))
    old = {square for side in first.exits for square in side}
    for text in game.offered("lay"):
        new = GEOMORPHS.tile(Placement(12, *map(int, text.split())))
        shared = old.intersection(square for side in new.exits for square in side)
        assert any({square + 1, square + 256} & shared for square in shared)


def on_floor_plans():
    """Geomorphs 2, 10 and 1 run north from the entry; the corner of the first is 120,120."""
    faces = [2, 9, *[1] * 7, 1, 2, 2]
    game = Campaign(
        lone("scout"), cards=[SYNAPSE], network=[DEFENDER], options=NARROW, streams={"map": faces}
    )
    game.explore().do("storm centre", "commit A", "end", "lay 0 0 0", "lay 0 -1 2", "lay 0 -2 0")
    return game.do("gate 2 south", "post A 10", "cell 1", "cell 1", dice=[1])


@rule("crusade.variant.floor-reveal", "crusade.variant.floor-plans")
def test_a_geomorph_appears_as_soon_as_a_marine_can_see_into_it():
    game = on_floor_plans().do("advance", "move 123,130 north")
    assert game.tiles == [2]
    game.put("scout-1", "123,126").do("door 123,125")
    assert (game.tiles, game.asking) == ([2, 10], ("aliens", "marker"))
    room = set(GEOMORPHS.tile(Placement(10, 0, -1, 2)).chamber)
    assert {*map(parse_square, game.offered("point"))} <= room
    assert len(game.do(game.actions()[0], dice=[1, 12]).battle["marker"]["squares"]) == 1
    assert game.asking == ("aliens", "place")


@rule("crusade.variant.floor-ambush")
def test_an_ambush_has_the_marines_in_the_middle_a_way_out_and_ambushers_on_three_sides():
    ways = set()
    for seed in range(16):
        game = Campaign(
            lone("scout"), cards=["ambush"], network=[(WARRIOR, "centre-ambush")], options=NARROW
        )
        game.dice.seed = str(seed)
        board = game.explore().game.view()["board"]
        corners = [tile["corner"] for tile in board["hive"]["tiles"]]
        assert set(corners) == {"120,120", "110,120", "130,120", "120,110", "120,130"}
        assert 10 not in game.tiles
        sections = [*map(set, board["sections"])]

        def used(game=game, sections=sections):
            squares = {text.split()[1] for text in game.offered("place")}
            return {number for number, section in enumerate(sections) if section & squares}

        assert used() == {corners.index("120,120")}
        lairs = used(game.do(game.actions()[0], "face north"))
        (landing,) = board["hive"]["landings"]
        (way_out,) = set(range(5)) - lairs - {corners.index("120,120")}
        assert len(lairs) == 3 and set(landing["exits"]) <= sections[way_out]
        ways.add(corners[way_out])
    assert len(ways) == 4


@rule("crusade.variant.hulk-assault")
@pytest.mark.parametrize("option", ["stealers_only", "air_vents"])
def test_the_hulk_assault_needs_floor_plans(option):
    with pytest.raises(Refusal):
        Opening({option: True})


@rule("crusade.variant.hulk-assault")
def test_the_tyranids_may_be_limited_to_space_hulk_and_genestealer_blips():
    game = hive_buying(stealers_only=True, **NARROW)
    broods = [f"enlist purestrain-{size}" for size in ("four", "five", "six")]
    assert game.actions() == ["draw", "enlist hybrid-blip", *broods]
    assert len(game.boxes) == 8


@rule("crusade.variant.hulk-assault")
def test_every_primary_objective_may_be_an_air_vent():
    game = Opening({"air_vents": True, **NARROW}, squads=(("scout-squad", 1),))
    assert [line.core.count("air-vent") for line in game.state.lines.values()] == [1, 1, 1]
    assert BOOK.cards["air-vent"].armour == BOOK.cards["respiratory-vent"].armour


def at_a_vent(*results):
    earlier = having(objectives=tuple(("air-vent", each) for each in results), vp=500)
    options = {"air_vents": True, **NARROW}
    return Campaign(core={"centre": ["air-vent"]}, options=options, prepare=earlier).explore()


@rule("crusade.variant.hulk-assault")
@pytest.mark.parametrize(
    ("earlier", "verdict"),
    [((), None), (("destroyed",), None), (("captured",), ("marines", "vents"))],
)
def test_two_captured_vents_win(earlier, verdict):
    game = at_a_vent(*earlier).do("storm centre", "end")
    while not game.result:
        game.do(game.actions()[0])
    assert game.verdict == verdict


@rule("crusade.variant.hulk-assault")
@pytest.mark.parametrize(
    ("earlier", "verdict"), [("captured", None), ("destroyed", ("aliens", "out-of-reach"))]
)
def test_the_tyranids_win_once_two_captures_are_impossible(earlier, verdict):
    assert at_a_vent(earlier).next_turn().do("end", "bypass centre").verdict == verdict


@rule("crusade.variant.chaos-assault")
def test_chaos_buys_from_the_marine_list_and_adds_cultists_who_do_not_scout():
    game = Opening({"chaos": True})
    assert game.offered("buy") == [*Opening().offered("buy"), "cultist-squad 1"]
    game.do("buy cultist-squad 1")
    assert [each["unit"] for each in game.counter()["members"]] == ["cultist"] * 5
    assert game.crusade()["spent"] == 70
    assert Campaign(("cultist-squad", "centre-recon")).explore().asking[1] == "network"


def big_battle(**options):
    layout = Placement(2, 0, 0), Placement(1, 0, 1)
    gates = Gate(1, SOUTH, "marines"), Gate(2, NORTH, "aliens")
    return Opening(options, game="big-battle", layout=layout, gates=gates)


def joined(*dice):
    game = big_battle().do("buy scout-squad 1", "end", f"breed {WARRIOR}")
    return game.do("end", dice=[*dice, 1])


@rule("crusade.variant.big-battle")
def test_a_big_battle_has_equal_budgets_chosen_blips_and_dear_heroes_or_none():
    assert "commander 1" not in big_battle().offered("buy")
    game = big_battle(heroes=True).do("buy commander 1")
    assert (game.crusade()["spent"], game.crusade()["budget"]["aliens"]) == (150, 300)
    game.do("end", *["breed zoat"] * 7)
    assert (game.hive["spent"], game.actions()) == (280, ["end"])


@rule("crusade.variant.big-battle")
@pytest.mark.parametrize(("dice", "first"), [((7, 6), "marines"), ((5, 5, 6, 7), "aliens")])
def test_the_higher_die_moves_first_on_an_open_map(dice, first):
    game = joined(*dice)
    assert (game.asking, game.tiles) == ((first, "act"), [2, 1])
    assert (game.battle["cells"], game.battle["marker"], game.crusade()["lines"]) == ([], None, [])


@rule("crusade.variant.big-battle")
def test_a_side_with_nothing_on_the_board_at_the_end_of_its_turn_loses():
    assert joined(7, 6).do("end").verdict == ("aliens", "field")
    game = joined(6, 7).do("advance", "door 100,60", "creep 100,60")
    assert "withdraw" in game.actions()
    assert game.do("withdraw", "end").verdict == ("marines", "field")


@rule("crusade.variant.big-battle")
def test_each_zone_admits_only_its_own_side():
    game = joined(7, 6).put("scout-2", "100,61").do("scout-2", "advance", "door 100,60")
    assert "withdraw" not in game.do("move 100,60 north").actions()


@rule("crusade.variant.handicap")
def test_a_handicap_adds_points_rounded_down_and_nothing_else():
    size = Size(333, 200, "skirmish", 30)
    view = Opening({"handicap": "marines", "handicap_percent": 15}, size=size).crusade()
    assert view["budget"] == {"marines": 382, "aliens": 200}
    assert (view["column"], view["vp_to_win"]) == ("skirmish", 30)
    assert Opening({"handicap": "aliens"}).crusade()["budget"] == {"marines": 300, "aliens": 220}


@rule("crusade.variant.handicap", "crusade.variant.bidding")
@pytest.mark.parametrize(
    "options", [{"handicap_percent": 9}, {"handicap_percent": 21}, {"bids": [99, 300]}]
)
def test_terms_out_of_range_are_refused(options):
    with pytest.raises(Refusal):
        Opening({"handicap": "aliens", **options})


@rule("crusade.variant.bidding")
@pytest.mark.parametrize(
    ("bids", "lot", "seat"),
    [
        ((100, 500), 2, "marines"),
        ((500, 100), 1, "aliens"),
        ((100, 100), 1, "marines"),
        ((100, 100), 2, "aliens"),
    ],
)
def test_the_lower_bidder_plays_the_marines_with_that_budget(bids, lot, seat):
    game = Opening({"bids": bids, "tyranid_points": 900, "column": "raid"}, streams={"bids": [lot]})
    assert game.rules.seating(game.state)[seat] == "marines"
    assert game.crusade()["budget"] == {"marines": 100, "aliens": 900}
    assert game.crusade()["column"] == "raid"


@rule("crusade.variant.bidding")
@pytest.mark.parametrize(("points", "vp"), [(40, 30), (300, 30), (301, 50), (2000, 100)])
def test_the_level_is_that_of_the_nearest_row(points, vp):
    assert Opening({"bids": [300, 400], "tyranid_points": points}).crusade()["vp_to_win"] == vp

"""The twelve traps. The first die of each exploration is the trap's kind."""

import pytest

from tests.support.assault import (
    SCOUTS,
    Campaign,
    Fight,
    afflicted,
    lone,
    stranger,
)
from tests.support.crusade import change

rule = pytest.mark.rule
PAIR = lone("scout", "scout")
RESERVES = lone("scout", box="reserve")
DUEL = """
    #######
    #>T...#
    #.....#
    #+#####
"""
QUIET = """
    ###########
    #>......#T#
    #+#########
"""


def trap(*dice, counters=(PAIR,), cards=(), victim=1, asks=(), **keywords):
    game = Campaign(*counters, cards=["trap", *cards], **keywords)
    return game.explore(*dice, victim=victim, asks=asks)


def lives(game, name="scout-1"):
    return game.state.model(name) is not None


def ailing(plan, *conditions, name="scout-1", **keywords):
    return Fight(plan, prepare=afflicted(name, *conditions), **keywords)


@rule("crusade.trap.roll")
def test_a_trap_kills_a_random_member_of_the_recon_counter_for_good_and_for_no_points():
    counters = SCOUTS, ("scout-squad", "centre-assault")
    game = trap(2, 12, counters=counters, victim=3).do("pass").next_turn()
    assert game.members() == ["scout-sergeant-1", "scout-2", "scout-4", "scout-heavy-bolter-5"]
    assert (len(game.members("B")), game.vp) == (5, 0)


@rule("crusade.trap.grabber-slasher")
def test_a_quick_victim_may_shoot_the_grabber_slasher_dead():
    game = trap(1, 8, 5, prepare=lambda state: change(state, "scout-1", empty=("bolt-pistol",)))
    assert lives(game)
    assert game.asking[1] == "network"


@rule("crusade.trap.grabber-slasher", "crusade.trap.roll")
@pytest.mark.parametrize("opening", [(9,), (8, 4)], ids=["slow", "missed"])
@pytest.mark.parametrize(("last", "survives"), [(8, True), (6, False)])
def test_otherwise_they_fight_until_one_dies(opening, last, survives):
    assert lives(trap(1, *opening, 5, 1, 7, 1, 5, 1, last, 1)) == survives


@rule("crusade.trap.grabber-slasher")
def test_the_grabber_slasher_cannot_be_parried():
    game = trap(1, 11, 9, 1, 1, 1, counters=[lone("scout-sergeant", "scout")], asks=["parry"])
    assert game.members() == ["scout-2"]


@rule("crusade.trap.duct")
@pytest.mark.parametrize(("face", "survives"), [(8, True), (9, False)])
def test_the_victim_of_a_duct_falls_unless_it_reacts_and_the_duct_may_be_taken(face, survives):
    game = trap(2, face)
    assert lives(game) == survives
    assert game.do("duct centre").line()["in_core"]


@rule("crusade.trap.duct")
def test_the_duct_may_be_kept_and_leads_nowhere_from_the_core():
    assert "duct centre" in trap(2, 1).do("pass").next_turn().do("end").actions()
    assert Campaign(core={"centre": ["trap"]}).explore(2, 1).asking[1] == "network"


@rule("crusade.trap.prison")
def test_a_prisoner_waits_in_the_reserve_for_a_12():
    game = trap(3).next_turn()
    assert (game.counter()["box"], game.actions()) == ("reserve", ["free A", "end"])
    assert game.do("free A", dice=[11]).actions() == ["end"]
    assert "A left-assault" in game.next_turn().do("free A", dice=[12]).offered("shift")


@rule("crusade.trap.prison")
@pytest.mark.parametrize(("face", "freed"), [(10, True), (9, False)])
def test_each_counter_committed_to_staying_adds_1(face, freed):
    arriving = lone("scout", box="left-assault")
    game = trap(3, counters=(PAIR, RESERVES, RESERVES, RESERVES, arriving)).next_turn()
    assert game.do("shift E reserve").offered("assist") == ["B", "C", "D"]
    game.do("assist B", "assist C", "free A", dice=[face])
    assert {text[0] for text in game.offered("shift")} == ({"A", "D"} if freed else {"D"})


@rule("crusade.trap.prison")
def test_ending_the_deployment_rolls_with_the_help_of_all_who_stayed():
    game = trap(3, counters=(PAIR, RESERVES)).next_turn().do("end", dice=[11])
    assert {text[0] for text in game.offered("shift")} == {"A"}


@rule("crusade.trap.prison")
def test_a_prisoner_is_no_help_to_another():
    def jail(state):
        state.set_counter("A", imprisoned=True)
        state.set_counter("B", imprisoned=True)

    game = Campaign(RESERVES, RESERVES, prepare=jail).do("end", dice=[11, 11])
    assert game.counter("A")["imprisoned"] and game.counter("B")["imprisoned"]


@rule("crusade.trap.digestive-tract")
@pytest.mark.parametrize(
    ("dice", "survives"), [((8,), True), ((9, 3, 8, 1), True), ((9, 3, 7, 1), False)]
)
def test_the_tentacle_must_be_dodged_or_beaten_outright(dice, survives):
    assert lives(trap(4, *dice)) == survives


@rule("crusade.trap.digestive-tract")
def test_an_unmanoeuvrable_victim_cannot_dodge():
    game = trap(4, 12, 1, counters=[lone("scout-heavy-bolter", "scout")])
    assert game.members() == ["scout-2"]


@rule("crusade.trap.macrobes")
def test_each_member_that_fails_rolls_its_own_affliction_until_the_squad_rests():
    suffered = []
    for face in range(1, 13):
        game = trap(5, 8, 9, face, victim=None)
        assert game.trooper("scout-1")["conditions"] == []
        suffered += game.trooper("scout-2")["conditions"]
        game.state.set_counter("A", box="reserve")
        assert game.next_turn().do("end").trooper("scout-2")["conditions"] == []
    assert suffered == ["corroded"] * 2 + ["fouled"] * 3 + ["starved"] * 4 + ["stripped"] * 3


@rule("crusade.trap.macrobes", "crusade.trap.cocoon")
@pytest.mark.parametrize(("condition", "by"), [("corroded", -2), ("cocooned", 1)])
@pytest.mark.parametrize(("prone", "armour"), [(False, 7), (True, 10)])
def test_both_armour_values_change(condition, by, prone, armour):
    def prepare(state):
        change(state, "scout-1", condition, prone=prone)

    game = Fight(DUEL, turn="aliens", aliens=["guardsman"], prepare=prepare)
    game.do("advance", "shoot lasgun scout-1", dice=[2])
    assert game.told("crusade-shot", "need") == [armour + by]


@rule("crusade.trap.macrobes")
def test_macrobes_stop_shots_or_grenades():
    fouled, stripped = (ailing(DUEL, each).do("ready") for each in ("fouled", "stripped"))
    assert fouled.offered("throw") and not fouled.offered("shoot")
    assert stripped.offered("shoot")
    assert not any(map(stripped.offered, ("throw", "plant", "hold")))


@rule("crusade.trap.macrobes")
@pytest.mark.parametrize("conditions", [(), ("starved",)])
def test_a_model_that_cannot_reload_stays_empty_even_after_the_battle(conditions):
    game = Fight(
        QUIET.replace("T", "."),
        prepare=lambda state: change(state, "scout-1", *conditions, empty=("bolt-pistol",)),
    )
    assert bool(game.offered("reload")) != bool(conditions)
    assert bool(game.do("end").state.model("scout-1").empty) == bool(conditions)


@rule("crusade.trap.blinding-light")
def test_members_that_fail_are_blind_until_a_12_at_the_start_of_a_strategic_turn():
    game = trap(6, 8, 9, victim=None).next_turn(11)
    assert [m["conditions"] for m in game.counter()["members"]] == [[], ["blinded"]]
    assert game.next_turn(12).trooper("scout-2")["conditions"] == []


@rule("crusade.trap.blinding-light")
def test_rest_or_a_12_at_the_start_of_a_marine_battle_turn_restores_sight():
    game = Campaign(RESERVES, prepare=afflicted("scout-1", "blinded"), dice=[1])
    assert game.do("end").trooper("scout-1")["conditions"] == []
    game = ailing(QUIET, "blinded", before=[11])
    assert "blinded" in game.piece("scout-1")["markers"]
    assert game.next_round(12).piece("scout-1")["markers"] == []


@rule("crusade.trap.blinding-light")
def test_a_blind_model_moves_one_square_a_turn_whatever_its_actions():
    game = ailing(QUIET, "blinded", before=[1], extra=12).do("charge", "move 2,1 east")
    assert not game.offered("move")
    assert not game.do("advance").offered("move")
    assert game.next_round(1).do("advance").offered("move")


@rule("crusade.trap.blinding-light")
def test_a_blind_model_makes_no_attack_and_reveals_no_blip():
    for kind in ("advance", "ready"):
        game = ailing(DUEL, "blinded", before=[1]).do(kind)
        assert not any(map(game.offered, ("shoot", "fire", "attack", "throw", "plant")))
    assert ailing(DUEL.replace("T.", ".b"), "blinded", before=[1]).piece("blip-1")


@rule("crusade.trap.blinding-light")
def test_a_blind_model_cannot_react_and_defends_as_if_from_the_rear():
    game = ailing(DUEL, "blinded", turn="aliens").play("charge", "turn north", "turn west")
    game.play("attack scout-1", "pass", dice=[1, 1, 1, 7])
    assert game.told("crusade-assault", "score") == game.told("crusade-assault", "against") == [9]


@rule("crusade.trap.mind-slaver")
def test_an_infected_model_may_be_removed_for_nothing_but_only_in_the_reserve():
    game = trap(7).next_turn().do("shift A centre-assault")
    assert not game.offered("purge")
    assert game.next_turn().do("shift A reserve").offered("purge") == ["scout-1"]
    assert (game.do("purge scout-1").members(), game.vp) == (["scout-2"], 0)


@rule("crusade.trap.mind-slaver")
@pytest.mark.parametrize(("face", "seat"), [(1, "aliens"), (2, "marines")])
def test_it_turns_on_a_1_at_the_start_of_a_tyranid_turn(face, seat):
    game = ailing(QUIET, "infected", waiting=["scout"]).do("end", dice=[face, 1])
    assert game.piece("scout-1")["seat"] == seat


@rule("crusade.trap.mind-slaver")
def test_it_is_safe_in_the_entry_zone():
    game = ailing(QUIET, "infected", name="scout-2", waiting=["scout"]).do("end", dice=[1])
    assert (game.asking, game.piece("scout-2")["seat"]) == (("aliens", "act"), "marines")


@rule("crusade.trap.mind-slaver")
def test_it_is_safe_while_phased_and_so_never_turns_inside_a_wall():
    def prepare(state):
        change(state, "scout-1", "infected", square="8,1", marks=("phased",))

    assert Fight(QUIET, prepare=prepare).do("end", dice=[1]).asking == ("aliens", "act")


@rule("crusade.trap.mind-slaver", "crusade.stranger.points")
def test_a_stranger_that_is_removed_takes_its_points_with_it():
    counter = lone("squat", "scout", box="reserve")
    game = Campaign(counter, prepare=stranger("squat-1", "infected"))
    assert game.do("purge squat-1").vp == -1


@rule("crusade.trap.blinding-light", "crusade.trap.grabber-slasher")
def test_a_blind_victim_rolls_and_fights_as_usual_in_a_trap_but_gets_no_shot():
    game = Campaign(PAIR, cards=["trap"], prepare=afflicted("scout-1", "blinded"), dice=[1])
    assert lives(game.explore(1, 8, 5, 1, 8, 1, victim=1))


@rule("crusade.trap.genestealer")
@pytest.mark.parametrize(("face", "survives"), [(9, True), (8, True), (7, False)])
def test_the_genestealer_fights_one_round(face, survives):
    game = trap(8, 1, 5, 1, face, 1)
    assert (lives(game), game.asking[1]) == (survives, "network")


@rule("crusade.trap.flood")
def test_a_flood_washes_the_counter_to_the_reserve_and_blocks_the_line():
    game = trap(9).next_turn()
    assert (game.counter()["box"], game.line()["face_up"]) == ("reserve", "blocked-passage")
    game.do("shift A centre-assault").next_turn().do("shift A centre-recon").explore()
    assert (game.line()["face_up"], game.line()["turned"]) == (None, ["trap"])


@rule("crusade.trap.capture")
def test_the_next_stranger_card_frees_the_oldest_captive_into_the_squad_that_turns_it():
    counters = PAIR, lone("marine", box="centre-assault")
    game = trap(10, counters=counters, cards=["trap", "stranger"], victim=2)
    assert game.members() == ["scout-1"]
    assert game.next_turn().explore(10).counter()["box"] is None
    game.next_turn().do("shift B centre-recon").explore()
    assert (game.members("B"), game.vp) == (["scout-2", "marine-3"], 0)
    assert not game.trooper("scout-2")["stranger"]
    assert [each["id"] for each in game.crusade()["captives"]] == ["scout-1"]


@rule("crusade.trap.foot-spiker")
def test_a_spiked_marine_is_slowed_once_and_for_good():
    game = trap(11, cards=["trap"]).next_turn().explore(11, victim=1)
    game.state.set_counter("A", box="reserve")
    assert game.next_turn().next_turn().state.model("scout-1").unit.speed == 3
    game = ailing(QUIET, "spiked")
    assert "charge" not in game.actions()
    assert game.do("advance").piece("scout-1")["ap"] == 3


@rule("crusade.trap.foot-spiker", "crusade.trap.roll", "crusade.stranger.points")
def test_any_other_victim_dies():
    game = trap(11, counters=[lone("squat", "scout")], prepare=stranger("squat-1"))
    assert (game.members(), game.vp) == (["scout-2"], -1)


@rule("crusade.trap.cocoon")
@pytest.mark.parametrize(("face", "survives"), [(5, True), (6, False)])
def test_a_cocoon_takes_3_from_reaction(face, survives):
    assert lives(trap(12, cards=["trap"]).next_turn().explore(2, face, victim=1)) == survives


@rule("crusade.trap.cocoon")
@pytest.mark.parametrize("unit", ["scout", "commander"])
@pytest.mark.parametrize("conditions", [(), ("cocooned",)])
def test_a_cocooned_model_acts_once_even_if_it_is_a_hero(unit, conditions):
    game = ailing(QUIET, *conditions, name=f"{unit}-1", marines=[unit], extra=12).do("advance")
    assert ("charge" in game.actions()) != bool(conditions)


@rule("crusade.trap.macrobes", "crusade.trap.grabber-slasher")
def test_a_victim_that_cannot_shoot_gets_no_shot_at_the_grabber_slasher():
    game = trap(1, 8, 5, 1, 8, 1, prepare=afflicted("scout-1", "fouled"))
    assert game.told("crusade-assault", "result") == ["lose"]

"""How battles end, what they score, the six objectives, and who wins the assault."""

import pytest

from tests.support.assault import (
    SCOUTS,
    WARRIOR,
    Campaign,
    Fight,
    afflicted,
    having,
    lone,
    stranger,
)
from voidwreck.rules.crusade.catalogue import BOOK, SIZES

rule = pytest.mark.rule
CORTEX, CLUSTER, VENT = "energy-cortex", "sensory-cluster", "respiratory-vent"
SYNAPSE, SPHINCTER, NEXUS = "hive-mind-synapse", "dermal-sphincter", "teleporter-nexus"
DEFENDER = WARRIOR, "centre-first"

GUARDED = """
    ########
    #.cX#T.#
    #>.X#..#
    #/######
"""
"""The cell swallows a Marine, and the door is his way out."""
OPEN = GUARDED.replace("T", ".")
DIE = "advance", "move 2,1 east"
LEAVE = "advance", "move 1,3 south", "withdraw"
SMASH = "charge", "move 2,2 east", "smash 3,2"


def with_second(plan):
    return plan.replace("#.c", "#>c")


def wrecking(plan=GUARDED, card=SYNAPSE, **keywords):
    """A terminator with claws, who can wreck any marker and ignores the cortex, has done so."""
    game = Fight(plan, card=card, marines=["terminator-lightning-claws"], **keywords)
    return game.do(*SMASH, dice=[12] * BOOK.units["terminator-lightning-claws"].dice)


def capturing(card, **keywords):
    return Fight(OPEN, card=card, **keywords).do("end")


@rule("crusade.end.marines-gone", "crusade.end.retreat", "crusade.encounter.retry")
def test_after_a_withdrawal_the_objective_may_be_attacked_again_on_a_later_turn():
    game = Fight(GUARDED, card=SYNAPSE).do(*LEAVE)
    assert game.battle
    assert (game.do("end").result, game.asking[1]) == ("withdrawal", "network")
    assert game.counter()["box"] == "centre-recon"
    game.next_turn().do("end", "storm centre")
    assert (game.hive["map"]["laid"], game.hive["map"]["cells_left"]) == ([], 2)


@rule("crusade.end.marines-gone", "crusade.encounter.retry")
def test_it_is_a_wipe_out_when_all_who_entered_are_dead_and_then_only_bypassing_is_left():
    game = Fight(GUARDED, card=SYNAPSE, waiting=["scout"]).do(*DIE, "end")
    assert game.result == "wipe-out"
    assert game.next_turn().do("end").actions() == ["bypass centre", "end"]


@rule("crusade.end.marines-gone", "crusade.victory.casualties", "crusade.end.marine-losses")
def test_one_survivor_makes_it_a_withdrawal_and_each_dead_marine_costs_a_point():
    game = Fight(with_second(GUARDED), card=SYNAPSE).do(*DIE, "scout-2", *LEAVE, "end")
    assert (game.result, game.vp) == ("withdrawal", -1)
    assert game.next_turn().members() == ["scout-2"]


@rule("crusade.end.marines-gone")
def test_it_is_a_withdrawal_if_nobody_entered():
    game = Campaign(cards=[SYNAPSE], network=[DEFENDER]).explore().storm({"A": 2})
    assert game.do("end").result == "withdrawal"


@rule("crusade.end.marines-gone", "crusade.victory.casualties")
def test_a_marine_lost_to_the_enemy_counts_as_dead_but_only_a_marine_turn_ends_the_battle():
    game = Fight(GUARDED, card=SYNAPSE, waiting=["scout"], prepare=afflicted("scout-1", "infected"))
    game.do("end", dice=[1, 1]).do("end", dice=[1])
    assert game.battle
    assert (game.do("end").result, game.vp) == ("wipe-out", -1)
    assert sorted(game.boxes.values()) == ["centre-first"] * 2


@rule("crusade.end.cleared")
def test_a_cell_or_a_piece_keeps_the_battle_going():
    assert Fight(OPEN, network=[DEFENDER]).next_round().battle
    assert Fight(GUARDED.replace("c", ".")).next_round().battle
    hidden = Campaign(cards=[SYNAPSE], network=[DEFENDER]).explore().storm()
    assert hidden.put("scout-2", "100,69").next_round().battle


@rule("crusade.end.cleared", "crusade.objective.teleporter-nexus")
def test_it_is_cleared_at_the_end_of_a_tyranid_turn_and_the_nexus_is_no_cell():
    game = Fight(OPEN.replace("c", "."), card=NEXUS, network=[DEFENDER]).do("end", dice=[9])
    assert game.battle
    assert game.do("end").result == "cleared"


@rule("crusade.end.cleared")
def test_nobody_clears_a_battle_from_the_grave():
    game = Fight(
        "#####\n#>T.#\n#/###",
        turn="aliens",
        marines=["terminator-thunder-hammer"],
        waiting=["scout"],
    )
    game.do("charge", "attack terminator-thunder-hammer-1", "detonate", dice=[12])
    assert (game.result, game.vp) == ("wipe-out", -1)


@rule("crusade.end.retreat")
@pytest.mark.parametrize(
    ("unit", "leaves"), [(WARRIOR, True), ("hybrid-lasgun", True), ("ork", False)]
)
def test_tyranids_retreat_only_by_a_cell(unit, leaves):
    game = Fight("######\n#<#cT#\n#+####", turn="aliens", aliens=[unit], extra=12)
    assert "depart" not in game.actions()
    assert ("depart" in game.do("advance", "move 3,1 west").actions()) == leaves


@rule("crusade.end.marine-losses", "crusade.victory.tyranids")
def test_a_squad_with_no_survivors_loses_its_counter():
    game = Fight(GUARDED).do(*DIE, "end")
    assert (game.counter()["box"], game.verdict) == (None, ("aliens", "wiped-out"))


PACK = """
    #########
    #...b...#
    #>......#
    #/#######
"""


def mauled(models, kills, card=SYNAPSE, **keywords):
    """The scout shoots some of a blip's models, and leaves."""
    game = Fight(PACK, card=card, blips=[models], extra=12, opening=True, **keywords).settle()
    game.do("advance")
    for _ in range(kills):
        game.do(f"shoot {game.offered('shoot')[0]}", dice=[12])
    return game.do("advance", "move 1,3 south", "withdraw", "end")


@rule("crusade.end.blips-return")
def test_survivors_become_their_blip_again_with_its_losses_in_the_first_wave():
    game = mauled("hunter-slayer", 1)
    (blip,) = game.hive["blips"]
    assert blip["models"] == ["hunter-slayer"] * (BOOK.blips["hunter-slayer"] - 1)
    assert blip["box"] == "centre-first"


@rule("crusade.end.blips-return")
def test_after_a_primary_objective_they_go_to_either_wave():
    game = Fight(GUARDED, card=CLUSTER, network=[DEFENDER]).do(*LEAVE, "end")
    assert game.actions() == ["shift A centre-second", "end"]
    game.do("shift A centre-second", "end")
    assert "A hive" in game.offered("shift")


@rule("crusade.end.blips-return")
@pytest.mark.parametrize(("crowd", "box"), [(9, "centre-first"), (10, "hive")])
def test_those_over_the_limit_go_to_the_hive(crowd, box):
    game = Fight(GUARDED, card=SYNAPSE, network=[DEFENDER] * crowd).do(*LEAVE, "end")
    assert game.boxes["A"] == box


@rule("crusade.end.blips-dead")
def test_a_dead_blip_returns_to_the_pool_at_full_strength():
    size = BOOK.blips["genestealer"]
    (blip,) = mauled("genestealer", size).hive["blips"]
    assert (blip["box"], blip["models"]) == ("pool", ["genestealer"] * size)


@rule("crusade.end.blips-dead")
@pytest.mark.parametrize("unit", ["ork", "hybrid-lasgun"])
def test_dead_slaves_and_hybrids_are_gone_for_good(unit):
    assert mauled([unit], 1).boxes == {}


@rule("crusade.victory.objectives", "crusade.objective.capture")
@pytest.mark.parametrize(
    ("card", "vp"),
    [(CORTEX, 30), (CLUSTER, 30), (VENT, 30), (SYNAPSE, 10), (SPHINCTER, 10), (NEXUS, 10)],
)
def test_clearing_the_battle_captures_and_scores_the_objective(card, vp):
    game = Fight(OPEN.replace("X", "."), card=card).do("end")
    assert (game.vp, game.line()["face_up"]) == (vp, None)
    assert game.crusade()["objectives"] == [{"card": card, "result": "captured"}]


@rule("crusade.victory.objectives", "crusade.objective.capture")
def test_a_destroyed_objective_scores_when_the_battle_ends_even_in_defeat():
    game = wrecking(waiting=["scout"])
    assert (game.vp, game.battle["marker"]["wrecked"]) == (0, True)
    game.do("move 2,1 east", "end")
    assert (game.result, game.vp, game.line()["face_up"]) == ("wipe-out", 9, None)


@rule("crusade.victory.objectives", "crusade.objective.capture")
def test_an_objective_destroyed_and_then_cleared_scores_once_and_gives_no_reward():
    game = wrecking(OPEN, CLUSTER).do("end")
    assert (game.result, game.vp, game.crusade("marines")["network"]) == ("cleared", 30, None)
    assert wrecking(OPEN, SPHINCTER).do("end").crusade()["restorations"] == 0


@rule("crusade.victory.casualties")
def test_clearing_an_objective_costs_nothing():
    assert Fight(with_second(OPEN), card=SYNAPSE).do(*DIE, "end").vp == 10


@rule("crusade.victory.marines")
@pytest.mark.parametrize(("vp", "verdict"), [(20, None), (21, ("marines", "points"))])
def test_gains_and_losses_are_both_applied_before_the_level_is_checked(vp, verdict):
    game = wrecking(size=SIZES[0], waiting=["scout"], prepare=having(vp=vp))
    assert game.do("move 2,1 east", "end").verdict == verdict


@rule("crusade.victory.marines", "crusade.victory.tyranids")
def test_the_level_wins_even_if_every_marine_dies_reaching_it():
    game = wrecking(size=SIZES[0], prepare=having(vp=21)).do("move 2,1 east", "end")
    assert game.verdict == ("marines", "points")


@rule("crusade.victory.marines")
def test_a_stranger_s_point_can_win():
    game = Campaign(cards=["stranger"], size=SIZES[0], prepare=having(vp=29)).explore(1)
    assert game.verdict == ("marines", "points")


@rule("crusade.victory.tyranids")
def test_the_tyranids_win_if_only_strangers_or_captives_remain():
    game = Campaign(lone("scout", "squat"), cards=["trap"], prepare=stranger("squat-2"))
    assert game.explore(10, victim=1).verdict == ("aliens", "wiped-out")


@rule("crusade.victory.tyranids")
@pytest.mark.parametrize(
    ("last", "is_lost"), [("passage", True), ("blocked-passage", True), (SYNAPSE, False)]
)
def test_the_tyranids_win_when_no_line_has_a_card_to_turn_or_attack(last, is_lost):
    game = Campaign(lone("marine"), core={"left": [], "centre": [last], "right": []}).explore()
    assert game.verdict == (("aliens", "no-cards") if is_lost else None)


@rule("crusade.victory.tyranids")
def test_the_marine_player_may_concede():
    game = Campaign().game
    game.interject("marines", "resign")
    assert game.outcome.winner == "aliens"


NEAR_AND_FAR = """
    ##############
    #.>.....X#.T.#
    #>......X#####
    #+############
"""


@rule("crusade.objective.energy-cortex")
def test_the_cortex_fells_a_model_within_6_squares_on_1_to_3():
    game = Fight(NEAR_AND_FAR, card=CORTEX)
    assert game.do("scout-2", "advance").offered("move")
    game.do("scout-1", "advance", dice=[3])
    assert (game.piece("scout-1")["markers"], game.piece("scout-1")["ap"]) == (["prone"], 0)
    assert Fight(NEAR_AND_FAR, card=CORTEX).do("advance", dice=[4]).offered("move")


@rule("crusade.objective.energy-cortex")
def test_a_second_failure_in_a_row_kills_but_a_pass_wipes_the_first():
    game = Fight(NEAR_AND_FAR, card=CORTEX).do("advance", dice=[1]).next_round()
    assert game.do("advance", dice=[3]).battle["casualties"] == 1
    game = Fight(NEAR_AND_FAR, card=CORTEX).do("advance", dice=[1]).next_round(extra=12)
    assert game.do("advance", "stand east", "advance", dice=[4, 1]).piece("scout-1")


@rule("crusade.objective.energy-cortex")
def test_blips_and_the_immune_do_not_roll_and_nobody_does_once_it_is_destroyed():
    assert Fight(NEAR_AND_FAR, card=CORTEX, marines=["terminator"]).do("advance").offered("move")
    for plan in (NEAR_AND_FAR, NEAR_AND_FAR.replace("T", "b")):
        game = Fight(plan, card=CORTEX, turn="aliens", blips=[["ork"]]).do("advance")
        assert game.battle["doing"]["kind"] == "advance"
    Fight(NEAR_AND_FAR, card=CORTEX, turn="aliens", aliens=["ork"]).do("advance", dice=[12])
    game = Fight(NEAR_AND_FAR, card=CORTEX).do(
        "scout-2", "ready", "fire bolt-pistol 8,2", dice=[12]
    )
    assert game.do("scout-1", "advance").offered("move")


@rule("crusade.objective.energy-cortex")
@pytest.mark.parametrize(("unit", "need"), [("scout", 10), ("scout-heavy-bolter", 7)])
def test_a_model_that_could_not_dive_falls_without_better_armour(unit, need):
    game = Fight("######\n#>.TX#\n#+####", card=CORTEX, marines=[unit], aliens=["guardsman"])
    game.do("advance", dice=[1]).do("end", dice=[1])
    assert game.piece(f"{unit}-1")["markers"] == ["prone"]
    game.do("advance", f"shoot lasgun {unit}-1", dice=[12, 2])
    assert game.told("crusade-shot", "need") == [need]


@rule("crusade.objective.sensory-cluster")
def test_the_captured_cluster_counts_the_blips_in_each_box():
    game = Fight(OPEN, card=CLUSTER, network=[(["ork"], "left-ambush")] * 2 + [(["ork"], "hive")])
    assert game.crusade("marines")["network"] is None
    counts = game.do("end").crusade("marines")["network"]
    assert {box: count for box, count in counts.items() if count} == {"left-ambush": 2, "hive": 1}


@rule("crusade.objective.sensory-cluster")
@pytest.mark.parametrize(("answer", "then"), [("bypass centre", "network"), ("pass", "place")])
def test_and_lets_an_ambush_be_discarded_at_the_cost_of_the_draw(answer, then):
    known = having(objectives=((CLUSTER, "captured"),))
    game = Campaign(cards=["ambush"], network=[(WARRIOR, "centre-ambush")], prepare=known)
    assert game.explore().do(answer).asking[1] == then


@rule("crusade.objective.respiratory-vent")
def test_the_vent_fills_its_section_but_not_its_doors_with_smoke_until_it_is_destroyed():
    game = Campaign(lone("scout"), cards=[VENT], network=[DEFENDER]).explore().storm({"A": 6})
    game.put("scout-1", "100,61").do("advance", "door 100,60", "point 103,54")
    view = game.game.view()
    assert set(game.battle["smoke"]) == set(view["board"]["sections"][1]) - set(view["doors"])
    seen = game.put("scout-1", "102,55", "east").game.view()["seen"]
    assert set(seen) - {"102,55"} == {"102,54", "102,56", "103,54", "103,55", "103,56"}
    assert game.do("smash 103,55", dice=[12, 1]).battle["smoke"] == []


@rule("crusade.objective.hive-mind-synapse")
def test_the_synapse_gives_2_in_its_own_battle_and_takes_2_once_lost():
    def bonuses(game):
        return game.next_round().told("crusade-extra", "bonus")

    plan = GUARDED.replace("T", "b")
    assert bonuses(Fight(plan, card=SYNAPSE)) == [0, 2, 0]
    assert bonuses(Fight(plan)) == [0, 0, 0]
    assert bonuses(wrecking(plan)) == [0, -2, 0]
    assert bonuses(Fight(plan, prepare=having(objectives=((SYNAPSE, "captured"),)))) == [0, -2, 0]


def depleted(*counters, dead, also=None):
    """At the deployment that follows the sphincter's capture."""

    def prepare(state):
        for name in dead:
            counter = state.troops.pop(name).counter
            if not state.members(counter):
                state.set_counter(counter, box="")
        if also:
            also(state)

    game = Campaign(*counters, cards=[SPHINCTER], prepare=prepare)
    assert not game.offered("restore")
    return game.explore().storm(dice=()).next_turn()


@rule("crusade.objective.dermal-sphincter")
def test_two_squads_are_restored_and_a_destroyed_one_returns_to_the_reserve():
    others = [lone("marine", "marine", box="left-assault")] * 3 + [("commander", "reserve")]
    dead = "scout-2", "scout-heavy-bolter-5", "marine-6", "marine-7", "marine-8", "commander-12"
    game = depleted(SCOUTS, *others, dead=dead, also=afflicted("scout-3", "spiked"))
    assert game.offered("restore") == ["A", "B", "C"]
    game.do("restore A", "restore B")
    units = sorted(member["unit"] for member in game.counter()["members"])
    assert units == sorted(BOOK.squads["scout-squad"].models)
    assert game.trooper("scout-3")["conditions"] == ["spiked"]
    assert (game.counter("B")["box"], len(game.members("B")), game.vp) == ("reserve", 2, 10)
    assert not game.offered("restore")


@rule("crusade.objective.dermal-sphincter")
def test_the_offer_lasts_one_deployment():
    assert not depleted(SCOUTS, dead=["scout-2"]).next_turn().offered("restore")


@rule("crusade.objective.teleporter-nexus")
def test_blips_may_arrive_beside_the_nexus_but_not_leave_by_it():
    plan = "########\n#<#..X.#\n#+#...T#\n########"
    game = Fight(plan, card=NEXUS, turn="aliens", extra=12, network=[(WARRIOR, "hive")])
    assert "depart" not in game.actions()
    assert game.do("call").offered("summon") == ["B 4,1", "B 6,1", "B 4,2", "B 5,2"]
    assert game.do("summon B 4,1").battle["extra"] == 1


@rule("crusade.objective.teleporter-nexus")
def test_a_wrecked_nexus_takes_the_cells_with_it():
    game = wrecking(card=NEXUS, network=[(WARRIOR, "hive")]).do("end", dice=[12])
    assert (game.battle["cells"], game.battle["extra"]) == ([], 3)
    assert "call" not in game.actions()


@rule("crusade.objective.teleporter-nexus")
@pytest.mark.parametrize("result", ["captured", "destroyed"])
def test_without_the_nexus_no_blip_teleports_and_no_battle_has_cells(result):
    lost = having(objectives=((NEXUS, result),))
    game = Campaign(cards=[SYNAPSE], network=[DEFENDER], prepare=lost).explore()
    game.storm({"A": 2}, cells=()).do("end")
    assert game.offered("shift") == ["A centre-second", "A centre-ambush"]


@rule("crusade.objective.teleporter-nexus")
def test_a_wrecked_nexus_takes_the_hidden_cells_too():
    game = Campaign(lone("scout"), cards=[NEXUS], network=[DEFENDER]).explore().storm()
    game.put("scout-1", "100,61").do("advance", "door 100,60", "point 103,54")
    game.put("scout-1", "102,55", "east").do("smash 103,55", dice=[12, 1])
    assert (game.hive["map"]["cells"], game.hive["map"]["cells_left"]) == ([], 0)
    assert game.do("end").result == "cleared"


@rule("crusade.end.cleared")
def test_nobody_clears_the_nexus_from_the_grave_either():
    hammer = "terminator-thunder-hammer"
    game = Fight(
        "########\n#>T...X#\n#/######",
        turn="aliens",
        card=NEXUS,
        marines=[hammer],
        waiting=["scout"],
        network=[DEFENDER],
    )
    assert game.do("charge", f"attack {hammer}-1", "detonate", dice=[12]).result == "wipe-out"


@rule("crusade.end.blips-return")
def test_a_full_first_wave_sends_the_survivors_of_a_primary_objective_to_the_second():
    game = Fight(GUARDED, card=CLUSTER, network=[DEFENDER] * 10).do(*LEAVE, "end")
    assert game.boxes["A"] == "centre-second"


@rule("crusade.victory.tyranids")
def test_an_objective_that_can_only_be_bypassed_is_no_card_to_attack():
    def exhaust(state):
        for line in state.lines:
            state.set_line(line, perimeter=(), core=())

    game = Fight(GUARDED, card=SYNAPSE, waiting=["scout"], prepare=exhaust).do(*DIE, "end")
    assert game.verdict == ("aliens", "no-cards")

"""The display, the network, reinforcements, exploration and the order of encounters."""

import pytest
from msgspec.structs import replace

from tests.support.assault import (
    SCOUTS,
    WARRIOR,
    Campaign,
    Opening,
    afflicted,
    having,
    lone,
    stranger,
)
from voidwreck.rules.crusade.catalogue import SIZES

rule = pytest.mark.rule
LINES = ("left", "centre", "right")
SYNAPSE = "hive-mind-synapse"


def reach(game, token):
    return {text.split()[1] for text in game.offered("shift") if text.split()[0] == token}


def squads(*boxes):
    return [("scout-squad", box) for box in boxes]


def network(*blips, **keywords):
    """At the Tyranid deployment."""
    blips = [(WARRIOR, blip) if isinstance(blip, str) else blip for blip in blips]
    return Campaign(network=blips, **keywords).do("end", "end")


def ready_made(count=1, draws=1):
    return Opening(squads=(("scout-squad", 1),) * count, pool=(WARRIOR,) * 16, draws=draws)


@rule("crusade.display.boxes")
def test_a_counter_starts_in_any_box():
    game = ready_made()
    assert reach(game, "A") == {f"{a}-{b}" for a in LINES for b in ("recon", "assault")}
    assert "end" in game.actions()


@rule("crusade.display.boxes")
def test_recon_holds_one_counter_and_assault_six_a_hero_among_them():
    game = Opening(squads=(("commander", 1), *[("scout-squad", 1)] * 8))
    game.do("shift A left-recon", *(f"shift {name} left-assault" for name in "BCDEF"))
    assert "left-recon" not in reach(game, "G")
    assert "left-assault" not in reach(game.do("shift G left-assault"), "H")


@rule("crusade.network.boxes")
def test_the_tyranids_deploy_second_and_only_the_blips_that_they_bought():
    game = ready_made()
    assert game.asking == ("marines", "display")
    assert game.do("end").asking == ("aliens", "network")
    (bought,) = (blip for blip, box in game.boxes.items() if box == "hive")
    boxes = (f"{a}-{b}" for a in LINES for b in ("ambush", "first", "second"))
    assert set(game.offered("shift")) == {f"{bought} {box}" for box in boxes}


@rule("crusade.network.boxes")
@pytest.mark.parametrize(("rank", "room"), [("ambush", 3), ("first", 10), ("second", 10)])
def test_the_room_in_the_network(rank, room):
    game = ready_made(draws=16).do("end")
    game.do(*(f"shift {blip} left-{rank}" for blip in "ABCDEFGHIJ"[:room]))
    assert f"left-{rank}" not in reach(game, "P")


@rule("crusade.turn.order", "crusade.reinforce.place")
def test_a_strategic_turn_ends_with_reinforcements_which_move_next_turn():
    game = Campaign(cards=[SYNAPSE], network=[(WARRIOR, "pool")], streams={"hive": [12]})
    asked = []
    for action in ("end", "explore centre", "end"):
        asked.append(game.asking[1])
        game.do(action)
    assert asked == ["display", "explore", "encounter"]
    assert (game.asking, game.actions()) == (("aliens", "network"), ["end"])
    game.do("end")
    assert (game.crusade()["round"], game.asking[1], game.boxes) == (2, "display", {"A": "hive"})
    assert reach(game.do("end", "end"), "A")


@rule("crusade.display.move")
def test_a_counter_moves_one_box_a_turn_and_changes_line_through_the_reserve():
    game = Campaign(*squads("reserve", "left-assault", "right-recon"))
    assert reach(game, "A") == {f"{line}-assault" for line in LINES}
    assert reach(game, "B") == {"reserve", "left-recon"}
    assert reach(game, "C") == {"right-assault"}
    assert not reach(game.do("shift A centre-assault"), "A")
    assert reach(game.next_turn(), "A") == {"reserve", "centre-recon"}


@rule("crusade.display.move")
def test_two_counters_can_swap_but_the_phase_cannot_end_over_a_limit():
    game = Campaign(*squads("left-recon", *["left-assault"] * 6)).do("shift B left-recon")
    assert game.actions() == ["shift A left-assault"]
    assert "end" in game.do("shift A left-assault").actions()


@rule("crusade.network.move")
def test_a_slave_walks_one_box_a_turn_and_changes_line_through_the_hive():
    game = network(
        *((["ork"], box) for box in ("hive", "left-second", "left-first", "left-ambush"))
    )
    assert reach(game, "A") == {f"{line}-second" for line in LINES}
    assert reach(game, "B") == {"hive", "left-first"}
    assert reach(game, "C") == {"left-second", "left-ambush"}
    assert reach(game, "D") == {"left-first"}
    assert not reach(game.do("shift A right-second"), "A")
    assert reach(game.next_turn().do("end", "end"), "A") == {"hive", "right-first"}


@rule("crusade.network.move", "crusade.display.move")
def test_blips_can_swap_through_a_full_box():
    game = network("left-first", *["left-ambush"] * 3).do("shift A left-ambush")
    assert game.actions() == [f"shift {blip} left-first" for blip in "BCD"]


@rule("crusade.network.teleport")
def test_a_teleport_goes_anywhere_but_from_or_to_an_ambush_box():
    game = network("hive", "left-first", "left-ambush", (["hybrid-lasgun"], "hive"))
    waves = {f"{line}-{wave}" for line in LINES for wave in ("first", "second")}
    assert reach(game, "A") == reach(game, "D") == waves
    assert reach(game, "B") == waves - {"left-first"} | {"hive", "left-ambush"}
    assert reach(game, "C") == {"left-first"}


def reinforced(size, face, pool=4, **keywords):
    game = network(*["pool"] * pool, size=size, streams={"hive": [face]}, **keywords)
    return list(game.do("end").boxes.values()).count("hive")


@rule("crusade.reinforce.roll")
@pytest.mark.parametrize(
    ("row", "counts"), [(0, "000000111111"), (2, "000011112222"), (4, "111122223333")]
)
def test_the_roll_is_read_in_the_game_s_column(row, counts):
    assert "".join(str(reinforced(SIZES[row], face)) for face in range(1, 13)) == counts


@rule("crusade.reinforce.roll", "crusade.objective.hive-mind-synapse")
@pytest.mark.parametrize(
    ("result", "counts"),
    [("captured", "111111222233"), ("destroyed", "111111222233"), ("bypassed", "111122223333")],
)
def test_a_lost_synapse_takes_2_from_the_roll(result, counts):
    lost = having(objectives=((SYNAPSE, result),))
    assert "".join(str(reinforced(SIZES[4], n, prepare=lost)) for n in range(1, 13)) == counts


@rule("crusade.reinforce.place")
def test_reinforcements_are_free_and_random_and_a_short_pool_gives_what_it_holds():
    game = network("pool", "pool", "pool", size=SIZES[0], streams={"hive": [12, 2]}).do("end")
    assert (game.boxes, game.hive["spent"]) == ({"A": "pool", "B": "hive", "C": "pool"}, 0)
    assert [reinforced(SIZES[4], 12, pool) for pool in (0, 2)] == [0, 2]


@rule("crusade.explore.draw")
def test_each_line_with_a_recon_counter_may_turn_one_card_in_any_order():
    boxes = ("left-recon", "centre-assault", "right-recon")
    game = Campaign(*(lone("marine", box=box) for box in boxes)).do("end")
    assert game.actions() == ["explore left", "explore right", "end"]
    game.do("explore right")
    assert (game.line("right")["turned"], game.line("right")["perimeter"]) == (["passage"], 2)
    assert game.actions() == ["explore left", "end"]
    assert game.do("end").line("left")["turned"] == []


@rule("crusade.explore.passage")
def test_scouts_may_turn_one_more_card_after_a_passage_but_no_third():
    game = Campaign().explore()
    assert (game.line()["face_up"], game.actions()) == (None, ["explore centre", "end"])
    assert game.do("explore centre").asking[1] == "network"


@rule("crusade.explore.passage")
def test_other_troops_and_other_cards_give_no_second_card():
    assert Campaign(("tactical-squad", "centre-recon")).explore().asking[1] == "network"
    assert Campaign(cards=["blocked-passage"]).explore().asking[1] == "network"


@rule("crusade.stranger.identity", "crusade.explore.passage")
@pytest.mark.parametrize(
    ("units", "joiner", "again"),
    [(1, "stranger", True), (0, "stranger", False), (0, "rescued", False)],
)
def test_a_scout_squad_explores_as_scouts_while_one_scout_lives(units, joiner, again):
    def prepare(state):
        for name in list(state.troops)[units:5]:
            state.remove(name)
        state.update(replace(state.model("marine-6"), counter="A"))
        if joiner == "stranger":
            stranger("marine-6")(state)

    game = Campaign(SCOUTS, lone("marine", "marine", box="reserve"), prepare=prepare)
    assert (game.explore().asking[1] == "explore") == again


@rule("crusade.explore.blocked")
def test_a_blocked_passage_takes_the_next_exploration_to_clear():
    game = Campaign(cards=["blocked-passage"]).explore().next_turn()
    assert game.do("shift A centre-assault", "end").asking[1] == "network"
    assert game.next_turn().line()["face_up"] == "blocked-passage"
    game.do("shift A centre-recon").explore()
    assert (game.line()["face_up"], game.line()["perimeter"]) == (None, 2)
    assert game.asking[1] == "network"


@rule("crusade.explore.duct", "crusade.explore.draw")
def test_a_duct_leads_to_the_core_from_next_turn_and_loses_the_perimeter():
    game = Campaign(cards=["duct"], core={"centre": ["blocked-passage"]}).explore()
    assert game.actions() == ["duct centre", "pass"]
    assert game.do("duct centre").asking[1] == "network"
    assert (game.line()["perimeter"], game.line()["core"]) == (0, 1)
    assert game.next_turn().explore().line()["turned"] == ["duct", "blocked-passage"]


@rule("crusade.explore.duct-later")
def test_a_kept_duct_takes_a_whole_exploration_to_return_to():
    game = Campaign(cards=["duct", "passage"], core={"centre": [SYNAPSE]})
    game.explore().do("pass").next_turn().do("end")
    assert game.actions() == ["explore centre", "duct centre", "end"]
    assert game.do("explore centre").actions() == ["explore centre", "end"]
    assert game.next_turn().do("end", "duct centre").asking[1] == "network"
    assert game.next_turn().explore().line()["turned"] == ["duct", "passage", SYNAPSE]


@rule("crusade.explore.after-primary")
def test_the_core_goes_on_beneath_its_objective_until_it_is_empty():
    game = Campaign(core={"centre": ["energy-cortex", "passage"]}).explore().storm(dice=())
    assert game.next_turn().explore().line()["turned"] == ["energy-cortex", "passage"]
    assert game.next_turn().do("end").asking[1] == "network"


def two_cards(left, right, **keywords):
    piles = {"left": [left, "passage"], "right": [right, "passage"]}
    game = Campaign(*squads("left-recon", "right-recon"), perimeter=piles, **keywords)
    return game.do("end", "explore left", "explore right")


@rule("crusade.encounter.order")
def test_encounters_wait_for_their_phase_and_are_discarded_in_the_order_chosen():
    game = two_cards("trap", "stranger")
    assert game.actions() == ["meet left", "meet right"]
    game.do("meet right", dice=[1, 3])
    assert game.told("crusade-encounter", "card") == ["stranger", "trap"]
    assert game.line("left")["face_up"] is game.line("right")["face_up"] is None


@rule("crusade.encounter.order")
def test_a_battle_is_finished_before_the_next_encounter():
    piles = {"centre": [SYNAPSE], "left": ["stranger"]}
    game = Campaign(
        SCOUTS, *squads("left-recon"), perimeter=piles, network=[(WARRIOR, "centre-first")]
    )
    game.explore().do("explore left").storm({"A": 6})
    assert game.line("left")["face_up"] == "stranger"
    assert len(game.do("end", dice=[1]).members("B")) == 6


@rule("crusade.encounter.hold")
def test_an_objective_may_be_held_but_an_ambush_cannot_be_declined():
    game = two_cards(SYNAPSE, "ambush")
    assert game.actions() == ["storm left", "meet right"]
    assert game.do("meet right").actions() == ["storm left", "end"]
    assert game.next_turn().line("left")["face_up"] == SYNAPSE


@rule("crusade.encounter.retry")
def test_a_held_objective_stops_its_line_until_it_is_bypassed_for_good():
    game = Campaign(cards=[SYNAPSE]).explore().next_turn().do("end")
    assert game.actions() == ["storm centre", "bypass centre", "end"]
    game.do("bypass centre")
    assert (game.asking[1], game.line()["face_up"], game.vp) == ("network", None, 0)
    assert game.next_turn().explore().line()["turned"] == [SYNAPSE, "passage"]


@rule("crusade.encounter.retry")
def test_the_assault_box_may_attack_but_not_bypass_and_the_reserve_can_do_neither():
    game = Campaign(cards=[SYNAPSE]).explore().next_turn()
    assert game.do("shift A centre-assault", "end").actions() == ["storm centre", "end"]
    assert game.next_turn().do("shift A reserve", "end").asking[1] == "network"


@rule("crusade.explore.duct-later")
def test_a_kept_duct_waits_behind_a_face_up_card():
    game = Campaign(cards=["duct", "blocked-passage"]).explore().do("pass").next_turn().explore()
    assert game.next_turn().do("end").actions() == ["explore centre", "end"]


@rule("crusade.encounter.rest")
def test_a_squad_rests_by_starting_and_ending_a_deployment_in_the_reserve():
    ill = afflicted("scout-1", "corroded", "cocooned", "spiked")
    game = Campaign(lone("scout", box="centre-assault"), prepare=ill)
    game.next_turn().do("shift A reserve").next_turn()
    game.do("shift A left-assault").next_turn().do("shift A reserve").next_turn()
    assert len(game.trooper("scout-1")["conditions"]) == 3
    assert game.do("end").trooper("scout-1")["conditions"] == ["spiked"]


@rule("crusade.encounter.rest")
@pytest.mark.parametrize("face", [1, 12])
def test_a_turn_begun_in_prison_is_no_rest(face):
    game = Campaign(lone("scout"), cards=["trap"], prepare=afflicted("scout-1", "cocooned"))
    game.explore(3).next_turn().next_turn(face)
    assert game.trooper("scout-1")["conditions"] == ["cocooned"]


@rule("crusade.stranger.identity")
def test_a_stranger_is_no_scout_of_the_squad_whatever_its_profile():
    def prepare(state):
        state.troops = {name: state.troops[name] for name in ("scout-2", "marine-6")}
        stranger("scout-2")(state)

    game = Campaign(SCOUTS, lone("marine", box="reserve"), prepare=prepare)
    assert game.explore().asking[1] == "network"

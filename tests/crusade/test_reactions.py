"""What lets a model react, the roll, and the six reactions."""

import pytest

from tests.support.crusade import change
from tests.support.fight import HEAVY, STAYS, Fight

SHOT = "shoot bolt-pistol @2"
MISS = 2


def watched(plan, **fields):
    return Fight(plan, reacting=True, **fields)


def provoked(plan, script="advance; turn north", **fields):
    """A scout has passed its roll against a Tyranid model."""
    return watched(plan, turn="aliens", **fields).do(f"{script}; @1; react", 1)


def empty_pistol(state):
    change(state, "scout-1", empty=("bolt-pistol",))


def onto_the_cell(state):
    change(state, "warrior-deathspitter-2", square="3,1")


@pytest.mark.rule("crusade.reaction.seen")
@pytest.mark.parametrize(
    ("script", "dice"),
    [
        ("move 1,2 east", ()),
        ("turn north", ()),
        ("fire bolt-pistol 2,2", [MISS]),
        ("smash 2,2", (1, 1)),
    ],
)
def test_each_step_turn_shot_or_attack_in_sight_is_a_trigger(script, dice):
    plan = ">.......T .+#######"
    assert watched(plan).do(f"advance; {script}", *dice).reactors == {2}
    assert watched(plan, facings=["east"]).do(f"advance; {script}", *dice).reactors == set()


@pytest.mark.rule("crusade.reaction.seen")
def test_a_step_counts_if_it_starts_or_ends_in_sight():
    p = watched(">....T .##### .#####").do("advance")
    assert p.do("move 1,2 east").reactors == {2}
    assert p.do("pass; move 1,3 east").reactors == set()
    assert p.do("move 1,2 east; move 1,1 east").reactors == {2}


@pytest.mark.rule("crusade.reaction.seen")
def test_a_door_opening_in_sight_counts_though_its_opener_is_unseen():
    p = watched(">#.... .+...T").do("advance; door 2,2")
    assert (p.sees(2, "1,1"), p.reactors) == (False, {2})


@pytest.mark.rule("crusade.reaction.seen")
def test_reloading_in_sight_is_a_trigger_before_the_step_that_follows_it():
    def reloaded(facing):
        p = watched(">...T", aliens=["guardsman"], facings=[facing], prepare=empty_pistol)
        return p.do("reload bolt-pistol")

    assert reloaded("east").reactors == set()
    assert reloaded("west").reactors == {2}
    p = reloaded("west").do("react; snap lasgun", 1, MISS)
    assert p.asking == ("marines", "act")
    assert "move" in p.kinds()


@pytest.mark.rule("crusade.reaction.seen")
def test_teleporting_away_in_sight_is_a_trigger_that_leaves_nothing_to_shoot_at():
    def departed(plan):
        p = watched(plan, turn="aliens", prepare=onto_the_cell)
        return p.do("@2; depart; shift A hive")

    assert departed("<.cT#T").reactors == set()
    assert departed(">.cT#T").reactors == {1}
    assert departed(">.cT#T").do("react", 1).kinds() == {"turn", "leap", "dive"}


@pytest.mark.rule("crusade.reaction.seen")
def test_nobody_reacts_in_their_own_turn_or_to_a_mere_declaration():
    p = watched(">..T >...", aliens=["guardsman"]).do("@1; advance")
    assert p.reactors == set()
    p.do("turn north; react; snap lasgun", 1, 1)
    assert p.asking == ("marines", "act")


@pytest.mark.rule("crusade.reaction.attacked")
@pytest.mark.parametrize(
    ("plan", "script", "dice"), [(">.......T", SHOT, [MISS]), (">T", "attack @2", [3, 3, 1])]
)
def test_a_model_may_react_to_an_attacker_that_it_does_not_see(plan, script, dice):
    assert watched(plan, facings=["east"]).do(f"advance; {script}", *dice).reactors == {2}


@pytest.mark.rule("crusade.reaction.attacked")
def test_a_shot_that_strikes_a_portal_is_still_an_attack():
    assert watched(">.P.T", facings=["east"]).do(f"advance; {SHOT}", 4, 12).reactors == {2}


@pytest.mark.rule("crusade.reaction.adjacent")
def test_an_enemy_entering_an_adjacent_square_is_a_trigger_even_from_behind():
    p = watched(">... ...T", facings=["east"]).do("advance")
    assert p.do("move 2,1 east").reactors == set()
    assert p.do("move 3,1 east").reactors == {2}
    assert p.do("pass; turn north").reactors == set()


@pytest.mark.rule("crusade.reaction.adjacent")
def test_the_dive_after_placing_a_bomb_enters_a_square_too():
    p = watched("T.>+").do("ready; plant 4,1")
    assert p.after("dive 3,1", 1).reactors == set()
    assert p.after("dive 2,1", 1).reactors == {2}


@pytest.mark.rule("crusade.reaction.adjacent")
def test_taking_cover_in_an_adjacent_square_enters_it():
    assert watched(">.T", facings=["east"]).do("advance; cover 2,1 east").reactors == {2}


@pytest.mark.rule("crusade.reaction.friend")
def test_a_friend_within_six_squares_of_the_victim_may_react_seeing_nothing():
    p = watched(">.T#....TT").do("advance")
    assert p.after(SHOT, MISS).reactors == {2, 3}
    assert p.after(SHOT, 12).reactors == {3}


@pytest.mark.rule("crusade.reaction.friend")
def test_an_area_attack_on_a_friend_counts_but_one_on_an_object_does_not():
    assert watched(">..T#T", marines=[HEAVY]).do("ready; fire hellfire 3,1", 12).reactors == {3}
    assert watched(">..+#T").do("advance; fire bolt-pistol 4,1", MISS).reactors == set()


@pytest.mark.rule("crusade.reaction.friend")
def test_an_enemy_caught_by_its_own_sides_blast_is_no_friend():
    assert (
        watched(">..>#T", marines=[HEAVY]).do("@1; ready; fire hellfire 3,1", 1).reactors == set()
    )


@pytest.mark.rule("crusade.reaction.grenade")
def test_a_model_that_sees_a_grenade_may_only_dive_and_does_so_before_it_explodes():
    p = watched(">...T.", aliens=["squat"]).do("ready; throw frag-grenade 4,1; pass", STAYS)
    assert p.do("react", 1).kinds() == {"dive"}
    assert p.after("dive 6,1").asking == ("marines", "act")
    assert p.least("dive 5,1", 2) == 9 - 1
    assert p.do("pass", 1).asking == ("marines", "act")


@pytest.mark.rule("crusade.reaction.grenade")
@pytest.mark.parametrize(
    ("plan", "throw", "die", "sees"),
    [
        (">..... ##.### ##T###", "6,1; pass", STAYS, True),
        (">..... #####. #####T", "4,1; point 5,1", 4, True),
        (">..... #####. #####T", "5,1; point 6,1", 8, True),
        (">..... #####. #####T", "4,1; pass", STAYS, False),
    ],
    ids=["flight", "scatter", "bounce", "nothing"],
)
def test_any_square_of_the_flight_bounce_or_scatter_will_do(plan, throw, die, sees):
    p = watched(plan, aliens=["ork"], facings=["north"])
    assert bool(p.do(f"ready; throw blind-grenade {throw}", die).reactors) == sees


@pytest.mark.rule("crusade.reaction.grenade")
def test_a_model_that_cannot_dive_is_not_asked():
    assert watched(">...T").do("ready; throw frag-grenade 5,1; pass", STAYS, 1).prompt == "act"


@pytest.mark.rule("crusade.reaction.timing")
def test_reactions_follow_the_event_and_then_the_action_goes_on():
    p = watched(">..T").do("advance")
    assert p.after(SHOT, 12).asking == ("marines", "act")
    p.do(f"{SHOT}; react; turn north", MISS, 1)
    assert (p.asking, p.points) == (("marines", "act"), 4)


@pytest.mark.rule("crusade.reaction.timing")
def test_models_react_one_at_a_time_in_any_order_seeing_each_result():
    p = watched(">..T ...T", aliens=["guardsman"] * 2).do("advance; turn north")
    assert p.do("@3; react; snap lasgun", 1, 12).reactors == {2}
    assert p.alive == {2, 3}
    assert "snap" not in p.do("react", 1).kinds()


@pytest.mark.rule("crusade.reaction.timing")
def test_a_blip_reacts_only_on_overwatch():
    assert watched("<..b").do("advance; move 2,1 west").reactors == set()
    p = watched("<..b", lurking={"blip-1": "west"})
    assert p.do("advance; move 2,1 west").reactors == {"blip-1"}


@pytest.mark.rule("crusade.reaction.roll")
def test_a_roll_at_or_under_the_reaction_value_earns_one_reaction_and_trying_is_optional():
    p = watched(">..T").do("advance; turn north")
    assert p.after("react", 7).asking == ("aliens", "respond")
    assert p.after("react", 8).asking == ("marines", "act")
    assert p.after("pass").asking == ("marines", "act")


@pytest.mark.rule("crusade.reaction.repeat")
def test_one_attempt_for_an_event_with_several_triggers_and_no_limit_in_a_turn():
    p = watched(">..T").do("advance")
    for die, reaction in ((12, ""), (1, "; turn north"), (1, "; turn west"), (12, "")):
        assert p.do(SHOT, MISS).reactors == {2}
        assert p.do(f"react{reaction}", die).asking == ("marines", "act")


@pytest.mark.rule("crusade.reaction.snap")
def test_a_snap_shot_in_reaction_is_a_normal_one_at_the_triggering_enemy():
    p = provoked(">..T .T..", "@2; advance; turn north")
    assert p.least("snap bolt-pistol", 2) == 10
    p.do("snap bolt-pistol", 1)
    assert (p.model(1).empty, p.asking) == (("bolt-pistol",), ("aliens", "act"))
    assert "snap" not in p.do("turn west; react", 1).kinds()


@pytest.mark.rule("crusade.reaction.snap")
@pytest.mark.parametrize("plan", [">........T .T........", "^..T .T.."], ids=["range", "arc"])
def test_there_is_no_shot_if_the_triggering_enemy_is_no_legal_target(plan):
    assert not provoked(plan, "@2; advance; turn north").kinds() & {"snap", "shoot", "fire"}


@pytest.mark.rule("crusade.reaction.close")
def test_a_close_attack_in_reaction_is_on_the_triggering_enemy_if_it_is_in_front():
    p = provoked(">T .T", "@2; advance; turn east")
    assert p.offers("attack") == {"@2"}
    assert p.do("attack @2", 4, 4, 1).alive == {1, 3}
    assert "attack" not in provoked("^T").kinds()


@pytest.mark.rule("crusade.reaction.leap")
def test_a_leap_is_to_an_empty_front_square_without_turning():
    p = provoked("... .>T ...")
    assert p.offers("leap") == {"3,1", "3,3"}
    assert p.do("leap 3,1").at(1) == "3,1 east"


@pytest.mark.rule("crusade.reaction.leap")
def test_a_model_in_cover_leaps_or_dives_from_either_square_and_loses_its_cover():
    p = provoked(">..T .... .... ....", cover={1: "1,2"})
    assert p.offers("leap") == {"2,1", "2,2", "2,3"}
    assert p.offers("dive") == {f"{x},{y}" for x in (1, 2) for y in (1, 2, 3)}
    assert p.after("dive 1,2").piece("scout-1")["cover"] is None
    assert p.after("leap 2,3").piece("scout-1")["cover"] is None


@pytest.mark.rule("crusade.reaction.turn")
def test_an_unmanoeuvrable_model_reacts_by_a_quarter_turn_only():
    assert provoked(">..T").offers("turn") == {"north", "south", "west"}
    p = provoked(">..T", marines=[HEAVY])
    assert p.offers("turn") == {"north", "south"}
    assert p.do("turn south").at(1) == "1,1 south"


@pytest.mark.rule("crusade.reaction.duck")
def test_only_a_model_in_cover_ducks_onto_either_square_without_turning():
    assert "duck" not in provoked(">..T .###").kinds()
    p = provoked(">..T .###", cover={1: "1,2"})
    assert p.offers("duck") == {"1,1", "1,2"}
    assert (p.do("duck 1,2").at(1), p.piece("scout-1")["cover"]) == ("1,2 east", None)


@pytest.mark.rule("crusade.reaction.duck")
def test_it_cannot_duck_onto_a_square_that_it_shares():
    assert provoked(">..T .### >###", cover={1: "1,2", 2: "1,2"}).offers("duck") == {"1,1"}


@pytest.mark.rule("crusade.reaction.dive")
def test_a_dive_is_one_square_any_way_or_on_the_spot():
    p = provoked("..# .>T .+.")
    assert p.offers("dive") == {"1,1", "2,1", "1,2", "2,2", "1,3", "3,3"}
    assert (p.do("dive 1,2").at(1), p.model(1).prone) == ("1,2 east", True)
    assert provoked(">T").do("dive 1,1").model(1).prone
    assert "dive" not in provoked(">..T", marines=[HEAVY]).kinds()

"""Taking cover, what it does to sight and armour, and going prone."""

import pytest

from tests.support.crusade import change
from tests.support.fight import HEAVY, SWORDS, Fight

SHOT = "shoot bolt-pistol @2"
LASGUN = "shoot lasgun @1"


@pytest.mark.rule("crusade.cover.enter")
def test_taking_cover_costs_a_point_and_ends_movement_but_not_attacks():
    p = Fight(">..T ....").do("advance; cover 1,2 east")
    assert (p.points, p.piece("scout-1")["square"], p.piece("scout-1")["cover"]) == (
        4,
        "1,1",
        "1,2",
    )
    assert p.kinds() == {"shoot"}
    assert p.do(SHOT, 10).alive == {1}


@pytest.mark.rule("crusade.cover.enter")
@pytest.mark.parametrize("mark", "#+Xc>T")
def test_the_neighbour_is_orthogonal_passable_free_and_no_cell(mark):
    p = Fight(f"... .>{mark} ...", aliens=["ork"]).do("@1; advance")
    assert p.squares("cover") == {"2,1", "1,2", "2,3"}


@pytest.mark.rule("crusade.cover.enter")
def test_only_a_manoeuvrable_model_picks_its_facing():
    assert len(Fight(">.").do("advance").offers("cover 2,1")) == 4
    assert Fight(">.", marines=[HEAVY]).do("advance").offers("cover 2,1") == {"east"}


@pytest.mark.rule("crusade.cover.enter")
@pytest.mark.parametrize(("plan", "shares"), [(">.>", True), (">.T", False)])
def test_only_a_friend_in_cover_on_another_line_may_share_the_square(plan, shares):
    p = Fight(plan, aliens=["ork"], cover={2: "2,1"}).do("@1; advance")
    assert ("2,1" in p.squares("cover")) == shares


@pytest.mark.rule("crusade.cover.leave")
def test_a_model_leaves_cover_for_a_point_onto_either_square_before_it_steps():
    p = Fight(".>..", cover={1: "3,1"}).do("advance")
    assert not p.kinds() & {"move", "dive", "cover"}
    assert len(p.offers("leave-cover")) == 8
    p.do("leave-cover 3,1 west")
    assert (p.at(1), p.points, p.squares()) == ("3,1 west", 4, {"2,1", "4,1"})


@pytest.mark.rule("crusade.cover.leave")
def test_an_unmanoeuvrable_model_keeps_its_facing_and_a_shared_square_is_refused():
    p = Fight(">.>", marines=[HEAVY], cover={1: "2,1", 2: "2,1"}).do("@1; advance")
    assert p.offers("leave-cover") == {"1,1 east"}


@pytest.mark.rule("crusade.cover.pass")
def test_a_model_passes_through_cover_but_never_across_its_line():
    p = Fight(">>. ...", cover={2: "2,2"}).do("@1; advance")
    assert p.squares() == {"2,1", "1,2", "2,2"}
    assert p.do("move 2,1 east").squares() == {"1,1", "1,2", "3,1", "3,2"}
    heavy = Fight(">>. ...", marines=[HEAVY], cover={2: "2,2"}).do("@1; advance")
    assert heavy.squares() == {"1,2"}


@pytest.mark.rule("crusade.cover.pass")
def test_it_stays_there_only_by_taking_cover_on_another_line():
    p = Fight(">>. ...", cover={2: "2,2"}).do("@1; advance; move 2,1 east")
    assert "end" not in p.actions()
    assert p.squares("cover") == {"1,1", "3,1"}
    assert "end" in p.do("cover 3,1 east").actions()


@pytest.mark.rule("crusade.cover.sight")
def test_a_model_in_cover_fires_from_either_square_and_is_shot_in_either():
    plan = ">#### ....T"
    assert not Fight(plan).do("advance").offers("shoot")
    assert Fight(plan, cover={1: "1,2"}).do("advance").offers("shoot") == {"bolt-pistol @2"}
    hunted = {"turn": "aliens", "aliens": ["guardsman"]}
    assert not Fight(plan, **hunted).do("advance").offers("shoot")
    assert Fight(plan, cover={1: "1,2"}, **hunted).do("advance").offers("shoot") == {"lasgun @1"}


@pytest.mark.rule("crusade.cover.sight")
def test_one_square_in_range_is_enough():
    p = Fight(">........T", cover={2: "9,1"}).do("advance")
    assert p.offers("shoot") == {"bolt-pistol @2"}


@pytest.mark.rule("crusade.cover.armour")
@pytest.mark.parametrize(
    ("plan", "cover", "armour"),
    [
        (">#### ....T", {1: "1,2"}, 10),
        (">.... ....T", {1: "1,2"}, 7),
        (">...T", {1: "2,1"}, 7),
        (">" + "." * 12 + "T", {1: "2,1"}, 7),
        (">. .. .T", {1: "1,2"}, 7),
        (".T. ... >..", {1: "1,2"}, 7),
    ],
    ids=["hidden", "both-seen", "in-line", "one-out-of-range", "one-out-of-arc", "above"],
)
def test_cover_counts_unless_the_attacker_sees_both_squares(plan, cover, armour):
    p = Fight(plan, turn="aliens", aliens=["guardsman"], cover=cover).do("advance")
    assert p.least(LASGUN, 1) == armour


@pytest.mark.rule("crusade.cover.armour")
@pytest.mark.parametrize(
    ("plan", "cover", "armour"),
    [
        ("..#.T >.... ..#..", {1: "1,3", 2: "5,2"}, 10),
        (">...T ..#..", {1: "2,1", 2: "5,2"}, 7),
    ],
    ids=["one-square-from-each", "both-from-the-better"],
)
def test_an_attacker_in_cover_makes_the_test_from_one_square(plan, cover, armour):
    p = Fight(plan, turn="aliens", aliens=["guardsman"], cover=cover).do("advance")
    assert p.least(LASGUN, 1) == armour


@pytest.mark.rule("crusade.cover.armour")
def test_a_model_does_not_hide_its_own_square_even_by_sharing_the_other():
    p = Fight(">...T #>###", turn="aliens", aliens=["guardsman"], cover={1: "2,1", 2: "2,1"})
    assert p.do("advance").least(LASGUN, 1) == 7


@pytest.mark.rule("crusade.cover.blocks")
def test_a_model_in_cover_blocks_only_a_line_through_both_its_squares():
    plan = ">.>.. ....."
    assert Fight(plan, cover={2: "3,2"}).sees(1, "5,1")
    assert not Fight(plan, cover={2: "4,1"}).sees(1, "5,1")


@pytest.mark.rule("crusade.cover.same-line")
def test_a_model_in_cover_blinds_one_behind_it_on_the_same_line():
    p = Fight(">.>.T .....", cover={1: "1,2", 2: "3,2"})
    assert not p.sees(1, "5,1")
    assert not p.sees(1, "5,2")
    assert p.sees(3, "1,1")


@pytest.mark.rule("crusade.cover.same-line")
def test_cover_on_another_line_does_not_blind():
    assert Fight("..... >.>.. .....", cover={1: "1,1", 2: "3,3"}).sees(1, "5,2")


@pytest.mark.rule("crusade.cover.pair")
def test_a_square_shared_by_two_models_in_cover_blocks_sight():
    plan = "..>.. >.... ..>.."
    assert Fight(plan, cover={1: "3,2"}).sees(2, "5,2")
    assert not Fight(plan, cover={1: "3,2", 3: "3,2"}).sees(2, "5,2")


@pytest.mark.rule("crusade.prone.dive")
def test_a_dive_lands_on_the_square_entered_or_an_empty_one_beyond_and_ends_the_action():
    p = Fight(">..+ #.>#").do("@1; advance; dive 2,1")
    assert p.squares() == {"1,1", "2,1", "3,1", "2,2"}
    p.do("move 3,1 east")
    assert (p.at(1), p.model(1).prone, p.points) == ("3,1 east", True, None)


@pytest.mark.rule("crusade.prone.dive")
def test_the_slide_is_free_and_enemies_react_only_once_the_model_is_down():
    p = Fight(">....T", reacting=True).do("ready; dive 2,1")
    assert p.asking == ("marines", "land")
    assert p.do("move 3,1 east").reactors == {2}
    assert p.do("pass").asking == ("marines", "act")


@pytest.mark.rule("crusade.prone.effects")
def test_a_prone_model_has_its_in_cover_armour_and_cannot_react():
    p = Fight(">..T", turn="aliens", aliens=["guardsman"], prone=[1], reacting=True).do("advance")
    assert p.least(LASGUN, 1) == 10
    assert p.do(LASGUN, 1).reactors == set()


@pytest.mark.rule("crusade.prone.effects")
@pytest.mark.parametrize("kind", ["charge", "advance", "ready"])
def test_a_prone_model_can_only_stand(kind):
    assert Fight(".+ >T", prone=[1]).do(kind).kinds() == {"stand"}


@pytest.mark.rule("crusade.prone.effects")
def test_a_prone_model_sees_blocks_sight_and_defends_itself():
    p = Fight(">>.T", prone=[2])
    assert (p.sees(2, "4,1"), p.sees(1, "4,1")) == (True, False)
    p = Fight(">T#T", turn="aliens", aliens=[SWORDS], prone=[1])
    assert p.do("charge; attack @1; pass", 1, 1, 1, 1, 12).alive == {1, 3}


@pytest.mark.rule("crusade.prone.effects")
def test_a_prone_model_neither_reloads_nor_teleports_away():
    def fallen(state):
        change(state, "hybrid-bolter-2", square="3,1", empty=("bolter",))

    fields = {"turn": "aliens", "aliens": ["hybrid-bolter"], "prepare": fallen}
    assert Fight("<#cT", **fields).kinds() - Fight("<#cT", prone=[2], **fields).kinds() == {
        "reload",
        "depart",
    }


@pytest.mark.rule("crusade.prone.stand")
def test_standing_costs_a_point_and_allows_any_facing():
    p = Fight("<.T", prone=[1]).do("advance")
    assert len(p.offers("stand")) == 4
    p.do("stand east")
    assert (p.at(1), p.points, p.model(1).prone) == ("1,1 east", 4, False)
    assert "shoot" in p.kinds()

"""Captains, banners, Chaplains, the Space Wolves' leaders and the Techmarine."""

import pytest

from tests.support.modern import ModernPosition, squares
from tests.support.modern_turns import alien_turn, alive, command_left, marine_turn, refused, scores
from voidwreck.rules.hulk.terrain import Terrain

TIE = [4, 2, 1, 4]


@pytest.mark.rule("modern.captain.command")
@pytest.mark.parametrize(("captains", "total"), [(0, 3), (1, 5), (2, 7)])
def test_each_captain_adds_two_points_that_everyone_knows_of(captains, total):
    p = ModernPosition(">.>.", marines=["captain"] * captains, cp=3)
    assert (p.asking == ("marines", "redraw")) == (captains > 0)
    assert command_left(p) == total
    assert p.game.view("aliens")["command"]["bonus"] == total - 3


@pytest.mark.rule("modern.captain.command")
def test_a_captains_points_outlast_him_but_not_the_turn():
    p = marine_turn(">G#>", "captain", cp=1)
    p.play("assault", dice=[1, 6, 6, 6])
    assert "captain-1" not in alive(p)
    assert command_left(p) == 3
    p.play("end", "end")
    assert p.game.view()["command"]["bonus"] == 0


@pytest.mark.rule("modern.deathwing.banner", "modern.chaplain.aura")
@pytest.mark.parametrize("leader", ["standard-bearer", "chaplain"])
@pytest.mark.parametrize(("sections", "result"), [("aaab", "lost"), ("abbb", "tie")])
def test_a_marine_in_the_leaders_section_wins_ties_doors_or_not(leader, sections, result):
    p = alien_turn("<+>G", leader, sections=sections).play("assault", dice=TIE)
    assert scores(p) == (4, 4, result)
    assert ("genestealer-1" in alive(p)) == (result == "tie")


@pytest.mark.rule("modern.deathwing.banner")
def test_the_bearer_wins_his_own_ties_and_the_banner_dies_with_him():
    p = alien_turn("G<#>G", "standard-bearer", facings=["east", "west"])
    assert scores(p.play("assault", dice=TIE))[2] == "lost"
    p = alien_turn("G<#>G", "standard-bearer", facings=["east", "west"])
    p.play("assault", dice=[6, 6, 6, 1]).play("genestealer-2", "assault", dice=TIE)
    assert scores(p)[2] == "tie"


@pytest.mark.rule("modern.apothecary.ties")
@pytest.mark.parametrize(
    ("comrade", "result"), [("terminator", "won"), ("standard-bearer", "tie"), ("chaplain", "tie")]
)
def test_an_apothecary_loses_ties_unless_inspired(comrade, result):
    p = alien_turn("<>G", comrade, "apothecary").play("assault", dice=TIE)
    assert scores(p)[2] == result


@pytest.mark.rule("modern.chaplain.rosarius", "modern.example.rosarius")
def test_the_rosarius_takes_one_from_each_die_before_they_are_added():
    p = alien_turn(">G", "chaplain", aliens=["broodlord"]).play("assault", dice=[1, 4, 6, 5])
    assert scores(p) == (5, 6, "lost")


@pytest.mark.rule("modern.chaplain.rosarius")
def test_the_rosarius_works_from_behind_and_in_attack_but_not_against_shots():
    assert scores(alien_turn("<G", "chaplain").play("assault", dice=[4, 1, 1, 4]))[:2] == (3, 4)
    assert scores(marine_turn(">G", "chaplain").play("assault", dice=[5, 6, 1, 1]))[:2] == (6, 5)
    p = alien_turn(">.G#>", "chaplain", aliens=["termagant"]).play("shoot 0,0", dice=[6, 5])
    assert "chaplain-1" not in alive(p)


@pytest.mark.rule("modern.space-wolves.leaders")
@pytest.mark.parametrize(
    ("unit", "dice", "result", "redraws", "bonus"),
    [
        ("wolf-lord", [3], "won", True, 2),
        ("wolf-lord-axe", [2], "won", True, 2),
        ("pack-leader-axe", [2], "won", True, 0),
        ("lone-wolf", [3, 1], "won", False, 0),
        ("wolf-guard-axe", [3], "tie", False, 0),
    ],
)
def test_the_leaders_win_ties(unit, dice, result, redraws, bonus):
    p = ModernPosition(">G", marines=[unit])
    assert (p.asking[1] == "redraw", command_left(p)) == (redraws, 1 + bonus)
    p = marine_turn(">G", unit).play("assault", dice=[*dice, 5, 1, 1])
    assert scores(p) == (5, 5, result)


@pytest.mark.rule("modern.space-wolves.cannon")
@pytest.mark.parametrize(("left", "bursts"), [(11, False), (10, True)])
def test_the_wolf_cannon_can_burst_from_its_eleventh_shot(left, bursts):
    cannon = "wolf-guard-assault-cannon-1"
    assert marine_turn(">", cannon[:-2]).piece(cannon)["shots"] == 20
    p = marine_turn(
        ">.G#>",
        cannon[:-2],
        sections="abb#c",
        prepare=lambda state: state.change(state.pieces[cannon], shots=left),
    )
    p.play("shoot 2,0", dice=[2, 2, 2])
    assert (cannon not in alive(p)) == bursts


@pytest.mark.rule("modern.space-wolves.cannon")
def test_the_wolf_cannon_has_no_reload():
    cannon = "wolf-guard-assault-cannon-1"
    p = marine_turn(">", cannon[:-2], prepare=lambda s: s.change(s.pieces[cannon], shots=0))
    assert refused(p, "reload") == "modern.action.costs"


@pytest.mark.rule("modern.space-wolves.arjac", "modern.space-wolves.leaders")
def test_arjac_rolls_two_dice_and_blocks_only_to_his_front():
    p = alien_turn(">G", "arjac").play("assault", dice=[5, 1, 1, 2])
    assert scores(p) == (5, 5, "tie")
    p = alien_turn("<G", "arjac").play("assault", dice=[2, 1, 1, 2])
    assert scores(p) == (2, 2, "tie")


@pytest.mark.rule("modern.space-wolves.arjac")
@pytest.mark.parametrize(("die", "door"), [(2, "closed"), (3, "destroyed")])
def test_arjac_breaks_a_door_on_three(die, door):
    p = marine_turn(">+.", "arjac").play("assault", dice=[1, die])
    assert p.game.view()["doors"] == {"1,0": door}


@pytest.mark.rule("modern.example.stacked-bonuses")
@pytest.mark.parametrize(
    ("unit", "own_dice", "alien_dice", "score"),
    [
        ("deathwing-champion", 1, 3, 6),
        ("deathwing-knight-mace", 1, 2, 5),
        ("deathwing-knight-flail", 2, 2, 5),
        ("pack-leader-claws", 2, 3, 5),
        ("pack-leader-axe", 1, 3, 6),
        ("arjac", 2, 2, 6),
        ("justicar", 1, 3, 6),
        ("brother-captain", 1, 3, 7),
    ],
)
def test_rank_and_weapon_bonuses_stack(unit, own_dice, alien_dice, score):
    p = marine_turn(">G", unit).play("assault", dice=[3] * own_dice + [1] * alien_dice)
    assert scores(p) == (score, 1, "won")


@pytest.mark.rule("modern.techmarine.profile")
def test_a_techmarine_has_a_flamer_and_a_parry_but_no_bonus():
    p = marine_turn(">G", "techmarine")
    assert p.piece("techmarine-1")["shots"] == 6
    assert "flame 1,0" in p.actions()
    p.play("assault", "reroll", dice=[3, 5, 1, 1, 2])
    assert scores(p) == (3, 2, "won")


@pytest.mark.rule("modern.techmarine.cutter")
@pytest.mark.parametrize("stuck", [(), squares("1,0")])
def test_his_cutter_destroys_any_closed_door_without_a_roll(stuck):
    p = marine_turn(">+.", "techmarine", terrain=Terrain(stuck_doors=stuck)).play("assault")
    assert p.game.view()["doors"] == {"1,0": "destroyed"}
    assert p.piece("techmarine-1")["ap"] == 3


@pytest.mark.rule("modern.techmarine.reload")
@pytest.mark.parametrize(("plan", "left"), [(">>", 2), ("<>", 0), (">.>", 0)])
def test_a_cannon_beside_him_and_in_his_sight_reloads_for_two(plan, left):
    cannon = "terminator-assault-cannon-2"
    p = marine_turn(
        plan, "techmarine", cannon[:-2], prepare=lambda s: s.change(s.pieces[cannon], shots=0)
    )
    p.play(cannon, "reload")
    assert (p.piece(cannon)["ap"], p.piece(cannon)["shots"]) == (left, 10)
    assert p.piece("techmarine-1")["ap"] == 4

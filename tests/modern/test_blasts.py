"""The arsenal's missiles, plasma and grenades."""

import pytest

from tests.classic.support import (
    door,
    end_turn,
    flames,
    given,
    kinds,
    markers,
    next_round,
    squares_of,
    targets,
    unopposed,
)
from tests.modern.asking import (
    alive,
    marines_turn,
    on_overwatch,
)
from voidwreck.engine.squares import NORTH

CYCLONE, PLASMA, STEALER = "terminator-cyclone", "terminator-plasma", "genestealer-1"
BLASTS = pytest.mark.parametrize(
    ("unit", "kind", "hit", "miss"),
    [(CYCLONE, "frag", [1, 5], [4, 4]), (PLASMA, "plasma", [2], [1])],
)


def grenadier(plan, **fields):
    return marines_turn(plan, "captain", grenades=True, **fields)


@pytest.mark.rule("modern.blast.section")
@pytest.mark.rule("modern.blast.doors")
@BLASTS
def test_a_blast_is_aimed_at_any_visible_square_and_not_through_a_door(unit, kind, hit, miss):
    assert targets(marines_turn(">.+G", unit), kind) == {"1,0", "2,0"}
    position = marines_turn(">.>G", unit, sections="abbb").play(f"{kind} 2,0", dice=miss + hit)
    assert list(position.state.pieces) == [f"{unit}-1", "terminator-2"]


@pytest.mark.rule("modern.blast.section")
@pytest.mark.rule("modern.cyclone.frag")
@pytest.mark.rule("modern.plasma.fire")
@BLASTS
def test_all_in_the_section_but_an_open_door_is_rolled_for_and_again_by_the_next_shot(
    unit, kind, hit, miss
):
    position = marines_turn("b.>/G+.G", unit, sections="aaaaaabb").play(
        f"{kind} 3,0", dice=miss * 4
    )
    assert (len(position.state.pieces), flames(position)) == (4, set())
    position.play(f"{kind} 4,0", dice=hit * 4)
    assert list(position.state.pieces) == ["genestealer-2"]
    assert (door(position, "3,0"), door(position, "5,0")) == ("open", "destroyed")


@pytest.mark.rule("modern.blast.doors")
@BLASTS
@pytest.mark.parametrize("aim", ["2,0", "3,0"])
def test_what_lies_beyond_a_door_is_spared_though_the_blast_destroys_it(unit, kind, hit, miss, aim):
    position = marines_turn(">..+G\n#G###", unit, sections="abbbb\n#b###")
    position.play(f"{kind} {aim}", dice=hit + hit)
    assert (door(position, "3,0"), squares_of(position, "genestealer")) == ("destroyed", {"4,0"})


@pytest.mark.rule("modern.cyclone.fire")
@pytest.mark.rule("modern.action.move-and-fire")
@pytest.mark.parametrize("action", ["move-and-fire 1,0", "turn-and-fire south"])
def test_the_free_shot_of_a_cyclone_bearer_is_his_bolters(action):
    assert kinds(marines_turn(">..G\n....\nG...", CYCLONE).play(action)) == {"shoot", "pass"}


@pytest.mark.rule("modern.cyclone.ammunition")
@pytest.mark.rule("modern.cyclone.fire")
def test_krak_and_frag_share_six_shots_of_one_point_with_no_reload():
    position = marines_turn(">..G", CYCLONE, sections="abbb", cp=6)
    position.play(*["krak 3,0", "frag 3,0"] * 2, "krak 3,0 +1cp", "frag 3,0 +1cp", dice=[1] * 12)
    assert kinds(position) & {"krak", "frag", "reload", "shoot"} == {"shoot"}


@pytest.mark.rule("modern.cyclone.krak")
@pytest.mark.parametrize("alien", ["broodlord", "ravener"])
@pytest.mark.parametrize(
    ("action", "pool", "survives"),
    [
        ("krak", [6, 2], True),
        ("krak", [3, 3], False),
        ("frag", [6, 4], True),
        ("frag", [5, 5], False),
    ],
)
@pytest.mark.rule("modern.cyclone.frag")
def test_a_missile_needs_both_dice_against_a_monster(alien, action, pool, survives):
    position = marines_turn(">.G", CYCLONE, aliens=[alien], sections="abb")
    assert alive(position.play(f"{action} 2,0", dice=pool), f"{alien}-1") == survives


@pytest.mark.rule("modern.cyclone.krak")
def test_krak_needs_an_alien_or_a_door_and_hits_nothing_else():
    position = marines_turn(">..G\n...+\n..>G", CYCLONE)
    assert targets(position, "krak") == {"3,0", "3,1"}
    assert len(position.play("krak 3,0", dice=[3, 1]).events("killed")) == 1


@pytest.mark.rule("modern.cyclone.overwatch")
def test_on_overwatch_he_fires_his_bolter_and_keeps_his_missiles():
    position = unopposed(on_overwatch(">...G", CYCLONE), "move 3,0")
    assert position.actions() == ["shoot 3,0", "pass"]
    position.play("shoot 3,0", dice=[5, 4])
    assert (alive(position, STEALER), position.piece(f"{CYCLONE}-1")["shots"]) == (True, 6)


@pytest.mark.rule("modern.cyclone.overwatch")
def test_a_missile_ends_overwatch_and_minds_no_jam():
    position = on_overwatch(">...G", CYCLONE, first={"jammed": True}).play("move 3,0")
    position.play("krak 3,0 +1cp", dice=[3, 1])
    assert (alive(position, STEALER), markers(position, f"{CYCLONE}-1")) == (False, ["jammed"])


@pytest.mark.rule("modern.plasma.fire")
def test_plasma_never_runs_out():
    position = marines_turn(">.", PLASMA, sections="ab")
    for _ in range(12):
        end_turn(end_turn(position.play("plasma 1,0")), dice=[1])
    assert "plasma 1,0" in position.actions()


@pytest.mark.rule("modern.plasma.overheat")
@pytest.mark.parametrize(
    ("fired", "die", "survives"),
    [(1, 1, True), (2, 2, True), (2, 1, False), (3, 3, True), (3, 2, False)],
)
def test_the_cannon_explodes_if_its_shots_exceed_a_die(fired, die, survives):
    position = marines_turn(">.", PLASMA, sections="ab", cp=2)
    end_turn(position.play(*["plasma 1,0", "plasma 1,0", "plasma 1,0 +2cp"][:fired]))
    assert alive(position, f"{PLASMA}-1")
    assert alive(end_turn(position, dice=[die]), f"{PLASMA}-1") == survives


@pytest.mark.rule("modern.plasma.overheat")
def test_a_shot_fired_as_a_reaction_counts():
    position = end_turn(marines_turn(">...G", PLASMA, sections="abccc", cp=2).play("plasma 1,0"))
    position.play("move 3,0", "plasma 1,0 +2cp")
    assert not alive(end_turn(position, dice=[1]), f"{PLASMA}-1")


@pytest.mark.rule("modern.plasma.overheat")
def test_each_firer_has_his_own_die_and_a_quiet_turn_has_none():
    position = marines_turn(">.\n>.", PLASMA, PLASMA, sections="ab\ncb").play("plasma 1,0")
    end_turn(end_turn(position.play(f"{PLASMA}-2", "plasma 1,0")), dice=[1, 1])
    assert (len(next_round(position).events("overheat")), len(position.state.pieces)) == (2, 2)


@pytest.mark.rule("modern.plasma.overheat")
def test_nothing_is_rolled_for_a_firer_who_has_died():
    position = marines_turn("G>.#<", PLASMA, sections="aab#c", facings=["east"])
    end_turn(position.play("plasma 2,0", "plasma 2,0")).play("assault", dice=[6, 6, 6, 1])
    assert end_turn(position).events("overheat") == []


@pytest.mark.rule("modern.plasma.explosion")
def test_the_explosion_kills_the_bearer_and_on_four_all_that_no_door_shelters():
    position = marines_turn(
        "G+bG<>.",
        "terminator",
        PLASMA,
        sections="aaaaaab",
        prepare=given("terminator-1", facing=NORTH),
    )
    end_turn(position.play(f"{PLASMA}-2", "plasma 6,0", "plasma 6,0"))
    end_turn(position, dice=[1, 4, 4, 3, 4])
    assert (list(position.state.pieces), door(position, "1,0")) == (
        [STEALER, "genestealer-2"],
        "destroyed",
    )


@pytest.mark.rule("modern.grenade.fire")
def test_only_a_captain_has_grenades_and_only_if_the_mission_says_so():
    assert "grenade" not in kinds(marines_turn(">...", "captain"))
    assert "grenade" not in kinds(marines_turn(">...", "sergeant-sword", grenades=True))
    assert targets(grenadier(">......."), "grenade") == {f"{x},0" for x in range(2, 7)}
    assert targets(grenadier(">..G.."), "grenade") == {"2,0", "3,0"}


@pytest.mark.rule("modern.grenade.fire")
@pytest.mark.rule("modern.action.move-and-fire")
def test_there_are_six_grenades_and_one_may_go_with_a_step():
    position = grenadier(">...", cp=6).play("move-and-fire 1,0", *["grenade 3,0"] * 4)
    assert "grenade" in kinds(position.play("grenade 3,0 +1cp"))
    assert "grenade" not in kinds(position.play("grenade 3,0 +1cp"))


@pytest.mark.rule("modern.grenade.effect")
def test_a_grenade_kills_lesser_aliens_on_six_and_spares_marines_doors_and_what_is_behind_them():
    position = grenadier(
        ">..>GGGG+G", aliens=["genestealer", "genestealer", "hormagaunt", "termagant"]
    )
    position.play("grenade 2,0", dice=[5, 6, 6, 6])
    assert list(position.state.pieces) == ["captain-1", "terminator-2", STEALER, "genestealer-5"]
    assert (door(position, "8,0"), flames(position)) == ("closed", set())

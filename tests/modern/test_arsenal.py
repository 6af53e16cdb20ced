"""Foehammer, the incinerator, the laser sight and the narthecium."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    end_turn,
    given,
    kinds,
    markers,
    shots,
    spent,
    unopposed,
)
from tests.modern.asking import (
    OVERWATCH,
    aliens_turn,
    alive,
    cost,
    declining,
    marines_turn,
    on_overwatch,
    outcome,
)
from voidwreck.rules.modern.objectives import Glands

KNIGHT, STEALER, MEDIC = "grey-knight-incinerator", "genestealer-1", "apothecary-1"
BEATEN = [6, 6, 6, 1]
TWO_GLANDS = (Glands(2),)


def arjac_on_guard(plan, **fields):
    return aliens_turn(plan, "arjac", first={"guard": True}, **fields)


def incinerating(plan, **fields):
    return marines_turn(plan, KNIGHT, sections="a" + "b" * (len(plan) - 1), **fields)


@pytest.mark.rule("modern.foehammer.throw")
@pytest.mark.parametrize(("distance", "allowed"), [(1, False), (2, True), (6, True), (7, False)])
def test_the_hammer_flies_two_to_six_squares(distance, allowed):
    assert ("shoot" in kinds(marines_turn(">" + "." * (distance - 1) + "G", "arjac"))) == allowed


@pytest.mark.rule("modern.foehammer.throw")
@pytest.mark.parametrize(
    ("alien", "survives"),
    [("hormagaunt", False), ("termagant", False), ("broodlord", True), ("ravener", True)],
)
def test_it_always_returns_and_kills_on_five_all_but_the_monsters(alien, survives):
    position = marines_turn(">.G", "arjac", aliens=[alien]).play(
        *["shoot 2,0"] * 3, dice=[4, 4, 6 if survives else 5]
    )
    assert alive(position, f"{alien}-1") == survives


@pytest.mark.rule("modern.foehammer.guard")
def test_on_guard_he_has_one_free_throw_at_each_alien_and_keeps_guard():
    position = unopposed(arjac_on_guard(">....G\n.....G"), STEALER, "move 4,0").play(
        "shoot 4,0", dice=[4]
    )
    assert unopposed(position, "move 3,0").asking == ALIENS_ACT
    unopposed(position, "genestealer-2", "move 4,1", "pass", "move 3,1").play("shoot 3,1", dice=[5])
    assert (alive(position, "genestealer-2"), markers(position, "arjac-1")) == (False, ["guard"])
    assert spent(position) == 0


@pytest.mark.rule("modern.foehammer.guard")
def test_he_may_throw_at_the_same_alien_next_turn():
    position = unopposed(arjac_on_guard(">....G"), "move 4,0").play("shoot 4,0", dice=[4])
    end_turn(end_turn(position).play("guard"))
    assert unopposed(position, "move 3,0").asking == OVERWATCH


@pytest.mark.rule("modern.foehammer.guard")
@pytest.mark.parametrize(("plan", "step"), [(">.G", "1,0"), (">.......G", "7,0")])
def test_the_throw_on_guard_has_the_same_range(plan, step):
    assert unopposed(arjac_on_guard(plan), f"move {step}").asking == ALIENS_ACT


@pytest.mark.rule("modern.foehammer.guard")
def test_nobody_else_fires_on_guard_and_arjac_only_then():
    for position in [aliens_turn(">...G", first={"guard": True}), aliens_turn(">...G", "arjac")]:
        assert unopposed(position, "move 3,0").asking == ALIENS_ACT


@pytest.mark.rule("modern.incinerator.fire")
def test_the_incinerator_kills_termagants_without_a_roll_and_the_flamer_does_not():
    position = incinerating(">.GG", aliens=["termagant"]).play("flame 1,0", dice=[1])
    assert list(position.state.pieces) == [f"{KNIGHT}-1", "genestealer-2"]
    assert (position.piece(f"{KNIGHT}-1")["psi"], markers(position, "genestealer-2")) == (10, [])
    position = marines_turn(">G", "terminator-flamer", aliens=["termagant"], sections="ab")
    assert alive(position.play("flame 1,0", dice=[1]), "termagant-1")


@pytest.mark.rule("modern.incinerator.psi")
def test_a_psi_point_in_the_shot_stuns_every_survivor():
    position = incinerating(
        ">.GGGGb", aliens=["genestealer", "genestealer", "broodlord", "ravener"]
    )
    assert cost(position, f"{KNIGHT}-1", "incinerate 1,0", [2, 1, 1]) == 2
    knight, *aliens = position.game.view()["pieces"]
    assert (knight["psi"], knight["shots"]) == (9, 5)
    assert [alien["markers"] for alien in aliens] == [["stunned"]] * 4


@pytest.mark.rule("modern.incinerator.psi")
def test_it_is_not_the_turns_power_but_needs_a_point():
    position = marines_turn(">..\n...", KNIGHT, sections="abb\nacc", first={"psi": 2}, cp=2)
    position.play("incinerate 1,0", "incinerate 1,1")
    assert kinds(position) & {"flame", "incinerate"} == {"flame"}


@pytest.mark.rule("modern.stun.effect")
@pytest.mark.parametrize(("mark", "name"), [("G", STEALER), ("b", "blip-1")])
def test_a_stunned_piece_neither_acts_nor_converts_until_the_end_phase(mark, name):
    position = marines_turn(f">..\n##.\n##{mark}", KNIGHT, sections="abb\n##b\n##b")
    assert end_turn(position.play("incinerate 1,0", dice=[1])).actions() == ["end"]
    assert markers(end_turn(position), name) == []
    assert "move" in kinds(end_turn(position))


@pytest.mark.rule("modern.stun.effect")
def test_an_alien_stunned_in_its_own_turn_stops_at_once():
    position = incinerating(">...G", turn="aliens", cp=2).play("move 3,0")
    assert position.play("incinerate 3,0 +2cp", dice=[1]).actions() == ["end"]


@pytest.mark.rule("modern.stun.effect")
def test_a_stunned_alien_defends_normally():
    position = (
        incinerating(">G").play("incinerate 1,0", dice=[1]).play("assault", dice=BEATEN[::-1])
    )
    declining(position)
    assert outcome(position) == "lost"


@pytest.mark.rule("modern.stun.effect")
@pytest.mark.parametrize("turn", ["marines", "aliens"])
def test_the_models_of_a_stunned_blip_are_stunned(turn):
    def stun(state):
        state.stunned = frozenset(["blip-1"])

    if turn == "aliens":
        position = marines_turn(">.Gb\n#.##", prepare=stun, turn=turn).play("move 1,1", "face west")
        position.play("pass", "pass")
    else:
        position = marines_turn("^..b\nG", prepare=stun).play("turn east", "face west", "end")
    assert markers(position, "genestealer-2") == ["stunned"]
    assert "select genestealer-2" not in position.actions(STEALER)


@pytest.mark.rule("modern.laser-sight.sustained")
@pytest.mark.parametrize(
    ("unit", "needs"),
    [("captain-ezekiel", [6, 5]), ("captain-karlaen", [6, 5]), ("captain", [6, 6])],
)
def test_a_laser_sight_keeps_the_bonus_against_a_leap_and_where_the_mission_forbids_it(unit, needs):
    position = marines_turn(">..G", unit, sustained_fire=False)
    assert shots(position.play("shoot 3,0", "shoot 3,0", dice=[1, 2, 1, 2])) == needs
    position = on_overwatch(">......G", unit, aliens=["hormagaunt"])
    for x in (5, 3):
        unopposed(position, f"leap {x},0 west").play(f"shoot {x},0", dice=[1, 2])
    assert shots(position) == needs


@pytest.mark.rule("modern.narthecium.save")
@pytest.mark.parametrize(("die", "survives"), [(3, False), (4, True)])
def test_one_free_roll_of_four_saves_a_marine_in_front_of_an_apothecary(die, survives):
    position = aliens_turn(">>G", "apothecary").play("assault", "heal", dice=[*BEATEN, die])
    assert (alive(position, "terminator-2"), position.game.view()["assault"]) == (survives, None)
    assert spent(position) == 0


@pytest.mark.rule("modern.narthecium.save")
@pytest.mark.parametrize(
    ("plan", "offered"),
    [
        (">.#\n.>G", True),
        (">##\n.>G", True),
        (">.#\n#>G", True),
        (">##\nG>G", True),
        ("^>G", False),
        ("<>G", False),
        (">.>G", False),
        (">+#\n+>G", False),
        (">G#\nG>G", False),
    ],
)
def test_the_marine_must_be_in_a_front_square_and_seen_or_round_a_corner(plan, offered):
    position = aliens_turn(plan, "apothecary")
    position.play(list(position.state.pieces)[-1], "assault", dice=BEATEN)
    assert declining(position) == ["narthecium"] * offered
    assert not alive(position, "terminator-2")


@pytest.mark.rule("modern.narthecium.save")
def test_it_saves_a_marine_who_attacked():
    position = marines_turn(">>G", "apothecary").play("terminator-2", "assault", dice=BEATEN[::-1])
    assert alive(position.play("heal", dice=[4]), "terminator-2")


@pytest.mark.rule("modern.narthecium.save")
def test_it_helps_neither_the_apothecary_nor_a_wolf_nor_a_marine_who_is_shot():
    assert not alive(aliens_turn(">G", "apothecary").play("assault", dice=BEATEN), MEDIC)
    position = aliens_turn(">>G", "apothecary", "fenrisian-wolf").play("assault", dice=[*BEATEN, 1])
    assert not alive(position, "fenrisian-wolf-2")
    position = aliens_turn(">>.G", "apothecary", aliens=["termagant"]).play(
        "shoot 1,0", dice=[6, 6]
    )
    assert not alive(position, "terminator-2")


@pytest.mark.rule("modern.narthecium.after")
@pytest.mark.parametrize(("marker", "kept"), [("overwatch", []), ("guard", ["guard"])])
def test_a_saved_marine_keeps_only_guard_does_not_turn_and_may_be_attacked_again(marker, kept):
    position = aliens_turn(">^G", "apothecary", prepare=given("terminator-2", **{marker: True}))
    position.play("assault", *["pass"] * len(kept), "heal", dice=[*BEATEN, 4])
    assert (markers(position, "terminator-2"), position.asking) == (kept, ALIENS_ACT)
    assert "assault" in position.actions()


def bereaved(arrow, objectives=TWO_GLANDS):
    """A Marine has just died east of the Apothecary."""
    position = marines_turn(f"{arrow}>G\n...", "apothecary", objectives=objectives)
    return position.play("terminator-2", "assault", *["pass"] * (arrow == ">"), dice=BEATEN[::-1])


@pytest.mark.rule("modern.narthecium.glands")
@pytest.mark.parametrize(
    ("arrow", "allowed"), [(">", True), ("^", True), ("v", True), ("<", False)]
)
def test_glands_are_taken_from_a_body_to_his_front_or_side(arrow, allowed):
    assert ("harvest body-1" in bereaved(arrow).actions()) == allowed


@pytest.mark.rule("modern.narthecium.glands")
def test_a_body_blocks_nothing_and_is_harvested_once_for_two_points_from_beside_it():
    position = bereaved(">")
    assert "shoot 2,0" in position.actions()
    assert (cost(position, MEDIC, "harvest body-1"), position.game.view()["goals"][0]["done"]) == (
        2,
        1,
    )
    assert "harvest" not in kinds(position)
    assert "harvest" not in kinds(bereaved(">").play("move 1,0"))


@pytest.mark.rule("modern.narthecium.glands")
def test_a_mission_that_wants_no_glands_leaves_no_body():
    position = bereaved(">", objectives=())
    assert (position.game.view()["objects"], "harvest" in kinds(position)) == ([], False)


@pytest.mark.rule("modern.narthecium.glands")
def test_glands_are_not_taken_through_a_corner_that_a_door_seals():
    position = marines_turn(">+#\n#>G", "apothecary", objectives=TWO_GLANDS)
    position.play("terminator-2", "assault", dice=BEATEN[::-1])
    assert "harvest" not in kinds(position)
    assert "harvest" in kinds(position.play("door 1,0"))


@pytest.mark.rule("modern.narthecium.glands")
def test_a_dead_wolf_leaves_no_body():
    units = ("apothecary", "lone-wolf", "fenrisian-wolf")
    position = aliens_turn(">>>G", *units, objectives=TWO_GLANDS).play("assault", dice=[*BEATEN, 1])
    assert (alive(position, "fenrisian-wolf-3"), position.game.view()["objects"]) == (False, [])

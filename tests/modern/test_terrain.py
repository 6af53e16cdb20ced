"""Tanks, crates, rubble and pits."""

import pytest

from tests.classic.support import (
    end_turn,
    ending,
    flames,
    kinds,
    next_round,
    refusal,
    seen,
    shots,
    square,
    targets,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    cost,
    marines_turn,
    outcome,
    terrain,
)
from tests.support.modern import pit

MARINE, STEALER = "terminator-1", "genestealer-1"
HIT = [6, 1]


def standing(position):
    return position.game.view()["terrain"]["standing"]


def pitted(plan, *marines, **fields):
    return marines_turn(plan, *marines, terrain=terrain(shafts=(pit("1,0", "1,0,1"),)), **fields)


@pytest.mark.rule("modern.cryo-tank.obstacle")
@pytest.mark.rule("modern.crate.obstacle")
@pytest.mark.parametrize("thing", ["tank", "crate"])
@pytest.mark.parametrize(
    ("unit", "action", "too_little", "enough"),
    [
        ("terminator", "shoot 1,0", [5, 5], [6, 1]),
        ("terminator", "assault", [5], [6]),
        ("terminator-assault-cannon", "shoot 1,0", [4, 4, 4], [5, 1, 1]),
        ("terminator-cyclone", "krak 1,0", [2, 2], [3, 1]),
        ("terminator-cyclone", "frag 1,0", [4, 4], [5, 1]),
        ("terminator-plasma", "plasma 1,0", [1], [2]),
        ("terminator-chainfist", "assault", None, []),
    ],
)
def test_a_tank_or_a_crate_is_attacked_like_a_door(thing, unit, action, too_little, enough):
    for dice, left in [(too_little, ["1,0"]), (enough, [])]:
        position = marines_turn(">.", unit, sections="ab", terrain=terrain(**{thing: ["1,0"]}))
        assert dice is None or standing(position.play(action, dice=dice)) == left


@pytest.mark.rule("modern.cryo-tank.obstacle")
def test_a_tank_blocks_movement_and_sight_even_when_wrecked():
    position = marines_turn(">.G", terrain=terrain(tank=["1,0"]))
    assert (targets(position, "shoot"), targets(position, "move")) == ({"1,0"}, set())
    assert not {"move", "shoot", "assault"} & kinds(position.play("shoot 1,0", dice=HIT))


@pytest.mark.rule("modern.crate.obstacle")
def test_a_crate_blocks_movement_and_sight_until_it_is_rubble():
    position = marines_turn(">.G", terrain=terrain(crate=["1,0"]))
    assert (targets(position, "shoot"), targets(position, "move")) == ({"1,0"}, set())
    assert targets(position.play("shoot 1,0", dice=HIT), "shoot") == {"2,0"}
    assert cost(position, MARINE, "move 1,0") == 2


@pytest.mark.rule("modern.crate.flamer")
def test_a_flamer_rolls_a_six_for_each_crate_and_nothing_for_a_tank():
    ground = terrain(crate=["2,0", "3,0"], tank=["4,0"])
    position = marines_turn(">....", "terminator-flamer", sections="abbbb", terrain=ground)
    assert standing(position.play("flame 1,0", dice=[5, 6])) == ["2,0", "4,0"]


@pytest.mark.rule("modern.rubble.move")
def test_entering_rubble_costs_anyone_one_more_and_leaving_it_nothing():
    ground = terrain(rubble=["1,0"])
    position = marines_turn(">..", terrain=ground)
    assert [cost(position, MARINE, f"move {x},0") for x in (1, 2)] == [2, 1]
    assert cost(marines_turn("<.", terrain=ground), MARINE, "move 1,0") == 3
    assert cost(aliens_turn("..G#<", terrain=ground), STEALER, "move 1,0") == 2
    assert cost(aliens_turn("..b#>", terrain=ground), "blip-1", "move 1,0") == 2


@pytest.mark.rule("modern.rubble.move")
def test_rubble_hides_nothing_and_is_no_target():
    position = marines_turn(">.G", terrain=terrain(rubble=["1,0"]))
    assert (targets(position, "shoot"), "assault" in kinds(position)) == ({"2,0"}, False)


@pytest.mark.rule("modern.rubble.deflect")
@pytest.mark.parametrize(
    ("rubble", "dice", "survives"),
    [
        (["3,0"], [4], False),
        (["3,0"], [5], True),
        (["1,0", "3,0"], [4, 4], False),
        (["1,0", "2,0", "3,0"], [1, 5, 1], True),
        (["0,0", "4,0"], [], False),
    ],
)
def test_each_square_of_rubble_up_to_the_targets_own_cancels_a_hit_on_five(rubble, dice, survives):
    position = marines_turn(">..G.", terrain=terrain(rubble=rubble)).play(
        "shoot 3,0", dice=HIT + dice
    )
    assert alive(position, STEALER) == survives


@pytest.mark.rule("modern.rubble.deflect")
@pytest.mark.parametrize("target", "G+")
def test_a_miss_is_not_rolled_for_and_a_cancelled_hit_is_a_miss_for_sustained_fire(target):
    position = marines_turn(">." + target, terrain=terrain(rubble=["1,0"]))
    position.play("shoot 2,0", dice=[*HIT, 6]).play("shoot 2,0", dice=[1, 2])
    assert shots(position) == [6, 5]


@pytest.mark.rule("modern.rubble.deflect")
def test_rubble_shelters_a_marine_too():
    position = aliens_turn("<.G", aliens=["termagant"], terrain=terrain(rubble=["0,0"]))
    assert alive(position.play("shoot 0,0", dice=[6, 5, 5]), MARINE)


@pytest.mark.rule("modern.rubble.deflect")
@pytest.mark.parametrize(("die", "fought"), [(4, []), (5, [6, 6, 6, 1])])
def test_rubble_can_cancel_an_instinctive_shot(die, fought):
    position = aliens_turn(">G", "grey-knight-halberd", terrain=terrain(rubble=["1,0"]))
    assert alive(position.play("assault", "shoot 1,0", dice=[3, die, *fought]), STEALER) == (
        die == 5
    )


@pytest.mark.rule("modern.rubble.deflect")
@pytest.mark.parametrize(
    ("unit", "action", "dice"),
    [
        ("terminator-flamer", "flame 1,0", [2]),
        ("terminator-cyclone", "frag 1,0", [5, 5]),
        ("librarian", "storm 1,0", [2]),
        ("terminator", "assault", [6, 1, 1, 1]),
    ],
)
def test_other_attacks_ignore_rubble(unit, action, dice):
    position = marines_turn(">G", unit, sections="ab", terrain=terrain(rubble=["1,0"]))
    assert not alive(position.play(action, dice=dice), STEALER)


@pytest.mark.rule("modern.rubble.diagonal")
@pytest.mark.parametrize(
    ("corner", "rubble", "rolls"),
    [
        (".", ["1,0"], 0),
        ("#", ["1,0"], 1),
        ("+", ["1,0"], 1),
        ("<", ["1,0"], 1),
        (".", ["1,0", "0,1"], 1),
    ],
)
def test_grazed_rubble_gives_a_roll_only_if_the_corner_has_no_open_side(corner, rubble, rolls):
    position = marines_turn(f">.\n{corner}G", terrain=terrain(rubble=rubble))
    assert alive(position.play("shoot 1,1", dice=HIT + [5] * rolls), STEALER) == bool(rolls)


@pytest.mark.rule("modern.pit.sight")
def test_a_pit_hides_nothing_and_flames_do_not_go_down_it():
    position = pitted(">..G\n=\n.G.", "terminator-flamer", sections="abbb\n=\nccc")
    assert "3,0" in seen(position)
    assert flames(position.play("flame 1,0", dice=[1])) == {"1,0", "2,0", "3,0"}


@pytest.mark.rule("modern.pit.sight")
def test_a_marine_under_a_pit_shoots_and_strikes_the_alien_on_it():
    position = pitted("GG.\n=\n.>.")
    assert targets(position, "shoot") == {"1,0"}
    assert outcome(position.play("assault-through 1,0", dice=[1, 6, 6, 6])) == "repelled"


@pytest.mark.rule("modern.pit.marine-falls")
@pytest.mark.rule("modern.action.costs")
@pytest.mark.parametrize("unit", ["terminator", "fenrisian-wolf"])
def test_a_marine_or_a_wolf_falls_keeps_its_facing_and_never_climbs_back(unit):
    position = pitted(">..\n=\n...#<", unit, cp=6).play("move 1,0")
    fallen = position.piece(f"{unit}-1")
    assert [fallen[key] for key in ("square", "facing", "ap")] == ["1,0,1", "east", 0]
    assert refusal(position, f"select {unit}-1") == "modern.pit.marine-falls"
    assert targets(next_round(position), "move", f"{unit}-1") == {"0,0,1", "2,0,1"}


@pytest.mark.rule("modern.pit.marine-falls")
def test_a_fallen_marine_gets_no_command_points_until_the_end_phase():
    position = end_turn(pitted(">..\n=\n....G", cp=6).play("move 1,0")).play("move 3,0,1")
    assert position.actions() == ["pass"]
    assert "move 2,0,1 +1cp" in end_turn(position.play("pass")).actions()


@pytest.mark.rule("modern.pit.marine-falls")
def test_with_no_level_below_he_is_lost():
    position = marines_turn(">..", terrain=terrain(shafts=(pit("1,0"),))).play("move 1,0")
    assert (alive(position, MARINE), ending(position)[0]) == (False, "aliens")


@pytest.mark.rule("modern.pit.marine-falls", "modern.psi.force-barrier", "modern.flamer.persistent")
def test_nobody_falls_onto_a_force_barrier_or_into_flames():
    position = pitted(">..\n=\n>..", "terminator", "librarian").play("librarian-2", "barrier 1,0,1")
    assert refusal(position.play(MARINE), "move 1,0") == "modern.pit.marine-falls"
    assert refusal(pitted(">..\n=\n.*."), "move 1,0") == "modern.pit.marine-falls"
    assert "move 1,0" in pitted("..G#>\n=\n.*.", turn="aliens").actions()


@pytest.mark.rule("modern.pit.marine-falls", "modern.wolf.pass-through")
def test_nor_does_a_wolf_that_crosses_a_marine():
    def crossings(below):
        pits = terrain(shafts=(pit("2,0", "2,0,1"),))
        position = marines_turn(f">>.\n=\n..{below}", "fenrisian-wolf", "wolf-lord", terrain=pits)
        return "cross 2,0 east" in position.actions()

    assert (crossings("."), crossings("*")) == (True, False)


@pytest.mark.rule("modern.pit.crush")
@pytest.mark.parametrize("faller", ["terminator", "fenrisian-wolf"])
@pytest.mark.parametrize(
    ("mark", "unit"), [(">", "terminator"), ("b", "blip"), ("G", "broodlord"), ("G", "ravener")]
)
def test_whoever_falls_kills_whatever_is_below(faller, mark, unit):
    position = pitted(f">..\n=\n.{mark}.", faller, aliens=[unit]).play("move 1,0")
    assert [(p["id"], p["square"]) for p in position.game.view()["pieces"]] == [
        (f"{faller}-1", "1,0,1")
    ]


@pytest.mark.rule("modern.pit.aliens")
@pytest.mark.rule("modern.action.costs")
@pytest.mark.parametrize(("mark", "name"), [("G", STEALER), ("b", "blip-1")])
def test_aliens_and_blips_stand_on_a_pit_go_down_for_one_and_up_for_three(mark, name):
    position = pitted(f"..{mark}#>\n=\n...", turn="aliens")
    assert [cost(position, name, f"move {to}") for to in ("1,0", "1,0,1", "1,0")] == [1, 1, 3]
    assert square(end_turn(position), name) == "1,0"


@pytest.mark.rule("modern.pit.aliens")
def test_an_alien_takes_any_facing_and_attacks_a_marine_instead_of_landing_on_him():
    assert "move-and-turn 1,0,1 east" in pitted(".G.#>\n=\n...", turn="aliens").actions()
    position = pitted(".G.\n=\n.>.", turn="aliens")
    assert "1,0,1" not in targets(position, "move") | targets(position, "move-and-turn")
    assert not alive(position.play("assault-through 1,0,1", dice=[6, 6, 6, 1]), MARINE)


@pytest.mark.rule("modern.pit.marine-falls")
def test_a_pit_under_a_pit_drops_him_again():
    pits = terrain(shafts=(pit("1,0", "1,0,1"), pit("1,0,1", "1,0,2")))
    position = marines_turn(">.\n=\n..\n=\n..", terrain=pits).play("move 1,0")
    assert square(position, MARINE) == "1,0,2"

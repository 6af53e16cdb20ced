"""Sight, the table of weapons, and sustained fire."""

import pytest

from tests.classic.support import (
    ALIENS_ACT,
    REACT,
    door,
    end_turn,
    flames,
    kinds,
    markers,
    seen,
    shots,
    targets,
    unopposed,
)
from tests.modern.asking import (
    OVERWATCH,
    aliens_turn,
    alive,
    cost,
    marines_turn,
    on_overwatch,
    terrain,
)
from tests.support.modern import ladder

MISS = [1, 2]

# The unit, its action, AP, dice, kill number, shots and range.
WEAPONS = [
    ("terminator", "shoot", 1, 2, 6, None, None),
    ("captain-ezekiel", "shoot", 1, 2, 6, None, None),
    ("grey-knight-sword", "shoot", 1, 2, 6, None, None),
    ("terminator-assault-cannon", "shoot", 1, 3, 5, 10, None),
    ("wolf-guard-assault-cannon", "shoot", 1, 3, 5, 20, None),
    ("terminator-flamer", "flame", 2, 1, 2, 6, 12),
    ("grey-knight-incinerator", "flame", 2, 1, 2, 6, 12),
    ("terminator-cyclone", "krak", 1, 2, 3, 6, None),
    ("terminator-cyclone", "frag", 1, 2, 5, 6, None),
    ("terminator-plasma", "plasma", 2, 1, 2, None, None),
    ("captain", "grenade", 1, 1, 6, 6, 6),
    ("arjac", "shoot", 1, 1, 5, None, 6),
]


def firing_range(unit, kind, plan=">..G"):
    return marines_turn(
        plan, unit, sections="a" + "b" * (len(plan) - 1), grenades=kind == "grenade"
    )


@pytest.mark.rule("modern.sight.arc")
def test_a_marine_sees_the_wedge_ahead_and_nothing_to_his_sides():
    position = marines_turn(".....\n.....\n..^..\n.....")
    assert seen(position) == {"0,0", "1,0", "2,0", "3,0", "4,0", "1,1", "2,1", "3,1"}
    assert "40,0" in seen(marines_turn(">" + "." * 40))


@pytest.mark.rule("modern.sight.arc")
def test_just_outside_the_wedge_a_blip_stays_hidden_and_an_alien_draws_no_answer():
    position = on_overwatch("b....\n..^.G")
    assert alive(position, "blip-1")
    assert position.play("genestealer-1", "move 4,0").asking == ALIENS_ACT
    assert position.play("move 3,0").asking == REACT


@pytest.mark.rule("modern.sight.arc")
@pytest.mark.parametrize(("facing", "marks"), [("west", {"0,0"}), ("north", set())])
def test_an_alien_has_the_same_arc(facing, marks):
    assert (
        targets(aliens_turn("<..\n..G", aliens=["termagant"], facings=[facing]), "shoot") == marks
    )


@pytest.mark.rule("modern.sight.distance")
def test_a_diagonal_step_counts_as_one_in_a_range():
    plan = "\n".join([">" + "." * 13] + ["." * 14] * 13)
    marks = targets(marines_turn(plan, "terminator-flamer"), "flame")
    assert {"12,12", "12,0"} <= marks
    assert not {"13,13", "13,0"} & marks


@pytest.mark.rule("modern.sight.distance")
def test_a_range_that_needs_no_sight_ignores_walls_and_stays_on_its_level():
    shafts = (ladder("0,0", "0,0,1"),)
    position = marines_turn(">#####GG\n=\n.G", "librarian", terrain=terrain(shafts=shafts))
    assert targets(position, "storm") == {"6,0"}


@pytest.mark.rule("modern.sight.distance")
@pytest.mark.rule("modern.entry.lurking")
@pytest.mark.parametrize(
    ("plan", "held"),
    [("<..+...@", True), ("<...+...@", False), ("<#.@\n.#.#\n.#.#\n.#.#\n...#", False)],
)
def test_a_new_blip_waits_if_a_marine_is_within_six_squares_of_walking(plan, held):
    position = aliens_turn(plan, blips_per_turn=1).play("assign entry-1")
    assert ("lurking" in markers(position, "blip-1")) == held
    assert ("move" in kinds(position)) != held


@pytest.mark.rule("modern.shooting.table")
@pytest.mark.parametrize(
    ("unit", "kind", "price", "dice", "need", "load"), [row[:-1] for row in WEAPONS]
)
def test_a_weapon_kills_if_any_die_reaches_its_number(unit, kind, price, dice, need, load):
    for pool, survives in [([need - 1] * dice, True), ([1] * (dice - 1) + [need], False)]:
        position = firing_range(unit, kind)
        assert cost(position, f"{unit}-1", f"{kind} 3,0", pool) == price
        assert alive(position, "genestealer-1") == survives
        assert position.piece(f"{unit}-1")["shots"] == (load and load - 1)
        assert bool(flames(position)) == (kind == "flame")


@pytest.mark.rule("modern.shooting.table")
@pytest.mark.parametrize(("unit", "kind", "reach"), [(*row[:2], row[-1]) for row in WEAPONS])
def test_the_range_of_a_weapon(unit, kind, reach):
    for distance in [reach, reach + 1] if reach else [30]:
        position = firing_range(unit, kind, ">" + "." * (distance - 1) + "G")
        assert (f"{distance},0" in targets(position, kind)) == (distance <= (reach or 30))


@pytest.mark.rule("modern.shooting.table")
@pytest.mark.parametrize(
    ("unit", "kind", "dice", "need"),
    [(*r[:2], *r[3:5]) for r in WEAPONS if r[1] in ("shoot", "krak")],
)
def test_a_single_shot_hits_one_alien_or_door_in_sight(unit, kind, dice, need):
    assert targets(firing_range(unit, kind, ">..GG"), kind) == {"3,0"}
    position = firing_range(unit, kind, ">..+G").play(f"{kind} 3,0", dice=[need] + [1] * (dice - 1))
    assert (door(position, "3,0"), alive(position, "genestealer-1")) == ("destroyed", True)


@pytest.mark.rule("modern.shooting.table")
@pytest.mark.parametrize("unit", sorted({row[0] for row in WEAPONS}))
def test_only_bolters_and_assault_cannons_set_overwatch(unit):
    unable = ["terminator-flamer", "grey-knight-incinerator", "terminator-plasma", "arjac"]
    assert ("overwatch" in kinds(marines_turn(">.", unit))) == (unit not in unable)


@pytest.mark.rule("modern.shooting.table")
@pytest.mark.parametrize(
    ("pool", "survives"), [([6, 5], False), ([6, 6], False), ([6, 4], True), ([5, 5], True)]
)
def test_a_fleshborer_needs_a_six_and_a_five(pool, survives):
    position = aliens_turn("<" + "." * 11 + "G", aliens=["termagant"]).play("shoot 0,0", dice=pool)
    assert alive(position, "terminator-1") == survives
    assert "shoot" not in kinds(aliens_turn("<" + "." * 12 + "G", aliens=["termagant"]))


@pytest.mark.rule("modern.shooting.table")
@pytest.mark.rule("modern.sustained.bonus")
@pytest.mark.parametrize(
    ("unit", "kind", "dice", "need"),
    [(*row[:2], *row[3:5]) for row in WEAPONS if row[1] != "flame"],
)
def test_the_second_shot_is_easier_only_for_bolters_and_assault_cannons(unit, kind, dice, need):
    position = firing_range(unit, kind).play(f"{kind} 3,0", dice=[1, 2, 1][:dice])
    position.play(f"{kind} 3,0", dice=[need - 1] + [1] * (dice - 1))
    assert alive(position, "genestealer-1") == (kind != "shoot" or unit == "arjac")


@pytest.mark.rule("modern.sustained.bonus")
@pytest.mark.parametrize(
    ("unit", "pool", "needs"),
    [("terminator", [4, 4], [6, 5, 5, 5]), ("terminator-assault-cannon", [3, 3, 3], [5, 4, 4, 4])],
)
@pytest.mark.parametrize("target", "G+")
def test_the_bonus_never_grows(unit, pool, needs, target):
    position = marines_turn(">.." + target, unit).play(*["shoot 3,0"] * 4, dice=pool * 4)
    assert (shots(position), position.actions().count("shoot 3,0 +1cp")) == (needs, 1)


@pytest.mark.rule("modern.sustained.overwatch")
def test_overwatch_gains_the_bonus_at_its_second_shot_though_the_alien_moves():
    position = on_overwatch(">.....G")
    for x in (5, 4, 3):
        unopposed(position, f"move {x},0").play(f"shoot {x},0", dice=[1, 5] if x != 4 else [1, 4])
    assert (shots(position), alive(position, "genestealer-1")) == ([6, 5, 5], False)


@pytest.mark.rule("modern.sustained.lost")
def test_clearing_a_jam_ends_the_run():
    position = unopposed(on_overwatch(">.....G"), "move 5,0").play("shoot 5,0", dice=[2, 2])
    unopposed(position.play("move 4,0", "clear-jam +1cp"), "move 3,0").play("shoot 3,0", dice=MISS)
    assert shots(position) == [6, 6]


@pytest.mark.rule("modern.sustained.lost")
@pytest.mark.parametrize(
    ("between", "dice"),
    [
        (["door 1,1"], []),
        (["move 1,0"], []),
        (["shoot 3,1"], MISS),
        (["terminator-2", "turn north +1cp", "terminator-1"], []),
    ],
)
def test_any_other_action_target_or_piece_ends_the_run(between, dice):
    position = marines_turn(">..G\n./.G\n<...").play("shoot 3,0", dice=MISS)
    position.play(*between, dice=dice).play("shoot 3,0", dice=MISS)
    assert shots(position)[-1] == 6


@pytest.mark.rule("modern.sustained.lost")
def test_a_shot_on_the_move_never_has_the_bonus_but_starts_a_run():
    position = marines_turn(">...G").play("shoot 4,0", dice=MISS)
    position.play("move-and-fire 1,0", "shoot 4,0", "shoot 4,0", dice=MISS * 2)
    assert shots(position) == [6, 6, 5]


@pytest.mark.rule("modern.sustained.lost")
@pytest.mark.parametrize(
    ("plan", "steps"),
    [
        (">...G\n###.#\n###.#", ["3,0", "3,1", "3,0"]),
        (">" + "." * 12 + "G", ["12,0", "13,0", "12,0"]),
    ],
)
def test_a_target_that_leaves_sight_or_range_ends_the_run(plan, steps):
    position = on_overwatch(plan)
    for step in steps:
        if unopposed(position, f"move {step}").asking == OVERWATCH:
            position.play(f"shoot {step}", dice=MISS)
    assert shots(position) == [6, 6]


@pytest.mark.rule("modern.sustained.lost")
def test_a_door_shut_on_the_target_by_another_marine_ends_the_run():
    position = unopposed(on_overwatch(">./..G\n##^###"), "move 4,0").play("shoot 4,0", dice=MISS)
    position.play("move 3,0", "terminator-2", "door 2,0 +1cp")
    unopposed(position, "door 2,0").play("shoot 3,0", dice=MISS)
    assert shots(position) == [6, 6]


@pytest.mark.rule("modern.sustained.lost")
def test_a_run_ends_with_the_phase():
    position = marines_turn(">...G").play("shoot 4,0", dice=MISS)
    end_turn(position).play("move 3,0").play("shoot 3,0 +1cp", dice=MISS)
    assert shots(position) == [6, 6]


@pytest.mark.rule("modern.sustained.lost")
def test_a_run_ends_when_another_alien_acts():
    position = unopposed(on_overwatch(">...G#G."), "genestealer-1", "move 3,0")
    position.play("shoot 3,0", dice=MISS)
    assert position.piece("terminator-1")["sustained"]
    assert position.play("genestealer-2", "move 7,0").piece("terminator-1")["sustained"] is None

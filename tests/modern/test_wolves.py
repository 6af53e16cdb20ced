"""Fenrisian wolves."""

import pytest

from tests.support.modern import squares
from tests.support.modern_turns import alien_turn, alive, marine_turn, refused, scores
from voidwreck.rules.hulk.objectives import Escape
from voidwreck.rules.hulk.terrain import Duct, Terrain

WOLF = "fenrisian-wolf"
LORD = "wolf-lord"
A, B, C = (f"{WOLF}-{number}" for number in (2, 3, 4))


@pytest.mark.rule("modern.wolf.master")
@pytest.mark.parametrize(("master", "most"), [(LORD, 4), ("lone-wolf", 2)])
def test_a_master_leads_only_so_many(master, most):
    p = marine_turn(">>>>>>", master, *[WOLF] * 5)
    masters = [p.piece(f"{WOLF}-{number}")["master"] for number in range(2, 7)]
    assert masters == [f"{master}-1"] * most + [None] * (5 - most)


@pytest.mark.rule("modern.wolf.master")
def test_a_wolf_has_six_points_and_no_command_points_guard_or_doors():
    p = marine_turn(">>+", LORD, WOLF, cp=6)
    assert p.piece(A)["ap"] == 6
    assert not [a for a in p.actions(A) if a.endswith("cp") or a.startswith(("guard", "door"))]


@pytest.mark.rule("modern.wolf.master")
def test_a_wolf_rolls_two_dice_from_behind_and_no_banner_helps_it():
    p = alien_turn("<<<G", "standard-bearer", LORD, WOLF).play("assault", dice=[4, 1, 1, 2, 4])
    assert scores(p) == (4, 4, "tie")
    p = alien_turn("<<>G", "standard-bearer", LORD, WOLF).play("assault", dice=[4, 1, 1, 2, 4])
    assert scores(p) == (4, 4, "tie")


@pytest.mark.rule("modern.wolf.leash")
def test_a_wolf_stays_within_six_and_one_left_behind_only_comes_nearer():
    p = marine_turn("..<....>..", LORD, WOLF).play(A, "move 8,0")
    assert refused(p, "move 9,0") == "modern.wolf.leash"
    p = marine_turn("..<.....>.", LORD, WOLF).play("move 1,0", "move 0,0")
    moves = {action for action in p.actions(A) if action.startswith(("move ", "turn"))}
    assert moves == {"move 7,0", "turn north", "turn south", "turn west"}


@pytest.mark.rule("modern.wolf.pass-through")
def test_a_wolf_crosses_one_marine_for_three_in_all():
    p = marine_turn(">>.", WOLF, LORD)
    assert refused(p, "move 1,0") == "classic.move.blocked"
    p.play("cross 2,0 east")
    assert (p.piece(f"{WOLF}-1")["square"], p.piece(f"{WOLF}-1")["ap"]) == ("2,0", 3)


@pytest.mark.rule("modern.wolf.pass-through")
@pytest.mark.parametrize(
    ("plan", "units"),
    [(">>>>.", [WOLF, LORD]), (">>.#>", [WOLF, WOLF, LORD]), (">G.#>", [WOLF, LORD])],
)
def test_it_crosses_neither_three_marines_nor_a_wolf_nor_an_alien(plan, units):
    assert not [a for a in marine_turn(plan, *units).actions() if a.startswith("cross")]


@pytest.mark.rule("modern.wolf.pass-through", "modern.rubble.move")
@pytest.mark.parametrize(
    ("plan", "rubble", "left"), [(">>>.", (), 1), (">>.", ("1,0",), 2), (">>>.", ("2,0",), 0)]
)
def test_each_marine_crossed_costs_two_and_rubble_under_him_one_more(plan, rubble, left):
    p = marine_turn(plan, WOLF, LORD, terrain=Terrain(rubble=squares(*rubble)))
    assert p.play(f"cross {len(plan) - 1},0 east").piece(f"{WOLF}-1")["ap"] == left


@pytest.mark.rule("modern.wolf.sight")
def test_a_wolf_hides_nothing_from_a_marine():
    assert "shoot 3,0" in marine_turn(">>.G", LORD, WOLF).actions()


@pytest.mark.rule("modern.wolf.sight")
def test_a_wolfs_sight_bars_and_converts_blips_but_allows_no_reaction():
    plan = """
        <>........G
        ########b##
    """
    p = alien_turn(plan, LORD, WOLF, reactions=True)
    assert refused(p, "blip-1", "move 8,0") == "classic.blip.no-sight"
    assert p.play("genestealer-1", "move 9,0").asking == ("aliens", "act")
    p = marine_turn("<^..b", LORD, WOLF).play(A, "turn east")
    assert "genestealer-1" in alive(p)


# Wolf B, a free square, the Lord, wolf A, and a Genestealer seven squares from the Lord.
CORRIDOR = ">.>>.....G"
PACK = (WOLF, LORD, WOLF)
WATCHING = {f"{LORD}-2": {"overwatch": True}}


@pytest.mark.rule(
    "modern.wolf.intercept", "modern.wolf.intercept-limits", "modern.example.wolf-intercept"
)
def test_the_wolves_advance_two_points_each_and_then_the_lord_fires():
    p = alien_turn(CORRIDOR, *PACK, given=WATCHING).play("move 8,0")
    assert p.asking == ("marines", "intercept")
    assert refused(p, "pass") == "modern.wolf.intercept"
    p.play(B, "move 4,0", "move 5,0")
    assert f"select {B}" not in p.actions()
    p.play(f"{WOLF}-1", "move 1,0")
    assert p.asking == ("marines", "overwatch")
    p.play("shoot 8,0", dice=[2, 3])
    assert p.asking == ("aliens", "act")


@pytest.mark.rule(
    "modern.wolf.hold-fire", "modern.wolf.intercept-limits", "modern.example.wolf-contact"
)
def test_the_lord_holds_fire_while_a_wolf_is_in_contact():
    p = alien_turn(CORRIDOR, *PACK, given=WATCHING)
    p.play("move 8,0", B, "move 4,0", "move 5,0", f"{WOLF}-1", "move 1,0", "pass")
    p.play("move 7,0")
    assert "assault" not in p.actions()
    p.play("move 6,0")
    assert (p.asking, p.state.ap[B]) == (("aliens", "act"), 3)
    p.play("assault", dice=[6, 2, 1, 4, 3])
    assert (B in alive(p), p.asking) == (False, ("marines", "overwatch"))


@pytest.mark.rule("modern.wolf.intercept")
def test_nobody_intercepts_beyond_six_or_with_no_points_left_but_a_blip_is_met():
    assert alien_turn(">>......G", LORD, WOLF).play("move 7,0").asking == ("aliens", "act")
    p = alien_turn(">>.....G", LORD, WOLF, given={A: {"ap": 0}})
    assert p.play("move 6,0").asking == ("aliens", "act")
    assert alien_turn("<^.....b", LORD, WOLF).play("move 6,0").asking == ("marines", "intercept")


@pytest.mark.rule("modern.wolf.intercept", "modern.duct.assault")
@pytest.mark.parametrize(("die", "asked"), [(1, "intercept"), (6, "act")])
def test_an_alien_is_met_if_its_assault_brings_it_out_of_a_duct(die, asked):
    ducts = (Duct(squares("3,0", "4,0", "5,0", "6,0", "7,0")),)
    p = alien_turn("<^.^###G", LORD, WOLF, terrain=Terrain(ducts=ducts))
    p.play("move 6,0", "move 5,0", "move 4,0").play("assault-through 3,0", dice=[3, 1, 1, die])
    if p.asking[1] == "free-turn":
        p.play("pass")
    assert p.asking[1] == asked


@pytest.mark.rule("modern.wolf.hold-fire")
def test_no_marine_fires_at_that_enemy_or_its_section_but_a_diagonal_is_no_contact():
    plan = """
        >.G.
        >#^#
        >###
    """
    p = marine_turn(plan, "terminator-cyclone", LORD, WOLF, sections="abbb\na#c#\na###")
    assert refused(p, "shoot 2,0") == refused(p, "frag 1,0") == "modern.wolf.hold-fire"
    assert "shoot 2,0" in marine_turn(">.G.\n###^", LORD, WOLF).actions()


SURROUNDED = """
    #v#
    >G<
    #>#
"""


def surround(facing="west"):
    p = marine_turn(SURROUNDED, WOLF, WOLF, WOLF, LORD, facings=[facing])
    return p.play(f"{WOLF}-1", "turn east", "turn south", A, "join-pack")


@pytest.mark.rule("modern.wolf.pack-attack", "modern.example.wolf-pack")
def test_two_wolves_roll_four_dice_plus_one():
    p = surround().play("pack-assault", dice=[3, 5, 2, 1, 6, 5, 2])
    assert scores(p) == (6, 6, "tie")
    assert "pack-assault" in p.actions()


@pytest.mark.rule("modern.wolf.pack-attack")
def test_three_wolves_roll_six_dice_plus_two_and_one_alone_is_no_pack():
    p = surround().play(B, "join-pack", "pack-assault", dice=[1, 1, 1, 1, 1, 5, 6, 6, 6])
    assert scores(p) == (7, 6, "won")
    p = marine_turn(">G>>", WOLF, WOLF, LORD)
    assert refused(p, "pack-assault") == "modern.wolf.pack-attack"


@pytest.mark.rule("modern.wolf.pack-pool")
def test_the_points_are_pooled_spent_one_a_fight_and_lost_on_a_win():
    p = surround()
    for _ in range(4 + 6):
        p.play("pack-assault", dice=[1, 1, 1, 1, 2, 2, 2])
    assert not {"pack-assault", f"select {A}"} & set(p.actions())
    p = surround().play("pack-assault", dice=[6, 1, 1, 1, 2, 2, 2])
    assert [p.piece(name)["ap"] for name in (f"{WOLF}-1", A)] == [0, 0]


@pytest.mark.rule("modern.wolf.pack-loss")
def test_only_the_wolf_that_it_faces_dies_and_the_other_goes_on():
    p = surround("north").play("pack-assault", dice=[1, 1, 1, 1, 6, 1, 1])
    assert alive(p) >= {A, B} and f"{WOLF}-1" not in alive(p)
    p.play(A, "pack-assault", dice=[2, 5, 1, 1, 1])
    assert scores(p) == (5, 1, "won")


@pytest.mark.rule("modern.wolf.pack-loss")
def test_a_target_that_faces_none_kills_none_and_may_turn():
    p = surround("south").play("pack-assault", dice=[1, 1, 1, 1, 6, 1, 1])
    assert (scores(p)[2], p.asking) == ("repelled", ("aliens", "free-turn"))


@pytest.mark.rule("modern.wolf.shot")
@pytest.mark.parametrize(
    ("unit", "action", "miss", "hit"),
    [
        ("terminator-flamer", "flame 4,0", None, [1]),
        ("terminator-plasma", "plasma 4,0", None, [1]),
        ("terminator-cyclone", "frag 4,0", [3, 3], [1, 4]),
        ("captain", "grenade 4,0", [4], [5]),
    ],
)
def test_every_kill_number_is_one_lower_against_a_wolf(unit, action, miss, hit):
    for dice in filter(None, (miss, hit)):
        p = marine_turn(">..>.#>", unit, WOLF, LORD, sections="aaabb#c", grenades=True)
        assert (A not in alive(p.play(action, dice=dice))) == (dice is hit)


@pytest.mark.rule("modern.wolf.shot")
@pytest.mark.parametrize(("dice", "dies"), [([5, 4], True), ([5, 3], False), ([4, 4], False)])
def test_a_fleshborer_kills_a_wolf_on_a_five_and_a_four(dice, dies):
    p = alien_turn("<#<.G", LORD, WOLF, aliens=["termagant"]).play("shoot 2,0", dice=dice)
    assert (A not in alive(p)) == dies


@pytest.mark.rule("modern.wolf.master-dies")
def test_wolves_leave_alive_when_their_master_dies():
    p = alien_turn(">#><G", "terminator", WOLF, LORD).play("assault", dice=[6, 6, 6, 1])
    assert alive(p) == {"terminator-1", "genestealer-1"}
    assert [event["args"]["piece"] for event in p.events("killed")] == [f"{LORD}-3"]


@pytest.mark.rule("modern.wolf.master-dies")
def test_wolves_leave_with_their_master_and_do_not_count_as_escaping():
    goal = {"zones": {"X": ["3,0"]}, "objectives": (Escape(2, ("X",)),)}
    p = marine_turn(">#>>", "terminator", WOLF, LORD, **goal).play(f"{LORD}-3", "leave")
    assert (alive(p), p.game.view()["goals"][0]["done"]) == ({"terminator-1"}, 1)


@pytest.mark.rule("modern.wolf.pack-attack", "modern.wolf.pack-pool")
def test_wolves_already_in_place_attack_together_with_all_their_points():
    p = marine_turn(">G<\n#>#", WOLF, WOLF, LORD)
    for _ in range(6 + 6):
        p.play("pack-assault", dice=[1, 1, 1, 1, 2, 2, 2])
    assert "pack-assault" not in p.actions()


@pytest.mark.rule("modern.wolf.pack-attack", "modern.wolf.pack-pool")
def test_a_wolf_with_no_point_left_has_no_share_in_the_pool():
    p = surround().play(B, "join-pack", "turn east", "turn west", "turn east", "turn west")
    p.play("turn east", "turn west", A)
    for _ in range(2):
        p.play("pack-assault", dice=[1, 1, 1, 1, 2, 2, 2])
        assert p.events("pack-attack")[-1]["args"]["count"] == 2


@pytest.mark.rule("modern.wolf.pack-pool")
def test_a_marines_own_win_leaves_the_pool_alone():
    p = marine_turn(">G<\n#>G", WOLF, WOLF, LORD, cp=6)
    p.play("turn north", "turn east", A, "join-pack", "pack-assault", dice=[1, 1, 1, 1, 2, 2, 2])
    p.play(f"{LORD}-3", "assault +1cp", dice=[6, 1, 1, 1])
    assert "pack-assault" in p.actions(A)


@pytest.mark.rule("modern.wolf.pack-attack")
@pytest.mark.parametrize(("gap", "allowed"), [(4, True), (5, False)])
def test_the_packs_target_must_be_within_six_of_the_master(gap, allowed):
    p = marine_turn(">" + "." * gap + ">G<", LORD, WOLF, WOLF)
    assert ("pack-assault" in p.actions(A)) == allowed


@pytest.mark.rule("modern.wolf.intercept")
def test_a_leap_gives_four_points_a_pounce_two_and_the_next_turn_six_again():
    p = alien_turn(">>......G", LORD, WOLF, aliens=["hormagaunt"]).play("leap 6,0 west")
    p.play("move 2,0", "move 3,0", "move 4,0", "move 5,0")
    assert p.play("end", "pass").piece(A)["ap"] == 6
    last = {"hormagaunt-1": {"ap": 1}}
    p = alien_turn(">..<.G", WOLF, LORD, aliens=["hormagaunt"], given=last)
    p.play("pounce", "pass", dice=[1, 1, 6])
    assert p.asking == ("marines", "intercept")
    assert p.play("move 1,0", "move 2,0").asking == ("aliens", "act")

"""Large blips, Termagants and Hormagaunts."""

import pytest

from tests.support.modern import ladder, squares
from tests.support.modern_turns import alien_turn, alive, marine_turn, refused, scores
from voidwreck.rules.hulk.objectives import Kill
from voidwreck.rules.hulk.scenario import Swarm
from voidwreck.rules.hulk.terrain import Cargo, Terrain

ALL = Swarm(termagants=True, hormagaunts=True, broodlords=1, raveners=1, large_blips=True)
HALL = """
    <#.....
    ##..b..
    ##.....
"""
WATCHING = {"terminator-1": {"overwatch": True}}


def species(value, swarm=ALL):
    p = alien_turn(HALL, blips=[value], swarm=swarm).play("convert")
    return [a.removeprefix("species ") for a in p.actions()] if p.asking[1] == "species" else []


def hatch(p, *actions):
    """Play on until the figures are placed and faced."""
    p.play(*actions)
    while p.asking[1] in ("place", "face"):
        p.play(p.actions()[0])
    return sorted(piece.unit.id for piece in p.state.pieces.values() if not piece.squad)


@pytest.mark.rule("modern.large-blip.stack")
def test_a_mission_may_add_two_each_of_four_five_and_six():
    plain, large = (marine_turn(">.", swarm=Swarm(large_blips=on)).state.pool for on in (0, 1))
    assert large == (*plain, 4, 4, 5, 5, 6, 6)
    assert hatch(alien_turn(HALL, blips=[6], swarm=ALL), "convert") == ["genestealer"] * 6


@pytest.mark.rule("modern.large-blip.overflow")
def test_models_with_no_room_are_lost_and_score_nothing():
    p = alien_turn("<#.b.", blips=[5], swarm=ALL, objectives=(Kill(2),))
    assert hatch(p, "convert") == ["genestealer"] * 3
    assert p.events("figures-lost")[0]["args"]["count"] == 2
    assert p.game.view()["goals"][0]["done"] == 0


@pytest.mark.rule("modern.species.choice")
def test_the_choice_follows_the_value_and_what_the_mission_allows():
    assert species(1) == ["genestealer", "termagant", "hormagaunt"]
    assert species(2) == ["genestealer", "hormagaunt"]
    assert species(3) == ["genestealer", "hormagaunt", "ravener", "broodlord"]
    assert species(4) == species(1, Swarm()) == species(3, Swarm(termagants=True)) == []


@pytest.mark.rule("modern.species.choice")
def test_the_alien_player_picks_in_an_involuntary_conversion_too():
    p = marine_turn("^..b.", blips=[2], swarm=ALL).play("turn east")
    assert p.asking == ("aliens", "species")
    assert p.play("species hormagaunt").asking == ("marines", "place")


@pytest.mark.rule("modern.species.limits")
@pytest.mark.parametrize(
    ("unit", "value", "most"), [("termagant", 1, 5), ("hormagaunt", 3, 12), ("ravener", 3, 3)]
)
def test_the_limits_count_the_dead_and_the_whole_blip_must_fit(unit, value, most):
    count = value if unit == "hormagaunt" else 1
    swarm = Swarm(termagants=True, hormagaunts=True, raveners=9, broodlords=1)
    for used in (most - count, most - count + 1):
        p = alien_turn(HALL, blips=[value], swarm=swarm)
        p.state.species = (unit,) * used
        assert (f"species {unit}" in p.play("convert").actions()) == (used + count <= most)


@pytest.mark.rule("modern.termagant.reveal", "modern.hormagaunt.reveal")
@pytest.mark.parametrize(
    ("unit", "value"), [("termagant", 1), ("hormagaunt", 1), ("hormagaunt", 2), ("hormagaunt", 3)]
)
def test_a_blip_becomes_its_value_in_the_smaller_species(unit, value):
    p = alien_turn(HALL, blips=[value], swarm=ALL)
    assert hatch(p, "convert", f"species {unit}") == [unit] * value
    assert (p.piece(f"{unit}-1")["square"], p.piece(f"{unit}-1")["ap"]) == ("4,1", 6)


@pytest.mark.rule("modern.termagant.fleshborer")
@pytest.mark.parametrize(
    ("dice", "dies"), [([6, 5], True), ([6, 6], True), ([4, 6], False), ([5, 5], False)]
)
def test_a_fleshborer_needs_a_six_and_a_five_and_never_improves(dice, dies):
    p = alien_turn(">#<.G", aliens=["termagant"]).play("shoot 2,0", dice=[1, 1])
    p.play("shoot 2,0", dice=dice)
    assert ("terminator-2" not in alive(p), p.piece("termagant-1")["ap"]) == (dies, 4)


@pytest.mark.rule("modern.termagant.fleshborer")
def test_it_needs_sight_and_range_and_shoots_no_door_and_not_on_the_move():
    def shots(plan, **fields):
        actions = alien_turn(plan, aliens=["termagant"], **fields).actions()
        return [action for action in actions if action.startswith(("shoot", "move-and-fire"))]

    assert shots("<" + "." * 11 + "G") == ["shoot 0,0"]
    assert shots("<" + "." * 12 + "G") == shots("<+.G") == shots("<.G", facings=["east"]) == []


@pytest.mark.rule("modern.termagant.shield")
@pytest.mark.parametrize(
    ("marine", "dice", "dies"),
    [(">", [6, 5, 5], False), (">", [6, 5, 6], True), (">", [6, 4], False), ("<", [6, 5], True)],
)
def test_a_shield_has_the_higher_die_of_a_frontal_kill_rolled_again(marine, dice, dies):
    p = alien_turn(f"{marine}.G#>", "terminator-hammer", aliens=["termagant"])
    assert ("terminator-hammer-1" not in alive(p.play("shoot 0,0", dice=dice))) == dies


@pytest.mark.rule("modern.termagant.overwatch", "modern.example.termagant-duel")
def test_overwatch_and_a_termagant_fire_in_turn():
    p = alien_turn(">....\n####G", aliens=["termagant"], facings=["north"], given=WATCHING)
    p.play("move-and-turn 4,0 west", "shoot 4,0", dice=[1, 3]).play("shoot 0,0", dice=[6, 4])
    assert p.piece("terminator-1")["markers"] == ["overwatch"]
    assert "termagant-1" not in alive(p.play("shoot 4,0", dice=[5, 2]))


def hormagaunt(plan, *marines, **fields):
    return alien_turn(plan, *marines, aliens=["hormagaunt"], **fields)


def leaps(p):
    return {action.split()[1] for action in p.actions() if action.startswith("leap")}


@pytest.mark.rule("modern.hormagaunt.leap", "modern.example.hormagaunt-three-leaps")
def test_three_leaps_cover_six_squares_for_three_points():
    p = hormagaunt(">.......G").play("leap 6,0 west", "leap 4,0 west", "leap 2,0 west")
    assert (p.piece("hormagaunt-1")["square"], p.piece("hormagaunt-1")["ap"]) == ("2,0", 3)
    assert "move 1,0" in p.actions()


@pytest.mark.rule("modern.hormagaunt.leap")
def test_a_leap_needs_a_marine_in_sight_and_two_free_steps_towards_him():
    assert leaps(hormagaunt(">...G..")) == {"2,0"}
    assert leaps(hormagaunt(">...G..", facings=["north"])) == {"2,0"}
    assert leaps(hormagaunt(">...G..", facings=["east"])) == set()
    assert leaps(hormagaunt(">+..G")) == leaps(hormagaunt(">.G")) == set()


@pytest.mark.rule("modern.hormagaunt.leap")
@pytest.mark.parametrize(("rubble", "left"), [("3,0", 5), ("2,0", 4)])
def test_only_the_landing_square_charges_for_rubble(rubble, left):
    p = hormagaunt(">...G", terrain=Terrain(rubble=squares(rubble))).play("leap 2,0 west")
    assert p.piece("hormagaunt-1")["ap"] == left


@pytest.mark.rule("modern.hormagaunt.leap-fire")
def test_a_leap_draws_one_shot_without_the_bonus_which_a_step_brings_back():
    p = hormagaunt(">.......G", given=WATCHING).play("move 7,0", "shoot 7,0", dice=[1, 2])
    p.play("leap 5,0 west", "shoot 5,0", dice=[5, 2])
    assert (len(p.events("shot")), p.asking) == (2, ("aliens", "act"))
    assert "hormagaunt-1" not in alive(p.play("move 4,0", "shoot 4,0", dice=[5, 2]))


@pytest.mark.rule("modern.hormagaunt.leap-fire")
def test_an_assault_cannon_keeps_its_five_against_a_leap():
    cannon = "terminator-assault-cannon"
    p = hormagaunt(">.......G", cannon, given={f"{cannon}-1": {"overwatch": True}})
    p.play("leap 6,0 west", "shoot 6,0", dice=[1, 2, 3]).play(
        "leap 4,0 west", "shoot 4,0", dice=[4, 4, 1]
    )
    assert "hormagaunt-1" not in alive(p.play("leap 2,0 west", "shoot 2,0", dice=[5, 1, 1]))


@pytest.mark.rule("modern.hormagaunt.pounce")
def test_a_pounce_on_the_last_point_attacks_at_once_with_plus_one():
    assert refused(hormagaunt(">.G"), "pounce") == "modern.hormagaunt.pounce"
    p = hormagaunt(">.G#>", given=WATCHING | {"hormagaunt-1": {"ap": 1}})
    p.play("pounce", dice=[4, 1, 4])
    assert (scores(p), p.events("shot")) == ((5, 4, "won"), [])
    assert p.piece("hormagaunt-1")["square"] == "1,0"


@pytest.mark.rule("modern.hormagaunt.land-adjacent", "modern.example.hormagaunt-overwatch")
def test_landing_beside_a_marine_gives_no_attack_and_no_bonus():
    p = alien_turn(">...\n###G", aliens=["hormagaunt"], facings=["north"], given=WATCHING)
    p.play("move-and-turn 3,0 west", "shoot 3,0", dice=[2, 5])
    p.play("leap 1,0 west", "shoot 1,0", dice=[4, 3])
    assert (p.events("assault"), p.piece("hormagaunt-1")["ap"]) == ([], 4)
    p.play("assault", dice=[4, 1, 4])
    assert (scores(p), p.piece("hormagaunt-1")["ap"]) == ((4, 4, "tie"), 3)


@pytest.mark.rule("modern.hormagaunt.leap")
def test_both_steps_of_a_leap_go_nearer_the_marine():
    assert leaps(hormagaunt("<...\n....\n....\n...G")) == {"1,1"}


@pytest.mark.rule("modern.hormagaunt.leap")
def test_a_leap_neither_enters_flames_nor_squeezes_between_two_obstacles():
    assert leaps(hormagaunt("......\n<....G")) == {"3,0", "3,1"}
    assert leaps(hormagaunt("...*..\n<....G")) == {"3,1"}
    # A wolf hinders a move, though not the view.
    for corner, landings in ((".", {"2,0", "2,1"}), ("#", set())):
        plan = f"<...{corner}\n...<G"
        p = alien_turn(plan, "wolf-lord", "fenrisian-wolf", aliens=["hormagaunt"])
        assert leaps(p) == landings


@pytest.mark.rule("modern.hormagaunt.leap", "modern.action.alien-free-turn")
@pytest.mark.parametrize(
    ("facing", "after"), [("west", {"west", "north", "south"}), ("north", {"west"})]
)
def test_the_free_turn_comes_before_a_leap_or_after_it_but_not_both(facing, after):
    actions = alien_turn("<...G", aliens=["hormagaunt"], facings=[facing]).actions()
    assert {action.split()[2] for action in actions if action.startswith("leap")} == after


@pytest.mark.rule("modern.hormagaunt.pounce")
def test_only_a_marine_is_pounced_on():
    fields = {"aliens": ["hormagaunt"], "given": {"hormagaunt-1": {"ap": 1}}}
    assert "pounce" in alien_turn("<<.G", "fenrisian-wolf", "wolf-lord", **fields).actions()
    assert "pounce" not in alien_turn("<<.G", "wolf-lord", "fenrisian-wolf", **fields).actions()


@pytest.mark.rule("modern.termagant.shield", "modern.canister.burden", "modern.ladder.sight")
@pytest.mark.parametrize(
    ("plan", "laid"),
    [
        (">.G", {"cargo": (Cargo("canister", squad=1),)}),
        (">\n=\n##G", {"shafts": (ladder("0,0", "2,0,1"),)}),
    ],
)
def test_a_shield_is_no_help_to_a_canisters_carrier_nor_against_another_level(plan, laid):
    p = alien_turn(plan, "terminator-hammer", aliens=["termagant"], terrain=Terrain(**laid))
    assert alive(p.play("shoot 0,0", dice=[6, 5])) == {"termagant-1"}


@pytest.mark.rule("modern.mission.ravener-swap")
def test_a_broodlord_uses_up_the_allowance_that_it_shares_with_raveners():
    swarm = Swarm(broodlords=1, raveners=1, monsters=1, hormagaunts=True)
    p = alien_turn("<#b.G", blips=[3], aliens=["broodlord"], swarm=swarm).play("blip-1", "convert")
    assert p.actions() == ["species genestealer", "species hormagaunt"]

"""The solo tables on top of the modern rules."""

import pytest

from tests.classic.support import given
from tests.solo.support import AlienTurn, deeds, first_target, order, told
from tests.support.modern import ladder, pit, squares
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.scenario import Swarm
from voidwreck.rules.hulk.terrain import Duct, Terrain
from voidwreck.rules.modern.objectives import Protect

ALL = Swarm(termagants=True, hormagaunts=True, broodlords=1, raveners=1)


class ModernTurn(AlienTurn):
    edition = "modern"
    trooper = "terminator"
    blip_mix = None

    def __init__(self, plan, *prepares, spare=True, **fields):
        super().__init__(plan, *prepares, spare=spare, **fields)


def points(name, count):
    return lambda state: state.ap.update({name: count})


def appeared(position):
    return told(position, "appeared", "piece", "square")


@pytest.mark.rule("solo.modern.species")
@pytest.mark.parametrize(
    ("value", "pick", "unit"),
    [
        (1, 1, "genestealer"),
        (1, 2, "termagant"),
        (1, 3, "hormagaunt"),
        (3, 2, "hormagaunt"),
        (3, 3, "broodlord"),
    ],
)
def test_the_species_is_a_random_pick_in_the_listed_order(value, pick, unit):
    swarm = Swarm(termagants=True, hormagaunts=True, broodlords=1)
    p = ModernTurn("<..b.", blips=[value], swarm=swarm, lots=[pick])
    assert appeared(p)[0] == (f"{unit}-1", "3,0")


@pytest.mark.rule("solo.modern.species")
@pytest.mark.parametrize(("pick", "unit"), [(3, "ravener"), (4, "broodlord")])
def test_a_ravener_is_listed_before_a_broodlord(pick, unit):
    p = ModernTurn(">" + "." * 9 + "b", blips=[3], swarm=ALL, lots=[pick])
    assert appeared(p)[0] == (f"{unit}-1", "10,0")


@pytest.mark.rule("solo.modern.species")
def test_a_wolf_in_the_way_is_attacked_but_a_marine_comes_first():
    pack = {"marines": ["lone-wolf", "fenrisian-wolf"]}
    assert first_target(ModernTurn("<>G", **pack))[0] == "fenrisian-wolf-2"
    assert first_target(ModernTurn(">G<", **pack))[0] == "lone-wolf-1"


@pytest.mark.rule("solo.modern.termagant")
def test_a_termagant_shoots_if_it_can_assaults_if_adjacent_and_otherwise_moves():
    def first(plan):
        p = ModernTurn(plan, aliens=["termagant"])
        return next(
            e["message"] for e in p.game.log() if e["message"] in ("shot", "assault", "moved")
        )

    assert [first(plan) for plan in ("<...G", ">G", "<" + "." * 12 + "G")] == [
        "shot",
        "assault",
        "moved",
    ]
    p = ModernTurn("<" + "." * 12 + "G", aliens=["termagant"])
    assert (deeds(p, "termagant-1"), len(p.events("shot"))) == (["12,0"], 5)


@pytest.mark.rule("solo.modern.termagant")
def test_it_shoots_by_priority_and_keeps_to_the_sight_bar():
    marines = {"marines": ["terminator", "terminator-claws"], "aliens": ["termagant"]}
    p = ModernTurn("<...\n...G\n<...", **marines)
    assert first_target(p) == ("terminator-claws-2", "shot", "unarmed")
    p = ModernTurn(">....\n####.\n####G", aliens=["termagant"], facings=["north"], dice=[1])
    assert told(p, "solo-stop-sight", "piece") == ["termagant-1"]


@pytest.mark.rule("solo.modern.hormagaunt")
def test_a_hormagaunt_leaps_and_pounces_on_its_last_point():
    p = ModernTurn(">" + "." * 11 + "G", aliens=["hormagaunt"], dice=[6, 1, 6])
    assert deeds(p, "hormagaunt-1") == ["10,0", "8,0", "6,0", "4,0", "2,0", "1,0", "terminator-1"]
    assert told(p, "assault", "attack") == [7]


@pytest.mark.rule("solo.modern.hormagaunt")
def test_only_the_landing_square_meets_the_sight_bar():
    plan = """
        <....G
        ####.#
        ####.#
        ####^#
    """
    p = ModernTurn(
        plan, points("hormagaunt-1", 1), aliens=["hormagaunt"], marines=["terminator-claws"]
    )
    assert deeds(p, "hormagaunt-1") == ["3,0"]


@pytest.mark.rule("solo.modern.ravener")
def test_a_three_burrows_to_a_marine_surfaces_facing_him_and_attacks():
    p = ModernTurn(">..+.b", blips=[3], swarm=ALL, dice=[1, 1, 1, 1, 2])
    assert (appeared(p), deeds(p, "ravener-1")) == ([("ravener-1", "1,0")], ["terminator-1"])
    assert p.game.view()["terrain"]["breaches"] == ["1,0"]


@pytest.mark.rule("solo.modern.ravener")
@pytest.mark.parametrize(("plan", "value"), [(">..+..b", 3), (">..+.b", 2)])
def test_it_does_not_burrow_without_a_point_to_attack_or_the_right_value(plan, value):
    assert ModernTurn(plan, blips=[value], swarm=ALL).events("breached") == []


@pytest.mark.rule("solo.modern.ravener")
def test_flames_block_a_genestealer_but_not_a_ravener():
    assert deeds(ModernTurn("<.*G"), "genestealer-1") == []
    p = ModernTurn("<.*G", aliens=["ravener"])
    assert deeds(p, "ravener-1")[:3] == ["2,0", "1,0", "terminator-1"]


@pytest.mark.rule("solo.modern.links")
def test_aliens_take_ladders_and_attack_from_the_far_end():
    terrain = Terrain(shafts=(ladder("1,0", "1,0,1"),))
    p = ModernTurn("#.G\n=\n#..>", terrain=terrain)
    assert deeds(p, "genestealer-1")[:4] == ["1,0", "1,0,1", "2,0,1", "terminator-1"]
    p = ModernTurn("#.G\n=\n#>", terrain=terrain, dice=[5])
    assert deeds(p, "genestealer-1")[:2] == ["1,0", "terminator-1"]


@pytest.mark.rule("solo.modern.links")
def test_a_route_pays_the_real_price_of_a_pit_or_a_duct():
    terrain = Terrain(shafts=(pit("2,0", "2,0,1"), ladder("3,0", "3,0,1")))
    p = ModernTurn("<...\n=\n##G.", facings=["east"], terrain=terrain)
    assert deeds(p, "genestealer-1")[0] == "2,0"
    terrain = Terrain(ducts=(Duct(squares("1,0", "2,0", "3,0", "4,0", "5,0")),))
    p = ModernTurn("#>###G", terrain=terrain)
    assert deeds(p, "genestealer-1")[:4] == ["4,0", "3,0", "2,0", "terminator-1"]


@pytest.mark.rule("solo.modern.links", "solo.mission.objective")
def test_only_scenery_that_the_marines_protect_is_attacked():
    terrain = Terrain(scenery={parse_square("2,0"): "tank"})
    assert deeds(ModernTurn("<..G", terrain=terrain), "genestealer-1") == []
    p = ModernTurn("<.AG", terrain=terrain, objectives=(Protect(("A",), 3),), dice=[6])
    assert (deeds(p, "genestealer-1"), p.game.outcome.winner) == (["tank"], "aliens")


@pytest.mark.rule("solo.modern.breach")
def test_a_breach_is_an_entry_for_the_table_and_its_blip_has_three_points():
    fields = {"terrain": Terrain(breaches=squares("9,0")), "blips_per_turn": 1}
    p = ModernTurn("<" + "." * 12 + "@", swarm=Swarm(breach_blips=False), dice=[2], **fields)
    assert (appeared(p), deeds(p, "blip-1")) == ([("blip-1", "9,0")], ["8,0", "7,0", "6,0"])


@pytest.mark.rule("solo.modern.breach")
def test_a_new_breach_is_sited_as_an_ambush_is_and_its_own_blip_needs_no_roll():
    p = ModernTurn("<" + "." * 9, swarm=Swarm(new_breaches=1))
    assert (told(p, "breached", "square"), appeared(p)[0]) == (["6,0"], ("blip-1", "6,0"))
    assert not [event for event in p.game.log() if event["message"].startswith("solo-spawn")]
    p = ModernTurn("<...", swarm=Swarm(new_breaches=1), lots=[2])
    assert told(p, "breached", "square") == ["3,0"]


@pytest.mark.rule("solo.modern.species")
def test_genestealers_are_not_picked_when_no_model_is_left():
    swarm = Swarm(termagants=True, hormagaunts=True)
    p = ModernTurn("<..b.#" + "G" * 22, blips=[1], swarm=swarm, lots=[1])
    assert appeared(p)[:1] == [("termagant-23", "3,0")]


@pytest.mark.rule("solo.modern.ravener", "solo.move.sight-bar")
def test_a_ravener_that_surfaced_unseen_keeps_out_of_sight_after_its_kill():
    plan = """
        ..<.b
        .####
        ^####
    """
    p = ModernTurn(plan, blips=[3], swarm=ALL, dice=[6, 6, 6, 6, 1])
    assert deeds(p, "ravener-1") == ["terminator-1", "2,0", "1,0"]


@pytest.mark.rule("solo.mission.objective")
@pytest.mark.parametrize(("zones", "struck"), [("AB", "0,0"), ("BA", "4,0")])
def test_several_objectives_rank_in_the_missions_order(zones, struck):
    terrain = Terrain(scenery=dict.fromkeys(squares("0,0", "4,0"), "tank"))
    goals = tuple(Protect((zone,), 3) for zone in zones)
    p = ModernTurn("A..GB#>", terrain=terrain, objectives=goals)
    assert set(told(p, "assault", "square")) == {struck}


@pytest.mark.rule("solo.turn.order", "solo.modern.breach")
def test_a_figure_revealed_on_a_breach_waits_for_a_nearer_one():
    fields = {"terrain": Terrain(breaches=squares("6,0")), "streams": {"blips": [1]}}
    p = ModernTurn("G>.....\n#######\n>", facings=["east"], dice=[6, 6, 6, 1], **fields)
    assert order(p) == "G1 G2"


@pytest.mark.rule("solo.priority.table")
@pytest.mark.parametrize(("shots", "why"), [(1, "lot"), (0, "unarmed")])
def test_a_loaded_launcher_is_firepower_though_the_bolter_is_jammed(shots, why):
    jammed = given("terminator-cyclone-1", jammed=True, shots=shots)
    assert first_target(ModernTurn(">.G.<", jammed, marines=["terminator-cyclone"]))[2] == why


@pytest.mark.rule("solo.priority.table", "solo.modern.links")
def test_a_marine_on_another_level_does_not_count_as_looking_away():
    p = ModernTurn(">.G.\n=\n#<..", terrain=Terrain(shafts=(ladder("3,0", "3,0,1"),)))
    assert first_target(p) == ("terminator-1", "reach", "lot")


@pytest.mark.rule("solo.modern.hormagaunt")
def test_a_hormagaunt_shortens_its_stride_so_as_to_leap_over_a_watched_square():
    plan = """
        <....G
        ###.##
        ###.##
        ###^##
    """
    p = ModernTurn(plan, aliens=["hormagaunt"], marines=["terminator-claws"])
    assert deeds(p, "hormagaunt-1")[:4] == ["4,0", "2,0", "1,0", "terminator-claws-1"]


@pytest.mark.rule("solo.modern.ravener")
def test_it_surfaces_on_the_square_nearest_the_blip():
    assert appeared(ModernTurn(".^.b", blips=[3], swarm=ALL)) == [("ravener-1", "2,0")]


@pytest.mark.rule("solo.modern.links", "solo.mass.spread")
def test_a_mass_attack_spreads_up_a_ladder():
    fields = {"terrain": Terrain(shafts=(ladder("9,1", "9,1,1"),)), "facings": ["north"] * 2}
    plan = ">.........\n#########G\n=\n#\n#########G"
    sections = "aaaaaaaaaa\n#########b\n=\n#\n#########c"
    p = ModernTurn(plan, sections=sections, dice=[5], **fields)
    assert told(p, "solo-mass-spread", "piece", "other") == [("genestealer-2", "genestealer-1")]


@pytest.mark.rule("solo.modern.links", "solo.spawn.ambush")
def test_a_duct_never_takes_an_ambush_blip():
    terrain = Terrain(ducts=(Duct(squares("4,0", "5,0", "6,0", "7,0", "8,0")),))
    p = ModernTurn("<....###.", terrain=terrain, blips_per_turn=1, dice=[1])
    assert told(p, "solo-spawn-no-ambush", "piece") == ["blip-1"]


@pytest.mark.rule("solo.modern.breach", "solo.term.distance")
@pytest.mark.parametrize(("breach", "square"), [("8,0", "8,0"), ("9,0", None)])
def test_a_breach_beats_an_area_only_if_nearer_than_the_area_itself(breach, square):
    fields = {"terrain": Terrain(breaches=squares(breach)), "swarm": Swarm(breach_blips=False)}
    p = ModernTurn("<.........\n########@#", blips_per_turn=1, dice=[2], **fields)
    assert appeared(p)[0] == ("blip-1", square)


@pytest.mark.rule("solo.modern.breach")
def test_a_new_breach_tries_the_next_marine_before_a_random_square():
    p = ModernTurn("<#<........", swarm=Swarm(new_breaches=1))
    assert told(p, "breached", "square") == ["8,0"]

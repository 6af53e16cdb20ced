"""Torpedoes, breaches, the turbo-lift and vacuum; and doors that stick."""

import pytest

from tests.support.modern import NewModernGame, ladder, squares
from tests.support.modern_turns import alien_turn, marine_turn, refused
from tests.support.position import scenario_of
from voidwreck.engine.squares import NORTH, parse_square
from voidwreck.rules.hulk.scenario import Squad, Swarm
from voidwreck.rules.hulk.terrain import Dock, Duct, Lift, Stop, Terrain
from voidwreck.rules.modern.doors import can_stick

FIVE = ("terminator",) * 4 + ("terminator-flamer",)
DOCKS = tuple(
    Dock(number, squares(*(f"{x},{y}" for y in range(1, 7))), NORTH)
    for number, x in ((1, 0), (2, 2), (3, 4), (4, 6), (5, 8), (5, 10))
)
ORDER = [
    f"choose {name}"
    for name in ("terminator-flamer-5", "terminator-3", "terminator-1", "terminator-2")
]


def boarding(squads=1):
    fields = {"squads": (Squad(FIVE, torpedo=1),) * squads, "terrain": Terrain(docks=DOCKS)}
    return NewModernGame(scenario_of("." * 11, **fields))


@pytest.mark.rule("modern.torpedo.arrival", "modern.torpedo.section")
def test_the_squad_is_ordered_then_docks_by_the_die_before_the_command_phase():
    p = boarding()
    assert (p.asking, p.events("command-drawn")) == (("marines", "torpedo"), [])
    p.play(*ORDER, dice=[3])
    aboard = sorted(p.game.view()["pieces"], key=lambda piece: piece["square"])
    assert [piece["id"][-1] for piece in aboard] == list("53124")
    assert [(piece["square"], piece["facing"]) for piece in aboard] == [
        (f"4,{y}", "north") for y in range(2, 7)
    ]
    assert p.asking == ("marines", "act")


@pytest.mark.rule("modern.torpedo.arrival")
@pytest.mark.parametrize(("die", "ramps"), [(5, [8, 10]), (6, [0, 2, 4, 6, 8, 10])])
def test_the_player_picks_among_a_sections_places_and_on_a_six_among_all(die, ramps):
    assert boarding().play(*ORDER, dice=[die]).actions() == [f"place {x},1" for x in ramps]


@pytest.mark.rule("modern.torpedo.overlap")
def test_a_second_torpedo_rolls_until_it_can_dock():
    p = boarding(2).play(*ORDER, dice=[3])
    p.play(*(f"choose terminator-{number}" for number in (6, 7, 8, 9)), dice=[3, 3, 1])
    assert p.piece("terminator-6")["square"] == "0,2"


@pytest.mark.rule("modern.torpedo.section")
def test_torpedo_and_ramp_are_one_section_and_an_empty_dock_is_wall():
    p = boarding().play(*ORDER, dice=[3]).play("terminator-flamer-5", "flame 4,1", dice=[1] * 5)
    assert p.game.view()["flames"] == [f"4,{y}" for y in range(1, 7)]
    p = boarding().play(*ORDER, dice=[3]).play("terminator-flamer-5", "move 4,1", "move 3,0")
    assert refused(p, "move 2,1") == "classic.move.blocked"


def breached(plan, *at, **fields):
    return alien_turn(
        plan, terrain=Terrain(breaches=squares(*at)), streams={"blips": [1, 1]}, **fields
    )


@pytest.mark.rule("modern.breach.place", "modern.breach.reinforce")
def test_a_new_breach_goes_on_a_free_square_away_from_marines_and_serves_at_once():
    p = alien_turn("<..G.", swarm=Swarm(new_breaches=1))
    assert (p.asking, p.actions()) == (("aliens", "breach"), ["place 2,0", "place 4,0"])
    assert p.play("place 4,0").piece("blip-1")["square"] == "4,0"
    assert p.play("end", "end").asking == ("aliens", "act")


@pytest.mark.rule("modern.breach.place")
def test_marines_walk_over_a_breach():
    p = marine_turn(">..", terrain=Terrain(breaches=squares("1,0"))).play("move 1,0", "move 2,0")
    assert p.piece("terminator-1")["ap"] == 2


@pytest.mark.rule("modern.breach.reinforce")
def test_every_breach_gets_a_blip_on_top_of_the_reinforcements():
    p = breached("<....@", "2,0", "3,0", blips_per_turn=1)
    assert [p.piece(f"blip-{n}")["square"] for n in (1, 2, 3)] == ["2,0", "3,0", None]
    assert p.actions() == ["assign entry-1"]


@pytest.mark.rule("modern.breach.reinforce")
def test_a_mission_may_have_breaches_take_the_ordinary_reinforcements_instead():
    p = breached("<....@", "2,0", blips_per_turn=1, swarm=Swarm(breach_blips=False))
    assert p.actions() == ["assign entry-1", "place 2,0"]
    assert p.play("place 2,0").piece("blip-1")["ap"] == 3


@pytest.mark.rule("modern.breach.blocked")
@pytest.mark.parametrize("plan", ["<.G.", "<.*.", ".<..", "..<."])
def test_a_piece_flames_or_a_marine_beside_it_close_a_breach(plan):
    assert breached(plan, "2,0").events("appeared") == []


@pytest.mark.rule("modern.breach.half-move", "modern.breach.reinforce")
def test_a_blip_from_a_breach_and_its_figures_have_three_points_that_turn():
    p = breached("<...", "2,0")
    assert p.piece("blip-1")["ap"] == 3
    assert p.play("convert", "face west").piece("genestealer-1")["ap"] == 3
    p = breached(">...", "2,0").play("face west")
    assert p.piece("genestealer-1")["ap"] == 3
    assert p.play("end", "end").piece("genestealer-1")["ap"] == 6


CABIN = [f"{x},{y}" for y in (0, 1) for x in (2, 3, 4)]
TURBO = Terrain(
    lifts=(
        Lift(
            (
                Stop(squares(*CABIN), parse_square("1,0")),
                Stop(squares(*(f"{square},1" for square in CABIN)), parse_square("1,0,1")),
            ),
            turbo=True,
        ),
    )
)


def turbo(upper, lower="....."):
    return marine_turn(f"{upper}\n##...\n=\n{lower}\n##...", terrain=TURBO)


@pytest.mark.rule("modern.turbo-lift.operate")
def test_a_marine_in_it_or_on_either_landing_runs_it_once_a_turn_for_free():
    assert "run-turbo-lift" not in turbo(">....").actions()
    assert "run-turbo-lift" in turbo(".....", ".>...").actions()
    p = turbo(".>...").play("run-turbo-lift")
    assert (p.piece("terminator-1")["ap"], p.game.view()["terrain"]["lifts"][0]["stop"]) == (4, 1)
    assert refused(p, "run-turbo-lift") == "modern.turbo-lift.operate"


@pytest.mark.rule("modern.turbo-lift.operate")
def test_it_never_runs_in_the_aliens_turn():
    p = turbo("..>.G").play("end")
    assert "run-turbo-lift" not in p.actions()
    assert "run-turbo-lift" not in p.play("move 3,0").actions()


@pytest.mark.rule("modern.turbo-lift.carry")
def test_riders_keep_everything_and_the_landing_left_is_a_dead_end():
    p = turbo(".>>.G").play("terminator-2", "overwatch", "run-turbo-lift")
    rider = p.piece("terminator-2")
    assert [rider[key] for key in ("square", "facing", "ap", "markers")] == [
        "2,0,1",
        "east",
        2,
        ["overwatch"],
    ]
    assert p.piece("genestealer-1")["square"] == "4,0,1"
    assert refused(p, "terminator-1", "move 2,0") == "classic.move.blocked"


@pytest.mark.rule("modern.vacuum.extent")
def test_vacuum_spreads_by_open_doors_and_shafts_but_not_by_ducts():
    terrain = Terrain(
        vacuum=squares("0,0"),
        shafts=(ladder("3,0", "3,0,1"),),
        ducts=(Duct(squares("0,0", "0,1", "0,2", "0,3", "0,4")),),
    )
    p = marine_turn(".>+.\n#\n#\n#\n.\n=\n###.", terrain=terrain)
    assert p.game.view()["terrain"]["vacuum"] == ["0,0", "1,0"]
    assert p.play("door 2,0").game.view()["terrain"]["vacuum"] == [
        "0,0",
        "1,0",
        "2,0",
        "3,0",
        "3,0,1",
    ]
    assert p.play("door 2,0").game.view()["terrain"]["vacuum"] == ["0,0", "1,0"]


@pytest.mark.rule("modern.vacuum.assault")
@pytest.mark.parametrize(
    ("plan", "units", "pools"),
    [
        (">G", ["terminator"], [2, 1]),
        (">G", ["terminator-hammer"], [1, 1]),
        ("<>G", ["lone-wolf", "fenrisian-wolf"], [2, 2]),
    ],
)
def test_only_the_alien_loses_a_die_in_vacuum(plan, units, pools):
    p = alien_turn(plan, *units, terrain=Terrain(vacuum=squares("0,0")))
    p.play("assault", dice=[1] * sum(pools))
    assert list(map(len, p.events("melee-rolled")[0]["dice"])) == pools


@pytest.mark.rule("modern.mission.stuck-doors-when")
@pytest.mark.parametrize(
    ("others", "per_turn", "tested"),
    [
        (["terminator"] * 5, 1, True),
        (["terminator"] * 4, 1, False),
        (["terminator"] * 5, 2, False),
        (["terminator"] * 5, 0, False),
        (["wolf-lord", *["fenrisian-wolf"] * 4], 1, True),
    ],
)
def test_doors_stick_with_one_reinforcement_and_more_than_five_models(others, per_turn, tested):
    p = marine_turn(">+." + "<" * len(others), "terminator", *others, blips_per_turn=per_turn)
    assert len(p.play("door 1,0", dice=[6] * tested).events("door-tested")) == tested


@pytest.mark.rule("modern.mission.stuck-doors-when")
@pytest.mark.parametrize(("arrival", "sticking"), [(1, True), (2, False)])
def test_a_squad_that_boards_after_the_first_turn_does_not_count(arrival, sticking):
    squads = (Squad(("terminator",)), Squad(("terminator",) * 5, torpedo=arrival))
    assert can_stick(scenario_of(".", squads=squads, blips_per_turn=1)) == sticking


@pytest.mark.rule("modern.mission.stuck-doors-roll")
def test_an_alien_opens_a_door_without_a_roll():
    p = alien_turn("<<<<<<#.+G", blips_per_turn=1).play("door 8,0")
    assert (p.events("door-tested"), p.game.view()["doors"]) == ([], {"8,0": "open"})


@pytest.mark.rule("modern.mission.stuck-doors-roll")
def test_a_one_or_two_sticks_a_door_for_everyone_until_it_is_destroyed():
    p = marine_turn("<<<<<>+G", blips_per_turn=1).play("terminator-6", "door 6,0", dice=[2])
    assert (p.game.view()["doors"], p.piece("terminator-6")["ap"]) == ({"6,0": "closed"}, 3)
    assert "door 6,0" not in p.actions()
    assert {"shoot 6,0", "assault"} <= set(p.actions())
    assert "door 6,0" not in p.play("end").actions()


@pytest.mark.rule("modern.mission.stuck-doors-roll")
def test_a_door_is_tested_only_once():
    p = marine_turn("<<<<<>+.", blips_per_turn=1).play("terminator-6", "door 6,0", dice=[3])
    assert p.play("door 6,0", "door 6,0").game.view()["doors"] == {"6,0": "open"}


@pytest.mark.rule("modern.vacuum.extent")
def test_a_crate_lets_the_air_out_but_a_door_holds_it_even_at_a_corner():
    laid = Terrain(vacuum=squares("0,0"), scenery={parse_square("1,0"): "crate"})
    p = marine_turn("..>+\n###.", terrain=laid)
    assert p.game.view()["terrain"]["vacuum"] == ["0,0", "1,0", "2,0"]


@pytest.mark.rule("modern.breach.place")
def test_no_breach_opens_under_a_door():
    assert alien_turn("<../.", swarm=Swarm(new_breaches=1)).actions() == ["place 2,0", "place 4,0"]


@pytest.mark.rule("modern.turbo-lift.operate", "modern.lift.destroy")
def test_the_turbo_lift_is_no_target():
    stops = tuple(Stop(squares(f"1,0{n}"), parse_square(f"0,0{n}")) for n in ("", ",1"))
    p = marine_turn(">.\n=\n..", terrain=Terrain(lifts=(Lift(stops, turbo=True),)))
    assert {"shoot 1,0", "assault"}.isdisjoint(p.actions())

"""The tactician as the Marines of the later editions, in small positions."""

import pytest

from tests.players.support import aliens, answer, moves, play_out, play_phase, unscripted
from tests.support.modern import ModernPosition, NewModernGame, ladder, pit, squares
from tests.support.position import scenario_of
from voidwreck.engine.squares import SOUTH, parse_square
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape
from voidwreck.rules.hulk.scenario import Squad
from voidwreck.rules.hulk.terrain import Cargo, Console, Lift, Stop, Terrain
from voidwreck.rules.modern.objectives import (
    Cleanse,
    Destroy,
    Glands,
    Operate,
    Poison,
    Protect,
    Retrieve,
    Seek,
    Slay,
)
from voidwreck.rules.modern.state import Item

OUT = (Escape(1, ("X",)),)


def wins(position, rounds=12):
    return play_out(position, rounds, aliens="idle") == "marines"


def kinds(actions):
    return [action.split()[0] for action in actions]


def scenery(**things):
    return {square: kind for kind, names in things.items() for square in squares(*names.split())}


def test_he_climbs_a_ladder_to_the_exit():
    terrain = Terrain(shafts=(ladder("3,0", "3,0,1"),))
    assert wins(ModernPosition(">...\n=\nX...", terrain=terrain, objectives=OUT))


def test_he_walks_round_a_bottomless_pit():
    terrain = Terrain(shafts=(pit("2,0"),))
    assert wins(ModernPosition(">.....X\n.....", terrain=terrain, objectives=OUT))


def test_he_drops_down_a_pit_that_is_the_only_way():
    terrain = Terrain(shafts=(pit("3,0", "3,0,1"),))
    assert wins(ModernPosition(">...\n=\n......X", terrain=terrain, objectives=OUT))


@pytest.mark.parametrize("unit", ["terminator", "terminator-chainfist", "terminator-hammer"])
def test_he_breaks_through_a_stuck_door_and_a_crate(unit):
    terrain = Terrain(stuck_doors=squares("2,0"), scenery=scenery(crate="5,0"))
    assert wins(ModernPosition(">.+....X", marines=[unit], terrain=terrain, objectives=OUT), 20)


def test_he_rides_a_lift_off_the_map():
    terrain = Terrain(lifts=(Lift((Stop(squares("4,0", "5,0"), parse_square("3,0")),)),))
    position = ModernPosition(">..+..", sections="aaaabb", terrain=terrain, objectives=(Escape(1),))
    assert wins(position)


@pytest.mark.parametrize("turbo", [False, True])
def test_two_ride_a_lift_to_another_level(turbo):
    stops = (
        Stop(squares("4,0", "5,0"), parse_square("3,0")),
        Stop(squares("4,0,1", "5,0,1"), parse_square("3,0,1")),
    )
    position = ModernPosition(
        ">>.+..\n=\nX..+..".replace("+", "." if turbo else "+"),
        sections="aaaabb\n=\nccccdd",
        terrain=Terrain(lifts=(Lift(stops, turbo),)),
        objectives=(Escape(2, ("X",)),),
    )
    assert wins(position)


def test_the_apothecary_recovers_glands():
    def fallen(state):
        state.items = (Item("body-1", "body", parse_square("7,0")),)

    position = ModernPosition(
        ">>......\n###.####", marines=["apothecary"], objectives=(Glands(1),), prepare=fallen
    )
    assert wins(position)


def test_a_squad_deploys_before_the_beacon_s_bearer_is_on_the_map():
    scenario = scenario_of(
        "AAA...",
        squads=(Squad(("terminator", "terminator"), ("A",)),),
        terrain=Terrain(cargo=(Cargo("beacon", squad=1),)),
        objectives=(Escape(2),),
    )
    assert wins(NewModernGame(scenario))


def test_the_beacon_waits_for_all_who_must_leave():
    terrain = Terrain(cargo=(Cargo("beacon", squad=1),))
    plan = "#######...\n>......>..\n#######..."
    assert wins(ModernPosition(plan, terrain=terrain, objectives=(Escape(2),)))


def test_he_works_a_console():
    terrain = Terrain(consoles=(Console(parse_square("4,0"), SOUTH),))
    assert wins(ModernPosition("#######\n>......", terrain=terrain, objectives=(Operate(1),)))


@pytest.mark.parametrize("kind", [Destroy, Seek])
def test_he_wrecks_what_the_mission_names(kind):
    terrain = Terrain(scenery=scenery(tank="4,1 6,1"))
    assert wins(ModernPosition(">......\n####A#A", terrain=terrain, objectives=(kind(("A",)),)))


def test_he_fetches_an_object_and_takes_it_out():
    terrain = Terrain(cargo=(Cargo("archive", parse_square("6,0")),))
    objectives = (Retrieve("archive", 1, ("X",)),)
    assert wins(ModernPosition("X>>....", terrain=terrain, objectives=objectives))


def test_a_bearer_puts_his_canister_down_to_break_a_door():
    terrain = Terrain(
        cargo=(Cargo("canister", squad=1),),
        stuck_doors=squares("3,0"),
        scenery=scenery(pump="7,0"),
    )
    assert wins(ModernPosition(">..+....", terrain=terrain, objectives=(Poison(),)), 20)


def test_nobody_leaves_before_the_rest_of_the_mission_is_done():
    position = ModernPosition(
        "X<.....A",
        terrain=Terrain(scenery=scenery(control="7,0")),
        objectives=(*OUT, Destroy(("A",))),
        needs_all=True,
    )
    assert wins(position, 20)


def test_a_comrade_makes_way_for_the_flamer():
    position = ModernPosition(
        ">>......A\n####.####",
        sections="aaaaaaabb\n####a####",
        marines=["terminator-flamer"],
        objectives=(Burn(("A",)),),
    )
    assert wins(position)


@pytest.mark.parametrize(
    ("objective", "unit"), [(Cleanse(), "genestealer"), (Slay("termagant"), "termagant")]
)
def test_he_hunts_down_an_alien_that_will_not_come(objective, unit):
    plan = ">.....\n#####.\n#####.\n#####.\n#####.\n#####G"
    position = ModernPosition(plan, aliens=[unit], objectives=(objective,), blip_mix=(1,))
    for _ in moves(unscripted(position), aliens="idle"):
        if not aliens(position.state) or position.state.round > 12:
            break
    assert not aliens(position.state)


def test_a_fighter_with_no_gun_goes_on_guard():
    assert play_phase(ModernPosition(">...G", marines=["sergeant-hammer"]))[-1] == "guard"


def test_an_empty_assault_cannon_is_reloaded():
    def empty(state):
        state.change(state.pieces["terminator-assault-cannon-1"], shots=0)

    position = ModernPosition(">....", marines=["terminator-assault-cannon"], prepare=empty)
    assert "reload" in kinds(play_phase(position))


def test_plasma_is_fired_once_at_a_pack():
    position = ModernPosition(
        ">........GGG", sections="aaaaaaaabbbb", marines=["terminator-plasma"], cp=6
    )
    assert kinds(play_phase(position)).count("plasma") == 1


@pytest.mark.parametrize("unit", ["terminator-plasma", "terminator-flamer"])
def test_a_section_weapon_spares_a_comrade(unit):
    position = ModernPosition(">....GG\n######v", sections="aaaabbb\n######b", marines=[unit])
    assert not {"plasma", "flame"} & set(kinds(play_phase(position)))


def test_missiles_are_spent_on_a_monster():
    position = ModernPosition(">.....G", marines=["terminator-cyclone"], aliens=["broodlord"])
    assert "krak" in kinds(play_phase(position))


@pytest.mark.parametrize(("unit", "power"), [("librarian", "storm"), ("rune-priest", "hurricane")])
def test_a_psyker_strikes_aliens_behind_a_door(unit, power):
    position = ModernPosition(">.+GGG", sections="aaabbb", marines=[unit])
    assert any(kind.startswith((power, "lightning")) for kind in kinds(play_phase(position)))


def test_psi_wins_a_close_assault_that_was_lost():
    position = ModernPosition(">G", turn="aliens", cp=1, marines=["librarian"])
    position.play("genestealer-1", "assault", dice=[4, 1, 1, 2])
    assert answer(position.game) == "psi 2"


@pytest.mark.parametrize(("cp", "expected"), [(1, "redraw"), (6, "pass")])
def test_only_a_low_counter_is_drawn_again(cp, expected):
    assert answer(ModernPosition(">..", marines=["sergeant-sword"], cp=cp).game) == expected


def test_two_wolves_attack_as_a_pack():
    position = ModernPosition(
        "#>...\n>>..G\n#....", marines=["fenrisian-wolf", "lone-wolf", "fenrisian-wolf"]
    )
    assert "pack-assault" in kinds(play_phase(position))


def test_a_gunner_watches_the_corridor_by_which_they_must_come():
    done = play_phase(ModernPosition("<.....\n#####.\n#####G"))
    assert [each.split()[1] for each in done if each.startswith("turn")][-1] == "east"
    assert "overwatch" in done


def test_a_jam_is_cleared_as_the_next_alien_comes():
    def jammed(state):
        state.change(state.pieces["terminator-1"], overwatch=True, jammed=True)

    position = ModernPosition(">....G", turn="aliens", cp=4, prepare=jammed)
    position.play("genestealer-1", "move 4,0")
    assert answer(position.game).startswith("clear-jam")


def test_two_marines_part_to_blockade_both_entries():
    plan = "@" + "." * 12 + "<>" + "." * 12 + "@"
    assert wins(ModernPosition(plan, objectives=(Blockade(),)), 3)


def test_the_flamer_keeps_his_last_shot_for_the_target():
    def kinds_with(shots):
        def loaded(state):
            state.change(state.pieces["terminator-flamer-1"], shots=shots)

        position = ModernPosition(
            "A" + "." * 20 + ">...GGG",
            sections="a" + "b" * 22 + "ccccc",
            marines=["terminator-flamer"],
            objectives=(Burn(("A",)),),
            prepare=loaded,
        )
        return kinds(play_phase(position))

    assert "flame" in kinds_with(6)
    assert "flame" not in kinds_with(1)


def test_the_foremost_marine_leaves_the_canister_to_the_one_behind():
    terrain = Terrain(cargo=(Cargo("canister", parse_square("2,1")),), scenery=scenery(pump="12,0"))
    position = ModernPosition(">>...........\n...#######.", terrain=terrain, objectives=(Poison(),))
    play_phase(position)
    assert position.state.items[0].carrier == "terminator-1"


def test_a_guard_stands_between_the_entry_and_what_he_protects():
    position = ModernPosition(
        "A<.........@",
        terrain=Terrain(scenery=scenery(tank="0,0")),
        objectives=(Protect(("A",), 3),),
    )
    assert wins(position)
    assert position.piece("terminator-1")["facing"] == "east"

"""The tactician as the aliens of the later editions, in small positions."""

from tests.players.support import answer, moves, play_out, play_phase, unscripted
from tests.support.modern import ModernPosition, ladder, squares
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.objectives import Escape
from voidwreck.rules.hulk.scenario import Swarm
from voidwreck.rules.hulk.terrain import Duct, Terrain
from voidwreck.rules.modern.objectives import Protect, Slay
from voidwreck.rules.modern.state import Item


def turn(plan, **fields):
    return play_phase(ModernPosition(plan, turn="aliens", **fields))


def kinds(actions):
    return [action.split()[0] for action in actions]


def test_a_termagant_shoots_from_afar():
    assert "shoot" in kinds(turn(">.........G", aliens=["termagant"]))


def test_a_hormagaunt_leaps_to_a_marine_that_it_could_not_run_to():
    done = kinds(turn(">........G", aliens=["hormagaunt"]))
    assert "leap" in done
    assert {"assault", "pounce"} & set(done)


def test_a_hormagaunt_pounces_with_its_last_point():
    assert kinds(turn(">...........G", aliens=["hormagaunt"]))[-1] == "pounce"


def test_a_ravener_burrows_past_a_door():
    done = turn(">.+.b", blips=[3], swarm=Swarm(raveners=1))
    assert done[0] == "burrow 1,0"
    assert "assault" in done


def test_a_blip_becomes_the_broodlord_if_it_can():
    assert "species broodlord" in turn("<....b", blips=[3], swarm=Swarm(broodlords=1))


def test_the_broodlord_goes_first():
    done = turn("<...G.\n#....G", aliens=["genestealer", "broodlord"])
    assert done[0].split()[1] == "4,1"


def test_a_broodlord_that_is_the_quarry_keeps_out_of_sight():
    plan = ">....G\n#####.\n#####."
    done = turn(plan, aliens=["broodlord"], objectives=(Slay("broodlord"),))
    assert "assault" not in done
    assert done[-1].split()[1] == "5,2"


def test_an_alien_attacks_down_a_ladder():
    terrain = Terrain(shafts=(ladder("0,0", "0,0,1"),))
    assert "assault-through 0,0,1" in turn("..G\n=\n>..", terrain=terrain)


def test_an_alien_takes_a_duct_to_a_marine():
    terrain = Terrain(ducts=(Duct(squares("1,0", "2,0", "3,0", "4,0", "5,0")),))
    assert "assault-through 1,0" in turn(".<###G", terrain=terrain)


def test_an_alien_breaks_a_stuck_door():
    position = ModernPosition("<.+.G", turn="aliens", terrain=Terrain(stuck_doors=squares("2,0")))
    assert play_out(position, marines="idle") == "aliens"


def test_the_aliens_wreck_what_the_marines_protect():
    position = ModernPosition(
        "<.....G..A",
        turn="aliens",
        terrain=Terrain(scenery={parse_square("9,0"): "tank"}),
        objectives=(Protect(("A",), 5),),
    )
    assert play_out(position, marines="idle") == "aliens"
    assert position.state.marines


def on_overwatch(state):
    for name in state.marines:
        state.change(state.pieces[name], overwatch=True)


def ambush(count, back=1, **fields):
    """So many Genestealers round the corner from a watched corridor."""
    plan = "\n".join(["X>....", *["#####."] * back, *["#####G"] * count])
    return ModernPosition(
        plan, turn="aliens", facings=["north"] * count, prepare=on_overwatch, **fields
    )


def test_one_alien_waits_where_a_brood_rushes():
    assert play_phase(ambush(1)) == ["move 5,1"]
    assert "assault" in play_phase(ambush(6))


def test_one_alien_does_not_wait_for_ever():
    position = ambush(1)
    for _, action in moves(unscripted(position), marines="idle"):
        on_overwatch(position.state)
        if action.kind == "assault" or position.state.round > 5:
            break
    assert 1 < position.state.round <= 5


def test_nobody_waits_when_the_marines_are_about_to_win():
    assert "assault" in play_phase(ambush(1, objectives=(Escape(1, ("X",)),)))


def test_in_a_rush_those_who_cannot_strike_yet_stay_out_of_the_fire():
    assert play_phase(ambush(1, back=4, objectives=(Escape(1, ("X",)),)))[-1] == "move 5,1"


def test_an_alien_goes_round_to_a_marine_s_flank():
    done = turn("...\n>.G\n...", marines=["terminator-claws"])
    assert done[done.index("assault") - 1].split()[1] in ("0,0", "0,2")


def test_an_alien_prefers_the_marine_who_carries_the_prize():
    def laden(state):
        state.items = (Item("archive-1", "archive", carrier="terminator-2"),)

    assert turn("<..G...>", prepare=laden)[0] != turn("<..G...>")[0]


def test_a_blip_arrives_by_the_entry_near_the_marines():
    plan = "@........>" + "." * 25 + "@"
    assert answer(ModernPosition(plan, turn="aliens", blips_per_turn=1).game) == "assign entry-1"

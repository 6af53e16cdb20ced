"""The tactician as the aliens of the later editions, in small positions."""

from tests.players.support import play_out, play_phase
from tests.support.modern import ModernPosition, ladder, squares
from voidwreck.engine.squares import parse_square
from voidwreck.rules.hulk.scenario import Swarm
from voidwreck.rules.hulk.terrain import Duct, Terrain
from voidwreck.rules.modern.objectives import Protect, Slay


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

"""What the planner knows under the crusade rules that the tactician does not."""

from random import Random

from tests.players.support import moves, unscripted
from tests.support.crusade import Assault, Position, change
from voidwreck import new_game
from voidwreck.engine.actions import PASS
from voidwreck.engine.squares import parse_square
from voidwreck.players.planner.crusade.menace import menace
from voidwreck.players.planner.crusade.script import Veteran
from voidwreck.players.tactician.crusade.hive import hops_from
from voidwreck.players.tactician.crusade.player import CrusadeScript
from voidwreck.rules.crusade.tiles import KITS

SUPPORTED = [("scout-squad", "centre-recon"), ("scout-squad", "centre-assault")]


def turn(position, script=Veteran):
    """What the side to move does against an enemy who never reacts."""
    game, player, done = unscripted(position), script(Random(0)), []
    seat = game.decision.seat
    while (decision := game.decision) and position.state.battle.turn == seat:
        if decision.seat == seat:
            game.apply(action := player.choose(game, decision))
            done.append(str(action))
        else:
            game.apply(PASS if PASS in decision.actions else decision.actions[0])
    return done


def until(position, prompt, **players):
    next(each for each, _ in moves(unscripted(position), **players) if each.prompt == prompt)


def test_a_burst_is_aimed_beside_an_enemy_who_is_out_of_sight():
    def corner():
        return Position(
            """
            ##############
            #>...........#
            ###########T##
            ##############
            """,
            marines=["scout-heavy-bolter"],
            facings=["north"],
            prepare=lambda state: change(state, "scout-heavy-bolter-1", "stripped"),
        )

    assert "fire hellfire 10,1" in turn(corner())
    assert "overwatch" in turn(corner(), CrusadeScript)


def test_a_run_up_and_an_extra_action_bring_a_gun_round_a_far_corner():
    position = Position(
        """
        ###############
        #............T#
        #.#############
        #.#############
        #v#############
        ###############
        """,
        turn="aliens",
        extra=12,
        aliens=["warrior-deathspitter"],
    )
    done = turn(position)
    assert done[0] == "charge"
    assert "fire deathspitter 1,4" in done


def test_the_marine_at_the_cortex_is_struck_before_a_nearer_one():
    def victim(script):
        position = Position(
            """
            ################
            #XX..<....T...>#
            #XX#############
            ################
            """,
            turn="aliens",
            facings=["north"],
            card="energy-cortex",
            game="first-game",
        )
        return next(each for each in turn(position, script) if each.startswith("attack"))

    assert (victim(Veteran), victim(CrusadeScript)) == ("attack scout-1", "attack scout-2")


def test_a_corner_is_no_shelter_from_a_gun_that_can_walk_to_it():
    position = Position(
        """
        ################
        #.............T#
        #.##############
        #v##############
        ##########....##
        ################
        """,
        aliens=["warrior-deathspitter"],
    )
    scout, warrior = position.state.field.pieces.values()
    threat = menace(position.game.table, warrior, scout.unit)
    in_line, round_the_corner, walled_off = (
        threat[parse_square(s)] for s in ("1,1", "1,3", "11,4")
    )
    assert in_line.once > 0.7
    assert round_the_corner.once == 0 < round_the_corner.twice
    assert walled_off.twice == 0


def test_claws_alone_will_do_for_an_ambush():
    position = Assault(SUPPORTED, network=[("warrior-boneswords", "centre-first")] * 5)
    until(position, "network", aliens="planner")
    until(position, "display", aliens="planner")
    assert len(position.state.blips_in("centre-ambush")) == 3


def first_chance_to_come_out(seed):
    position = Assault(
        network=[("genestealer", "centre-first")],
        prepare=lambda state: state.set_line("centre", face_up="energy-cortex"),
    )
    game = unscripted(position, seed)
    asked = (decision for decision, _ in moves(game, seed=seed) if decision.prompt == "unveil")
    return game if any("unveil 2" in map(str, each.actions) for each in asked) else None


def test_the_garrison_comes_out_before_the_marines_are_at_its_door():
    games = [*filter(None, map(first_chance_to_come_out, range(4)))]

    def answers(script):
        return {str(script(Random(0)).choose(game, game.decision)) for game in games}

    assert answers(Veteran) == {"unveil 2"}
    assert "pass" in answers(CrusadeScript)


def test_the_garrison_of_a_decisive_objective_waits_next_to_the_entry():
    start = new_game("crusade/first-game", seed=1)
    next(each for each, _ in moves(start) if each.prompt == "prepare")

    def sections_from_the_entry(script):
        game, player = start.copy(), script(Random(0))
        while game.decision.prompt == "prepare":
            game.apply(player.choose(game, game.decision))
        battle = game.table.state.battle
        hops = hops_from(KITS[battle.ground.kit], battle.hidden.laid, battle.hidden.gate.tile)
        return {hops[tile] for _, tile in battle.hidden.blips}

    assert sections_from_the_entry(Veteran) == {1}
    assert min(sections_from_the_entry(CrusadeScript)) > 1

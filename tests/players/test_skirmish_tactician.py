"""The tactician under the skirmish rules, as a team and as the enemy."""

from collections import Counter
from random import Random

import pytest

import voidwreck
from tests.players.skirmish import answers, phase
from tests.support.skirmish import Position
from voidwreck.engine.squares import position as place
from voidwreck.lab.simulation import arrange
from voidwreck.players.player import Situation
from voidwreck.players.tactician import Tactician


def carrying(name):
    return lambda state: state.change(state.pieces[name], relic=True)


def columns(position, seat="red"):
    return sorted(place(e.square)[0] for e in position.state.pieces.values() if e.seat == seat)


def hunting(plan, **keywords):
    return Position(plan, turn="blue", phase="enemy", **keywords)


def test_the_team_splits_between_two_consoles():
    position = Position("*.............RRRRRRRR..................*", objective="sabotage")
    phase(position)
    assert [column < 14 for column in columns(position)] == [True] * 4 + [False] * 4


def test_a_door_on_a_blip_is_opened_with_ap_in_hand():
    far, near = (Position(f"R{'.' * n}+..b..........*", blips=[1]) for n in (6, 1))
    assert "door 7,0" not in phase(far)
    assert "door 2,0" in phase(near)
    assert "door 7,0" in phase(Position("R......+.............*"))


def test_it_waits_on_overwatch_for_a_charge_round_the_corner():
    plan = "*.........R\n#.#########\n#.#########\n#E#########"
    position = Position(plan, red="terminator [assault-cannon]", enemies="genestealer")
    assert phase(position)[-1] == "overwatch"


def test_it_fires_krak_at_one_armoured_foe_and_frag_at_a_crowd():
    red = "heavy-marine [missile-launcher]"
    assert answers(Position("R......E", red=red)) == {"shoot 7,0 missile-launcher/krak"}
    crowd = Position("R......EE\n.......EE", red=red, enemies="4 ork-boy")
    assert any(each.endswith("missile-launcher/frag") for each in phase(crowd))


def test_it_shoots_the_foe_that_it_can_hurt():
    position = Position("E..R.....E", enemies="mega-nob; ork-boy")
    assert next(a for a in phase(position) if "bolter" in a).endswith("9,0 bolter")


def test_a_flamer_burns_foes_but_not_through_a_comrade():
    red = "marine [flamer]; marine"
    assert "flame" in " ".join(phase(Position("R..EE", red=red, enemies="2 ork-boy")))

    def rooted(state):
        state.stunned = frozenset({"marine-2"})

    blocked = Position("RR.EE", red=red, enemies="2 ork-boy", prepare=rooted)
    assert "flame" not in " ".join(phase(blocked))


def test_a_gunner_fires_and_takes_cover():
    plan = """
        R.........
        ..........
        .#.......E
    """
    position = Position(plan, red="scout [sniper-rifle]", enemies="chaos-terminator [autocannon]")
    done = phase(position)
    state = position.state
    scout, foe = state.pieces["scout-1"], state.pieces["chaos-terminator-1"]
    seen = state.seen_by(foe) & state.board.bit[scout.square]
    assert "shoot 9,2 sniper-rifle" in done
    assert not seen or state.board.in_cover(foe.square, scout.square, state.solid)


def test_a_carrier_breaks_away_to_score():
    position = Position("1...RE", enemies="wych", prepare=carrying("marine-1"))
    assert answers(position) == {"disengage 3,0"}


def test_a_relic_is_passed_on_to_a_comrade_who_has_yet_to_move():
    position = Position("1......R...R", prepare=carrying("marine-2"))
    assert "pass-relic 7,0" in phase(position)
    assert position.state.scores["red"].done == 1


def test_a_relic_goes_down_a_crowded_corridor_from_hand_to_hand():
    position = Position("1RRRRRR.", prepare=carrying("marine-5"))
    passes = [each for each in phase(position) if each.startswith("pass-relic")]
    assert passes == [f"pass-relic {column},0" for column in (4, 3, 2, 1)]
    assert position.state.scores["red"].done == 1


def test_the_last_man_leaves_only_to_win():
    def two_out(state):
        state.score("red", done=2)

    assert "leave" not in phase(Position("R.2", objective="breakthrough"))
    assert "leave" in phase(Position("R.2", objective="breakthrough", prepare=two_out))


def test_the_enemy_goes_for_the_carrier():
    position = hunting("R..E....R...1", enemies="genestealer", prepare=carrying("marine-2"))
    assert "assault 8,0 rending-claws" in phase(position)


def test_the_enemy_shoots_the_weak():
    position = hunting(
        "R...E.....R", red="terminator; scout", enemies="chaos-marine [heavy-bolter]"
    )
    assert "shoot 10,0 heavy-bolter" in phase(position)


def test_the_enemy_stands_between_a_carrier_and_home():
    plan = "######.....\n1........R.\n######.....\n######....E"
    position = hunting(plan, red="captain", enemies="wych", prepare=carrying("captain-1"))
    phase(position)
    assert columns(position, "enemy") == [8]


@pytest.mark.parametrize("faction", ["chaos", "dark-eldar", "orks", "genestealers"])
def test_it_takes_any_decision_of_a_game_that_others_meddle_in(faction):
    """After their selections and their moves, and after an undo."""
    options = {"faction": faction, "events": True, "objective": "random", "budget": 600}
    game = voidwreck.new_game("skirmish/cold-furnace", seed=faction, options=options)
    rng, player, earlier, prompts = Random(1), Tactician(Random(1)), game.copy(), Counter()
    for _ in range(450):
        if game.decision is None or rng.random() < 0.01:
            game = earlier.copy()
        elif rng.random() < 0.1:
            earlier = game.copy()
        action = player.choose(Situation(game))
        assert action in game.decision.actions
        prompts[game.decision.prompt, game.decision.role == "enemies"] += 1
        game.apply(action if rng.random() < 0.85 else rng.choice(game.decision.actions))
    assert prompts["act", True]


def test_an_event_opens_a_door_on_the_rival():
    position = Position("b+R#B+b", events=True, dice=[1, 4, 4])
    assert answers(position) == {"door 5,0"}


def test_an_event_sends_a_rival_back():
    plan = "R#E+.........+B.*"
    position = Position(plan, events=True, dice=[1, 5, 5])
    phase(position)
    assert columns(position, "blue") == [2]


@pytest.mark.parametrize("objective", ["relic", "sabotage", "breakthrough"])
def test_it_meets_each_objective_against_the_idle_player(objective):
    seats, options = {"red": "tactician", "blue": "idle"}, {"objective": objective}
    outcome = arrange("skirmish/the-warren", seats, "1", options).play(1).outcome
    assert (outcome.winner, outcome.reason.message) == ("red", "skirmish-outcome-met")


def test_a_team_that_has_waited_too_long_strikes_whatever_the_riposte():
    def strikes(round):
        position = Position("RE.........*", red="scout", enemies="mega-nob", objective="sabotage")
        position.state.round = round
        return any(action.startswith("assault") for action in answers(position))

    assert (strikes(1), strikes(20)) == (False, True)

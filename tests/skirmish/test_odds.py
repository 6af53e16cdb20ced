"""`voidwreck odds skirmish` against the engine, run with every roll that it could ask for."""

import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from tests.support.skirmish import Position, every_outcome
from voidwreck.cli import app


def printed(*call):
    result = CliRunner().invoke(app, ["odds", "skirmish", *call, "--json"])
    assert result.exit_code == 0, result.output
    return {name: Fraction(chance) for name, chance in json.loads(result.stdout).items()}


def model(call):
    unit, *items = call.split("+")
    return f"{unit} [{', '.join(items)}]" if items else unit


@pytest.mark.parametrize(
    ("shooter", "target", "action"),
    [
        ("marine", "chaos-marine", "shoot 2,0 bolter"),
        ("terminator", "nob", "shoot 2,0 storm-bolter"),
        ("chaos-terminator", "scout", "shoot 2,0 combi-bolter"),
        ("scout+sniper-rifle", "chaos-sorcerer+bionics", "shoot 2,0 sniper-rifle"),
        ("scout+missile-launcher", "ard-boy", "shoot 2,0 missile-launcher/frag"),
        ("terminator+heavy-flamer", "daemon", "flame 2,0 heavy-flamer"),
        ("marine+meltagun", "door", "shoot 2,0 meltagun"),
        ("marine", "partition", "shoot 2,0 bolter"),
    ],
)
def test_a_shot(shooter, target, action):
    thing = {"door": "+", "partition": "="}.get(target)
    position = Position(
        f"R.{thing or 'E'}", red=model(shooter), enemies="" if thing else model(target)
    )

    def cleared(state):
        return not state.solid and not state.held["enemy"]

    kill = every_outcome(position, action, cleared)[True]
    assert printed("shot", shooter, target, "--weapon", action.split()[2]) == {"kill": kill}


@pytest.mark.parametrize(
    ("attacker", "defender", "weapon"),
    [
        ("marine", "dark-eldar-warrior", "unarmed"),
        ("terminator", "dark-eldar-warrior", "power-fist"),
        ("marine", "incubus", "unarmed"),
    ],
)
def test_an_attack_and_its_riposte(attacker, defender, weapon):
    position = Position("RE", red=model(attacker), enemies=model(defender))
    played = every_outcome(
        position,
        f"assault 1,0 {weapon}",
        lambda state: bool(state.held["red"]) - bool(state.held["enemy"]),
    )
    expected = {"attacker_wins": played[1], "tie": played[0], "defender_wins": played[-1]}
    assert printed("assault", attacker, defender) == expected

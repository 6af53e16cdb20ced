"""`voidwreck odds crusade`, against every throw of the dice played through the engine."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from typer.testing import CliRunner

from tests.support.crusade import change
from tests.support.fight import HEAVY, SPITTER, STAYS, SWORDS, UNITS, Fight
from voidwreck.cli import app
from voidwreck.engine.dice import exact_odds


def printed(*arguments):
    result = CliRunner().invoke(app, ["odds", "crusade", *arguments, "--json"])
    assert result.exit_code == 0, result.output
    return {key: Fraction(value) for key, value in json.loads(result.stdout).items()}


def face_to_face(attacker, defender, plan=">T"):
    """A blip in a closet keeps the battle going, and nobody has fate or psi points."""

    def plain(state):
        change(state, f"{attacker}-1", fate=0, psi=0)

    rows = [f"{row}#{'.' if number else 'b'}" for number, row in enumerate(plan.split())]
    return Fight(
        " ".join(rows), marines=[attacker], aliens=[defender], waiting=["scout"], prepare=plain
    )


def throws(game, action):
    """The game after the action, for every throw of its dice, with the chance of that throw."""

    def resolve(dice):
        twin = game.copy()
        scripted, twin.table.dice = twin.table.dice, dice
        twin.apply(action)
        twin.table.dice = scripted
        return twin

    return exact_odds(resolve).items()


def ending(game, action, target, known=None):
    """The chance of each result, when each side parries as suits it best."""
    known, bout = {} if known is None else known, game.table.state.bout
    key = bout, game.decision.seat, action
    if key in known:
        return known[key]
    chances = known[key] = Counter()
    for after, chance in throws(game, action):
        decision, battle = after.decision, after.table.state.field
        if decision.prompt == "parry":
            sign = 1 if decision.seat == "marines" else -1
            results = [ending(after, each, target, known) for each in decision.actions[::-1]]
            result = max(results, key=lambda r: sign * (r["attacker_wins"] - r["defender_wins"]))
        else:
            standing = target in battle.pieces if target else bool(battle.ground.objects)
            lost = not battle.on_board("marines")
            result = {"attacker_wins" if not standing else "defender_wins" if lost else "tie": 1}
        chances.update({name: value * chance for name, value in result.items()})
    return chances


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        ("guardsman", "gretchin"),
        ("scout", "ork"),
        (HEAVY, SPITTER),
        ("librarian", "squat"),
        ("marine", "inquisitor"),
        ("librarian", "inquisitor"),
    ],
)
def test_the_odds_of_a_close_combat(attacker, defender):
    game = face_to_face(attacker, defender).do("@1; charge").game
    chances = ending(game, f"attack {defender}-3", f"{defender}-3")
    assert Counter(printed("assault", attacker, defender)) == chances


def test_a_parry_against_two_dice_takes_the_better_one():
    game = face_to_face("librarian", "hybrid-laspistol").do("@1; charge").game
    chances = ending(game, "attack hybrid-laspistol-3", "hybrid-laspistol-3")
    assert Counter(printed("assault", "librarian", "hybrid-laspistol")) == chances


def test_a_grabber_slashers_ties_are_fought_again():
    ordinary = printed("assault", "scout", "grabber-slasher")
    wins = ordinary["defender_wins"] / (1 - ordinary["tie"])
    expected = {"attacker_wins": wins, "tie": 0, "defender_wins": 1 - wins}
    assert printed("assault", "grabber-slasher", "scout") == expected


@pytest.mark.parametrize("attacker", ["scout", "marine", "terminator-lightning-claws"])
@pytest.mark.parametrize(
    ("thing", "mark"), [("door", "+"), ("cell", "c"), ("sensory-cluster", "X")]
)
def test_the_odds_against_an_object(attacker, thing, mark):
    game = face_to_face(attacker, SPITTER, f">{mark}").do("@1; charge").game
    assert Counter(printed("assault", attacker, thing)) == ending(game, "smash 2,1", None)


GUNS = {gun: unit.id for unit in reversed(UNITS.values()) for gun in unit.guns}
ARMS = {
    **{gun: unit for gun, unit in GUNS.items() if gun not in ("missile-launcher", "deathspitter")},
    "frag-missile": GUNS["missile-launcher"],
    "melta-missile": GUNS["missile-launcher"],
    "frag-grenade": "scout",
}
OPEN = "..... >..T. ....."


@pytest.mark.parametrize("weapon", ARMS)
@pytest.mark.parametrize("target", [SWORDS, "terminator-thunder-hammer", "chaos-marine"])
def test_the_odds_of_every_weapon_in_each_mode(weapon, target):
    name, shooter = f"{target}-3", ARMS[weapon]
    shots = {f"shoot {weapon} {name}", f"fire {weapon} 4,2", f"throw {weapon} 4,2"}
    for kind, flags in (("advance", []), ("ready", ["--aimed"])):
        p = face_to_face(shooter, target, OPEN).do(f"@1; {kind}")
        kill = printed("shot", shooter, target, "--weapon", weapon, *flags)["kill"]
        if offered := shots.intersection(p.actions()):
            assert kill == killing(p.game, offered.pop(), name)
        elif flags:
            assert (weapon, kill) == ("melta-missile", 0)


def killing(game, action, name):
    total = Fraction(0)
    for after, chance in throws(game, action):
        if after.decision.prompt in ("bounce", "react"):
            total += chance * killing(after, "pass", name)
        else:
            total += chance * (name not in after.table.state.field.pieces)
    return total


@pytest.mark.parametrize("target", [SWORDS, "ork"])
def test_the_odds_of_a_deathspitter_include_its_splashes(target):
    p, shot = face_to_face(SPITTER, target, OPEN).do("@1; ready"), "fire deathspitter 4,2"
    main = Fraction(p.least(shot, 3, then=(1, 1)) - 1, 12)
    splash = Fraction(p.least(shot, 3, before=(1, 1, STAYS)) - 1, 12)
    spared = Fraction(0)
    for scatter in product(range(1, 13), repeat=2):
        game = p.game.copy()
        game.table.dice.add([1, *scatter, 1, 1])
        game.apply(shot)
        struck = sum(event["message"] == "crusade-struck" for event in game.log())
        spared += main * splash ** (struck - 1) / 144
    assert printed("shot", SPITTER, target, "--aimed") == {"kill": 1 - spared}


def test_a_frag_grenade_reaches_a_marker_only_from_beside_it():
    p = Fight(">..X").do("ready; throw frag-grenade 3,1")
    kill = printed("shot", "scout", "sensory-cluster", "--weapon", "frag-grenade")["kill"]
    assert kill == Fraction(13 - p.least("pass", "4,1", before=[STAYS]), 12)


def test_the_odds_of_a_melta_bomb():
    game = face_to_face("terminator", SWORDS).do("@1; ready").game
    kill = printed("shot", "terminator", SWORDS, "--weapon", "melta-bomb")["kill"]
    assert kill == killing(game, "plant 2,1", f"{SWORDS}-3") == Fraction(1, 2)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["assault", "scout", "dragon"], "dragon"),
        (["shot", "scout", SWORDS, "--weapon", "bolter"], "bolter"),
    ],
)
def test_an_unknown_unit_or_weapon_is_named(arguments, named):
    result = CliRunner().invoke(app, ["odds", "crusade", *arguments])
    assert (result.exit_code, named in result.output) == (2, True)

"""Every row of the roster, as the reference prints it."""

import pytest

from tests.classic.support import (
    kinds,
    pieces,
)
from tests.modern.asking import (
    aliens_turn,
    alive,
    cost,
    declining,
    marines_turn,
    outcome,
    scores,
)
from tests.modern.printed import ALIENS, MARINE_SIDE, ROWS
from tests.support.modern import ModernPosition
from voidwreck.rules.modern.units import UNITS

MARINES = [row for row in MARINE_SIDE if "wolf" not in row.traits]
ARMS = {
    "one Nemesis falchion": "nemesis-falchion",
    "two Nemesis falchions": "nemesis-falchions",
    "none": None,
}
ACTIONS = {
    "storm bolter": {"shoot", "overwatch"},
    "Nemesis storm bolter": {"shoot", "overwatch"},
    "assault cannon": {"shoot", "overwatch"},
    "Wolf Guard assault cannon": {"shoot", "overwatch"},
    "Foehammer": {"shoot"},
    "heavy flamer": {"flame"},
    "incinerator": {"flame", "incinerate"},
    "plasma cannon": {"plasma"},
    "cyclone launcher": {"krak", "frag"},
}


def each(rows):
    return pytest.mark.parametrize("row", rows, ids=lambda row: row.unit)


@pytest.mark.rule("modern.roster.table")
@pytest.mark.rule("modern.roster.gaps")
def test_the_fifty_models_have_their_points_and_weapons():
    def arms(row):
        names = [ARMS.get(name, name.lower().replace(" ", "-")) for name in row.weapons]
        laser = "laser-" * ("laser-sight" in row.traits)
        return tuple(laser + name if name == "storm-bolter" else name for name in names if name)

    printed = {row.unit: (row.points, arms(row)) for row in ROWS}
    assert {name: (UNITS[name].points, UNITS[name].arms) for name in printed} == printed
    assert (len(ROWS), sum(unit.points is not None for unit in UNITS.values())) == (50, 45)


@pytest.mark.rule("modern.roster.table")
@pytest.mark.rule("modern.roster.gaps")
@each(MARINES)
def test_a_marine_starts_with_his_points_psi_command_and_guns(row):
    position = ModernPosition(">..G", marines=[row.unit])
    assert (position.asking[1] == "redraw") == ("redraw" in row.traits)
    if "redraw" in row.traits:
        position.play("pass")
    marine = position.piece(f"{row.unit}-1")
    assert (marine["ap"], marine["psi"] or 0) == (4, row.number("psi"))
    assert position.game.view()["command"]["bonus"] == 2 * ("captain" in row.traits)
    guns = set().union(*(ACTIONS.get(weapon, ()) for weapon in row.weapons))
    assert kinds(position) & {"grenade"}.union(*ACTIONS.values()) == guns
    assert cost(position, marine["id"], "move 1,0") == 1


@pytest.mark.rule("modern.roster.table")
@pytest.mark.rule("modern.roster.components")
@pytest.mark.rule("modern.roster.gaps")
@each(MARINE_SIDE)
def test_a_frontal_roll_has_its_dice_bonus_block_parry_and_psi(row):
    alien_dice = [6, 1, 1][: 3 - ("block" in row.traits)]
    position = marines_turn(">G#<", row.unit).play("assault", dice=[1] * row.dice + alien_dice)
    assert declining(position) == ["parry"] * ("parry" in row.traits) + ["psi"] * bool(
        row.number("psi")
    )
    assert scores(position) == (1 + row.bonus, 6 - ("rosarius" in row.traits))


@pytest.mark.rule("modern.roster.table")
@pytest.mark.rule("modern.assault.tie-breakers")
@each(MARINE_SIDE)
def test_a_tie_goes_as_the_traits_say(row):
    alien_dice = [row.bonus + 1 + ("rosarius" in row.traits)] * (3 - ("block" in row.traits))
    position = marines_turn(">G#<", row.unit).play("assault", dice=[1] * row.dice + alien_dice)
    declining(position)
    wins = not {"wins-ties", "banner", "aura"}.isdisjoint(row.traits)
    assert outcome(position) == ("won" if wins else "lost" if "loses-ties" in row.traits else "tie")


@pytest.mark.rule("modern.roster.table")
@each(MARINES)
def test_the_instinctive_shot_and_the_wolves_that_a_marine_has(row):
    fires = "instinctive-shot" in row.traits
    dice = [] if fires else [1] * (3 - ("block" in row.traits)) + [6] * row.dice
    position = aliens_turn(">>>>>>G", *["fenrisian-wolf"] * 5, row.unit).play("assault", dice=dice)
    assert (position.asking[1] == "instinct") == fires
    led = [wolf for wolf in pieces(position, "fenrisian-wolf") if wolf["master"]]
    assert len(led) == row.number("master")


@pytest.mark.rule("modern.roster.table")
@each(ALIENS)
def test_an_alien_has_its_roll_and_its_traits(row):
    pool = [2, 5, 3, 6][: row.dice]
    score = {"broodlord": 2 + 5, "ravener": 2 + 5}.get(row.unit, max(pool))
    assert scores(aliens_turn(">G", aliens=[row.unit]).play("assault", dice=[*pool, 1])) == (
        score,
        1,
    )
    position = marines_turn(">...G", "librarian", aliens=[row.unit])
    assert ("storm" in kinds(position)) == ("storm-immune" not in row.traits)
    position.play("shoot 4,0", dice=[6, 1])
    assert alive(position, f"{row.unit}-1") == ("hard-to-kill" in row.traits)
    assert ("leap" in kinds(aliens_turn(">...G", aliens=[row.unit]))) == ("leap" in row.traits)


@pytest.mark.rule("modern.roster.components")
@pytest.mark.parametrize(
    ("unit", "pool", "alien_dice", "score"),
    [
        ("terminator-halberd", [3], 3, 5),
        ("terminator-mace", [3], 2, 4),
        ("terminator-flail", [1, 3], 2, 4),
    ],
)
def test_an_unpriced_loadout_rolls_for_its_weapons_alone(unit, pool, alien_dice, score):
    position = marines_turn(">G", unit).play("assault", dice=pool + [6] * alien_dice)
    assert (scores(position), outcome(position)) == ((score, 6), "lost")

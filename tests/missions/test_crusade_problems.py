"""Each mistake in a crusade file is told once, on its line, with what would mend it."""

import pytest

from tests.missions.crusade_example import BATTLE, CUSTOM, PLAIN, edited, read
from voidwreck.locales import LANGUAGES, bundle, render
from voidwreck.missions import MissionError

HULK = edited(BATTLE, "[map]", '[variants]\nfloor_plans = "narrow"\n\n[map]')
READY = PLAIN + '[tyranids]\npool = { zoat = 16 }\n[marines]\nsquads = ["scout-squad"]\n'


def only_problem(text):
    with pytest.raises(MissionError) as caught:
        read(text)
    (problem,) = caught.value.problems
    for messages in map(bundle, LANGUAGES):
        pattern = messages.get_message(problem.message).value
        assert messages.format_pattern(pattern, problem.args)[1] == []
    return problem


def check(text, old, new, says, at=None):
    text = edited(text, old, new)
    problem = only_problem(text)
    assert says in render(problem)
    assert (at or new.split("\n")[-1]) in text.split("\n")[problem.line - 1]


@pytest.mark.rule("crusade.variant.custom-forces")
@pytest.mark.parametrize(
    "case",
    [
        ('like = "guardsman"', 'like = "gardsman"', 'mean "guardsman"'),
        ('guns = ["stubber"]', 'guns = ["stuber"]', 'mean "stubber"'),
        ('guns = ["stubber"]', 'guns = ["melta-bomb"]', "Unknown value"),
        ('blades = ["power-sword"]', 'blades = ["power sword"]', 'mean "power-sword"'),
        ('traits = ["hero"]', 'traits = ["heros"]', 'mean "hero"'),
        ('traits = ["hero"]', "", 'without "hero"', "fate = 2"),
        ('"upright"]', '"equipment"]', 'keep "equipment"'),
        ("fate = 2", "psi = 2", 'without "force-sword"'),
        ("speed = 8\n", "", '"speed" is missing', "[[model]]"),
        ("speed = 8", "sped = 8", 'mean "speed"'),
        ("speed = 8", "speed = 0", "from 1 to 12"),
        ("ammo = 2", "ammo = 2\naround = 0", 'target = "area"'),
        ("[[model]]", '[[weapon]]\nid = "stick"\nammo = 0\n[[model]]', '"snap"', "[[weapon]]"),
        ("[lists]", '[[model]]\nid = "blip"\n[lists]', 'keep "blip"', '"blip"'),
        ("[lists]", '[[weapon]]\nid = "frag-missile"\n[lists]', "keep", "frag-missile"),
        ("[lists]", '[[model]]\nid = "GUNNER"\n[lists]', "twice", "GUNNER"),
        ("[lists]", '[[model]]\nid = "élan"\nlike = "ork"\n[lists]', "cannot be an id", "élan"),
        ('models = ["major"]', 'models = ["majr"]', 'mean "major"'),
        ("most = 1", "most = 7", 'only 6 "guardsman"'),
        ('1, into = ["gunner"]', '6, into = ["gunner", "ork", "eldar"]', "84 different"),
        ('unit = "guardsman"', 'unit = "guardsmen"', 'mean "guardsman"'),
        ("spine-hound = 2", "spine-hund = 2", 'mean "spine-hound"'),
        ("[1, 2, 2, 3]", "[1, 2, 3, 3]", "9 in all, not 8"),
        ('  "major",', '  "librarian",', "Choose from: rifle-section, pathfinders, major"),
        ('options = ["gunner"]', 'options = ["gunner", "gunner"]', "one option"),
        ('options = ["gunner"]', 'options = ["guner"]', 'mean "gunner"'),
        ("cost = 80", "cost = 101", "costs 301 points, and its side has 300", "squads = ["),
        ("hunter-slayer = 6", "hunter-slayer = 5", "15 blips; it needs exactly 16"),
        ("hunter-slayer = 6", "zoat = 6", "Unknown value"),
        ('["deserters"]', '["deserters"]\ndraws = 5', "costs 240", "[tyranids]"),
        ('["deserters"]', '["hybrid-blip"]', "[variants] table does not allow"),
    ],
    ids=lambda case: case[2],
)
def test_a_mistake_in_custom_forces(case):
    check(CUSTOM, *case)


@pytest.mark.rule("crusade.variant.custom-cards")
@pytest.mark.parametrize(
    "case",
    [
        ("last = 9", "last = 7", "covers faces 8, 9", "die = 20"),
        ("die = 20", "die = 21", "covers face 21"),
        ("first = 10", "first = 9", "Face 9 is already"),
        ("first = 20", "first = 21", "from 1 to 20"),
        ("last = 19", "last = 3", "not from 10 to 3"),
        ('"flood"', '"flod"', 'mean "flood"'),
        ('"flood"', '"flood", vp = 2', "table of strangers"),
        ('table = "acids"', 'table = "acid"', 'mean "acids"'),
        ('table = "acids"\n', "", "No [[card]] rolls", 'id = "acids"'),
        (
            "[[table]]",
            '[[card]]\nid = "a"\nkind = "stranger"\ntable = "traps"\n[[table]]',
            "another kind",
            "traps",
        ),
        (
            "[[table]]",
            '[[card]]\nid = "a"\nkind = "secondary"\n[[table]]',
            '"armour" is missing',
            "[[card]]",
        ),
        ("count = 4", "count = 4\narmour = 9", 'has no "armour"'),
        ('kind = "trap"', 'kind = "primary"', "Choose from"),
        ("passage = 8", "passage = 5", "29 cards", "[deck]"),
        ("passage = 8", "pasage = 8", 'mean "passage"'),
        ("passage = 8", "duct = 2", "fixed at 3"),
        ("passage = 8", "energy-cortex = 0", "fixed at 1"),
        ("passage = 8", "teleporter-nexus = 2", "once at most"),
    ],
    ids=lambda case: case[2],
)
def test_a_mistake_in_custom_cards(case):
    check(CUSTOM, *case)


@pytest.mark.parametrize(
    "case",
    [
        (PLAIN, '"crusade"', '"crusad"', 'mean "crusade"'),
        (PLAIN, 'rules = "crusade"\n', "", '"rules" is missing', "format"),
        (PLAIN, "300", "350", "300, 600, 900, 1200, 1500, 1800"),
        (PLAIN, "points = 300", "", '"points" is missing', "format"),
        (PLAIN, "points", 'game = "first-game"\npoints', "no use"),
        (PLAIN, "300", "300\nvariants.air_vents = true", 'without "floor_plans"'),
        (PLAIN, "300", "300\nvariants.heroes = true", "no use"),
        (PLAIN, "300", '300\nmarines.squads = ["commander"]', "Give both"),
        (PLAIN, "300", '300\ngame = "big-battle"', '"map" is missing', "format"),
        (READY, '"scout-squad"', '"chaplain", "chaplain"', "one hero of each kind"),
        (READY, '"scout-squad"', '"cultist-squad"', "chaos = true"),
        (READY, "16 }", "16 }\ndraws = 0", "cannot be empty", "[tyranids]"),
        (READY, "300\n[tyranids]", "1800\n[tyranids]\ndraws = 17", "only 16 blips"),
        (
            READY,
            "300",
            '300\nvariants = { floor_plans = "wide", stealers_only = true }',
            "Leave",
            "pool",
        ),
        (BATTLE, "200", '200\nlists.squads = ["terminator-squad"]', "can buy none"),
        (BATTLE, "tile = 5, column", "tile = 7, column", "1 to 6"),
        (BATTLE, "tile = 5, column = 0", "tile = 2, column =  0", "twice"),
        (BATTLE, "degrees = 180", "degrees = 90", "0, 180"),
        (BATTLE, "row = 1", "row = 0", "Tile 2 is already", "tile = 5"),
        (BATTLE, "0, row = 1", "1, row = 1", "from tile 2 to tile 5"),
        (BATTLE, "tile = 5, side", "tile = 4, side", "not on the map"),
        (BATTLE, '"south"', '"east"', "Choose from: south"),
        (BATTLE, '5, side = "south"', '2, side = "north"', "no free side", "tyranids"),
        (HULK, "tile = 5, column", "tile = 11, column", "1 to 10"),
        (HULK, "2, column = 0, row = 0 }", "2, column = 0, row = 0, degrees = 45 }", "90, 180"),
    ],
    ids=lambda case: case[3],
)
def test_a_mistake_in_the_game_or_its_map(case):
    check(*case)


def test_the_blips_of_one_variant_run_out_with_their_letters():
    rows = "".join(f'[[slave]]\nid = "{id}"\nlike = "hybrid-blip"\ncost = 1\n' for id in "abc")
    slaves = ["a"] * 10 + ["b"] * 10 + ["c"] * 5
    text = edited(READY, "[marines]", f"slaves = {slaves}\n[marines]")
    problem = only_problem(f"{text}[variants]\nhybrid_blips = true\n{rows}")
    assert "no blip is left" in render(problem)

"""A bad modern mission is refused with the cause and the line, and a doubtful one is warned of."""

import json

import pytest
from typer.testing import CliRunner

from tests.missions.example import (
    EVERY_PIECE,
    EXAMPLE,
    assert_worded,
    causes,
    edited,
    goal,
    line_of,
    modern,
    piece,
    problems,
    table,
)
from voidwreck.cli import app
from voidwreck.missions import MissionError, parse_mission

LAST = "deadline = 20"
GOAL = 'kind = "retrieve"'
TORPEDO = '["wolf-lord", "fenrisian-wolf"]'
TURBO = EVERY_PIECE[EVERY_PIECE.index('"turbo-lift"') :].split("\n\n")[0]
MARINE = table("squad", marines="terminator", airlock="airlock-1")


def plus(*tables):
    return LAST, "\n".join((LAST, *tables))


def on(square, kind="tank"):
    """A piece whose line is found by the comment on it."""
    return "square-taken", "# new", *plus(f'[[piece]]\nkind = "{kind}"\nat = "{square}" # new')


def aim(cause, words, kind, *changes, **keys):
    text = goal(kind, **keys).replace("]]", "]] # new", 1)
    return cause, words or "# new", *plus(text), *changes


# The one cause expected, the words on its line, and the changes to every-piece.toml.
CASES = [
    ("modern-character", "?", "+.%.", "+.?."),
    ("duct-shape", "~", "###~~~~~#", "###~~~~~~"),
    ("duct-end", "####~~~~", "###~~~~~#", "####~~~~#", "###~###~", "#######~"),
    ("way-blocked", "^=", "^.", "^="),
    ("entry-neighbours", "^#", "########.#######", "^#######.#######"),
    ("expected-square", "6;3", "6,3", "6;3"),
    ("unknown-level", "6,3,3", '"6,3"', '"6,3,3"'),
    ("unknown-zone", '"Z"', 'at = "T"', 'at = "Z"'),
    ("unknown-area", "airlock-2", "airlock-1", "airlock-2"),
    ("unknown-area", "entry-9", "entry-1", "entry-9"),
    ("unknown-marine", "marines", "sergeant-sword", "sergeant"),
    ("unknown-word", "tnak", '"tank"', '"tnak"'),
    ("not-floor", '"0,0"', '"6,3"', '"0,0"'),
    ("not-in-wall", '"2,2"', '"2,1"', '"2,2"'),
    ("not-in-wall", '"5,2"', '"2,1"', '"5,2"'),
    ("not-a-door", "opens", '"9,3"', '"8,3"'),
    ("pump-shape", '"10,3"', 'at = "P"', 'at = ["P", "10,3"]'),
    ("object-place", "[[piece]]\nkind = 'c", '"canister"\nsquad = 1', "'canister'"),
    ("shaft-bottom", "to =", '"13,3,1"', '"13,3"'),
    ("shaft-bottom", "[[piece]]\nkind = \"ladder", '"6,3"', '"6,2"'),
    ("shaft-count", "to =", '"13,3,1"', '["13,3,1", "12,3,1"]'),
    ("dock-margin", '"11,1"', '"8,8"', '"11,1"'),
    ("dock-room", '"7,6"', '"8,8"', '"7,6"'),
    ("cabin-section", "stops", "###l#", "###a#"),
    ("cabin-gate", "stops", '"3,5,1"', '"3,4,1"'),
    ("lift-door", "stops", "###+####.", "###/####."),
    ("cabin-shape", "stops", "###K#", "##KK#", "###k#", "##kk#"),
    ("turbo-lift", 'stops = [{ cabin = "M"', ', { cabin = "N", gate = "4,1,2" }', ""),
    ("two-arrivals", "[[squad]]", 'deploy = ["A"]', 'deploy = ["A"]\ntorpedo = 1'),
    on("8,2"), on("5,3"), on("12,2"), on("1,2", "pit"), on("3,2"), on("13,3,1"), on("8,7"),
    on("3,6", "breach"), on("3,6,1", "loot"), on("11,3,1", "blip"), on("13,2", "loot"),
    on("2,3", "pit"), on("2,1", "console"), on("9,4,1"), on("5,3", "genestealer"),
    ("disconnected", "@.....\n", TURBO, '"rubble"\nat = ["M", "N"]'),
    ("too-many-placed", '"M"\n', *plus(piece("termagant", "M"))),
    ("unknown-squad", "squad = 4", "squad = 1", "squad = 4"),
    ("no-carrier", "squad=3", "squad = 1", "squad = 3", *plus("[[piece]]\nkind='loot'\nsquad=3")),
    ("torpedo-seats", "torpedo", TORPEDO, str(["terminator"] * 6)),
    ("torpedo-docks", "torpedo = 2", 'airlock = "airlock-1"', "torpedo = 1"),
    ("after-deadline", "torpedo", LAST, "deadline = 1"),
    ("wolves", '"fenrisian', "wolf-lord", "arjac"),
    ("deploy-squares", "deploy", *plus(piece("crate", ["2,2", "2,3", "2,4", "3,4"]))),
    ("blips-room", "start", "start = 1", "start = 10"),
    ("needs-key", "breach_zones", "new_breaches = 1", "breach_zones = 'A'"),
    ("needs-piece", "beacon_zones", *plus("beacon_zones = 'A'")),
    ("monsters", "monsters", "raveners", "monsters"),
    ("needs-apothecary", "key_", ', "apothecary"', "", *plus("[solo]\nkey_marines = 'apothecary'")),
    ("too-few-pieces", "count", GOAL, GOAL + "\ncount = 2"),
    aim("too-few-pieces", "count", "operate", count=2),
    aim("too-few-pieces", "count", "poison", count=2),
    aim("needs-piece", "", "poison", '"pump"', '"rubble"'),
    aim("nothing-to-break", "zones", "destroy", zones="P"),
    aim("after-deadline", "rounds", "protect", zones="T", rounds=21),
    aim("cleanse-endless", "", "cleanse"),
    aim("cleanse-stack", "", "cleanse", "large", "finite", "raveners = 1", "breach_blips = false"),
    aim("slay-count", "count", "slay", unit="broodlord", count=2),
    aim("slay-count", "", "slay", "large = true", "mix = [1, 2]", unit="ravener"),
    aim("kill-count", "count", "kill", "large = true", "mix = [1, 2]\nfinite = true", count=5),
    aim("needs-apothecary", "", "glands", ', "apothecary"', "", count=1),
    aim("glands-count", "count", "glands", count=6),
    aim("escape-count", "count", "escape", count=7),
    aim("cat-off-the-map", "cat =", "rescue", "torpedo = 2", "torpedo = 2\ncat = true", exits="X"),
    ("exit-wall", "exits", "PP..X", "PP...", "+.%.", "+.X."),
    ("no-way-off", "[[objective", "PP..X", "PP...", 'exits = ["X"]', ""),
    ("retrieve-reach", "[[objective", *plus(piece("field", "14,4"))),
]  # fmt: skip


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_one_mistake_gives_one_problem_on_its_line(case):
    cause, words, *changes = case
    text = edited(*changes, text=EVERY_PIECE)
    found = problems(text)
    assert causes(found) == [cause]
    assert found[0].line == line_of(words, text)


@pytest.mark.parametrize(
    ("cause", "old", "new"),
    [
        ("needs-modern", "+.......+", "+...%...+"),
        ("needs-modern", "start = 2", "large = true"),
        ("needs-modern", "[solo]", "[aliens]\n[solo]"),
        ("needs-modern", '"burn"', '"Destroy"'),
        ("needs-modern", '"sergeant"', '"librarian"'),
        ("needs-modern", '= ["flamer"]', '= ["apothecary"]'),
        ("classic-blip", "start = 2", "mix = [1, 4]"),
        ("classic-levels", "[zones]", "[[level]] # two\nplan = '.'\nsections = 'a'\n[zones]"),
    ],
)
def test_a_classic_file_is_told_what_needs_the_modern_rules(cause, old, new):
    text = edited(old, new)
    assert [(p.message, p.line) for p in problems(text)] == [(f"problem-{cause}", line_of(old))]


def test_a_classic_file_is_offered_no_modern_word():
    (found,) = problems(EXAMPLE + "[special]\nzzz = 1")
    assert found.args["valid"] == "lurking, scattered, no_flames, novice_seconds"


def verdict(*plans, rest):
    text = modern(*plans, rest=MARINE + rest)
    try:
        parse_mission(text, "mine")
    except MissionError:
        return causes(problems(text))
    return []


FETCH = piece("archive", "1,0,1") + goal("retrieve", object="archive", exits="X")


def test_marines_go_down_a_pit_but_come_back_only_by_a_ladder():
    pit = FETCH + piece("pit", "3,0")
    assert verdict("^X..", "#...", rest=pit) == ["retrieve-reach"]
    assert verdict("^X..", "#...", rest=pit + piece("ladder", "2,0")) == []
    assert verdict("^...", "#.X.", rest=pit) == ["exit-wall"]
    assert verdict("^...", "#X..", rest=pit) == []


def test_a_lift_must_be_boarded_at_its_first_stop():
    def lift(*stops):
        return f"{FETCH}[[piece]]\nkind = 'lift'\nstops = [{', '.join(stops)}]"

    stops = "{ cabin = 'L', gate = '3,0' }", "{ cabin = 'K', gate = '3,0,1' }"
    assert verdict("^X.+L", "#..+K", rest=lift(*stops)) == []
    assert verdict("^X.+L", "#..+K", rest=lift(*reversed(stops))) == ["retrieve-reach"]


@pytest.mark.parametrize(("kind", "found"), [("crate", []), ("tank", ["escape-reach"])])
def test_only_what_can_be_cleared_away_leaves_a_corridor_open(kind, found):
    assert verdict("^...X", rest=piece(kind, "2,0") + goal("escape", count=1, exits="X")) == found


def test_a_beacon_is_a_way_off_only_where_it_can_be_taken():
    rest = piece("beacon", "1,0") + piece("field", "3,0") + goal("escape", count=1)
    assert verdict("^....", rest=rest) == []
    assert verdict("^...B", rest=rest + table("special", beacon_zones="B")) == ["no-way-off"]


@pytest.mark.parametrize(
    "rest",
    [
        piece("tank", "T") + goal("destroy", zones="T"),
        piece("console", "6,1") + piece("rubble", "T") + goal("operate", count=1),
        piece("rubble", "T") + goal("blockade"),
    ],
    ids=["destroy", "operate", "blockade"],
)
def test_what_lies_beyond_a_duct_is_out_of_reach(rest):
    assert verdict("^.~~~.T.@", rest=rest) == ["out-of-reach"]
    assert verdict("^.....T.@", rest=rest) == []


def test_a_console_can_stand_in_for_a_marine_in_a_blockade():
    plan, rest = "@" + "." * 20 + "@\n#^", goal("blockade")
    assert verdict(plan, rest=rest) == ["blockade-force"]
    assert verdict(plan, rest=rest + piece("console", "5,1", seals="entry-2")) == []


def test_a_scattered_marine_needs_a_free_square_in_his_zone():
    rest = table("squad", marines="terminator", deploy="A") + table("special", scattered=True)
    rest += piece("genestealer", "A") + goal("hold", rounds=1)
    assert verdict("^..A", rest=rest) == ["zone-full"]


def test_the_pieces_cannot_take_squares_without_limit():
    plan, rest = "^.\n" + ("#" + "A" * 100 + "\n") * 5, goal("hold", rounds=1)
    assert verdict(plan, rest=rest + piece("rubble", "A")) == []
    assert verdict(plan, rest=rest + piece("rubble", "A") * 200) == ["piece-squares"]


def warnings(*changes):
    found = parse_mission(text := edited(*changes, text=EVERY_PIECE), "mine").warnings
    for warning in found:
        assert_worded(warning)
    return [(w.message.removeprefix("warning-"), text.split("\n")[w.line - 1]) for w in found]


@pytest.mark.rule("modern.space-wolves.deployment")
def test_space_wolves_in_a_room_are_warned_of_but_allowed():
    assert warnings() == warnings("torpedo = 2", 'airlock = "airlock-1"') == []
    corridor = "@.............##", "@BB...........##"
    assert warnings("torpedo = 2", 'deploy = "B"', *corridor) == []
    assert warnings("torpedo = 2", 'deploy = "A"') == [("wolves-teleport", 'deploy = "A"')]
    assert warnings("torpedo = 2", "") == [("wolves-teleport", "[[squad]]")]


@pytest.mark.rule("modern.space-wolves.deployment")
def test_space_wolves_beside_the_deathwing_are_warned_of_but_allowed():
    deathwing = "sergeant-sword", "deathwing-champion"
    assert warnings(*deathwing) == [("wolves-rivals", f"marines = {TORPEDO}")]
    assert warnings(*deathwing, TORPEDO, '"terminator"') == []


def test_other_warnings():
    assert warnings(*plus("grenades = true"), TORPEDO, "'arjac'")[0][0] == "no-captain"
    assert warnings(*plus(goal("slay", unit="ravener"))) == [("slay-optional", "[[objective]]")]
    assert warnings(*plus(goal("slay", unit="broodlord"))) == []


def test_the_check_command_shows_warnings_and_still_passes(tmp_path):
    text = edited("torpedo = 2", "deploy = 'A'", text=EVERY_PIECE)
    path, line = tmp_path / "mine.toml", line_of("deploy = 'A'", text)
    path.write_text(text, encoding="utf-8")
    plain = CliRunner().invoke(app, ["check", str(path)])
    assert plain.exit_code == 0
    assert f"mine.toml:{line}: Warning: Space Wolves" in plain.stdout
    answer = json.loads(CliRunner().invoke(app, ["check", str(path), "--json"]).stdout)
    assert (answer["ok"], answer["problems"], answer["warnings"][0]["line"]) == (True, [], line)

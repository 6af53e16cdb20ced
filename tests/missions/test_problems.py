"""A bad mission is refused with the cause and the place."""

import pickle
import re

import pytest

from tests.missions.example import (
    BURN,
    EXAMPLE,
    MANUAL,
    MARINES,
    causes,
    edited,
    line_of,
    problems,
    refusal,
)
from voidwreck.missions import parse_mission

DEPLOY = 'deploy = ["A"]'
SOLO = '[solo]\nkey_marines = ["flamer"]\n'
NO_ENTRIES = ("#@#", "###", ".@#", ".##")
DESERTED = (*NO_ENTRIES, "start = 2", "", "per_turn = 1", "")


def also(objective):
    return BURN, f"{BURN}\n[[objective]]\n{objective}"


# The one cause expected, the words on its line, and the changes to the example.
CASES = [
    ("syntax-value", "start", "start = 2", "start = two"),
    ("syntax-value", "rules", '"classic"', "“classic”"),
    ("syntax-twice", "start = 3", "per_turn = 1", "start = 3"),
    ("syntax-quote", "rules", '"classic"', '"classic'),
    ("syntax-quote", "briefing", 'briefing = "', 'briefing = """'),
    ("syntax-unclosed", "marines =", '"sergeant",', '"sergeant"'),
    ("syntax-statement", "start", "start = 2", "start: 2"),
    ("syntax", "[blips", "[blips]", "[blips"),
    ("newer-format", "format", "format = 1", "format = 2\nweather = 3"),
    ("unknown-key", "titel", "title", "titel"),
    ("unknown-key", "knid", "kind", "knid"),
    ("unknown-key", "[[sqad", "[[squad", "[[sqad"),
    ("unknown-key", "count", BURN, BURN + "\ncount = 2"),
    ("unknown-key", "title", 'fr = "La', 'de = "La'),
    ("unknown-word", "kind", '"burn"', '"brun"'),
    ("unknown-word", "rules", '"classic"', '"chess"'),
    ("unknown-marine", '"flamr"', '"marine", "flamer"', '"marine",\n# last\n"flamr"'),
    ("unknown-marine", "marines =", '"sergeant"', '"genestealer"'),
    ("unknown-zone", "deploy", '["A"]', '["Z"]'),
    ("unknown-zone", "Z = ", "C = ", "Z = "),
    ("missing-key", "[[objective", 'zones = ["C"]', ""),
    ("missing-key", "[[objective", 'kind = "burn"', ""),
    ("missing-table", "format", "[[objective]]\n" + BURN, ""),
    ("repeated", "START", "per_turn", "START"),
    ("repeated", "deploy", '["A"]', '["A", "a"]'),
    ("empty", "marines =", MARINES, "[]"),
    ("empty", "title", '{ en = "Boiler Room", fr = "La chaufferie" }', '" "'),
    ("too-many", "marines = ", MARINES, str(["marine"] * 11)),
    ("too-long", "title", "Boiler Room", "x" * 81),
    ("control-character", "title", "Boiler Room", "\\u001b[2J"),
    ("expected-number", "start", "start = 2", "start = -1"),
    ("expected-number", "start", "start = 2", "start = true"),
    ("expected-number", "start", "start = 2", "start = 1e400"),
    ("expected-text", "deploy", '["A"]', "[1]"),
    ("expected-boolean", "cat =", DEPLOY, DEPLOY + '\ncat = "yes"'),
    ("expected-table", "special", "format = 1", "format = 1\nspecial = 3"),
    ("plan-size", "plan =", "#@#", "#@" + "#" * 128),
    ("plan-character", "?", "A+.", "A+?"),
    ("plan-character", "\t", "#AAAAA", "\tAAAAA"),
    ("sections-character", "é", "acb", "aéb"),
    ("disconnected", ".#######@", "########@", ".#######@", "\n########@", "\na#######@"),
    ("door-in-the-open", "#AAAAA", "+.......+", "+.+.....+"),
    ("no-section", "#aaaaa", "acb", "a.b"),
    ("section-on-wall", "zaaaaa", "#aaaaa", "zaaaaa"),
    ("entry-neighbours", "@#######@", "########@", "@#######@"),
    ("entry-neighbours", "#######@.", "########.######C", "#######@.######C"),
    ("unused-zone", "#AAAAA", "+.......+", "+...Q...+"),
    ("deploy-squares", "deploy", "#AAAAA", "#.AAAA"),
    ("deploy-scattered", "deploy", SOLO, "[special]\nscattered = true"),
    ("needs-flamer", "[[objective", SOLO, "", '"flamer"', '"marine"'),
    ("needs-flamer", "shots", SOLO, "[[squad]]\nmarines = 'marine'\nshots = 2\ndeploy = 'C'"),
    ("needs-entry", "start", *NO_ENTRIES, "per_turn = 1", ""),
    ("needs-entry", "[[objective]]\nkind = 'k", *DESERTED, *also("kind = 'kill'\ncount = 1")),
    ("needs-entry", "[[objective]]\nkind = 'b", *DESERTED, *also("kind = 'blockade'")),
    ("cat-without-rescue", "cat =", DEPLOY, DEPLOY + "\ncat = true"),
    ("carrier-without-cat", "key_marines", '= ["flamer"]', '= ["carrier"]'),
    ("rescue-cat", "[[objective", BURN, 'kind = "rescue"\nexits = ["C"]'),
    ("blips-room", "start", "start = 2", "start = 7"),
    ("objective-twice", "[[objective]]\nkind = 'b", *also("kind = 'burn'\nzones = 'A'")),
    ("burn-forbidden", "zones =", SOLO, '[special]\nno_flames = ["C"]'),
    ("burn-shots", "zones =", '["C"]', '["A", "C"]', DEPLOY, DEPLOY + "\nshots = 1"),
    ("kill-count", "count", "per_turn = 1", "", *also("kind = 'kill'\ncount = 7")),
    ("escape-count", "count", BURN, 'kind = "escape"\ncount = 6\nexits = "C"'),
    ("duct-wall", "duct", "+CCC", "+CDC", *also("kind = 'hold'\nrounds = 3\nduct = 'D'")),
]  # fmt: skip


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_one_mistake_gives_one_problem_on_its_line(case):
    cause, words, *changes = case
    text = edited(*changes)
    found = problems(text)
    assert causes(found) == [cause]
    assert found[0].line == line_of(words, text)


def test_the_manual_shows_real_messages():
    text = edited("#@#", "@##", "per_turn", "per_trun")
    shown = re.search(r"```text\n(.*?)\n```", MANUAL, re.DOTALL)[1]
    assert str(refusal(parse_mission, text, "boiler-room.toml")) == shown


def test_problems_come_together_in_the_order_of_the_file():
    text = edited(
        "+.......+", "+.+.....+", "sergeant", "sargent", "[blips]", "[blip]", "= 2", "= 9"
    )
    found = problems(text)
    assert causes(found) == ["door-in-the-open", "unknown-marine", "unknown-key", "blips-room"]
    assert found[0].column == 9
    assert [problem.args["valid"] for problem in found[1:3]] == ["sergeant", "blips"]
    assert found[3].line == line_of("start")


def test_the_plan_is_checked_even_when_a_value_is_past_mending():
    text = edited("+.......+", "+.+.....+", "start = 2", 'start = "2"', '["A"]', "[]")
    assert causes(problems(text)) == ["door-in-the-open", "empty", "expected-number"]


def test_a_squad_must_fit_whatever_the_others_take_first():
    second = '[[squad]]\nmarines = "marine"\ndeploy = ["A", "C"]\n'
    found = problems(EXAMPLE + second)
    assert (causes(found), found[0].line) == (["deploy-shared"], line_of("deploy"))
    parse_mission(edited("AAAAA+.", "AAAAA+A") + second, "mine")


def test_rivals_confined_to_one_zone_take_no_more_than_it_holds():
    rivals = '[[squad]]\nmarines = ["marine", "marine", "marine"]\ndeploy = "B"\n' * 2
    text = edited("+.......+", "+BBB....+", '["A"]', '["A", "B"]') + rivals
    assert line_of("deploy") not in [problem.line for problem in problems(text)]


def corridor(plan, rest):
    sections = re.sub(r"[^#@\n]", "a", plan)
    level = f"[[level]]\nplan = '''\n{plan}'''\nsections = '''\n{sections}'''\n"
    return f'format = 1\nrules = "classic"\ntitle = "T"\n{level}{rest}'


LONE_BLOCKADE = '[[squad]]\nmarines = "marine"\n[[objective]]\nkind = "blockade"'


def test_a_blockade_must_be_within_the_forces_reach():
    parse_mission(corridor("@" + "." * 13 + "@", LONE_BLOCKADE), "mine")
    assert causes(problems(corridor("@" + "." * 14 + "@", LONE_BLOCKADE))) == ["blockade-force"]


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("###", "floor-count"),
        (("." * 100 + "\n") * 50 + ".", "floor-count"),
        ("@" * 65 + "\n" + "." * 65, "too-many-entries"),
        ("@+..", "entry-at-door"),
    ],
    ids=["none", "too-much", "entries", "door"],
)
def test_plans_past_the_limits(plan, cause):
    assert cause in causes(problems(corridor(plan, LONE_BLOCKADE)))


def test_the_largest_plan_is_accepted():
    plan = "@" * 64 + "\n" + ("." * 100 + "\n") * 50
    text = corridor(plan, LONE_BLOCKADE.replace('"marine"', str(["marine"] * 10)))
    assert len(parse_mission(text, "mine").scenario.sections[0]) == 5000


def test_an_error_speaks_french_and_survives_a_worker_process():
    error = refusal(parse_mission, edited("start", "strat"), "mine")
    assert "Clé inconnue" in error.describe("fr")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)

"""Missions as the editor opens, reviews and writes them."""

import copy
import tomllib
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voidwreck import locales
from voidwreck.missions import (
    MissionError,
    bundled_mission,
    bundled_missions,
    drafts,
    parse_mission,
)
from voidwreck.missions.header import joined
from voidwreck.records.game import start

SOURCES = {mission.id: mission.source for mission in bundled_missions(*drafts.DESIGNS)}
SOURCES["modern/every-piece"] = (Path(__file__).parent / "every-piece.toml").read_text("utf-8")

ROOM = """
format = 1
rules = "modern"
title = "Boiler room"

[[level]]
plan = '''
########@##########
########.######CCC#
#AAAAA+.......+CCC#
###############CCC#
'''
sections = '''
###################
########b######eee#
#aaaaacbbbddddeeee#
###############eee#
'''

[[squad]]
marines = ["sergeant-sword", "terminator", "terminator-flamer"]
deploy = ["A"]

[blips]
per_turn = 2

[[objective]]
kind = "burn"
zones = ["C"]
"""


def room(*changes):
    text = ROOM
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return drafts.document_of(text)


def findings(document):
    return [(each["message"], each["squares"]) for each in drafts.review(document).findings]


def story(mission):
    game, rng = start(mission, "same", {}), Random(1)
    for _ in range(150):
        if game.decision is not None:
            game.apply(rng.choice(game.decision.actions))
    return [game.view(seat) for seat in game.seats]


@pytest.mark.parametrize("id", SOURCES)
def test_a_mission_opens_and_saves_back_to_the_same_game(id):
    document = drafts.document_of(SOURCES[id])
    review = drafts.review(document)
    before, after = parse_mission(SOURCES[id], id), parse_mission(review.text, id)
    assert all(each["mild"] for each in review.findings)
    assert repr(after.scenario) == repr(before.scenario)
    for key in ("title", "briefing", "number", "lean"):
        assert getattr(after, key) == getattr(before, key)
    assert story(after) == story(before)
    assert drafts.document_of(review.text) == document


def test_every_spelling_opens_as_one_document():
    typed = (
        ROOM.replace('deploy = ["A"]', 'Deploy = " a"')
        .replace("terminator", "Terminator")
        .replace("CCC", "ccc")
        .replace("plan = '''", "PLAN = '''\n\n")
        .replace("\n", "  \r\n")
    )
    assert drafts.document_of("\ufeff" + typed) == room()
    assert room()["title"] == {"en": "Boiler room"}


@pytest.mark.parametrize("rules", drafts.DESIGNS)
def test_an_unfinished_draft_is_written_and_opens_again(rules):
    blank = drafts.blank(rules) | {"title": {"fr": "Ébauche"}}
    review = drafts.review(blank)
    assert "problem-floor-count" in [each["message"] for each in review.findings]
    assert drafts.document_of(review.text) == blank


def test_what_a_file_lacks_opens_as_empty():
    document = drafts.document_of('rules = "classic"\n[[squad]]\n[[objective]]\nkind = "burn"')
    assert (document["level"], document["squad"]) == ([], [{"marines": []}])
    assert document["objective"] == [{"kind": "burn", "zones": []}]


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("per_turn", "per_trun", "problem-unknown-key"),
        ("per_turn = 2", 'per_turn = "two"', "problem-expected-number"),
        ('kind = "burn"', 'kind = "brun"', "problem-unknown-word"),
    ],
)
def test_what_a_draft_could_not_hold_is_refused_with_its_line(old, new, message):
    with pytest.raises(MissionError) as refused:
        room(old, new)
    line = ROOM[: ROOM.index(old)].count("\n") + 1
    assert [(each.message, each.line) for each in refused.value.problems] == [(message, line)]


def test_a_crusade_is_not_for_the_editor():
    with pytest.raises(MissionError, match="Edit this file as text"):
        drafts.document_of(bundled_mission("crusade/first-game").source)


ZONE_A = ["1,2", "2,2", "3,2", "4,2", "5,2"]
ZONE_C = [f"{x},{y}" for y in (1, 2, 3) for x in (15, 16, 17)]


@pytest.mark.parametrize(
    "changes, found",
    [
        (("#CCC#\n#A", "#C+C#\n#A"), [("problem-door-in-the-open", ["16,1"])]),
        (("#AAAAA", "#...AA"), [("problem-deploy-squares", ZONE_A[3:])]),
        (("-flamer", ""), [("problem-needs-flamer", ZONE_C)]),
        (
            (
                "[[squad]]",
                '[[piece]]\nkind = "tank"\nat = "10,2"\n[[squad]]',
                "ddddeeee",
                "ddffeeee",
            ),
            [("problem-out-of-reach", ["15,1"])],
        ),
        (
            ("[[squad]]", '[[piece]]\nkind = "tank"\nat = "0,0"\n[[squad]]'),
            [("problem-not-floor", ["0,0"])],
        ),
    ],
)
def test_a_problem_comes_with_its_squares(changes, found):
    assert findings(room(*changes)) == found


def test_a_skirmish_problem_comes_with_its_square():
    document = drafts.document_of(SOURCES["skirmish/reliquary"])
    rows = document["plan"].split("\n")
    y = next(y for y, row in enumerate(rows) if "+.+" in row)
    x = rows[y].index("+.+")
    document["plan"] = document["plan"].replace("+.+", "..+", 1)
    assert ("problem-skirmish-open-room", [f"{x},{y}"]) in findings(document)


@pytest.mark.rule("modern.mission.distance", "modern.mission.alien-force")
def test_the_figures_follow_the_draft_even_while_it_has_problems():
    prices = {each.unit: each.points for each in drafts.vocabulary("modern")["roster"]}
    figures = drafts.review(room("-flamer", "")).figures
    assert figures["points"] == prices["sergeant-sword"] + 2 * prices["terminator"]
    assert drafts.vocabulary("modern")["answers"][figures["answer"]]["most"] == 20
    walk = figures["walk"]
    assert (walk["squares"], walk["turns"], walk["blips"]) == (10, 4, 8)
    assert (walk["route"][0], walk["route"][-2]) == ("5,2", "14,2")
    assert figures["tiles"] == {"straight-5": 1, "other": 1, "tee": 1, "straight-4": 1, "room-1": 1}


def test_the_classic_forms_offer_nothing_modern():
    classic, modern = drafts.vocabulary("classic"), drafts.vocabulary("modern")
    assert list(classic["objectives"]) == ["burn", "kill", "blockade", "rescue", "escape", "hold"]
    assert [field["key"] for field in classic["tables"]["squad"]] == ["deploy", "shots", "cat"]
    assert "aliens" in modern["tables"].keys() - classic["tables"].keys()
    assert {each.unit for each in classic["roster"]} == {"marine", "sergeant", "flamer"}


def test_every_field_of_the_forms_has_a_label():
    vocabulary = drafts.vocabulary("modern")
    tables = [*vocabulary["tables"].values(), *vocabulary["objectives"].values()]
    fields = [field for table in tables for field in table]
    wanted = {f"editor-key-{field['key']}" for field in fields}
    wanted |= {
        f"editor-goal-{kind}{end}" for kind in vocabulary["objectives"] for end in ("", "-hint")
    }
    for field in fields:
        prefix = "unit" if field["key"] == "unit" else "editor-word"
        wanted |= {f"{prefix}-{word}" for word in field.get("words", ())}
    assert {name for name in wanted if not locales.bundle("en").has_message(name)} == set()


PROSE = st.text("ab '\"\\\n#=[]é<>{}\u00a0😀", max_size=200)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(PROSE, PROSE)
def test_any_words_are_written_as_text(title, briefing):
    document = room() | {"title": {"fr": title}, "briefing": {"en": briefing}}
    read = tomllib.loads(drafts.text_of(document))
    assert read["title"] == {"fr": title}
    assert joined(read["briefing"]["en"], True).split() == briefing.split()
    assert read["level"] == document["level"]


@pytest.mark.parametrize(
    "value", [[0] * 30_000, [[[[[[[[[[[[[[1]]]]]]]]]]]]]]], ids=["long", "deep"]
)
def test_a_document_past_the_limits_is_refused(value):
    with pytest.raises(MissionError, match="too many values"):
        drafts.review(room() | {"extra": value})


@pytest.mark.parametrize("id", ["classic/rescue", "modern/every-piece", "skirmish/the-warren"])
def test_a_map_scribbled_on_is_always_reviewed(id):
    rng, marks = Random(id), "#.+oO*%AB" if "skirmish" in id else "#.+/@ACXaz"
    document = drafts.document_of(SOURCES[id])
    troubled = 0
    for _ in range(25):
        changed = copy.deepcopy(document)
        level = rng.choice(changed.get("level", [changed]))
        plan = list(level["plan"])
        for place in rng.sample([i for i, mark in enumerate(plan) if mark not in "#\n"], 2):
            plan[place] = rng.choice(marks)
        level["plan"] = "".join(plan)
        review = drafts.review(changed)
        troubled += any(each["squares"] for each in review.findings)
        assert review.figures
    assert troubled > 10

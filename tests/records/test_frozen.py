"""Files as earlier versions wrote them, which must open for good. Never write them anew."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

import voidwreck
from tests.records.freezing import FROZEN, facts_of_game, facts_of_mission, facts_path
from tests.server.harness import Seat
from voidwreck.records import verify
from voidwreck.records.database import FILE_NAME
from voidwreck.records.store import Store
from voidwreck.rules import RULE_SETS
from voidwreck.server.company import Line
from voidwreck.server.settings import Settings

RECORDS = sorted(path for path in FROZEN.glob("record-*-*.json") if ".facts" not in path.name)


def thawed(name, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((FROZEN / name).read_text("utf-8"))
    return closing(Store(folder, Settings))


def frozen_facts(sample):
    return json.loads(facts_path(sample).read_text("utf-8"))


def check(game):
    view, log = game.view("marines"), game.log("marines")
    assert (game.notices, view["round"], game.decision.prompt) == ((), 4, "act")
    assert view["command"] == {"spent": 0, "drawn": 3}
    marines = {p["id"]: p["square"] for p in view["pieces"] if p["seat"] == "marines"}
    assert marines == {
        "sergeant-1": "6,14",
        "marine-2": "4,14",
        "marine-3": "3,14",
        "marine-4": "2,14",
        "flamer-5": "5,14",
    }
    assert len(log) == 199
    assert [event["dice"] for event in log if event["dice"]][:2] == [[[1, 6]], [[1, 5, 5], [5]]]


def test_a_record_of_version_1_opens():
    check(voidwreck.load(FROZEN / "record-1.json"))
    assert verify(FROZEN / "record-1.json").mission == "classic/suicide-mission"


def test_a_database_of_version_1_opens_with_its_orders_clock_and_undo(tmp_path):
    with thawed("store-1.sql", tmp_path) as store:
        (listing,) = store.listings()
        assert [force.name for force in store.forces.all()] == ["Wardens"]
        seat = Seat(store, listing.id)
        check(seat.game)
        assert seat.status["orders"]["marines"][0]["choice"] == "adjacent"
        assert seat.status["clock"] == {"left": 130, "running": False, "paused": True}
        seat.send("undo")


def test_every_rule_set_has_a_frozen_record_and_mission():
    assert {voidwreck.load(path).mission.rules for path in RECORDS} == set(RULE_SETS)
    assert {path.stem.split("-")[2] for path in FROZEN.glob("mission-*.toml")} == set(RULE_SETS)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_frozen_record_opens_whole_and_plays_on(path):
    game, rng = voidwreck.load(path), Random(1)
    assert (game.notices, facts_of_game(game)) == ((), frozen_facts(path))
    assert verify(path).actions > 10
    for _ in range(30):
        if game.decision:
            game.apply(rng.choice(game.decision.actions))
    assert len(game.log(game.seats[0])) > frozen_facts(path)["events"][0]


@pytest.mark.parametrize("path", sorted(FROZEN.glob("mission-*.toml")), ids=lambda path: path.stem)
def test_a_frozen_mission_is_still_the_same_game(path):
    assert facts_of_mission(path) == frozen_facts(path)


def test_an_online_game_of_version_1_keeps_its_seats_and_chat(tmp_path):
    with thawed("store-1-online.sql", tmp_path) as store:
        loaded = store.load("online")
        assert facts_of_game(loaded.game) == frozen_facts(FROZEN / "record-1-skirmish.json")
        guest = loaded.settings.online.guest
        assert (guest.seat, guest.name, guest.key) == ("blue", "Zoé", "b" * 64)
        assert [line.text for line in store.lines("online", Line)] == ["À toi <b>"]

"""Files as earlier versions wrote them, which must open for good. Never write them anew."""

import sqlite3
from contextlib import closing
from pathlib import Path

import voidwreck
from tests.server.harness import Seat
from voidwreck.records import verify
from voidwreck.records.database import FILE_NAME
from voidwreck.records.store import Store
from voidwreck.server.settings import Settings

FROZEN = Path(__file__).parent / "frozen"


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
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((FROZEN / "store-1.sql").read_text("utf-8"))
    with closing(Store(tmp_path, Settings)) as store:
        (listing,) = store.listings()
        assert [force.name for force in store.forces()] == ["Wardens"]
        seat = Seat(store, listing.id)
        check(seat.game)
        assert seat.status["orders"]["marines"][0]["choice"] == "adjacent"
        assert seat.status["clock"] == {"left": 130, "running": False, "paused": True}
        seat.send("undo")

"""Whole games: reloading, failed writes, computer players and corrected rules."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.server.arena import arena, square_of
from tests.server.harness import MODES, Seat
from voidwreck import locales
from voidwreck.missions import bundled_missions
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.records import RecordError, new_game
from voidwreck.rules.hulk.action_phase import MarineActions
from voidwreck.server import match

PACKAGE = Path(locales.__file__).parents[1]
PROMPTS = {"act", "react", "deploy", "reinforce", "face", "carrier", "place", "free-shot"}


def test_a_reload_resumes_at_each_kind_of_prompt(store):
    met = set()
    for mission in ("classic/rescue", "classic/defend", "classic/exterminate"):
        game, rng = new_game(mission, 1, {"max_rounds": 5}), Random(1)
        tactician = PLAYERS["tactician"](rng)
        while decision := game.decision:
            if decision.prompt not in met:
                met.add(decision.prompt)
                seat = Seat.at(store, game)
                assert seat.game.log()[: len(game.log())] == game.log()
                seat.click(rng)
                before = seat.snapshot()
                seat.reload()
                assert seat.snapshot() == before
            game.apply(tactician.choose(Situation(game)))
    assert met >= PROMPTS


@pytest.mark.parametrize("seats", MODES, ids="-".join)
def test_a_game_restarted_at_every_request_goes_as_one_left_alone(store, seats):
    steady, restarted = Seat.new(store, *seats), Seat.new(store, *seats)
    for step in range(40):
        if steady.prompt is None:
            break
        restarted.reload()
        for seat in (steady, restarted):
            seat.click(Random(step))
        assert restarted.snapshot() == steady.snapshot()


@pytest.mark.parametrize(
    "mission", bundled_missions("classic", "modern"), ids=lambda mission: mission.id
)
def test_every_mission_can_be_played_against_the_tables(store, mission):
    seat = Seat.new(store, "human", "solo", mission=mission.id)
    assert seat.game.table.rules.options.max_rounds is None
    while seat.view["round"] < 3 and seat.prompt:
        if seat.prompt["chore"]:
            seat.send("auto")
        else:
            seat.act(*seat.prompt["offers"][-1]["actions"])
    told = [event for r in seat.heard[1:] for frame in r["frames"] for event in frame["events"]]
    assert seat.heard[0]["log"] + told == seat.game.log("marines")


def test_a_failed_write_refuses_the_action_and_keeps_the_game(store):
    seat = Seat.at(store, arena(stealer="12,1"), aliens="idle")
    twin = Seat.at(store, arena(stealer="12,1"), aliens="idle")
    seat.act("overwatch")
    twin.act("overwatch")
    store._database.connection.execute("PRAGMA query_only = ON")
    for type, fields in [
        ("act", {"actions": ["shoot 12,1"]}),
        ("undo", {}),
        ("order", {"seat": "marines", "id": "react", "choice": "pass"}),
        ("input", {"seat": "marines", "text": "resign"}),
    ]:
        assert seat.refused(type, **fields) == "record-store-unwritable"
    store._database.connection.execute("PRAGMA query_only = OFF")
    assert seat.act("shoot 12,1") == twin.act("shoot 12,1")


def test_a_full_disk_refuses_the_action_and_keeps_the_game(store):
    seat = Seat.at(store, arena(), aliens="idle")
    store._database.connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(RecordError, match="full"):
        for _ in range(9):
            seat.act("end")
    assert store.load(seat.id).game.log() == seat.game.log()


def test_the_computers_decisions_cannot_be_taken_or_undone(store):
    seat = Seat.at(store, arena(), aliens="idle")
    seat.match.handle(seat._request("act", {"actions": ["end"]}))
    seat.status = seat.snapshot()["status"]
    assert (seat.prompt, seat.status["undo"]) == (None, False)
    assert seat.refused("act", actions=["assign entry-1"]) == "server-not-yours"
    assert seat.refused("undo") == seat.refused("auto") == "server-not-yours"
    assert seat.refused("input", seat="aliens", text="resign") == "server-not-your-seat"


def test_a_long_computer_turn_comes_in_batches(store, monkeypatch):
    monkeypatch.setattr(match, "BATCH", 8)
    seat = Seat.new(store, "tactician", "human", mission="classic/defend")
    seat.play_until(lambda: seat.view["round"] > 1, Random(1))
    sizes = [len(reply["frames"]) for reply in seat.heard if reply["type"] == "update"]
    assert sizes.count(8) > 1


class Broken:
    def __init__(self, rng):
        pass

    def choose(self, situation):
        raise RuntimeError("out of ideas")


def test_a_computer_that_fails_is_reported_and_the_game_goes_on(store, monkeypatch, caplog):
    monkeypatch.setitem(PLAYERS, "tactician", Broken)
    assert Seat.new(store).refused("auto") == "server-chore-failed"
    seat = Seat.at(store, arena(), aliens="tactician")
    assert seat.act("end")[-1]["reason"]["message"] == "server-computer-failed"
    assert "out of ideas" in caplog.text
    assert seat.view["round"] == 2


def test_a_game_that_corrected_rules_refuse_opens_says_so_and_goes_on(store, monkeypatch):
    seat = Seat.at(store, arena(), aliens="idle")
    seat.act("move 4,1", "overwatch")
    seat.act("select marine-2", "move 2,1")
    log, number = seat.game.log("marines"), seat.status["number"]
    listed = MarineActions.actions
    monkeypatch.setattr(
        MarineActions, "actions", lambda *args: [a for a in listed(*args) if a.kind != "overwatch"]
    )
    (snapshot,) = seat.reload()
    assert snapshot["notices"][0]["args"]["action"] == "overwatch"
    assert snapshot["log"][:-1] == log
    assert square_of(seat, "marine-2") == "1,1"
    assert seat.refused("act", number=number, actions=["end"]) == "server-stale"
    seat.act("move 5,1")
    seat.act("move 6,1")
    seat.send("undo")
    (snapshot,) = seat.reload()
    assert (snapshot["log"][: len(log)], snapshot["notices"]) == (log, [])
    assert square_of(seat, "sergeant-1") == "5,1"


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_order_and_every_refusal_has_words(store, language):
    names = set()
    for orders in Seat.at(store, arena()).status["orders"].values():
        for order in orders:
            names.add(f"order-{order['id']}")
            names.update(f"order-{order['id']}-{choice}" for choice in order["choices"])
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    for call, prefix in ((r"\brefusal", "server"), (r"RecordError\.of", "record")):
        names.update(f"{prefix}-{name}" for name in re.findall(call + r'\("([a-z-]+)"', source))
    assert {name for name in names if not locales.bundle(language).has_message(name)} == set()

"""The routes and the socket of a real server."""

import json
import threading

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.harness import (
    MISSION,
    PATIENCE,
    FakeTime,
    close_code,
    hurried,
    reason,
    running,
    until,
    wanted,
)
from voidwreck.players import PLAYERS
from voidwreck.players.yardsticks import Idle
from voidwreck.server.hosting import Hosting
from voidwreck.server.match import Match
from voidwreck.server.protocol import LARGEST_MESSAGE, MESSAGES_A_SECOND


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    page = tmp_path_factory.mktemp("page")
    (page / "index.html").write_text("<title>Voidwreck</title>")
    (page / "assets").mkdir()
    (page / "assets/main.js").write_text("// padding\n" * 500)
    with running(tmp_path_factory.mktemp("data"), page=page, now=hurried()) as site:
        yield site


def test_games_are_created_listed_opened_and_deleted(site):
    first, second = site.new("human", "human"), site.new("human", "solo")
    cards = site.http.get("/api/games").json()
    assert [card["id"] for card in cards[:2]] == [second, first]
    assert set(cards[0]) == {
        "id",
        "mission",
        "title",
        "rules",
        "seats",
        "round",
        "updated",
        "outcome",
        "deciding",
        "online",
    }
    with site.tab(first) as tab:
        assert tab.first["game"] == cards[1]
        assert tab.first["mission"] == site.http.get("/api/missions").json()[0]
        assert site.http.delete(f"/api/games/{first}").status_code == 204
        assert close_code(tab) == 4404
    assert site.http.delete(f"/api/games/{first}").status_code == 404
    assert close_code(site.tab(first)) == 4404


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (wanted(mission="classic/nowhere"), "problem-unknown-mission"),
        (wanted(mission="pyproject.toml"), "problem-unknown-mission"),
        (wanted("idle", "random"), "server-no-human"),
        (wanted("solo", "human"), "server-solo-seat"),
        (wanted("human", "genius"), "server-controller"),
        (wanted(max_rounds=1), "server-own-option"),
        (wanted(solo=True), "server-own-option"),
        (wanted(timer="yes"), "refuse-option-value"),
        (wanted(tymer=True), "refuse-option"),
        ({"mission": MISSION, "seats": {"marines": "human"}}, "server-seats"),
        ([], "server-malformed"),
        ("x" * LARGEST_MESSAGE, "server-too-large"),
    ],
    ids=lambda value: value if len(str(value)) < 30 else "",
)
def test_a_bad_new_game_is_answered_with_a_notice(site, body, message):
    before = site.http.get("/api/games").json()
    response = site.http.post("/api/games", json=body)
    assert (response.is_client_error, response.json()["message"]) == (True, message)
    assert site.http.get("/api/games").json() == before


def test_two_tabs_stay_in_step_and_a_double_click_counts_once(site):
    id = site.new("human", "human")
    with site.tab(id) as one, site.tab(id) as two:
        one.post("auto")
        one.post("auto")
        update = one.receive()
        assert reason(one.receive()) == "server-stale"
        two.post("auto")
        assert two.receive() == update
        assert reason(two.receive()) == "server-stale"
        assert two.inspect(two.prompt["pieces"][0])["type"] == "inspection"
        assert two.send("undo") == one.receive()


def test_one_game_never_leaks_into_another(site):
    with site.tab(site.new("human", "human")) as one, site.tab(site.new("human", "human")) as two:
        before = two.status
        one.send("auto")
        one.send("order", seat="marines", id="react", choice="pass")
        assert two.send("pause", paused=False) == {"type": "update", "frames": [], "status": before}


def test_bad_messages_get_a_reply_and_the_socket_stays_open(site):
    malformed = [
        "",
        "{",
        "null",
        "[" * 20000,
        b"\xff\xfe",
        '{"type": "dance"}',
        '{"type": "act", "actions": ["end"]}',
        '{"type": "act", "number": 1, "actions": []}',
        '{"type": "act", "number": true, "actions": ["end"]}',
        '{"type": "act", "number": 1, "actions": ["\\ud800"]}',
        '{"type": "inspect", "number": 1, "piece": "marine-2", "payment": "gold"}',
    ]
    with site.tab(site.new("human", "human")) as tab:
        for message in malformed:
            tab.socket.send(message)
            assert reason(tab.receive()) == "server-malformed"
        tab.socket.send(json.dumps({"type": "pause", "paused": True}) + " " * LARGEST_MESSAGE)
        assert reason(tab.receive()) == "server-too-large"
        assert tab.send("auto")["type"] == "update"


def test_messages_past_the_rate_are_refused_until_the_second_is_over(tmp_path):
    time = FakeTime()
    with running(tmp_path, now=time) as site, site.tab(site.new("human", "human")) as tab:
        reasons = [reason(tab.send("undo")) for _ in range(MESSAGES_A_SECOND + 1)]
        assert reasons == ["server-no-undo"] * MESSAGES_A_SECOND + ["server-too-fast"]
        time.seconds += 1
        assert tab.send("auto")["type"] == "update"


def test_a_game_leaves_memory_with_its_last_tab_and_comes_back_the_same(site):
    id, rooms = site.new(), site.app.state.rooms.open
    with site.tab(id) as tab:
        tab.await_prompt()
        with site.tab(id):
            pass
        tab.send("auto")
        assert id in rooms
    until(lambda: id not in rooms)
    with site.tab(id) as again:
        assert again.status == tab.status


def test_a_thinking_computer_holds_up_no_other_game(site, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    class Slow(Idle):
        def choose(self, situation):
            thinking.set()
            done.wait(PATIENCE)
            return super().choose(situation)

    monkeypatch.setitem(PLAYERS, "random", Slow)
    with site.tab(site.new("human", "random")) as waiting:
        assert thinking.wait(PATIENCE)
        with site.tab(site.new("human", "human")) as other:
            assert other.send("auto")["type"] == "update"
        done.set()
        waiting.await_prompt()


def test_an_unforeseen_error_is_logged_and_answered(site, monkeypatch, caplog):
    with site.tab(site.new("human", "human")) as tab:
        with monkeypatch.context() as patch:
            patch.setattr(Match, "handle", lambda *args: 1 / 0)
            assert reason(tab.send("auto")) == "server-failed"
        assert "ZeroDivisionError" in caplog.text
        assert tab.send("auto")["type"] == "update"


def test_a_standing_order_that_breaks_leaves_the_game_its_one_room(site, monkeypatch):
    """With a room each, two tabs would store two different games under the one id."""
    id = site.new("human", "human")
    monkeypatch.setattr(Match, "busy", property(lambda match: 1 / 0))
    with site.tab(id) as tab:
        assert reason(tab.receive()) == "server-failed"
        monkeypatch.undo()
        with site.tab(id) as other:
            tab.post("auto")
            assert tab.until("update")["status"] == other.until("update")["status"]


def test_a_damaged_game_says_why_it_cannot_open(site):
    id = site.new()
    with site.app.state.store._database.transaction() as sql:
        sql.execute("UPDATE moments SET entry = '{}' WHERE game = ?", [id])
    with site.tab(id) as tab:
        assert reason(tab.first) == "record-store-checksum"
    assert site.http.delete(f"/api/games/{id}").status_code == 204


def test_the_page_is_compressed_and_may_load_nothing_from_elsewhere(site):
    page, script = site.http.get("/"), site.http.get("/assets/main.js")
    assert "default-src 'none'; script-src 'self';" in page.headers["content-security-policy"]
    assert page.headers["cache-control"] == "no-cache"
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-encoding"] == "gzip"
    assert script.headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize("path", ["/docs", "/redoc", "/openapi.json", "/api/nothing"])
def test_there_is_nothing_else_to_get(site, path):
    response = site.http.get(path)
    assert (response.status_code, response.json()["message"]) == (404, "server-no-route")


def test_a_missing_page_is_explained(tmp_path):
    with running(tmp_path, page=tmp_path / "nowhere") as site:
        assert "make play" in site.http.get("/").text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:5173", "Origin": "http://localhost:5173"}, 200),
        ({"Host": "[::1]:80"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "localhost.elsewhere.example"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_hosts_and_origins_are_refused(site, headers, status):
    assert site.http.get("/api/games", headers=headers).status_code == status


def test_a_server_for_a_network_answers_to_addresses_but_not_to_strange_names(tmp_path):
    with running(tmp_path, hosting=Hosting(host="0.0.0.0")) as site:
        assert site.http.get("/api/games", headers={"Host": "192.0.2.1:1989"}).is_success
        assert site.http.get("/api/games", headers={"Host": "elsewhere.example"}).is_client_error


def test_the_socket_refuses_other_origins(site):
    id = site.new()
    with pytest.raises(InvalidStatus, match="403"):
        site.tab(id, origin="http://elsewhere.example")
    with site.tab(id, origin=site.address.rstrip("/")) as tab:
        assert tab.first["type"] == "snapshot"

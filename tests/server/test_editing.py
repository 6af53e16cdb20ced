"""The editor's routes: the owner's folder of missions, and simulated games."""

import socket

import msgspec
import pytest

from tests.server.harness import hurried, running, until
from voidwreck.lab.simulation import arrange
from voidwreck.server import editing, trials
from voidwreck.server.hosting import Hosting

MISSION = "classic/suicide-mission"
SEATS = {"marines": "tactician", "aliens": "solo"}


def copied(site, **changes):
    return (
        site.http.get("/api/editor/copy", params={"mission": MISSION}).json()["document"] | changes
    )


def save(site, document, **filed):
    return site.http.post("/api/editor/file", json={"document": document, **filed}).json()


def files(site):
    return {each["name"]: each for each in site.http.get("/api/editor/files").json()["files"]}


def opened(site, name):
    return site.http.get("/api/editor/file", params={"name": name}).json()


def test_a_saved_mission_is_listed_and_can_be_played_after_a_restart(tmp_path):
    with running(tmp_path, now=hurried()) as site:
        document = copied(site, title={"fr": "L’arène <b>"})
        assert save(site, document)["name"] == "l-arène-b.toml"
        card = files(site)["l-arène-b.toml"]["mission"]
    with running(tmp_path, now=hurried()) as site, site.tab(site.new(mission=card["id"])) as tab:
        assert tab.first["mission"]["title"]["fr"] == "L’arène <b>"
        assert opened(site, "l-arène-b.toml")["document"] == document


def test_editing_or_deleting_a_mission_leaves_its_game_alone(site):
    filed = save(site, copied(site))
    card = files(site)[filed["name"]]["mission"]
    game = site.new(mission=card["id"])
    assert save(site, copied(site, blips={"start": 9}), **filed)["name"] == filed["name"]
    assert files(site)[filed["name"]]["mission"]["facts"] != card["facts"]
    assert site.http.delete("/api/editor/file", params={"name": filed["name"]}).status_code == 204
    assert files(site) == {}
    with site.tab(game) as tab:
        assert tab.first["mission"] == card


def test_an_unfinished_mission_is_kept_with_its_problems(site):
    document = copied(site, objective=[])
    name = save(site, document)["name"]
    assert files(site)[name]["mission"] is None
    assert [each["args"] for each in files(site)[name]["problems"]] == [{"key": "objective"}]
    assert opened(site, name)["document"] == document


def test_a_save_never_replaces_what_it_has_not_seen(site):
    first = save(site, copied(site))
    assert save(site, copied(site))["name"] == "suicide-mission-2.toml"
    path = site.app.state.folder.path / first["name"]
    by_hand = path.read_text("utf-8").replace("Suicide Mission", "By hand")
    path.write_text(by_hand, "utf-8")
    assert save(site, copied(site), **first)["name"] == "suicide-mission-3.toml"
    assert path.read_text("utf-8") == by_hand


def test_a_file_with_comments_is_backed_up_before_it_loses_them(site):
    path = site.app.state.folder.path / save(site, copied(site))["name"]
    commented = ("# Mind the second door.\n" + path.read_text("utf-8")).encode("utf-16")
    path.write_bytes(commented)
    reading = opened(site, path.name)
    filed = save(site, reading["document"], name=path.name, version=reading["version"])
    save(site, reading["document"], **filed)
    assert path.with_suffix(".toml.bak").read_bytes() == commented
    assert list(files(site)) == [path.name]


def test_a_name_reaches_nothing_outside_the_folder(site):
    folder = site.app.state.folder.path
    outside = folder.parent / "other.toml"
    outside.write_text("kept")
    assert save(site, copied(site), name="../other.toml", version="x")["name"] == "other.toml"
    for name in ("../other.toml", str(outside)):
        assert opened(site, name)["message"] == "server-no-mission-file"
        assert site.http.delete("/api/editor/file", params={"name": name}).status_code == 400
    assert outside.read_text() == "kept"


def test_a_folder_that_cannot_be_written_says_why(site):
    site.app.state.folder.path.write_text("in the way")
    refusal = save(site, copied(site))
    assert (refusal["message"], refusal["args"]) == (
        "server-mission-folder",
        {"reason": "File exists"},
    )


@pytest.mark.parametrize(
    "document",
    [{}, {"rules": 3}, {"rules": "classic", "level": [1, {}], "title": [], "briefing": {"en": 1}}],
)
def test_nonsense_is_reviewed_but_not_saved(site, document):
    assert site.http.post("/api/editor/review", json={"document": document}).json()["findings"]
    assert save(site, document)["message"].startswith("problem-")
    assert files(site) == {}


def test_an_oversized_file_is_not_imported(site):
    answer = site.http.post("/api/editor/import", content=b"#" * (2**20 + 1)).json()
    assert [each["message"] for each in answer["problems"]] == ["problem-too-large"]


def test_a_guest_reaches_no_route_of_the_editor(tmp_path):
    routes = [*editing.router.routes, *trials.router.routes]
    assert len(routes) > 8
    with running(tmp_path, hosting=Hosting(url="https://hulk.example")) as site:
        for route in routes:
            (method,) = route.methods
            answer = site.http.request(method, route.path, params={"name": "x", "mission": MISSION})
            assert answer.status_code == 403, route.path


def trial(**changes):
    return {"mission": MISSION, "seats": SEATS, "seed": "s", "number": 3} | changes


def test_a_trial_is_the_game_that_the_laboratory_plays(site):
    played = site.http.post("/api/editor/trial", json=trial()).json()
    outcome = arrange(MISSION, SEATS, "s").play(3).outcome
    assert (played["winner"], played["reason"]) == (outcome.winner, outcome.reason.plain())
    assert sum(played["traffic"]["marines"].values()) > 10
    assert played["deaths"]


@pytest.mark.parametrize(
    "seats, message",
    [
        ({"marines": "os:getcwd"}, "server-controller"),
        ({"marines": "solo"}, "server-trial-players"),
    ],
)
def test_a_trial_takes_only_players_that_fit(site, seats, message):
    assert site.http.post("/api/editor/trial", json=trial(seats=seats)).json()["message"] == message


def test_a_trial_that_nobody_waits_for_is_stopped(site):
    slow = trial(mission="classic/defend", seats={"marines": "planner", "aliens": "planner"})
    body, address = msgspec.json.encode(slow), site.http.base_url
    head = (
        f"POST /api/editor/trial HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    )

    def busy():
        return [w.process for w in set(trials._WORKERS.workers) - set(trials._WORKERS._free)]

    with socket.create_connection((address.host, address.port)) as link:
        link.sendall(head.encode() + body)
        until(lambda: any(busy()))
        (process,) = busy()
    until(lambda: not busy())
    assert process.exitcode == -9


def test_a_random_mission_repeats_with_its_seed_and_can_be_played(site):
    def generated(**order):
        return site.http.post("/api/editor/generate", json={"rules": "modern", **order}).json()

    card = generated(seed="../é <b>")["mission"]
    assert card == generated(seed="../é <b>")["mission"]
    assert card["board"] != generated(seed="2", objective="escape", points=30)["mission"]["board"]
    with site.tab(site.new(mission=card["id"])) as tab:
        assert tab.first["mission"]["title"] == card["title"]
    for points in (5, 20.5):
        assert generated(seed="1", points=points)["args"] == {"least": 15, "most": 80}
    assert generated(seed="1", objective="relic")["args"] == {"detail": "objective"}
    assert generated(seed="1", rules="crusade")["args"] == {"detail": "rules"}

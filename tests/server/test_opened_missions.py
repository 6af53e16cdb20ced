"""A player's own mission file, sent as bytes and played."""

import pytest

from tests.server.arena import SOURCE
from tests.server.harness import hurried, running, wanted
from voidwreck.missions import bundled_mission
from voidwreck.missions.source import LARGEST_FILE
from voidwreck.server.shelf import MOST_OPENED


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), now=hurried()) as site:
        yield site


def send(site, data, name="My arena.TOML"):
    return site.http.post("/api/missions", params={"name": name}, content=data).json()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_answered_with_its_card_and_can_be_previewed(site, encoding):
    text = SOURCE.replace("Arena", "L’arène <b>").replace("\n", "\r\n")
    answer = send(site, text.encode(encoding))
    card = answer["mission"]
    assert (card["title"], answer["problems"]) == ({"en": "L’arène <b>"}, [])
    assert card["id"].startswith("classic/my-arena~")
    assert site.http.post("/api/preview", json={"mission": card["id"]}).json()["mission"] == card


def test_its_game_outlives_the_server_but_the_file_must_be_opened_again(tmp_path):
    with running(tmp_path, now=hurried()) as site:
        card = send(site, SOURCE)["mission"]
        game = site.new(mission=card["id"])
        assert card["id"] not in [each["id"] for each in site.http.get("/api/missions").json()]
    with running(tmp_path, now=hurried()) as site, site.tab(game) as tab:
        assert tab.first["mission"] == card
        assert tab.send("auto")["type"] == "update"
        refused = site.http.post("/api/games", json=wanted(mission=card["id"]))
        assert (refused.status_code, refused.json()["message"]) == (400, "server-open-again")


def test_every_problem_comes_with_its_line(site):
    text = SOURCE.replace('"sergeant"', '"sargent"').replace("#AA...", "#AA..?")
    lines = text.split("\n")
    answer = send(site, text.replace("#AA..?", "#AA...").replace("rounds", "ronds"))
    assert answer["mission"] is None
    assert [(each["line"], each["args"]["valid"]) for each in answer["problems"]] == [
        (lines.index('marines = ["sargent", "marine"]') + 1, "sergeant"),
        (lines.index("rounds = 9") + 1, "rounds"),
    ]
    (mark,) = send(site, text)["problems"]
    assert (mark["line"], mark["column"]) == (lines.index("#AA..?........@#") + 1, 6)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "problem-empty-file"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "problem-not-text"),
        (SOURCE.encode().ljust(LARGEST_FILE + 1, b"#"), "problem-too-large"),
        (str(bundled_mission("classic/decoy").path), "problem-syntax-statement"),
    ],
    ids=["empty", "picture", "large", "path"],
)
def test_what_is_no_mission_is_refused(site, data, message):
    assert [each["message"] for each in send(site, data)["problems"]] == [message]


def test_the_largest_file_is_taken_and_its_name_is_only_a_label(site):
    card = send(site, SOURCE.encode().ljust(LARGEST_FILE, b"#"), "../" + "é" * 300)["mission"]
    assert card["id"].partition("~")[0] == "classic/" + "é" * 40
    assert site.http.post("/api/games", json=wanted(mission=card["id"])).status_code == 201


def test_two_versions_of_a_file_are_apart_and_the_oldest_is_forgotten(site):
    versions = [f"{SOURCE}# {n}" for n in range(MOST_OPENED + 1)]
    ids = [send(site, text)["mission"]["id"] for text in versions]
    codes = [site.http.post("/api/preview", json={"mission": id}).status_code for id in ids]
    assert codes == [400] + [200] * MOST_OPENED

"""Watching, summing up, branching, exporting and importing over HTTP."""

import json

import pytest

import voidwreck
from tests.records.saved import every_mode, finished, forge, under_way, watched
from tests.server.harness import hurried, running
from voidwreck.engine.dice import seed_hash
from voidwreck.records import codec, files, verify
from voidwreck.server.access import HEADER, digest, new_token
from voidwreck.server.hosting import Hosting
from voidwreck.server.settings import Online, Party, Settings

HOST_KEY, GUEST_KEY, INVITATION, WATCHING, STRANGER = (new_token() for _ in range(5))
SHARED = {"marines": "human", "aliens": "human"}
ALONE = {"marines": "human", "aliens": "tactician"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """It trusts nobody. Its client is the owner, unless a request names another key."""
    hosting = Hosting(url="https://hulk.example")
    with running(tmp_path_factory.mktemp("site"), hosting=hosting, now=hurried()) as site:
        site.http.headers[HEADER] = site.app.state.owner_key
        site.store = site.app.state.store
        yield site


def stored(site, game, seats=None, online=None):
    automatic = game.table.rules.automatic
    seats = seats or {seat: "solo" if seat in automatic else "human" for seat in game.seats}
    return site.store.create(new_token()[:16], game, Settings(seats, online=online)).id


def between_friends(site, game, seed=None):
    host, guest = Party("marines", key=digest(HOST_KEY)), Party("aliens", key=digest(GUEST_KEY))
    return stored(site, game, SHARED, Online(host, guest, INVITATION, WATCHING, 0.0, seed))


def get(site, path, key=None, **params):
    return site.http.get(f"/api/{path}", params=params, headers={HEADER: key} if key else {})


def watch(site, path, key=None, **params):
    programme = get(site, f"{path}/replay", key, **params).json()
    numbers = range(len(programme["chapters"]))
    chapters = [get(site, f"{path}/replay/{n}", key, **params).json() for n in numbers]
    assert [len(c["frames"]) for c in chapters] == [c["length"] for c in programme["chapters"]]
    return programme, [event for events, _ in watched(chapters) for event in events]


def log_of(game, seat):
    return json.loads(json.dumps(game.log(seat)))


def refusal(response):
    return response.status_code, response.json()["message"]


def send(site, data, seats=None):
    params = {"seats": json.dumps(seats)} if seats else {}
    return site.http.post("/api/records", content=data, params=params)


@pytest.mark.parametrize(
    ("seats", "key", "viewer", "export"),
    [
        (ALONE, None, "marines", "spoiling"),
        (SHARED, None, None, "partial"),
        (None, HOST_KEY, "marines", "partial"),
        (None, None, "marines", "partial"),
        (None, GUEST_KEY, "aliens", "partial"),
        (None, WATCHING, None, "partial"),
    ],
    ids=["computer", "one-screen", "host", "owner", "guest", "spectator"],
)
def test_a_game_under_way_shows_and_exports_only_what_the_asker_may_know(
    site, seats, key, viewer, export, tmp_path
):
    game = under_way("classic")
    path = f"games/{stored(site, game, seats) if seats else between_friends(site, game)}"
    programme, events = watch(site, path, key)
    assert events == log_of(game, viewer)
    assert (programme["choices"], programme["casting"]) == ([viewer or "public"], None)
    for eyes in {"all", "marines", "aliens", "nobody"} - {viewer}:
        for route in ("replay", "replay/0"):
            assert refusal(get(site, f"{path}/{route}", key, eyes=eyes)) == (403, "replay-eyes")
    assert refusal(get(site, f"{path}/summary", key)) == (409, "replay-not-over")
    asked = site.http.post(f"/api/{path}/branches", json={"frames": 9, "seats": SHARED})
    assert refusal(asked) == (409, "replay-not-over")

    exported = get(site, f"{path}/record", key)
    (file := tmp_path / "game.json").write_bytes(exported.content)
    assert exported.headers["Voidwreck-Export"] == export
    if export == "spoiling":
        assert voidwreck.load(file).log("aliens") == game.log("aliens")
    else:
        checked = verify(file)
        assert (checked.seeds, checked.seed_hash) == (None, seed_hash("1"))
        assert [event.told_to(None) for event in checked.events] == events


def test_a_stranger_gets_nothing_and_a_guest_makes_no_game(site):
    id = between_friends(site, finished("classic"))
    for route in ("replay", "replay/0", "summary", "record"):
        assert refusal(get(site, f"games/{id}/{route}", STRANGER)) == (404, "record-store-no-game")
        assert get(site, f"games/{id}/{route}", WATCHING).status_code == 200
    assert get(site, f"games/{id}/replay", GUEST_KEY).json()["casting"] is None
    for route in (f"games/{id}/branches", "records"):
        answer = site.http.post(f"/api/{route}", json={}, headers={HEADER: GUEST_KEY})
        assert refusal(answer) == (403, "server-owner-only")
    waiting = between_friends(site, under_way("classic"), seed="to come")
    assert refusal(get(site, f"games/{waiting}/record", HOST_KEY)) == (409, "replay-not-begun")
    for number in ("99", "-1", "x"):
        assert refusal(get(site, f"games/{id}/replay/{number}")) == (404, "replay-no-chapter")


@every_mode
def test_a_finished_game_is_summed_up_exported_imported_and_branched(site, mode, tmp_path):
    game = finished(mode)
    id = stored(site, game)
    summary = get(site, f"games/{id}/summary").json()
    assert summary["hash"] == seed_hash(summary["seed"]) == seed_hash(game.table.dice.seed)
    assert sum(side["combat"]["count"] for side in summary["sides"]) > 0

    exported = get(site, f"games/{id}/record").content
    again = send(site, exported).json()
    assert (again["kind"], again["over"]) == ("game", True)
    assert get(site, f"games/{again['id']}/record").content == exported

    programme = get(site, f"games/{id}/replay").json()
    assert programme["choices"] == ["all", *game.seats, "public"]
    seats = {seat: choices[-1] for seat, choices in programme["casting"].items()}
    frames = sum(chapter["length"] for chapter in programme["chapters"]) // 2
    wanted = {"frames": frames, "seats": seats | {game.seats[0]: "human"}}
    card = site.http.post(f"/api/games/{id}/branches", json=wanted).json()
    assert (card["seats"], card["outcome"]) == (wanted["seats"], None)
    (file := tmp_path / "branch.json").write_bytes(get(site, f"games/{card['id']}/record").content)
    checked = verify(file)
    assert checked.notices == []
    assert [origin.seed for origin in checked.seeds.origins] == [summary["seed"]]
    assert get(site, f"games/{id}/record").content == exported


def test_watching_leaves_the_live_game_alone_and_keeps_up_with_it(site):
    game = under_way("classic")
    id = stored(site, game, SHARED)
    headers = {"additional_headers": {HEADER: site.app.state.owner_key}}
    with site.tab(id, **headers) as tab:
        before = site.store.listing(id)
        watch(site, f"games/{id}")
        assert site.store.listing(id) == before
        tab.send("input", seat="aliens", text="resign")
        programme, events = watch(site, f"games/{id}", eyes="aliens")
    assert (programme["outcome"]["winner"], events[:-1]) == ("marines", log_of(game, "aliens"))


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ({"marines": "idle", "aliens": "idle"}, "server-no-human"),
        ({"marines": "human"}, "server-seats"),
        ({"marines": "human", "aliens": "solo"}, "server-solo-seat"),
        ({"marines": "human", "aliens": "os.system"}, "server-controller"),
    ],
)
def test_a_branch_needs_a_player_for_each_seat(site, seats, cause):
    id, before = stored(site, finished("classic")), len(site.store.listings())
    asked = site.http.post(f"/api/games/{id}/branches", json={"frames": 30, "seats": seats})
    assert (refusal(asked), len(site.store.listings())) == ((400, cause), before)


def test_an_unfinished_record_resumes_and_gets_fresh_dice_only_against_a_friend(site):
    game = under_way("classic")
    data = get(site, f"games/{stored(site, game, ALONE)}/record").content
    assert send(site, data).json()["kind"] == "unfinished"
    same = site.store.load(send(site, data, ALONE).json()["id"])
    other = site.store.load(send(site, data, ALONE | {"aliens": "guest"}).json()["id"])
    assert same.game.table.dice.seed == "1" != other.game.table.dice.seed
    assert same.game.view("aliens") == other.game.view("aliens") == game.view("aliens")
    assert (other.settings.online.guest.seat, other.settings.in_lobby) == ("aliens", False)


def test_one_seats_history_can_be_imported_and_watched_but_makes_no_game(site):
    game = under_way("crusade")
    data = get(site, f"games/{between_friends(site, game)}/record", HOST_KEY).content
    before, answer = site.store.listings(), send(site, data, SHARED).json()
    programme, events = watch(site, f"histories/{answer['id']}")
    assert (answer["kind"], site.store.listings()) == ("history", before)
    assert (programme["eyes"], events) == ("marines", log_of(game, "marines"))
    assert refusal(get(site, "histories/gone/replay")) == (404, "replay-import-again")
    assert get(site, f"histories/{answer['id']}/replay", GUEST_KEY).status_code == 403


def test_a_bad_file_names_the_cause_and_changes_nothing(site, tmp_path, monkeypatch):
    finished("classic").save(path := tmp_path / "game.json")
    whole, before = path.read_bytes(), site.store.listings()
    forge(path, lambda record: record.update(seed="2"))
    monkeypatch.setattr(files, "LARGEST_FILE", len(whole) + 10)
    for data, cause in [
        (b"", "empty"),
        (b"\x89PNG", "foreign"),
        (whole[: len(whole) // 2], "truncated"),
        (whole.replace(b'"end"', b'"End"', 1), "checksum"),
        (whole.replace(b'"version":1', b'"version":2'), "newer"),
        (b" " * 2 * len(whole), "too-large"),
        (codec.encode(files.read(path)), "forged-roll"),
    ]:
        assert refusal(send(site, data)) == (400, f"record-{cause}")
    assert site.store.listings() == before

"""A server that others can reach: who gets what, its caps, and a proxy in front of it."""

import gc
import re
import ssl
import weakref
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.browser.server import spare_port
from tests.server.friends import GUEST_KEY, HOST_KEY, OTHER_KEY
from tests.server.harness import Tab, close_code, hurried, reason, running, until, wanted
from tests.support.nginx import proxy
from voidwreck.engine.errors import Refusal
from voidwreck.server import rooms
from voidwreck.server.access import HEADER, KEY_FILE, owner_key
from voidwreck.server.hosting import Hosting, checked_url
from voidwreck.server.protocol import FULL, NO_SUCH_GAME

PUBLIC = Hosting(url="https://hulk.example")
OPEN_TO_ALL = {
    ("GET", f"/api/{path}") for path in ("visitor", "games", "units", "units/{rules}/{unit}/{foe}")
}


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with running(tmp_path_factory.mktemp("public"), hosting=PUBLIC, now=hurried()) as site:
        yield site


def as_owner(site):
    return {HEADER: f"{HOST_KEY}.{site.app.state.owner_key}"}


def invite(site, http=None):
    """The id of a new game, and its invitation."""
    body = wanted(aliens="guest")
    id = (http or site.http).post("/api/games", json=body, headers=as_owner(site)).json()["id"]
    return id, site.app.state.store.listing(id).settings.online.invitation


def sit(guest):
    guest.post("ready", name="")
    return guest.until("snapshot")


def test_a_guest_reaches_nothing_but_their_own_game(public):
    mine, invitation = invite(public)
    other, _ = invite(public)
    private = public.http.post("/api/games", json=wanted(), headers=as_owner(public)).json()["id"]
    with public.tab(mine, GUEST_KEY, invitation) as guest:
        sit(guest)
    keys = {HEADER: f"{GUEST_KEY}.{invitation}"}
    # Taken from the application, so that a new route cannot be forgotten.
    routes = {
        (method.upper(), path)
        for path, methods in public.app.openapi()["paths"].items()
        for method in methods
    }
    assert len(routes) > 15
    for method, path in routes - OPEN_TO_ALL:
        for id in (other, private):
            response = public.http.request(method, re.sub("{.*?}", id, path), headers=keys)
            assert response.json()["message"] in ("server-owner-only", "record-store-no-game"), path
    for id in (other, private):
        assert close_code(public.tab(id, GUEST_KEY, invitation)) == NO_SUCH_GAME
    assert public.http.delete(f"/api/games/{mine}", headers=keys).status_code == 403
    assert [card["id"] for card in public.http.get("/api/games", headers=keys).json()] == [mine]
    assert public.http.get("/api/games").json() == []
    assert public.http.get("/api/visitor", headers=keys).json()["owner"] is False
    assert public.http.get(f"/{KEY_FILE}").is_error


def test_the_owners_key_is_private_and_lasts_until_its_file_is_deleted(tmp_path):
    key = owner_key(tmp_path)
    assert (owner_key(tmp_path), (tmp_path / KEY_FILE).stat().st_mode & 0o777) == (key, 0o600)
    (tmp_path / KEY_FILE).unlink()
    assert owner_key(tmp_path) != key


def test_a_proxy_set_up_without_an_address_makes_nobody_the_owner(site):
    assert site.http.get("/api/missions").is_success
    assert site.http.get("/api/missions", headers={"X-Forwarded-For": "127.0.0.1"}).is_error


def test_an_address_is_tidied_or_refused():
    assert checked_url(" HTTPS://Hulk.Example:443/ ") == "https://hulk.example"
    for url in ("hulk.example", "ftp://hulk.example", "https://hulk.example/hulk", "https://a:b"):
        with pytest.raises(Refusal, match="not an address"):
            checked_url(url)


def test_a_full_server_says_so_and_admits_the_next_tab_when_one_closes(tmp_path):
    hosting = Hosting(most_games=1, most_connections=2)
    with running(tmp_path, hosting=hosting, now=hurried()) as site:
        first, second = site.new("human", "human"), site.new("human", "human")
        with site.tab(first) as player:
            with site.tab(second) as late:
                assert (reason(late.first), close_code(late)) == ("server-full-games", FULL)
            with site.tab(first), site.tab(first) as late:
                assert (reason(late.first), close_code(late)) == ("server-full-connections", FULL)
            assert player.send("auto")["type"] == "update"
        until(lambda: not site.app.state.rooms.open)
        with site.tab(second) as tab:
            assert tab.first["type"] == "snapshot"


def test_an_idle_game_leaves_memory_and_its_open_tabs_play_on(public, monkeypatch):
    id, invitation = invite(public)
    with public.tab(id, GUEST_KEY, invitation) as guest:
        sit(guest)
        match = weakref.ref(public.app.state.rooms.open[id].gathering.match)
        monkeypatch.setattr(rooms, "IDLE_SECONDS", 0.01)
        assert reason(guest.send("undo")) == "server-no-undo"
        # The server seldom collects cycles, so a game must not need that to be freed.
        gc.disable()
        try:
            until(lambda: match() is None)
        finally:
            gc.enable()
        status = guest.send("auto")["status"]
        with public.tab(id, GUEST_KEY) as again:
            assert again.until("snapshot")["status"] == status


def test_a_game_is_played_through_nginx_over_https_and_no_token_is_logged(tmp_path):
    port = spare_port()
    url = f"https://127.0.0.1:{port}"
    with (
        running(tmp_path / "data", hosting=Hosting(url=url), now=hurried()) as site,
        proxy(tmp_path, port, urlsplit(site.address).port),
    ):
        trust = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        with httpx.Client(base_url=url, verify=trust, trust_env=False) as http:
            assert http.post("/api/games", json=wanted()).status_code == 403
            id, invitation = invite(site, http)

        def tab(*keys, origin=url):
            return Tab(f"{url}/", id, *keys, ssl=trust, origin=origin)

        assert close_code(tab(OTHER_KEY)) == NO_SUCH_GAME
        with pytest.raises(InvalidStatus, match="403"):
            tab(HOST_KEY, origin="https://elsewhere.example")
        with tab(HOST_KEY) as host, tab(GUEST_KEY, invitation) as guest:
            sit(guest)
            guest.post("auto")
            assert host.until("update")["status"]["prompt"]["kind"] == "deploy"
        until(lambda: (tmp_path / "access.log").read_text().count("/socket") == 4)
    assert re.findall("[0-9a-f]{32}", (tmp_path / "access.log").read_text()) == []

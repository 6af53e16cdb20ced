"""The people at an online game: the lobby, spectators, chat, presence and the rematch."""

import json

import pytest

from tests.server.arena import arena
from tests.server.friends import GUEST_KEY, HOST_KEY, OTHER_KEY, WATCHING, Meeting
from tests.server.harness import MISSION, plain, wanted
from voidwreck.engine.dice import seed_hash
from voidwreck.engine.errors import Refusal
from voidwreck.records import verify
from voidwreck.server import company, gathering
from voidwreck.server.protocol import FULL, LONGEST_LINE, LONGEST_NAME, NO_SUCH_GAME

BIDDING = wanted(aliens="guest", mission="crusade/first-blood", bids=[300, None])
SKIRMISH = {
    "mission": "skirmish/reliquary",
    "seats": {"red": "human", "blue": "guest", "red/enemies": "random"},
}
REQUESTS = {
    "classic": wanted(aliens="guest", timer=True),
    "modern": wanted("guest", "human", mission="modern/toehold"),
    "crusade": wanted(aliens="guest", mission="crusade/first-blood"),
    "skirmish": SKIRMISH,
}


@pytest.fixture
def meeting(store):
    return Meeting.at(store, arena(blip="6,3"))


def resign(friend):
    friend.send("input", seat=friend.view["seat"], text="resign")


def team(meeting):
    """A ready-made one, short of a model."""
    return plain(meeting.game.table.rules.catalogue()["teams"][0]["models"][:-1])


@pytest.mark.parametrize("request_", REQUESTS.values(), ids=REQUESTS)
def test_an_invitation_leads_to_a_game_with_sealed_dice_and_on_to_a_rematch(
    store, request_, tmp_path
):
    first = Meeting.invited(store, request_, seed="a-secret-seed")
    host, sealed = first.host, first.host.latest["lobby"]["hash"]
    assert host.refused("auto") == "server-not-started"
    guest = first.accept()
    seats = [host.view["seat"], guest.view["seat"]]
    assert [request_["seats"][seat] for seat in seats] == ["human", "guest"]
    for _ in range(3):
        player = first.deciding
        player.send("auto") if player.prompt["chore"] else player.act("end")
    assert "a-secret-seed" not in "".join(host.sent + guest.sent)
    assert guest.refused("rematch") == "server-not-over"

    resign(guest)
    assert host.view["outcome"]["winner"] == seats[0]
    assert host.status["dice"] == guest.status["dice"] == {"hash": sealed, "seed": "a-secret-seed"}
    assert sealed == seed_hash("a-secret-seed")
    first.game.save(tmp_path / "game.json")
    verify(tmp_path / "game.json")

    guest.send("rematch")
    assert host.company["rematch"] == {"id": guest.latest["rematch"]["id"], "by": "guest"}
    assert host.send("rematch") == [guest.latest["rematch"]]
    second = Meeting(store, host.latest["rematch"]["id"]).attended()
    for player in (second.host, second.guest):
        if not player.company[player.company["you"]]["ready"]:
            player.send("ready", name="", choice=player.latest["lobby"]["choice"])
    assert [second.guest.view["seat"], second.host.view["seat"]] == seats
    assert second.game.table.rules.options == first.game.table.rules.options
    assert second.watcher.status["dice"]["hash"] != sealed


@pytest.mark.parametrize(
    "seats", [("guest", "guest"), ("guest", "random"), ("guest", "solo")], ids="-".join
)
def test_a_guest_needs_a_host_to_play_against(store, seats):
    with pytest.raises(Refusal, match="A person must take"):
        Meeting.invited(store, wanted(*seats))
    assert store.listings() == []


def test_an_invitation_seats_the_first_to_accept_and_lets_the_others_watch(store):
    meeting = Meeting.invited(store)
    invitation = meeting.host.company["invitation"]
    late = meeting.open(OTHER_KEY, invitation)
    assert (late.company["you"], late.company["invitation"]) == ("invited", None)
    assert late.refused("say", text="Hello") == "server-spectator"
    assert meeting.open(invitation).refused("ready", name="") == "server-no-key"
    meeting.accept()
    assert (late.company["you"], late.view["seat"]) == ("gallery", None)
    assert late.refused("ready", name="") == "server-seat-taken"
    assert meeting.guest.refused("ready", name="") == "server-started"
    assert meeting.host.company["invitation"] is None
    assert meeting.open(GUEST_KEY).company["you"] == "guest"
    assert meeting.open(OTHER_KEY).sent == [NO_SUCH_GAME]


def test_the_spectators_link_takes_no_seat(store):
    meeting = Meeting.invited(store)
    watcher = meeting.open(OTHER_KEY, meeting.host.company["watching"])
    assert watcher.refused("ready", name="") == "server-spectator"
    assert meeting.online.invitation not in "".join(watcher.sent)


def test_no_key_is_stored_or_sent(store):
    meeting = Meeting.invited(store)
    sent = meeting.accept().sent + meeting.host.sent
    stored = b"".join(path.read_bytes() for path in store.path.parent.glob("games.*"))
    assert MISSION.encode() in stored
    for key, party in ((HOST_KEY, meeting.online.host), (GUEST_KEY, meeting.online.guest)):
        assert key.encode() not in stored
        assert not any(secret in message for secret in (key, party.key) for message in sent)


def test_freeing_the_guests_seat_shuts_them_out_and_leaves_a_trace(meeting):
    old, before = meeting.online.invitation, meeting.guest.status
    assert meeting.guest.refused("reinvite") == "server-host-only"
    meeting.host.send("reinvite")
    assert meeting.guest.sent[-1] == NO_SUCH_GAME
    assert meeting.open(GUEST_KEY, old).sent == [NO_SUCH_GAME]
    heir = meeting.open(OTHER_KEY, meeting.host.company["invitation"])
    assert heir.status is None
    heir.send("ready", name="Heir")
    assert heir.status == before
    assert [line["event"] for line in heir.latest["chat"]["lines"]] == ["reinvited"]


@pytest.mark.parametrize(("bid", "seat"), [(250, "marines"), (350, "aliens")])
def test_the_lower_of_two_sealed_bids_takes_the_marines(store, bid, seat):
    meeting = Meeting.invited(store, BIDDING)
    invited = meeting.open(GUEST_KEY, meeting.online.invitation)
    assert invited.refused("ready", name="", choice="low") == "refuse-option-value"
    guest = meeting.accept(choice=bid)
    assert guest.view["seat"] == guest.company["guest"]["seat"] == seat
    assert guest.view["crusade"]["budget"]["marines"] == min(bid, 300)


def test_a_guest_brings_a_legal_team_and_keeps_it_for_the_rematch(store):
    meeting = Meeting.invited(store, SKIRMISH)
    invited, models = meeting.open(GUEST_KEY, meeting.online.invitation), team(meeting)
    assert invited.refused("ready", name="", choice=models[:1] * 9).startswith("skirmish-")
    resign(guest := meeting.accept(choice=models))
    guest.send("rematch")
    again = Meeting(store, guest.latest["rematch"]["id"]).attended()
    assert again.guest.latest["lobby"]["choice"] == models
    assert again.guest.latest["lobby"]["game"]["seats"]["blue/enemies"] == "random"


def test_a_choice_is_refused_where_there_is_none_to_make(store):
    meeting = Meeting.invited(store)
    invited = meeting.open(GUEST_KEY, meeting.online.invitation)
    assert invited.refused("ready", name="", choice=3) == "server-no-choice"


def test_each_sees_their_own_secrets_and_a_spectator_sees_neither(meeting):
    def secrets(friend):
        assert friend.status["peek"] == {}
        blip = next(piece for piece in friend.view["pieces"] if piece["id"] == "blip-1")
        return friend.view["command"]["drawn"] is not None, blip["value"] is not None

    friends = meeting.host, meeting.guest, meeting.watcher
    assert list(map(secrets, friends)) == [(True, False), (False, True), (False, False)]
    assert secrets(meeting.open(OTHER_KEY, proven=True)) == (True, False)


@pytest.mark.parametrize(
    ("type", "fields", "cause"),
    [
        ("act", {"actions": ["end"]}, "server-not-yours"),
        ("inspect", {"piece": "sergeant-1", "payment": "cp"}, "server-not-yours"),
        ("auto", {}, "server-not-yours"),
        ("undo", {}, "server-not-yours"),
        ("pass-turn", {}, "server-not-yours"),
        ("input", {"seat": "marines", "text": "resign"}, "server-not-your-seat"),
        ("order", {"seat": "marines", "id": "react", "choice": "pass"}, "server-not-your-seat"),
    ],
)
def test_nobody_acts_for_another(meeting, type, fields, cause):
    meeting.host.act("move 4,1")
    assert meeting.guest.refused(type, **fields) == cause
    assert meeting.watcher.refused(type, **fields) == "server-spectator"


def test_a_spectator_has_no_say(meeting):
    requests = {"say": {"text": "Hi"}, "rename": {"name": "X"}, "pause": {"paused": True}}
    for type, fields in (requests | {"rematch": {}, "reinvite": {}}).items():
        assert meeting.watcher.refused(type, **fields) == "server-spectator"


def test_chat_reaches_everyone_and_its_latest_lines_outlast_a_restart(meeting, monkeypatch):
    monkeypatch.setattr(company, "LINES_KEPT", 2)
    meeting.guest.send("rename", name=" Zoé <b> ")
    texts = ["One", "'); DROP TABLE chat; --", "<img src=x> { $name } 👾"]
    for text in texts:
        meeting.guest.send("say", text=text)
        (line,) = meeting.watcher.latest["chat"]["lines"]
        assert (line["by"], line["name"], line["text"]) == ("guest", "Zoé <b>", text)
    lines = meeting.restarted().host.latest["chat"]["lines"]
    assert [line["text"] for line in lines] == texts[1:]


def test_names_and_lines_have_limits(meeting):
    for text in ("", " ", "a\nb", "a\0", "x" * (LONGEST_LINE + 1)):
        assert meeting.host.refused("say", text=text) == "server-line"
    assert meeting.host.refused("rename", name="x" * (LONGEST_NAME + 1)) == "server-name"
    assert meeting.host.send("say", text="👾" * LONGEST_LINE)[0]["type"] == "chat"


def test_a_player_is_present_while_any_of_their_tabs_is_open(meeting):
    host, second = meeting.host, meeting.open(GUEST_KEY)
    meeting.guest.leave()
    assert (host.company["guest"]["present"], host.company["spectators"]) == (True, 1)
    second.leave()
    meeting.watcher.leave()
    assert (host.company["guest"]["present"], host.company["spectators"]) == (False, 0)


def test_a_crowd_of_spectators_cannot_shut_a_player_out(meeting, monkeypatch):
    monkeypatch.setattr(gathering, "MOST_SPECTATORS", 1)
    refusal, code = meeting.open(OTHER_KEY, WATCHING).sent
    assert (json.loads(refusal)["reason"]["message"], code) == ("server-full-tabs", FULL)
    assert meeting.open(GUEST_KEY).status == meeting.guest.status

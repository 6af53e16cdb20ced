"""What the skirmish rules ask of the server: jobs handed on, and lists to preview and keep."""

from random import Random

import pytest

from tests.server.harness import Seat
from tests.support.games import brawl
from voidwreck.engine.errors import Refusal
from voidwreck.server.settings import Settings

MISSION = "skirmish/reliquary"


def new(store, **seats):
    seats = {job.replace("_", "/"): player for job, player in seats.items()}
    return Seat.of(store, {"mission": MISSION, "seats": seats})


def running_enemies(store, seats):
    """A game in which red is about to run the enemies, once the computers have had their say."""
    games = (game for seed in range(1, 10) for game in brawl(MISSION, {}, seed) if game.decision)
    acting = (game for game in games if game.decision.prompt == "act")
    game = next(g for g in acting if (g.decision.seat, g.decision.role) == ("red", "enemies"))
    store.create("game", game, Settings(seats))
    return game, Seat(store, "game")


@pytest.mark.parametrize("seats", [{"red": "human"}, {"red": "idle", "red/enemies": "human"}])
def test_a_person_runs_the_enemies_of_their_seat_or_those_handed_to_them(store, seats):
    game, seat = running_enemies(store, seats | {"blue": "idle"})
    assert (seat.prompt["seat"], seat.game.decision) == ("red", game.decision)
    seat.click(Random(1))


def test_the_enemies_can_be_handed_to_a_computer(store):
    game, seat = running_enemies(store, {"red": "human", "blue": "idle", "red/enemies": "random"})
    assert len(seat.game.log()) > len(game.log())
    assert (seat.game.decision.role, seat.status["undo"]) == ("red", False)


def test_running_a_computers_enemies_gives_no_right_to_resign_for_it(store):
    seat = new(store, red="idle", blue="idle", red_enemies="human")
    assert seat.snapshot()["game"]["seats"]["red/enemies"] == "human"
    assert seat.status["inputs"] == []
    assert seat.refused("input", seat="red", text="resign") == "server-not-your-seat"


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ({"red_enemy": "idle"}, "server-seats"),
        ({"green_enemies": "idle"}, "server-seats"),
        ({"blue_enemies": "solo"}, "server-solo-seat"),
        ({"blue": "solo"}, "server-solo-seat"),
    ],
)
def test_a_job_that_nobody_can_do_is_refused(store, seats, message):
    with pytest.raises(Refusal) as caught:
        new(store, **{"red": "human", "blue": "idle"} | seats)
    assert caught.value.notice.message == message


def test_an_illegal_team_is_reviewed_but_starts_no_game(site):
    request = {"mission": MISSION, "options": {"rules": "skirmish", "red": []}}
    shown = site.http.post("/api/preview", json=request).json()
    assert (shown["mission"]["builder"], shown["mission"]["roles"]) == (True, ["enemies"])
    seats = {"red": "human", "blue": "idle"}
    refused = site.http.post("/api/games", json=request | {"seats": seats})
    assert (refused.status_code, refused.json()) == (400, shown["review"]["problems"][0])


def test_a_team_and_a_roster_of_one_name_are_both_kept(site):
    def save(kind, payload):
        force = {"name": "Mine", "rules": "skirmish", "kind": kind, "payload": payload}
        return site.http.post("/api/forces", json=force).status_code

    lists = site.http.post("/api/preview", json={"mission": MISSION}).json()["catalogue"]
    team = lists["teams"][0]["models"]
    roster = lists["ready_rosters"][0]["groups"]
    assert [save("team", team), save("roster", roster)] == [201, 201]
    assert [save("team", roster), save("roster", team), save("squad", team)] == [400] * 3
    kept = site.http.get("/api/forces").json()
    assert {force["kind"]: force["payload"] for force in kept} == {"team": team, "roster": roster}

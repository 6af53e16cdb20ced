"""The planner and its hints: in worker processes, which hold up nobody and may die."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from tests.server.arena import arena
from tests.server.harness import Seat, until
from voidwreck.engine import presentation
from voidwreck.engine.actions import Select
from voidwreck.players import PLAYERS
from voidwreck.players.planner import Hint
from voidwreck.players.player import Situation
from voidwreck.records import new_game
from voidwreck.server import advice, thinkers
from voidwreck.server.advice import advise
from voidwreck.server.settings import Settings
from voidwreck.server.thinkers import THINKERS, ThinkerError, Thinkers
from voidwreck.server.thoughts import Excerpt

FIRST_MISSIONS = [
    "classic/suicide-mission",
    "modern/toehold",
    "crusade/first-game",
    "skirmish/reliquary",
]
MORE_THAN_THREADS = min(32, (os.cpu_count() or 1) + 4) + 1
"""Than asyncio has by default."""


def stored(site, id, game, **seats):
    site.app.state.store.create(id, game, Settings({"marines": "human", "aliens": "idle"} | seats))
    return id


def hint_for(site, id):
    return site.http.post(f"/api/games/{id}/hint")


@contextmanager
def endless_thought():
    pids = [worker.run(os.getpid) for worker in THINKERS.workers]
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def test_endless_thought_in_many_games_holds_up_no_other_game_and_no_page(site):
    thinking = [site.new("human", "planner") for _ in range(MORE_THAN_THREADS)]
    asking = site.new("human", "human")
    with ExitStack() as stack, ThreadPoolExecutor(MORE_THAN_THREADS) as people:
        with endless_thought():
            tabs = [stack.enter_context(site.tab(id)) for id in thinking]
            hints = [people.submit(hint_for, site, asking) for _ in thinking]
            until(lambda: len(THINKERS._queue) == 2 * len(thinking) - len(THINKERS.workers))
            with site.tab(site.new("human", "tactician")) as other:
                other.await_prompt()
                assert other.send("auto")["type"] == "update"
            with site.tab(asking) as same:
                assert same.send("auto")["type"] == "update"
            assert site.http.get("/api/games").status_code == 200
            assert not any(hint.done() for hint in hints)
        assert {hint.result().status_code for hint in hints} == {200}
        assert {tab.receive()["type"] for tab in tabs} == {"update"}


def test_a_killed_worker_is_replaced_and_the_game_never_hears_of_it(store):
    def played():
        seat = Seat.at(store, arena(stealer="12,1"), aliens="planner")
        return seat.act("end")

    steady = played()
    for worker in THINKERS.workers:
        if worker.process:
            worker.process.kill()
    assert played() == steady
    assert {reply["type"] for reply in steady} == {"update"}
    told = [event for reply in steady for frame in reply["frames"] for event in frame["events"]]
    assert any(event["args"].get("piece") == "genestealer-1" for event in told)


def test_a_job_that_fails_or_hangs_is_an_error_and_the_next_is_served(monkeypatch):
    pool = Thinkers(1)
    with pytest.raises(ThinkerError, match="ZeroDivisionError"):
        pool.run(partial(divmod, 1, 0))
    pid, worker = pool.run(os.getpid)
    assert pid != os.getpid()
    with monkeypatch.context() as patch, pytest.raises(ThinkerError, match="No answer"):
        patch.setattr(thinkers, "PATIENCE", 0.01)
        pool.run(signal.pause)
    assert pool.run(os.getpid)[0] != pid
    worker.process.kill()


def test_a_hint_can_be_played_and_changes_nothing_itself(site):
    id = stored(site, "g", arena(stealer="9,1"))
    with site.tab(id) as tab:
        hint = hint_for(site, id).json()
        assert hint == hint_for(site, id).json()
        assert hint["reasons"]
        actions = [action for step in hint["steps"] for action in step["actions"]]
        assert tab.act(*actions)["type"] == "update"


def test_a_hint_joins_its_steps_into_one_walk_whichever_way_they_go(monkeypatch):
    actions = ["move 4,1", "move 3,1", "turn south"]
    monkeypatch.setattr(advice, "hint", lambda *_: Hint(actions, []))
    game = arena()
    (walk,) = advise(Situation(game), Random(1))["steps"]
    assert (walk["actions"], walk["path"], walk["facing"]) == (actions, ["4,1", "3,1"], "south")
    assert walk["ap"] == 1 + 2 + 1


def test_a_hint_is_the_same_whatever_the_secrets(site):
    hints = []
    for n, value in enumerate([1, 3]):
        game = arena(blip="6,3")
        state, start = game.table.state, game.history[0]
        for each in (state, start.position):
            each.add(replace(each.pieces["blip-1"], value=value))
        hints.append(hint_for(site, stored(site, f"g{n}", game)).json())
    assert hints[0]["steps"]
    assert hints[0] == hints[1]


def test_no_hint_is_given_online_out_of_turn_or_after_the_end(site):
    over = arena()
    over.interject("marines", "resign")
    ids = [
        site.new("human", "guest"),
        stored(site, "theirs", arena("aliens", stealer="9,1")),
        stored(site, "over", over),
        "none",
    ]
    assert [hint_for(site, id).json()["message"] for id in ids] == [
        "hint-online",
        "server-not-yours",
        "server-over",
        "record-store-no-game",
    ]


@pytest.mark.parametrize("mission", FIRST_MISSIONS)
def test_a_worker_rebuilds_any_decision_and_its_hints_begin_with_a_legal_click(mission):
    game, tactician, hinted = new_game(mission, 1), PLAYERS["tactician"](Random(1)), set()
    for _ in range(150):
        if (decision := game.decision) is None:
            break
        if (kind := (decision.seat, decision.prompt)) not in hinted:
            hinted.add(kind)
            rebuilt = Excerpt.of(game).game()
            assert rebuilt.decision == decision
            assert rebuilt.view(decision.seat) == game.view(decision.seat)
            first = advise(Situation(rebuilt), Random(1))["steps"][0]["actions"]
            for action in first[: 1 + bool(Select.parse(first[0]))]:
                presentation.play(rebuilt, action)
        game.apply(tactician.choose(Situation(game)))
    assert len(hinted) > 3

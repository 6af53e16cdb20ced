"""A record whose actions today's rules refuse, or roll otherwise."""

import json

import pytest

import voidwreck
from tests.records.saved import MISSION, everything, forge
from tests.support.games import known, play_on
from voidwreck.locales import render
from voidwreck.records import verify


@pytest.fixture
def story(tmp_path):
    """A saved game in the Marines' second turn, and copies from before its last two actions."""
    game = voidwreck.new_game(MISSION, 1)
    while game.view()["round"] < 2:
        actions = game.decision.actions
        game.apply("end" if game.decision.prompt == "act" else actions[0])
    earlier = []
    for piece in ("marine-2", "marine-3"):
        earlier.append(game.copy())
        game.apply(f"select {piece}")
        game.apply("overwatch")
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json", game, earlier


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"action": "move 0,0"}, "(move 0,0) is no longer legal"),
        ({"seat": "aliens"}, "(overwatch) is no longer legal"),
        ({"seat": "nobody", "input": True}, "(overwatch) is no longer legal"),
        ({"dice": [["dice", [5]]]}, "(overwatch) no longer rolls the same dice"),
    ],
)
def test_the_game_opens_with_its_whole_history_just_before_that_action(story, change, cause):
    path, game, earlier = story
    forge(path, lambda record: record["history"][-3].update(change))
    stored = path.read_bytes()
    loaded = voidwreck.load(path)
    assert known(loaded) == known(earlier[0])
    assert loaded.log()[:-1] == game.log()
    (notice,) = loaded.notices
    assert cause in render(notice)
    assert notice.args["number"] == verify(path).actions - 1
    assert cause in render(verify(path).notices[0])
    assert path.read_bytes() == stored


def test_playing_on_and_saving_destroys_nothing(story):
    path, _, earlier = story
    forge(path, lambda record: record["history"][-1].update(action="move 0,0"))
    history = json.loads(path.read_bytes())["history"]
    loaded = play_on(voidwreck.load(path), 1, 8)
    assert known(loaded) == known(play_on(earlier[1], 1, 8))
    loaded.save(path)
    assert json.loads(path.read_bytes())["history"][: len(history)] == history
    again = voidwreck.load(path)
    assert (everything(again), again.notices) == (everything(loaded), ())
    assert verify(path).notices == []


def test_a_turn_that_now_starts_otherwise_starts_afresh(story):
    path, _, earlier = story
    forge(path, lambda record: record["history"][-5].update(dice=[]))
    loaded = voidwreck.load(path)
    assert known(loaded) == known(earlier[0])
    assert "no longer starts the same way" in render(loaded.notices[0])
    loaded.save(path)
    assert everything(voidwreck.load(path)) == everything(loaded)


def test_an_earlier_turn_is_history_which_only_a_check_replays(story):
    path, game, _ = story
    forge(path, lambda record: record["history"][1].update(action="assign entry-99"))
    loaded = voidwreck.load(path)
    assert (everything(loaded), loaded.notices) == (everything(game), ())
    checked = verify(path)
    assert "action 1 (assign entry-99) is no longer legal" in render(checked.notices[0])
    assert [event.told_to(None) for event in checked.events] == game.log()


def test_a_check_compares_positions(story):
    path, _, _ = story
    forge(path, lambda record: record["history"][-5]["position"].update(kills=4))
    assert verify(path).notices


def test_an_ending_that_no_longer_happens_is_told_as_stored(story):
    path, _, earlier = story
    outcome = {"result": "win", "winner": "aliens", "reason": {"message": "outcome-no-marines"}}
    forge(path, lambda record: record.update(outcome=outcome))
    checked = verify(path)
    assert (checked.outcome.winner, checked.notices[0].args["cause"]) == ("aliens", "result")
    assert known(voidwreck.load(path)) == known(earlier[1])

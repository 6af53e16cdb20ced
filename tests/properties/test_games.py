"""What must hold of every game, whatever its rules, mission and mode."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

import voidwreck
from tests.support.games import battle, every_setting, known, play_on, positions


@every_setting
def test_games_end(mission, options):
    for seed in range(2):
        *_, game = positions(mission, options, seed, rounds=8)
        assert game.decision is None
        assert game.outcome.result in ("win", "draw", "unfinished")
        assert (game.outcome.winner in game.seats) == (game.outcome.result == "win")
        with pytest.raises(voidwreck.IllegalAction, match="over"):
            game.apply("end")


@every_setting
def test_a_seat_that_never_ends_its_turn_runs_out_of_actions(mission, options):
    game, rng = voidwreck.new_game(mission, 3, options | {"max_rounds": 3}), Random(3)
    for _ in range(5000):
        if game.decision is None:
            return
        actions = game.decision.actions
        game.apply(rng.choice([action for action in actions if action.kind != "end"] or actions))
    pytest.fail("three rounds took 5,000 decisions")


@every_setting
def test_every_listed_action_applies_as_itself_and_as_its_text(mission, options):
    for game in battle(mission, options, every=23):
        if game.decision is None:
            continue
        actions = game.decision.actions
        assert len(set(map(str, actions))) == len(actions) > 0
        assert game.decision.seat in game.seats
        for action in actions:
            trial = game.copy()
            trial.apply(action)
            if action.kind == "select":
                assert trial.decision.piece == action.piece
                assert trial.decision.actions
                assert not {"select", "end", "pass"} & {a.kind for a in trial.decision.actions}
        by_text = game.copy()
        by_text.apply(str(action))
        assert known(by_text) == known(trial)


@every_setting
def test_an_action_that_is_not_listed_is_refused_and_changes_nothing(mission, options):
    tried, rng = ["", "dance", "move", "move 1,1 +9cp", "select nobody", "move 999,999"], Random(0)
    for game in battle(mission, options, every=11):
        listed = set(map(str, game.decision.actions)) if game.decision else set()
        before = known(game), game.history
        for text in rng.sample(tried, min(len(tried), 40)):
            if text not in listed:
                with pytest.raises(voidwreck.IllegalAction) as refusal:
                    game.apply(text)
                assert "refuse-" not in str(refusal.value)
        assert (known(game), game.history) == before
        tried += sorted(listed - set(tried))[:12]


@every_setting
def test_copies_are_independent_and_have_the_same_dice_to_come(mission, options):
    for game in battle(mission, options, every=41):
        before, log = known(game), game.log()
        first, second = play_on(game.copy(), 5, 25), play_on(game.copy(), 5, 25)
        assert (known(game), game.log()) == (before, log)
        assert (known(first), first.log()) == (known(second), second.log())


@every_setting
def test_a_saved_game_resumes_identically(mission, options, tmp_path):
    for game in battle(mission, options, every=67):
        game.save(tmp_path / "game.json")
        loaded = voidwreck.load(tmp_path / "game.json")
        assert known(loaded) == known(game)
        ahead, loaded = play_on(game.copy(), 9, 30), play_on(loaded, 9, 30)
        assert known(loaded) == known(ahead)
        assert [loaded.log(seat) for seat in game.seats] == [ahead.log(s) for s in game.seats]


@every_setting
def test_views_are_plain_json_that_the_caller_may_change(mission, options):
    def wreck(data):
        for value in list(data.values() if isinstance(data, dict) else data):
            if isinstance(value, dict | list):
                wreck(value)
        data.clear()

    for game in battle(mission, options, every=150):
        for read in (game.view, game.log):
            text = json.dumps(read(game.seats[0]))
            assert json.loads(text) == read(game.seats[0])
            wreck(read(game.seats[0]))
            assert json.dumps(read(game.seats[0])) == text


DIGEST = """
import hashlib, json
from tests.support.games import SETTINGS, positions
for mission, options in list(SETTINGS.values())[::3]:
    *_, game = positions(mission, options, 4, recklessness=0.1, rounds=3)
    print(hashlib.sha256(json.dumps(game.log()).encode()).hexdigest())
"""


def test_one_seed_gives_one_game_in_any_process():
    def digests(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", DIGEST], env=env, text=True).split()

    first = digests("1")
    assert first == digests("2")
    assert len(set(first)) == len(first) > 0


@every_setting
def test_games_side_by_side_share_no_dice(mission, options):
    alone = play_on(voidwreck.new_game(mission, 7, options), 1, 120)
    game, neighbour, rng = *(voidwreck.new_game(mission, 7, options) for _ in "ab"), Random(1)
    for step in range(120):
        play_on(neighbour, step, 1)
        if game.decision is not None:
            game.apply(rng.choice(game.decision.actions))
    assert game.log() == alone.log()

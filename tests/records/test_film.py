"""A stored game as the replay viewer is shown it."""

import json
from random import Random

import pytest

import voidwreck
from tests.records.saved import (
    course,
    every_mode,
    finished,
    forge,
    pictured,
    under_way,
    watched,
)
from tests.support.games import known
from tests.support.restorer import applied
from voidwreck.engine.history import moments
from voidwreck.records import codec
from voidwreck.records.changes import change
from voidwreck.records.film import EVERYTHING, Film
from voidwreck.records.replay import Replay
from voidwreck.records.transcript import transcript_of


def film_of(game, eyes):
    return Film(Replay.of(game), eyes)


def frames_of(film):
    return list(watched(map(film.chapter, range(len(film)))))


def story(frames):
    return [event for events, _ in frames for event in events]


@every_mode
def test_a_saved_game_shows_a_seat_the_log_and_the_views_that_it_had(mode, tmp_path):
    finished(mode).save(tmp_path / "game.json")
    game = voidwreck.load(tmp_path / "game.json")
    seat, before = game.seats[1], known(game)
    film = film_of(game, seat)
    frames = frames_of(film)
    assert story(frames) == json.loads(json.dumps(finished(mode).log(seat)))
    assert sum(heading.length for heading in film.headings()) == len(frames)

    lived = {len(moments(then.history)) - 1: then for then in course(mode)}
    turn_ends = {
        max(cut.moment for cut in film.cuts if cut.moment < stretch.stop)
        for stretch in film.replay.stretches()
        if stretch.stop > film.cuts[0].moment
    }
    shown = [(cut, view) for cut, (_, view) in zip(film.cuts, frames, strict=True) if cut.closing]
    assert all(view is not None for _, view in shown)
    within = [(c, view) for c, view in shown if c.moment in lived and c.moment not in turn_ends]
    assert len(within) > 30
    for cut, view in within[::5]:
        assert view == pictured(lived[cut.moment], seat)
    assert frames[-1][1] == pictured(finished(mode), seat)
    assert known(game) == before


def test_seeing_everything_joins_the_secrets_of_both_sides():
    game = finished("classic")
    both, marines, public = (frames_of(film_of(game, e)) for e in (EVERYTHING, "marines", None))
    assert len(both) == len(marines) == len(public)

    def secrets(frames):
        views = [view for _, view in frames if view]
        counter = any(view["command"]["drawn"] for view in views)
        return counter, any(piece["value"] for view in views for piece in view["pieces"])

    assert [secrets(each) for each in (both, marines, public)] == [
        (True, True),
        (True, False),
        (False, False),
    ]
    assert {"command-drawn-own", "appeared-own"} <= {event["message"] for event in story(both)}


def test_the_solo_tables_turn_can_be_stepped_through():
    film = film_of(finished("solo"), "marines")
    longest = max(len(moment.events) for moment in film.replay.moments)
    assert max(cut.stop - cut.first for cut in film.cuts) <= 12 < longest


@pytest.mark.parametrize("turns_back", [0, 2])
def test_an_action_that_has_become_illegal_hides_no_history(turns_back, tmp_path):
    game, path = under_way("classic"), tmp_path / "game.json"
    game.save(path)

    def outlaw(record):
        history = record["history"]
        moves = [i for i, entry in enumerate(history) if entry.get("action", "").startswith("move")]
        turns = [i for i, entry in enumerate(history) if "position" in entry]
        first = next(i for i in moves if i > turns[-1 - turns_back])
        history[first]["action"] = "move 99,99"

    forge(path, outlaw)
    loaded = voidwreck.load(path)
    assert bool(loaded.notices) == (turns_back == 0)
    frames, true = frames_of(film_of(loaded, "marines")), frames_of(film_of(game, "marines"))
    assert story(frames) == loaded.log("marines")
    assert story(frames[: len(true)]) == story(true)
    assert any(view is None for _, view in frames)
    assert all(view in (None, then) for (_, view), (_, then) in zip(frames, true, strict=False))
    assert frames[-1][1] == pictured(loaded, "marines")


def test_a_change_gives_back_the_value():
    values = [{"a": [1, {"b": None}], "c": "x"}, {"a": [1, {"b": []}]}, {"a": [], "d": {}}, {}]
    values += [{"a": list("abcd")}, {"a": list("bcde")}, {"a": None}]
    for before in values:
        for after in values:
            assert applied(before, change(before, after)) == after


def test_the_public_history_is_the_same_whatever_the_blips_and_counters_are():
    histories, secrets = set(), set()
    for seed in range(12):
        game = voidwreck.new_game("classic/suicide-mission", seed)
        while game.view()["round"] < 3:
            game.apply("end" if game.decision.prompt == "act" else game.decision.actions[0])
        secrets.add(str([piece["value"] for piece in game.view("aliens")["pieces"]]))
        # The counters differ with the seed too, and are shown at the end of each round.
        history = json.loads(codec.encode(transcript_of(game, None)))["history"]
        for chapter in history:
            for event in (each for frame in chapter["frames"] for each in frame["events"]):
                if event["message"] == "command-shown":
                    event["args"]["value"] = None
        histories.add(json.dumps(history))
    assert (len(histories), len(secrets) > 5) == (1, True)


def test_a_seats_history_does_not_count_the_hives_secret_choices():
    histories, lengths = set(), set()
    for choices in range(4):
        game, rng = voidwreck.new_game("crusade/first-blood", 1, {"buy": True}), Random(1)
        while game.decision.seat == "marines":
            game.apply(rng.choice(game.decision.actions))
        rng = Random(choices)
        while game.decision.seat == "aliens":
            game.apply(rng.choice(game.decision.actions))
            if game.decision.seat == "aliens":
                histories.add(codec.encode(transcript_of(game, "marines")))
        lengths.add(len(moments(game.history)))
    assert (len(histories), len(lengths) > 1) == (1, True)

"""Whole games of the six missions, and crowded turns on large maps."""

from itertools import groupby
from random import Random

import pytest

import voidwreck
from tests.solo.support import SOLO, AlienTurn
from tests.support.games import positions
from voidwreck import locales
from voidwreck.engine.history import TurnStart, moments
from voidwreck.missions import bundled_missions
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.rules.solo import routes

every_mission = pytest.mark.parametrize(
    "mission", [each.id for each in bundled_missions("classic", "modern")]
)
ACTIONS = ("moved", "turned", "door", "shot", "assault", "removed", "killed")


def alien_turns(game):
    """The state at the start of each of the aliens' turns, and that turn's events."""
    turns = []
    for moment in moments(game.history):
        if isinstance(moment, TurnStart):
            turns.append((moment.position, []))
        turns[-1][1].extend(moment.events)
    return [turn for turn in turns[:-1] if turn[0].turn == "marines"]


def waits(events):
    """Who waited behind whom."""
    blocked = (event.args for event in events if event.message == "solo-stop-blocked")
    return {args["piece"]: args["other"] for args in blocked}


def check(game):
    stalled = []
    for state, events in alien_turns(game):
        acted = {e.args.get("piece") for e in events if e.message in ACTIONS}
        excused = {e.args["piece"] for e in events if e.message.startswith("solo-stop")}
        excused |= {e.args["piece"] for e in events if e.message == "solo-no-route"}
        excused |= getattr(state, "stunned", set())
        excused |= {e.args["piece"] for e in events if e.args.get("marker") == "stunned"}
        aliens = {name for name, piece in state.pieces.items() if piece.unit.seat == "aliens"}
        assert aliens <= acted | excused, f"round {state.round}"
        if any(event.message == "solo-stop-sight" for event in events):
            # The check for a mass attack does not look past a conversion or a kill.
            assert {event.message for event in events} & {"solo-mass-roll", "removed", "killed"}
        behind = waits(events)
        stalled.append(any(behind.get(behind[name]) == name for name in behind.keys() - acted))
    assert max((len(list(run)) for stuck, run in groupby(stalled) if stuck), default=0) < 4


@pytest.mark.rule("solo.player.choices", "solo.move.follow")
@every_mission
def test_games_end_only_the_marines_are_asked_and_no_alien_idles_without_a_reason(mission):
    for seed in range(4):
        recklessness = 0.1 if seed < 1 else 1
        for game in positions(mission, SOLO, seed, recklessness=recklessness, rounds=16):
            assert game.decision is None or game.decision.seat == "marines"
        check(game)


@every_mission
def test_marines_who_do_nothing_are_overrun(mission):
    idle = PLAYERS["idle"](Random(0))
    for seed in range(3):
        game = voidwreck.new_game(mission, seed=seed, options=SOLO)
        while game.decision is not None:
            game.apply(idle.choose(Situation(game)))
        check(game)
        # A quarry that charges them can die on their blades.
        assert game.outcome.winner == "aliens" or game.outcome.reason.message == "outcome-slay-met"


@pytest.mark.rule("solo.player.hidden")
@every_mission
def test_the_log_is_worded_in_full_and_shows_each_table_die(mission):
    *_, game = positions(mission, SOLO, 7, recklessness=0, rounds=5)
    told = [event for event in game.log() if event["message"].startswith("solo-")]
    assert told
    for event in told:
        if event["message"].startswith(("solo-spawn", "solo-mass-roll")):
            assert event["dice"] == [[event["args"]["die"]]]
        for language in locales.LANGUAGES:
            messages, args = locales.bundle(language), event["args"] | {"order": "1, 2"}
            pattern = messages.get_message(event["message"]).value
            assert messages.format_pattern(pattern, args)[1] == []


def test_a_game_is_the_same_whatever_was_played_before_it():
    def played(seed):
        *_, game = positions("classic/decoy", SOLO, seed, rounds=5)
        return game.log()

    routes._estimates.cache_clear()
    first = played(1)
    played(2)
    assert played(1) == first


def crowded(blocks):
    """A lattice of corridors with doors, holding 10 Marines, 20 figures and 30 blips."""
    side, rng = blocks * 6 + 1, Random(blocks)
    floor = [(x, y) for y in range(side) for x in range(side) if x % 6 == 0 or y % 6 == 0]
    marks = {(x, y): "+" if (x + y) % 12 == 3 else "." for x, y in floor}
    free = [square for square in floor if marks[square] == "."]
    marks |= dict(zip(free[:20:2], "><" * 5, strict=True))
    unseen = [(x, y) for x, y in free if y > 3]
    marks |= dict(zip(rng.sample(unseen, 50), "G" * 20 + "b" * 30, strict=True))

    def drawing(mark):
        rows = ([mark(x, y) if (x, y) in marks else "#" for x in range(side)] for y in range(side))
        return "\n".join(map("".join, rows))

    sections = drawing(lambda x, y: chr(0x100 + x // 6 + y // 6 * (blocks + 1)))
    p = AlienTurn(
        drawing(lambda x, y: marks[x, y]), sections=sections, blip_mix=(1,) * 30, spare=True
    )
    while p.asking and p.state.turn == "aliens":
        p.game.apply(p.game.decision.actions[0])
    return p


def test_the_work_of_a_crowded_turn_grows_no_faster_than_the_map(monkeypatch):
    options, expanded = routes._Search._options, []
    monkeypatch.setattr(
        routes._Search, "_options", lambda *args: expanded.append(None) or options(*args)
    )

    def work_per_square(blocks):
        expanded.clear()
        squares = len(crowded(blocks).state.board.bit)
        return len(expanded) / squares

    small = work_per_square(4)
    assert small < 100
    assert work_per_square(10) < small

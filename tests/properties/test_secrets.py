"""Secrets never reach the wrong seat."""

from itertools import pairwise
from random import Random

import msgspec

from tests.support.games import battle, every, every_setting, known, rules_of, under
from voidwreck.engine import presentation
from voidwreck.engine.history import moments
from voidwreck.rules import EDITIONS

KEEPERS = {
    "classic": ("marines", "aliens"),
    "modern": ("marines", "aliens"),
    "crusade": ("aliens",),
    "skirmish": (),
}
"""The seats that know something that the other does not."""


def shown_to(game, seat):
    """Every byte that the rules would send a seat now."""
    shown = [game.view(seat), [str(each) for each in game.inputs(seat)] if seat else []]
    if game.decision is not None and game.decision.seat == seat:
        question = presentation.question(game)
        shown += [list(map(str, game.decision.actions)), question]
        shown += [presentation.inspect(game, piece) for piece in question.pieces[:2]]
    return msgspec.json.encode(shown)


@every_setting
def test_a_sample_looks_the_same_to_its_seat_and_has_other_secrets(mission, options):
    differed = set()
    for game in battle(mission, options, every=19):
        for seat in (None, *game.seats):
            sample = game.sample(seat, Random(len(differed)))
            assert shown_to(sample, seat) == shown_to(game, seat)
            assert sample.log() == []
            assert sample.table.dice.seed != game.table.dice.seed
            differed |= {(seat, s) for s in game.seats if sample.view(s) != game.view(s)}
    keepers = KEEPERS[rules_of(mission)]
    assert differed == {(seat, s) for seat in (None, *game.seats) for s in keepers if s != seat}


@every_setting
def test_a_sample_keeps_nothing_of_the_true_secrets(mission, options):
    for game in battle(mission, options, every=19):
        for seat in (None, *game.seats):
            twin = game.sample(seat, Random(1))
            ours, theirs = game.sample(seat, Random(2)), twin.sample(seat, Random(2))
            assert ours.table.state == theirs.table.state
            assert known(ours) == known(theirs)


@every_setting
def test_games_that_differ_only_in_secrets_tell_a_seat_the_same_until_a_reveal(mission, options):
    compared = 0
    for game in battle(mission, options, every=29):
        for seat in game.seats:
            ours, theirs, rng = game.copy(), game.sample(seat, Random(3)), Random(4)
            ours.history, theirs.table.dice = None, game.table.dice.copy()
            for _ in range(12):
                if ours.decision is None:
                    break
                listed = theirs.decision.actions
                shared = [action for action in ours.decision.actions if action in listed]
                if not shared or ours.decision.piece != theirs.decision.piece:
                    assert ours.decision.seat != seat
                    break
                action = rng.choice(shared)
                ours.apply(action)
                theirs.apply(action)
                events = [
                    event
                    for moment in moments(ours.history) + moments(theirs.history)
                    for event in moment.events
                ]
                # Laying a tile shows the Tyranids the next, and an event would tell the Marines.
                is_peek = seat == "aliens" and action.kind == "lay"
                if is_peek or any(event.reveals for event in events):
                    break
                assert ours.log(seat) == theirs.log(seat)
                assert ours.view(seat) == theirs.view(seat)
                compared += 1
    assert compared > 20


@every_setting
def test_the_board_for_one_screen_betrays_neither_seat(mission, options):
    def on_screen(game):
        masked = game.masked()
        question = presentation.question(masked)
        inspections = [presentation.inspect(masked, piece) for piece in question.pieces[:2]]
        return msgspec.json.encode([question.pieces, question.offers, inspections])

    for game in battle(mission, options, every=31):
        if game.decision is None or getattr(game.asking, "committed", False):
            continue
        # A curtain falls before a secret question, which the hulk editions pass even without.
        if rules_of(mission) in EDITIONS or not presentation.question(game).secret:
            assert on_screen(game) == on_screen(game.sample(None, Random(5)))


@every(under("skirmish"))
def test_neither_seat_can_foresee_what_a_skirmish_blip_hides(mission, options):
    games = list(battle(mission, options))
    before, after = next(
        (before, after)
        for before, after in pairwise(games)
        if any(e.reveals for m in moments(after.history, before.history) for e in m.events)
    )
    action = moments(after.history, before.history)[0].action
    assert before.view("red") == before.view("blue") | {"seat": "red"}
    samples = [before.sample(before.decision.seat, Random(seed)) for seed in range(8)]
    for sample in samples:
        sample.apply(action)
    assert len({sample.table.state.unrevealed for sample in samples}) > 1


@every({name: each for name, each in under("crusade").items() if "red-hour" not in name})
def test_neither_seat_can_foresee_the_exploration_cards(mission, options):
    game = next(game for game in battle(mission, options) if game.decision.prompt == "explore")
    for seat in game.seats:
        lines = (game.sample(seat, Random(seed)).table.state.lines["centre"] for seed in range(8))
        assert len({(line.perimeter, line.core) for line in lines}) > 4

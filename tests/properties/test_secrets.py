"""Secrets never reach the wrong seat."""

from random import Random

import msgspec

from tests.support.games import battle, every_setting, known
from voidwreck.engine import presentation
from voidwreck.engine.history import moments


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
    hidden = {(seat, other) for seat in (None, *game.seats) for other in game.seats}
    assert differed == hidden - {(seat, seat) for seat in game.seats}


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
                if any(event.reveals for event in events):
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
        if game.decision is not None and not getattr(game.asking, "committed", False):
            assert on_screen(game) == on_screen(game.sample(None, Random(5)))

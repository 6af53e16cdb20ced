"""What a person is shown agrees with what the engine does, and can be said in each language."""

import pytest

from tests.support.games import HULK_SETTINGS, battle, every, every_setting, walk
from tests.support.wording import check_wording
from voidwreck.engine import presentation
from voidwreck.engine.history import moments
from voidwreck.rules.hulk import vision
from voidwreck.rules.hulk.conversion import Exposure


@every_setting
def test_every_event_has_words_and_a_rule_in_the_reference(mission, options):
    *_, game = battle(mission, options)
    for seat in game.seats:
        for event in game.log(seat):
            check_wording(event["message"], event["args"], event["rule"])
            assert event["rule"] or event["message"] in ("outcome-unfinished", "outcome-resigned")
    for goal in game.view()["goals"]:
        check_wording(f"goal-{goal['kind']}", goal)


@every_setting
def test_every_open_die_is_shown_in_the_log(mission, options):
    *_, game = battle(mission, options)
    for moment in moments(game.history):
        rolled = [pool for stream, pool, _ in moment.rolled if stream == "dice"]
        assert rolled == [pool for event in moment.events for pool in event.dice]


@every_setting
def test_every_offer_can_be_played_and_every_refusal_explained(mission, options):
    for game in battle(mission, options, every=37):
        question = presentation.question(game)
        if question is None or getattr(game.asking, "committed", False):
            continue
        offers, notices = list(question.offers), [question.notice]
        for piece in question.pieces[:3]:
            inspection = presentation.inspect(game, piece)
            assert inspection.offers
            offers += inspection.offers
            notices += [each.reason for each in inspection.unavailable] + [inspection.beyond]
        for offer in offers:
            trial = game.copy()
            if walk(trial, offer) and offer.path:
                since = moments(trial.history, game.history)
                moved = [
                    e for moment in since for e in moment.events if e.message.endswith("moved")
                ]
                assert [event.args["square"] for event in moved[: len(offer.path)]] == offer.path
            check_wording(f"action-{offer.kind}", {})
            for odds in offer.odds:
                check_wording(f"odds-{odds.label}", {})
            notices += offer.notes + offer.warnings
        for notice in filter(None, notices):
            check_wording(notice.message, notice.args, notice.rule)


@pytest.mark.rule("classic.convert.involuntary")
@every(HULK_SETTINGS)
def test_no_blip_stays_in_a_marines_sight(mission, options):
    resolving = ("expose", "place", "face", "species", "free-turn", "cat", "lightning")
    for game in battle(mission, options):
        # The modern rules answer each conversion before they look for the next blip.
        answering = game.decision and game.decision.prompt in ("react", "overwatch")
        converting = answering and any(isinstance(step, Exposure) for step in game.table.stack)
        if game.decision and game.decision.prompt not in resolving and not converting:
            state = game.table.state
            assert not state.blip_squares & vision.seen(state)

"""One game, played by mixed hands, with all that must hold of any game checked on the way."""

import json
from random import Random

import msgspec

from tests.support import brawler
from tests.support.games import known, play_on, walk
from tests.support.wording import check_wording
from voidwreck import IllegalAction
from voidwreck.engine import presentation
from voidwreck.engine.history import TurnStart, moments
from voidwreck.engine.selection import PiecePrompt
from voidwreck.engine.squares import NOWHERE
from voidwreck.missions import mission_card
from voidwreck.players import Idle, Novice, Planner, Tactician
from voidwreck.players.planner import hint
from voidwreck.players.player import Situation
from voidwreck.records import codec, start
from voidwreck.records.game import record_of, resume
from voidwreck.rules.hulk import victory
from voidwreck.rules.hulk.edition import Edition
from voidwreck.rules.modern.state import ModernState
from voidwreck.server.screenings import Screening

LONGEST = 4000
"""Decisions, by which a game of a few rounds on a small map must have ended."""
_PASSING = {"ap", "finished", "revealed", "pack_points"}
"""What a turn may leave behind that the next never reads."""
_SAID = set()


class _Deliberate(Random):
    """For a tactician, which answers at random only a question that it does not know."""

    decision = None

    def choice(self, seq):
        prompt = self.decision.prompt
        # A skirmish's two zones are alike, so a coin is as good as a script.
        assert seq is not self.decision.actions or prompt == "zone", f"no script for {prompt}"
        return super().choice(seq)


def ordeal(mission, options, seed, *, most=None, scrutiny=0.04):
    """With `most`, a long game is left after so many decisions. Returns the game."""
    game, rng = start(mission, str(seed), options), Random(seed)
    deliberate, recklessness = _Deliberate(seed), rng.choice([0.05, 0.2, 0.5, 0.9])
    tacticians, prompts = {seat: Tactician(deliberate) for seat in game.seats}, set()
    for _ in range(most or LONGEST):
        if (decision := game.decision) is None:
            break
        if isinstance(game.table.rules, Edition):
            _check_hulk(game)
        if rng.random() < (scrutiny if decision.prompt in prompts else 0.3):
            _scrutinise(game, rng)
        prompts.add(decision.prompt)
        inputs = game.inputs(decision.seat)[:-1]
        if inputs and rng.random() < 0.01:
            game.interject(decision.seat, rng.choice(inputs))
        elif rng.random() < recklessness:
            game.apply(_whim(game, rng))
        else:
            deliberate.decision = decision
            game.apply(tacticians[decision.seat].choose(Situation(game)))
    assert most or game.decision is None, "the game does not end"
    _check_history(game)
    _check_saving(game)
    _check_pages(game)
    return game


def _whim(game, rng):
    """By kind first, so that rare actions get their turn."""
    if not isinstance(game.table.rules, Edition):
        return brawler.choose(game, rng)
    actions = game.decision.actions
    kinds = sorted({action.kind for action in actions})
    weights = [{"end": 0.2, "move": 4, "leave": 0.5}.get(kind, 1) for kind in kinds]
    (kind,) = rng.choices(kinds, weights)
    return rng.choice([action for action in actions if action.kind == kind])


def _say(message, args, rule=None):
    words = (message, rule, *(f"{k}={v}" for k, v in args.items() if "square" not in k))
    if words not in _SAID:
        check_wording(message, args, rule)
        _SAID.add(words)


def _scrutinise(game, rng):
    actions = game.decision.actions
    assert len(set(map(str, actions))) == len(actions) > 0
    for action in rng.sample(actions, min(len(actions), 12)):
        game.copy().apply(str(action))
    _check_refusals(game, rng)
    if not getattr(game.asking, "committed", False):
        _check_offers(game, rng)
        _check_orders(game, rng)
    seat = rng.choice([None, *game.seats])
    sample = game.sample(seat, rng)
    assert json.dumps(sample.view(seat)) == json.dumps(game.view(seat)), "a sample looks different"
    assert seat != game.decision.seat or sample.decision == game.decision
    presentation.question(game.masked())
    assert rng.choice([Idle, Novice])(rng).choose(Situation(game)) in actions
    luck = rng.random()
    if luck < 0.1:
        _check_saving(game)
    elif luck < 0.14:
        assert Planner(rng, effort=2).choose(Situation(game)) in actions
    elif luck < 0.145:
        given = hint(Situation(game), rng)
        for reason in given.reasons:
            _say(reason.message, reason.args)
        game.copy().apply(given.actions[0])


def _check_refusals(game, rng):
    listed = set(map(str, game.decision.actions))
    earlier = [str(it.action) for it in moments(game.history)[-60:] if hasattr(it, "action")]
    for text in rng.sample(earlier, min(len(earlier), 6)):
        if text not in listed:
            try:
                game.copy().apply(text)
            except IllegalAction as refusal:
                _say(refusal.notice.message, refusal.notice.args, refusal.notice.rule)
            else:
                raise AssertionError("an action that is not listed was played")


def _check_offers(game, rng):
    question = presentation.question(game)
    offers, notices = list(question.offers), [question.notice]
    if isinstance(game.asking, PiecePrompt):
        names = [piece["id"] for piece in game.view()["pieces"]]
        for piece in rng.sample(question.pieces, min(len(question.pieces), 2)) + names[-1:]:
            inspection = presentation.inspect(game, piece, rng.choice(["ap", "cp"]))
            offers += inspection.offers
            notices += [each.reason for each in inspection.unavailable] + [inspection.beyond]
    msgspec.json.encode(offers)
    for offer in offers:
        _say(f"action-{offer.kind}", {})
        for odds in offer.odds:
            _say(f"odds-{odds.label}", {})
        notices += [*offer.notes, *offer.warnings, offer.label]
    for offer in rng.sample(offers, min(len(offers), 6)):
        walk(game.copy(), offer)
    for notice in filter(None, notices):
        _say(notice.message, notice.args, notice.rule)


def _check_orders(game, rng):
    orders = {it.id: rng.choice(it.choices) for it in game.table.rules.orders(game.decision.seat)}
    trial = game.copy()
    for action in presentation.ordered(game, orders):
        presentation.play(trial, action)


def _check_history(game):
    rules = game.table.rules
    for seat in game.seats:
        for event in game.log(seat):
            _say(event["message"], event["args"], event["rule"])
    for goal in game.view()["goals"]:
        _say(f"goal-{goal['kind']}", goal)
    for moment in moments(game.history):
        if isinstance(moment, TurnStart):
            state = moment.position
            again = rules.from_position(json.loads(json.dumps(rules.to_position(state))))
            lost = [f for f in state.__struct_fields__ if getattr(state, f) != getattr(again, f)]
            assert set(lost) <= _PASSING, f"a stored position loses {lost}"
            for seat in game.seats:
                assert rules.view(again, seat) == rules.view(state, seat), "it looks different"


def _check_pages(game):
    """The briefing before it, and the debriefing after."""
    rules = game.table.rules
    for fact in mission_card(game.mission, rules)["facts"]:
        _say(fact.message, fact.args, fact.rule)
    msgspec.json.encode(rules.review(game.mission.scenario, rules.options))
    if game.outcome:
        msgspec.json.encode(Screening(game).summary)


def _check_saving(game):
    loaded = resume(codec.decode(codec.encode(record_of(game))))
    assert not loaded.notices
    assert known(loaded) == known(game)
    assert known(play_on(loaded, 9, 15)) == known(play_on(game.copy(), 9, 15))


def _check_hulk(game):
    state = game.table.state
    bit, pits = state.board.bit, state.board.pits
    assert not state.occupied & state.fixed, "a piece stands in something solid"
    if game.decision.prompt == "act" and (outcome := victory.outcome(state)):
        # Victory is tested after actions, and a deployment or a docking is none.
        goals = [goal.kind for goal in state.board.scenario.objectives]
        assert outcome.winner == "marines" and "blockade" in goals, "a decided game goes on"
    things = [state.cat] if state.cat else []
    if isinstance(state, ModernState):
        things += state.items
        laden = [item.carrier for item in state.items if item.kind == "canister" and item.carrier]
        assert sorted(laden) == sorted(p.id for p in state.pieces.values() if p.burdened)
    for thing in things:
        assert thing.carrier is None or thing.carrier in state.pieces, "its carrier has gone"
        if thing.square != NOWHERE:
            assert thing.square not in pits, f"{type(thing).__name__} hangs over a pit"
            assert not bit[thing.square] & state.absent, "an object lies where no floor is"

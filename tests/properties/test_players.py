"""What must hold of the planner and the novice in every game."""

from random import Random

import pytest

from tests.support.games import SETTINGS, battle, every, rules_of
from tests.support.wording import check_wording
from voidwreck.players import Novice, Planner
from voidwreck.players.planner import hint
from voidwreck.players.planner.player import DOCTRINES
from voidwreck.players.player import Situation

FIRST_MISSIONS = {rules_of(each[0]): each for each in reversed(SETTINGS.values())}
# A planner sees only samples, which `test_secrets.py` checks in every setting.
OTHER_MODES = ("classic/rescue-solo", "modern/toehold-solo", "crusade/the-red-hour")


def dilemmas(mission, options):
    """For each seat, the position of a battle at which the planner sees most courses."""
    found = {}
    for game in battle(mission, options, every=31):
        if game.decision:
            doctrine, rng = DOCTRINES[game.table.rules.name], Random(0)
            sample = game.sample(game.decision.seat, rng)
            count = len(doctrine.courses(doctrine.script(rng), sample, rng))
            if count > found.get(game.decision.seat, (1,))[0]:
                found[game.decision.seat] = count, game
    assert found
    return [game for _, game in found.values()]


@every(FIRST_MISSIONS | {name: SETTINGS[name] for name in OTHER_MODES})
def test_other_secrets_leave_the_planners_choices_the_same(mission, options):
    for game in dilemmas(mission, options):
        seat, rng = game.decision.seat, Random(1)
        ours, theirs = Planner(Random(2), effort=2), Planner(Random(2), effort=2)
        for _ in range(4):
            if game.decision and game.decision.seat == seat:
                action = ours.choose(Situation(game))
                assert theirs.choose(Situation(game.sample(seat, rng))) == action
                game.apply(action)


@every(FIRST_MISSIONS)
def test_a_hint_can_be_played_and_said_and_knows_no_secret(mission, options):
    for game in dilemmas(mission, options):
        given = hint(Situation(game), Random(1))
        assert given == hint(Situation(game.sample(game.decision.seat, Random(2))), Random(1))
        assert {"hint-weighed", "hint-close"} & {reason.message for reason in given.reasons}
        for reason in given.reasons:
            check_wording(reason.message, reason.args)
        game.apply(given.actions[0])


@every(FIRST_MISSIONS)
@pytest.mark.parametrize("kind", [Novice, lambda rng: Planner(rng, 2)], ids=["novice", "planner"])
def test_a_player_can_take_over_after_other_hands_and_an_undo(mission, options, kind):
    earlier, rng = dilemmas(mission, options)[0], Random(3)
    game, players = earlier.copy(), {seat: kind(Random(seat)) for seat in earlier.seats}
    for count in range(1, 40):
        if game.decision is None or count % 15 == 0:
            game = earlier.copy()
        action = players[game.decision.seat].choose(Situation(game))
        assert action in game.decision.actions
        game.apply(action if rng.random() < 0.7 else rng.choice(game.decision.actions))

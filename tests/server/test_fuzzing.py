"""Whatever a socket says is played, or else refused in words with nothing changed."""

import pytest

from tests.server.fuzzer import LOBBIES, Fuzzer, questions
from tests.server.harness import RULE_SETS


@pytest.mark.parametrize("mission", RULE_SETS.values())
def test_bent_messages_at_every_kind_of_question(store, mission):
    fuzzer = Fuzzer(store, 1)
    for game in questions(mission, {}):
        fuzzer.play(game, 25)
    assert fuzzer.answers.keys() > {"accepted", "server-malformed", "server-not-yours"}


def test_bent_teams_bids_and_names_in_a_lobby(store):
    fuzzer = Fuzzer(store, 1)
    for request in LOBBIES * 4:
        fuzzer.enter(request, 20)
    assert fuzzer.answers.keys() > {"accepted", "server-no-choice", "refuse-option-value"}

"""The changes that an update carries add up to the views themselves."""

from random import Random

import pytest

from tests.server.friends import Meeting
from tests.server.harness import RULE_SETS, plain
from tests.support.games import battle
from voidwreck.server.screen import view_of


@pytest.mark.parametrize("mission", RULE_SETS.values())
def test_every_tab_can_follow_from_the_changes_alone(store, mission):
    games = battle(mission, {}, every=10_000)
    meeting = Meeting.at(store, next(it for it in games if it.decision.prompt == "act"))
    rng = Random(1)
    for count in range(30):
        if meeting.deciding.prompt is None:
            break
        actions = meeting.deciding.choice(rng)
        if count == 3:
            meeting.gathering.rest()
        if count in (3, 6):
            meeting.open(*meeting.guest.keys)
        meeting.deciding.act(*actions)
        for friend in meeting.friends.values():
            assert friend.view == plain(view_of(meeting.game, friend.view["seat"]))
    updates = [len(sent) for sent in meeting.watcher.sent if sent.startswith('{"type":"update"')]
    assert 0 < min(updates) < len(str(meeting.watcher.view)) / 2

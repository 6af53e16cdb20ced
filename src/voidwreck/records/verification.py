"""Checking a whole record against today's rules."""

import os

from msgspec import Struct

from voidwreck.engine.events import Event, Notice, Outcome
from voidwreck.records import files
from voidwreck.records.errors import naming
from voidwreck.records.replay import count_actions, open_record


class Verification(Struct, frozen=True):
    """All but `notices` is read from the record, whatever today's rules would do."""

    mission: str
    actions: int
    """Actions and inputs, without selections."""
    outcome: Outcome | None
    events: list[Event]
    notices: list[Notice]
    """Where today's rules first disagree, if they do."""


def verify(path: str | os.PathLike[str]) -> Verification:
    """Replay a record from its first position, comparing every die and every position."""
    file = files.as_path(path)
    with naming(file):
        mission, replay = open_record(files.read(file))
        _, disagreement = replay.run(replay.turns[0], len(replay.line))
    return Verification(
        mission.id,
        count_actions(replay.line),
        replay.outcome,
        [event for moment in replay.moments for event in moment.events],
        [replay.notice("record-disagrees", disagreement)] if disagreement else [],
    )

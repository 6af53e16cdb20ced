"""Checking a whole record: every roll against its seed, and every move against today's rules."""

import os

from msgspec import Struct

from voidwreck.engine.dice import seed_hash
from voidwreck.engine.events import Event, Notice, Outcome
from voidwreck.records import files
from voidwreck.records.errors import RecordError, naming
from voidwreck.records.record import Record, Transcript
from voidwreck.records.replay import Replay, count_actions, open_record, open_setup, standing
from voidwreck.records.seeds import Seeds, find_forgery


class Verification(Struct, frozen=True):
    """All but `notices` is read from the record, whatever today's rules would do."""

    mission: str
    rules: str
    actions: int | None
    """Actions and inputs, without selections. One seat's history does not count them."""
    outcome: Outcome | None
    events: list[Event]
    notices: list[Notice]
    """Where today's rules first disagree, if they do."""
    seed_hash: str
    seeds: Seeds | None = None
    rolls: int = 0
    """How many pools were checked against the seeds."""


def verify(path: str | os.PathLike[str]) -> Verification:
    """Raises RecordError if a die is not the one that the seed gives."""
    file = files.as_path(path)
    with naming(file):
        record = files.read(file)
        return _checked(record) if isinstance(record, Record) else _unchecked(record)


def check_dice(replay: Replay) -> None:
    if forgery := find_forgery(replay.seeds, replay.moments):
        raise RecordError.of(
            f"forged-{forgery.cause}",
            number=str(count_actions(standing(replay.moments[: forgery.index + 1]))),
            index=str(forgery.index),
            stored=" ".join(map(str, forgery.stored)),
            true=" ".join(map(str, forgery.true)),
        )


def _checked(record: Record) -> Verification:
    mission, replay = open_record(record)
    check_dice(replay)
    _, disagreement = replay.run(replay.turns[0], len(replay.line), strictly=True)
    return Verification(
        mission.id,
        replay.rules.name,
        count_actions(replay.line),
        replay.outcome,
        [event for moment in replay.moments for event in moment.events],
        [replay.notice("record-disagrees", disagreement)] if disagreement else [],
        seed_hash(record.seed),
        replay.seeds,
        sum(len(moment.rolled) for moment in replay.moments),
    )


def _unchecked(transcript: Transcript) -> Verification:
    mission, rules = open_setup(transcript.mission, transcript.options)
    told = (each for part in transcript.history for frame in part.frames for each in frame.events)
    events = [Event(e.message, e.args, e.rule, tuple(map(tuple, e.dice))) for e in told]
    notice = Notice("record-partial-unchecked", {"seat": transcript.seat or "none"})
    return Verification(mission.id, rules.name, None, None, events, [notice], transcript.seed_hash)

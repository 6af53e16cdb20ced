"""The public game: the engine's, with its mission and the means to save and load it."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, Self

import msgspec

from voidwreck.engine import game as engine
from voidwreck.engine.errors import Refusal
from voidwreck.engine.events import Notice
from voidwreck.engine.history import TurnStart, moments
from voidwreck.missions import Mission, load_mission
from voidwreck.records import files
from voidwreck.records.errors import RecordError, naming
from voidwreck.records.record import Record, Setup, StoredMission, StoredOutcome, to_entry
from voidwreck.records.replay import Replay, open_record
from voidwreck.records.seeds import Seeds
from voidwreck.rules import rule_set

_copy = engine.Game.copy


class Game(engine.Game):
    """A game in progress or finished. `new_game` and `load` make one."""

    __slots__ = ("mission", "notices")

    mission: Mission
    notices: tuple[Notice, ...]
    """What loading had to say: that corrected rules refused a stored action."""

    def copy(self) -> Self:
        """An independent game, with the same dice to come."""
        twin = _copy(self)
        twin.mission, twin.notices = self.mission, self.notices
        return twin

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole game, secrets included. A failure leaves any earlier file as it was."""
        file = files.as_path(path)
        with naming(file):
            files.write(file, record_of(self))

    def __repr__(self) -> str:
        decision, outcome = self.decision, self.outcome
        now = f"{decision.seat} to choose" if decision else outcome and outcome.result
        return f"<Game {self.mission.id}: {now}>"


def new_game(
    mission: str | os.PathLike[str],
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
) -> Game:
    """Start a mission, given by id or by path. Without a seed, the dice cannot be foreseen."""
    if not isinstance(mission, str | os.PathLike):
        raise Refusal(Notice("refuse-mission-type", {"type": type(mission).__name__}))
    if options is not None and not isinstance(options, Mapping):
        raise Refusal(Notice("refuse-options-type", {"type": type(options).__name__}))
    return start(load_mission(mission), _seed_text(seed), options)


def start(mission: Mission, seed: str | None, options: Mapping[str, Any] | None) -> Game:
    """Like `new_game`, for a mission already read."""
    game = Game.start(rule_set(mission.rules, mission.scenario, options), seed)
    game.mission, game.notices = mission, ()
    return game


def load(path: str | os.PathLike[str]) -> Game:
    """The game that `Game.save` wrote, or else a RecordError."""
    file = files.as_path(path)
    with naming(file):
        record = files.read(file)
        if not isinstance(record, Record):
            raise RecordError.of("partial")
        return resume(record)


def resume(record: Record) -> Game:
    return _resumed(*open_record(record))


def taken_back(game: Game, count: int) -> Game:
    """The game as it was before its last few moments, with the dice that it then had to come."""
    table = game.table
    earlier = moments(game.history)[:-count]
    return _resumed(game.mission, Replay(table.rules, Seeds.of(table.dice), earlier, None))


def _resumed(mission: Mission, replay: Replay) -> Game:
    resumed, notices = replay.resume()
    return adopted(resumed, mission, notices)


def adopted(resumed: engine.Game, mission: Mission, notices: Iterable[Notice] = ()) -> Game:
    game = object.__new__(Game)
    for slot in engine.Game.__slots__:
        if hasattr(resumed, slot):
            setattr(game, slot, getattr(resumed, slot))
    game.mission, game.notices = mission, tuple(notices)
    return game


def setup_of(game: Game) -> Setup:
    mission, table = game.mission, game.table
    options, seeds = msgspec.to_builtins(table.rules.options), Seeds.of(table.dice)
    return Setup(StoredMission(mission.id, mission.source), options, seeds.own, seeds.origins)


def record_of(game: Game) -> Record:
    history, table = moments(game.history), game.table
    if not any(isinstance(moment, TurnStart) for moment in history):
        raise RecordError.of("sampled")
    return Record(
        **msgspec.structs.asdict(setup_of(game)),
        counters=dict(sorted(table.dice.counters.items())),
        outcome=StoredOutcome.of(game.outcome),
        history=[to_entry(moment, table.rules) for moment in history],
    )


def _seed_text(seed: object) -> str | None:
    if seed is None:
        return None
    if isinstance(seed, bool) or not isinstance(seed, str | int | Integral):
        raise Refusal(Notice("refuse-seed-type", {"type": type(seed).__name__}))
    try:
        return str(seed).encode().decode()
    except ValueError:  # too many digits to print, or text that UTF-8 cannot hold
        raise Refusal(Notice("refuse-seed")) from None

"""A new game that shares the past of another, and rolls fresh dice from there."""

from voidwreck.engine import game as engine
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.history import TurnStart
from voidwreck.records.errors import RecordError
from voidwreck.records.film import Film
from voidwreck.records.game import Game, adopted
from voidwreck.records.record import is_selection
from voidwreck.records.replay import Replay, chain, standing
from voidwreck.records.retracing import retrace
from voidwreck.records.seeds import counters_after


def moments_seen(film: Film, frames: int) -> int:
    """How much of the history lies behind so many frames. A moment cut short is played anew."""
    seen = film.cuts[:frames]
    return seen[-1].moment + seen[-1].closing if seen else 0


def branch(source: Game, count: int | None = None, seed: str | None = None) -> Game:
    """After the first so many moments, or all. The secrets stay as they then were."""
    whole = Replay.of(source)
    past = standing(whole.moments[:count])
    following = whole.moments[count : count + 1] if count is not None else []
    while past and is_selection(past[-1]):
        past.pop()
    opening = following[0] if following and isinstance(following[0], TurnStart) else None
    counters = opening.counters if opening else counters_after(past)
    seeds = whole.seeds.branched(SeededDice(seed).seed, counters)
    replay = Replay(whole.rules, seeds, [*past, opening] if opening else past, None)
    turn = replay.line[replay.turns[-1] :]
    assert isinstance(turn[0], TurnStart)
    table = replay.table_at(turn[0])
    if opening:
        with replay.fitting(opening):
            game = engine.Game(table, chain(past))
    else:
        reached = [game for _, game in retrace(table, turn)]
        if len(reached) < len(turn) or reached[-1] is None:
            raise RecordError.of("branch-rules")
        game, game.history = reached[-1], chain(past)
        if game.decision is None:
            raise RecordError.of("branch-over")
    return adopted(game, source.mission)

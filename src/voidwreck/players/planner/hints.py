"""What the planner would do in a person's place, and why."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from statistics import fmean
from typing import Any

from msgspec import Struct

from voidwreck.engine.actions import END, PASS, Action, Select
from voidwreck.engine.events import Notice
from voidwreck.engine.game import Game
from voidwreck.players.planner.contest import Trial, contest
from voidwreck.players.planner.doctrine import TOPICS, Doctrine, Script
from voidwreck.players.planner.player import DOCTRINES
from voidwreck.players.planner.rollout import Rollout
from voidwreck.players.player import Situation

SAMPLES = 8
"""Of the course itself, to see what it does at once."""
TELLING = 0.01
"""The least change in the log-odds of winning that is worth giving as a reason."""


class Hint(Struct, frozen=True):
    actions: list[str]
    """One piece's, after any selection, and no further than the first die or interruption."""
    reasons: list[Notice]


def hint(situation: Situation, rng: Random) -> Hint:
    game, seat = situation.sample(rng), situation.decision.seat
    doctrine = DOCTRINES[game.table.rules.name]
    course, reasons = doctrine.script(rng), []
    if len(courses := doctrine.courses(course, game, rng)) > 1:
        best, second = contest(doctrine, courses, situation, doctrine.effort, rng)
        course, reasons = best.course, _compared(doctrine, seat, best, second, len(courses))
    actions = _opening(Rollout(doctrine, game, course))
    if actions[0] in (END, PASS):
        gains = [Notice(f"hint-{actions[0].kind}")]
    elif not game.view(seat)["round"]:
        gains = []  # a game that is still being set up cannot be judged
    else:
        gains = _gains(doctrine, situation, course, rng)
    return Hint(list(map(str, actions)), gains + reasons or [Notice("hint-routine")])


def _opening(rollout: Rollout) -> list[Action]:
    game, actions = rollout.game, list[Action]()
    while asked := game.decision:
        action = rollout.step()
        is_other = isinstance(action, Select) or action in (END, PASS)
        if is_other and actions:
            break
        actions.append(action)
        if isinstance(action, Select):
            continue
        now = game.decision
        if is_other or game.table.dice.rolled or now is None or now.piece is None:
            break
        if (now.seat, now.prompt, now.piece) != (asked.seat, asked.prompt, asked.piece):
            break
    return actions


def _gains(
    doctrine: Doctrine[Any], situation: Situation, course: Script, rng: Random
) -> list[Notice]:
    """What is better once those actions are done."""
    seat, changes = situation.decision.seat, []
    for _ in range(SAMPLES):
        rollout = Rollout(doctrine, sample := situation.sample(rng), course)
        _opening(rollout)
        changes.append((rollout.game, sample))
    return [Notice("hint-gain", {"topic": topic}) for topic in _topics(doctrine, seat, changes)[:2]]


def _compared(
    doctrine: Doctrine[Any], seat: str, best: Trial, second: Trial, courses: int
) -> list[Notice]:
    chance, other = (round(100 * fmean(each.prospects)) for each in (best, second))
    topics = _topics(doctrine, seat, zip(best.ends, second.ends, strict=True))
    args = {"courses": courses, "samples": len(best.ends), "chance": chance, "other": other}
    if chance <= other:
        return [Notice("hint-close", args)]
    return [Notice("hint-weighed", args), *(Notice("hint-edge", {"topic": t}) for t in topics[:1])]


def _topics(doctrine: Doctrine[Any], seat: str, pairs: Iterable[tuple[Game, Game]]) -> list[str]:
    """Those in which the first game of each pair is the better, the most telling first."""
    gaps: list[Counter[str]] = []
    for better, worse in pairs:
        gap = Counter[str]()
        gaps.append(gap)
        if better.outcome or worse.outcome:
            lead = doctrine.prospects(better, seat) - doctrine.prospects(worse, seat)
            gap.update({"objective": 4 * lead})
            continue
        for game, sign in ((better, 1), (worse, -1)):
            for name, term in doctrine.terms(game, seat).items():
                gap.update({name.partition(".")[0]: sign * term})
    means = {topic: fmean(gap[topic] for gap in gaps) for topic in TOPICS}
    return sorted((t for t in TOPICS if means[t] > TELLING), key=lambda t: -means[t])

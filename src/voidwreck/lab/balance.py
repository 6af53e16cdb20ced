"""Adjusting a generated mission until it is even between tacticians."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, product
from math import exp, log1p

from voidwreck.lab.simulation import Match, Tally, arrange
from voidwreck.missions import named_mission
from voidwreck.missions.generator import Generated

FAIR = 40, 60
"""The first seat's share, in per cent."""
GAMES = 100
"""Those of a confirmation, by default."""
ATTEMPTS = 3

_PROBES, _PROBES_AFTER_A_MISS = 10, 3
_PROBE_SHARE = 10
"""A probe plays one game for so many of a confirmation."""
_SLOPES = (0.1, 0.2, 0.35, 0.6)
"""What a level may cost the first seat, in log odds."""
_GUESS_SPREAD = 6
_REACH = 6
"""How far past the last levels it looks for the fair one, so as to know a hopeless case."""

Play = Callable[[Match, int], Tally]
"""It plays so many games of a match."""


@dataclass(frozen=True)
class Trial:
    """Games at one level, on a seed that no other trial uses."""

    level: int
    seed: str
    seat: str
    wins: int
    games: int
    """Between twin seats, only those that somebody won."""
    decided: int
    confirms: bool

    @property
    def is_fair(self) -> bool:
        least, most = FAIR
        return self.games > 0 and least * self.games <= 100 * self.wins <= most * self.games


@dataclass(frozen=True)
class Balance:
    trial: Trial
    """The confirmation that succeeded, or else the one that came nearest."""
    text: str
    played: int
    attempts: int


def balance(
    generated: Generated,
    play: Play,
    games: int = GAMES,
    tell: Callable[[Trial], None] = lambda _: None,
) -> Balance:
    """Short probes home in on the fair level, and then games on a fresh seed must confirm it.

    A mission with one level has twin seats, which nothing can favour, so it is only measured.
    """
    scale, trials, numbers = generated.scale, list[Trial](), count(1)
    has_twins, played = len(scale.levels) == 1, 0

    def run(size: int, confirms: bool) -> Trial:
        nonlocal played
        level = _likeliest(trials, scale.levels, scale.level)
        mission = named_mission(generated.text(level), "generated")
        match = arrange(mission, {}, f"balance-{next(numbers)}")
        tally, seat = play(match, size), mission.seats[0]
        decided, played = tally.wins.total(), played + tally.games
        counted = decided if has_twins else tally.games
        trials.append(Trial(level, match.seed, seat, tally.wins[seat], counted, decided, confirms))
        tell(trials[-1])
        return trials[-1]

    confirmations: list[Trial] = []
    while len(confirmations) < ATTEMPTS and not any(each.is_fair for each in confirmations):
        for _ in range(0 if has_twins else _PROBES_AFTER_A_MISS if confirmations else _PROBES):
            run(-(-games // _PROBE_SHARE), confirms=False)
        confirmations.append(run(games, confirms=True))
    best = min(confirmations, key=lambda t: (not t.is_fair, abs(t.wins / max(1, t.games) - 0.5)))
    lean = (best.wins, best.decided) if best.decided else None
    return Balance(best, generated.text(best.level, lean), played, len(confirmations))


def _likeliest(trials: list[Trial], levels: range, guess: int) -> int:
    """The level at which the logistic curve that best fits the trials is nearest to even."""
    scores: dict[int, list[int]] = defaultdict(lambda: [0, 0])
    for trial in trials:
        scores[trial.level][0] += trial.wins
        scores[trial.level][1] += trial.games - trial.wins

    def surprise(curve: tuple[float, float]) -> float:
        even, slope = curve
        return ((even - guess) / _GUESS_SPREAD) ** 2 / 2 + sum(
            wins * log1p(exp(slope * (level - even))) + losses * log1p(exp(slope * (even - level)))
            for level, (wins, losses) in scores.items()
        )

    quarters = range(4 * (levels[0] - _REACH), 4 * (levels[-1] + _REACH) + 1)
    even, _ = min(product((quarter / 4 for quarter in quarters), _SLOPES), key=surprise)
    return min(max(round(even), levels[0]), levels[-1])

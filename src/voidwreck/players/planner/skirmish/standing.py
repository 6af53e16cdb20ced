"""How a skirmish stands: each team's measures, less its rival's."""

from math import sqrt
from typing import NamedTuple

from voidwreck.engine.squares import NOWHERE, Square
from voidwreck.players.tactician.skirmish import routes, threats, worth
from voidwreck.players.tactician.skirmish.routes import Field
from voidwreck.rules.skirmish import objectives
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State
from voidwreck.rules.skirmish.turn import quarry_of

LONGEST = 60.0
"""The steps beyond which a goal is as good as lost."""
MENACE_RANGE = 12
AT_HAND, NEARBY = 6, 16
PARTY = 3
"""How many of the foremost models count as having got somewhere."""


class _Job(NamedTuple):
    """A relic, a console or an exit, with the AP that it still needs."""

    foremost: float
    party: float
    field: Field | None = None
    start: Square = NOWHERE


def standing(state: State, seat: str) -> dict[str, float]:
    teams = {each: state.models_on(state.held[each]) for each in (seat, RIVAL[seat])}
    ours, theirs = (_measures(state, each, teams) for each in teams)
    features = {name: value - theirs[name] for name, value in ours.items()}
    features["tempo"] = 1.0 if (state.turn == seat) == (state.phase != "enemy") else -1.0
    return features


def _measures(state: State, seat: str, teams: dict[str, list[Piece]]) -> dict[str, float]:
    team, jobs = teams[seat], _jobs(state, seat, teams[seat])
    enemies = [e for e in state.models_on(state.held[ENEMY]) if quarry_of(state, e) == seat]
    carriers, lead = [each for each in team if each.relic], jobs[0]
    ahead = [e for e in enemies if lead.field and lead.field[e.square] < lead.field[lead.start] + 2]
    sleepers = _sleepers(state, jobs, team)
    return {
        "objective.left": sqrt(sum(job.foremost for job in jobs)),
        "ground.party": sqrt(sum(job.party for job in jobs)),
        "ground.blips": len(sleepers),
        "ground.blips-near": sum(map(_nearness, sleepers)),
        "losses": sqrt(sum(map(_worth, team)) / 100),
        "kills": sum(map(_worth, enemies)) / 100,
        "kills.ahead": sum(map(_worth, ahead)) / 100,
        "danger": sum(_menace(state, each, team) for each in enemies) / 100,
        "danger.carrier": sum(_menace(state, each, carriers) for each in enemies) / 100,
    }


def _worth(piece: Piece) -> float:
    whole = worth.BODY + worth.PER_POINT * piece.kit.points
    return whole * (worth.LAST_WOUND + (1 - worth.LAST_WOUND) * piece.wounds / piece.kit.profile.w)


def _menace(state: State, enemy: Piece, prey: list[Piece]) -> float:
    steps = routes.walking(state, enemy.square)
    nearest = min(prey, key=lambda each: steps[each.square], default=None)
    if nearest is None or steps[nearest.square] >= MENACE_RANGE:
        return 0.0
    return threats.menace(enemy, worth.mark_of(nearest)) * (
        1 - steps[nearest.square] / MENACE_RANGE
    )


def _jobs(state: State, seat: str, team: list[Piece]) -> list[_Job]:
    """The easiest of those that would win."""
    board, squares = state.board, [each.square for each in team]
    wanted = objectives.NEEDED[state.objective or ""] - objectives.done(state, seat)
    if state.objective == "breakthrough":
        field = routes.route(state, state.zone(RIVAL[seat]))
        squares.sort(key=field.__getitem__)
        jobs = [_job(field, squares[n:]) for n in range(min(wanted, len(squares)))]
    elif state.objective == "sabotage":
        consoles = board.unpack(board.objectives & ~state.scores[seat].consoles)
        fields = (routes.route(state, board.bit[each]) for each in consoles)
        jobs = [_job(field, squares, objectives.CONSOLE_COST) for field in fields if squares]
    else:
        home = routes.route(state, state.zone(seat))
        free = [each.square for each in team if not each.relic]
        jobs = [_job(home, [each.square]) for each in team if each.relic]
        for at in state.relics if free else ():
            field = routes.route(state, board.bit[at])
            jobs.append(_job(field, free, objectives.RELIC_COST + home[at]))
    jobs.sort(key=lambda job: job.foremost)
    return [*jobs, *[_Job(2 * LONGEST, 2 * LONGEST)] * wanted][:wanted]


def _job(field: Field, starts: list[Square], then: float = 0) -> _Job:
    starts = sorted(starts, key=field.__getitem__)[:PARTY]
    costs = [min(LONGEST, field[start]) + then for start in starts]
    return _Job(costs[0], sum(costs) / len(costs), field, starts[0])


def _sleepers(state: State, jobs: list[_Job], team: list[Piece]) -> list[float]:
    """The steps to each blip in a room still to be crossed.

    Were these not counted before they wake, every door would seem best left shut.
    """
    board = state.board
    ways = board.grid.mask(
        square for job in jobs if job.field for square in routes.path(state, job.field, job.start)
    )
    blips = board.unpack(sum(room for room in board.rooms if room & ways) & state.blip_squares)
    return [_steps(state, each, team) for each in blips]


def _steps(state: State, square: Square, team: list[Piece]) -> float:
    steps = routes.walking(state, square)
    return min((steps[each.square] for each in team), default=LONGEST)


def _nearness(steps: float) -> float:
    return max(0.0, min(1.0, (NEARBY - steps) / (NEARBY - AT_HAND)))

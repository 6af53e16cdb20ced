"""How a skirmish stands: each team's measures, less its rival's."""

from math import sqrt

from voidwreck.engine.squares import Square
from voidwreck.players.tactician.skirmish import routes, threats, worth
from voidwreck.rules.skirmish import objectives
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State

LONGEST = 60.0
"""The steps beyond which a goal is as good as lost."""
MENACE_RANGE = 12
PARTY = 3
"""How many of the foremost models count as having got somewhere."""


def standing(state: State, seat: str) -> dict[str, float]:
    teams = {each: state.models_on(state.held[each]) for each in (seat, RIVAL[seat])}
    ours, theirs = (_measures(state, each, teams) for each in teams)
    features = {name: value - theirs[name] for name, value in ours.items()}
    features["tempo"] = 1.0 if (state.turn == seat) == (state.phase != "enemy") else -1.0
    return features


def _measures(state: State, seat: str, teams: dict[str, list[Piece]]) -> dict[str, float]:
    team = teams[seat]
    enemies = [e for e in state.models_on(state.held[ENEMY]) if e.quarry == seat]
    carriers = [each for each in team if each.relic]
    left, party = _work_left(state, seat, team)
    return {
        "objective.done": objectives.done(state, seat),
        "objective.held": len(carriers),
        "ground.left": sqrt(left),
        "ground.party": sqrt(party),
        "losses": sqrt(sum(map(_worth, team)) / 100),
        "kills": sqrt(1 + sum(map(_worth, enemies)) / 100),
        "danger": sum(_menace(state, each, team) for each in enemies) / 100,
        "danger.carrier": sum(_menace(state, each, carriers) for each in enemies) / 100,
        "hindrance": sum(bool(state.opponents(each)) for each in carriers),
        "danger.engaged": sum(bool(state.opponents(each)) for each in team),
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


def _work_left(state: State, seat: str, team: list[Piece]) -> tuple[float, float]:
    """The AP that the objective still needs: by the foremost alone, and by the foremost few."""
    board, squares = state.board, [each.square for each in team]
    wanted = objectives.NEEDED[state.objective or ""] - objectives.done(state, seat)
    jobs: list[list[float]]
    if state.objective == "breakthrough":
        field = routes.route(state, state.zone(RIVAL[seat]))
        ways = sorted(field[square] for square in squares)
        jobs = [ways[n : n + PARTY] for n in range(len(ways))]
    elif state.objective == "sabotage":
        consoles = board.unpack(board.objectives & ~state.scores[seat].consoles)
        jobs = [_ways(state, each, squares, objectives.CONSOLE_COST) for each in consoles]
    else:
        home = routes.route(state, state.zone(seat))
        free = [each.square for each in team if not each.relic]
        jobs = [[home[each.square]] for each in team if each.relic]
        jobs += [_ways(state, at, free, objectives.RELIC_COST + home[at]) for at in state.relics]
    jobs = [*sorted(job for job in jobs if job), *[[2 * LONGEST]] * wanted][:wanted]
    return sum(job[0] for job in jobs), sum(sum(job) / len(job) for job in jobs)


def _ways(state: State, goal: Square, starts: list[Square], then: float) -> list[float]:
    field = routes.route(state, state.board.bit[goal])
    return sorted(min(LONGEST, field[start]) + then for start in starts)[:PARTY]

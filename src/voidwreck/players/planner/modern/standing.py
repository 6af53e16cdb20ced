"""How a game of the later editions stands for the Marines."""

from collections.abc import Iterable
from math import log, sqrt

from voidwreck.players.tactician.hulk import posts
from voidwreck.players.tactician.modern import errands, hunt, odds
from voidwreck.players.tactician.modern.errands import Errand
from voidwreck.rules.hulk.actions import TakeCat
from voidwreck.rules.hulk.objectives import Blockade, Escape, Hold, Kill, Objective
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern.actions import PickUp, Take
from voidwreck.rules.modern.objectives import Cleanse, Protect, Seek
from voidwreck.rules.modern.state import Modern, ModernState

LONGEST = 80
"""The action points beyond which a goal is as good as lost."""
A_ROUND = 6
"""The points that a Marine walks in one round."""
A_KILL = 3
"""Those that it takes to find and kill an alien."""
MENACE_RANGE = 16


def standing(table: Modern) -> dict[str, float]:
    state = table.state
    marines = errands.force(state)
    aliens = [piece for piece in state.pieces.values() if piece.unit.seat == ALIENS]
    tasks = [_work_left(table, each, marines) for each in errands.pending(state)] or [LONGEST]
    left = min(LONGEST, sum(tasks) if state.board.scenario.needs_all else min(tasks))
    strength = sum(map(_strength, marines)) + hunt.WOLF_WORTH * len(state.wolves)
    menace = _menace(state, aliens, marines)
    keys = [marine for marine in marines if hunt.worth(state, marine) > 1]
    prizes = hunt.prizes(state)
    scenario = state.board.scenario
    mustered = sum(len(squad.units) for squad in scenario.squads)
    return {
        # The footing never changes. It keeps the missions' differences out of the other weights.
        f"footing.{scenario.objectives[0].kind}": 1.0,
        "footing": 1.0,
        "footing.force": log(mustered),
        "footing.blips": log(1 + scenario.blips_per_turn),
        "ground": sqrt(left),
        "ground.late": _lateness(state, left),
        "objective.prizes": log(max(1, prizes.bit_count())),
        "losses": log(1 + strength),
        "losses.share": len(marines) / mustered,
        "kills": sqrt(sum(map(_size, aliens)) / max(1, scenario.blips_per_turn)),
        "danger": log(1 + menace / (1 + strength)),
        "danger.key": sqrt(_menace(state, aliens, keys)),
    }


def _strength(marine: Piece) -> float:
    """A plain Terminator is about 1."""
    return 1.6 - odds.falls(marine, odds.GENESTEALER, True, False, 1)


def _size(alien: Piece) -> float:
    return alien.value or 1 + 2 * ("hard-to-kill" in alien.unit.traits)


def _menace(state: ModernState, aliens: list[Piece], prey: list[Piece]) -> float:
    """The aliens, each counting for more the nearer it is."""
    menace = 0.0
    ways = [state.board.crawling.steps(marine.foothold) for marine in prey]
    for alien in aliens if ways else ():
        gap = min(steps.get(alien.foothold, MENACE_RANGE) for steps in ways)
        menace += _size(alien) * max(0.0, 1 - gap / MENACE_RANGE)
    return menace


def _lateness(state: ModernState, left: float) -> float:
    """The rounds by which the Marines would miss the deadline, at an ordinary pace."""
    deadline = state.board.scenario.deadline
    return sqrt(max(0.0, state.round + left / A_ROUND - deadline)) if deadline else 0.0


def _work_left(table: Modern, objective: Objective, marines: list[Piece]) -> float:
    """In action points."""
    state = table.state
    done, needed = objective.progress(state)
    if isinstance(objective, Hold | Protect):
        return A_ROUND * (needed - done)
    if isinstance(objective, Cleanse | Kill):
        return A_KILL * (needed - done)
    jobs = errands.staff(table, objective, marines)
    ways = sorted(_way(state, job, state.pieces[name]) for name, job in jobs.items())
    if isinstance(objective, Blockade):
        return _together(ways) if len(ways) == len(posts.blockade(state.board)) else LONGEST
    if isinstance(objective, Seek):
        return sum(ways) / len(ways) if ways else LONGEST
    if isinstance(objective, Escape):
        ways = ways[: needed - done]
    # Whoever is left must do the others' jobs as well.
    return _together(ways) * max(1, (needed - done) / len(ways)) if ways else LONGEST


def _together(ways: Iterable[float]) -> float:
    """Several walk at once, but they share the command points, and any of them may fall."""
    return sqrt(sum(way * way for way in ways))


def _way(state: ModernState, job: Errand, marine: Piece) -> float:
    """To his goal, and on from there with what he is to fetch."""
    board, way = state.board, job.cost(state, marine)
    pump = [square for square, kind in board.scenario.terrain.scenery.items() if kind == "pump"]
    if job.deed in (Take, TakeCat, PickUp) and job.chart.goals:
        ends = pump if job.deed is PickUp else board.grid.unpack(board.exits)
        way += 3 * board.walking.steps(*ends).get(job.chart.goals[0][0], 0) // 2
    return min(way, LONGEST)

"""The rows that `strength.py --rules skirmish` prints: one table for each opponent named."""

from collections import Counter

from voidwreck.lab.simulation import arrange, wilson_interval
from voidwreck.missions import bundled_missions
from voidwreck.rules.skirmish.options import FACTIONS, OBJECTIVES
from voidwreck.rules.skirmish.state import RIVAL

BUDGETS = (400, 500, 600)
ENDINGS = {"met": "By the objective", "last": "By a wipe-out", "ahead": "By the round limit"}


def share(count, games):
    low, high = wilson_interval(count, games)
    return f"{count / games:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def results(mission, seats, options, arguments):
    """Each cell has seeds of its own."""
    seed = "/".join(map(str, (arguments.seed, mission, *seats.values(), *options.values())))
    return arrange(mission, seats, seed, options).results(arguments.games, arguments.jobs)


def wins(mission, seat, opponent, options, arguments):
    seats = {each: "tactician" if each == seat else opponent for each in RIVAL}
    return sum(result.winner == seat for result in results(mission, seats, options, arguments))


def against(opponent, missions, arguments):
    yield ["Mission", "Objective", *(f"As {seat} against `{opponent}`" for seat in RIVAL)]
    yield ["---"] * 4
    for mission in missions:
        for objective in OBJECTIVES:
            won = [wins(mission, s, opponent, {"objective": objective}, arguments) for s in RIVAL]
            yield [f"`{mission}`", objective, *(share(n, arguments.games) for n in won)]


def mirror(missions, arguments):
    yield ["Mission", "Red's share of the decided games", *ENDINGS.values()]
    yield ["---"] * 5
    for mission in missions:
        games = list(results(mission, dict.fromkeys(RIVAL, "tactician"), {}, arguments))
        won = Counter(game.winner for game in games)
        ends = Counter(game.outcome.reason.message.rpartition("-")[2] for game in games)
        red = share(won["red"], won["red"] + won["blue"])
        yield [f"`{mission}`", red, *(share(ends[each], len(games)) for each in ENDINGS)]


def terms(missions, arguments):
    """Against `baseline`, over every mission and both seats."""
    yield ["Faction", *(f"{budget} points" for budget in BUDGETS)]
    yield ["---"] * 4
    for faction in FACTIONS:
        cells = []
        for budget in BUDGETS:
            options = {"faction": faction, "budget": budget}
            won = [wins(m, s, "baseline", options, arguments) for m in missions for s in RIVAL]
            cells.append(share(sum(won), len(won) * arguments.games))
        yield [faction, *cells]


def rows(arguments):
    missions = arguments.missions or [m.id for m in bundled_missions() if m.rules == "skirmish"]
    if arguments.terms:
        yield from terms(missions, arguments)
        return
    for opponent in arguments.against or ("random", "baseline", "tactician"):
        if opponent == "tactician":
            yield from mirror(missions, arguments)
        else:
            yield from against(opponent, missions, arguments)

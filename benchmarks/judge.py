"""Fits the weights with which the planner judges a position, to games between tacticians.

Each position's target blends the judgements that follow it with the game's result (TD(λ)), which
needs far fewer games than the result alone.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np

import voidwreck
from voidwreck.players.planner.player import DOCTRINES
from voidwreck.players.tactician.hulk.temper import EVEN

SWEEPS = 30


def stray(doctrine, script, game, rng):
    """Many of the Marines' phases are played in a temper that the planner might try."""
    turn = script.turn(game.table.state, "marines")
    if turn.reconsiders(game.table) and turn.temper == EVEN:
        tempers = list(doctrine.tempers(game, "marines", rng))
        turn.settle(rng.choice(tempers) if rng.random() < 0.4 else EVEN)


def played(mission, seed, cache, strays):
    """A game's actions. They are kept, so that new features can be fitted to old games."""
    path = cache / f"{mission.replace('/', '-')}-{seed}.json"
    if not path.exists():
        game, actions = voidwreck.new_game(mission, seed=f"judge/{seed}"), []
        doctrine, rng = DOCTRINES[game.table.rules.name], Random(seed)
        scripts = {seat: doctrine.script(Random(f"{seed}/{seat}")) for seat in game.seats}
        while decision := game.decision:
            script, action = scripts[decision.seat], decision.actions[0]
            if len(decision.actions) > 1:
                sample = game.sample(decision.seat, rng)
                if strays and (decision.seat, decision.prompt) == ("marines", "act"):
                    stray(doctrine, script, sample, rng)
                action = script.choose(sample, decision)
            game.apply(action)
            actions.append(str(action))
        path.write_text(json.dumps(actions))
    return json.loads(path.read_text())


def story(mission, seed, cache, strays):
    """The first seat's features at each turn and each horizon, and its score."""
    game = voidwreck.new_game(mission, seed=f"judge/{seed}")
    doctrine, seat = DOCTRINES[game.table.rules.name], game.seats[0]
    rows, horizons = [], {}
    for action in played(mission, seed, cache, strays):
        reached = [role for role, far_enough in horizons.items() if far_enough(game)]
        if reached:
            rows.append(doctrine.features(game, seat))
        for role in reached:
            del horizons[role]
        role = game.decision.seat, game.decision.role
        if game.decision.prompt == "act" and role not in horizons:
            horizons[role] = doctrine.horizon(game)
        game.apply(action)
    return rows, doctrine.prospects(game, seat)


def chances(rows, weights):
    return 0.5 + 0.5 * np.tanh(rows @ weights / 2)


def targets(rows, score, weights, trace):
    found = [score]
    for later in chances(rows, weights)[:0:-1]:
        found.append(trace * found[-1] + (1 - trace) * later)
    return found[::-1]


def fit(games, trace, ridge):
    rows = np.concatenate([each for each, _ in games])
    penalty = ridge * np.diag(rows.var(axis=0) + 1e-3)
    weights = np.zeros(rows.shape[1])
    for sweep in range(SWEEPS):
        blend = trace if sweep > 4 else 1.0
        wanted = np.concatenate([targets(*game, weights, blend) for game in games])
        now = chances(rows, weights)
        curvature = rows.T @ (rows * (now * (1 - now))[:, None]) + penalty
        weights += np.linalg.solve(curvature, rows.T @ (wanted - now) - penalty @ weights)
    return weights


def error(games, judge):
    return np.concatenate([(judge(rows) - score) ** 2 for rows, score in games]).mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("missions", nargs="+", metavar="ID[:GAMES]")
    parser.add_argument("--games", type=int, default=200, help="of a mission with no number")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for the games")
    parser.add_argument("--stray", action="store_true", help="hulk rules: vary the Marines' temper")
    parser.add_argument("--trace", type=float, default=0.8, help="λ")
    parser.add_argument("--ridge", type=float, default=10.0)
    arguments = parser.parse_args()
    arguments.cache.mkdir(parents=True, exist_ok=True)
    wanted = []
    for mission, _, count in (each.partition(":") for each in arguments.missions):
        count = int(count or arguments.games)
        wanted += [(seed / count, mission, seed) for seed in range(count)]
    stories = [
        story(mission, seed, arguments.cache, arguments.stray)
        for _, mission, seed in sorted(wanted)
    ]
    names = sorted({name for rows, _ in stories for row in rows for name in row})
    games = [
        (np.array([[row.get(name, 0.0) for name in names] for row in rows]), score)
        for rows, score in stories
        if rows
    ]
    cut = len(games) * 3 // 4
    trial = fit(games[:cut], arguments.trace, arguments.ridge)
    mean = np.mean([score for _, score in games])
    held_out = error(games[cut:], lambda rows: chances(rows, trial))
    blind = error(games[cut:], lambda rows: np.full(len(rows), mean))
    print(f"# The first seat scored {mean:.0%}. Squared error on the last quarter of the games,")
    print(f"# fitted without them: {held_out:.3f}, against {blind:.3f} with no judgement.")
    for name, weight in zip(names, fit(games, arguments.trace, arguments.ridge), strict=True):
        print(f'"{name}": {weight:.3g},')


if __name__ == "__main__":
    main()

"""Find the level of difficulty at which each plot of the generator is fair.

    python benchmarks/generator_levels.py [--seeds 60] [--as-is] [RULES[/OBJECTIVE] ...]

Tacticians play each mission at levels around its own. A logistic fit then gives each plot's `level`
and `growth`, for generator/plots.py. With `--as-is` they play the missions as they come, and it
prints the Marines' wins.
"""

import argparse
from collections import defaultdict
from itertools import product
from math import exp, log, log2
from random import Random

from voidwreck.lab.simulation import arrange
from voidwreck.missions import named_mission
from voidwreck.missions.generator import OBJECTIVES, compose
from voidwreck.missions.generator.hulk import MIDDLING_POINTS
from voidwreck.rules.modern.forces.roster import ROSTER
from voidwreck.rules.modern.units import FROM_CLASSIC

SLOPE = 0.3
"""The Marines' loss in log odds for each level, over many maps."""
USUAL_GROWTH, GROWTH_SPREAD = 6, 3
SPREAD = 5


def played(rules, objective, seed, games, spread):
    """For each game: the plot, the force's size, the level, and whether the Marines won."""
    generated, rng = compose(rules, objective, seed), Random(seed)
    scale = generated.scale
    units = [unit for squad in scale.document(scale.level)["squad"] for unit in squad["marines"]]
    size = log2(sum(ROSTER[FROM_CLASSIC.get(u, u)].points for u in units) / MIDDLING_POINTS)
    for number in range(1, games + 1):
        level = rng.choice([each for each in scale.levels if abs(each - scale.level) <= spread])
        match = arrange(named_mission(generated.text(level), "generated"), {}, str(seed))
        yield scale.plot, size, level, match.play(number).winner == "marines"


def fit(games):
    def surprise(guess):
        fair, growth = guess
        leads = ((fair + growth * size - level) * (1 if won else -1) for size, level, won in games)
        prior = ((growth - USUAL_GROWTH) / GROWTH_SPREAD) ** 2 / 2
        return prior + sum(log(1 + exp(-SLOPE * lead)) for lead in leads)

    return min(product(range(-8, 28), range(15)), key=surprise)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("only", nargs="*", default=["classic", "modern"])
    parser.add_argument("--seeds", type=int, default=60)
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--as-is", action="store_true")
    args = parser.parse_args()
    for rules, objective in ((r, o) for r in ("classic", "modern") for o in OBJECTIVES[r]):
        if not {rules, f"{rules}/{objective}"}.intersection(args.only):
            continue
        by_plot = defaultdict(list)
        for seed in range(args.first, args.first + args.seeds):
            for plot, *game in played(
                rules, objective, seed, args.games, SPREAD * (not args.as_is)
            ):
                by_plot["" if args.as_is else plot].append(game)
        for plot, games in by_plot.items():
            wins = f"the Marines won {sum(won for *_, won in games)} of {len(games)}"
            fair = "" if args.as_is else f"; {plot}: level, growth = {fit(games)}"
            print(f"{rules}/{objective}: {wins}{fair}", flush=True)


if __name__ == "__main__":
    main()

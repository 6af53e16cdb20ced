"""A process's peak memory as it simulates game after game."""

import argparse
import resource
import sys

from voidwreck.lab.simulation import Tally, arrange, evenly

READINGS = 10


def peak_megabytes(who=resource.RUSAGE_SELF):
    return resource.getrusage(who).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mission", nargs="?", default="classic/suicide-mission")
    parser.add_argument("--player", default="random")
    parser.add_argument("--games", type=int, default=10_000)
    given = parser.parse_args()
    match, tally = arrange(given.mission, evenly(given.mission, given.player, {}), "1"), Tally()
    for result in match.results(given.games):
        tally.add(result)
        if tally.games % max(1, given.games // READINGS) == 0:
            print(f"{tally.games:,} games: {peak_megabytes():.1f} MB", flush=True)


if __name__ == "__main__":
    main()

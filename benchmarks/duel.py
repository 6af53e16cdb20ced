"""One player's score against another's, averaged over both seats, with 95% Wilson intervals.

A draw or an unfinished game counts as half. Each seed is played from both seats.
"""

import argparse
import sys
import time
from collections import Counter
from functools import partial

from voidwreck.lab import workers
from voidwreck.lab.simulation import arrange, wilson_interval


def play(mission, player, opponent, seed, number):
    seats = arrange(mission, {}, seed).seats
    seat = seats[number % 2]
    match = arrange(mission, {each: player if each == seat else opponent for each in seats}, seed)
    began = time.process_time()
    winner = match.play((number + 1) // 2).winner
    return seat, 0.5 if winner is None else float(winner == seat), time.process_time() - began


def rate(score, games):
    low, high = wilson_interval(score, games)
    return f"{score:g} of {games}: {score / games:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mission")
    parser.add_argument("player")
    parser.add_argument("opponent", nargs="?", default="tactician")
    parser.add_argument("--games", type=int, default=100, help="in all")
    parser.add_argument("--seed", default="measure", help="nothing was tuned on the default")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    job = partial(play, given.mission, given.player, given.opponent, given.seed)
    scores, games, seconds = Counter(), Counter(), 0.0
    for seat, score, spent in workers.run(job, given.games, given.jobs, None):
        scores[seat] += score
        games[seat] += 1
        seconds += spent
        print(f"{seat} {score:g}; {rate(scores.total(), games.total())}", file=sys.stderr)
    for seat in sorted(games):
        print(f"As {seat}: {rate(scores[seat], games[seat])}")
    print(f"In all: {rate(scores.total(), games.total())}")
    print(f"{seconds / games.total():.1f} s of processor time a game")


if __name__ == "__main__":
    main()

"""What the tactician and the planner cost, beside python-chess's random play in the same run."""

import argparse
import random
from collections import Counter
from functools import partial
from statistics import fmean, median
from time import process_time

from speed import MISSION, play_chess, rate, report

import voidwreck
from voidwreck.players import built_in
from voidwreck.players.player import Situation


def self_play(rng, mission):
    """Selections, and decisions with a single option, are not counted."""
    game, decisions = voidwreck.new_game(mission, seed=rng.getrandbits(64)), 0
    players = {seat: built_in("tactician")(random.Random(rng.random())) for seat in game.seats}
    while decision := game.decision:
        action = players[decision.seat].choose(Situation(game))
        decisions += len(decision.actions) > 1 and action.kind != "select"
        game.apply(action)
    return decisions


def turns(rng, mission, seat, player):
    """The seconds that a player thinks in each round of one game against the tactician."""
    game, seconds = voidwreck.new_game(mission, seed=rng.getrandbits(64)), Counter()
    names = {each: player if each == seat else "tactician" for each in game.seats}
    players = {each: built_in(name)(random.Random(rng.random())) for each, name in names.items()}
    while decision := game.decision:
        began = process_time()
        action = players[decision.seat].choose(Situation(game))
        if decision.seat == seat and (round_ := game.table.state.round):
            seconds[round_] += process_time() - began
        game.apply(action)
    return list(seconds.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mission", default=MISSION, help="classic or modern")
    parser.add_argument("--player", default="planner")
    parser.add_argument("--slices", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1.0, help="of each slice")
    parser.add_argument("--games", type=int, default=6, help="of the planner, in each seat")
    given, rng = parser.parse_args(), random.Random(1)

    play = partial(self_play, mission=given.mission)
    rate(play, rng, 3 * given.seconds)  # maps and odds are worked out on first use
    rates = [
        (rate(play, rng, given.seconds), rate(play_chess, rng, given.seconds / 4))
        for _ in range(given.slices)
    ]
    report(f"Tacticians playing {given.mission}", rates, "decisions/s")
    for seat in ("marines", "aliens") if given.games else ():
        costs = []
        for _ in range(given.games):
            seconds = turns(rng, given.mission, seat, given.player)
            chess_moves = rate(play_chess, rng, given.seconds / 4)
            costs += [each * chess_moves for each in seconds]
        print(
            f"A turn of {given.player} as {seat}, in random python-chess moves: "
            f"mean {fmean(costs):,.0f}, median {median(costs):,.0f}, most {max(costs):,.0f} "
            f"({len(costs)} turns)"
        )


if __name__ == "__main__":
    main()

"""The engine's speed beside python-chess's, in one run, and a simulation's peak memory.

The two are timed in alternating slices of processor time, so that both meet the same load.
"""

import argparse
import random
import resource
import subprocess
import sys
from functools import partial
from statistics import median
from time import process_time
from timeit import Timer

import chess
from memory import peak_megabytes

import voidwreck
from voidwreck.missions import bundled_missions
from voidwreck.rules import RULE_SETS

MISSION = "classic/suicide-mission"


def play_voidwreck(rng, mission=MISSION):
    """One random game. Selections, and decisions with a single option, are not counted."""
    game, decisions = voidwreck.new_game(mission, seed=rng.getrandbits(64)), 0
    while game.decision is not None:
        actions = game.decision.actions
        action = rng.choice(actions)
        decisions += len(actions) > 1 and action.kind != "select"
        game.apply(action)
    return decisions


def play_chess(rng):
    """One random game, cut at 200 moves so that chess is spared every test for a draw."""
    board = chess.Board()
    while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return len(board.move_stack)


def rate(play, rng, seconds):
    start, decisions = process_time(), 0
    while process_time() - start < seconds:
        decisions += play(rng)
    return decisions / (process_time() - start)


def middle_games(rng):
    """A position of each game some way in; ours is in round 4."""
    board = chess.Board()
    for _ in range(20):
        board.push(rng.choice(list(board.legal_moves)))
    while True:
        game = voidwreck.new_game(MISSION, seed=rng.getrandbits(64))
        while game.decision is not None and game.view(None)["round"] < 4:
            game.apply(rng.choice(game.decision.actions))
        if game.decision is not None:
            return game, board


def microseconds(call, times=20_000):
    return Timer(call, timer=process_time).timeit(times) / times * 1e6


def simulation_megabytes(games):
    command = [sys.executable, "-m", "voidwreck", "simulate", MISSION, "--games", str(games)]
    subprocess.run([*command, "--seed", "1"], check=True, stdout=subprocess.DEVNULL)
    return peak_megabytes(resource.RUSAGE_CHILDREN)


def report(title, pairs, unit):
    ratios = sorted(ours / theirs for ours, theirs in pairs)
    ours, theirs = (median(side) for side in zip(*pairs, strict=True))
    print(
        f"{title}: {ours:,.1f} {unit}, python-chess {theirs:,.1f}; "
        f"ratio {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    )


def timed_missions(rules):
    """The classic missions are much alike, so one stands for them all."""
    listed = bundled_missions(rules) if rules else bundled_missions()
    return [each.id for each in listed if each.rules != "classic" or each.id == MISSION]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.5, help="of each slice")
    parser.add_argument("--games", type=int, default=100, help="for the memory figure")
    parser.add_argument("--rules", choices=RULE_SETS, help="time only this rule set's missions")
    args, rng = parser.parse_args(), random.Random(1)

    # First, since a child's peak counts what its parent held when it was started.
    print(f"Simulation of {args.games} games: {simulation_megabytes(args.games):.0f} MB at peak")
    slices = range(args.slices)
    for mission in timed_missions(args.rules):
        play = partial(play_voidwreck, mission=mission)
        rate(play, rng, args.seconds)  # sight lines and strides are worked out on first use
        rates = [[rate(each, rng, args.seconds) for each in (play, play_chess)] for _ in slices]
        report(f"Random play of {mission}", rates, "decisions/s")
    game, board = middle_games(rng)
    copies = [
        (microseconds(lambda: game.copy()), microseconds(lambda: board.copy(stack=False)))
        for _ in slices
    ]
    report("Copy", copies, "microseconds")


if __name__ == "__main__":
    main()

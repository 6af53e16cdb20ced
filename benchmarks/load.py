"""Many online games at once on one server, against the same games played one at a time.

Each game has both players connected and makes an action a second, from somewhere in the middle
of a game between tacticians. A reply is timed from when its action was due, so that a server that
falls behind cannot hide it.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil
from remote import RULE_SETS, Seat, actions_between, logged_errors, play_out, serving, store_online

from voidwreck.missions import bundled_missions
from voidwreck.records.store import Store
from voidwreck.server.protocol import MESSAGES_A_SECOND
from voidwreck.server.settings import Settings

LONGEST_GAME = 400
LONE_GAMES = 40
MOST_MEGABYTES = 500
MOST_RATIO = 10


def stretches(rules, length, rng):
    """Endless runs of positions, from each of a rule set's missions in turn."""
    games = (list(play_out(mission, "load", LONGEST_GAME)) for mission in bundled_missions(rules))
    for game in cycle(game for game in games if len(game) > length):
        first = rng.randrange(len(game) - length)
        yield game[first : first + length + 1]


class Table:
    def __init__(self, store, positions, previews):
        self.id, self.previews = store_online(store, positions[0]), previews
        self.script = [
            (before.seats.index(before.decision.seat), actions_between(before, after))
            for before, after in pairwise(positions)
        ]

    async def open(self, port):
        self.seats = [await Seat.open(port, self.id, side) for side in (0, 1)]

    async def close(self):
        for seat in self.seats:
            await seat.socket.close()

    async def play(self, times):
        """The seconds that each reply took. `times` says when each action is due."""
        replies = []
        for side, actions in self.script:
            seat = self.seats[side]
            prompt = await seat.prompted()
            if self.previews and prompt["pieces"]:
                await seat.inspect(prompt["piece"] or prompt["pieces"][0])
            due = next(times)
            await asyncio.sleep(due - time.perf_counter())
            await seat.act(actions)
            replies.append(time.perf_counter() - due)
        return replies


def every_second(first):
    while True:
        yield (first := first + 1)


def without_delay(previews):
    """As soon as the limit on messages allows."""
    due = 0.0
    while True:
        due = max(time.perf_counter(), due + (1 + previews) * 1.05 / MESSAGES_A_SECOND)
        yield due


async def measure(folder, crowd, lone, rng):
    with serving(folder) as (process, port):
        server, megabytes = psutil.Process(process.pid), []

        async def watch_memory():
            while True:
                megabytes.append(server.memory_info().rss / 2**20)
                await asyncio.sleep(0.2)

        watching = asyncio.create_task(watch_memory())
        for table in crowd:
            await table.open(port)
        began, spent = time.perf_counter(), sum(server.cpu_times()[:2])
        playing = (table.play(every_second(began + rng.random())) for table in crowd)
        together = [each for replies in await asyncio.gather(*playing) for each in replies]
        spent = sum(server.cpu_times()[:2]) - spent
        for table in crowd:
            await table.close()
        # Second, so that no cold cache slows the lone game and flatters the ratio.
        alone = []
        for table in lone:
            await table.open(port)
            alone += await table.play(without_delay(table.previews))
            await table.close()
        watching.cancel()
    return together, alone, max(megabytes), spent


def describe(name, replies):
    centiles = [1000 * each for each in quantiles(replies, n=100, method="inclusive")]
    print(f"{name}: {len(replies)} actions; median {centiles[49]:.1f} ms, ", end="")
    print(f"99th percentile {centiles[98]:.1f} ms, slowest {1000 * max(replies):.0f} ms")
    return centiles[98]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=25)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS)
    parser.add_argument(
        "--previews", action="store_true", help="ask what a piece can do before each action"
    )
    given, rng = parser.parse_args(), Random(1)
    sources = cycle([stretches(rules, given.seconds, rng) for rules in given.rules])
    games = list(islice(map(next, sources), given.games))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Store(folder, Settings)) as store:
            crowd = [Table(store, positions, given.previews) for positions in games]
            lone = [Table(store, positions, given.previews) for positions in games[:LONE_GAMES]]
        # A collection here would be timed as the server's.
        gc.freeze()
        together, alone, megabytes, spent = asyncio.run(measure(folder, crowd, lone, rng))
        errors = logged_errors(folder)
    ratio = describe(f"{given.games} games", together) / describe("One game", alone)
    print(f"Ratio of the 99th percentiles: {ratio:.1f}")
    print(f"Server: at most {megabytes:.0f} MB; {1000 * spent / len(together):.1f} ms an action")
    print(f"Errors: {len(errors)}", *errors, sep="\n")
    sys.exit(bool(errors) or megabytes >= MOST_MEGABYTES or ratio > MOST_RATIO)


if __name__ == "__main__":
    main()

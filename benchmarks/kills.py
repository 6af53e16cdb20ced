"""Kills a server at random moments, and checks that each restart has every acknowledged action.

An online game of each rule set is played as fast as the server allows. After a restart, both
seats' views and logs must be the engine's own after the last acknowledged action, or after the one
that was on its way.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from itertools import count, cycle
from pathlib import Path
from random import Random

import msgspec
from remote import RULE_SETS, Seat, actions_between, logged_errors, play_out, serving, store_online
from websockets.exceptions import ConnectionClosed

from voidwreck.missions import bundled_missions
from voidwreck.records.store import Store
from voidwreck.server.protocol import MESSAGES_A_SECOND
from voidwreck.server.screen import view_of
from voidwreck.server.settings import Settings

LONGEST_GAME = 600
LONGEST_LIFE = 0.6
"""Seconds of play before a kill."""
PAUSE = 1 / MESSAGES_A_SECOND
"""From one action to the next, which keeps within the limit on messages."""


class Table:
    """One game after another of a rule set."""

    def __init__(self, rules, tally):
        self.missions, self.seeds, self.tally = cycle(bundled_missions(rules)), count(), tally
        self.finished = True

    def prepare(self, folder):
        if self.finished:
            self.script = play_out(next(self.missions), f"kills-{next(self.seeds)}", LONGEST_GAME)
            self.game, self.next, self.in_flight = next(self.script), next(self.script), False
            with closing(Store(folder, Settings)) as store:
                self.id = store_online(store, self.game)
            self.tally["games"] += 1

    async def resume(self, port):
        self.seats = {}
        for side, seat in enumerate(self.game.seats):
            self.seats[seat] = await Seat.open(port, self.id, side)
        self.tally["checks"] += 1
        if self.in_flight and self.seats[self.game.decision.seat].status.number > self.number:
            self.tally["stored but not yet acknowledged"] += 1
            self.advance()
        if not self.shows(self.game):
            raise AssertionError(f"An action of {self.game} was lost")
        self.in_flight, self.finished = False, self.next is None
        decision, turn = self.game.decision, self.game.view()["turn"]
        if decision and turn in self.game.seats and decision.seat != turn:
            self.tally["resumed in the other side's turn"] += 1

    def shows(self, game):
        return all(
            msgspec.json.decode(told) == msgspec.json.decode(msgspec.json.encode(true))
            for name, seat in self.seats.items()
            for told, true in (
                (seat.status.view, view_of(game, name)),
                (seat.snapshot.log, game.log(name)),
            )
        )

    def advance(self):
        self.game, self.next, self.in_flight = self.next, next(self.script, None), False

    async def play(self):
        with suppress(ConnectionClosed):
            while self.next is not None:
                seat = self.seats[self.game.decision.seat]
                await seat.prompted()
                self.in_flight, self.number = True, seat.status.number
                pause = asyncio.create_task(asyncio.sleep(PAUSE))
                await seat.act(actions_between(self.game, self.next))
                self.tally["acknowledged actions"] += 1
                self.advance()
                await pause


async def run(kills, folder, rng):
    tally = Counter()
    tables = [Table(rules, tally) for rules in RULE_SETS]
    for life in range(kills + 1):
        for table in tables:
            table.prepare(folder)
        with serving(folder) as (process, port):
            for table in tables:
                await table.resume(port)
            if life < kills:
                playing = asyncio.gather(*(table.play() for table in tables))
                await asyncio.sleep(rng.uniform(0, LONGEST_LIFE))
                process.kill()
                await playing
                tally["kills"] += 1
                tally["kills with an action on its way"] += any(it.in_flight for it in tables)
        print(f"{tally['kills']} kills", end="\r", file=sys.stderr)
    tally["errors in the server's log"] = len(logged_errors(folder))
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(run(given.kills, Path(folder), Random(1)))
    for what, number in tally.items():
        print(f"{number:7} {what}")
    print("No acknowledged action was lost.")


if __name__ == "__main__":
    main()

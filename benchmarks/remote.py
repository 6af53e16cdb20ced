"""What the server's benchmarks share: a real server on loopback, and online games to play on it.

Each game is first played here, by the engine alone, so that it is known what the server must say.
"""

import asyncio
import multiprocessing
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import msgspec
from msgspec import Raw, Struct
from websockets.asyncio.client import connect

from voidwreck.cli import app
from voidwreck.engine.history import Played, moments
from voidwreck.missions import Mission
from voidwreck.players import PLAYERS
from voidwreck.players.player import Situation
from voidwreck.records import Game, start
from voidwreck.records.store import Store
from voidwreck.server.access import SUBPROTOCOL, digest, new_token
from voidwreck.server.settings import HUMAN, Online, Party, Settings

RULE_SETS = ("classic", "modern", "crusade", "skirmish")
PATIENCE = 60
"""Seconds after which a server is taken to hang."""

_KEYS = new_token(), new_token()
_NULL = Raw(b"null")


def play_out(mission: Mission, seed: str, most: int, options=None) -> Iterator[Game]:
    """A game between tacticians, as it stands at the start and after each action."""
    game = start(mission, seed, {"max_rounds": None, **(options or {})})
    players = {}
    yield game.copy()
    while game.decision and most:
        job = game.decision.seat, game.decision.role
        if job not in players:
            players[job] = PLAYERS["tactician"](Random(seed))
        action = players[job].choose(Situation(game))
        game.apply(action)
        if action.kind != "select":
            most -= 1
            yield game.copy()


def actions_between(before: Game, after: Game) -> list[str]:
    added = moments(after.history, before.history)
    return [str(moment.action) for moment in added if isinstance(moment, Played)]


def store_online(store: Store[Settings], game: Game) -> str:
    """With no standing order to answer for anyone, so that each action is one request."""
    parties = [Party(game.seats[n], key=digest(key), ready=True) for n, key in enumerate(_KEYS)]
    rules = game.table.rules
    orders = {seat: {order.id: "ask" for order in rules.orders(seat)} for seat in game.seats}
    online = Online(*parties, new_token(), new_token(), 0.0)
    settings = Settings(dict.fromkeys(game.seats, HUMAN), orders=orders, online=online)
    return store.create(new_token(), game, settings).id


@contextmanager
def serving(folder: Path):
    """The process of `voidwreck serve`, and its port.

    It is forked from one that has only imported the server, which halves the time of a restart.
    """
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["__main__", "voidwreck.cli", "voidwreck.server.app", "uvicorn"])
    reader, writer = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(folder, writer))
    process.start()
    writer.close()
    try:
        announced = os.read(reader.fileno(), 4096)
        yield process, int(re.search(rb"127\.0\.0\.1:(\d+)", announced)[1])
    finally:
        process.kill()
        process.join()


def _serve(folder: Path, output) -> None:
    with (folder / "server.log").open("ab") as log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    os.dup2(output.fileno(), sys.stdout.fileno())
    flags = ["--port", "0", "--data", str(folder), "--url", "https://hulk.example"]
    app(["serve", "--no-browser", *flags])


def logged_errors(folder: Path) -> list[str]:
    lines = (folder / "server.log").read_text("utf-8").splitlines()
    return [line for line in lines if str(folder) not in line]


class Status(Struct):
    number: int
    prompt: Raw
    view: Raw


class Reply(Struct):
    """Only as much is parsed as is needed, to leave the processor to the server."""

    type: str
    status: Status | None = None
    log: Raw = _NULL
    reason: Raw = _NULL


class Refused(Exception):
    pass


class Seat:
    """One player's socket. What comes on it waits there until they have a use for it."""

    def __init__(self, socket) -> None:
        self.socket = socket

    @classmethod
    async def open(cls, port: int, id: str, side: int) -> "Seat":
        url = f"ws://127.0.0.1:{port}/api/games/{id}/socket"
        subprotocols = [SUBPROTOCOL, _KEYS[side]]
        limits = {"max_size": None, "max_queue": None, "open_timeout": PATIENCE}
        seat = cls(await connect(url, subprotocols=subprotocols, proxy=None, **limits))
        seat.snapshot = await seat.until(lambda reply: reply.type == "snapshot")
        return seat

    async def until(self, awaited) -> Reply:
        async with asyncio.timeout(PATIENCE):
            while True:
                reply = msgspec.json.decode(await self.socket.recv(decode=False), type=Reply)
                if reply.type == "refused":
                    raise Refused(bytes(reply.reason).decode())
                if reply.status:
                    self.status = reply.status
                if awaited(reply):
                    return reply

    async def prompted(self) -> dict:
        if self.status.prompt == _NULL:
            await self.until(lambda _: self.status.prompt != _NULL)
        return msgspec.json.decode(self.status.prompt)

    async def send(self, type: str, **fields) -> None:
        request = {"type": type, "number": self.status.number, **fields}
        await self.socket.send(msgspec.json.encode(request), text=True)

    async def act(self, actions: list[str]) -> None:
        """It returns once the action is acknowledged."""
        number = self.status.number
        await self.send("act", actions=actions)
        await self.until(lambda _: self.status.number > number)

    async def inspect(self, piece: str) -> None:
        await self.send("inspect", piece=piece, payment="ap")
        await self.until(lambda reply: reply.type == "inspection")

"""What the server keeps about a game besides its record. It is stored with every action."""

from typing import TypeAlias

from msgspec import Struct

from voidwreck.engine.actions import Decision
from voidwreck.engine.game import Game
from voidwreck.players.seats import job_of

HUMAN = "human"
SOLO = "solo"

Turn: TypeAlias = tuple[int, str | None]
"""A round, and whose turn it is."""


def turn_of(game: Game) -> Turn:
    view = game.view()
    return view["round"], view["turn"]


class Walk(Struct, frozen=True):
    """The rest of an `act` request, which goes on for as long as nothing new happens."""

    seat: str
    prompt: str
    piece: str | None
    actions: tuple[str, ...]


class Passing(Struct, frozen=True):
    """A seat passes one kind of question until the turn ends."""

    prompt: str
    turn: Turn


class TimeLeft(Struct, frozen=True):
    turn: Turn
    seconds: float


class Undoable(Struct, frozen=True):
    """One seat's latest requests, oldest first, as the number of moments that each added."""

    seat: str
    counts: tuple[int, ...]


class Settings(Struct, frozen=True, omit_defaults=True):
    seats: dict[str, str]
    """Who plays each seat, and any SEAT/ROLE: "human", "solo" or a computer player's name."""
    number: int = 1
    """Of the pending decision. It only ever grows, even through an undo."""
    orders: dict[str, dict[str, str]] = {}
    """The standing orders that each seat has changed from their defaults."""
    passing: dict[str, Passing] = {}
    walk: Walk | None = None
    undoable: Undoable | None = None
    time_left: TimeLeft | None = None

    def controller(self, decision: Decision) -> str:
        return self.seats[job_of(self.seats, decision)]

    @property
    def humans(self) -> list[str]:
        """The seats that people play."""
        return [seat for seat in self.people if self.seats[seat] == HUMAN]

    @property
    def people(self) -> list[str]:
        """The seats in which a person does any job."""
        jobs = (job for job, controller in self.seats.items() if controller == HUMAN)
        return list(dict.fromkeys(job.partition("/")[0] for job in jobs))

    @property
    def shares_screen(self) -> bool:
        return len(self.people) > 1

    @property
    def viewer(self) -> str | None:
        """Whose knowledge the screen shows: with two people at it, only what is public."""
        return None if self.shares_screen else self.people[0]

    def orders_of(self, game: Game, seat: str) -> dict[str, str]:
        given = self.orders.get(seat, {})
        return {
            order.id: given[order.id] if given.get(order.id) in order.choices else order.choice
            for order in game.table.rules.orders(seat)
        }

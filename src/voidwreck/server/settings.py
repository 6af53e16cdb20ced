"""What the server keeps about a game besides its record. It is stored with every action."""

from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Decision
from voidwreck.engine.game import Game
from voidwreck.engine.offers import Order
from voidwreck.players.seats import job_of

HUMAN = "human"
SOLO = "solo"

Audience: TypeAlias = Literal["host", "guest", "gallery", "invited"]
"""The tabs that are all told the same. A game played at one screen has only a host."""

HOST: Final = "host"
GUEST: Final = "guest"
GALLERY: Final = "gallery"
INVITED: Final = "invited"
"""Whoever holds the invitation while the guest's seat is free."""
PLAYERS: tuple[Audience, ...] = (HOST, GUEST)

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


class Party(Struct, frozen=True, omit_defaults=True):
    """One of the two people in an online game."""

    seat: str
    name: str = ""
    key: str | None = None
    """The digest of the key that holds the seat."""
    ready: bool = False
    choice: Any = None
    """What they bring to the game, such as a team or a bid. It is kept only in the lobby."""
    unseen: int = 0
    """How many changes they were not told of. Their decisions are numbered without these."""


class Online(Struct, frozen=True, omit_defaults=True):
    host: Party
    guest: Party
    invitation: str
    watching: str
    """The passes in the two links."""
    moved: float
    """When both players last saw the game change: the time of a secret choice is a secret too."""
    seed: str | None = None
    """That of the game to come. Until both are ready, the stored game is a stand-in."""
    rematch: str | None = None
    challenger: Audience | None = None
    """The id of the next game, and who asked for it."""

    def party(self, player: Audience) -> Party:
        return {HOST: self.host, GUEST: self.guest}[player]

    def with_party(self, player: Audience, **changes: Any) -> "Online":
        return replace(self, **{str(player): replace(self.party(player), **changes)})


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
    online: Online | None = None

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
    def against_person(self) -> bool:
        return len(self.people) > 1

    @property
    def shares_screen(self) -> bool:
        return self.online is None and self.against_person

    @property
    def in_lobby(self) -> bool:
        return self.online is not None and self.online.seed is not None

    @property
    def players(self) -> tuple[Audience, ...]:
        return PLAYERS if self.online else (HOST,)

    def seats_at(self, audience: Audience) -> list[str]:
        """The seats played from an audience's screen."""
        if audience not in self.players:
            return []
        return [self.online.party(audience).seat] if self.online else self.people

    def viewer(self, audience: Audience) -> str | None:
        """Whose knowledge a screen shows: unless one seat is played at it, only what is public."""
        seats = self.seats_at(audience)
        return seats[0] if len(seats) == 1 else None

    def number_for(self, audience: Audience) -> int:
        """Spectators answer nothing, so their decisions have no numbers."""
        if audience not in self.players:
            return 0
        return self.number - (self.online.party(audience).unseen if self.online else 0)

    def orders_for(self, game: Game, seat: str) -> list[Order]:
        """The standing orders that a seat may give, set as it has given them."""
        given, orders = self.orders.get(seat, {}), []
        for order in game.table.rules.orders(seat):
            choices = order.choices
            if order.telling and self.against_person:
                choices = tuple(choice for choice in choices if choice not in order.telling)
            choice = given[order.id] if given.get(order.id) in choices else order.choice
            orders.append(Order(order.id, order.prompt, choices, choice))
        return orders

    def orders_of(self, game: Game, seat: str) -> dict[str, str]:
        return {order.id: order.choice for order in self.orders_for(game, seat)}

"""Making games: at once for one screen, or through a lobby for two people apart.

What a player brings, such as a team or a bid, waits in the lobby's settings. Until both are
ready the stored game is a stand-in with none of that and other dice, so it can betray nothing.
"""

import secrets
import time
from typing import Any

import msgspec
from msgspec.structs import replace

from voidwreck.engine.events import Json
from voidwreck.players import PLAYERS, can_play
from voidwreck.players.seats import jobs_in, seated
from voidwreck.records import Game, start
from voidwreck.records.store import Listing, Store
from voidwreck.rules import choose, rule_set
from voidwreck.server.access import new_token
from voidwreck.server.protocol import LONGEST_NAME, NewGame, one_line, permitted, refusal
from voidwreck.server.settings import GUEST, HOST, HUMAN, SOLO, Online, Party, Settings
from voidwreck.server.shelf import Shelf


def create(
    store: Store[Settings],
    wanted: NewGame,
    seed: str | None = None,
    shelf: Shelf | None = None,
    key: str | None = None,
) -> Listing[Settings]:
    """`key` is the digest of the host's, for an online game."""
    mission, seats = (shelf or Shelf()).find(wanted.mission), wanted.seats
    options = {**permitted(wanted.options), "max_rounds": None}
    solo = {seat for seat in seats if seats[seat] == SOLO}
    if solo and "solo" in choose(mission.rules, options)[0].options_type.__struct_fields__:
        options["solo"] = True
    game = start(mission, seed, options)
    _check_seats(game, seats)
    if GUEST in seats.values():
        return _invite(store, game, wanted, key)
    return store.create(secrets.token_hex(8), game, Settings(seated(seats, game)))


def carry_on(
    store: Store[Settings], game: Game, seats: dict[str, str], key: str | None
) -> Listing[Settings]:
    """Store a game that is already under way. With a guest, it needs no lobby."""
    _check_seats(game, seats)
    online = None
    if GUEST in seats.values():
        seat_of = _two_people(game, seats)
        host, guest = Party(seat_of[HUMAN], key=key, ready=True), Party(seat_of[GUEST])
        online = Online(host, guest, new_token(), new_token(), time.time())
        seats = seats | {guest.seat: HUMAN}
    return store.create(secrets.token_hex(8), game, Settings(seats, online=online))


def _check_seats(game: Game, seats: dict[str, str]) -> None:
    controllers = [HUMAN, GUEST, SOLO, *PLAYERS]
    for controller in seats.values():
        if controller not in controllers:
            raise refusal("controller", name=controller, names=controllers)
    if not set(game.seats) <= set(seats) <= set(jobs_in(game.table.rules)):
        raise refusal("seats", seats=list(game.seats))
    for controller in seats.values():
        if not can_play(controller, game.table.rules.name):
            raise refusal("other-rules", name=controller)
    if HUMAN not in seats.values():
        raise refusal("no-human")
    if {seat for seat in seats if seats[seat] == SOLO} != game.table.rules.automatic:
        raise refusal("solo-seat")


def _two_people(game: Game, seats: dict[str, str]) -> dict[str, str]:
    """The seats of the host and of the guest."""
    jobs = [job for job, controller in seats.items() if controller in (HUMAN, GUEST)]
    seat_of = {seats[job]: job for job in jobs}
    if len(seat_of) != 2 or set(jobs) != set(game.seats):
        raise refusal("guest-seat")
    return seat_of


def _invite(
    store: Store[Settings], game: Game, wanted: NewGame, key: str | None
) -> Listing[Settings]:
    seat_of = _two_people(game, wanted.seats)
    name, seat = one_line(wanted.name, LONGEST_NAME, "name"), seat_of[HUMAN]
    host = Party(seat, name, key, ready=True, choice=_brought(game, seat))
    online = Online(host, Party(seat_of[GUEST]), new_token(), new_token(), time.time())
    seats = wanted.seats | {seat_of[GUEST]: HUMAN}
    return _open_lobby(store, game, seats, replace(online, seed=game.table.dice.seed))


def rematch(store: Store[Settings], game: Game, settings: Settings, ready: str) -> str:
    """The id of a lobby for the same people and terms, with sides swapped.

    Each is offered what they brought last time. `ready` is the seat of the one who asks.
    """
    online, rules = settings.online, game.table.rules
    assert online is not None
    other = dict(zip(game.seats, reversed(game.seats), strict=True))
    named = {taken: seat for seat, taken in rules.seating(game.table.state).items()}

    def swapped(party: Party) -> Party:
        seat, choice = other[party.seat], _brought(game, named[party.seat])
        is_ready = party.seat == ready and rules.brings(seat) is None
        return Party(seat, party.name, party.key, is_ready, choice)

    parts = ((*job.partition("/"), controller) for job, controller in settings.seats.items())
    seats = {other[seat] + slash + role: controller for seat, slash, role, controller in parts}
    host, guest = swapped(online.host), swapped(online.guest)
    again = Online(host, guest, online.invitation, online.watching, time.time(), new_token())
    return _open_lobby(store, game, seats, again).id


def check_choice(stand_in: Game, seat: str, choice: Any) -> None:
    mission = stand_in.mission
    if choice is not None and stand_in.table.rules.brings(seat) is None:
        raise refusal("no-choice")
    rule_set(mission.rules, mission.scenario, options_with(stand_in, {seat: choice}))


def begin(stand_in: Game, settings: Settings) -> tuple[Game, Settings]:
    """The real game, once both are ready."""
    online = settings.online
    assert online is not None
    choices = {party.seat: party.choice for party in (online.host, online.guest)}
    game = start(stand_in.mission, online.seed, options_with(stand_in, choices))
    taken = game.table.rules.seating(game.table.state)
    for player in (HOST, GUEST):
        online = online.with_party(player, seat=taken[online.party(player).seat], choice=None)
    online = replace(online, seed=None, moved=time.time())
    return game, Settings(seated(settings.seats, game), online=online)


def options_with(game: Game, choices: Json) -> Json:
    """A game's options, with what these seats bring."""
    rules = game.table.rules
    options: Json = msgspec.to_builtins(rules.options)
    for seat, choice in choices.items():
        match rules.brings(seat):
            case name, None:
                options[name] = choice
            case name, int(index):
                options[name] = [*options[name][:index], choice, *options[name][index + 1 :]]
    return options


def _brought(game: Game, seat: str) -> Any:
    if (place := game.table.rules.brings(seat)) is None:
        return None
    name, index = place
    option = options_with(game, {})[name]
    return option if index is None else option[index]


def _open_lobby(
    store: Store[Settings], game: Game, seats: dict[str, str], online: Online
) -> Listing[Settings]:
    stand_in = start(game.mission, None, options_with(game, dict.fromkeys(game.seats)))
    return store.create(secrets.token_hex(8), stand_in, Settings(seats, online=online))

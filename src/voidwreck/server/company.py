"""The people at an online game: their seats, names and chat, the lobby and the rematch."""

import time
from collections import Counter
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.dice import seed_hash
from voidwreck.engine.events import Json
from voidwreck.missions import mission_card
from voidwreck.records.store import Store
from voidwreck.server import protocol, starting
from voidwreck.server.access import Visitor, digest, new_token
from voidwreck.server.match import Mail, Match
from voidwreck.server.protocol import LONGEST_LINE, LONGEST_NAME, one_line, refusal
from voidwreck.server.settings import (
    GALLERY,
    GUEST,
    HOST,
    INVITED,
    PLAYERS,
    Audience,
    Online,
    Party,
    Settings,
)

LINES_KEPT = 500


class Line(Struct, frozen=True):
    """One line of the chat."""

    by: Audience
    name: str
    """As it was then, so that a new guest does not inherit the words of the last."""
    time: float
    text: str = ""
    event: Literal["reinvited"] | None = None


class Company:
    """A change to the settings needs no reply: the gathering tells whoever it concerns."""

    def __init__(self, match: Match, store: Store[Settings]) -> None:
        self._match, self._store = match, store

    @property
    def _online(self) -> Online:
        online = self._match.settings.online
        if online is None:
            raise refusal("not-online")
        return online

    def describe(self, audience: Audience, present: Counter[Audience]) -> Json:
        online = self._online
        parties: Json = {
            player: {
                "seat": party.seat,
                "name": party.name,
                "seated": player == HOST or party.key is not None,
                "ready": party.ready,
                "present": present[player] > 0,
            }
            for player in PLAYERS
            for party in [online.party(player)]
        }
        inviting = audience == HOST and online.guest.key is None
        return {
            "type": "company",
            "you": audience,
            **parties,
            "spectators": present[GALLERY],
            "invitation": online.invitation if inviting else None,
            "watching": online.watching if audience in PLAYERS else None,
            "rematch": online.rematch and {"id": online.rematch, "by": online.challenger},
        }

    def chat(self) -> Json:
        return {"type": "chat", "lines": self._store.lines(self._match.id, Line), "all": True}

    def lobby(self, audience: Audience) -> Json:
        """What is shown before the game starts, and to anyone about to take a seat in it."""
        game, online = self._match.game, self._online
        party = None if audience == GALLERY else online.party(_player(audience))
        place = party and online.seed and game.table.rules.brings(party.seat)
        return {
            "type": "lobby",
            "game": self._match.card(audience),
            "mission": mission_card(game.mission, game.table.rules),
            "timer": bool(starting.options_with(game, {}).get("timer")),
            "brings": place[0] if place else None,
            "choice": party and party.choice,
            "hash": seed_hash(online.seed or game.table.dice.seed),
        }

    def handle(self, request: protocol.Social, audience: Audience, visitor: Visitor) -> Mail:
        if isinstance(request, protocol.Ready):
            self._ready(request, audience, visitor)
            return []
        if audience not in PLAYERS:
            raise refusal("spectator")
        match request:
            case protocol.Say():
                if not (text := one_line(request.text, LONGEST_LINE, "line")):
                    raise refusal("line", most=LONGEST_LINE)
                return self._say(audience, text=text)
            case protocol.Rename():
                name = one_line(request.name, LONGEST_NAME, "name")
                self._keep(self._online.with_party(audience, name=name))
            case protocol.Reinvite():
                return self._reinvite(audience)
            case protocol.Rematch():
                return self._rematch(audience)
        return []

    def _ready(self, request: protocol.Ready, audience: Audience, visitor: Visitor) -> None:
        match, online, player = self._match, self._online, _player(audience)
        if audience == GALLERY:
            raise refusal("seat-taken" if online.guest.key else "spectator")
        changes: Json = {"name": one_line(request.name, LONGEST_NAME, "name"), "ready": True}
        if audience == INVITED:
            # Others know the passes, so neither may hold a seat.
            if visitor.keys[0] in (online.invitation, online.watching):
                raise refusal("no-key")
            changes["key"] = digest(visitor.keys[0])
        elif not match.settings.in_lobby:
            raise refusal("started")
        if match.settings.in_lobby:
            starting.check_choice(match.game, online.party(player).seat, request.choice)
            changes["choice"] = request.choice
        online = online.with_party(player, **changes)
        if match.settings.in_lobby and online.host.ready and online.guest.ready:
            match.restart(*starting.begin(match.game, replace(match.settings, online=online)))
        else:
            self._keep(online)

    def _reinvite(self, audience: Audience) -> Mail:
        """For a guest who has lost their browser, or a seat that the wrong person took."""
        online = self._online
        if audience != HOST:
            raise refusal("host-only")
        # Said first, so that the seat is never freed without a word.
        mail = self._say(HOST, event="reinvited")
        guest = Party(online.guest.seat, unseen=online.guest.unseen)
        self._keep(replace(online, guest=guest, invitation=new_token()))
        return mail

    def _rematch(self, audience: Audience) -> Mail:
        match, online = self._match, self._online
        if match.game.outcome is None or match.settings.in_lobby:
            raise refusal("not-over")
        if online.rematch is None or self._store.listing(online.rematch) is None:
            seat = online.party(audience).seat
            id = starting.rematch(self._store, match.game, match.settings, seat)
            self._keep(online := replace(online, rematch=id, challenger=audience))
        return [(audience, {"type": "rematch", "id": online.rematch})]

    def _say(self, player: Audience, **said: Any) -> Mail:
        line = Line(player, self._online.party(player).name, time.time(), **said)
        self._store.add_line(self._match.id, line, LINES_KEPT)
        reply = {"type": "chat", "lines": [line], "all": False}
        return [(each, reply) for each in (*PLAYERS, GALLERY)]

    def _keep(self, online: Online) -> None:
        self._match.configure(replace(self._match.settings, online=online))


def _player(audience: Audience) -> Audience:
    return GUEST if audience == INVITED else audience

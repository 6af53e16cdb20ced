"""One stored game being played: requests in, replies out. It does no networking.

Every change is made on a copy, stored, and only then adopted and announced. An audience for
which nothing has changed is told nothing, and its decisions keep their number.
"""

import time
from collections.abc import Collection, Mapping
from typing import TypeAlias

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Decision
from voidwreck.engine.events import Json, Notice
from voidwreck.engine.history import moments
from voidwreck.missions import mission_card
from voidwreck.records import Game
from voidwreck.records.game import taken_back
from voidwreck.records.store import Listing, Loaded, Store, Summary
from voidwreck.server import protocol, screen
from voidwreck.server.clock import Clock, Now
from voidwreck.server.computers import Computers
from voidwreck.server.draft import Draft, standing_answer
from voidwreck.server.protocol import refusal, refused
from voidwreck.server.screen import TIME_UP
from voidwreck.server.settings import (
    GALLERY,
    HOST,
    HUMAN,
    Audience,
    Passing,
    Settings,
    Undoable,
    turn_of,
)

BATCH = 40
"""Computer actions to a write and a message. Counted, not timed, so that a seed repeats a game."""
CLOCK_SAVED_EVERY = 5.0
"""Seconds: the most that killing the server can give back."""

Mail: TypeAlias = list[tuple[Audience, Json]]
Standings: TypeAlias = dict[Audience, Json]


class Match:
    """Methods return replies, each for an audience, and raise Refusal for the asking tab alone."""

    def __init__(self, id: str, store: Store[Settings], loaded: Loaded[Settings], now: Now) -> None:
        self.id, self._store, self._now = id, store, now
        self.game, self.settings = loaded.game, loaded.settings
        self._stored, self._updated = loaded.stored, loaded.updated
        self._notices = self.game.notices
        if self._notices:
            # The game was rewound, so this is no longer the decision that had that number.
            number = self.settings.number + 1
            self.settings = replace(self.settings, number=number, walk=None, undoable=None)
        self._computers = Computers()
        self._present: Collection[Audience] = self.settings.players
        self._standings: Standings = {}
        self.clock = Clock(now, self.settings.time_left)
        self._follow_clock()

    def card(self, audience: Audience) -> Json:
        listing = Listing(self.id, self._updated, Summary.of(self.game), self.settings)
        return screen.game_card(listing, audience)

    def snapshot(self, audience: Audience = HOST) -> Json:
        game = self.game
        return {
            "type": "snapshot",
            "game": self.card(audience),
            "mission": mission_card(game.mission, game.table.rules),
            "catalogue": game.table.rules.catalogue(),
            "log": game.log(self.settings.viewer(audience)),
            "status": self._status(audience),
            "notices": self._notices,
        }

    def inspect(self, request: protocol.Inspect, audience: Audience = HOST) -> Json:
        """The one reply that is for the asking tab alone."""
        self._decision(request, audience)
        return screen.inspection(self.game, self.settings, request)

    def handle(self, request: protocol.Request, audience: Audience = HOST) -> Mail:
        match request:
            case protocol.Act():
                decision, draft = self._decision(request, audience), self._draft()
                draft.act(decision, request.actions)
                return self._play(draft, decision.seat)
            case protocol.Auto():
                decision, draft = self._decision(request, audience), self._draft()
                draft.do_chore(decision.seat)
                return self._play(draft, decision.seat)
            case protocol.PassTurn():
                return self._pass_turn(self._decision(request, audience))
            case protocol.Undo():
                self._decision(request, audience)
                return self._undo(audience)
            case protocol.Input():
                return self._input(request, audience)
            case protocol.Order():
                return self._order(request, audience)
            case protocol.Pause():
                self.save_clock()
                return self.pause(request.paused)
        raise refusal("malformed", detail=type(request).__name__)

    def pause(self, paused: bool) -> Mail:
        self.clock.pause(paused)
        self._follow_clock()
        return self._readings()

    def attend(self, present: Collection[Audience]) -> Mail:
        """Hear who has a tab open. The clock pauses for a player who has none."""
        ran, self._present = self.clock.running, present
        self._follow_clock()
        return self._readings() if ran != self.clock.running else []

    @property
    def busy(self) -> bool:
        """Whether the pending decision needs no person, so that `advance` has work."""
        decision = self.game.decision
        if decision is None or self.settings.in_lobby:
            return False
        if self.settings.controller(decision) != HUMAN:
            return True
        return bool(standing_answer(self.game, self.settings))

    def advance(self) -> Mail:
        """Let the computer play one batch of actions."""
        draft = self._draft()
        draft.settle(BATCH)
        return self._commit(draft, None)

    def tick(self) -> Mail:
        """End the turn if its time is up. It must be called before each request."""
        decision, clock, saved = self.game.decision, self.clock, self.settings.time_left
        if decision is None or not clock.running:
            return []
        if clock.left > 0:
            if saved is None or saved.seconds - clock.left >= CLOCK_SAVED_EVERY:
                self.save_clock()
            return []
        draft = self._draft()
        draft.interject(decision.seat, TIME_UP)
        draft.settle()
        return self._commit(draft, None)

    @property
    def next_tick(self) -> float | None:
        """In how many seconds `tick` is due; None while the clock stands still."""
        return min(self.clock.left, CLOCK_SAVED_EVERY) if self.clock.running else None

    def save_clock(self) -> None:
        timed = self._timed(self._standing(HOST)["view"], self.settings)
        if timed != self.settings:
            self.configure(timed)

    def configure(self, settings: Settings) -> None:
        self._store.configure(self.id, settings)
        self.settings = settings

    def restart(self, game: Game, settings: Settings) -> None:
        """Put the real game in the place of the lobby's stand-in."""
        self._store.replace(self.id, game, settings)
        self.clock = Clock(self._now, None)
        self._adopt(game, settings, {}, resume=False)

    def _decision(self, request: protocol.Numbered, audience: Audience) -> Decision:
        decision, settings = self.game.decision, self.settings
        if request.number != settings.number_for(audience):
            raise refusal("stale")
        if decision is None:
            raise refusal("over")
        if self._standing(audience)["prompt"] is None:
            raise refusal("not-yours")
        return decision

    def _pass_turn(self, decision: Decision) -> Mail:
        passing = {decision.seat: Passing(decision.prompt, turn_of(self.game))}
        draft = self._draft(replace(self.settings, passing=self.settings.passing | passing))
        draft.answer([PASS])
        return self._play(draft, decision.seat)

    def _input(self, request: protocol.Input, audience: Audience) -> Mail:
        seat, settings = request.seat, self.settings
        if seat not in settings.humans or seat not in settings.seats_at(audience):
            raise refusal("not-your-seat")
        if request.text == str(TIME_UP):
            raise refusal("clock-input")
        draft = self._draft()
        draft.interject(seat, request.text)
        return self._play(draft, seat)

    def _order(self, request: protocol.Order, audience: Audience) -> Mail:
        seat, settings = request.seat, self.settings
        if seat not in settings.seats_at(audience):
            raise refusal("not-your-seat")
        order = next((o for o in settings.orders_for(self.game, seat) if o.id == request.id), None)
        if order is None or request.choice not in order.choices:
            raise refusal("order")
        orders = settings.orders | {
            seat: settings.orders.get(seat, {}) | {order.id: request.choice}
        }
        passing = settings.passing.copy()
        if seat in passing and passing[seat].prompt == order.prompt:
            del passing[seat]
        draft = self._draft(replace(settings, orders=orders, passing=passing))
        draft.settle()
        if not draft.length:
            self.configure(draft.settings)
            del self._standings[audience]
            return self._updates({audience: []})
        # Undoing only the order's answer would give it again, so it joins the request before.
        earlier = self._undoable_through(draft, seat)
        if not earlier:
            return self._commit(draft, None)
        return self._commit(draft, Undoable(seat, (*earlier[:-1], earlier[-1] + draft.length)))

    def _undo(self, audience: Audience) -> Mail:
        settings, undoable = self.settings, self.settings.undoable
        if undoable is None or not self._standing(audience)["undo"]:
            raise refusal("no-undo")
        *earlier, count = undoable.counts
        game = taken_back(self.game, count)
        if game.notices:
            raise refusal("no-undo")
        settings = replace(
            settings,
            passing={seat: how for seat, how in settings.passing.items() if seat != undoable.seat},
            walk=None,
            undoable=Undoable(undoable.seat, tuple(earlier)) if earlier else None,
        )
        logged = any(moment.events for moment in moments(self.game.history)[-count:])
        standings = {each: screen.standing(game, settings, each) for each in self._audiences}
        told = self._changed_for(standings, standings if logged else [audience])
        settings = self._numbered(settings, standings, told)
        self._store.take_back(self.id, game, count, settings)
        self._adopt(game, settings, standings, resume=set(told) == set(standings))
        return [(each, self.snapshot(each)) for each in told]

    def _undoable_through(self, draft: Draft, seat: str) -> tuple[int, ...] | None:
        """The seat's earlier requests that can still be undone; None if this draft cannot be."""
        if draft.news or draft.actors != {seat}:
            return None
        undoable = self.settings.undoable
        return undoable.counts if undoable and undoable.seat == seat else ()

    def _play(self, draft: Draft, seat: str) -> Mail:
        """Finish and commit a person's request."""
        draft.settle()
        earlier = self._undoable_through(draft, seat)
        undoable = None if earlier is None else Undoable(seat, (*earlier, draft.length))
        return self._commit(draft, undoable, seat)

    def _commit(self, draft: Draft, undoable: Undoable | None, asker: str | None = None) -> Mail:
        game, settings = draft.game, replace(draft.settings, undoable=undoable)
        standings = {
            each: screen.standing(game, settings, each, view) for each, view in draft.views.items()
        }
        asking = [each for each in standings if asker in settings.seats_at(each)]
        told = self._changed_for(standings, [*asking, *filter(draft.frames.get, standings)])
        settings = self._numbered(settings, standings, told)
        self._store.append(self.id, game, self._stored, settings, draft.views[HOST]["round"])
        self._adopt(game, settings, standings, resume=bool(asking) and set(told) == set(standings))
        failure = [refused(Notice("server-computer-failed"))] if draft.computers.failed else []
        mail = self._updates({each: draft.frames[each] for each in told})
        return mail + [(each, reply) for reply in failure for each in told]

    def _changed_for(self, standings: Standings, surely: Collection[Audience]) -> list[Audience]:
        if self.settings.online is None:
            return [HOST]
        return [it for it in standings if it in surely or standings[it] != self._standing(it)]

    def _numbered(self, settings: Settings, standings: Standings, told: list[Audience]) -> Settings:
        """The settings to store with a change of which only some are told."""
        if online := settings.online:
            untold = [player for player in settings.players if player not in told]
            for player in untold:
                online = online.with_party(player, unseen=online.party(player).unseen + 1)
            online = online if untold else replace(online, moved=time.time())
        settings = replace(settings, number=settings.number + 1, online=online)
        return self._timed(standings[HOST]["view"], settings)

    def _adopt(self, game: Game, settings: Settings, standings: Standings, resume: bool) -> None:
        self.game, self.settings, self._standings = game, settings, standings
        self._stored, self._updated, self._notices = game.history, time.time(), ()
        self.clock.paused &= not resume
        self._follow_clock()

    @property
    def _audiences(self) -> list[Audience]:
        """A player is followed even when away, or their numbers would count what they missed."""
        players = self.settings.players
        return [*players, GALLERY] if GALLERY in self._present else [*players]

    def _draft(self, settings: Settings | None = None) -> Draft:
        self._computers.begin(self.game, self.settings.number)
        views = {each: self._standing(each)["view"] for each in self._audiences}
        return Draft(self.game, settings or self.settings, self._computers, views)

    def _standing(self, audience: Audience) -> Json:
        if audience not in self._standings:
            self._standings[audience] = screen.standing(self.game, self.settings, audience)
        return self._standings[audience]

    def _status(self, audience: Audience) -> Json:
        return screen.status(self._standing(audience), self.settings, audience, self.clock)

    def _updates(self, frames: Mapping[Audience, list[Json]]) -> Mail:
        return [
            (each, {"type": "update", "frames": shown, "status": self._status(each)})
            for each, shown in frames.items()
        ]

    def _readings(self) -> Mail:
        """Tell everyone how the clock stands."""
        return self._updates({each: [] for each in self._audiences})

    def _timed(self, view: Json, settings: Settings) -> Settings:
        reading = self.clock.reading((view["round"], view["turn"]), view.get("time_limit"))
        return replace(settings, time_left=reading)

    def _follow_clock(self) -> None:
        game, settings, view = self.game, self.settings, self._standing(HOST)["view"]
        seat = game.decision.seat if game.decision and not settings.in_lobby else ""
        ticking = seat in settings.humans and TIME_UP in game.inputs(seat)
        if ticking and not any(seat in settings.seats_at(each) for each in self._present):
            self.clock.paused = True
        self.clock.follow((view["round"], view["turn"]), view.get("time_limit"), ticking)

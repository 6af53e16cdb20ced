"""One stored game being played: requests in, replies out. It does no networking.

Every change is made on a copy, stored, and only then adopted and announced.
"""

import secrets
import time

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Decision
from voidwreck.engine.events import Json, Notice
from voidwreck.missions import mission_card
from voidwreck.players import PLAYERS, can_play
from voidwreck.players.seats import jobs_in, seated
from voidwreck.records import Game, start
from voidwreck.records.game import taken_back
from voidwreck.records.store import Listing, Loaded, Store, Summary
from voidwreck.rules import choose
from voidwreck.server import protocol, screen
from voidwreck.server.clock import Clock, Now
from voidwreck.server.computers import Computers
from voidwreck.server.draft import Draft, standing_answer
from voidwreck.server.protocol import NewGame, permitted, refusal, refused
from voidwreck.server.screen import TIME_UP
from voidwreck.server.settings import HUMAN, SOLO, Passing, Settings, Undoable, turn_of
from voidwreck.server.shelf import Shelf

BATCH = 40
"""Computer actions to a write and a message. Counted, not timed, so that a seed repeats a game."""
CLOCK_SAVED_EVERY = 5.0
"""Seconds: the most that killing the server can give back."""


def create(
    store: Store[Settings], wanted: NewGame, seed: str | None = None, shelf: Shelf | None = None
) -> Listing[Settings]:
    mission, seats = (shelf or Shelf()).find(wanted.mission), wanted.seats
    options = {**permitted(wanted.options), "max_rounds": None}
    controllers = [HUMAN, SOLO, *PLAYERS]
    for controller in seats.values():
        if controller not in controllers:
            raise refusal("controller", name=controller, names=controllers)
    solo = {seat for seat in seats if seats[seat] == SOLO}
    if solo and "solo" in choose(mission.rules, options)[0].options_type.__struct_fields__:
        options["solo"] = True
    game = start(mission, seed, options)
    if not set(game.seats) <= set(seats) <= set(jobs_in(game.table.rules)):
        raise refusal("seats", seats=list(game.seats))
    for controller in seats.values():
        if not can_play(controller, game.table.rules.name):
            raise refusal("other-rules", name=controller)
    if HUMAN not in seats.values():
        raise refusal("no-human")
    if solo != game.table.rules.automatic:
        raise refusal("solo-seat")
    return store.create(secrets.token_hex(8), game, Settings(seated(seats, game)))


class Match:
    """Methods return the replies for every tab, and raise Refusal for the asking one alone."""

    def __init__(self, id: str, store: Store[Settings], loaded: Loaded[Settings], now: Now) -> None:
        self.id, self._store = id, store
        self.game, self.settings = loaded.game, loaded.settings
        self._stored, self._updated = loaded.stored, loaded.updated
        self._notices = self.game.notices
        if self._notices:
            # The game was rewound, so this is no longer the decision that had that number.
            number = self.settings.number + 1
            self.settings = replace(self.settings, number=number, walk=None, undoable=None)
        self._computers = Computers()
        self.clock = Clock(now, self.settings.time_left)
        self._follow_clock()

    def snapshot(self) -> Json:
        game, settings = self.game, self.settings
        return {
            "type": "snapshot",
            "game": screen.game_card(Listing(self.id, self._updated, Summary.of(game), settings)),
            "mission": mission_card(game.mission, game.table.rules),
            "catalogue": game.table.rules.catalogue(),
            "log": game.log(settings.viewer("host")),
            "status": screen.status(game, settings, self.clock),
            "notices": self._notices,
        }

    def inspect(self, request: protocol.Inspect) -> Json:
        """The one reply that is for the asking tab alone."""
        self._decision(request)
        return screen.inspection(self.game, self.settings, request)

    def handle(self, request: protocol.Request) -> list[Json]:
        match request:
            case protocol.Act():
                decision, draft = self._decision(request), self._draft()
                draft.act(decision, request.actions)
                return self._play(draft, decision.seat)
            case protocol.Auto():
                decision, draft = self._decision(request), self._draft()
                draft.do_chore(decision.seat)
                return self._play(draft, decision.seat)
            case protocol.PassTurn():
                return self._pass_turn(self._decision(request))
            case protocol.Undo():
                self._decision(request)
                return self._undo()
            case protocol.Input():
                return self._input(request)
            case protocol.Order():
                return self._order(request)
            case protocol.Pause():
                self.save_clock()
                self.clock.pause(request.paused)
                return [self._update([])]
        raise refusal("malformed", detail=type(request).__name__)

    @property
    def busy(self) -> bool:
        """Whether the pending decision needs no person, so that `advance` has work."""
        decision = self.game.decision
        if decision is not None and self.settings.controller(decision) != HUMAN:
            return True
        return bool(standing_answer(self.game, self.settings))

    def advance(self) -> list[Json]:
        """Let the computer play one batch of actions."""
        draft = self._draft()
        draft.settle(BATCH)
        return self._commit(draft, None)

    def tick(self) -> list[Json]:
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
        if self.clock.running:
            self._configure(self._timed(self.game, self.settings))

    def _decision(self, request: protocol.Numbered) -> Decision:
        decision = self.game.decision
        if request.number != self.settings.number:
            raise refusal("stale")
        if decision is None:
            raise refusal("over")
        if self.settings.controller(decision) != HUMAN:
            raise refusal("not-yours")
        return decision

    def _pass_turn(self, decision: Decision) -> list[Json]:
        passing = {decision.seat: Passing(decision.prompt, turn_of(self.game))}
        draft = self._draft(replace(self.settings, passing=self.settings.passing | passing))
        draft.answer([PASS])
        return self._play(draft, decision.seat)

    def _input(self, request: protocol.Input) -> list[Json]:
        if request.seat not in self.settings.humans:
            raise refusal("not-your-seat")
        if request.text == str(TIME_UP):
            raise refusal("clock-input")
        draft = self._draft()
        draft.interject(request.seat, request.text)
        return self._play(draft, request.seat)

    def _order(self, request: protocol.Order) -> list[Json]:
        seat, settings = request.seat, self.settings
        if seat not in settings.people:
            raise refusal("not-your-seat")
        order = next((o for o in self.game.table.rules.orders(seat) if o.id == request.id), None)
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
            self._configure(draft.settings)
            return [self._update([])]
        # Undoing only the order's answer would give it again, so it joins the request before.
        earlier = self._undoable_through(draft, seat)
        if not earlier:
            return self._commit(draft, None)
        return self._commit(draft, Undoable(seat, (*earlier[:-1], earlier[-1] + draft.length)))

    def _undo(self) -> list[Json]:
        settings, undoable = self.settings, self.settings.undoable
        if undoable is None:
            raise refusal("no-undo")
        *earlier, count = undoable.counts
        game = taken_back(self.game, count)
        if game.notices:
            raise refusal("no-undo")
        settings = replace(
            self._timed(game, settings),
            number=settings.number + 1,
            passing={seat: how for seat, how in settings.passing.items() if seat != undoable.seat},
            walk=None,
            undoable=Undoable(undoable.seat, tuple(earlier)) if earlier else None,
        )
        self._store.take_back(self.id, game, count, settings)
        self._adopt(game, settings, resume=True)
        return [self.snapshot()]

    def _undoable_through(self, draft: Draft, seat: str) -> tuple[int, ...] | None:
        """The seat's earlier requests that can still be undone; None if this draft cannot be."""
        if draft.news or draft.actors != {seat}:
            return None
        undoable = self.settings.undoable
        return undoable.counts if undoable and undoable.seat == seat else ()

    def _play(self, draft: Draft, seat: str) -> list[Json]:
        """Finish and commit a person's request."""
        draft.settle()
        earlier = self._undoable_through(draft, seat)
        undoable = None if earlier is None else Undoable(seat, (*earlier, draft.length))
        return self._commit(draft, undoable, resume=True)

    def _commit(self, draft: Draft, undoable: Undoable | None, resume: bool = False) -> list[Json]:
        settings = replace(draft.settings, number=draft.settings.number + 1, undoable=undoable)
        settings = self._timed(draft.game, settings)
        self._store.append(self.id, draft.game, self._stored, settings)
        self._adopt(draft.game, settings, resume)
        failure = [refused(Notice("server-computer-failed"))] if draft.computers.failed else []
        return [self._update(draft.frames), *failure]

    def _adopt(self, game: Game, settings: Settings, resume: bool) -> None:
        self.game, self.settings = game, settings
        self._stored, self._updated, self._notices = game.history, time.time(), ()
        self.clock.paused &= not resume
        self._follow_clock()

    def _configure(self, settings: Settings) -> None:
        self._store.configure(self.id, settings)
        self.settings = settings

    def _draft(self, settings: Settings | None = None) -> Draft:
        self._computers.begin(self.game, self.settings.number)
        return Draft(self.game, settings or self.settings, self._computers)

    def _update(self, frames: list[Json]) -> Json:
        status = screen.status(self.game, self.settings, self.clock)
        return {"type": "update", "frames": frames, "status": status}

    def _timed(self, game: Game, settings: Settings) -> Settings:
        view = game.view()
        reading = self.clock.reading((view["round"], view["turn"]), view.get("time_limit"))
        return replace(settings, time_left=reading)

    def _follow_clock(self) -> None:
        game, view = self.game, self.game.view()
        seat = game.decision.seat if game.decision else ""
        ticking = seat in self.settings.humans and TIME_UP in game.inputs(seat)
        self.clock.follow((view["round"], view["turn"]), view.get("time_limit"), ticking)

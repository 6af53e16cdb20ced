"""A copy of a game on which one request is played out, with all that follows without a person."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from voidwreck.engine import presentation
from voidwreck.engine.actions import END, PASS, Action, Decision, Select
from voidwreck.engine.events import Json
from voidwreck.engine.history import History, Played, TurnStart, moments
from voidwreck.records import Game
from voidwreck.server import screen
from voidwreck.server.computers import CHORES, Computers
from voidwreck.server.protocol import refusal
from voidwreck.server.settings import HOST, HUMAN, Audience, Passing, Settings, Walk, turn_of

_NO_PIECE = (str(END), str(PASS))


def standing_answer(game: Game, settings: Settings) -> Sequence[Action]:
    """What is answered for a person without asking; empty if they must be asked."""
    decision = game.decision
    if decision is None or settings.controller(decision) != HUMAN:
        return ()
    # Skipping the question would tell the other person that nothing else was possible.
    if decision.actions == (PASS,) and not settings.against_person:
        return (PASS,)
    passing = settings.passing.get(decision.seat)
    if passing and PASS in decision.actions and passing == Passing(decision.prompt, turn_of(game)):
        return (PASS,)
    return presentation.ordered(game, settings.orders_of(game, decision.seat))


class Draft:
    """It is thrown away if anything is refused, so no method has to tidy up."""

    def __init__(
        self,
        game: Game,
        settings: Settings,
        computers: Computers,
        views: Mapping[Audience, Json] | None = None,
    ) -> None:
        """`views` names the audiences to make frames for, with what each sees now."""
        self.game = game.copy()
        self.settings = settings
        self.views: dict[Audience, Json] = (
            dict(views) if views else {HOST: screen.view_of(game, settings.viewer(HOST))}
        )
        self.frames: dict[Audience, list[Json]] = {audience: [] for audience in self.views}
        self.news = False
        """Dice were rolled, a secret was revealed, a computer moved or the game ended."""
        self.computers = computers
        self._before = self._framed = game.history

    @property
    def length(self) -> int:
        return len(moments(self.game.history, self._before))

    @property
    def actors(self) -> set[str]:
        added = moments(self.game.history, self._before)
        return {moment.seat for moment in added if isinstance(moment, Played)}

    def act(self, decision: Decision, actions: Sequence[str]) -> None:
        if Select.parse(actions[-1]):
            raise refusal("bare-selection")
        if self.settings.walk and list(actions) == [str(PASS)]:
            self.answer([PASS])
            return
        self._set_walk(Walk(decision.seat, decision.prompt, decision.piece, tuple(actions)))
        if sum(not Select.parse(action) for action in actions) > 1:
            Draft(self.game, self.settings, self.computers, {HOST: self.views[HOST]})._rehearse()
        self._walk_on()

    def do_chore(self, seat: str) -> None:
        if not self._is_chore(seat):
            raise refusal("no-chore")
        first = type(self.game.asking)
        while self._is_chore(seat) and (
            not self.game.asking.apart or type(self.game.asking) is first
        ):
            self._compute(CHORES)
        if self.computers.failed:
            raise refusal("chore-failed")

    def interject(self, seat: str, action: Action | str) -> None:
        self.game.interject(seat, action)
        self._set_walk(None)
        self._frame()

    def answer(self, actions: Sequence[Action], quietly: bool = False) -> None:
        """A choice from outside the walk, which only a pass leaves going."""
        for action in actions:
            presentation.play(self.game, action)
        if actions[-1] != PASS and not self._is_uneventful():
            self._set_walk(None)
        self._frame(quietly)

    def settle(self, computed: int = 0) -> None:
        """Play on until a person must choose, or computers have had this many actions.

        The answers that computers give during a walk are not counted, nor those that nobody
        sees, whose number the batches would betray.
        """
        while decision := self.game.decision:
            walk, controller = self.settings.walk, self.settings.controller(decision)
            if self._is_walking(decision):
                self._walk_on()
            elif controller != HUMAN and (walk or computed > 0):
                shown = len(self.frames[HOST])
                self._compute(controller)
                computed -= len(self.frames[HOST]) - shown
                self.news = True
            elif answer := standing_answer(self.game, self.settings):
                self.answer(answer)
            else:
                if walk and (decision.seat == walk.seat or PASS not in decision.actions):
                    self._set_walk(None)
                return

    def _rehearse(self) -> None:
        """Refuse a bad walk now, before the other seat has been asked about its first steps."""
        while (walk := self.settings.walk) and (decision := self.game.decision):
            if self._is_walking(decision):
                self._walk_on()
            elif decision.seat != walk.seat and PASS in decision.actions:
                self.answer([PASS])
            elif answer := standing_answer(self.game, self.settings):
                self.answer(answer)
            else:
                return

    def _is_chore(self, seat: str) -> bool:
        decision = self.game.decision
        if decision is None or decision.seat != seat or self.settings.controller(decision) != HUMAN:
            return False
        question = presentation.question(self.game)
        return question is not None and question.chore

    def _is_walking(self, decision: Decision) -> bool:
        walk = self.settings.walk
        if walk is None or self.settings.controller(decision) != HUMAN:
            return False
        return (decision.seat, decision.prompt) == (walk.seat, walk.prompt)

    def _walk_on(self) -> None:
        walk = self.settings.walk
        assert walk is not None
        piece, (action, *rest) = walk.piece, walk.actions
        while selection := Select.parse(action):
            presentation.play(self.game, selection)
            piece, (action, *rest) = selection.piece, rest
        # Once a piece is spent the engine selects another, which must not finish its walk.
        if piece is not None and action not in _NO_PIECE:
            presentation.play(self.game, Select(piece))
        self.game.apply(action)
        self._set_walk(replace(walk, piece=piece, actions=tuple(rest)) if rest else None)
        self._frame()

    def _compute(self, player: str) -> None:
        while isinstance(action := self.computers.choose(player, self.game), Select):
            self.game.apply(action)
        self.answer([action], quietly=True)

    def _frame(self, quietly: bool = False) -> None:
        """An audience gets no frame in which nothing has changed for it.

        The one that chose is the exception, unless the choice was made `quietly` on its behalf.
        """
        game, turn = self.game, self.views[HOST]["turn"]
        added = moments(game.history, self._framed)
        actors = {it.seat for it in added if isinstance(it, Played) and not quietly}
        for audience, before in self.views.items():
            viewer = self.settings.viewer(audience)
            view = self.views[audience] = screen.view_of(game, viewer)
            events = [event.told_to(viewer) for moment in added for event in moment.events]
            chose = not actors.isdisjoint(self.settings.seats_at(audience))
            if events or chose or view != before | {"decision": view["decision"]}:
                self.frames[audience].append({"events": events, "view": view})
        # The tables' own decisions leave no moment, so anything in their turn counts as theirs.
        by_tables = not game.table.rules.automatic.isdisjoint({turn, self.views[HOST]["turn"]})
        is_news = by_tables or game.outcome is not None or _tells(game.history, self._framed)
        new_turn = any(isinstance(moment, TurnStart) for moment in added)
        if new_turn or (is_news and not self._is_uneventful()):
            self._set_walk(None)
        if new_turn:
            self.settings = replace(self.settings, passing={})
        self.news |= is_news
        self._framed = game.history

    def _is_uneventful(self) -> bool:
        """Whether all since the last frame came to nothing, such as a failed reaction."""
        added = moments(self.game.history, self._framed)
        events = [event for moment in added for event in moment.events]
        return bool(events) and all(map(self.game.table.rules.is_uneventful, events))

    def _set_walk(self, walk: Walk | None) -> None:
        self.settings = replace(self.settings, walk=walk)


def _tells(history: History, since: History) -> bool:
    return any(
        moment.rolled or any(event.reveals for event in moment.events)
        for moment in moments(history, since)
    )

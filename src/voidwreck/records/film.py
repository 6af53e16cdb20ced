"""A stored game as one pair of eyes saw it: chapters of frames, a chapter to a turn.

The story is always the stored events, and each turn opens on its stored position. The views in
between come from playing the turn again, and stop where today's rules would tell it otherwise.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from voidwreck.engine.actions import PASS
from voidwreck.engine.events import Event, Json
from voidwreck.engine.history import Moment, Played, TurnStart
from voidwreck.records.changes import change
from voidwreck.records.record import Chapter, Frame, Told, is_selection
from voidwreck.records.replay import Replay, Stretch
from voidwreck.records.retracing import retrace

EVERYTHING = "all"
"""Eyes are a seat's, or None for the public's, or these."""

_LONGEST_FRAME = 6
"""A moment with more events, such as a turn of the solo tables, is shown in several frames."""


class Cut(Struct, frozen=True):
    """Where a frame comes from."""

    moment: int
    first: int
    stop: int
    """A slice of its events."""
    closing: bool
    """No later frame shares the moment."""


class Heading(Struct, frozen=True):
    """What a timeline shows of a chapter."""

    title: Told | None
    length: int
    losses: list[tuple[int, str]]
    """The frame of each death, and the side that suffered it."""

    @classmethod
    def of(cls, frames: Sequence[Sequence[Told]]) -> "Heading":
        told = [(index, event) for index, events in enumerate(frames) for event in events]
        title = next((event for _, event in told if opens_turn(event.message)), None)
        losses = [(index, side) for index, event in told if (side := bereaved(event))]
        return cls(title, len(frames), losses)


def opens_turn(message: str) -> bool:
    return message.endswith(("turn-start", "-turn"))


def bereaved(event: Told | Event) -> str | None:
    """The side that this event costs a piece."""
    side = event.args.get("seat", event.args.get("side"))
    return side if event.message.endswith("killed") and isinstance(side, str) else None


class Film:
    """Once a game is over, its frames are numbered alike for all eyes.

    Until then a seat has frames only for what it was told and what it did, so that not even
    their number betrays a hidden action.
    """

    def __init__(self, replay: Replay, eyes: str | None) -> None:
        self.replay, self.eyes = replay, eyes
        all_act = replay.outcome is not None or eyes == EVERYTHING
        self._actors = replay.rules.seats if all_act else (eyes,)
        cut = ((stretch, list(self._cuts(stretch))) for stretch in replay.stretches())
        self._chapters = [(stretch, cuts) for stretch, cuts in cut if cuts]
        self.cuts = [each for _, cuts in self._chapters for each in cuts]

    def __len__(self) -> int:
        return len(self._chapters)

    def headings(self) -> list[Heading]:
        return [Heading.of(list(map(self._told, cuts))) for _, cuts in self._chapters]

    def chapter(self, number: int) -> Chapter:
        stretch, cuts = self._chapters[number]
        views = self._views(stretch, {cut.moment for cut in cuts}, cuts[-1].moment)
        opening = shown = views[stretch.start - 1]
        frames = []
        for cut in cuts:
            view = views.get(cut.moment) if cut.closing else None
            frames.append(Frame(self._told(cut), view and change(shown, view)))
            shown = view or shown
        return Chapter(opening, frames)

    def _cuts(self, stretch: Stretch) -> Iterator[Cut]:
        for index in range(stretch.start, stretch.stop):
            moment = self.replay.moments[index]
            events = moment.events
            if not events and not self._shows(moment):
                continue
            starts = [0]
            if len(events) > _LONGEST_FRAME:
                starts += [n for n, event in enumerate(events) if n and _is_beat(event)]
            for first, stop in pairwise([*starts, len(events)]):
                yield Cut(index, first, stop, stop == len(events))

    def _shows(self, moment: Moment) -> bool:
        """Whether an action that the log passes over is worth a frame."""
        if not isinstance(moment, Played) or is_selection(moment):
            return False
        return moment.seat in self._actors and str(moment.action) != str(PASS)

    def _told(self, cut: Cut) -> list[Told]:
        def reader(event: Event) -> str | None:
            return event.secret.seat if event.secret and self.eyes == EVERYTHING else self.eyes

        events = self.replay.moments[cut.moment].events[cut.first : cut.stop]
        return [Told(**event.told_to(reader(event))) for event in events]

    def _views(self, stretch: Stretch, wanted: set[int], last: int) -> dict[int, Json]:
        """After each wanted moment that has one, and before the first."""
        replay, before = self.replay, stretch.start - 1
        turn = [*stretch.lead, *replay.moments[stretch.start : stretch.stop]]
        turn = [moment for moment in turn if isinstance(moment, TurnStart) or moment.seat]
        opening = turn[0]
        assert isinstance(opening, TurnStart)
        views = {before: self._view_at(opening)}
        # A stretch that follows a rewind starts with it, and it is not played.
        first = stretch.stop - len(turn)
        for index, (_, game) in enumerate(retrace(replay.table_at(opening), turn), first):
            if game is None:
                break
            if stretch.lead and index == stretch.start:
                views[before] = self._view(game.table.state)
            if index == stretch.stop - 1:
                views[last] = self._view(game.table.state)
            elif index in wanted:
                views[index] = self._view(game.table.state)
        following = replay.moments[stretch.stop : stretch.stop + 1]
        if following and isinstance(following[0], TurnStart):
            views[last] = self._view_at(following[0])
        return views

    def _view_at(self, turn: TurnStart) -> Json:
        with self.replay.fitting(turn):
            return self._view(self.replay.table_at(turn).state)

    def _view(self, state: Any) -> Json:
        """Without the pending decision, which a seat's frames would otherwise count."""
        rules, seat = self.replay.rules, None if self.eyes == EVERYTHING else self.eyes
        view = rules.view(state, seat)
        for each in rules.seats if self.eyes == EVERYTHING else ():
            view = _filled(view, rules.view(state, each))
        if rules.fixed_board:
            del view["board"]
        view |= {"seat": seat, "decision": None, "outcome": None}
        plain: Json = msgspec.json.decode(msgspec.json.encode(view))
        return plain


def _is_beat(event: Event) -> bool:
    return bool(event.dice) or event.message.endswith(("moved", "appeared"))


def _filled(known: Any, more: Any) -> Any:
    """A view gives None for what it may not tell, so one view can fill the gaps of another."""
    if known is None:
        return more
    if isinstance(known, dict) and isinstance(more, dict) and known != more:
        return more | {key: _filled(value, more.get(key)) for key, value in known.items()}
    if isinstance(known, list) and isinstance(more, list) and len(known) == len(more):
        return known if known == more else list(map(_filled, known, more))
    return known

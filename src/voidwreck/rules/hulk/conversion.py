"""Turning blips into Genestealers, by choice or because a Marine sees them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Decision
from voidwreck.engine.events import Event, Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import FACING_NAMES, Square
from voidwreck.engine.table import Prompt
from voidwreck.rules.hulk import blips, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Choose, Convert, Place
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.entries import FIGURES_PER_AREA
from voidwreck.rules.hulk.facing import ChooseFacing
from voidwreck.rules.hulk.movement import barring_flames
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES, Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

PLACEMENT = "classic.convert.placement"


class Brood(Struct, frozen=True):
    """The figures that one blip is turning into."""

    blip: Piece
    voluntary: bool
    ap: int | None
    """What each may spend this turn; None if they may not act."""


def free_squares(state: State, origin: Square, voluntary: bool) -> list[Square]:
    """Where the figures after the first may go."""
    barred = state.solid | barring_flames(state, origin)
    if voluntary:
        barred |= vision.seen(state)
    links = state.board.grid.links[origin]
    return [ln.square for ln in links if not ln.bit & barred and not ln.squeezed(state.closed)]


def figures_spare(table: "Hulk") -> int:
    pieces = table.state.pieces.values()
    in_play = sum(piece.unit.seat == ALIENS and not piece.unit.is_blip for piece in pieces)
    return table.rules.figure_limit - in_play


def room_in_area(state: State, blip: Piece) -> int:
    waiting = state.waiting_in(blip.entry) if blip.entry else []
    return FIGURES_PER_AREA - sum(not piece.unit.is_blip for piece in waiting)


def convert(table: "Hulk", blip: Piece, voluntary: bool) -> None:
    state = table.state
    ap = blip.unit.ap if voluntary else table.rules.stealers.exposed_ap(state, blip)
    brood = Brood(blip, voluntary, ap)
    blips.take_off(state, blip)
    cause = "voluntary" if voluntary else "involuntary"
    args = {"piece": blip.id, "cause": cause, "value": blip.value}
    table.events.append(Event("removed", args, f"classic.convert.{cause}", reveals=True))

    count = _cut(table, blip.value, figures_spare(table), "limit", "classic.convert.figure-limit")
    if blip.entry is not None:
        for _ in range(
            _cut(table, count, room_in_area(state, blip), "room", "classic.entry.convert")
        ):
            _place(table, brood, blip.square)
    elif count:
        table.push(Placement(brood, count - 1, (_place(table, brood, blip.square),)))


def _cut(table: "Hulk", count: int, room: int, cause: str, rule: str) -> int:
    if count > room:
        table.tell("figures-lost", rule, count=count - room, cause=cause)
    return min(count, room)


def _place(table: "Hulk", brood: Brood, square: Square) -> str:
    state, entry = table.state, brood.blip.entry
    state.figures_placed += 1
    name = f"genestealer-{state.figures_placed}"
    facing = entry.facing if entry else 0
    figure = Piece(name, table.rules.units["genestealer"], square, facing, entry)
    state.add(figure)
    state.revealed += ((name, brood.blip.id),)
    if brood.ap is None:
        state.finished |= {name}
    else:
        state.ap[name] = brood.ap
    if brood.blip.id in state.lurking:
        state.lurking |= {name}
    where = figure.place | {"facing": FACING_NAMES[facing]}
    table.tell("appeared", PLACEMENT, piece=name, cause="convert", **where)
    return name


class Placement(Prompt, frozen=True):
    """The figures after the first are placed one by one, and then all are given a facing."""

    rule = PLACEMENT
    chore = True

    brood: Brood
    left: int
    placed: tuple[str, ...]

    def run(self, table: "Hulk") -> Decision | None:
        brood = self.brood
        squares = free_squares(table.state, brood.blip.square, brood.voluntary) if self.left else []
        if len(squares) > self.left:
            seat = ALIENS if brood.voluntary else MARINES
            return Decision(seat, seat, "place", tuple(map(Place, squares)), self.placed[0])
        if squares:
            # They must all be filled, so there is nothing to choose.
            self._put(table, squares[0])
        else:
            _cut(table, self.left, 0, "room", PLACEMENT)
            table.push(*(ChooseFacing(ALIENS, name, PLACEMENT) for name in self.placed))
        return None

    def answer(self, table: "Hulk", decision: Decision, action: Place) -> None:
        self._put(table, action.square)

    def _put(self, table: "Hulk", square: Square) -> None:
        placed = (*self.placed, _place(table, self.brood, square))
        table.push(replace(self, left=self.left - 1, placed=placed))


class Exposure(Prompt, frozen=True):
    """Convert blips, one at a time, until the Marines see none."""

    rule = "classic.convert.involuntary"
    chore = True

    def run(self, table: "Hulk") -> Decision | None:
        state = table.state
        exposed = state.blip_squares & state.in_view and state.blip_squares & vision.seen(state)
        if not exposed:
            return None
        names = [state.at[square] for square in state.board.grid.unpack(exposed)]
        if len(names) > 1:
            return Decision(MARINES, MARINES, "expose", tuple(map(Choose, names)))
        self._convert(table, names[0])
        return None

    def answer(self, table: "Hulk", decision: Decision, action: Choose) -> None:
        self._convert(table, action.piece)

    def _convert(self, table: "Hulk", name: str) -> None:
        table.push(self)
        convert(table, table.state.pieces[name], voluntary=False)


EXPOSURE = Exposure()


class Converting(ActionRule):
    action = Convert
    cost = 0

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_blip

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return () if state.active == piece.id else (option(Convert, self.cost),)

    def resolve(self, table: "Hulk", piece: Piece, action: Convert) -> None:
        convert(table, piece, voluntary=True)

    def why_none(self, state: State, piece: Piece) -> Notice:
        return Notice("refuse-convert-acted", {"piece": piece.id}, "classic.convert.voluntary")

    def preview(self, table: "Hulk", piece: Piece, action: Convert, offer: Offer) -> None:
        state = table.state
        if piece.entry is not None:
            room = room_in_area(state, piece)
        else:
            room = 1 + len(free_squares(state, piece.square, voluntary=True))
        room = min(room, figures_spare(table))
        if room < max(table.rules.blip_mix):
            notice = Notice("note-convert-room", {"count": room}, PLACEMENT)
            (offer.notes if room else offer.warnings).append(notice)

"""Turning blips into Genestealers, by choice or because a Marine sees them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose, Decision, Place
from voidwreck.engine.choice import Choice
from voidwreck.engine.events import Event, Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import FACING_NAMES, Square
from voidwreck.engine.table import Prompt
from voidwreck.rules.hulk import blips, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import Convert, Species
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.facing import ChooseFacing
from voidwreck.rules.hulk.movement import barring_flames
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES, Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

GENESTEALER = "genestealer"
PLACEMENT = "classic.convert.placement"
IN_AREA = "classic.entry.convert"


class Brood(Struct, frozen=True):
    """The figures that one blip is turning into."""

    blip: Piece
    voluntary: bool
    ap: int | None
    """What each may spend this turn; None if they may not act."""
    unit: str = GENESTEALER


def free_squares(state: State, figure: Piece, voluntary: bool) -> list[Square]:
    """Where the figures after this first one may go. From a duct, that is along the duct."""
    board, origin = state.board, figure.square
    if origin not in board.grid.floor:
        along = board.passages[origin]
        return [tile for tile in along if tile not in board.grid.floor and tile not in state.at]
    barred = state.solid | barring_flames(state, origin)
    if voluntary:
        barred |= vision.seen(state)
    links = board.grid.links[origin]
    return [ln.square for ln in links if not ln.bit & barred and not ln.squeezed(state.fixed)]


def figures_spare(table: "Hulk") -> int:
    in_play = [piece for piece in table.state.pieces.values() if piece.unit.id == GENESTEALER]
    return table.rules.figure_limit - len(in_play)


def room_in_area(table: "Hulk", blip: Piece) -> int:
    waiting = table.state.waiting_in(blip.entry) if blip.entry else []
    return table.rules.figures_per_area - sum(not piece.unit.is_blip for piece in waiting)


def show(table: "Hulk", blip: Piece, cause: str, rule: str) -> None:
    """Turn a blip over, and take it off."""
    blips.take_off(table, blip, shown=True)
    args = {"piece": blip.id, "cause": cause, "value": blip.value}
    table.events.append(Event("removed", args, rule, reveals=True))


def convert(table: "Hulk", blip: Piece, voluntary: bool, ap: int | None) -> None:
    cause = "voluntary" if voluntary else "involuntary"
    show(table, blip, cause, f"classic.convert.{cause}")
    brood, forms = Brood(blip, voluntary, ap), table.rules.forms(table.state, blip)
    if len(forms) > 1:
        table.push(ChooseSpecies(brood))
    else:
        _hatch(table, brood, blip.value)


class ChooseSpecies(Choice, frozen=True):
    prompt = "species"
    asks = ALIENS
    rule = "modern.species.choice"
    insistent = True
    chore = True

    brood: Brood

    def about(self, table: "Hulk") -> str:
        return self.brood.blip.id

    def options(self, table: "Hulk") -> Sequence[Action]:
        return [*map(Species, table.rules.forms(table.state, self.brood.blip))]

    def take(self, table: "Hulk", action: Species) -> None:

        count = table.rules.forms(table.state, self.brood.blip)[action.unit]
        _hatch(table, replace(self.brood, unit=action.unit), count)

    def offer(self, table: "Hulk", action: Species) -> Offer:
        offer = Offer.of(action)
        count = table.rules.forms(table.state, self.brood.blip)[action.unit]
        offer.label = Notice("label-species", {"unit": action.unit, "count": count})
        return offer


def _hatch(table: "Hulk", brood: Brood, count: int) -> None:
    blip = brood.blip
    if brood.unit == GENESTEALER:
        count = _cut(table, count, figures_spare(table), "limit", "classic.convert.figure-limit")
    if blip.entry is not None:
        for _ in range(_cut(table, count, room_in_area(table, blip), "room", IN_AREA)):
            place(table, brood, blip.square)
    elif count:
        table.push(Placement(brood, count - 1, (place(table, brood, blip.square),)))


def _cut(table: "Hulk", count: int, room: int, cause: str, rule: str) -> int:
    if count > room:
        table.tell("figures-lost", rule, count=count - room, cause=cause)
    return min(count, room)


def place(table: "Hulk", brood: Brood, square: Square) -> str:
    state, entry = table.state, brood.blip.entry
    state.figures_placed += 1
    name = f"{brood.unit}-{state.figures_placed}"
    facing = entry.facing if entry else 0
    figure = Piece(name, table.rules.units[brood.unit], square, facing, entry)
    state.add(figure)
    state.revealed += ((name, brood.blip.id),)
    if brood.ap is None:
        state.finished |= {name}
    else:
        state.ap[name] = brood.ap
    if brood.blip.id in state.lurking:
        state.lurking |= {name}
    table.rules.hatched(state, brood.blip, figure)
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
        squares = free_squares(table.state, brood.blip, brood.voluntary) if self.left else []
        if len(squares) > self.left:
            seat = ALIENS if brood.voluntary else MARINES
            return Decision(seat, seat, "place", tuple(map(Place, squares)), self.placed[0])
        if squares:
            # They must all be filled, so there is nothing to choose.
            self._put(table, squares[0])
        else:
            _cut(table, self.left, 0, "room", PLACEMENT)
            floor, pieces = table.state.board.grid.floor, table.state.pieces
            faced = [name for name in self.placed if pieces[name].square in floor]
            table.push(*table.rules.after_conversion(table.state, self.placed))
            table.push(*(ChooseFacing(ALIENS, name, PLACEMENT) for name in faced))
        return None

    def answer(self, table: "Hulk", decision: Decision, action: Place) -> None:
        self._put(table, action.square)

    def _put(self, table: "Hulk", square: Square) -> None:
        placed = (*self.placed, place(table, self.brood, square))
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
        blip = table.state.pieces[name]
        convert(table, blip, False, table.rules.stealers.exposed_ap(table.state, blip))


EXPOSURE = Exposure()


class Converting(ActionRule[State]):
    action = Convert
    cost = 0
    aboard_only = False

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_blip

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        return () if state.active == piece.id else (option(Convert, self.cost),)

    def resolve(self, table: "Hulk", piece: Piece, action: Convert) -> None:
        convert(table, piece, True, table.state.ap_left(piece))

    def why_none(self, state: State, piece: Piece) -> Notice:
        return Notice("refuse-convert-acted", {"piece": piece.id}, "classic.convert.voluntary")

    def preview(self, table: "Hulk", piece: Piece, action: Convert, offer: Offer) -> None:
        state = table.state
        if piece.entry is not None:
            room = room_in_area(table, piece)
        else:
            room = 1 + len(free_squares(state, piece, voluntary=True))
        room = min(room, figures_spare(table))
        if room < max(table.rules.blip_mix):
            notice = Notice("note-convert-room", {"count": room}, PLACEMENT)
            (offer.notes if room else offer.warnings).append(notice)

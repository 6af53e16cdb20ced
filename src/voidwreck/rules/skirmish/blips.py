"""Revealing blips, and placing the models that they stand for."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose, Decision, Place
from voidwreck.engine.events import Args, Event, Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import FACING_NAMES, Square, span, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import lists, movement
from voidwreck.rules.skirmish.actions import Field, on_each
from voidwreck.rules.skirmish.asking import Asking, Placing
from voidwreck.rules.skirmish.loadout import kit_of
from voidwreck.rules.skirmish.options import Models
from voidwreck.rules.skirmish.state import ENEMIES, ENEMY, RIVAL, Blip, Piece, Play, State

REVEAL, PLACEMENT, ZERO = "skirmish.blip.reveal", "skirmish.blip.placement", "skirmish.blip.zero"


def sighted(state: State, seat: str) -> Mask:
    """The blips that a team sees."""
    board, blips, found = state.board, state.blip_squares, 0
    blockers = state.solid | state.held[ENEMY]
    for square in board.unpack(state.held[seat]):
        panorama = board.panorama(square)
        if panorama.squares & blips:
            found |= panorama.seen(blockers)
    return found & blips


def reveal(table: Play) -> list[Step]:
    """Turn over every blip in sight, and give the steps that field their models."""
    state, steps, turned = table.state, list[Step](), 0
    assert state.turn is not None
    first = RIVAL[state.turn] if state.phase == "enemy" else state.turn
    for seat in (first, RIVAL[first]):
        if seen := sighted(state, seat) & ~turned:
            turned |= seen
            squares = [
                each for each in state.board.grid.unpack(seen) if _turn_over(table, each, seat)
            ]
            steps.append(Exposing(seat, tuple(squares)))
    return steps


def _turn_over(table: Play, square: Square, seat: str) -> bool:
    """Whether it holds anything."""
    state, blip = table.state, table.state.blips[square]
    values = [value for value, count in enumerate(state.unrevealed) for _ in range(count)]
    drawn = table.dice.draw(values, "blips")
    state.unrevealed = tuple(n - (value == drawn) for value, n in enumerate(state.unrevealed))
    value = drawn or table.rules.terms.joker
    args = {"piece": blip.id, "square": square_name(square), "seat": seat, "value": drawn}
    table.events.append(Event("skirmish-revealed", args, REVEAL, reveals=True))
    state.set_blip(square, Blip(blip.id, value) if value else None)
    if not value:
        table.tell("skirmish-removed", ZERO, piece=blip.id, cause="ghost")
    elif not drawn:
        table.tell("skirmish-joker", ZERO, piece=blip.id, value=value)
    return bool(value)


class Exposing(Asking, frozen=True):
    """Which of the blips just revealed is fielded next."""

    prompt = "expose"
    rule = PLACEMENT
    chore = True

    revealer: str
    squares: tuple[Square, ...]

    def chooser(self, table: Play) -> str:
        return RIVAL[self.revealer]

    def role(self, table: Play) -> str:
        return ENEMIES

    def options(self, table: Play) -> list[Action]:
        return [Choose(table.state.blips[square].id) for square in self.squares]

    def take(self, table: Play, action: Choose) -> None:
        square = self._square(table, action)
        others = tuple(each for each in self.squares if each != square)
        table.push(Fielding(self.revealer, square), replace(self, squares=others))

    def describe(self, table: Play, action: Choose, offer: Offer) -> None:
        square = self._square(table, action)
        args = {"piece": action.piece, "value": table.state.blips[square].value}
        offer.square, offer.label = (
            square_name(square),
            Notice("skirmish-label-blip", args, self.rule),
        )

    def _square(self, table: Play, action: Choose) -> Square:
        return next(each for each in self.squares if table.state.blips[each].id == action.piece)


class Fielding(Asking, frozen=True):
    """Which of the roster's groups a blip turns out to be."""

    prompt = "group"
    rule = PLACEMENT
    chore = True

    revealer: str
    square: Square

    def chooser(self, table: Play) -> str:
        return RIVAL[self.revealer]

    def role(self, table: Play) -> str:
        return ENEMIES

    def about(self, table: Play) -> str:
        return table.state.blips[self.square].id

    def wording(self, table: Play) -> Args:
        return {"value": table.state.blips[self.square].value}

    def groups(self, table: Play) -> list[Models]:
        roster = table.rules.terms.rosters[table.state.faction or ""]
        value = table.state.blips[self.square].value
        return list(dict.fromkeys(group.models for group in roster if group.value == value))

    def options(self, table: Play) -> list[Action]:
        return [Field(number + 1) for number in range(len(self.groups(table)))]

    def take(self, table: Play, action: Field) -> None:
        state, models = table.state, self.groups(table)[action.group - 1]
        table.tell(
            "skirmish-removed",
            PLACEMENT,
            piece=self.about(table),
            cause="field",
            roster=[m.unit for m in models],
        )
        state.set_blip(self.square, None)
        names = []
        for model in models:
            state.enemies_placed += 1
            name, kit = f"{model.unit}-{state.enemies_placed}", kit_of(model)
            state.put(
                Piece(name, kit, ENEMY, kit.profile.w, quarry=self.revealer, revealer=self.revealer)
            )
            names.append(name)
        table.push(Mustering(self.revealer, self.square, tuple(names)))

    def describe(self, table: Play, action: Field, offer: Offer) -> None:
        models = self.groups(table)[action.group - 1]
        args = {"roster": [model.unit for model in models], "points": lists.total(models)}
        offer.label = Notice("skirmish-label-group", args, "skirmish.blip.roster")
        for model, count in Counter(models).items():
            kit = kit_of(model)
            for item in (*kit.weapons, *kit.gear):
                carrying: dict[str, Any] = {"count": count, "unit": model.unit, "weapon": item}
                offer.notes.append(
                    Notice("skirmish-note-carries", carrying, "skirmish.blip.roster")
                )


class Mustering(Placing, frozen=True):
    prompt = "place"
    rule = PLACEMENT

    revealer: str
    origin: Square
    waiting: tuple[str, ...]

    def chooser(self) -> str:
        return RIVAL[self.revealer]

    def role(self) -> str:
        return ENEMIES

    def room(self, state: State) -> Mask:
        empty = ~state.occupied
        ripples = state.board.ripples(self.origin, state.solid)
        return next((ripple & empty for ripple in ripples if ripple & empty), 0)

    def run(self, table: Play) -> Decision | None:
        if self.waiting and not self.room(table.state):
            for name in self.waiting:
                table.state.remove(table.state.pieces[name])
                table.tell("skirmish-removed", PLACEMENT, piece=name, cause="lost")
            return None
        return super().run(table)

    def pieces(self, table: Play) -> list[str]:
        """One of each kind."""
        kinds = {table.state.pieces[name].kit: name for name in self.waiting[::-1]}
        return [name for name in self.waiting if name in kinds.values()]

    def actions(self, table: Play, piece: str) -> list[Action]:
        return list(on_each(table.state.board.grid, self.room(table.state), Place))

    def perform(self, table: Play, piece: str, action: Place) -> None:
        others = tuple(name for name in self.waiting if name != piece)
        table.push(Mustering(self.revealer, self.origin, others))
        appear(table, piece, action.square, PLACEMENT)

    def advice(self, table: Play, decision: Decision) -> Action:
        state = table.state
        prey = state.board.unpack(state.held[self.revealer])
        squares = state.board.unpack(self.room(state))
        return Place(min(squares, key=lambda s: min(span(s, mark) for mark in prey)))

    def beyond(self, table: Play, piece: str) -> Notice:
        return Notice("skirmish-refuse-place", {"piece": piece}, PLACEMENT)

    def piece_refusal(self, table: Play, piece: str, text: str) -> Notice | None:
        return self.beyond(table, piece) if Place.parse(text) else None


def appear(table: Play, name: str, square: Square, rule: str) -> None:
    """Put a waiting model on the map, and ask which way it faces."""
    state, piece = table.state, table.state.pieces[name]
    facing = movement.watchful(state, piece, square)
    state.put(replace(piece, square=square, facing=facing))
    cause = "convert" if piece.seat == ENEMY else "deploy"
    args = {"piece": name, "square": square_name(square), "facing": FACING_NAMES[facing]}
    table.tell("appeared", rule, cause=cause, **args)
    table.push(movement.ChooseFacing(name))

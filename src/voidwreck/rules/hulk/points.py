"""Activation, action points and command points."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from voidwreck.engine.actions import Action
from voidwreck.engine.dice import exact_odds
from voidwreck.engine.events import Event, Secret
from voidwreck.engine.luck import Trial
from voidwreck.rules.hulk.action_rule import Menu, payable
from voidwreck.rules.hulk.actions import Turn
from voidwreck.rules.hulk.secrets import COMMAND_COUNTERS
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

STREAM = "command"


class Purse(Struct, frozen=True, gc=False):
    """What a piece may spend now."""

    ap: int
    cp: int = 0


def affordable(table: "Hulk", piece: Piece, purse: Purse) -> list[Action]:
    """Every legal action, in every way that the purse can pay for it."""
    state = table.state
    funds = purse.ap, purse.cp
    actions: list[Action] = []
    for lister in table.rules.listers[piece.unit.id][piece.square]:
        if not (options := lister(state, piece)):
            continue
        if type(options) is not Menu:
            actions += payable(options, purse.ap, purse.cp)
        elif (known := options.by_purse.get(funds)) is not None:
            actions += known
        else:
            actions += options.by_purse.setdefault(funds, tuple(payable(options, *funds)))
    return actions


def can_afford_any(table: "Hulk", piece: Piece, points: int) -> bool:
    for options in table.rules.listers[piece.unit.id][piece.square]:
        for option in options(table.state, piece):
            if option.price <= points:
                return True
    return False


def pay(table: "Hulk", piece: Piece, action: Any) -> None:
    state = table.state
    price = table.rules.rule_for[type(action)].price(state, piece, action)
    if action.cp:
        extra = min(action.cp, state.command_extra)
        state.command_extra -= extra
        state.command_spent += action.cp - extra
        rule = "classic.command.own-turn" if state.turn == MARINES else "classic.command.reaction"
        table.tell("command-spent", rule, piece=piece.id, count=action.cp)
        if action.cp == price:
            return
    if state.active != piece.id and piece.id not in state.pack:
        activate(state, piece)
    state.ap[piece.id] = state.ap.get(piece.id, piece.unit.ap) - price + action.cp
    state.turned_free = price == 0 and type(action) is Turn


def activate(state: State, piece: Piece) -> None:
    end_activation(state)
    state.active = piece.id
    if piece.unit.seat == MARINES and state.sustained:
        state.sustained = {name: run for name, run in state.sustained.items() if name == piece.id}


def end_activation(state: State) -> None:
    if state.active is not None:
        state.finished |= {state.active, *state.pack}
    state.active, state.pack, state.turned_free = None, (), False


def end_action_phase(state: State) -> None:
    end_activation(state)
    state.ap, state.finished, state.sustained = {}, frozenset(), {}
    state.revealed = ()


def draw_command(table: "Hulk") -> None:
    state = table.state
    state.command_drawn, state.command_spent = table.dice.draw(COMMAND_COUNTERS, STREAM), 0
    table.dice.weigh(_luck, state.command_drawn)
    secret = Secret(MARINES, {"value": state.command_drawn})
    table.events.append(Event("command-drawn", {}, "classic.command.draw", secret=secret))


def _luck(drawn: int) -> Iterator[Trial]:
    spread = exact_odds(lambda dice: dice.draw(COMMAND_COUNTERS, STREAM))
    yield Trial.drawn(MARINES, "command", spread, drawn)


def show_command(table: "Hulk") -> None:
    """The counter is shown, and goes back with the others."""
    state = table.state
    args = {"value": state.command_drawn, "spent": state.command_spent}
    table.events.append(Event("command-shown", args, "classic.turn.end-phase", reveals=True))
    state.command_drawn = state.command_bonus = state.command_spent = 0

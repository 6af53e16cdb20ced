"""The warnings due before an action that could kill a friend or decide the mission."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.table import Table
from voidwreck.rules.hulk import cat, victory
from voidwreck.rules.hulk.state import State
from voidwreck.rules.hulk.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk


def warn_of_friends(state: State, squares: Mask, offer: Offer) -> None:
    for caught in state.pieces_on(squares):
        if caught.unit.seat == MARINES:
            offer.warnings.append(
                Notice("warn-friend", {"piece": caught.id}, "classic.flamer.kill")
            )


def warn_of_fire(
    table: "Hulk", squares: Mask, certain: Callable[[Any], None], offer: Offer
) -> None:
    """Show a fire, and what it would cost. `certain` plays the part of it that takes no dice."""
    state = table.state
    offer.area = state.board.grid.names(squares)
    warn_of_friends(state, squares, offer)
    warn_of_cat(state, squares, offer)
    warn_of_outcome(table, certain, offer)


def warn_of_cat(state: State, squares: Mask, offer: Offer) -> None:
    if cat.is_on(state, squares):
        offer.warnings.append(Notice("warn-cat", {}, "classic.mission.rescue.cat-damage"))


def warn_of_outcome(table: "Hulk", certain: Callable[[Any], None], offer: Offer) -> None:
    trial = Table(table.rules, table.state.copy(), table.dice.copy())
    certain(trial)
    if (outcome := victory.outcome(trial.state)) is not None:
        if outcome.winner == ALIENS:
            offer.warnings.append(Notice("warn-loses", {}, outcome.reason.rule))
        elif outcome.winner is None:
            offer.warnings.append(Notice("warn-draws", {}, outcome.reason.rule))
        else:
            offer.notes.append(Notice("note-wins", {}, outcome.reason.rule))

"""The face-down pool of blips."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from voidwreck.engine.dice import exact_odds
from voidwreck.engine.luck import Trial
from voidwreck.engine.squares import NOWHERE
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

STREAM = "blips"


def due(state: State) -> int:
    """How many blips the mission gives now."""
    scenario = state.board.scenario
    return scenario.blips_per_turn if state.round else scenario.starting_blips


def draw(table: "Hulk") -> Piece | None:
    """A new blip, not yet placed. An empty pool gives none."""
    state = table.state
    if not state.pool and not table.rules.scenario.swarm.finite:
        state.pool = tuple(sorted(state.aside + state.aside_unseen))
        state.aside = state.aside_unseen = ()
        if state.pool:
            table.tell("reshuffled", "classic.blip.pool")
    if not state.pool:
        table.tell("pool-empty", "classic.blip.pool")
        return None
    index = table.dice.roll(1, len(state.pool), STREAM)[0] - 1
    table.dice.weigh(_luck, state.pool, index)
    state.blips_drawn += 1
    blip = Piece(f"blip-{state.blips_drawn}", table.rules.units["blip"], value=state.pool[index])
    state.pool = state.pool[:index] + state.pool[index + 1 :]
    state.add(blip)
    return blip


def _luck(pool: tuple[int, ...], index: int) -> Iterator[Trial]:
    yield Trial.drawn(ALIENS, "blip", exact_odds(lambda dice: dice.draw(pool, STREAM)), pool[index])


def take_off(table: "Hulk", piece: Piece, shown: bool = False) -> None:
    """Remove any piece from play, and put a blip's counter where the edition keeps them."""
    state = table.state
    state.remove(piece)
    if not piece.unit.is_blip:
        return
    if not table.rules.sets_blips_aside or piece.square == NOWHERE:
        state.pool = tuple(sorted((*state.pool, piece.value)))
    elif shown:
        state.aside = tuple(sorted((*state.aside, piece.value)))
    else:
        state.aside_unseen = tuple(sorted((*state.aside_unseen, piece.value)))


def discard(table: "Hulk", piece: Piece, cause: str, rule: str | None) -> None:
    """Remove a piece that is not killed, and so scores nothing."""
    take_off(table, piece)
    table.tell("removed", rule, piece=piece.id, cause=cause)

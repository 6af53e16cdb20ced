"""Fire: where it spreads, whom it kills and when it goes out."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from voidwreck.engine.dice import Dice, chance_of
from voidwreck.engine.events import Event, Notice, Pool
from voidwreck.engine.grid import Mask
from voidwreck.engine.luck import Trial
from voidwreck.engine.squares import Square
from voidwreck.rules.hulk import cat
from voidwreck.rules.hulk.casualties import kill
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

KILLS_ON = 2


def area(state: State, target: Square) -> Mask:
    """The target's section, as far as closed doors let the fire go."""
    board = state.board
    return board.grid.flood(target, board.section[target] & ~state.closed & ~state.absent)


def roll_to_burn(dice: Dice) -> tuple[Pool, bool]:
    pool = dice.roll(1)
    return pool, pool[0] >= KILLS_ON


@cache
def chance_to_burn() -> Fraction:
    return chance_of(lambda dice: roll_to_burn(dice)[1])


def _luck(victim: Piece, dies: bool) -> Iterator[Trial]:
    seat = ALIENS if victim.unit.seat == MARINES else MARINES
    yield Trial.of(seat, "blast", chance_to_burn(), dies)


def ignite(table: "Hulk", squares: Mask, cause: str, rule: str, **args: str | int) -> None:
    """Set squares on fire, with all that this does except to the pieces on them."""
    state, board = table.state, table.state.board
    state.flames |= squares
    table.tell("flamed", rule, squares=board.grid.names(squares), cause=cause, **args)
    for zone in board.targets:
        if board.zones[zone] & squares and zone not in state.burnt:
            state.burnt |= {zone}
            table.tell("target-burnt", "classic.mission.cleanse.victory")
    cat.burn(table, squares)


def discharge(table: "Hulk", piece: Piece, squares: Mask, cause: str, rule: str) -> None:
    """Spend a shot and start the fire. Rolling for those in it is left to the caller."""
    state = table.state
    state.change(piece, shots=piece.shots - 1)
    ignite(table, squares, cause, rule, piece=piece.id, shots=piece.shots - 1)
    if (squares | state.board.bit[piece.square]) & state.board.no_flames:
        state.disaster = Notice("outcome-no-flames", {}, "classic.mission.defend.no-flames")


def scorch(table: "Hulk", squares: Mask) -> None:
    """Roll for each piece on squares that have just been set on fire."""
    for piece in table.state.pieces_on(squares):
        pool, dies = roll_to_burn(table.dice)
        table.dice.weigh(_luck, piece, dies)
        args = {"piece": piece.id, "need": KILLS_ON, "result": "hit" if dies else "miss"}
        table.events.append(Event("scorched", args, "classic.flamer.kill", (pool,)))
        if dies:
            kill(table, piece, "flames", "classic.flamer.kill")


def spread_through(state: State, door: Square) -> Mask:
    """The squares that catch fire when this door is no longer closed."""
    if not state.flames & state.board.section[door]:
        return 0
    joined = area(state, door)
    return joined & ~state.flames if joined & state.flames else 0


def go_out(table: "Hulk") -> None:
    if table.state.flames:
        table.state.flames = table.state.charged = 0
        table.tell("flames-out", "classic.turn.end-phase")

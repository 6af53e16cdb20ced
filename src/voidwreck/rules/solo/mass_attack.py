"""The roll that sends a whole tile, and those joined to it, into the Marines' sight."""

from voidwreck.engine.dice import SeededDice
from voidwreck.engine.events import Event
from voidwreck.engine.grid import Mask
from voidwreck.engine.table import Table
from voidwreck.rules.hulk import points, vision
from voidwreck.rules.hulk.actions import Door, Turn
from voidwreck.rules.hulk.edition import Hulk
from voidwreck.rules.hulk.movement import shunned_by_blip
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.solo.activation import SIGHT_BAR, Activation
from voidwreck.rules.solo.distance import (
    nearest_first,
    nearness,
    squares_covered,
    tile_of,
)
from voidwreck.rules.solo.routes import MOVES

STARTS_ON = 6


def would_be_barred(table: Hulk, activation: Activation) -> bool:
    """Try an alien's moves out, without dice, to see whether the sight bar stops it."""
    state = table.state.copy()
    if not _could_meet_the_bar(state, state.pieces[activation.piece]):
        return False
    trial = Table(table.rules, state, SeededDice(""))
    while activation.piece in state.pieces and not state.blip_squares & vision.seen(state):
        alien = state.pieces[activation.piece]
        intent = activation.intent(trial, alien)
        action, activation = intent.action, intent.then
        if action is None:
            return intent.notice is not None and intent.notice.rule == SIGHT_BAR
        if not isinstance(action, (*MOVES, Turn, Door)):
            break
        points.pay(trial, alien, action)
        if isinstance(action, Door):
            # Resolving it could spread a fire, which takes dice.
            state.closed &= ~state.board.bit[action.square]
        else:
            table.rules.rule_for[type(action)].resolve(trial, alien, action)
    return False


def roll(table: Hulk, barred: Piece, count: int) -> bool:
    """For the tile of an alien that the bar would stop, with this many aliens on it."""
    die = table.dice.die()
    starts = die + count >= STARTS_ON
    args = {
        "piece": barred.id,
        "die": die,
        "count": count,
        "total": die + count,
        "need": STARTS_ON,
        "result": "attack" if starts else "wait",
    }
    table.events.append(Event("solo-mass-roll", args, "solo.mass.roll", ((die,),)))
    return starts


def spread(table: Hulk, origin: Mask, tiles: dict[Mask, list[Piece]]) -> list[Mask]:
    """The tiles that take part, in the order in which they act."""
    state, board = table.state, table.state.board
    on_map = {alien.square: alien for aliens in tiles.values() for alien in aliens}
    joined = [origin]
    for tile in joined:
        for attacker in (alien for alien in tiles[tile] if alien.on_map):
            for square in board.grid.unpack(board.crawling.within(attacker.square, 1)):
                neighbour = on_map.get(square)
                if neighbour is None or (other := tile_of(state, neighbour)) in joined:
                    continue
                joined.append(other)
                if any(alien.id not in state.finished for alien in tiles[other]):
                    args = {"piece": neighbour.id, "other": attacker.id, "count": len(tiles[other])}
                    table.tell("solo-mass-spread", "solo.mass.spread", **args)

    def rank(tile: Mask) -> tuple[int, int]:
        leader = min(nearest_first(state, tiles[tile]), key=lambda alien: nearness(state, alien))
        return nearness(state, leader), leader.foothold

    return [origin, *sorted(joined[1:], key=rank)]


def _could_meet_the_bar(state: State, alien: Piece) -> bool:
    """A door that it could open uncovers nothing unless a square beside that door is barred."""
    in_range = state.board.crawling.within(alien.foothold, squares_covered(state, alien))
    return bool(in_range & shunned_by_blip(state, alien))

"""One click that walks every model still in the entry zone onto the board."""

from collections.abc import Iterator

from msgspec.structs import replace

from voidwreck.engine.actions import select
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.crusade import activation, conduct, movement, sight
from voidwreck.rules.crusade.actions import Door
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.presentation import hazards
from voidwreck.rules.crusade.presentation.inspection import declared
from voidwreck.rules.crusade.presentation.walks import Walk, Walker, nearest_threat
from voidwreck.rules.crusade.state import Play


def file_in(table: Play, seat: str) -> Offer | None:
    """Each advances as far as it can, out of the enemy's sight if possible. None for a lone one."""
    battle, made = table.state.field, Offer("file-in", [], 0, 0, emblem="place")
    landing = battle.ground.plan.landings.get(seat)
    if landing is None or activation.is_bound(battle):
        return None
    trial, squares = table, list[str]()
    for piece in battle.side(seat):
        is_fresh = piece.square == ZONE and not piece.acted and not piece.unit.conditions
        if not is_fresh or conduct.ADVANCE not in activation.declarations(table, piece):
            continue
        if not (ways := list(_ways_in(trial, piece, landing.exits))):
            continue
        walker, walk = max(ways, key=lambda way: _merit(way[0], way[1], landing.exits))
        walk = _best_placed(walker, walk, [each for by, each in ways if by is walker])
        walker.stand(walk)
        made.actions += map(str, (select(piece.id), conduct.ADVANCE, *walk.actions))
        squares.append(square_name(walk.piece.square))
        trial = walker.table
    made.area, args = squares, {"count": len(squares)}
    made.notes.append(Notice("crusade-note-file-in", args, "crusade.move.entry-zone"))
    hazards.of_finishing(table, made)
    return made if len(squares) > 1 else None


def _ways_in(table: Play, piece: Model, exits: tuple[Square, ...]) -> Iterator[tuple[Walker, Walk]]:
    """By the doors that are open, or by opening one more."""
    ground = table.state.field.ground
    for door in (None, *(each for each in exits if each in ground.closed)):
        walker = declared(table, piece, conduct.ADVANCE)
        if door is not None:
            walker.start = walker.then(walker.start, Door(door))
            walker.battle.ground = replace(ground, opened=(*ground.opened, door))
        for walk in walker.search():
            is_clear = walk.path and walk.piece.square not in ground.cells
            if is_clear and not movement.is_passing(walker.stand(walk), walk.piece):
                yield walker, walk


def _merit(walker: Walker, walk: Walk, exits: tuple[Square, ...]) -> tuple[bool, bool, bool, int]:
    square, plan = walk.piece.square, walker.battle.ground.plan
    depth = sight.nearest(exits, (square,))
    return square not in plan.doors, not walk.provoked, square not in plan.portals, depth


def _best_placed(walker: Walker, walk: Walk, others: list[Walk]) -> Walk:
    """On the same square, facing any enemy in sight, or else the way that shows it the most."""
    battle, square = walker.battle, walk.piece.square
    if not walk.piece.can_see:
        return walk
    threat = nearest_threat(walker.stand(walk), walk.piece, square)

    def outlook(each: Walk) -> tuple[bool, int]:
        covers = threat is not None and sight.covers(each.piece, (threat,))
        return covers, len(sight.seen_by(battle, [each.piece]))

    here = (each for each in others if each.piece.square == square)
    return max((faced for each in here for faced in walker.facings(each)), key=outlook)

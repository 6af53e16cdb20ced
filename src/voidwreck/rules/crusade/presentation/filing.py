"""One click that walks every model still in the entry zone onto the board."""

from msgspec.structs import replace

from voidwreck.engine.actions import select
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import square_name
from voidwreck.rules.crusade import activation, conduct, movement, sight
from voidwreck.rules.crusade.actions import Door
from voidwreck.rules.crusade.model import ZONE
from voidwreck.rules.crusade.presentation import hazards
from voidwreck.rules.crusade.presentation.inspection import declared
from voidwreck.rules.crusade.presentation.walks import Walk, Walker
from voidwreck.rules.crusade.state import Play


def file_in(table: Play, seat: str) -> Offer | None:
    """Each advances as far as it can, out of the enemy's sight if possible. None for a lone one."""
    battle, made = table.state.field, Offer("file-in", [], 0, 0, area=[], emblem="walk")
    landing = battle.ground.plan.landings.get(seat)
    if landing is None or activation.is_bound(battle):
        return None
    trial, squares = table, list[str]()
    for piece in battle.side(seat):
        is_fresh = piece.square == ZONE and not piece.acted and not piece.unit.conditions
        if not is_fresh or conduct.ADVANCE not in activation.declarations(table, piece):
            continue
        walker = declared(trial, piece, conduct.ADVANCE)
        opening = _open_doors(walker)
        stops = [walk for walk in walker.search() if _is_safe(walker, walk)]
        if not stops:
            walker.stand(walker.start)
            continue
        walk = max(stops, key=lambda it: _merit(walker, it, landing.exits))
        walker.stand(walk)
        made.actions += map(str, (select(piece.id), conduct.ADVANCE, *opening, *walk.actions))
        squares.append(square_name(walk.piece.square))
        trial = walker.table
    made.area = squares
    made.notes.append(
        Notice("crusade-note-file-in", {"count": len(squares)}, "crusade.move.entry-zone")
    )
    hazards.of_finishing(table, made)
    return made if len(squares) > 1 else None


def _open_doors(walker: Walker) -> list[Door]:
    battle, start = walker.battle, walker.start
    ground = battle.ground
    exits = ground.plan.landings[start.piece.seat].exits
    if not ground.closed.issuperset(exits):
        return []
    door = Door(exits[0])
    walker.start = start._replace(doing=walker.then(start, door).doing)
    battle.ground = replace(ground, opened=(*ground.opened, door.square))
    return [door]


def _is_safe(walker: Walker, walk: Walk) -> bool:
    battle = walker.stand(walk)
    is_clear = walk.piece.square not in battle.ground.cells
    return bool(walk.path) and is_clear and not movement.is_passing(battle, walk.piece)


def _merit(walker: Walker, walk: Walk, exits: tuple[int, ...]) -> tuple[bool, bool, int]:
    square = walk.piece.square
    in_the_way = square in walker.battle.ground.plan.doors
    return not in_the_way, not walk.provoked, sight.nearest(exits, (square,))

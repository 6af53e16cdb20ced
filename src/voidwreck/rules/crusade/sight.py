"""Who sees what, and who has it in their fire arc."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from voidwreck.engine.rays import RAYS, Ray, unwalled
from voidwreck.engine.squares import AHEAD, AROUND, FACINGS, ROW, Facing, Square
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.ground import Plan
from voidwreck.rules.crusade.model import Model

FRONT = tuple(
    tuple(sorted(AHEAD[facing] + side * AHEAD[(facing + 1) % 4] for side in (-1, 0, 1)))
    for facing in FACINGS
)
"""By facing, what to add to a square to reach the three in front of it."""


def nearest(squares: Iterable[Square], others: tuple[Square, ...]) -> int:
    """The least distance between two groups of squares, neither of them empty."""
    return min(RAYS[other - square].span for square in squares for other in others)


def within(piece: Model, squares: tuple[Square, ...], reach: int) -> bool:
    for own in piece.squares:
        for other in squares:
            if RAYS[other - own].span <= reach:
                return True
    return False


@lru_cache(maxsize=1 << 12)
def block(centre: Square) -> tuple[Square, ...]:
    """A square and the eight around it."""
    return centre, *(centre + way for way in AROUND)


def in_fire_arc(origin: Square, facing: Facing, target: Square) -> bool:
    return bool(RAYS[target - origin].narrow >> facing & 1)


def covers(piece: Model, squares: tuple[Square, ...]) -> bool:
    """Whether any of the squares is in its fire arc, seen or not."""
    return any(in_fire_arc(own, piece.facing, each) for own in piece.squares for each in squares)


def front_squares(piece: Model) -> tuple[Square, ...]:
    """From either of its squares, in reading order."""
    return _front(piece.square, piece.cover, piece.facing)


@lru_cache(maxsize=1 << 13)
def _front(square: Square, cover: Square, facing: Facing) -> tuple[Square, ...]:
    own = (square, cover) if cover >= 0 else (square,)
    return tuple(sorted({each + way for each in own for way in FRONT[facing]}.difference(own)))


def sees(battle: Battle, viewer: Model, square: Square, ignoring: str = "") -> bool:
    """For a model that can see at all."""
    origin = viewer.square
    ray = RAYS[square - origin]
    if ray.wide >> viewer.facing & 1 and is_clear(battle, viewer, origin, square, ray, ignoring):
        return True
    return viewer.cover >= 0 and sees_from(battle, viewer, viewer.cover, square, ignoring)


def sees_any(battle: Battle, viewer: Model, squares: Iterable[Square]) -> bool:
    facing, origins = 1 << viewer.facing, viewer.squares
    for square in squares:
        for origin in origins:
            ray = RAYS[square - origin]
            if ray.wide & facing and is_clear(battle, viewer, origin, square, ray):
                return viewer.can_see
    return False


def sees_from(
    battle: Battle, viewer: Model, origin: Square, target: Square, ignoring: str = ""
) -> bool:
    ray = RAYS[target - origin]
    if not ray.wide >> viewer.facing & 1:
        return False
    return is_clear(battle, viewer, origin, target, ray, ignoring)


def is_clear(
    battle: Battle, viewer: Model, origin: Square, target: Square, ray: Ray, ignoring: str = ""
) -> bool:
    """Whether the line is open, whichever way the viewer faces."""
    clear, at = battle.ground.clear, battle.at
    for place in ray.through:
        square = origin + place
        if square not in clear:
            return False
        if square in at and _hides(battle, viewer, square, origin, target, ray, ignoring):
            return False
    if ray.corners and ray.span == 1:
        clear = battle.ground.passable  # smoke never hides an adjacent square
    for flanks in ray.corners:
        for place in flanks:
            square = origin + place
            if square in clear and not (
                square in at and _hides(battle, viewer, square, origin, target, ray, ignoring)
            ):
                break
        else:
            return False
    return True


def _hides(
    battle: Battle,
    viewer: Model,
    square: Square,
    origin: Square,
    target: Square,
    ray: Ray,
    ignoring: str,
) -> bool:
    """Whether the models on a square of the line block it."""
    model = None
    for name in battle.at[square]:
        if name != viewer.id and name != ignoring and name not in battle.at.get(target, ()):
            if model is not None:
                return True
            model = battle.pieces[name]
    if model is None:
        return False
    if model.cover < 0 or (viewer.cover >= 0 and _share_a_line(viewer, model)):
        return True
    first, second = model.square - origin, model.cover - origin
    return (not first or first in ray.through) and (not second or second in ray.through)


def _share_a_line(one: Model, other: Model) -> bool:
    """Whether two models in cover stand on the same grid line."""
    across = abs(one.square - one.cover)
    if across != abs(other.square - other.cover):
        return False
    first, second = min(one.square, one.cover), min(other.square, other.cover)
    return first % ROW == second % ROW if across == 1 else first // ROW == second // ROW


def lookouts(battle: Battle, seat: str) -> list[Model]:
    return [piece for piece in battle.pieces.values() if piece.seat == seat and piece.can_see]


def is_seen(battle: Battle, viewers: list[Model], square: Square, ignoring: str = "") -> bool:
    lines = battle.ground.lines[square]
    for viewer in viewers:
        facings = lines[viewer.square] | (lines[viewer.cover] if viewer.cover >= 0 else 0)
        if facings >> viewer.facing & 1 and sees(battle, viewer, square, ignoring):
            return True
    return False


def seen_by(battle: Battle, viewers: list[Model]) -> list[Square]:
    seen = {s for viewer in viewers for s in (*viewer.squares, *in_view(battle, viewer, ROW))}
    return sorted(seen & battle.ground.floor)


def in_view(battle: Battle, viewer: Model, reach: int, narrow: bool = False) -> list[Square]:
    """The other squares within reach that it sees, in its fire arc if `narrow`."""
    ground = battle.ground
    obstacles, found = ground.obstacles.union(battle.at), []
    for origin in viewer.squares:
        found += [
            square
            for square, ray, crossed in _vista(ground.plan, origin, viewer.facing, reach, narrow)
            if obstacles.isdisjoint(crossed) or is_clear(battle, viewer, origin, square, ray)
        ]
    if viewer.cover >= 0 or ground.dead_ends:
        return sorted(ground.floor.intersection(found).difference(viewer.squares))
    return found


@lru_cache(maxsize=1 << 11)
def _vista(
    plan: Plan, origin: Square, facing: Facing, reach: int, narrow: bool
) -> list[tuple[Square, Ray, tuple[Square, ...]]]:
    """The squares that the walls leave in sight, each with those that could hide it."""
    vista = []
    for square in unwalled(plan.floor, origin, facing, not narrow, reach):
        ray = RAYS[square - origin]
        crossed = [origin + place for place in chain(ray.through, *ray.corners)]
        vista.append((square, ray, tuple(crossed)))
    return vista

"""Who sees what, and who has it in their fire arc."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from voidwreck.engine.rays import RAYS, Ray
from voidwreck.engine.squares import AHEAD, FACINGS, ROW, Facing, Square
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
    return any(RAYS[other - own].span <= reach for own in piece.squares for other in squares)


def in_fire_arc(origin: Square, facing: Facing, target: Square) -> bool:
    return bool(RAYS[target - origin].narrow >> facing & 1)


def covers(piece: Model, squares: tuple[Square, ...]) -> bool:
    """Whether any of the squares is in its fire arc, seen or not."""
    return any(in_fire_arc(own, piece.facing, each) for own in piece.squares for each in squares)


def front_squares(piece: Model) -> list[Square]:
    """From either of its squares, in reading order."""
    front = FRONT[piece.facing]
    if piece.cover < 0:
        return [piece.square + way for way in front]
    return sorted({own + way for own in piece.squares for way in front}.difference(piece.squares))


def sees(battle: Battle, viewer: Model, square: Square, ignoring: str = "") -> bool:
    """For a model that can see at all."""
    if sees_from(battle, viewer, viewer.square, square, ignoring):
        return True
    return viewer.cover >= 0 and sees_from(battle, viewer, viewer.cover, square, ignoring)


def sees_any(battle: Battle, viewer: Model, squares: Iterable[Square]) -> bool:
    return viewer.can_see and any(sees(battle, viewer, square) for square in squares)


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
    own = battle.at.get(target, ())
    names = [n for n in battle.at[square] if n != viewer.id and n != ignoring and n not in own]
    if len(names) != 1:
        return bool(names)
    model = battle.pieces[names[0]]
    if model.cover < 0:
        return True
    if viewer.cover >= 0 and _line_of(viewer) == _line_of(model):
        return True
    crossed = (0, *ray.through)
    return all(each - origin in crossed for each in model.squares)


def _line_of(model: Model) -> tuple[bool, int]:
    """The grid line that a model in cover stands on."""
    first, upright = min(model.squares), abs(model.square - model.cover) == 1
    return upright, first % ROW if upright else first // ROW


def lookouts(battle: Battle, seat: str) -> list[Model]:
    return [piece for piece in battle.pieces.values() if piece.seat == seat and piece.can_see]


def is_seen(battle: Battle, viewers: list[Model], square: Square, ignoring: str = "") -> bool:
    for viewer in viewers:  # noqa: SIM110 (it is called at every step of every blip)
        if sees(battle, viewer, square, ignoring):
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
    floor, vista = plan.floor, []
    for square in plan.squares:
        ray = RAYS[square - origin]
        if not (ray.narrow if narrow else ray.wide) >> facing & 1 or not 0 < ray.span <= reach:
            continue
        for place in ray.through:
            if origin + place not in floor:
                break
        else:
            if all(origin + one in floor or origin + other in floor for one, other in ray.corners):
                crossed = (origin + place for place in chain(ray.through, *ray.corners))
                vista.append((square, ray, tuple(crossed)))
    return vista

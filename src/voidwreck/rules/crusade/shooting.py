"""What a model may shoot at, and its line of fire through the portals."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import AHEAD, ROW, Facing, Square
from voidwreck.rules.crusade import doors, hits, sight
from voidwreck.rules.crusade.actions import Fire, Shoot
from voidwreck.rules.crusade.blow import blow_of
from voidwreck.rules.crusade.catalogue import LAUNCHER, Catalogue
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.portals import Flight, portals_between
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12, ENEMY, Weapon

BOTH = f"+{LAUNCHER}"
"""After a gun's id, it fires the multi-weapon's launcher too."""


class LineOfFire(Struct, frozen=True, gc=False):
    origin: Square
    square: Square
    portals: tuple[Square, ...]
    sheltered: bool


def can_shoot(piece: Model) -> bool:
    if not piece.can_see or piece.prone or piece.has("fouled"):
        return False
    return not piece.marks or not ("held" in piece.marks or "phased" in piece.marks)


def loaded(lists: Catalogue, piece: Model, aimed: bool) -> list[Weapon]:
    """What it could fire in this mode."""
    if not can_shoot(piece):
        return []
    weapons = [
        weapon
        for weapon in lists.barrels[piece.unit.id]
        if (weapon.aimed if aimed else weapon.snap) and weapon.magazine not in piece.empty
    ]
    if piece.artefacts and piece.carries("multi-weapon"):
        weapons.append(lists.fired[LAUNCHER])
    return weapons


def reach_of(weapon: Weapon, aimed: bool) -> int:
    volley = weapon.volley(aimed)
    return volley.range if volley else 0


def origins(battle: Battle, piece: Model, square: Square, reach: int) -> list[Square]:
    """Those of its squares that have the target in sight, arc and range."""
    found = []
    for origin in piece.squares:
        ray = RAYS[square - origin]
        in_arc = ray.narrow >> piece.facing & 1 and ray.span <= reach
        if in_arc and sight.is_clear(battle, piece, origin, square, ray):
            found.append(origin)
    return found


def can_hit(battle: Battle, piece: Model, target: Model, reach: int) -> bool:
    return target.is_target and any(origins(battle, piece, s, reach) for s in target.squares)


def in_arc(battle: Battle, piece: Model, reach: int) -> list[Square]:
    """The squares that are not wall in its fire arc and range, seen or not."""
    found = {own + way for own in piece.squares for way in _arc(piece.facing, reach)}
    return sorted(found.intersection(battle.ground.floor).difference(piece.squares))


@cache
def _arc(facing: Facing, reach: int) -> frozenset[int]:
    """What to add to a square to reach each of those in its fire arc and range."""
    ahead, aside = AHEAD[facing], AHEAD[(facing + 1) % 4]
    rows = range(1, min(reach + 1, ROW // 2))
    return frozenset(row * ahead + step * aside for row in rows for step in range(-row, row + 1))


def aimable(battle: Battle, piece: Model, reach: int) -> list[Square]:
    """The squares that it could aim an area weapon at."""
    return sight.in_view(battle, piece, reach, narrow=True)


def suits(weapon: Weapon, target: Model) -> bool:
    return "melta" not in weapon.traits or target.unit.unmanoeuvrable


def line_of_fire(
    battle: Battle, piece: Model, weapon: Weapon, aimed: bool, square: Square, target: Model | None
) -> LineOfFire | None:
    """At a model, or else at a square. Of several, the one likeliest to kill."""
    volley = weapon.volley(aimed)
    if volley is None:
        return None
    squares = target.squares if target else (square,)
    lines = [
        LineOfFire(
            origin,
            each,
            portals_between(battle.ground, piece, origin, each, squares),
            len(squares) > 1
            and not all(sight.sees_from(battle, piece, origin, s) for s in squares),
        )
        for each in squares
        for origin in origins(battle, piece, each, volley.range)
    ]
    if len(lines) < 2 or target is None or weapon.target != "single":
        return min(lines, key=lambda line: len(line.portals), default=None)

    def chance(line: LineOfFire) -> float:
        blow = blow_of(piece, weapon, volley, line.origin)
        misses = min(D12, max(0, hits.need_against(target, blow, line.sheltered) - 1)) / D12
        return (1 - misses**blow.dice) * Flight.CHANCE ** len(line.portals)

    return max(lines, key=chance)


def shot_options(table: Play, piece: Model, aimed: bool, points: int = 2) -> list[Action]:
    battle = table.state.field
    actions: list[Action] = []
    weapons = loaded(table.rules.lists, piece, aimed)
    squares: dict[int, list[Square]] = {}
    for weapon in weapons:
        reach = reach_of(weapon, aimed)
        if not aimed and snap_price(weapon) > points:
            continue
        listed: list[Shoot | Fire] = []
        if weapon.target == "single":
            listed += _single_targets(battle, piece, weapon, reach)
        elif weapon.target == "line":
            listed += map(Fire, repeat(weapon.id), in_arc(battle, piece, reach))
        else:
            if reach not in squares:
                squares[reach] = fair_game(battle, piece, aimable(battle, piece, reach))
            listed += map(Fire, repeat(weapon.id), squares[reach])
        actions += listed
        if weapons[-1].id == LAUNCHER != weapon.id:
            actions += (replace(each, weapon=weapon.id + BOTH) for each in listed)
    return actions


def _single_targets(battle: Battle, piece: Model, weapon: Weapon, reach: int) -> list[Shoot | Fire]:
    ground, seat, arc = battle.ground, piece.seat, _arc(piece.facing, reach)
    enemies, wanted = battle.on_board(ENEMY[seat]), [*ground.objects]
    for enemy in enemies:
        wanted += (enemy.square, enemy.cover) if enemy.cover >= 0 else (enemy.square,)
    seen = {
        square
        for origin in piece.squares
        for square in wanted
        if square - origin in arc
        if sight.is_clear(battle, piece, origin, square, RAYS[square - origin])
    }
    if not seen:
        return []
    targets = (e for e in enemies if e.is_target and not seen.isdisjoint(e.squares))
    things = (s for s in ground.objects if s in seen and doors.may_target(ground, seat, s))
    shots = (Shoot(weapon.id, each.id) for each in targets if suits(weapon, each))
    return [*shots, *(Fire(weapon.id, square) for square in things)]


def may_aim_at(battle: Battle, piece: Model, square: Square) -> bool:
    ground = battle.ground
    if square not in ground.objects or doors.may_target(ground, piece.seat, square):
        return True
    return any(other.seat != piece.seat for other in battle.occupants(square))


def fair_game(battle: Battle, piece: Model, squares: Iterable[Square]) -> list[Square]:
    """Those of the squares that it may aim at."""
    objects = battle.ground.objects
    return [s for s in squares if s not in objects or may_aim_at(battle, piece, s)]


def snap_price(weapon: Weapon) -> int:
    return 2 if "slow" in weapon.traits else 1


def main_weapon(lists: Catalogue, name: str) -> Weapon:
    return lists.fired[name.removesuffix(BOTH)]

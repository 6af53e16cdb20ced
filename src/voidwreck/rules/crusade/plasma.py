"""The plasma bolt: a strip of squares, attacked one after another until something stops it."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import apart
from voidwreck.engine.squares import AHEAD, NOWHERE, VECTORS, Facing, Square, span
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blasts, firing, hits, shooting, sight
from voidwreck.rules.crusade.actions import Point
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.portals import Flight, Impact
from voidwreck.rules.crusade.prompts import ModelChoice
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import Weapon

PLASMA = "crusade.weapon.plasma"


def strip(origin: Square, facing: Facing, target: Square, length: int) -> tuple[Square, ...]:
    """The square nearest the ray at each distance, ties going towards straight ahead."""
    (dx, dy), right = apart(target - origin), (facing + 1) % 4
    ahead, aside = (dx * x + dy * y for x, y in (VECTORS[facing], VECTORS[right]))
    across = AHEAD[right] if aside > 0 else -AHEAD[right]
    return tuple(
        origin + step * AHEAD[facing] + (2 * abs(aside) * step + ahead - 1) // (2 * ahead) * across
        for step in range(1, length + 1)
    )


def is_stopped(ground: Ground, last: Square, square: Square) -> bool:
    """Whether a wall lies between one square of a strip and the next."""
    if square not in ground.floor:
        return True
    within_marker = ground.marker and {last, square}.issubset(ground.marker.squares)
    return not within_marker and ground.squeezed(last, square - last)


def reach(ground: Ground, origin: Square, squares: tuple[Square, ...]) -> list[Square]:
    """As far as a strip is sure to have a way: up to a wall, or onto a door or a marker."""
    reached: list[Square] = []
    for last, square in zip((origin, *squares), squares, strict=False):
        if is_stopped(ground, last, square) or (reached and last not in ground.passable):
            break
        reached.append(square)
    return reached


def muzzles(piece: Model, square: Square, length: int) -> tuple[Square, ...]:
    """Those of its squares from which a strip could reach this one."""
    return tuple(
        own
        for own in sorted(piece.squares)
        if sight.in_fire_arc(own, piece.facing, square) and span(own, square) <= length
    )


def fire(
    table: Play, piece: Model, weapon: Weapon, aimed: bool, square: Square, target: Model | None
) -> None:
    for each in target.squares if target else (square,):
        if origins := muzzles(piece, each, shooting.reach_of(weapon, aimed)):
            table.push(Muzzle(piece.id, weapon, aimed, each, origins))
            return


class Muzzle(ModelChoice, frozen=True):
    """A model in cover picks the square that the strip starts from."""

    prompt = "muzzle"
    rule = "crusade.cover.sight"
    chore = True

    weapon: Weapon
    aimed: bool
    square: Square
    origins: tuple[Square, ...]

    def options(self, table: Play) -> Sequence[Action]:
        return [*map(Point, self.origins)]

    def squares_from(self, piece: Model, origin: Square) -> tuple[Square, ...]:
        return strip(origin, piece.facing, self.square, shooting.reach_of(self.weapon, self.aimed))

    def take(self, table: Play, action: Point) -> None:
        battle, origin = table.state.field, action.square
        piece = self.model(table)
        blow = firing.discharge(table, piece, self.weapon, self.aimed, origin, self.square)
        squares = self.squares_from(piece, origin)
        blasts.announce(table, blow, reach(battle.ground, origin, squares), PLASMA)
        occupied = self.square in battle.at or self.square in battle.ground.objects
        first = self.square if occupied else NOWHERE
        table.push(Bolt(blow, origin, squares, first, (piece.id,)))


class Bolt(Impact, frozen=True):
    """It has got as far as `square`, and goes on to the next."""

    ahead: tuple[Square, ...]
    first: Square
    """The square whose target tests the ammunition, if not the first to be met."""
    struck: tuple[str, ...]
    breached: tuple[Square, ...] = ()
    """The squares of a marker that this bolt has rolled against."""

    def stopped(self, portal: Square) -> Step:
        return hits.AmmoRoll(self.blow)

    def run(self, table: Play) -> None:
        battle, blow = table.state.field, self.blow
        ground = battle.ground
        wrecked = self.square in self.breached and self.square not in ground.objects
        blocked = self.square != blow.origin and self.square not in ground.passable and not wrecked
        if blocked or not self.ahead or is_stopped(ground, self.square, self.ahead[0]):
            table.push(hits.AmmoRoll(blow))
            return
        square, rest = self.ahead[0], self.ahead[1:]
        if blasts.flush_out(table, (square,), self):
            return
        steps: list[Step] = []
        tests = self.first in (square, NOWHERE)
        models = [m for m in battle.occupants(square) if m.is_target and m.id not in self.struck]
        for model in models:
            steps += hits.strike(table, blow if tests and not steps else blow.tested, model)
        if square in ground.objects:
            steps.append(hits.Hit(blow if tests and not steps else blow.tested, "", square))
        marker = ground.marker if ground.objects.get(square) == "marker" else None
        onward = replace(
            self,
            breached=marker.squares if marker else self.breached,
            blow=blow.tested if tests and steps else blow,
            square=square,
            ahead=rest,
            struck=(*self.struck, *(model.id for model in models)),
        )
        goes_on = rest and not is_stopped(ground, square, rest[0])
        tested = goes_on and square in ground.plan.portals and span(blow.origin, square) > 1
        table.push(*steps, Flight((square,), onward) if tested else onward)

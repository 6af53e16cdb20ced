"""Area attacks: which squares they reach, and whom they strike there."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import RAYS, apart
from voidwreck.engine.squares import AROUND, NOWHERE, Square, span, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blips, hits, sight
from voidwreck.rules.crusade.actions import Point
from voidwreck.rules.crusade.blow import Blow
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.portals import Impact
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import MARINES

AREA_BLIPS = "crusade.area.blips"


def burst_area(ground: Ground, centre: Square) -> tuple[Square, ...]:
    """The centre, and then the squares round it that no wall or door shields."""
    ways = (w for w in AROUND if centre + w in ground.floor and not ground.squeezed(centre, w))
    return centre, *(centre + way for way in ways)


def cloud_area(ground: Ground, centre: Square) -> tuple[Square, ...]:
    """Smoke goes round corners."""
    return tuple(square for square in sight.block(centre) if square in ground.floor)


def near_side(ground: Ground, door: Square, origin: Square) -> tuple[Square, ...]:
    """The squares round a door that are on the shooter's side of it."""
    axis = 0 if door - 1 in ground.floor or door + 1 in ground.floor else 1
    side = apart(origin - door)[axis]
    return tuple(s for s in burst_area(ground, door) if apart(s - door)[axis] * side > 0)


def unshielded(ground: Ground, centre: Square, reach: int) -> tuple[Square, ...]:
    """The squares within reach that have no wall, closed door or marker in between."""

    def is_open(square: Square) -> bool:
        ray, passable = RAYS[square - centre], ground.passable
        if ray.span > reach or any(centre + place not in passable for place in ray.through):
            return False
        return all(centre + a in passable or centre + b in passable for a, b in ray.corners)

    return tuple(filter(is_open, ground.squares))


def models_on(battle: Battle, squares: Iterable[Square]) -> list[Model]:
    """Each once, in the order of the squares."""
    at, pieces = battle.at, battle.pieces
    return [*{n: pieces[n] for square in squares if square in at for n in at[square]}.values()]


def flush_out(table: Play, squares: Iterable[Square], then: Step, rule: str = AREA_BLIPS) -> bool:
    """Convert a blip on these squares, if there is one, and come back to the step."""
    blip = next((each for each in models_on(table.state.field, squares) if each.is_blip), None)
    if blip is not None:
        table.push(then)
        blips.convert(table, blip, MARINES, rule)
    return blip is not None


def announce(table: Play, blow: Blow, squares: Iterable[Square], rule: str) -> None:
    names = [*map(square_name, squares)]
    table.tell("crusade-blasted", rule, piece=blow.attacker, weapon=blow.weapon.id, squares=names)


def explode(table: Play, blow: Blow, squares: tuple[Square, ...], rule: str) -> None:
    announce(table, blow, squares, rule)
    table.push(Engulf(blow, squares))


class Burst(Impact, frozen=True):
    """A 3 by 3 blast, or a cloud of smoke."""

    seat: str = ""
    """Whose smoke it is, if its maker may have died first."""

    def run(self, table: Play) -> None:
        battle, blow, centre = table.state.field, self.blow, self.square
        ground = battle.ground
        if blow.weapon.target == "smoke":
            seat = self.seat or battle.pieces[blow.attacker].seat
            battle.ground = replace(ground, clouds=(*ground.clouds, (seat, centre)))
            cloud = [*map(square_name, cloud_area(ground, centre))]
            table.tell("crusade-smoke", "crusade.grenade.blind", squares=cloud)
            table.push(hits.AmmoRoll(blow))
        elif centre in ground.closed:
            table.push(hits.Hit(blow, "", centre), PastDoor(blow.tested, centre))
        else:
            area = burst_area(ground, centre)
            announce(table, blow, area, "crusade.area.burst")
            table.push(Engulf(blow, area, centre))


class PastDoor(Step, frozen=True):
    """The rest of a burst that was aimed at a door."""

    blow: Blow
    door: Square

    def run(self, table: Play) -> None:
        ground, door = table.state.field.ground, self.door
        if door in ground.passable:
            area = burst_area(ground, door)[1:]
        else:
            area = near_side(ground, door, self.blow.origin)
        announce(table, self.blow, (door, *area), "crusade.area.doors")
        table.push(Engulf(self.blow, area, door))


class Engulf(Choice, frozen=True):
    """Attack everything on the squares. It asks only which of the nearest targets comes first."""

    prompt = "first-target"
    rule = "crusade.ammo.area"
    chore = True

    blow: Blow
    squares: tuple[Square, ...]
    centre: Square = NOWHERE

    def chooser(self, table: Play) -> str:
        return table.state.field.pieces[self.blow.attacker].seat

    def about(self, table: Play) -> str:
        return self.blow.attacker

    def occupied(self, battle: Battle) -> list[Square]:
        objects = battle.ground.objects
        return [
            square
            for square in self.squares
            if square in objects or any(each.is_target for each in battle.occupants(square))
        ]

    def options(self, table: Play) -> Sequence[Action]:
        battle, blow = table.state.field, self.blow
        if any(each.is_blip for each in models_on(battle, self.squares)):
            return ()
        occupied = self.occupied(battle)
        if not occupied or not blow.ammo or blow.attacker not in battle.pieces:
            return [*map(Point, occupied[:1])]
        if self.centre in occupied:
            return [Point(self.centre)]
        least = sight.nearest(occupied, (blow.origin,))
        return [Point(s) for s in occupied if span(blow.origin, s) == least]

    def otherwise(self, table: Play) -> None:
        if not flush_out(table, self.squares, self):
            table.push(hits.AmmoRoll(self.blow))

    def take(self, table: Play, action: Point) -> None:
        battle, blow = table.state.field, self.blow
        attacker, objects = battle.pieces.get(blow.attacker), battle.ground.objects
        steps: list[Step] = []
        struck: set[object] = set()
        for square in dict.fromkeys((action.square, *self.occupied(battle))):
            weaker = blow.weapon.around is not None and square != self.centre
            here = blow.with_bonus(blow.weapon.around or 0, attacker) if weaker else blow
            for model in battle.occupants(square):
                if model.is_target and model.id not in struck:
                    struck.add(model.id)
                    steps += hits.strike(table, here.tested if steps else here, model)
            thing = "marker" if objects.get(square) == "marker" else square
            if square in objects and thing not in struck:
                struck.add(thing)
                steps.append(hits.Hit(here.tested if steps else here, "", square))
        table.push(*steps)

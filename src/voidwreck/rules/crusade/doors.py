"""Opening and closing doors, and destroying objects."""

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.crusade import revealing, sight, victory
from voidwreck.rules.crusade.actions import Door
from voidwreck.rules.crusade.catalogue import OBJECT_ARMOUR
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import BLIP, MARINES

DESTROYED = "crusade.object.destroyed"


def doors_in_reach(battle: Battle, piece: Model) -> list[Square]:
    if piece.square == ZONE:
        squares = battle.ground.plan.landings[piece.seat].exits
    elif piece.unit is BLIP:
        squares = sight.block(piece.square)[1:]
    else:
        squares = sight.front_squares(piece)
    return [*filter(battle.ground.doors.__contains__, squares)]


def door_options(battle: Battle, piece: Model) -> list[Action]:
    if not (doors := doors_in_reach(battle, piece)):
        return []
    return [Door(door) for door in doors if door in battle.ground.closed or door not in battle.at]


def operate(table: Play, piece: Model, door: Square) -> None:
    battle = table.state.field
    ground = battle.ground
    opening = door in ground.closed
    battle.ground = replace(ground, opened=tuple(sorted({*ground.opened} ^ {door})))
    args = {"square": square_name(door), "state": "open" if opening else "closed"}
    table.tell("crusade-door", "crusade.door.operate", piece=piece.id, **args)
    if opening:
        revealing.look_beyond(table, door, piece.id)


def armour_of(ground: Ground, square: Square) -> int:
    thing = ground.objects[square]
    return ground.marker.armour if ground.marker and thing == "marker" else OBJECT_ARMOUR[thing]


def may_target(ground: Ground, seat: str, square: Square) -> bool:
    """Whether there is an object on the square that this side may attack on purpose."""
    thing = ground.objects.get(square)
    return thing == "door" or (thing is not None and seat == MARINES)


def destroy(table: Play, square: Square, by: str) -> None:
    battle = table.state.field
    ground, name = battle.ground, square_name(square)
    thing = ground.objects[square]
    if thing == "door":
        battle.ground = replace(ground, destroyed=(*ground.destroyed, square))
        table.tell("crusade-door", DESTROYED, piece=by, square=name, state="destroyed")
        revealing.look_beyond(table, square, by)
    elif thing == "cell":
        battle.ground = replace(ground, cells=tuple(s for s in ground.cells if s != square))
        table.tell("crusade-wrecked", DESTROYED, square=name, thing=thing)
    else:
        assert ground.marker is not None
        battle.ground = replace(ground, marker=replace(ground.marker, wrecked=True))
        table.tell("crusade-wrecked", DESTROYED, square=name, thing=ground.marker.card)
        victory.take_objective(table, ground.marker.card, "destroyed")

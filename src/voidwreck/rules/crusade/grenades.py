"""Throwing grenades, their bounce and scatter, and placing melta bombs."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Pool
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import ROW, Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blasts, cover, doors, hits, reactions, shooting, sight
from voidwreck.rules.crusade.actions import Dive, Plant, Point, Throw
from voidwreck.rules.crusade.blow import Blow, blow_of
from voidwreck.rules.crusade.catalogue import Catalogue
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.portals import Flight, Impact, portals_between
from voidwreck.rules.crusade.prompts import Choice, ModelChoice
from voidwreck.rules.crusade.rolls import BAD, NEUTRAL, Roll
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ENEMY, Weapon

SCATTER = (-ROW - 1, -ROW, -ROW + 1, 1, ROW + 1, ROW, ROW - 1, -1, 0, 0, 0, 0)
"""What each face of the die adds to a square."""
THROW = "crusade.grenade.throw"


def carried(lists: Catalogue, piece: Model) -> list[Weapon]:
    """The grenades that it could use now, melta bombs included."""
    if not piece.can_see or piece.prone or "phased" in piece.marks:
        return []
    return [lists.weapons[name] for name in piece.unit.grenades]


def thrown(lists: Catalogue, piece: Model) -> list[Weapon]:
    return [each for each in carried(lists, piece) if "melta" not in each.traits]


def grenade_options(table: Play, piece: Model) -> list[Action]:
    battle, actions = table.state.field, list[Action]()
    squares: dict[int, list[Square]] = {}
    for grenade in carried(table.rules.lists, piece):
        reach = shooting.reach_of(grenade, aimed=True)
        if "melta" in grenade.traits:
            front = sight.front_squares(piece)
            actions += (Plant(square) for square in front if _can_mine(battle, piece, square))
            continue
        if reach not in squares:
            seen = shooting.aimable(battle, piece, reach)
            open_ = filter(battle.ground.passable.__contains__, seen)
            squares[reach] = shooting.fair_game(battle, piece, open_)
        actions += map(Throw, repeat(grenade.id), squares[reach])
    return actions


def mined_model(battle: Battle, piece: Model, square: Square) -> Model | None:
    enemies = (each for each in battle.occupants(square) if each.seat != piece.seat)
    return next((each for each in enemies if each.unit.unmanoeuvrable and each.is_target), None)


def _can_mine(battle: Battle, piece: Model, square: Square) -> bool:
    return doors.may_target(battle.ground, piece.seat, square) or bool(
        square in battle.at and mined_model(battle, piece, square)
    )


def scattered(ground: Ground, square: Square, face: int) -> Square:
    """Where a grenade goes."""
    landing = square + SCATTER[face - 1]
    return landing if landing in ground.neighbours(square) else square


def throw(table: Play, piece: Model, grenade: Weapon, square: Square, may_dive: bool) -> None:
    battle = table.state.field
    line = shooting.line_of_fire(battle, piece, grenade, True, square, None)
    assert line is not None
    args = {"weapon": grenade.id, "square": square_name(square)}
    table.tell("crusade-thrown", THROW, piece=piece.id, **args)
    blow = blow_of(piece, grenade, grenade.main_volley)
    portals = portals_between(battle.ground, piece, line.origin, square)
    table.push(Flight(portals, Grenade(blow, square, piece.seat, line.origin, may_dive)))


class Grenade(Impact, frozen=True):
    """In flight from `origin` to `square`."""

    seat: str
    origin: Square
    may_dive: bool

    def path(self, to: Square) -> tuple[Square, ...]:
        return *(self.origin + place for place in RAYS[to - self.origin].through), to

    def stopped(self, portal: Square) -> Step:
        return Scatter(self, self.path(portal))

    def run(self, table: Play) -> None:
        table.push(Bounce(self))


class Bounce(Choice, frozen=True):
    prompt = "bounce"
    rule = THROW
    optional = True

    grenade: Grenade

    def chooser(self, table: Play) -> str:
        return self.grenade.seat

    def about(self, table: Play) -> str:
        return self.grenade.blow.attacker

    def options(self, table: Play) -> Sequence[Action]:
        return [*map(Point, table.state.field.ground.neighbours(self.grenade.square))]

    def take(self, table: Play, action: Point) -> None:
        grenade = self.grenade
        table.tell("crusade-bounced", THROW, square=square_name(action.square))
        table.push(Scatter(grenade, (*grenade.path(grenade.square), action.square)))

    def otherwise(self, table: Play) -> None:
        table.push(Scatter(self.grenade, self.grenade.path(self.grenade.square)))


class Scatter(Roll, frozen=True):
    rule = "crusade.grenade.scatter"

    grenade: Grenade
    path: tuple[Square, ...]
    """Every square that it has passed; it lies on the last."""

    def concerns(self, table: Play) -> Iterable[str]:
        beneath = table.state.field.at.get(self.path[-1], ())
        return self.grenade.blow.attacker, *self.grenade.aimed_at(table), *beneath

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        square = scattered(table.state.field.ground, self.path[-1], faces[0])
        harmful = self.grenade.blow.weapon.target != "smoke"
        return BAD if harmful and sight.within(hero, (square,), 1) else NEUTRAL

    def settle(self, table: Play, faces: Pool) -> None:
        battle, grenade = table.state.field, self.grenade
        square = scattered(battle.ground, self.path[-1], faces[0])
        result = "stays" if square == self.path[-1] else "moves"
        self.report(table, "crusade-scattered", faces, square=square_name(square), result=result)
        table.push(blasts.Burst(grenade.blow, square, grenade.seat))
        if grenade.may_dive:
            seat, thrower = ENEMY[grenade.seat], grenade.blow.attacker
            waiting = reactions.witnesses(battle, seat, (*self.path, square))
            table.push(reactions.Reactions(seat, thrower, (*waiting.items(),), grenade=square))


def melta_blow(lists: Catalogue, piece: Model) -> Blow:
    bomb = next(each for each in carried(lists, piece) if "melta" in each.traits)
    return blow_of(piece, bomb, bomb.main_volley)


def plant(table: Play, piece: Model, square: Square) -> None:
    blow = melta_blow(table.rules.lists, piece)
    target = mined_model(table.state.field, piece, square)
    table.tell(
        "crusade-planted", "crusade.grenade.melta", piece=piece.id, square=square_name(square)
    )
    steps = hits.strike(table, blow, target) if target else [hits.Hit(blow, "", square)]
    table.push(MeltaDive(piece.id), *steps)


class MeltaDive(ModelChoice, frozen=True):
    prompt = "melta-dive"
    rule = "crusade.grenade.melta-dive"
    optional = True

    def options(self, table: Play) -> Sequence[Action]:
        return cover.dive_options(table.state.field, self.model(table))

    def take(self, table: Play, action: Dive) -> None:
        piece = self.model(table)
        cover.drop(table, piece, action.square, piece.facing, "crusade.grenade.melta-dive")

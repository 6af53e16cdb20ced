"""The board as one piece finds it: what it sees from each square, and what it risks there."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from voidwreck.engine.rays import RAYS, Ray
from voidwreck.engine.squares import AROUND, FACINGS, Square
from voidwreck.players.tactician.crusade import chances
from voidwreck.players.tactician.crusade.chances import assumed, blow_from, duel, kills
from voidwreck.players.tactician.crusade.chart import Distances, Vista
from voidwreck.players.tactician.crusade.orders import CONTACT, Orders
from voidwreck.rules.crusade import reactions, shooting, sight
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.portals import Flight, portals_between
from voidwreck.rules.crusade.units import ALIENS, MARINES

T = TypeVar("T")

ANY = 0b1111
"""A set of facings has a bit for each."""
FOES, HORIZON = 9, 30
"""Only so many enemies are reckoned with, within this range."""
SELF_REGARD = {MARINES: 0.9, ALIENS: 0.9}
"""The share of its price at which a piece holds its own life."""
FATED = 0.6
"""A hero with a fate point can afford to be bolder."""
CAUTION = {MARINES: 0.35, ALIENS: 0.25}
"""The weight of what the enemy might do next turn, against what is certain now."""
PACE, HASTE = {MARINES: 0.45, ALIENS: 0.12}, 0.25
"""What a step towards the goal is worth, and what each round of waiting adds."""
LANE = 7
"""The steps of an enemy's approach that are counted for reaction fire."""
SECOND_LINE = 4
"""The enemy is unlikely to come for a piece this many steps behind the foremost."""
ALERT = 0.4
"""What facing the right way is worth, even with no enemy near."""
HUDDLE = 1.0
"""What a Tyranid pays for each neighbour, since one grenade would catch both."""
BLUFF = 0.5
"""That a blip on overwatch has no gun, or faces another way."""


class Foe(NamedTuple):
    model: Model
    worth: float
    steps: Distances
    vista: Vista
    reach: int
    """The steps from which it can strike in one action."""
    blow: float
    """That it kills the piece in close combat, less a share of its own risk."""
    snap: int
    aimed: int
    """Its ranges."""
    shot: tuple[float, float]
    """That one shot kills the piece, exposed and in cover."""
    alert: float
    share: float
    """That it picks this piece rather than a comrade."""
    hidden: bool


class Sighting(NamedTuple):
    foe: Foe
    origin: Square
    square: Square
    ray: Ray
    through: float
    """That a shot passes the portals; 0 for a neighbour that only a blow can reach."""
    sheltered: bool


class _Memo(dict[Square, T]):
    """Far cheaper to make than a `functools.cache`, and a survey is short-lived."""

    def __init__(self, reckon: Callable[[Square], T]) -> None:
        self._reckon = reckon

    def __missing__(self, square: Square) -> T:
        found = self[square] = self._reckon(square)
        return found


class Survey:
    def __init__(self, orders: Orders, piece: Model) -> None:
        self.orders, self.piece = orders, piece
        self.battle, self.lists = orders.battle, orders.table.rules.lists
        self.nerve = 1 / (1 + 0.4 * orders.urge)
        temper = orders.temper
        self.life = chances.worth(self.lists, piece) * SELF_REGARD[piece.seat] * self.nerve
        self.life *= temper.regard * (FATED if piece.fate else 1)
        self._dread = CAUTION[piece.seat] * temper.caution * self.life
        self.pace = PACE[piece.seat] * temper.pace + HASTE * orders.urge
        self.pace *= 2 if orders.errand == "leave" else 1
        self._wary = self.nerve * temper.watch
        self._body = piece
        """A blip knows what it hides."""
        if piece.is_blip:
            self._body = replace(piece, unit=self.lists.unit(orders.hidden_in(piece)[0]))
        here = piece.square if piece.on_board else self._doorway()
        ranged = sorted((RAYS[e.square - here].span, e.id, e) for e in orders.enemies)
        self.foes = [self._foe(each) for span, _, each in ranged[:FOES] if span <= HORIZON]
        self.sightings = _Memo(self._sightings).__getitem__
        self.survival = _Memo(self._survival).__getitem__
        self.guard = _Memo(self._guard).__getitem__
        self._gun = _, chance, prize = self._own_gun()
        self.lurks = piece.is_blip and chance > 0
        self.best_guard = 0 if piece.is_blip and not self.lurks else ALERT
        if self.best_guard and orders.front[here] <= CONTACT + piece.unit.speed + 2:
            self.best_guard += self._wary * (
                0.1 * self.life + 0.5 * prize * (1 - (1 - chance) ** LANE)
            )

    def _doorway(self) -> Square:
        return self.battle.ground.plan.landings[self.piece.seat].exits[0]

    def _foe(self, enemy: Model) -> Foe:
        model, victim = assumed(enemy), self._body
        reach = model.unit.speed + 2
        steps = self.orders.chart.distances(enemy.squares, CONTACT)
        wins, loses = duel(model.unit, victim.unit)
        snap = aimed = 0
        shot = 0.0, 0.0
        for gun in shooting.loaded(self.lists, model, aimed=True)[:1]:
            snap, aimed = shooting.reach_of(gun, False), shooting.reach_of(gun, True)
            blow = blow_from(model, gun, not snap)
            shot = kills(blow, victim), kills(blow, victim, sheltered=True)
        alert = 1 - BLUFF * enemy.is_blip if enemy.watch else chances.reacts(model.unit)
        friends = sum(steps[each.square] <= reach for each in self.orders.fit)
        others = friends - (steps[self.piece.square] <= reach)
        return Foe(
            model,
            chances.worth(self.lists, enemy),
            steps,
            self.orders.chart.vista(enemy.squares),
            reach,
            max(0, wins - loses / 2),
            snap,
            aimed,
            shot,
            alert * reactions.is_alert(self.battle, enemy),
            1 / (1 + others / 2),
            enemy.is_blip,
        )

    def _own_gun(self) -> tuple[int, float, float]:
        """Its snap range, its chance against the nearest enemy, and what that one is worth."""
        guns = shooting.loaded(self.lists, self._body, aimed=False)
        if not guns or not self.foes:
            return 0, 0, 0
        foe = self.foes[0]
        chance = kills(blow_from(self._body, guns[0], False), foe.model)
        return shooting.reach_of(guns[0], False), chance, foe.worth * foe.share

    def is_clear(self, origin: Square, target: Square) -> bool:
        return sight.is_clear(self.battle, self.piece, origin, target, RAYS[target - origin])

    def through(self, origin: Square, target: Square) -> float:
        portals = self.battle.ground.plan.portals
        if not any(origin + place in portals for place in RAYS[target - origin].through):
            return 1
        viewer = Model("", self.piece.unit, "", origin)
        return Flight.CHANCE ** len(portals_between(self.battle.ground, viewer, origin, target))

    def _sightings(self, origin: Square) -> list[Sighting]:
        """The enemies with an open line to a square, whichever way anyone faces."""
        found = []
        battle, piece = self.battle, self.piece
        for foe in self.foes if origin != ZONE else ():
            if not foe.vista[origin]:
                continue
            squares = foe.model.squares
            seen = [
                s for s in squares if sight.is_clear(battle, piece, origin, s, RAYS[s - origin])
            ]
            if seen and seen[0] != origin:
                ray, through = RAYS[seen[0] - origin], self.through(origin, seen[0])
                found.append(Sighting(foe, origin, seen[0], ray, through, len(seen) < len(squares)))
            elif (ray := RAYS[squares[0] - origin]).span == 1:
                found.append(Sighting(foe, origin, squares[0], ray, 0, False))
        return found

    def reply(self, seen: Sighting, sheltered: bool) -> float:
        """That this enemy's reaction to one step or shot kills the piece."""
        foe, back = seen.foe, RAYS[seen.origin - seen.square]
        facing = ANY if foe.hidden else 1 << foe.model.facing
        if not foe.alert or not (back.wide & facing or back.span == 1):
            return 0
        in_range = back.span <= (foe.aimed if foe.model.watch else foe.snap)
        risk = max(foe.shot[sheltered] * seen.through * in_range, foe.blow * (back.span == 1))
        return foe.alert * risk * (1 if back.narrow & facing else 0.3)

    def _survival(self, square: Square) -> float:
        return 1 - self.fire(square) if self.foes and self.sightings(square) else 1

    def fire(self, square: Square, sheltered: bool = False) -> float:
        """That the reactions to one step or shot on a square kill the piece."""
        alive = 1.0
        for seen in self.sightings(square):
            alive *= 1 - self.reply(seen, sheltered)
        return 1 - alive

    def danger(self, square: Square, sheltered: bool = False) -> float:
        """That the piece dies on a square in the enemy's next turn."""
        lines = {seen.foe.model.id: seen for seen in self.sightings(square)}
        alive = 1.0
        for foe in self.foes:
            steps, shot, seen = foe.steps[square], foe.shot[sheltered], lines.get(foe.model.id)
            if steps <= foe.reach:
                risk = max(foe.blow, shot) * (1 - steps / (1.6 * foe.reach))
            else:
                risk = 0.15 * max(foe.blow, shot) * (steps <= CONTACT)
            if seen and seen.ray.span <= foe.aimed:
                shots = 2 if seen.ray.span <= foe.snap else 1
                risk = max(risk, 1 - (1 - shot * seen.through) ** shots)
            alive *= 1 - risk * foe.share
        return 1 - alive

    def _guard(self, square: Square) -> tuple[list[float], list[float]]:
        """By facing, what being ready for the enemy is worth: as it is, and on overwatch."""
        orders = self.orders
        steps = orders.front[square]
        threatened = steps <= CONTACT
        way = orders.front if threatened and orders.errand != "leave" else orders.goal
        lane = orders.chart.route(square, way, LANE if threatened else 2)
        reach, chance, prize = self._gun
        shots, faces = [0] * len(FACINGS), [0.0] * len(FACINGS)
        for index, step in enumerate(lane):
            ray = RAYS[step - square]
            if index and not self.is_clear(square, step):
                break
            for facing in FACINGS:
                if ray.narrow >> facing & 1:
                    shots[facing] += ray.span <= reach
                    faces[facing] += (0.6, 0.4, 0)[min(index, 2)]
        if not threatened:
            calm = [ALERT * each for each in faces]
            return calm, calm
        likely = (0.5 if steps <= 9 else 0.2) * self._wary
        likely *= 0.25 if steps > orders.closest + SECOND_LINE else 1
        facing_it = ALERT + 0.2 * likely * self.life

        def values(alert: float) -> list[float]:
            return [
                facing_it * face + likely * prize * (1 - (1 - alert * chance) ** count)
                for face, count in zip(faces, shots, strict=True)
            ]

        return values(chances.reacts(self.piece.unit)), values(1)

    def progress(self, distance: float) -> float:
        return -self.pace * max(distance, self.orders.leash)

    @cached_property
    def shirking(self) -> float:
        """What it costs to stay in the entry zone. A side with nobody on the board has lost."""
        holding = len(self.battle.on_board(self.piece.seat))
        return 3 * self.pace + self.life * (0.5 + 4 / (1 + holding) ** 2)

    def footing(self, square: Square, sheltered: bool = False) -> float:
        """What it is worth to end the turn on a square, facing aside."""
        value = self.progress(self.orders.distance(square))
        if square == ZONE:
            return value - self.shirking
        if square in self.battle.ground.plan.doors or square in self.battle.ground.plan.portals:
            value -= self.pace * (0.6 if self.piece.unit.unmanoeuvrable else 0.2)
        if self.piece.seat == ALIENS and self.orders.front[square] <= CONTACT:
            beside = (self.battle.at.get(square + way, ()) for way in AROUND)
            value -= HUDDLE * self.nerve * sum(n != self.piece.id for at in beside for n in at)
        return value - self._dread * self.danger(square, sheltered) if self.foes else value

"""What an attack would reach, and its exact chance of killing each model there."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from voidwreck.engine.dice import SURE
from voidwreck.engine.squares import Square, span
from voidwreck.rules.crusade import blasts, deathspitter, grenades, hits, plasma, shooting
from voidwreck.rules.crusade.blow import Blow, blow_of
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.odds import hit_chance
from voidwreck.rules.crusade.portals import PASSES_ON
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12, Weapon

FACE = Fraction(1, D12)
THROUGH = (D12 - PASSES_ON + 1) * FACE
_FACES = range(1, D12 + 1)


def kill_chance(target: Model, blow: Blow, sheltered: bool = False) -> Fraction:
    chance = hit_chance(blow.dice, hits.need_against(target, blow, sheltered))
    if "field" not in target.marks:
        return chance
    return (1 - FACE) * chance + FACE * kill_chance(target.unmarked("field"), blow, sheltered)


class Forecast:
    """It assumes that nobody dives or slips away, and that a grenade is not bounced."""

    def __init__(self, table: Play, piece: Model, blow: Blow, square: Square) -> None:
        self.table, self.battle, self.piece = table, table.state.field, piece
        self.blow, self.square = blow, square
        self.area: tuple[Square, ...] = ()
        """What it covers if it lands where it is aimed."""
        self.kills: dict[str, Fraction] = defaultdict(Fraction)
        self.destroys = Fraction(0)
        """The object on the square aimed at."""
        self.portals = 0
        self.sheltered = False

    def bullet(self, weight: Fraction, target: Model | None) -> None:
        if target is not None:
            self.kills[target.id] = weight * kill_chance(target, self.blow, self.sheltered)
        else:
            self.destroys = weight * self._breaks(self.square, self.blow)

    def burst(self, weight: Fraction, centre: Square) -> None:
        ground = self.battle.ground
        area = blasts.burst_area(ground, centre)
        if self.blow.weapon.target == "smoke":
            area = blasts.cloud_area(ground, centre)
        elif centre in ground.closed:
            breaks = self._breaks(centre, self.blow)
            self._engulf(weight * breaks, centre, area)
            area = centre, *blasts.near_side(ground, centre, self.blow.origin)
            self._engulf(weight * (1 - breaks), centre, area)
        else:
            self._engulf(weight, centre, area)
        if centre == self.square:
            self.area = area

    def scatter(self, weight: Fraction, centre: Square) -> None:
        landings = [grenades.scattered(self.battle.ground, centre, face) for face in _FACES]
        for landing in dict.fromkeys(landings):
            self.burst(weight * landings.count(landing) * FACE, landing)

    def spit(self, weight: Fraction, centre: Square) -> None:
        splashes = deathspitter.Splashes(self.blow.with_bonus(0, self.piece), centre)
        landings = splashes.landings(self.table, tuple(_FACES))
        for model in self._targets((centre, *landings)):
            main = kill_chance(model, self.blow) * (centre in model.squares)
            wet = sum(each in model.squares for each in landings) * FACE
            spared = (1 - main) * (1 - wet * kill_chance(model, splashes.blow)) ** 2
            self.kills[model.id] += weight * (1 - spared)
        if centre == self.square:
            self.area = (centre,)
            splash = landings.count(centre) * FACE * self._breaks(centre, splashes.blow)
            spared = (1 - self._breaks(centre, self.blow)) * (1 - splash) ** 2
            self.destroys = weight * (1 - spared)

    def bolt(self, squares: tuple[Square, ...]) -> None:
        ground, origin, weight = self.battle.ground, self.blow.origin, SURE
        self.area = tuple(plasma.reach(ground, origin, squares))
        for last, square in zip((origin, *squares), squares, strict=False):
            if plasma.is_stopped(ground, last, square):
                return
            for model in self._targets((square,)):
                if model.id != self.piece.id and model.id not in self.kills:
                    self.kills[model.id] = weight * kill_chance(model, self.blow)
            breached = ground.objects.get(last) == ground.objects.get(square) == "marker"
            breaks = SURE if breached else self._breaks(square, self.blow)
            if square == self.square:
                self.destroys = weight * breaks
            if square not in ground.passable:
                weight *= breaks
            if square in ground.plan.portals and span(origin, square) > 1:
                weight *= THROUGH

    def _targets(self, squares: Iterable[Square]) -> list[Model]:
        return [each for each in blasts.models_on(self.battle, squares) if each.is_target]

    def _breaks(self, square: Square, blow: Blow) -> Fraction:
        ground = self.battle.ground
        if square not in ground.objects:
            return Fraction(0)
        return hit_chance(blow.dice, hits.need_to_destroy(ground, square, blow))

    def _engulf(self, weight: Fraction, centre: Square, area: tuple[Square, ...]) -> None:
        blow, marker = self.blow, self.battle.ground.marker
        around = blow.weapon.around
        weaker = blow if around is None else blow.with_bonus(around, self.piece)
        for model in self._targets(area):
            here = blow if centre in model.squares else weaker
            self.kills[model.id] += weight * kill_chance(model, here)
        thing = marker.squares if marker and self.square in marker.squares else (self.square,)
        if not set(thing).isdisjoint(area):
            self.destroys += weight * self._breaks(self.square, blow if centre in thing else weaker)


def of_shot(
    table: Play, piece: Model, weapon: Weapon, aimed: bool, square: Square, target: Model | None
) -> Forecast | None:
    """At a model, or else at a square. None if there is no line of fire."""
    volley = weapon.volley(aimed)
    assert volley is not None
    if weapon.target == "line":
        return _of_bolt(table, piece, weapon, aimed, target.squares if target else (square,))
    line = shooting.line_of_fire(table.state.field, piece, weapon, aimed, square, target)
    if line is None:
        return None
    is_thrown = weapon.id in piece.unit.grenades
    blow = blow_of(piece, weapon, volley, *(() if is_thrown else (line.origin,)))
    found = Forecast(table, piece, blow, line.square)
    found.portals, found.sheltered = len(line.portals), line.sheltered
    arrives = THROUGH ** len(line.portals)
    if weapon.target == "single":
        found.bullet(arrives, target)
        return found
    land = found.scatter if is_thrown else found.spit if weapon.target == "splash" else found.burst
    for passed, portal in enumerate(line.portals):
        land(THROUGH**passed * (1 - THROUGH), portal)
    land(arrives, line.square)
    return found


def _of_bolt(
    table: Play, piece: Model, weapon: Weapon, aimed: bool, squares: tuple[Square, ...]
) -> Forecast | None:
    volley = weapon.volley(aimed)
    assert volley is not None
    for square in squares:
        for own in plasma.muzzles(piece, square, volley.range):
            found = Forecast(table, piece, blow_of(piece, weapon, volley, own), square)
            found.bolt(plasma.strip(own, piece.facing, square, volley.range))
            return found
    return None


def of_bomb(table: Play, piece: Model, square: Square) -> Forecast:
    found = Forecast(table, piece, grenades.melta_blow(table.rules.lists, piece), square)
    found.bullet(SURE, grenades.mined_model(table.state.field, piece, square))
    return found

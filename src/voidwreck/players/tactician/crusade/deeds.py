"""What a piece could do on a spot with the points that it has left, and what each is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import NOWHERE, Square, opposite
from voidwreck.players.tactician.crusade import artefacts, blasts, chances
from voidwreck.players.tactician.crusade.chances import blow_from, duel, hit, kills
from voidwreck.players.tactician.crusade.reach import Spot
from voidwreck.players.tactician.crusade.survey import ANY, Sighting, Survey
from voidwreck.rules.crusade import close_combat, doors, grenades, movement, shooting
from voidwreck.rules.crusade.actions import Attack, Door, Fire, Plant, Shoot, Smash, Throw
from voidwreck.rules.crusade.close_combat import AHEAD, POUNCE_RANGE, REAR, SIDE
from voidwreck.rules.crusade.model import ZONE
from voidwreck.rules.crusade.units import MARINES, Weapon

RIDDANCE = 1.3
"""A dead enemy is worth more than its price, since it will not strike back."""
RELOAD = 3
"""What emptying a gun costs."""


class Deed(NamedTuple):
    value: float
    facings: int
    """A bit for each facing that allows it."""
    action: Action


class Deeds:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._orders = survey, survey.orders
        piece, lists, ground = survey.piece, survey.lists, survey.battle.ground
        self._piece = piece
        upright = replace(piece, prone=False)
        self._guns = {
            aimed: [g for g in shooting.loaded(lists, upright, aimed) if g.target != "missile"]
            for aimed in (False, True)
        }
        self._grenades = grenades.carried(lists, upright)
        self._fights = close_combat.can_fight(upright)
        self._things = [square for square in ground.objects if survey.orders.prize(square) > 0]
        self._doorsteps = survey.orders.doorsteps
        self._thrown: dict[tuple[str, Square], float] = {}

    def is_lively(self, spot: Spot) -> bool:
        """Whether there could be anything to do there without a ready-weapon action."""
        if spot.square in self._doorsteps or self._things or self._orders.errand == "leave":
            return True
        return bool(self._survey.foes and self._survey.sightings(spot.square))

    def at(self, spot: Spot, kind: str, left: int) -> Iterator[Deed]:
        if left and spot.square in self._doorsteps:
            yield from self._doors(spot, kind, left)
        if spot.square == ZONE or self._piece.is_blip:
            return
        if left and self._orders.errand == "leave":
            yield from self._withdrawal(spot, left)
        if not self._survey.foes and not self._things:
            return
        if kind == "ready":
            yield from self._shots(spot, True, 1)
            yield from self._bombs(spot)
            for value, action in artefacts.uses(self._survey, spot.square):
                yield Deed(value, ANY, action)
        elif kind == "pounce":
            yield from self._blows(spot, 1, POUNCE_RANGE)
        elif left and kind != "reload":
            if self._fights:
                yield from self._blows(spot, left)
                yield from self._smashes(spot, left)
            if kind == "advance":
                yield from self._shots(spot, False, left)

    def _sightings(self, spot: Spot) -> list[Sighting]:
        seen = self._survey.sightings(spot.square)
        return seen if spot.cover == NOWHERE else seen + self._survey.sightings(spot.cover)

    def _doors(self, spot: Spot, kind: str, left: int) -> Iterator[Deed]:
        survey, orders, ground = self._survey, self._orders, self._survey.battle.ground
        here, distance = spot.square, orders.distance(spot.square)
        if here == ZONE:
            near = ground.plan.landings[self._piece.seat].exits
        else:
            near = orders.chart.links.get(here, ())
        for door in near:
            if door not in ground.closed or (orders.goal[door] >= distance and here != ZONE):
                continue
            beyond = orders.goal[door] - (left - 2)
            value = 0.9 * (survey.progress(beyond) - survey.progress(distance))
            if door in ground.plan.frontier:
                if orders.errand != "search" or not orders.is_prepared(door, self._piece):
                    continue
                value = survey.pace * (6 + (left > 1 and kind == "advance"))
            elif here == ZONE and left > 1:
                value += 0.6 * survey.shirking
            elif orders.goal[door] >= orders.leash:
                value = max(value, survey.pace / 2)
            any_way = here == ZONE or self._piece.is_blip
            yield Deed(value, ANY if any_way else RAYS[door - here].narrow, Door(door))

    def _withdrawal(self, spot: Spot, left: int) -> Iterator[Deed]:
        landing = self._survey.battle.ground.plan.landings[MARINES]
        if spot.square in landing.exits and spot.cover == NOWHERE:
            backs_out = left > 1 or not self._piece.unit.unmanoeuvrable
            facings = ANY if backs_out else 1 << opposite(landing.inward)
            yield Deed(self._survey.life + 10, facings, movement.WITHDRAW)

    def _exchange(self, gain: float, ends: float, risk: float, tries: int, dry: float = 0) -> float:
        """Up to so many tries, each of which may gain, be the last, or cost the piece its life."""
        each = gain - risk * self._survey.life - dry * RELOAD
        goes_on = (1 - ends) * (1 - risk) * (1 - dry)
        return each * sum(goes_on**n for n in range(tries if each > 0 else 1))

    def _risk(self, spot: Spot, target: Sighting | None = None, chance: float = 0) -> float:
        """Of the reactions to one attack, in which a slain target has no part."""
        sheltered = spot.cover != NOWHERE
        spared = chance * self._survey.reply(target, sheltered) if target else 0
        return max(0, self._survey.fire(spot.square, sheltered) - spared)

    def _shots(self, spot: Spot, aimed: bool, left: int) -> Iterator[Deed]:
        for gun in self._guns[aimed]:
            tries = 1 if aimed else left // shooting.snap_price(gun)
            reach = shooting.reach_of(gun, aimed) if tries and gun.target != "smoke" else 0
            for seen in self._sightings(spot):
                if seen.ray.span <= reach and shooting.suits(gun, seen.foe.model):
                    yield from self._shot(spot, gun, aimed, tries, seen)
            for square in self._things:
                ray = RAYS[square - spot.square]
                if 0 < ray.span <= reach and self._survey.is_clear(spot.square, square):
                    yield from self._shot_at_thing(spot, gun, aimed, tries, square)

    def _shot(
        self, spot: Spot, gun: Weapon, aimed: bool, tries: int, seen: Sighting
    ) -> Iterator[Deed]:
        blow, target = blow_from(self._piece, gun, aimed, seen.origin), seen.foe.model
        chance = kills(blow, target, seen.sheltered) * seen.through
        action: Action = Fire(gun.id, seen.square)
        facings = seen.ray.narrow
        if gun.target != "single":
            facing = facings.bit_length() - 1
            gain = blasts.shot(self._orders, blow, facing, seen.square) * seen.through
        elif seen.foe.hidden or not target.is_target:
            return
        else:
            gain, action = chance * seen.foe.worth, Shoot(gun.id, target.id)
        risk = self._risk(spot, seen, chance)
        if "slow" in gun.traits and not aimed:
            first = self._risk(spot)
            gain, risk = gain * (1 - first), min(1, risk + first)
        if gain > 0:
            dry = chances.runs_dry(blow)
            yield Deed(self._exchange(RIDDANCE * gain, chance, risk, tries, dry), facings, action)

    def _shot_at_thing(
        self, spot: Spot, gun: Weapon, aimed: bool, tries: int, square: Square
    ) -> Iterator[Deed]:
        orders, facings = self._orders, RAYS[square - spot.square].narrow
        blow = blow_from(self._piece, gun, aimed, spot.square)
        chance = blasts.wrecks(orders, blow, square)
        if gun.target == "single":
            gain = chance * orders.prize(square)
        else:
            gain = blasts.shot(orders, blow, facings.bit_length() - 1, square)
        if gain > 0:
            gain *= self._survey.through(spot.square, square)
            value = self._exchange(gain, chance, self._risk(spot), tries, chances.runs_dry(blow))
            yield Deed(value, facings, Fire(gun.id, square))

    def _blows(self, spot: Spot, left: int, reach: int = 1) -> Iterator[Deed]:
        unit, pounce = self._piece.unit, reach > 1
        for seen in self._sightings(spot):
            foe, target = seen.foe, seen.foe.model
            if seen.ray.span > reach or foe.hidden or (pounce and not seen.through):
                continue
            back, facing = RAYS[seen.origin - seen.square], 1 << target.facing
            side = AHEAD if back.narrow & facing else SIDE if back.wide & facing else REAR
            wins, loses = duel(unit, target.unit, side, target.prone, pounce)
            if side != AHEAD and spot.cost and not pounce:
                # It may turn to meet the attacker as he steps up.
                turns, (won, lost) = 0.8 * foe.alert, duel(unit, target.unit, AHEAD, target.prone)
                wins, loses = wins + turns * (won - wins), loses + turns * (lost - loses)
            risk = loses + (1 - loses) * self._risk(spot, seen, wins + loses)
            value = self._exchange(RIDDANCE * wins * foe.worth, wins, risk, min(left, 2))
            yield Deed(value, seen.ray.narrow, Attack(target.id))

    def _smashes(self, spot: Spot, left: int) -> Iterator[Deed]:
        unit = self._piece.unit
        for square in self._things:
            ray = RAYS[square - spot.square]
            if ray.span == 1:
                armour = doors.armour_of(self._survey.battle.ground, square)
                chance = hit(unit.dice, armour - unit.skill(unit.modifier))
                gain = chance * self._orders.prize(square)
                yield Deed(
                    self._exchange(gain, chance, self._risk(spot), left), ray.narrow, Smash(square)
                )

    def _bombs(self, spot: Spot) -> Iterator[Deed]:
        for bomb in self._grenades:
            if "melta" in bomb.traits:
                yield from self._meltas(spot, bomb)
            elif bomb.target == "area":
                yield from self._throws(spot, bomb)

    def _meltas(self, spot: Spot, bomb: Weapon) -> Iterator[Deed]:
        blow, orders = blow_from(self._piece, bomb, True), self._orders
        for seen in self._sightings(spot):
            target = seen.foe.model
            if seen.ray.span == 1 and target.unit.unmanoeuvrable and not seen.foe.hidden:
                chance = kills(blow, target)
                risk = self._risk(spot, seen, chance)
                value = self._exchange(RIDDANCE * chance * seen.foe.worth, chance, risk, 1)
                yield Deed(value, seen.ray.narrow, Plant(seen.square))
        for square in self._things:
            if (ray := RAYS[square - spot.square]).span == 1:
                gain = blasts.wrecks(orders, blow, square) * orders.prize(square)
                yield Deed(self._exchange(gain, 1, self._risk(spot), 1), ray.narrow, Plant(square))

    def _grenade_at(self, name: str, square: Square) -> float:
        if (name, square) not in self._thrown:
            blow = blow_from(self._piece, self._survey.lists.weapons[name], True)
            self._thrown[name, square] = blasts.grenade(self._orders, blow, square, self._piece.id)
        return self._thrown[name, square]

    def _throws(self, spot: Spot, bomb: Weapon) -> Iterator[Deed]:
        """At an enemy, or at a square from which it can be bounced onto him. None can fire back."""
        survey, here, reach = self._survey, spot.square, shooting.reach_of(bomb, True)
        ground = survey.battle.ground
        for foe in survey.foes:
            target = foe.model.square
            if not 2 < RAYS[target - here].span <= reach + 1:
                continue
            for square in (target, *ground.neighbours(target)):
                ray = RAYS[square - here]
                if ray.span <= reach and survey.is_clear(here, square):
                    gain = self._grenade_at(bomb.id, target) * survey.through(here, square) ** 2
                    yield Deed(RIDDANCE * gain, ray.narrow, Throw(bomb.id, square))
                    break

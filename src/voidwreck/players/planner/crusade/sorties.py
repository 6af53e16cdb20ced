"""Plans that look past one deed: to the next victim, the way back, and a second action."""

from collections.abc import Iterator

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import NOWHERE, Facing, Square
from voidwreck.players.planner.crusade.outlook import Outlook
from voidwreck.players.tactician.crusade import blasts
from voidwreck.players.tactician.crusade.activation import Activation, Mode, Option, Plan
from voidwreck.players.tactician.crusade.chances import blow_from, duel, kills, runs_dry
from voidwreck.players.tactician.crusade.deeds import RIDDANCE, Deed, Deeds
from voidwreck.players.tactician.crusade.orders import CONTACT, Orders
from voidwreck.players.tactician.crusade.reach import Spot
from voidwreck.rules.crusade import conduct, shooting
from voidwreck.rules.crusade.actions import Attack, Door, Fire, Shoot
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.units import Weapon

EXTRA_ACTION = 4.5
"""What one is worth if it is left for another piece."""
RAMPAGE = 0.4
"""The weight of the victims after the first."""


class Exploits(Deeds):
    _survey: Outlook

    def at(self, spot: Spot, kind: str, left: int) -> Iterator[Deed]:
        """A run-up leaves no more points for attacks than one action has."""
        return super().at(spot, kind, min(left, conduct.allowance(self._piece, kind)))

    def _blows(self, spot: Spot, left: int, reach: int = 1) -> Iterator[Deed]:
        for deed in super()._blows(spot, left, reach):
            assert isinstance(deed.action, Attack)
            yield deed._replace(value=deed.value + self._rampage(spot, deed.action.piece, left - 1))

    def _rampage(self, spot: Spot, first: str, left: int) -> float:
        """What the points that are left could do to those near the first victim."""
        survey, unit = self._survey, self._piece.unit
        alive = duel(unit, survey.battle.pieces[first].unit)[0]
        lives, total, here = survey.passage(spot.square, first), 0.0, spot.square
        others = [each for each in survey.foes if each.model.id != first and not each.hidden]
        while others and left > 0:
            foe = min(others, key=lambda each: each.steps[here])
            left -= (events := foe.steps[here])
            wins, loses = duel(unit, foe.model.unit)
            arrives = lives**events
            gain = arrives * RIDDANCE * wins * foe.worth - (1 - arrives * (1 - loses)) * survey.life
            if left < 0 or gain <= 0:
                break
            total, alive, here = total + alive * gain, alive * arrives * wins, foe.model.square
            others.remove(foe)
        return RAMPAGE * total

    def _shots(self, spot: Spot, aimed: bool, left: int) -> Iterator[Deed]:
        yield from super()._shots(spot, aimed, left)
        for gun in self._guns[aimed]:
            if aimed and gun.target == "area":
                yield from self._near_misses(spot, gun)

    def _near_misses(self, spot: Spot, gun: Weapon) -> Iterator[Deed]:
        """A burst beside an enemy catches him round a corner."""
        survey, here, reach = self._survey, spot.square, shooting.reach_of(gun, True)
        blow, ground = blow_from(self._piece, gun, True, here), survey.battle.ground
        for square in (each for foe in survey.foes for each in ground.neighbours(foe.model.square)):
            ray = RAYS[square - here]
            if 1 < ray.span <= reach and survey.is_clear(here, square):
                gain = blasts.shot(self._orders, blow, ray.narrow.bit_length() - 1, square)
                if (gain := RIDDANCE * gain * survey.through(here, square)) > 0:
                    value = self._exchange(gain, 1, self._risk(spot), 1, runs_dry(blow))
                    yield Deed(value, ray.narrow, Fire(gun.id, square))


class Sortie(Activation):
    surveyor, doer = Outlook, Exploits
    _survey: Outlook

    def __init__(self, orders: Orders, piece: Model) -> None:
        super().__init__(orders, piece)
        self._run_up = 0
        """The points of the first action, if it may be followed by a second."""
        self._doubles: list[Mode] = []
        """A run-up and a second action as one. The plan holds only the run-up."""

    def _has_second(self, modes: list[Mode]) -> bool:
        piece, orders = self._piece, self._orders
        begun = not modes[0].opening
        if piece.acted > begun or not piece.on_board or piece.is_blip or piece.unit.conditions:
            return False
        able = self._battle.extra > 0 and not {"no-extra", "tethered"}.intersection(
            piece.unit.traits
        )
        able = (able and "arrived" not in piece.marks) or "hero" in piece.unit.traits
        return able and self._battle.turn == piece.seat and orders.front[piece.square] <= CONTACT

    def _best(self, modes: list[Mode], halted: bool = False) -> Plan:
        if modes and not halted and self._has_second(modes):
            first = max(modes, key=lambda mode: mode.points)
            self._run_up = first.points
            unit = self._piece.unit
            kinds = ["advance", "ready"] if unit.guns else []
            kinds += ["charge"] if unit.dice > 2 or not unit.guns else []
            for kind in kinds:
                points = first.points + conduct.allowance(self._piece, kind)
                self._doubles.append(Mode(kind, points, first.opening, -EXTRA_ACTION))
        return super()._best([*modes, *self._doubles], halted)

    def _options(self, spots: list[Spot], modes: list[Mode]) -> list[Option]:
        def is_sound(option: Option) -> bool:
            """A run-up must lead to an attack that one action could not make."""
            _, _, _, action, spot, mode = option
            if mode not in self._doubles:
                return True
            alone = mode.points - self._run_up - (mode.kind != "ready")
            return action is not None and not isinstance(action, Door) and spot.cost > alone

        return [*filter(is_sound, super()._options(spots, modes))]

    def _steps(self, spot: Spot, facing: Facing, action: Action | None, mode: Mode) -> list[Action]:
        steps = super()._steps(spot, facing, action, mode)
        if mode not in self._doubles:
            return steps
        steps.pop()
        while spot.before and (spot.cost > self._run_up or not self._may_stop(spot)):
            spot = spot.before
            steps.pop()
        return steps

    def _ending(self, spot: Spot, action: Action | None, mode: Mode) -> float:
        """A piece that kills is rid of its victim, and may fall back."""
        stay = self._footing(spot)
        if not (struck := self._struck(spot, action)):
            return stay
        victim, chance, price = struck
        is_double = mode in self._doubles
        left = min(mode.points - spot.cost, mode.points - is_double * self._run_up)
        left = 0 if mode.kind == "ready" or spot.cover != NOWHERE else left - price
        rid = stay + self._survey.relief(spot.square, victim.id)
        rid = max(rid, self._refuge(spot, left, victim.id))
        if self._run_up and not is_double:
            further = (
                self._refuge(spot, left + self._piece.unit.speed + 2, victim.id) - EXTRA_ACTION
            )
            rid = max(rid, further)
        return stay + chance * (rid - stay)

    def _struck(self, spot: Spot, action: Action | None) -> tuple[Model, float, int] | None:
        """The victim, the chance that one attack kills him, and its points."""
        piece, battle = self._piece, self._battle
        if isinstance(action, Attack):
            victim = battle.pieces[action.piece]
            return victim, duel(piece.unit, victim.unit)[0], 1
        if isinstance(action, Shoot):
            victim = battle.pieces[action.piece]
        elif isinstance(action, Fire) and (there := battle.occupants(action.square)):
            victim = there[0]
        else:
            return None
        gun = shooting.main_weapon(self._survey.lists, action.weapon)
        chance = kills(blow_from(piece, gun, gun.snap is None, spot.square), victim)
        return victim, chance, shooting.snap_price(gun)

    def _way_back(self, spot: Spot) -> Iterator[Square]:
        """The way that it came, and then away from the enemy."""
        here, front = spot.square, self._orders.front
        while spot.before and spot.before.square != ZONE:
            spot = spot.before
            if spot.square != here:
                yield (here := spot.square)
        while True:
            free = (s for s in self._battle.ground.neighbours(here) if s not in self._battle.at)
            step = max(free, key=front.__getitem__, default=here)
            if front[step] <= front[here]:
                return
            yield (here := step)

    def _refuge(self, spot: Spot, points: int, slain: str) -> float:
        """The best footing to which it could fall back, less the fire on the way."""
        survey, heavy = self._survey, self._piece.unit.unmanoeuvrable
        best, alive = float("-inf"), survey.passage(spot.square, slain) ** (1 + heavy)
        for _, square in zip(range(points - heavy), self._way_back(spot), strict=False):
            alive *= survey.passage(square, slain)
            footing = survey.footing(square) + survey.relief(square, slain)
            start = survey.progress(self._orders.distance(square))
            best = max(best, start + alive * (footing - start) - (1 - alive) * survey.life)
        return best

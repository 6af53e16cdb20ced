"""Everywhere that a piece can get to with its points, by the quickest and the safest ways."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.squares import (
    AHEAD,
    FACINGS,
    NOWHERE,
    Facing,
    Square,
    facing_towards,
    opposite,
)
from voidwreck.players.tactician.crusade.orders import CONTACT
from voidwreck.players.tactician.crusade.survey import Survey
from voidwreck.rules.crusade import movement
from voidwreck.rules.crusade.actions import Cover, Creep, LeaveCover, Move, Stand, Turn
from voidwreck.rules.crusade.model import ZONE
from voidwreck.rules.crusade.sight import FRONT

ANY = tuple(FACINGS)
_FREELY: tuple[tuple[Facing, ...], ...] = (ANY,)
_FORWARD = [tuple((to,) for to in FACINGS if to != opposite(facing)) for facing in FACINGS]
SAFER = 0.03
"""A longer way is kept only if it improves the chance of arriving by this much."""


class Spot(NamedTuple):
    square: Square
    facings: tuple[Facing, ...]
    """Those that it may arrive with."""
    cost: int = 0
    alive: float = 1
    how: type[Action] = Action
    before: "Spot | None" = None
    cover: Square = NOWHERE
    """In cover, the one of its two squares that is out of sight."""


def steps_to(spot: Spot, facing: Facing) -> list[Action]:
    steps: list[Action] = []
    while (before := spot.before) is not None:
        how = spot.how
        if how is Move or how is LeaveCover:
            steps.append(how(spot.square, facing))
        elif how is Turn or how is Stand:
            steps.append(how(facing))
        elif how is Cover:
            steps.append(Cover(spot.cover if spot.square == before.square else spot.square, facing))
        else:
            steps.append(Creep(spot.square))
        if len(before.facings) == 1:
            facing = before.facings[0]
        elif before.square != spot.square:
            facing = facing_towards(before.square, spot.square)
        spot = before
    return steps[::-1]


class Reach:
    def __init__(self, survey: Survey, points: int, halted: bool = False) -> None:
        self._survey, self._points = survey, points
        battle, piece = self._battle, self._piece = survey.battle, survey.piece
        self._heavy = piece.unit.unmanoeuvrable
        self._walks = movement.can_move(piece) and not halted
        self._halted = halted
        self._safest: dict[object, float] = {}
        self._takes_cover = not piece.is_blip and any(f.shot[1] < f.shot[0] for f in survey.foes)
        orders = survey.orders
        remote = piece.on_board and orders.front[piece.square] > CONTACT
        self._marching = remote and not survey.sightings(piece.square)
        """With no enemy near, it need not look at steps that lose ground."""
        self._open = battle.ground.passable
        if piece.is_blip or piece.has("cowed"):
            origins = piece.squares or battle.ground.plan.landings[piece.seat].exits
            near = [s for s in survey.orders.chart.distances(origins, points) if s in self._open]
            self._open = frozenset(movement.allowed(battle, piece, near))

    def spots(self) -> list[Spot]:
        """The first is where it stands. It cannot stop on those that have company."""
        piece = self._piece
        start = Spot(piece.square, (piece.facing,), cover=piece.cover)
        if piece.cover != NOWHERE and not self._survey.sightings(piece.square):
            start = Spot(piece.cover, (piece.facing,), cover=piece.square)
        found: list[Spot] = []
        layers: list[dict[object, Spot]] = [{} for _ in range(self._points + 3)]
        layers[0][None] = start
        safest = self._safest
        for layer in layers[: self._points + 1]:
            for key, spot in layer.items():
                if spot.alive < safest.get(key, 0) + SAFER:
                    continue
                safest[key] = spot.alive
                found.append(spot)
                for step in self._onward(spot) if spot.cost < self._points else ():
                    place, later = (step.square, step.facings, step.cover), layers[step.cost]
                    if place not in later or step.alive > later[place].alive:
                        later[place] = step
        return found

    def _onward(self, spot: Spot) -> Iterator[Spot]:
        piece, here = self._piece, spot.square
        if spot.before is None and piece.prone:
            for facings in [(each,) for each in FACINGS] if self._heavy else [ANY]:
                yield self._then(spot, Stand, here, facings)
        elif spot.cover != NOWHERE:
            for own in piece.squares if spot.before is None and not self._halted else ():
                if not self._battle.company(piece, own):
                    yield self._then(spot, LeaveCover, own, spot.facings if self._heavy else ANY)
        elif not self._halted:
            if len(spot.facings) == 1 and here != ZONE and not piece.is_blip:
                for facing in FACINGS if not self._battle.company(piece, here) else ():
                    if facing != spot.facings[0]:
                        yield self._then(spot, Turn, here, (facing,))
            if self._walks and not (piece.has("blinded") and here != piece.square):
                yield from self._steps(spot)
                yield from self._shelter(spot)

    def _then(
        self, spot: Spot, how: type[Action], to: Square, facings: tuple[Facing, ...], price: int = 1
    ) -> Spot:
        alive = spot.alive * (1 - self._survey.fire(to)) if self._survey.foes else 1
        return Spot(to, facings, spot.cost + price, alive, how, spot)

    def _steps(self, spot: Spot) -> Iterator[Spot]:
        battle, here, facing = self._battle, spot.square, spot.facings[0]
        if here == ZONE:
            landing = battle.ground.plan.landings[self._piece.seat]
            squares, facing = landing.exits, landing.inward
        else:
            squares = self._survey.orders.chart.links.get(here, ())
        how, goal = Creep if self._piece.is_blip else Move, self._survey.orders.goal
        for square in squares:
            if square not in self._open or (self._marching and goal[square] > goal[here] + 1):
                continue
            if not self._heavy:
                price, ways = 1, _FREELY
            elif here != ZONE and square - here in FRONT[facing]:
                price, ways = 1, _FORWARD[facing]
            else:
                price, ways = 1 if here == ZONE else 2, ((facing,),)
            for facings in ways if spot.cost + price <= self._points else ():
                if spot.alive < self._safest.get((square, facings, NOWHERE), 0) + SAFER:
                    continue
                if square not in battle.at or self._crosses(spot, square):
                    yield self._then(spot, how, square, facings, price)

    def _crosses(self, spot: Spot, square: Square) -> bool:
        battle, mover = self._battle, replace(self._piece, square=spot.square, cover=NOWHERE)
        friendly = all(each.seat == mover.seat for each in battle.occupants(square))
        daring = friendly or spot.square == ZONE
        return daring and movement.can_cross(battle, mover, square, self._points - spot.cost)

    def _shelter(self, spot: Spot) -> Iterator[Spot]:
        """Cover at a corner: ducking half out of the enemy's sight, or leaning half into it."""
        survey, battle, here = self._survey, self._battle, spot.square
        if not self._takes_cover or here == ZONE or battle.company(self._piece, here):
            return
        for square in (here + way for way in AHEAD):
            if square not in self._open or square in battle.ground.cells:
                continue
            shown, hidden = (here, square) if survey.sightings(here) else (square, here)
            guns = [seen for seen in survey.sightings(shown) if seen.foe.shot[1] < seen.foe.shot[0]]
            if not guns or battle.company(self._piece, square):
                continue
            if not any(survey.is_clear(seen.square, hidden) for seen in guns):
                alive = spot.alive * (1 - survey.fire(shown, True))
                facings = spot.facings if self._heavy else ANY
                yield Spot(shown, facings, spot.cost + 1, alive, Cover, spot, hidden)

"""Everywhere that a piece can get to with its points, by the quickest and the safest ways."""

from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import (
    AHEAD,
    AROUND,
    FACINGS,
    NOWHERE,
    Facing,
    Square,
    facing_towards,
    opposite,
)
from voidwreck.players.tactician.crusade.orders import CONTACT
from voidwreck.players.tactician.crusade.survey import ANY, Survey
from voidwreck.rules.crusade import movement
from voidwreck.rules.crusade.actions import Cover, Creep, Door, LeaveCover, Move, Stand, Turn
from voidwreck.rules.crusade.model import ZONE
from voidwreck.rules.crusade.sight import FRONT

MEMBERS = [tuple(each for each in FACINGS if facings >> each & 1) for facings in range(ANY + 1)]
SAFER = 0.03
"""A longer way is kept only if it improves the chance of arriving by this much."""


def _after(facings: int, way: int, price: int) -> int:
    """The facings in which an unmanoeuvrable model can end a step of this price."""
    after = 0
    for facing in MEMBERS[facings]:
        if (way in FRONT[facing]) == (price == 1):
            after |= ANY ^ 1 << opposite(facing) if price == 1 else 1 << facing
    return after


_FREELY = [dict.fromkeys(AROUND, ANY)] * (ANY + 1)
_FORWARD, _BACK = (
    [{way: _after(facings, way, price) for way in AROUND} for facings in range(ANY + 1)]
    for price in (1, 2)
)


class Spot(Struct, frozen=True, gc=False):
    square: Square
    facings: int
    """Those that it may arrive with."""
    cost: int = 0
    alive: float = 1
    how: type[Action] = Action
    before: "Spot | None" = None
    cover: Square = NOWHERE
    """In cover, the one of its two squares that is out of sight; or the door that it opens."""


def steps_to(spot: Spot, facing: Facing, heavy: bool) -> list[Action]:
    steps: list[Action] = []
    while (before := spot.before) is not None:
        how = spot.how
        if how is Door:
            steps.append(Door(spot.cover))
        elif how is Move or how is LeaveCover:
            steps.append(how(spot.square, facing))
        elif how is Turn or how is Stand:
            steps.append(how(facing))
        elif how is Cover:
            steps.append(Cover(spot.cover if spot.square == before.square else spot.square, facing))
        else:
            steps.append(Creep(spot.square))
        earlier, way = MEMBERS[before.facings], spot.square - before.square
        if heavy and how is Move and before.square != ZONE:
            strides = _FORWARD if spot.cost == before.cost + 1 else _BACK
            earlier = tuple(each for each in earlier if strides[1 << each][way] >> facing & 1)
        if way and len(earlier) > 1 and not (heavy and how is not Move):
            facing = facing_towards(before.square, spot.square)
        if facing not in earlier:
            facing = earlier[0]
        spot = before
    return steps[::-1]


class Reach:
    def __init__(self, survey: Survey, points: int, halted: bool = False) -> None:
        self._survey, self._points, self._halted = survey, points, halted
        battle, piece = self._battle, self._piece = survey.battle, survey.piece
        self._heavy = piece.unit.unmanoeuvrable
        self._stride = 0 if halted or not movement.can_move(piece) else points
        self._stride = min(self._stride, 1) if piece.has("blinded") else self._stride
        """The points within which it may step."""
        self._known: dict[Square, tuple[int, float]] = {}
        """The facings found so far, and the chance of living that a new way must beat."""
        self._shelters: set[tuple[Square, Square, int]] = set()
        self._takes_cover = not piece.is_blip and any(f.shot[1] < f.shot[0] for f in survey.foes)
        orders = survey.orders
        remote = piece.on_board and orders.front[piece.square] > CONTACT
        self._marching = remote and not survey.sightings(piece.square)
        """With no enemy near, it need not look at steps that lose ground."""
        self._open = battle.ground.passable
        self._doors = frozenset[Square]()
        """Those that it might burst through. What lies behind the others is not known."""
        if not remote and not piece.is_blip:
            self._doors = battle.ground.closed.difference(battle.ground.plan.frontier)
        if piece.is_blip or piece.has("cowed"):
            origins = piece.squares or battle.ground.plan.landings[piece.seat].exits
            near = [s for s in survey.orders.chart.distances(origins, points) if s in self._open]
            self._open = frozenset(movement.allowed(battle, piece, near))

    def spots(self) -> list[Spot]:
        """The cheapest first, from where it stands. It cannot stop on those that have company."""
        piece = self._piece
        start = Spot(piece.square, 1 << piece.facing, cover=piece.cover)
        if piece.cover != NOWHERE and not self._survey.sightings(piece.square):
            start = Spot(piece.cover, start.facings, cover=piece.square)
        found, last, older = [start], [start], list[Spot]()
        if piece.prone or piece.cover != NOWHERE:
            last = self._rise(start) if self._points else []
            found += last
        for spot in last:
            self._known[spot.square] = ANY if piece.is_blip else spot.facings, spot.alive + SAFER
        for cost in range(found[-1].cost + 1, self._points + 1):
            layer = self._turns(last)
            if cost <= self._stride:
                layer += self._steps(last, cost, _FORWARD if self._heavy else _FREELY)
                layer += self._steps(older, cost, _BACK) if self._heavy else ()
                layer += self._breaches(older) if self._doors else ()
                found += self._cover(last) if self._takes_cover else ()
            # The safest come first, and so claim the squares beyond them.
            layer.sort(key=attrgetter("alive"), reverse=True)
            found += layer
            last, older = layer, last
        return found

    def _rise(self, start: Spot) -> list[Spot]:
        """Standing up, or leaving cover."""
        piece, survival = self._piece, self._survey.survival
        if piece.prone:
            return [Spot(piece.square, ANY, 1, survival(piece.square), Stand, start)]
        return [
            Spot(own, start.facings if self._heavy else ANY, 1, survival(own), LeaveCover, start)
            for own in piece.squares
            if not self._halted and not self._battle.company(piece, own)
        ]

    def _turns(self, spots: list[Spot]) -> list[Spot]:
        found = []
        for spot in spots if not self._halted else ():
            here = spot.square
            facings, bar = self._known[here]
            if facings != ANY and here != ZONE and not self._battle.company(self._piece, here):
                self._known[here] = ANY, bar
                alive = spot.alive * self._survey.survival(here)
                found.append(
                    Spot(here, ANY & ~facings & ~spot.facings, spot.cost + 1, alive, Turn, spot)
                )
        return found

    def _steps(self, spots: list[Spot], cost: int, strides: list[dict[int, int]]) -> list[Spot]:
        survey, known, passable, crowded = self._survey, self._known, self._open, self._battle.at
        links, goal, survival = survey.orders.chart.links, survey.orders.goal, survey.survival
        how, marching, found = Creep if self._piece.is_blip else Move, self._marching, []
        for spot in spots:
            here, alive, ways = spot.square, spot.alive, strides[spot.facings]
            if here == ZONE:
                landing = self._battle.ground.plan.landings[self._piece.seat]
                squares = landing.exits if cost == spot.cost + 1 else ()
                ways = {s - here: 1 << landing.inward if self._heavy else ANY for s in squares}
            else:
                squares = links.get(here, ())
            for square in squares:
                facings, entry = ways[square - here], known.get(square)
                if entry is None or alive >= entry[1]:
                    entry = 0, alive + SAFER
                else:
                    facings &= ~entry[0]
                if not facings or square not in passable:
                    continue
                if marching and goal[square] > goal[here] + (cost == 1):
                    continue
                if square not in crowded or self._crosses(spot, square):
                    known[square] = facings | entry[0], entry[1]
                    found.append(Spot(square, facings, cost, alive * survival(square), how, spot))
        return found

    def _breaches(self, spots: list[Spot]) -> list[Spot]:
        """Opening a door and stepping into it, which takes two points."""
        survey, found = self._survey, []
        for spot in spots:
            here = spot.square
            at_hand = here != ZONE and here in survey.orders.doorsteps
            if not at_hand or self._battle.company(self._piece, here):
                continue
            for door in self._doors.intersection(survey.orders.chart.links[here]):
                facings = spot.facings & RAYS[door - here].narrow
                if facings and door not in self._known:
                    after = _FORWARD[facings][door - here] if self._heavy else ANY
                    opening = Spot(here, facings, spot.cost + 1, spot.alive, Door, spot, door)
                    self._known[door] = after, spot.alive + SAFER
                    alive = spot.alive * survey.survival(door) ** 2
                    found.append(Spot(door, after, spot.cost + 2, alive, Move, opening))
        return found

    def _crosses(self, spot: Spot, square: Square) -> bool:
        battle, piece = self._battle, self._piece
        company = battle.company(piece, square)
        if not company or self._heavy:
            return not company
        if spot.square != ZONE and any(each.seat != piece.seat for each in company):
            return False
        mover = replace(piece, square=spot.square, cover=NOWHERE)
        return movement.can_cross(battle, mover, square, self._points - spot.cost)

    def _cover(self, spots: list[Spot]) -> list[Spot]:
        """At a corner: ducking half out of the enemy's sight, or leaning half into it."""
        survey, battle, found = self._survey, self._battle, []
        for spot in spots:
            here, facings = spot.square, spot.facings if self._heavy else ANY
            if here == ZONE or (here in battle.at and battle.company(self._piece, here)):
                continue
            exposed = survey.sightings(here)
            for way in AHEAD:
                square = here + way
                if square not in self._open or not (seen := exposed or survey.sightings(square)):
                    continue
                shown, hidden = (here, square) if exposed else (square, here)
                if (shown, hidden, facings) in self._shelters or square in battle.ground.cells:
                    continue
                self._shelters.add((shown, hidden, facings))
                guns = {each.foe.model.id for each in seen if each.foe.shot[1] < each.foe.shot[0]}
                if not guns or any(each.foe.model.id in guns for each in survey.sightings(hidden)):
                    continue
                if not battle.company(self._piece, square):
                    alive = spot.alive * (1 - survey.fire(shown, True))
                    found.append(Spot(shown, facings, spot.cost + 1, alive, Cover, spot, hidden))
        return found

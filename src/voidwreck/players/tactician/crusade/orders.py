"""Where a side is going in a battle, and how much of a hurry it is in."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from voidwreck.engine.squares import Square
from voidwreck.players.tactician.crusade.chances import strength
from voidwreck.players.tactician.crusade.chart import FAR, Chart, Distances, chart_of
from voidwreck.rules.crusade import revealing, victory
from voidwreck.rules.crusade.deck import AIR_VENT
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ALIENS, ENEMY, MARINES

CONTACT = 16
"""An enemy this many steps from a Marine is dealt with before anything else."""
SUPPORT, SUPPORT_RANGE = 4, 11
"""So many comrades must be this near before a door to the unknown is opened."""
LEAD = 6
"""The steps by which a Marine may outrun his support."""
LATE, SCATTER = 22, 26
"""The rounds from which the Marines hurry, and from which each takes the nearest door."""
WAY_BACK = 16
"""The rounds kept in hand for a withdrawal."""
OUTMATCHED = 1.5
BOLDEST = 3
"""The most urge that the Tyranids draw from outnumbering the Marines."""
LURKING = 3
"""The rounds for which they are content to let the Marines come to them."""
MARKER, CELL, VICTORY = 60, 25, 300
"""What destroying each is worth."""


class Temper(NamedTuple):
    """Factors on the script's weights."""

    pace: float = 1
    regard: float = 1
    """For the piece's own life."""
    caution: float = 1
    """Of the enemy's next turn."""
    watch: float = 1
    """For lying in wait."""


EVEN = Temper()


@dataclass
class Orders:
    table: Play
    seat: str
    errand: str
    """"hunt", "wreck", "search" or "leave"."""
    goal: Distances
    urge: float = 0
    """About the number of rounds in which nothing has been gained."""
    temper: Temper = EVEN

    @cached_property
    def battle(self) -> Battle:
        return self.table.state.field

    @cached_property
    def chart(self) -> Chart:
        return chart_of(self.battle.ground)

    @cached_property
    def enemies(self) -> list[Model]:
        return self.battle.on_board(ENEMY[self.seat])

    @cached_property
    def front(self) -> Distances:
        """From the nearest enemy."""
        return self.chart.distances(each.square for each in self.enemies)

    @cached_property
    def doorsteps(self) -> set[Square]:
        """Where a closed door is at hand, as it may be in the entry zone."""
        return {ZONE, *(s for door in self.battle.ground.closed for s in self.chart.links[door])}

    @cached_property
    def fit(self) -> list[Model]:
        return [each for each in self.battle.side(self.seat) if is_fit(each)]

    @cached_property
    def closest(self) -> int:
        """The steps between the two sides."""
        return min((self.front[each.square] for each in self.fit), default=FAR)

    @cached_property
    def leash(self) -> float:
        """The distance from the goal within which there is no point in going yet."""
        if self.seat == ALIENS or self.errand == "leave" or len(self.fit) < 2:
            return 0
        ranks = sorted(self.distance(each.square) for each in self.fit)
        return max(0, ranks[min(SUPPORT, len(ranks) // 2)] - LEAD - 2 * self.urge)

    def hidden_in(self, blip: Model) -> tuple[str, ...]:
        return self.table.state.blips[self.battle.groups[blip.group - 1].blip].models

    def distance(self, square: Square) -> int:
        if square != ZONE:
            return self.goal[square]
        return 1 + min(self.goal[each] for each in exits(self.battle, self.seat))

    def is_prepared(self, door: Square, opener: Model) -> bool:
        """Whether enough comrades could still fight whatever is behind a door."""
        if self.urge >= 2 or self.battle.round >= SCATTER:
            return True
        near = self.chart.distances((door,), SUPPORT_RANGE)
        others = [each for each in self.fit if each.id != opener.id]
        ready = sum(each.square in near and (not each.acted or bool(each.watch)) for each in others)
        return ready >= min(SUPPORT, len(others) // 2)

    def prize(self, square: Square) -> float:
        """What destroying the object on a square is worth to this side."""
        thing, card = self.battle.ground.objects.get(square), self.battle.card
        if thing == "cell":
            value = CELL
        elif thing != "marker":
            value = 0
        elif card == AIR_VENT:
            value = -VICTORY
        else:
            value = VICTORY if self.table.rules.terms.game == "first-game" else MARKER
        return value if self.seat == MARINES else -max(0, value)


def is_fit(model: Model) -> bool:
    return not model.has("blinded") and not model.has("rooted")


def exits(battle: Battle, seat: str) -> tuple[Square, ...]:
    landing = battle.ground.plan.landings.get(seat)
    return landing.exits if landing else ()


def is_decisive(table: Play, lost: int = 0) -> bool:
    """Whether this battle's objective wins the Marines the game."""
    state, terms, card = table.state, table.rules.terms, table.state.field.card
    if not card:
        return False
    kind = table.rules.lists.cards[card].kind
    if terms.vp_to_win is None:
        last_vent = victory.vents(state)[0] == victory.VENTS_NEEDED - 1
        return kind == "primary" and (card != AIR_VENT or last_vent)
    return state.vp + victory.POINTS[kind] - lost >= terms.vp_to_win


def orders_for(table: Play, seat: str) -> Orders:
    battle = table.state.field
    if seat == MARINES:
        errand, squares = _marine_errand(table, battle)
    else:
        prey = [each.square for each in battle.on_board(MARINES)]
        errand, squares = "hunt", prey or [*exits(battle, MARINES)]
    return Orders(table, seat, errand, chart_of(battle.ground).distances(squares))


def _marine_errand(table: Play, battle: Battle) -> tuple[str, list[Square]]:
    ground, way_out = battle.ground, [*exits(battle, MARINES)]
    marines = battle.on_board(MARINES)
    own = [each.square for each in marines if is_fit(each)] or [each.square for each in marines]
    reach = chart_of(ground).distances(own or way_out)
    enemies = [each.square for each in battle.on_board(ALIENS) if each.square in reach]
    intact = ground.marker and not ground.marker.wrecked and battle.card != AIR_VENT
    marker = [*ground.marker.squares] if ground.marker and intact else []
    if _should_leave(table, battle):
        return "leave", way_out
    if near := [square for square in enemies if reach[square] <= CONTACT]:
        return "hunt", near + marker * is_decisive(table)
    if things := marker or [square for square in ground.cells if square in reach]:
        return "wreck", things
    if enemies:
        return "hunt", enemies
    if unknown := _unknown(battle, own or way_out):
        return "search", unknown
    return ("hunt", [*exits(battle, ALIENS)]) if battle.kind == "big-battle" else ("leave", way_out)


def _unknown(battle: Battle, group: list[Square]) -> list[Square]:
    """The exit that the group should look beyond next."""
    ground = battle.ground
    if not revealing.may_hide_more(battle):
        return []
    ways = [square for square in ground.plan.frontier if square not in ground.dead_ends]
    ways += (ground.plan.tiles[number].plain_floor[0] for number in battle.unsprung)
    if not ways or battle.round >= SCATTER:
        return ways
    chart = chart_of(ground)
    return [min(ways, key=lambda way: sum(map(chart.distances((way,)).__getitem__, group)))]


def _should_leave(table: Play, battle: Battle) -> bool:
    if battle.kind == "big-battle" or not battle.entered:
        return False
    limit, marker, lists = table.rules.options.max_rounds, battle.ground.marker, table.rules.lists
    wrecked = marker is not None and marker.wrecked
    if limit is not None and battle.round > max(limit - WAY_BACK, limit * 2 // 3):
        return not (marker and table.rules.terms.game == "first-game")
    if wrecked and table.rules.terms.vp_to_win and is_decisive(table, battle.casualties):
        return True
    enemy, own = (strength(lists, battle.side(seat)) for seat in (ALIENS, MARINES))
    return wrecked and enemy > OUTMATCHED * own


class Patience:
    """Counts the rounds since anything died, was revealed or came nearer."""

    def __init__(self) -> None:
        self._scene: object = None
        self._nearest, self._since = FAR, 0

    def urge(self, orders: Orders) -> float:
        battle, ground = orders.battle, orders.battle.ground
        known = len(ground.laid), len(ground.dead_ends), len(ground.cells), ground.marker
        scene = orders.table.state.round, battle.line, len(battle.pieces), known
        nearest = min((orders.distance(each.square) for each in orders.fit), default=FAR)
        if scene != self._scene or nearest < self._nearest or battle.round < self._since:
            self._scene, self._nearest, self._since = scene, nearest, battle.round
        waited = max(0, battle.round - self._since - 1)
        if orders.seat == MARINES:
            return waited + max(0, battle.round - LATE) / 6
        lists = orders.table.rules.lists
        edge = strength(lists, orders.fit) / max(1, strength(lists, orders.enemies))
        return max(0, waited - LURKING) / 2 + min(BOLDEST, max(0, edge - OUTMATCHED))

"""What a blip may become, a Hormagaunt's leap, and a Ravener's burrowing."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Facing, Square, offset, square_name
from voidwreck.rules.hulk import conversion, movement, overwatch, vision
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.facing import ChooseFacing
from voidwreck.rules.hulk.scenario import Swarm
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stride import RUBBLE, facings_after
from voidwreck.rules.hulk.units import ALIENS, Unit
from voidwreck.rules.modern import breaches, fight, fight_steps
from voidwreck.rules.modern.actions import Burrow, Leap, Pounce
from voidwreck.rules.modern.assault import preview_fight
from voidwreck.rules.modern.state import Modern, ModernState

MOST_TERMAGANTS, MOST_HORMAGAUNTS, MOST_RAVENERS = 5, 12, 3
LARGEST_BROOD = MONSTER_BLIP = 3
BURROWS_WITHIN = 6
LEAP = "modern.hormagaunt.leap"
BURROW = "modern.ravener.burrow"


def allowances(swarm: Swarm) -> dict[str, int]:
    """How many of each species, Genestealers apart, the mission allows in all."""
    limits = {
        "termagant": MOST_TERMAGANTS * swarm.termagants,
        "hormagaunt": MOST_HORMAGAUNTS * swarm.hormagaunts,
        "ravener": min(swarm.raveners, MOST_RAVENERS),
        "broodlord": swarm.broodlords,
    }
    return {unit: limit for unit, limit in limits.items() if limit}


def left(state: ModernState) -> dict[str, int]:
    swarm = state.board.scenario.swarm
    found = {unit: n - state.species.count(unit) for unit, n in allowances(swarm).items()}
    if (shared := swarm.monsters) is not None:
        shared -= state.species.count("ravener") + state.species.count("broodlord")
        for unit in found.keys() & {"ravener", "broodlord"}:
            found[unit] = min(found[unit], shared)
    return found


def broods(value: int) -> dict[str, int]:
    """How many figures of each species a blip of this value would give."""
    return {
        "termagant": int(value == 1),
        "hormagaunt": value if value <= LARGEST_BROOD else 0,
        "ravener": int(value == MONSTER_BLIP),
        "broodlord": int(value == MONSTER_BLIP),
    }


def forms(state: ModernState, blip: Piece) -> dict[str, int]:
    found, counts = {conversion.GENESTEALER: blip.value}, broods(blip.value)
    return found | {unit: counts[unit] for unit, n in left(state).items() if 0 < counts[unit] <= n}


def leaps(state: State, alien: Piece) -> dict[tuple[Square, Facing], int]:
    """Each square and facing that a leap could end with, and its price."""
    board = state.board
    prices: dict[tuple[Square, Facing], int] = {}
    turns = facings_after(alien.unit, alien.facing)
    for facing in turns:
        if not board.cone(alien.square, facing).squares & state.marine_squares:
            continue
        seen = vision.seen_by(state, replace(alien, facing=facing)) & state.marine_squares
        for marine in board.grid.unpack(seen):
            steps = board.walking.steps(marine)
            for middle in _bounds(state, alien, alien.square, facing, steps):
                for square in _bounds(state, alien, middle, facing, steps):
                    price = 1 + RUBBLE * bool(board.bit[square] & state.rubble)
                    # The free turn is either already used, or still to come.
                    for after in turns if facing == alien.facing else (facing,):
                        prices[square, after] = price
    return prices


def _bounds(
    state: State, alien: Piece, origin: Square, facing: Facing, steps: dict[Square, int]
) -> list[Square]:
    """The forward steps from a square that go nearer a Marine."""
    solid = state.solid & ~state.board.bit[alien.square]
    barred = solid | movement.barring_flames(state, origin)
    return [
        link.square
        for link in state.board.grid.links[origin]
        if offset(origin, facing, link.square)[0] > 0
        and not link.bit & barred
        and not link.squeezed(solid)
        and steps[link.square] < steps[origin]
    ]


class _Hormagaunt(ActionRule[ModernState]):
    def suits(self, unit: Unit, board: Board) -> bool:
        return "leap" in unit.traits


class Leaping(_Hormagaunt):
    action = Leap
    walks = True

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        if not (prices := leaps(state, piece)):
            return ()
        return [option(Leap, price, *key) for key, price in sorted(prices.items())]

    def price(self, state: ModernState, piece: Piece, action: Leap) -> int:
        return leaps(state, piece)[action.square, action.facing]

    def resolve(self, table: Modern, piece: Piece, action: Leap) -> None:
        table.state.leaping = piece.id
        movement.step_to(table, piece, action.square, action.facing, "leap", LEAP)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice("refuse-leap", {}, LEAP)


class Pouncing(_Hormagaunt):
    action = Pounce
    rule = "modern.hormagaunt.pounce"

    def _victim(self, state: ModernState, piece: Piece) -> Piece | None:
        victim = state.piece_at(2 * piece.ahead - piece.square)
        if not (victim and victim.unit.is_marine):
            return None
        barred = state.solid | movement.flames_barring(state, piece)
        if not state.board.grid.floor.get(piece.ahead, 0) & ~barred:
            return None
        return victim if vision.seen_by(state, piece) & state.board.bit[victim.square] else None

    def price(self, state: ModernState, piece: Piece, action: Pounce | None) -> int:
        return self.cost + RUBBLE * bool(state.board.bit[piece.ahead] & state.rubble)

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        if self._victim(state, piece) and self.price(state, piece, None) == state.ap_left(piece):
            return (option(Pounce, state.ap_left(piece)),)
        return ()

    def resolve(self, table: Modern, piece: Piece, action: Pounce) -> None:
        state, victim = table.state, self._victim(table.state, piece)
        state.leaping = piece.id
        movement.step_to(table, piece, piece.ahead, piece.facing, "pounce", self.rule)
        if victim is not None and (landed := state.pieces.get(piece.id)):
            fight_steps.begin(table, fight.arrange(state, landed, victim, pounce=True))

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice("refuse-pounce", {}, self.rule)

    def preview(self, table: Modern, piece: Piece, action: Pounce, offer: Offer) -> None:
        state = table.state.copy()
        if (victim := self._victim(state, piece)) is not None:
            offer.square = square_name(victim.square)
            state.move(piece, piece.ahead)
            landed = state.pieces[piece.id]
            preview_fight(state, fight.arrange(state, landed, victim, pounce=True), offer)


class Burrowing(ActionRule[ModernState]):
    action = Burrow

    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_blip and board.scenario.swarm.raveners > 0

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        board = state.board
        if (
            piece.value != MONSTER_BLIP
            or state.active == piece.id
            or piece.square not in board.grid.floor
        ):
            return ()
        near = board.walking.within(piece.square, BURROWS_WITHIN)
        if not near & state.marine_squares or "ravener" not in forms(state, piece):
            return ()
        taken = state.solid & ~board.bit[piece.square] | state.charged
        squares = board.walking.within(piece.square, state.ap_left(piece) - self.cost) & ~taken
        steps = board.walking.steps(piece.square)
        return [option(Burrow, steps[s] + self.cost, s) for s in board.grid.unpack(squares)]

    def price(self, state: ModernState, piece: Piece, action: Burrow) -> int:
        return state.board.walking.steps(piece.square)[action.square] + self.cost

    def resolve(self, table: Modern, piece: Piece, action: Burrow) -> None:
        state, square = table.state, action.square
        brood = conversion.Brood(piece, True, state.ap_left(piece), "ravener")
        conversion.show(table, piece, "burrow", BURROW)
        breaches.open_at(table, square, "modern.ravener.breach")
        # It goes on with the blip's activation.
        state.active = conversion.place(table, brood, square)
        for marine in vision.witnesses(state, square):
            if state.board.grid.around[square] & state.board.bit[marine.square]:
                overwatch.lose(table, marine, "surprised")
        table.push(ChooseFacing(ALIENS, state.active, BURROW))

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice("refuse-burrow", {}, BURROW)

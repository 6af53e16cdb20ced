"""Fenrisian wolves: their masters, slipping past Marines, and attacking as a pack."""

from collections.abc import Sequence

from voidwreck.engine.events import Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Facing, Square, square_name
from voidwreck.rules.hulk import blips, movement
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.assault import enemy_ahead
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.stride import RUBBLE, strides
from voidwreck.rules.hulk.units import MARINES, Unit
from voidwreck.rules.modern import fight, fight_steps
from voidwreck.rules.modern.actions import Cross, JoinPack, PackAssault
from voidwreck.rules.modern.assault import preview_fight
from voidwreck.rules.modern.state import Modern, ModernState

CROSSING = 2
LARGEST_PACK = 3
PACK = "modern.wolf.pack-attack"


def assign_masters(state: State) -> None:
    """Each wolf goes to the first master of its squad who can lead one more."""
    pieces = list(state.pieces.values())
    places = [master for master in pieces for _ in range(master.unit.wolves)]
    for wolf in pieces:
        master = next((m for m in places if m.squad == wolf.squad), None)
        if "wolf" in wolf.unit.traits and master is not None:
            places.remove(master)
            state.change(wolf, master=master.id)


def dismiss(table: Modern, master: Piece) -> None:
    for wolf in [piece for piece in table.state.pieces.values() if piece.master == master.id]:
        blips.discard(table, wolf, "masterless", "modern.wolf.master-dies")


class _WolfRule(ActionRule[ModernState]):
    def suits(self, unit: Unit, board: Board) -> bool:
        return "wolf" in unit.traits


def _tolls(state: State, wolf: Piece, crossable: Mask, solid: Mask) -> dict[Square, int]:
    """What it costs to get as far as each Marine's square, through those of other Marines."""
    tolls: dict[Square, int] = {}
    queue = [(wolf.square, 0)]
    for square, paid in queue:
        for link in state.board.grid.links[square]:
            if link.bit & crossable and not link.squeezed(solid):
                toll = paid + CROSSING + RUBBLE * bool(link.bit & state.rubble)
                if toll < tolls.get(link.square, wolf.unit.ap):
                    tolls[link.square] = toll
                    queue.append((link.square, toll))
    return tolls


class Crossing(_WolfRule):
    action = Cross
    walks = True

    def _prices(self, state: ModernState, wolf: Piece) -> dict[tuple[Square, Facing], int]:
        board = state.board
        prices: dict[tuple[Square, Facing], int] = {}
        if not board.grid.around[wolf.square] & state.marine_squares:
            return prices
        solid, flames = state.solid & ~board.bit[wolf.square], movement.flames_barring(state, wolf)
        barred = state.solid | flames | movement.beyond_leash(state, wolf)
        barred |= movement.stopped_pits(state)
        for square, toll in _tolls(state, wolf, state.marine_squares & ~flames, solid).items():
            for stride in strides(board, wolf.unit, square, wolf.facing, state.rubble):
                onward = stride.link
                if stride.way == "step" and not onward.bit & barred and not onward.squeezed(solid):
                    price, key = toll + stride.price, (onward.square, stride.facing)
                    prices[key] = min(price, prices.get(key, price))
        return prices

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return [option(Cross, price, *key) for key, price in self._prices(state, piece).items()]

    def price(self, state: ModernState, piece: Piece, action: Cross) -> int:
        return self._prices(state, piece)[action.square, action.facing]

    def resolve(self, table: Modern, piece: Piece, action: Cross) -> None:
        rule = "modern.wolf.pass-through"
        movement.step_to(table, piece, action.square, action.facing, "cross", rule)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice("refuse-cross", {}, "modern.wolf.pass-through")


def _members(state: ModernState) -> list[Piece]:
    return [state.pieces[name] for name in (state.active, *state.pack) if name in state.pieces]


def _kin(one: Piece, other: Piece) -> bool:
    return one.unit == other.unit and one.master == other.master


class JoiningPack(_WolfRule):
    action = JoinPack
    cost = 0
    is_action = False

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        members = _members(state)
        if state.turn != MARINES or state.pack_points or not 0 < len(members) < LARGEST_PACK:
            return ()
        fresh = piece.id not in state.finished and piece not in members
        return (option(JoinPack, 0),) if fresh and _kin(members[0], piece) else ()

    def resolve(self, table: Modern, piece: Piece, action: JoinPack) -> None:
        table.state.pack += (piece.id,)
        table.tell("pack-joined", PACK, piece=piece.id, other=_members(table.state)[0].id)

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice("refuse-join", {}, PACK)


class PackAssaulting(_WolfRule):
    """Paid from the pack's pool, so it costs no wolf anything of its own."""

    action = PackAssault
    cost = 0

    def _attackers(self, state: ModernState, wolf: Piece) -> tuple[str, ...]:
        members, target = _members(state), enemy_ahead(state, wolf)
        master = state.pieces.get(wolf.master or "")
        if target is None or state.turn != MARINES:
            return ()
        if not (state.pack and wolf in members):
            # Wolves that need not move declare their pack by attacking.
            others = (state.pieces[name] for name in state.wolves if name != wolf.id)
            members = [wolf, *(o for o in others if _kin(o, wolf) and o not in members)]
        elif state.pack_points:
            return tuple(member.id for member in members)
        facing = [member for member in members if member.ahead == target.square]
        if master is not None and master.on_map:
            near = state.board.walking.within(master.square, movement.LEASH)
            if not near & state.board.bit[target.square]:
                return ()
        ready = tuple(member.id for member in facing if state.ap_left(member))[:LARGEST_PACK]
        return ready if len(ready) > 1 and wolf.id in ready else ()

    def options(self, state: ModernState, piece: Piece) -> Sequence[Option]:
        return (option(PackAssault, 0),) if self._attackers(state, piece) else ()

    def resolve(self, table: Modern, piece: Piece, action: PackAssault) -> None:
        state = table.state
        pack = self._attackers(state, piece)
        if not state.pack_points:
            # From here on the pack is those who pool their points.
            state.finished |= {member.id for member in _members(state) if member.id not in pack}
            state.active, state.pack = pack[0], pack[1:]
            for wolf in map(state.pieces.__getitem__, pack):
                state.pack_points += state.ap_left(wolf)
                state.ap[wolf.id] = 0
        state.pack_points -= 1
        table.tell("pack-attack", "modern.wolf.pack-pool", count=len(pack), left=state.pack_points)
        fight_steps.begin(
            table, fight.arrange(state, piece, state.pieces[state.at[piece.ahead]], pack)
        )

    def why_none(self, state: ModernState, piece: Piece) -> Notice:
        return Notice("refuse-pack", {}, PACK)

    def preview(self, table: Modern, piece: Piece, action: PackAssault, offer: Offer) -> None:
        state = table.state
        target, offer.square = state.pieces[state.at[piece.ahead]], square_name(piece.ahead)
        preview_fight(
            state, fight.arrange(state, piece, target, self._attackers(state, piece)), offer
        )

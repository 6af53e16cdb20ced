"""Fenrisian wolves: they keep out of the Marines' way, and attack together when they can."""

from voidwreck.engine.grid import Mask
from voidwreck.players.tactician.hulk.gait import deed_of
from voidwreck.players.tactician.hulk.script import Deed
from voidwreck.players.tactician.hulk.terrain import FAR
from voidwreck.players.tactician.modern import odds, routes
from voidwreck.players.tactician.modern.danger import foes_near
from voidwreck.rules.hulk.actions import Assault
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.walks import Walk, price_of, walks
from voidwreck.rules.modern.actions import JoinPack, PackAssault
from voidwreck.rules.modern.state import Modern

HEEL = 2
"""The steps from its master within which a wolf is content."""
# What makes a square better or worse, in steps from heel.
IN_THE_WAY = 12.0
PREY = 40.0
LIFE = 0.6
"""A wolf's life, an alien's being 1."""


def plan(table: Modern, wolf: Piece, in_the_way: Mask) -> list[Deed]:
    state, board = table.state, table.state.board
    place = wolf.square, wolf.facing
    if wolf.on_map and table.rules.rule_for[PackAssault].options(state, wolf):
        return [Deed(PackAssault, (), 0, *place)]
    if wolf.on_map and _quarry(table) and table.rules.rule_for[JoinPack].options(state, wolf):
        return [Deed(JoinPack, (), 0, *place)]
    master, points = state.pieces.get(wolf.master or ""), state.ap_left(wolf)
    steps = board.walking.steps((master or wolf).foothold)
    fatal = routes.pits(board) | routes.gates(board)
    content = steps.get(wolf.square, FAR) <= HEEL and not board.bit[wolf.square] & in_the_way
    if not points or (content and not foes_near(state, wolf, points)):
        return []

    def merit(walk: Walk) -> float:
        posed = walk[-1].piece if walk else wolf
        bit, distance = board.bit.get(posed.square, 0), steps.get(posed.foothold, FAR)
        if bit & fatal or any(board.bit.get(leg.piece.square, 0) & state.flames for leg in walk):
            return -FAR * 2.0
        # On somebody's route, the further ahead the better.
        place = distance - IN_THE_WAY if bit & in_the_way else -max(HEEL, distance)
        place -= IN_THE_WAY * (not bit and not (master and master.entry))
        return (
            place
            + PREY * max(0.0, _odds(table, posed)) * (price_of(walk) < points)
            - len(walk) / 10
        )

    ways = [walk for found in walks(table, wolf, points).values() for walk in found]
    walk = max([(), *ways], key=merit)
    if walk:
        return [deed_of(leg.option.ways[0], leg.option.price, leg.piece) for leg in walk]
    waits = state.active == wolf.id and helper(table) is not None
    return [Deed(Assault, (), 1, *place)] if _odds(table, wolf) > 0 and not waits else []


def helper(table: Modern) -> Piece | None:
    """A wolf that could join the active one's attack."""
    state, quarry = table.state, _quarry(table)
    if quarry is None or state.pack:
        return None
    for wolf in map(state.pieces.__getitem__, state.wolves):
        if table.rules.rule_for[JoinPack].options(state, wolf):
            ends = walks(table, wolf, state.ap_left(wolf) - 1).values()
            if wolf.ahead == quarry.square or any(
                walk[-1].piece.ahead == quarry.square for found in ends for walk in found
            ):
                return wolf
    return None


def _quarry(table: Modern) -> Piece | None:
    """What the active wolf stands ready to attack."""
    state = table.state
    if state.active not in state.wolves:
        return None
    leader = state.pieces[state.active or ""]
    ready = state.board.grid.floor.get(leader.ahead, 0) & state.figure_squares
    return state.piece_at(leader.ahead) if ready and state.ap_left(leader) else None


def _odds(table: Modern, posed: Piece) -> float:
    """What attacking from here is worth, counting the wolves that could help."""
    state = table.state
    if posed.entry or not state.board.grid.floor.get(posed.ahead, 0) & state.figure_squares:
        return 0.0
    alien = state.pieces[state.at[posed.ahead]]
    pack = 2 if posed.id in state.pack and alien == _quarry(table) else 1
    kills, dies = odds.fight(posed.unit, alien.unit, True, alien.ahead == posed.square, pack=pack)
    return kills * pack - LIFE * dies

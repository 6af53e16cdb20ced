"""Steps, passing rivals, disengaging and facing."""

from functools import cache

from msgspec.structs import replace

from voidwreck.engine.actions import FACES, Action, Decision, Face
from voidwreck.engine.grid import Mask
from voidwreck.engine.squares import (
    FACING_NAMES,
    Facing,
    Square,
    facing_towards,
    offset,
    span,
    square_at,
    square_name,
)
from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import objectives, targets
from voidwreck.rules.skirmish.asking import Asking
from voidwreck.rules.skirmish.state import RIVAL, Piece, Play, State

STEP, PAST_RIVAL = "skirmish.move.step", "skirmish.move.past-rival"
FACING, ZONE_OF_CONTROL = "skirmish.move.facing", "skirmish.move.zone-of-control"
DISENGAGE = "skirmish.melee.disengage"
_ANYWHERE = square_at(1, 1)


def crossings(state: State, piece: Piece) -> dict[Square, tuple[Square, ...]]:
    """For each square beyond a chain of rivals, the squares entered on the shortest way."""
    board, near = state.board, state.adjacent(piece.square)
    rivals, empty = state.held[RIVAL[piece.seat]], ~(state.solid | state.occupied)
    rivals ^= targets.engaged(state, rivals)
    chains: list[tuple[Square, ...]] = [(square,) for square in board.unpack(near & rivals)]
    found = {}
    for chain in chains:
        onward = state.adjacent(chain[-1]) & ~near
        near |= onward
        chains += [(*chain, square) for square in board.unpack(onward & rivals)]
        for square in board.unpack(onward & empty):
            found[square] = (*chain, square)
    return found


def ways_out(state: State, piece: Piece, opponents: Mask) -> Mask:
    free = state.adjacent(piece.square) & ~(state.solid | state.occupied)
    return free and free & ~state.board.spread(opponents, state.solid)


@cache
def heading(step: int, facing: Facing) -> Facing:
    """A model looks where it goes, which costs nothing."""
    target = _ANYWHERE + step
    return facing if offset(_ANYWHERE, facing, target)[0] > 0 else facing_towards(_ANYWHERE, target)


def walk(table: Play, piece: Piece, path: tuple[Square, ...], rule: str) -> None:
    state, square, facing = table.state, piece.square, piece.facing
    for entered in path:
        square, facing = entered, heading(entered - square, facing)
        place, way = square_name(square), FACING_NAMES[facing]
        table.tell("moved", rule, piece=piece.id, square=place, facing=way, cause="move")
    piece = state.put(replace(piece, square=square, facing=facing))
    if opponents := state.opponents(piece):
        other = state.models_on(opponents)[0].id
        table.tell(
            "skirmish-engaged",
            ZONE_OF_CONTROL,
            piece=piece.id,
            other=other,
            count=opponents.bit_count(),
        )
        table.push(ChooseFacing(piece.id))
    if piece.relic:
        objectives.bring_home(table, piece)


def turn(table: Play, piece: Piece, facing: Facing) -> None:
    table.state.change(piece, facing=facing)
    table.tell("turned", FACING, piece=piece.id, facing=FACING_NAMES[facing], cause="face")


def watchful(state: State, piece: Piece, square: Square) -> Facing:
    """Towards the nearest model that it may attack; with none, towards the heart of the hulk."""
    marks = state.board.unpack(state.held[piece.quarry] or state.board.objectives)

    def nearness(mark: Square) -> tuple[int, int]:
        return span(square, mark), min(map(abs, offset(square, 0, mark)))

    return facing_towards(square, min(marks, key=nearness, default=square))


class Breakaway(Step, frozen=True):
    """The step of a model that has survived its parting attacks."""

    piece: str
    square: Square

    def run(self, table: Play) -> None:
        if piece := table.state.pieces.get(self.piece):
            walk(table, piece, (self.square,), DISENGAGE)


class ChooseFacing(Asking, frozen=True):
    """On being placed, and with the step that engages."""

    prompt = "face"
    rule = FACING
    chore = True

    piece: str

    def chooser(self, table: Play) -> str:
        return table.state.pieces[self.piece].player

    def role(self, table: Play) -> str:
        return table.state.pieces[self.piece].role

    def about(self, table: Play) -> str:
        return self.piece

    def options(self, table: Play) -> tuple[Action, ...]:
        return FACES

    def take(self, table: Play, action: Face) -> None:
        piece = table.state.pieces[self.piece]
        if action.facing != piece.facing:
            turn(table, piece, action.facing)

    def advice(self, table: Play, decision: Decision) -> Action:
        piece = table.state.pieces[self.piece]
        return FACES[watchful(table.state, piece, piece.square)]

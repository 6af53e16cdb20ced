"""The cheapest way for a model to walk to each square, and what it would meet on the way."""

from msgspec import Struct
from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.search import Frontier
from voidwreck.engine.squares import AHEAD, FACING_NAMES, Square, square_name
from voidwreck.rules.skirmish import movement, objectives, overwatch
from voidwreck.rules.skirmish.actions import Cross, Move
from voidwreck.rules.skirmish.state import ENEMY, RIVAL, Piece, State


class Walk(Struct, frozen=True):
    piece: Piece
    """As it ends."""
    actions: tuple[Action, ...] = ()
    path: tuple[Square, ...] = ()
    watchers: frozenset[str] = frozenset()
    """Those who could fire at it on the way."""


def walks(state: State, piece: Piece, ap: int) -> dict[Square, Walk]:
    """Of the cheapest walks, the one that draws the least fire, and then the straightest."""
    trial, best = state.copy(), dict[Square, Walk]()
    frontier = Frontier[tuple[int, int, int], Square, Walk]()
    frontier.add((0, 0, 0), piece.square, Walk(piece))
    for (cost, _, swerves), _, walk in frontier:
        here = trial.put(walk.piece)
        walk = replace(
            walk, watchers=walk.watchers | {s.piece for s in overwatch.shots_at(trial, here)}
        )
        best[here.square] = walk
        for action, path in () if trial.opponents(here) else _legs(trial, here):
            if cost + len(path) > ap or path[-1] in best:
                continue
            end, bends = here, 0
            for square in path:
                facing = movement.heading(square - end.square, end.facing)
                bends += (square - end.square not in AHEAD) + (facing != end.facing)
                end = replace(end, square=square, facing=facing)
            onward = Walk(end, (*walk.actions, action), walk.path + path, walk.watchers)
            rank = cost + len(path), len(walk.watchers), swerves + bends
            frontier.add(rank, end.square, onward)
    del best[piece.square]
    return best


def _legs(state: State, piece: Piece) -> list[tuple[Action, tuple[Square, ...]]]:
    near = state.adjacent(piece.square)
    steps = state.board.unpack(near & ~(state.solid | state.occupied))
    legs: list[tuple[Action, tuple[Square, ...]]] = [(Move(each), (each,)) for each in steps]
    if piece.seat != ENEMY and near & state.held[RIVAL[piece.seat]]:
        legs += [(Cross(end), path) for end, path in movement.crossings(state, piece).items()]
    return legs


def offer_of(state: State, walk: Walk) -> Offer:
    path = list(map(square_name, walk.path))
    offer = Offer("walk", list(map(str, walk.actions)), len(path), 0, square=path[-1], path=path)
    offer.facing = FACING_NAMES[walk.piece.facing]
    if walk.watchers:
        offer.notes.append(Notice("note-overwatch", {"count": len(walk.watchers)}, overwatch.FIRE))
    look_from(state, walk.piece, offer)
    return offer


def look_from(state: State, piece: Piece, offer: Offer) -> None:
    """What a model would see and meet, standing there."""
    trial = state.copy()
    trial.put(piece)
    seen = trial.seen_by(piece)
    offer.sees = state.board.grid.names(seen)
    for other in trial.models_on(trial.opponents(piece)):
        offer.notes.append(
            Notice("skirmish-note-engages", {"other": other.id}, movement.ZONE_OF_CONTROL)
        )
    if piece.seat != ENEMY and (count := (seen & state.blip_squares).bit_count()):
        offer.notes.append(
            Notice("skirmish-note-reveals", {"count": count}, "skirmish.blip.reveal")
        )
    if piece.relic and state.board.bit[piece.square] & state.zone(piece.seat):
        offer.notes.append(scoring(state, piece.seat))


def scoring(state: State, seat: str) -> Notice:
    message = "note-wins" if objectives.one_short(state, seat) else "skirmish-note-scores"
    return Notice(message, {}, f"skirmish.objective.{state.objective}")

"""The cheapest way for a piece to each square that its action can take it to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import RAYS, apart
from voidwreck.engine.search import Frontier
from voidwreck.engine.squares import FACINGS, NOWHERE, VECTORS, Facing, Square, span
from voidwreck.rules.crusade import cover, movement, points, reactions, sight
from voidwreck.rules.crusade.actions import Cover, Creep, LeaveCover, Move, Stand, Turn
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ENEMY

Leg = Move | Creep | LeaveCover | Stand | Turn


class Walk(NamedTuple):
    piece: Model
    doing: Doing
    """Both as they would be at its end."""
    actions: tuple[Action, ...] = ()
    path: tuple[Square, ...] = ()
    provoked: int = 0
    """How many chances to react its steps would give to enemy models."""


def towards(origin: Square, target: Square, facings: Sequence[Facing], kept: Facing) -> Facing:
    """The facing that points most nearly at a square; of two, the one that it has."""
    dx, dy = apart(target - origin)
    return max(facings, key=lambda f: (dx * VECTORS[f][0] + dy * VECTORS[f][1], f == kept))


def nearest_threat(battle: Battle, piece: Model, square: Square) -> Square | None:
    """The nearest enemy model with an open line to the square."""
    enemies = (each for each in battle.on_board(ENEMY[piece.seat]) if each.is_target)
    for own in sorted((e.square for e in enemies), key=lambda own: span(square, own)):
        if own != square and sight.is_clear(battle, piece, square, own, RAYS[own - square]):
            return own
    return None


def wary_facing(battle: Battle, piece: Model, square: Square, facings: Sequence[Facing]) -> Facing:
    """On arriving at a square: towards the nearest enemy in sight, or else the way that it went."""
    kept = piece.facing if piece.on_board else battle.ground.plan.landings[piece.seat].inward
    if (threat := nearest_threat(battle, piece, square)) is not None:
        return towards(square, threat, facings, kept)
    return towards(piece.square if piece.on_board else square, square, facings, kept)


def after(piece: Model, action: Action) -> Model:
    """Where and how an action would leave it."""
    match action:
        case Move() | LeaveCover():
            blind = piece.has("blinded") and action.square not in piece.squares
            moved = replace(piece, square=action.square, facing=action.facing, cover=NOWHERE)
            return moved.marked("stepped") if blind else moved
        case Creep():
            return replace(piece, square=action.square)
        case Cover():
            return replace(piece, cover=action.square, facing=action.facing)
        case Stand() | Turn():
            return replace(piece, facing=action.facing, prone=False)
    return piece


class Walker:
    """It moves the piece about on its table, which must be a copy."""

    def __init__(self, table: Play, piece: Model, doing: Doing) -> None:
        self.table, self.battle = table, table.state.field
        self.start = Walk(piece, doing)
        self.is_led = doing.compelled or "dying" in piece.marks
        self.turns_freely = not (self.is_led or piece.unit.unmanoeuvrable)
        """Any facing comes with each step, so the search need not tell facings apart."""
        self._watchers: dict[Square, frozenset[str]] = {}

    def stand(self, walk: Walk) -> Battle:
        """The battle with the piece at the end of a walk."""
        self.battle.put(walk.piece)
        return self.battle

    def then(self, walk: Walk, action: Action) -> Walk:
        self.stand(walk)
        piece, path, provoked = after(walk.piece, action), walk.path, walk.provoked
        if isinstance(action, Move | Creep | LeaveCover):
            path += (action.square,)
            provoked += len(self._watching(walk.piece.square) | self._watching(action.square))
        doing = points.spent(self.table, walk.piece, walk.doing, action)
        return Walk(piece, doing, (*walk.actions, action), path, provoked)

    def search(self, longest: int | None = None) -> list[Walk]:
        """Cheapest first, from the empty walk. Of equals, the least watched and the straightest."""
        found: dict[object, Walk] = {}
        frontier = Frontier[tuple[int, int, int], object, Walk]()
        frontier.add((0, 0, 0), self._stance(self.start.piece), self.start)
        for (_, _, slants), stance, walk in frontier:
            found[stance] = walk
            if not walk.doing.points or walk.doing.over or len(walk.actions) == longest:
                continue
            for action in self._legs(walk, found):
                further = self.then(walk, action)
                slant = all(apart(further.piece.square - walk.piece.square))
                rank = -further.doing.points, further.provoked, slants + slant
                frontier.add(rank, self._stance(further.piece), further)
        self.stand(self.start)
        return list(found.values())

    def facings(self, walk: Walk) -> Iterator[Walk]:
        """The walk, and then the same with each other facing that its last step gives freely."""
        yield walk
        last = walk.actions[-1] if walk.actions else None
        if self.turns_freely and isinstance(last, Move | LeaveCover | Stand | Cover):
            for facing in (each for each in FACINGS if each != last.facing):
                actions = *walk.actions[:-1], replace(last, facing=facing)
                yield walk._replace(piece=replace(walk.piece, facing=facing), actions=actions)

    def _stance(self, piece: Model) -> object:
        return piece.square, piece.cover, piece.prone, self.turns_freely or piece.facing

    def _legs(self, walk: Walk, found: dict[object, Walk]) -> list[Action]:
        battle, piece, doing = self.stand(walk), walk.piece, walk.doing
        if self.is_led:
            return [a for a in points.options(self.table, piece, doing) if isinstance(a, Leg)]
        if piece.prone:
            return [Stand(piece.facing)] if self.turns_freely else [*cover.STAND]
        if doing.halted:
            return []
        if piece.cover >= 0:
            options = cover.cover_options(battle, piece)
        else:
            options = movement.step_options(battle, piece, doing.points)
        legs: list[Action] = [each for each in options if isinstance(each, Leg)]
        if not self.turns_freely:
            turns = piece.on_board and not movement.is_passing(battle, piece)
            return [*legs, *movement.TURNS[piece.facing]] if turns else legs
        return [
            each
            if isinstance(each, Creep)
            else replace(each, facing=wary_facing(battle, piece, each.square, FACINGS))
            for each in legs
            if isinstance(each, Creep | Move | LeaveCover) and getattr(each, "facing", 0) == 0
            if (each.square, NOWHERE, False, True) not in found
        ]

    def _watching(self, square: Square) -> frozenset[str]:
        if square not in self._watchers:
            battle, piece = self.battle, self.start.piece
            self._watchers[square] = frozenset(
                each.id
                for each in battle.on_board(ENEMY[piece.seat])
                if square >= 0 and not each.is_blip and reactions.is_alert(battle, each)
                if sight.within(each, (square,), 1) or sight.sees(battle, each, square, piece.id)
            )
        return self._watchers[square]

"""The offers of one action: what the piece can do where it stands, or after a turn or a walk."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import FACING_NAMES, NORTH, ROW, SOUTH, Square, square_name
from voidwreck.rules.crusade import close_combat, cover, doors, movement, points, shooting, sight
from voidwreck.rules.crusade.actions import (
    Activate,
    Attack,
    Cover,
    Dive,
    Door,
    Hold,
    Move,
    Shoot,
    Stand,
    SwitchOff,
    Turn,
)
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.presentation import attacks, hazards
from voidwreck.rules.crusade.presentation.walks import Leg, Walk, Walker, wary_facing
from voidwreck.rules.crusade.state import Play

Lazy = tuple[object, Callable[[], Offer]]
"""What an offer is for, so that none is made twice, and how to make it."""


def _is_corner(ground: Ground, square: Square, other: Square) -> bool:
    """Whether something solid stands beside just one of a line's two squares."""
    across = ROW if abs(square - other) == 1 else 1
    passable = ground.passable
    return any((square + w in passable) != (other + w in passable) for w in (across, -across))


class Deeds:
    """`longest` limits how many things the piece may do."""

    def __init__(self, walker: Walker, longest: int | None) -> None:
        self.walker, self.table, self.start = walker, walker.table, walker.start
        self.walks = walker.search(longest)
        self.followed = [w for w in self.walks if w.doing.points and len(w.actions) != longest]
        """Those after which something else can be done."""
        self.is_brief = longest is not None
        self._views: dict[Square, list[Square]] = {}

    def offers(self) -> Iterator[Lazy]:
        made = set()
        for key, make in (*self._here(), *self._walks(), *self._further()):
            if key not in made:
                made.add(key)
                yield key, make

    def _here(self) -> Iterator[Lazy]:
        """What it can do from where it stands."""
        start, lines = self.start, set[Square]()
        self.walker.stand(start)
        for action in points.options(self.table, start.piece, start.doing):
            if isinstance(action, Cover):
                if action.square not in lines:
                    lines.add(action.square)
                    yield self._cover(start, action.square)
            elif isinstance(action, Turn | Stand) or not isinstance(action, Leg):
                yield self._ending(start, action)

    def _walks(self) -> Iterator[Lazy]:
        ends: dict[Square, list[Walk]] = {}
        for walk in self.walks:
            if walk.path and walk.piece.cover < 0:
                ends.setdefault(walk.piece.square, []).append(walk)
        for square, (first, *others) in ends.items():
            own = square in self.start.piece.squares
            is_passing = movement.is_passing(self.walker.stand(first), first.piece)
            # A single step through a model is offered when nothing longer can be.
            if (own and self.start.piece.cover < 0) or (is_passing and not self.is_brief):
                continue
            equals = [each for each in others if each.doing.points == first.doing.points]
            ways = [*self.walker.facings(first), *equals]
            yield ("walk", square), partial(self._walk, ways, own)

    def _further(self) -> Iterator[Lazy]:
        """What it can do after a turn or a walk."""
        walker, start = self.walker, self.start
        if self.is_brief or not start.doing.points:
            return
        if walker.is_led:
            yield from self._led()
            return
        walker.stand(start)
        options = points.options(self.table, start.piece, start.doing)
        turned = [walker.then(start, each) for each in options if isinstance(each, Turn | Stand)]
        for walk in turned if start.doing.kind in ("advance", "ready") else ():
            walker.stand(walk)
            aimed, left = walk.doing.kind == "ready", walk.doing.points
            shots = shooting.shot_options(self.table, walk.piece, aimed, left)
            yield from (self._ending(walk, each) for each in shots if isinstance(each, Shoot))
        for walk in (*turned, *self.followed[1:]):
            if walk.doing.points:
                yield from self._after(walk)

    def _led(self) -> Iterator[Lazy]:
        """The rules leave it few ways, so each is tried for a door or a foe at its end."""
        for walk in self.followed[1:]:
            self.walker.stand(walk)
            options = points.options(self.table, walk.piece, walk.doing)
            yield from (self._ending(walk, a) for a in options if isinstance(a, Attack | Door))

    def _after(self, walk: Walk) -> Iterator[Lazy]:
        battle, piece, doing = self.walker.stand(walk), walk.piece, walk.doing
        ground = battle.ground
        if not doing.halted:
            for action in movement.step_options(battle, piece, doing.points):
                if isinstance(action, Dive) or action == movement.WITHDRAW:
                    yield self._ending(walk, action)
            lines = {a.square for a in cover.cover_options(battle, piece) if isinstance(a, Cover)}
            for other in sorted(lines):
                if _is_corner(ground, piece.square, other):
                    yield self._cover(walk, other)
        if movement.is_passing(battle, piece):
            return
        for faced in self.walker.facings(walk):
            reached = doors.doors_in_reach(battle, faced.piece)
            yield from (self._ending(faced, Door(s)) for s in reached if s in ground.closed)
            if doing.kind in ("advance", "charge"):
                blows = close_combat.attack_options(battle, faced.piece)
                yield from (self._ending(faced, blow) for blow in blows)

    def _ending(self, walk: Walk, action: Action) -> Lazy:
        mode = walk.doing.kind == "ready" and isinstance(action, attacks.ATTACKS)
        return (action, mode), partial(self._action, walk, action)

    def _cover(self, walk: Walk, other: Square) -> Lazy:
        return frozenset((walk.piece.square, other)), partial(self._take_cover, walk, other)

    def _paid(self, walk: Walk, made: Offer) -> Offer:
        made.actions = [*map(str, walk.actions)]
        made.ap = self.start.doing.points - walk.doing.points
        if walk.path:
            made.path = [*map(square_name, walk.path)]
        if walk.provoked:
            args = {"count": walk.provoked}
            made.notes.append(Notice("crusade-note-provokes", args, "crusade.reaction.seen"))
        return made

    def _faced(self, walk: Walk, made: Offer) -> Offer:
        piece = walk.piece
        if piece.on_board and not piece.is_blip:
            made.facing = FACING_NAMES[piece.facing]
        if piece.can_see:
            made.sees = [*map(square_name, self._seen(walk))]
        return made

    def _seen(self, walk: Walk) -> list[Square]:
        battle, piece = self.walker.stand(walk), walk.piece
        if piece.cover >= 0:
            return sight.seen_by(battle, [piece])
        if piece.square not in self._views:
            both_ways = [replace(piece, facing=facing) for facing in (NORTH, SOUTH)]
            self._views[piece.square] = sight.seen_by(battle, both_ways)
        view = self._views[piece.square]
        return [s for s in view if RAYS[s - piece.square].wide >> piece.facing & 1]

    def _walk(self, walks: list[Walk], is_leaving: bool) -> Offer:
        def one(walk: Walk) -> Offer:
            kind, square = "leave-cover" if is_leaving else "walk", square_name(walk.piece.square)
            made = self._faced(walk, self._paid(walk, Offer(kind, [], 0, 0, square=square)))
            hazards.of_arriving(self.table, self.start.piece, walk.piece, made)
            return made

        if not self.walker.turns_freely:
            first, facings = walks[0], [walk.piece.facing for walk in walks]
            came = (self.start.piece.square, *first.path)[-2]
            before, end = replace(first.piece, square=came), first.piece.square
            wary = wary_facing(self.walker.stand(first), before, end, facings)
            walks.sort(key=lambda walk: walk.piece.facing != wary)
        made, *others = map(one, walks)
        made.facings = others
        return made

    def _take_cover(self, walk: Walk, other: Square) -> Offer:
        battle, piece = self.walker.stand(walk), walk.piece
        options = cover.cover_options(battle, piece)
        facings = [a.facing for a in options if isinstance(a, Cover) and a.square == other]
        facing = wary_facing(battle, piece, piece.square, facings)
        edge = [square_name(piece.square), square_name(other)]

        def one(covered: Walk) -> Offer:
            made = self._faced(covered, self._paid(covered, Offer("cover", [], 0, 0, edge=edge)))
            made.notes.append(Notice("crusade-note-halts", {}, "crusade.cover.enter"))
            hazards.of_arriving(self.table, self.start.piece, covered.piece, made)
            return made

        made, *others = map(one, self.walker.facings(self.walker.then(walk, Cover(other, facing))))
        made.facings = others
        return made

    def _action(self, walk: Walk, action: Action) -> Offer:
        table, piece, whole = self.table, walk.piece, self.walker.then(walk, action)
        if isinstance(action, attacks.ATTACKS):
            made = attacks.offer(table, piece, action, walk.doing.kind)
        else:
            made = _plain(table, piece, action)
        if isinstance(action, Dive):
            stepped = self.walker.then(walk, Move(action.square, piece.facing))
            whole = whole._replace(path=stepped.path, provoked=stepped.provoked)
        self._paid(whole, made)
        if isinstance(action, Turn | Stand):
            self._faced(whole, made)
        elif walk.actions and not piece.is_blip and (made.piece or made.square):
            made.facing = FACING_NAMES[piece.facing]
            if not walk.path:
                made.notes.append(Notice("crusade-note-turns", {}, "crusade.move.turn"))
        stays = not isinstance(action, Dive) and action != movement.WITHDRAW
        if stays and (walk.path or whole.doing.over or not whole.doing.points):
            hazards.of_arriving(table, self.start.piece, piece, made)
        return made


def _plain(table: Play, piece: Model, action: Action) -> Offer:
    made = Offer.of(action)
    match action:
        case Stand():
            made.label = Notice("crusade-label-stand", {"facing": FACING_NAMES[action.facing]})
        case Dive():
            made.quiet = True
            made.notes.append(Notice("crusade-note-dive", {}, cover.DIVE))
        case Door():
            # Closing one is rare, and its square is more likely meant for walking to.
            made.quiet = action.square not in table.state.field.ground.closed
        case Hold():
            made.label = Notice("crusade-label-hold", {"weapon": action.weapon})
            made.notes.append(Notice("crusade-note-hold", {}, "crusade.overwatch.grenade"))
        case SwitchOff():
            made.label = Notice("crusade-label-switch-off", {"artefact": action.artefact})
        case Activate():
            nature = piece.artefacts[action.artefact - 1].nature or "unknown"
            args = {"artefact": nature, "number": action.artefact}
            made.label = Notice("crusade-label-activate", args)
            rule = f"crusade.artefact.{'activate' if nature == 'unknown' else nature}"
            is_grave = nature in ("unknown", "infernal-machine", "nerve-toxin", "warp-tunnel")
            told = made.warnings if is_grave else made.notes
            told.append(Notice(f"artefact-{nature}-text", {}, rule))
    if action == points.OVERWATCH:
        made.notes.append(Notice("crusade-note-overwatch", {}, "crusade.overwatch.automatic"))
    if action == movement.WITHDRAW:
        made.notes.append(Notice("crusade-note-withdraw", {}, "crusade.move.entry-zone"))
    return made

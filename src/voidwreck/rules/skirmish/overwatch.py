"""Going on overwatch, firing from it and losing it."""

from fractions import Fraction

from voidwreck.engine.actions import Action, Decision
from voidwreck.engine.events import Args, Notice
from voidwreck.engine.offers import Offer
from voidwreck.rules.skirmish import areas, odds, shooting, targets
from voidwreck.rules.skirmish.actions import Fire
from voidwreck.rules.skirmish.asking import Asking
from voidwreck.rules.skirmish.state import Piece, Play, State, without

COST = 4
SET, FIRE = "skirmish.overwatch.set", "skirmish.overwatch.fire"


def begin(table: Play, piece: Piece) -> None:
    state = table.state
    state.watchers += (piece.id,)
    state.waiting, state.active, state.ap = without(state.waiting, piece.id), None, 0
    table.tell("marked", SET, piece=piece.id, marker="overwatch")


def lapse(table: Play, name: str, cause: str) -> None:
    table.state.watchers = without(table.state.watchers, name)
    table.tell("unmarked", SET, piece=name, marker="overwatch", cause=cause)


def shots_at(state: State, target: Piece) -> list[Fire]:
    """Every overwatch shot that could be taken at a model where it stands."""
    board, found = state.board, list[Fire]()
    bit, around = board.bit[target.square], board.panorama(target.square).squares
    for name in state.watchers:
        watcher = state.pieces[name]
        if watcher.quarry != target.seat or not board.bit[watcher.square] & around:
            continue
        if name not in state.stunned and targets.in_sight(state, watcher) & bit:
            guns = watcher.ready_guns()
            found += [Fire(name, g.id) for g in guns if targets.in_reach(state, watcher, g, bit)]
    return found


class Watching(Asking, frozen=True):
    """The next overwatch shot at a model: whose it is, and with what."""

    prompt = "overwatch"
    rule = FIRE

    target: str

    def options(self, table: Play) -> list[Fire]:
        """One side's: the hunted team's, before its rivals'."""
        pieces = table.state.pieces
        shots = shots_at(table.state, pieces[self.target])
        hunted = pieces[self.target].quarry
        return [shot for shot in shots if pieces[shot.piece].seat == hunted] or shots

    def chooser(self, table: Play) -> str:
        return table.state.pieces[self.options(table)[0].piece].player

    def role(self, table: Play) -> str:
        return table.state.pieces[self.options(table)[0].piece].role

    def wording(self, table: Play) -> Args:
        return {"target": self.target}

    def take(self, table: Play, action: Fire) -> None:
        state, piece = table.state, table.state.pieces[action.piece]
        state.watchers = without(state.watchers, piece.id)
        square = state.pieces[self.target].square
        shooting.fire(table, piece, piece.kit.guns[action.weapon], square, "overwatch")

    def advice(self, table: Play, decision: Decision) -> Action:
        state = table.state
        square = state.pieces[self.target].square

        def merit(shot: Fire) -> tuple[bool, bool, Fraction, Fraction]:
            piece = state.pieces[shot.piece]
            gun = piece.kit.guns[shot.weapon]
            flame = gun.flame and areas.Flames(piece.id, gun.id, (square,)).area(state)
            safe = not (gun.blast or flame & state.held[piece.seat])
            return (
                safe,
                not gun.once,
                *odds.worth(odds.after_shot(state, piece, gun, square, gun.fire.dice)),
            )

        return max(self.options(table), key=merit)

    def describe(self, table: Play, action: Fire, offer: Offer) -> None:
        state, piece = table.state, table.state.pieces[action.piece]
        gun = piece.kit.guns[action.weapon]
        offer.label = Notice("skirmish-label-by", {"piece": piece.id, **gun.named}, FIRE)
        shooting.preview(state, piece, gun, state.pieces[self.target].square, gun.fire.dice, offer)

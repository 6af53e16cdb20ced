"""Flames and blasts. The player picks what they cover, since empty squares do not matter."""

from typing import ClassVar, Self

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action, Decision
from voidwreck.engine.events import Args, Notice
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.skirmish import damage, forecast, odds, targets
from voidwreck.rules.skirmish.actions import Cover
from voidwreck.rules.skirmish.asking import Asking
from voidwreck.rules.skirmish.charts import Guard
from voidwreck.rules.skirmish.loadout import Gun
from voidwreck.rules.skirmish.state import Piece, Play, State


class Template(Asking, frozen=True):
    prompt = "area"
    optional = True
    declining = "skirmish-label-enough"
    shape: ClassVar[str]

    piece: str
    weapon: str
    chosen: tuple[Square, ...]
    """The target, and then each addition."""

    def area(self, state: State) -> Mask:
        raise NotImplementedError

    def additions(self, state: State) -> list[Square]:
        raise NotImplementedError

    def guard(self, state: State, square: Square) -> Guard:
        raise NotImplementedError

    def gun(self, state: State) -> Gun:
        return state.pieces[self.piece].kit.guns[self.weapon]

    def covering(self, square: Square) -> Self:
        return replace(self, chosen=(*self.chosen, square))

    def begin(self, table: Play) -> None:
        table.state.area = self.area(table.state)
        table.push(self)

    def chooser(self, table: Play) -> str:
        return table.state.pieces[self.piece].player

    def role(self, table: Play) -> str:
        return table.state.pieces[self.piece].role

    def about(self, table: Play) -> str:
        return self.piece

    def wording(self, table: Play) -> Args:
        return {"shape": self.shape}

    def options(self, table: Play) -> list[Action]:
        return list(map(Cover, self.additions(table.state)))

    def take(self, table: Play, action: Cover) -> None:
        self.covering(action.square).begin(table)

    def otherwise(self, table: Play) -> None:
        state, piece, gun = table.state, table.state.pieces[self.piece], self.gun(table.state)
        area, state.area = state.area, 0
        grid = state.board.grid
        args = {"piece": piece.id, "cause": self.shape, "squares": grid.names(area)}
        table.tell("skirmish-blasted", self.rule, side=piece.seat, **args, **gun.named)
        models = state.models_on(area & state.models)
        # Doors last, so that one which falls still gives its cover.
        for square in [model.square for model in models] + grid.unpack(area & state.solid):
            damage.harm(table, piece.seat, square, self.guard(state, square), [(gun.blow, 1)])
        table.push(damage.Casualties(tuple(model.id for model in models), piece.seat))

    def best_addition(self, state: State) -> Square | None:
        """The hostile model likeliest to fall, of those that cost no further friend."""
        piece, blow = state.pieces[self.piece], self.gun(state).blow
        own, prey = state.held[piece.seat], state.held[piece.quarry]
        area = self.area(state)

        def gains(square: Square) -> bool:
            wider = self.covering(square).area(state)
            more = (wider & prey).bit_count() > (area & prey).bit_count()
            return more and not wider & own & ~area

        return max(
            (
                each
                for each in self.additions(state)
                if state.board.bit[each] & prey and gains(each)
            ),
            key=lambda square: odds.kill(odds.hit(blow, self.guard(state, square))),
            default=None,
        )

    def advice(self, table: Play, decision: Decision) -> Action:
        square = self.best_addition(table.state)
        return PASS if square is None else Cover(square)

    def completed(self, state: State) -> Self:
        """As standing orders would finish it."""
        square = self.best_addition(state)
        return self if square is None else self.covering(square).completed(state)

    def show(self, state: State, offer: Offer) -> None:
        """Its area, with the odds for each further model in it, and a warning for friends."""
        piece, area = state.pieces[self.piece], self.area(state)
        offer.area = state.board.grid.names(area)
        for model in state.models_on(area & state.models):
            if model.seat == piece.seat:
                offer.warnings.append(Notice("warn-friend", {"piece": model.id}, self.rule))
            if square_name(model.square) != offer.square:
                chance = odds.kill(odds.hit(self.gun(state).blow, self.guard(state, model.square)))
                args = {"target": model.id, "percent": round(100 * chance)}
                offer.notes.append(Notice("skirmish-note-caught", args, self.rule))

    def describe(self, table: Play, action: Cover, offer: Offer) -> None:
        state, guard = table.state, self.guard(table.state, action.square)
        offer.label = Notice("skirmish-label-cover", damage.named(state, action.square), self.rule)
        offer.odds = forecast.of_harm(guard, odds.hit(self.gun(state).blow, guard))
        self.covering(action.square).show(state, offer)


class Flames(Template, frozen=True):
    rule = "skirmish.weapon.flame"
    shape = "flame"

    def area(self, state: State) -> Mask:
        return targets.flame_area(state, state.pieces[self.piece], self.chosen)

    def additions(self, state: State) -> list[Square]:
        return targets.flame_additions(state, state.pieces[self.piece], self.chosen)

    def guard(self, state: State, square: Square) -> Guard:
        return damage.guard_at(state, square)


class Blast(Template, frozen=True):
    rule = "skirmish.weapon.blast"
    shape = "blast"

    def area(self, state: State) -> Mask:
        return state.board.grid.mask(self.chosen)

    def additions(self, state: State) -> list[Square]:
        return targets.blast_additions(state, state.pieces[self.piece], self.chosen)

    def guard(self, state: State, square: Square) -> Guard:
        return damage.guard_at(state, square, state.pieces[self.piece].square)


def in_harms_way(state: State, piece: Piece) -> list[Piece]:
    """Whom a blast that misses may strike, in reading order."""
    return state.models_on(state.seen_by(piece) & state.models | state.board.bit[piece.square])


def stray(table: Play, piece: Piece, gun: Gun) -> None:
    state = table.state
    exposed = in_harms_way(state, piece)
    victim = table.dice.draw(exposed, "lots")
    table.tell("skirmish-stray", "skirmish.weapon.blast-miss", target=victim.id, count=len(exposed))
    guard = damage.guard_at(state, victim.square, piece.square)
    damage.harm(table, piece.seat, victim.square, guard, [(gun.blow, 1)])
    table.push(damage.Casualties((victim.id,), piece.seat))

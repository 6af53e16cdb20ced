"""The C.A.T., a reconnaissance robot that is carried, dropped, damaged and wanders off."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose, Place
from voidwreck.engine.choice import Choice
from voidwreck.engine.dice import OPEN, Dice, exact_odds
from voidwreck.engine.events import Args, Event, Notice, Pool
from voidwreck.engine.grid import Mask
from voidwreck.engine.offers import Odds, Offer
from voidwreck.engine.squares import NOWHERE, Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.hulk.action_rule import ActionRule, Option, option
from voidwreck.rules.hulk.actions import PassCat, TakeCat
from voidwreck.rules.hulk.board import Board
from voidwreck.rules.hulk.reach import rolls_to, within_reach
from voidwreck.rules.hulk.state import Cat, Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES, Unit

if TYPE_CHECKING:
    from voidwreck.rules.hulk.edition import Hulk

Fate: TypeAlias = Literal["safe", "loose", "damaged", "destroyed"]

WANDERS = 3
_JOLTS: tuple[Fate, ...] = ("damaged", "loose", "safe", "safe", "safe", "safe")
_FALLS: tuple[Fate, ...] = ("destroyed", "damaged", "damaged", "safe", "safe", "safe")
_HANDLING = "classic.mission.rescue.cat-handling"


def square_of(state: State) -> Square:
    """Carried or loose; NOWHERE if it is not on the map."""
    cat = state.cat
    if cat is None:
        return NOWHERE
    return state.pieces[cat.carrier].square if cat.carrier else cat.square


def carries(state: State, piece: Piece) -> bool:
    return state.cat is not None and state.cat.carrier == piece.id


def _set(table: "Hulk", cat: Cat, cause: str, rule: str, dice: tuple[Pool, ...] = ()) -> None:
    table.state.cat = cat
    args: Args = {"object": "cat", "cause": cause}
    if cat.carrier:
        args["piece"] = cat.carrier
    if not (cat.destroyed or cat.rescued):
        args["square"] = square_name(square_of(table.state))
    table.events.append(Event("object", args, rule, dice))


def _roll_fate(dice: Dice, fates: tuple[Fate, ...]) -> tuple[Pool, Fate]:
    pool = dice.roll(1)
    return pool, fates[pool[0] - 1]


def _suffer(table: "Hulk", cat: Cat, fate: Fate, rule: str, *dice: Pool) -> None:
    if fate == "loose":
        cat = Cat(square_of(table.state), damage=cat.damage)
    elif fate == "destroyed" or (fate == "damaged" and cat.damage):
        cat, fate = Cat(damage=2), "destroyed"
    elif fate == "damaged":
        cat = replace(cat, damage=1)
    _set(table, cat, fate, rule, dice)


def after_assault(table: "Hulk") -> None:
    """Its carrier has just fought, and has dropped it if he died."""
    cat = table.state.cat
    assert cat is not None
    pool, fate = _roll_fate(table.dice, _JOLTS if cat.carrier else _FALLS)
    _suffer(table, cat, fate, "classic.mission.rescue.cat-assault", pool)


def is_on(state: State, squares: Mask) -> bool:
    return bool(state.board.bit.get(square_of(state), 0) & squares)


def burn(table: "Hulk", squares: Mask) -> None:
    if table.state.cat is not None and is_on(table.state, squares):
        _suffer(table, table.state.cat, "destroyed", "classic.mission.rescue.cat-damage")


def fall(table: "Hulk", pit: Square, bottom: Square | None, rule: str) -> None:
    """If it lies over this pit, it drops to the bottom, or is lost where there is none."""
    if (cat := table.state.cat) is None or cat.square != pit:
        return
    if bottom is None:
        _suffer(table, cat, "destroyed", rule)
    else:
        _set(table, replace(cat, square=bottom), "loose", rule)


def carry_off(table: "Hulk", square: Square, rule: str) -> None:
    """If it lies loose on this square of a lift, it leaves the map with it."""
    if (cat := table.state.cat) is not None and cat.square == square:
        _set(table, Cat(damage=cat.damage, rescued=True), "out", rule)


def wedges(state: State, door: Square) -> bool:
    """Whether it lies in a doorway with nowhere to be pushed."""
    return square_of(state) == door and not rolls_to(state, door)


def push_from(table: "Hulk", door: Square) -> None:
    state = table.state
    if state.cat is not None and square_of(state) == door and (squares := rolls_to(state, door)):
        square = table.dice.draw(squares, OPEN)
        _set(table, replace(state.cat, square=square), "pushed", "classic.mission.rescue.cat-door")


class ChooseCarrier(Choice, frozen=True):
    prompt = "carrier"
    asks = MARINES
    rule = "classic.mission.rescue.setup"
    insistent = True
    chore = True

    def options(self, table: "Hulk") -> Sequence[Action]:
        squads, pieces = table.rules.scenario.squads, table.state.pieces
        return [Choose(name) for name in table.state.marines if squads[pieces[name].squad - 1].cat]

    def take(self, table: "Hulk", action: Choose) -> None:

        _set(table, Cat(carrier=action.piece), "carried", self.rule)


class Wandering(Step, frozen=True):
    """A loose, undamaged C.A.T. is moved by one player or the other."""

    def run(self, table: "Hulk") -> None:
        cat = table.state.cat
        if cat is None or cat.square == NOWHERE or cat.damage:
            return
        pool = table.dice.roll(1)
        seat = ALIENS if pool[0] <= 3 else MARINES
        table.events.append(Event("cat-wanders", {"seat": seat}, MoveCat.rule, (pool,)))
        table.push(MoveCat(seat))


class MoveCat(Choice, frozen=True):
    prompt = "cat"
    rule = "classic.mission.rescue.cat-wander"

    seat: str

    def chooser(self, table: "Hulk") -> str:
        return self.seat

    def options(self, table: "Hulk") -> Sequence[Action]:
        state = table.state
        squares = {square_of(state)}
        for _ in range(WANDERS):
            squares |= {step for square in squares for step in rolls_to(state, square)}
        return [*map(Place, sorted(squares))] if len(squares) > 1 else ()

    def take(self, table: "Hulk", action: Place) -> None:

        _set(table, Cat(action.square), "wandered", self.rule)


class _Handling(ActionRule[State]):
    def suits(self, unit: Unit, board: Board) -> bool:
        return unit.is_marine and any(squad.cat for squad in board.scenario.squads)

    def hand_to(self, table: "Hulk", receiver: str) -> None:
        cat = table.state.cat
        assert cat is not None
        pool, fate = _roll_fate(table.dice, _JOLTS)
        if fate == "safe":
            _set(table, Cat(carrier=receiver, damage=cat.damage), "carried", _HANDLING, (pool,))
        else:
            _suffer(table, cat, fate, _HANDLING, pool)

    def preview(self, table: "Hulk", piece: Piece, action: object, offer: Offer) -> None:
        odds = exact_odds(lambda dice: _roll_fate(dice, _JOLTS)[1])
        offer.odds = Odds.of(success=odds["safe"], dropped=odds["loose"], damaged=odds["damaged"])


class TakingCat(_Handling):
    action = TakeCat

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        square = square_of(state)
        if square == NOWHERE or carries(state, piece):
            return ()
        if square == piece.square or within_reach(state, piece, state.board.bit[square]):
            return (option(TakeCat, self.cost),)
        return ()

    def resolve(self, table: "Hulk", piece: Piece, action: TakeCat) -> None:
        self.hand_to(table, piece.id)

    def why_none(self, state: State, piece: Piece) -> Notice:
        message = "refuse-cat-held" if carries(state, piece) else "refuse-cat-reach"
        return Notice(message, {"piece": piece.id}, _HANDLING)


class PassingCat(_Handling):
    action = PassCat

    def options(self, state: State, piece: Piece) -> Sequence[Option]:
        if not carries(state, piece):
            return ()
        receivers = within_reach(state, piece, state.marine_squares)
        return [option(PassCat, self.cost, square) for square in receivers]

    def resolve(self, table: "Hulk", piece: Piece, action: PassCat) -> None:
        self.hand_to(table, table.state.at[action.square])

    def why_none(self, state: State, piece: Piece) -> Notice:
        message = "refuse-cat-receiver" if carries(state, piece) else "refuse-cat-not-held"
        return Notice(message, {"piece": piece.id}, _HANDLING)

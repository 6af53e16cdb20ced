"""Boarding torpedoes, which arrive before the command phase."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose, Decision, Place
from voidwreck.engine.choice import Choice
from voidwreck.engine.events import Notice
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import FACING_NAMES, NOWHERE, square_name
from voidwreck.engine.table import Prompt, Step
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.terrain import Dock
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern.state import Modern, ModernState

ARRIVAL = "modern.torpedo.arrival"
ANY_SECTION = 6


def _free_docks(state: ModernState, number: int) -> list[Dock]:
    docks = state.board.scenario.terrain.docks
    free = [dock for dock in docks if not state.board.grid.mask(dock.squares) & ~state.absent]
    return [dock for dock in free if number in (dock.number, ANY_SECTION)]


class Arrivals(Step, frozen=True):
    def run(self, table: Modern) -> None:
        squads = enumerate(table.rules.scenario.squads, start=1)
        table.push(*(Boarding(n) for n, squad in squads if squad.torpedo == table.state.round))


class Boarding(Prompt, frozen=True):
    """The squad's order, from the ramp backwards; then the roll for where it docks."""

    rule = ARRIVAL
    chore = True

    squad: int
    order: tuple[str, ...] = ()

    def run(self, table: Modern) -> Decision | None:
        state = table.state
        aboard = (p for p in state.pieces.values() if p.squad == self.squad and p.square == NOWHERE)
        left = [piece.id for piece in aboard if piece.id not in self.order]
        if len(left) > 1:
            return Decision(MARINES, MARINES, "torpedo", tuple(map(Choose, left)))
        while _free_docks(state, ANY_SECTION):
            pool = table.dice.roll(1)
            result = "hit" if _free_docks(state, pool[0]) else "miss"
            table.show(
                "torpedo-rolled", ARRIVAL, pool, squad=self.squad, die=pool[0], result=result
            )
            if result == "hit":
                table.push(Docking((*self.order, *left), pool[0]), EXPOSURE)
                break
        return None

    def answer(self, table: Modern, decision: Decision, action: Choose) -> None:
        table.push(replace(self, order=(*self.order, action.piece)))


class Docking(Choice, frozen=True):
    prompt = "dock"
    asks = MARINES
    rule = ARRIVAL
    chore = True

    order: tuple[str, ...]
    number: int

    def options(self, table: Modern) -> Sequence[Action]:
        return [Place(dock.squares[0]) for dock in _free_docks(table.state, self.number)]

    def offer(self, table: Modern, action: Place) -> Offer:
        offer, dock = Offer.of(action), self._with_ramp(table.state, action)
        offer.area = list(map(square_name, dock.squares))
        place = _free_docks(table.state, self.number).index(dock) + 1
        offer.label = Notice("label-dock", {"count": place})
        return offer

    def _with_ramp(self, state: ModernState, action: Place) -> Dock:
        return next(d for d in _free_docks(state, self.number) if d.squares[0] == action.square)

    def take(self, table: Modern, action: Place) -> None:
        state, rule = table.state, "modern.torpedo.section"
        dock = self._with_ramp(state, action)
        squares = state.board.grid.mask(dock.squares)
        state.absent &= ~squares
        state.blocked &= ~squares
        table.tell("docked", rule, squares=list(map(square_name, dock.squares)))
        for name, square in zip(self.order, dock.squares[1:], strict=False):
            state.add(replace(state.pieces[name], square=square, facing=dock.facing))
            where = {"square": square_name(square), "facing": FACING_NAMES[dock.facing]}
            table.tell("appeared", rule, piece=name, cause="deploy", **where)

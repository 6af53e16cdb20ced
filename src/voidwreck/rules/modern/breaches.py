"""Breaches, the entries through the floor."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Place
from voidwreck.engine.choice import Choice
from voidwreck.engine.events import Event, Secret
from voidwreck.engine.squares import Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import blips
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.modern.state import Modern, ModernState

ARRIVAL_AP = 3
REINFORCE = "modern.breach.reinforce"


def _free(state: ModernState, among: int) -> list[Square]:
    """Of these squares, those with nothing on them and no Marine beside them."""
    squares = state.board.grid.unpack(among & ~state.solid & ~state.flames)
    return [s for s in squares if not state.board.grid.around[s] & state.marine_squares]


def usable(state: ModernState) -> list[Square]:
    return _free(state, state.breaches)


def open_at(table: Modern, square: Square, rule: str) -> None:
    table.state.breaches |= table.state.board.bit[square]
    table.tell("breached", rule, square=square_name(square))


def let_in(table: Modern, blip: Piece, square: Square) -> None:
    table.state.add(replace(blip, square=square))
    table.state.ap[blip.id] = ARRIVAL_AP
    args = {"piece": blip.id, "square": square_name(square), "cause": "breach"}
    table.events.append(
        Event("appeared", args, REINFORCE, secret=Secret(ALIENS, {"value": blip.value}))
    )
    table.push(EXPOSURE)


class NewBreach(Choice, frozen=True):
    prompt = "breach"
    asks = ALIENS
    rule = "modern.breach.place"
    insistent = True
    chore = True

    def options(self, table: Modern) -> Sequence[Action]:

        state, board = table.state, table.state.board
        swarm = board.scenario.swarm
        if state.breaches_opened >= swarm.new_breaches:
            return ()
        allowed = board.squares_of(swarm.breach_zones) if swarm.breach_zones else board.floor
        unfit = state.breaches | state.doors | board.grid.mask(board.pits)
        for lift in board.scenario.terrain.lifts:
            unfit |= board.grid.mask(square for stop in lift.stops for square in stop.cabin)
        return [*map(Place, _free(state, allowed & ~unfit))]

    def take(self, table: Modern, action: Place) -> None:
        table.state.breaches_opened += 1
        open_at(table, action.square, self.rule)


class BreachBlips(Step, frozen=True):
    """One breach at a time, since a blip converted on one may fill the next."""

    after: Square = -1

    def run(self, table: Modern) -> None:
        if not table.state.breaches or not table.rules.scenario.swarm.breach_blips:
            return
        square = next((square for square in usable(table.state) if square > self.after), None)
        if square is not None and (blip := blips.draw(table)) is not None:
            table.push(BreachBlips(square))
            let_in(table, blip, square)

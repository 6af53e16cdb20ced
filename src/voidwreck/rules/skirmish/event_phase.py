"""The optional event phase."""

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose
from voidwreck.engine.events import Args
from voidwreck.engine.offers import Offer
from voidwreck.engine.squares import NOWHERE, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import doors
from voidwreck.rules.skirmish.actions import Door, on_each
from voidwreck.rules.skirmish.aftermath import Aftermath
from voidwreck.rules.skirmish.asking import Asking
from voidwreck.rules.skirmish.state import ENEMY, Play, State

ROLL, SWAP = "skirmish.event.roll", "skirmish.event.swap"
_HAPPENS_ON = 1
_TABLE = ((4, "random-ap"), (7, "some-ap"), (9, "door"), (11, "swap"), (12, "much-ap"))
"""The highest sum of each result."""
_FIXED_AP = {"some-ap": 2, "much-ap": 6}


def unseen(state: State) -> list[str]:
    """The models that may be swapped."""
    watched = {True: 0, False: 0}
    for piece in state.pieces.values():
        watched[piece.seat != ENEMY] |= state.seen_by(piece)
    return [
        piece.id
        for piece in state.pieces.values()
        if not (piece.relic or state.board.bit[piece.square] & watched[piece.seat == ENEMY])
    ]


class EventPhase(Step, frozen=True):
    seat: str

    def run(self, table: Play) -> None:
        table.state.phase = "event"
        pool = table.dice.roll(1)
        happens = pool[0] == _HAPPENS_ON
        table.show("skirmish-event-roll", ROLL, pool, result="hit" if happens else "miss")
        while happens and not self._happen(table):
            table.tell("skirmish-no-swap", SWAP)

    def _happen(self, table: Play) -> bool:
        state, pool = table.state, table.dice.roll(2)
        result = next(name for highest, name in _TABLE if sum(pool) <= highest)
        table.show("skirmish-event", ROLL, pool, result=result)
        if result == "door":
            table.push(RemoteDoor(self.seat))
        elif result == "swap":
            if len(unseen(state)) < 2:
                return False
            table.push(Swapping(self.seat))
        else:
            rolled = [] if result in _FIXED_AP else [table.dice.roll(1)]
            state.extra_ap = rolled[0][0] if rolled else _FIXED_AP[result]
            table.show(
                "skirmish-extra-ap",
                "skirmish.event.extra-ap",
                *rolled,
                seat=self.seat,
                count=state.extra_ap,
            )
        return True


class RemoteDoor(Asking, frozen=True):
    prompt = "door"
    rule = ROLL
    optional = True

    seat: str

    def chooser(self, table: Play) -> str:
        return self.seat

    def options(self, table: Play) -> tuple[Action, ...]:
        state = table.state
        return on_each(state.board.grid, doors.workable(state, state.doors), Door)

    def take(self, table: Play, action: Door) -> None:
        table.tell("skirmish-door", ROLL, **doors.swing(table.state, action.square))
        table.push(Aftermath())


class Swapping(Asking, frozen=True):
    prompt = "swap"
    rule = SWAP
    optional = True

    seat: str
    first: str | None = None

    def chooser(self, table: Play) -> str:
        return self.seat

    def about(self, table: Play) -> str | None:
        return self.first

    def wording(self, table: Play) -> Args:
        return {"number": 2 if self.first else 1}

    def options(self, table: Play) -> list[Action]:
        return [Choose(name) for name in unseen(table.state) if name != self.first]

    def take(self, table: Play, action: Choose) -> None:
        if self.first is None:
            table.push(replace(self, first=action.piece))
            return
        state = table.state
        one, other = state.pieces[self.first], state.pieces[action.piece]
        state.put(replace(one, square=NOWHERE))
        for piece, partner in ((other, one), (one, other)):
            state.put(replace(piece, square=partner.square))
            table.tell(
                "skirmish-moved",
                SWAP,
                piece=piece.id,
                other=partner.id,
                square=square_name(partner.square),
            )
        table.push(Aftermath())

    def describe(self, table: Play, action: Choose, offer: Offer) -> None:
        offer.square = square_name(table.state.pieces[action.piece].square)

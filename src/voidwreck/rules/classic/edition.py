"""The 1989 rules, put together."""

from voidwreck.engine.actions import Action, TimeUp
from voidwreck.engine.offers import Order
from voidwreck.rules.classic import assault, bolter, flamer, odds, overwatch, turn
from voidwreck.rules.classic.reaction import Aftermath
from voidwreck.rules.classic.units import BLIP_MIX, FIGURE_LIMIT, UNITS
from voidwreck.rules.hulk import cat, conversion, doors, exits, movement, points
from voidwreck.rules.hulk.actions import Convert, DropOverwatch, Shoot
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.edition import Edition, Hulk
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS, MARINES
from voidwreck.rules.hulk.victory import VICTORY

_FREE_TURN = Order("free-turn", "free-turn", ("turn", "ask"), "turn")
_ORDERS = {
    MARINES: (
        Order("react", "react", ("ask", "near", "adjacent", "fire", "pass"), "near"),
        Order("free-shot", "free-shot", ("ask", "enemies", "fire", "pass"), "enemies"),
        _FREE_TURN,
    ),
    ALIENS: (_FREE_TURN,),
}


class Classic(Edition):
    units = UNITS
    default_blip_mix = BLIP_MIX
    figure_limit = FIGURE_LIMIT
    action_rules = (
        movement.Moving(),
        bolter.MovingAndFiring(),
        movement.Turning(),
        doors.WorkingDoors(),
        bolter.Shooting(),
        overwatch.SettingOverwatch(),
        overwatch.ClearingJam(),
        flamer.Flaming(),
        flamer.SelfDestructing(),
        assault.Assaulting(),
        conversion.Converting(),
        cat.TakingCat(),
        cat.PassingCat(),
        exits.Leaving(),
    )
    assault_odds = staticmethod(odds.of_assault)
    shot_odds = staticmethod(odds.of_shot)

    def begin_turn(self, table: Hulk) -> None:
        turn.begin(table)

    def act(self, table: Hulk, piece: Piece, action: Action) -> None:
        points.pay(table, piece, action)
        if type(action) is Convert:
            # Not an action: it draws no overwatch fire and no reaction.
            table.stack.append(EXPOSURE)
        elif piece.unit.seat == ALIENS:
            table.stack.append(Aftermath(piece.id, piece.square))
        else:
            table.push(EXPOSURE, VICTORY)
            piece = overwatch.lose(table, piece, "acted")
            if type(action) is not Shoot:
                table.state.sustained.pop(piece.id, None)
        self.rule_for[type(action)].resolve(table, piece, action)

    def watching(self, state: State, alien: Piece) -> list[Piece]:
        return overwatch.watching(state, alien)

    def inputs(self, table: Hulk, seat: str) -> list[Action]:
        state, inputs = table.state, list[Action]()
        if seat != MARINES:
            return inputs
        # Dropping overwatch between an action and its shot would make the shot optional.
        if not any(isinstance(step, Aftermath | overwatch.OverwatchFire) for step in table.stack):
            inputs += [
                DropOverwatch(name) for name in state.marines if state.pieces[name].overwatch
            ]
        if state.time_limit is not None and not state.time_up:
            inputs.append(TimeUp())
        return inputs

    def interject(self, table: Hulk, action: Action) -> None:
        if isinstance(action, DropOverwatch):
            overwatch.lose(table, table.state.pieces[action.piece], "dropped")
        else:
            table.state.time_up = True
            table.tell("time-up", "classic.clock.expiry")

    def orders(self, seat: str) -> tuple[Order, ...]:
        return _ORDERS[seat]

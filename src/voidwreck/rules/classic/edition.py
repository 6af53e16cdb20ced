"""The 1989 rules, put together."""

from collections.abc import Sequence

from voidwreck.engine.actions import Action
from voidwreck.engine.offers import Order
from voidwreck.engine.table import Step
from voidwreck.rules.classic import assault, bolter, flamer, menus, odds
from voidwreck.rules.classic.clock import CommandPhase
from voidwreck.rules.classic.overwatch import OverwatchFire
from voidwreck.rules.classic.reaction import Aftermath
from voidwreck.rules.classic.units import BLIP_MIX, FIGURE_LIMIT, UNITS
from voidwreck.rules.hulk import (
    cat,
    conversion,
    doors,
    exits,
    movement,
    overwatch,
    points,
    shooting,
    turn,
    turning,
)
from voidwreck.rules.hulk.action_phase import MarineActions
from voidwreck.rules.hulk.actions import Convert, Move, Shoot, Turn
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.edition import Edition, Hulk
from voidwreck.rules.hulk.reaction import ORDERS
from voidwreck.rules.hulk.state import Piece, State
from voidwreck.rules.hulk.units import ALIENS
from voidwreck.rules.hulk.victory import VICTORY

_WALKS = (Move, Turn)
_MARINE_TURN = (CommandPhase(), MarineActions(), turn.MarineTurnEnd())
_END_PHASE = (
    turn.Upkeep(),
    cat.Wandering(),
    turn.Clearing(),
    EXPOSURE,
    turn.ShowCommand(),
    VICTORY,
    turn.RoundLimit(),
)


class Classic(Edition[State]):
    name = "classic"
    state_type = State
    units = UNITS
    default_blip_mix = BLIP_MIX
    figure_limit = FIGURE_LIMIT
    figures_per_area = 3
    wide_sight = True
    sets_blips_aside = False
    action_rules = (
        movement.Moving(),
        shooting.MovingAndFiring(),
        turning.Turning(),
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
    affordable = staticmethod(menus.affordable)
    assault_odds = staticmethod(odds.of_assault)
    shot_odds = staticmethod(odds.of_shot)
    unit_cards = staticmethod(odds.unit_cards)

    def marine_turn(self) -> Sequence[Step]:
        return _MARINE_TURN

    def alien_turn(self) -> Sequence[Step]:
        return self.stealers.turn() + _END_PHASE

    def act(self, table: Hulk, piece: Piece, action: Action) -> None:
        points.pay(table, piece, action)
        if type(action) is Convert:
            # Not an action: it draws no overwatch fire and no reaction.
            table.stack.append(EXPOSURE)
        elif piece.unit.seat == ALIENS:
            table.stack.append(Aftermath(piece.id, piece.square, type(action) not in _WALKS))
        else:
            table.stack += VICTORY, EXPOSURE
            if piece.overwatch:
                piece = overwatch.lose(table, piece, "acted")
            if type(action) is not Shoot:
                table.state.sustained.pop(piece.id, None)
        self.rule_for[type(action)].resolve(table, piece, action)

    def may_drop_overwatch(self, table: Hulk) -> bool:
        """Not between an action and its shot, or the shot would be optional."""
        return not any(isinstance(step, Aftermath | OverwatchFire) for step in table.stack)

    def orders(self, seat: str) -> tuple[Order, ...]:
        return ORDERS[seat]

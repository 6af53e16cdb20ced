"""What an alien's action sets off: conversions, wolves, one reaction, and then overwatch."""

from msgspec.structs import replace

from voidwreck.engine.actions import PASS, Action
from voidwreck.engine.events import Notice
from voidwreck.engine.squares import Square
from voidwreck.engine.table import Step
from voidwreck.rules.hulk import reaction, vision
from voidwreck.rules.hulk.conversion import EXPOSURE
from voidwreck.rules.hulk.points import Purse
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.hulk.victory import VICTORY
from voidwreck.rules.modern import command, guns, psychic
from voidwreck.rules.modern.interception import Interception
from voidwreck.rules.modern.overwatch import OverwatchFire
from voidwreck.rules.modern.state import Modern, ModernState


class Aftermath(Step, frozen=True):
    square: Square
    """Where the action began, which is also where it ended if the alien did not survive."""
    moved: int
    """How many squares."""
    door: Square | None
    """One that the action closed."""

    def run(self, table: Modern) -> None:
        state = table.state
        name = state.active or ""
        actor = state.pieces.get(name)
        square = actor.square if actor else self.square
        if state.sustained:
            guns.drop_lost_runs(state)
        if self.door is not None or state.in_view & state.board.bit.get(square, 0):
            _answer(table, (name,), [square], self.door)
        # An assault from a duct may have brought it out, which is a move too.
        moved = self.moved or int(square != self.square)
        if moved and state.wolves and square in state.board.bit:
            table.stack.append(Interception(square, moved))
        table.stack.append(VICTORY)
        if state.blip_squares & state.in_view:
            table.stack.append(EXPOSURE)


class Converted(Step, frozen=True):
    """A conversion in the aliens' turn is answered like an action."""

    figures: tuple[str, ...]

    def run(self, table: Modern) -> None:
        pieces = table.state.pieces
        _answer(table, self.figures, [pieces[name].square for name in self.figures], None)


def _answer(
    table: Modern, aliens: tuple[str, ...], squares: list[Square], door: Square | None
) -> None:
    state = table.state
    for alien, square in zip(aliens, squares, strict=True):
        if witnesses := vision.witnesses(state, square):
            fire = OverwatchFire(aliens, door, state.marines)
            table.push(Reaction(alien, square, tuple(marine.id for marine in witnesses)), fire)
            return
    if door is not None:
        table.push(OverwatchFire(aliens, door, state.marines))


class Reaction(reaction.Reaction, frozen=True):
    """Any Marine may answer what one of them saw, with command points or a psychic power."""

    rule = "modern.command.reaction"

    def is_due(self, table: Modern) -> bool:
        state = table.state
        if reaction.might_have_points(state) or state.bonus_cp:
            return True
        return any(psychic.has_power(table, state.pieces[name]) for name in state.marines)

    def others(self, table: Modern) -> tuple[Action, ...]:
        return (*command.bonus_actions(table.state), PASS)

    def pieces(self, table: Modern) -> list[str]:
        state = table.state
        return [
            marine.id
            for marine in state.living_marines()
            if command.can_act(table, marine, command.available(state, marine))
        ]

    def purse(self, state: ModernState, piece: Piece) -> Purse:
        return Purse(0, command.available(state, piece))

    def perform(self, table: Modern, piece: str, action: Action) -> None:
        if table.rules.rule_for[type(action)].is_action:
            # He gives up his overwatch shot at this action, which is the next step pending.
            fire = table.stack.pop()
            assert isinstance(fire, OverwatchFire)
            table.push(replace(fire, marines=tuple(name for name in fire.marines if name != piece)))
        super().perform(table, piece, action)

    def otherwise(self, table: Modern, action: Action) -> None:
        if action != PASS:
            command.use_bonus(table)
            table.push(self)

    def unselectable(self, table: Modern, piece: str) -> Notice:
        chosen = table.state.pieces.get(piece)
        if chosen is None or chosen.unit.seat != self.chooser():
            return super().unselectable(table, piece)
        return command.why_no_points(table.state, chosen)

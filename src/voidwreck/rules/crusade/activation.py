"""Asking a side for its actions, in its own turn or out of it."""

from msgspec.structs import replace

from voidwreck.engine.actions import END, PASS, Action, Decision, End, select
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import conduct, declaring, movement, points, teleport
from voidwreck.rules.crusade.actions import Advance, Call, Charge, Depart, Pounce, Ready, Reload
from voidwreck.rules.crusade.field import Battle, Doing
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import PiecePrompt
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ALIENS

DECLARATIONS = (Charge, Advance, Ready, Reload, Pounce, Depart)
CALL = Call()


def under_way(table: Play) -> list[Action]:
    """What the acting piece can still do; nothing if its action is over."""
    battle = table.state.field
    doing = battle.doing
    piece = battle.pieces.get(doing.piece) if doing else None
    return points.options(table, piece, doing) if doing and piece else []


def is_bound(battle: Battle) -> bool:
    """Whether the action under way must go on before anything else is done."""
    doing = battle.doing
    piece = battle.pieces.get(doing.piece) if doing else None
    return bool(doing and piece and (doing.compelled or movement.is_passing(battle, piece)))


def declarations(table: Play, piece: Model) -> list[Action]:
    return conduct.kinds(table, piece) if conduct.may_act(table.state.field, piece) else []


def play(table: Play, name: str, action: Action, free: bool = False) -> None:
    """Declaring an action finishes the one under way."""
    battle = table.state.field
    if isinstance(action, DECLARATIONS):
        table.stack.append(declaring.Declare(name, battle.pieces[name].seat, action, free))
        if battle.doing is not None:
            table.stack.append(declaring.FINISH)
    else:
        assert battle.doing is not None
        points.perform(table, battle.pieces[name], battle.doing, action)


class ActionPhase(PiecePrompt, frozen=True):
    prompt = "act"
    rule = "crusade.action.turn"

    seat: str

    def chooser(self) -> str:
        return self.seat

    def pieces(self, table: Play) -> list[str]:
        battle = table.state.field
        acting = battle.doing.piece if battle.doing else None
        return [acting] if acting and is_bound(battle) else self._able(table, acting)

    def _able(self, table: Play, acting: str | None) -> list[str]:
        battle, seat, found = table.state.field, self.seat, []
        # Listing actions is dear, so the usual cases are settled without it.
        for name, piece in battle.pieces.items():
            if piece.seat != seat:
                continue
            if name == acting:
                able = True
            elif piece.unit.conditions:
                able = bool(declarations(table, piece))
            elif not (piece.acted or piece.marks):
                able = True
            elif piece.acted and not battle.extra and "hero" not in piece.unit.traits:
                able = False
            else:
                able = conduct.may_act(battle, piece)
            if able:
                found.append(name)
        return found

    def actions(self, table: Play, piece: str) -> list[Action]:
        battle = table.state.field
        if battle.doing is None or battle.doing.piece != piece:
            return declarations(table, battle.pieces[piece])
        options = under_way(table)
        return options if is_bound(battle) else options + declarations(table, battle.pieces[piece])

    def others(self, table: Play) -> tuple[Action, ...]:
        return () if is_bound(table.state.field) else self._when_free(table)

    def _when_free(self, table: Play) -> tuple[Action, ...]:
        battle = table.state.field
        call = (CALL,) if self.seat == ALIENS and teleport.may_call(table) else ()
        for piece in battle.pieces.values():
            is_driven = piece.quarry or piece.unit.conditions
            if is_driven and piece.seat == self.seat and conduct.owes_action(table, piece):
                return call
        return *call, END

    def run(self, table: Play) -> Decision | None:
        battle = table.state.field
        doing = battle.doing
        if self.committed:
            return super().run(table)
        if doing is None:
            idle = not battle.side(self.seat) and self.others(table) == (END,)
            return None if idle else super().run(table)
        options = under_way(table)
        if not options:
            table.push(declaring.FINISH, self)
            return None
        if self.selected != doing.piece:
            return super().run(table)
        # The usual case, spared a second listing of the options.
        if not is_bound(battle):
            others = self._able(table, doing.piece)
            others.remove(doing.piece)
            options += declarations(table, battle.pieces[doing.piece])
            options += map(select, others)
            options += self._when_free(table)
        return Decision(self.seat, self.seat, self.prompt, tuple(options), doing.piece)

    def is_other(self, table: Play, action: Action) -> bool:
        return type(action) in (End, Call)

    def perform(self, table: Play, piece: str, action: Action) -> None:
        table.stack.append(ActionPhase(self.seat, selected=piece))
        play(table, piece, action)

    def otherwise(self, table: Play, action: Action) -> None:
        if action == END:
            table.push(declaring.FINISH)
        else:
            table.push(declaring.FINISH, teleport.Summoning(), ActionPhase(self.seat))


class FreeAction(PiecePrompt, frozen=True):
    """One whole action out of turn: a traitor's, or a frenzied charge that is already declared."""

    prompt = "act"
    rule = "crusade.stranger.traitor"

    piece: str
    seat: str
    declared: bool

    def chooser(self) -> str:
        return self.seat

    def pieces(self, table: Play) -> list[str]:
        return [self.piece] if self.actions(table, self.piece) else []

    def actions(self, table: Play, piece: str) -> list[Action]:
        model = table.state.field.pieces.get(piece)
        if model is None or model.seat != self.seat:
            return []
        return under_way(table) if self.declared else conduct.kinds(table, model)

    def others(self, table: Play) -> tuple[Action, ...]:
        return () if is_bound(table.state.field) or not self.pieces(table) else (PASS,)

    def perform(self, table: Play, piece: str, action: Action) -> None:
        table.push(replace(self, declared=True))
        play(table, piece, action, free=True)


class Slip(FreeAction, frozen=True):
    """The one step, turn, shot or attack that a model gets before a deathspitter fires at it."""

    prompt = "slip"
    rule = "crusade.weapon.deathspitter-reaction"

    declared: bool = False

    def actions(self, table: Play, piece: str) -> list[Action]:
        battle = table.state.field
        model, doing = battle.pieces.get(piece), battle.doing
        if model is None or model.seat != self.seat or doing is None or doing.piece != piece:
            return []
        if self.declared or (doing.points and not doing.over):
            return under_way(table)
        return declarations(table, model) if self.seat == battle.turn else []

    def others(self, table: Play) -> tuple[Action, ...]:
        return (PASS,) if self.pieces(table) else ()

    def perform(self, table: Play, piece: str, action: Action) -> None:
        if isinstance(action, DECLARATIONS):
            table.push(replace(self, declared=True))
        play(table, piece, action)


def interlude(table: Play, piece: Model, doing: Doing | None) -> None:
    """Let a piece act in the middle of another's action, or of its own."""
    battle = table.state.field
    action = FreeAction(piece.id, piece.seat, declared=doing is not None)
    table.push(action, declaring.FINISH, Resume(battle.doing))
    battle.doing = doing


class Resume(Step, frozen=True):
    doing: Doing | None

    def run(self, table: Play) -> None:
        table.state.field.doing = self.doing

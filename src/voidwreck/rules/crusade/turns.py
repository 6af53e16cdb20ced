"""The order of a battle turn: what comes before the actions, and the roll for extra ones."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Pool
from voidwreck.rules.crusade import (
    activation,
    battles,
    blips,
    casualties,
    endings,
    network,
    revealing,
    traps,
)
from voidwreck.rules.crusade.actions import Join
from voidwreck.rules.crusade.model import FOR_THE_TURN, Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.rolls import DEADLY, NEUTRAL, Roll
from voidwreck.rules.crusade.state import RESERVE, Counter, Play, State
from voidwreck.rules.crusade.units import ALIENS, ENEMY, MARINES

TURN, RELIEF = "crusade.action.turn", "crusade.ambush.relief"
TELEPORT = "crusade.terminator.teleport"
MOST_EXTRA = 4


def begin_turn(table: Play) -> None:
    battle = table.state.field
    seat = ENEMY[battle.turn] if battle.turn else battle.first
    if seat == battle.first:
        if table.stops_at_limit(battle.round):
            return
        battle.round += 1
    battle.turn, battle.consulted = seat, False
    table.tell("crusade-battle-turn", TURN, seat=seat, round=battle.round)
    for piece in list(battle.pieces.values()):
        if piece.marks or piece.acted or (piece.watch and piece.seat == seat):
            battle.put(_refreshed(piece, seat))
    clouds = tuple(cloud for cloud in battle.ground.clouds if cloud[0] != seat)
    if clouds != battle.ground.clouds:
        battle.ground = replace(battle.ground, clouds=clouds)
        table.tell("crusade-smoke-clears", "crusade.grenade.blind")
    table.push(ExtraActions(), activation.ActionPhase(seat), endings.EndOfTurn())
    if seat == MARINES:
        table.push(*traps.recoveries(battle.side(MARINES)), blips.EXPOSURE)
        table.push(ReliefRoll() if battle.kind == "ambush" else Terminators())
    else:
        infected = (m.id for m in battle.side(MARINES) if m.is_target and m.has("infected"))
        possessions = map(traps.Possession, infected)
        table.push(blips.EXPOSURE, *possessions, revealing.Unveiling(), blips.Conversions())


def _refreshed(piece: Model, seat: str) -> Model:
    piece = piece.unmarked(*FOR_THE_TURN)
    if "sickened" in piece.marks:
        piece = piece.unmarked("sickened").marked("reeling")
    if piece.seat != seat:
        return replace(piece, acted=0)
    return replace(piece, acted=0, watch="", facing=0 if piece.is_blip else piece.facing)


def extra_bonus(state: State, seat: str) -> int:
    battle = state.field
    bonus = sum(piece.unit.bonus for piece in battle.on_board(seat))
    if seat == ALIENS and state.silenced(network.SYNAPSE):
        return bonus - 2
    return bonus + 2 * (seat == ALIENS and battle.card == network.SYNAPSE)


def extra_actions(total: int) -> int:
    return min(MOST_EXTRA, max(0, (total - 1) // 4))


class ExtraActions(Roll, frozen=True):
    rule = "crusade.extra.roll"

    def settle(self, table: Play, faces: Pool) -> None:
        battle = table.state.field
        bonus = extra_bonus(table.state, battle.turn)
        battle.extra = extra_actions(faces[0] + bonus)
        self.report(
            table, "crusade-extra", faces, seat=battle.turn, bonus=bonus, count=battle.extra
        )


def _relief(state: State) -> list[Counter]:
    battle = state.field
    return [c for c in state.counters_in(f"{battle.line}-assault") if c.id not in battle.counters]


class ReliefRoll(Roll, frozen=True):
    """It can do no harm, so it is always rolled."""

    rule = RELIEF

    def pools(self, table: Play) -> tuple[int, ...]:
        return (1,) if _relief(table.state) else ()

    def settle(self, table: Play, faces: Pool) -> None:
        self.report(table, "crusade-relief", faces, result="pass" if faces[0] == 12 else "fail")
        if faces[0] == 12:
            table.push(Relief())


class Relief(Choice, frozen=True):
    prompt = "relieve"
    asks = MARINES
    rule = RELIEF
    optional = True

    def options(self, table: Play) -> Sequence[Action]:
        return [Join(counter.id) for counter in _relief(table.state)]

    def take(self, table: Play, action: Join) -> None:
        battles.enter(table, action.counter)
        table.tell("crusade-joined", self.rule, counter=action.counter)


class Terminators(Relief, frozen=True):
    rule = TELEPORT

    def options(self, table: Play) -> Sequence[Action]:
        state, squads = table.state, table.rules.lists.squads
        waiting = state.counters_in(RESERVE) if state.field.kind == "objective" else ()
        able = (c for c in waiting if squads[c.squad].teleports and not c.imprisoned)
        return [Join(counter.id) for counter in able if not counter.teleported]

    def take(self, table: Play, action: Join) -> None:
        table.state.set_counter(action.counter, teleported=True)
        super().take(table, action)
        table.push(Materialising(action.counter), self)


class Materialising(Roll, frozen=True):
    rule = TELEPORT

    counter: str

    def concerns(self, table: Play) -> Iterable[str]:
        return traps.sole_member(table, self.counter)

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return DEADLY if faces[0] == 1 else NEUTRAL

    def settle(self, table: Play, faces: Pool) -> None:
        result = "fail" if faces[0] == 1 else "pass"
        self.report(table, "crusade-materialised", faces, counter=self.counter, result=result)
        if faces[0] == 1:
            casualties.kill(table, traps.random_member(table, self.counter), TELEPORT, "teleport")

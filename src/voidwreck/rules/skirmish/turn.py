"""A player's turn: his events, his own team, and then the enemies that hunt his rival."""

from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import objectives, overwatch
from voidwreck.rules.skirmish.activation import Acting
from voidwreck.rules.skirmish.event_phase import EventPhase
from voidwreck.rules.skirmish.state import ENEMIES, ENEMY, RIVAL, Piece, Play, State
from voidwreck.rules.skirmish.terms import BLUE, RED

SEQUENCE = "skirmish.turn.sequence"


def begin(table: Play) -> None:
    state, rules = table.state, table.rules
    assert state.first is not None
    seat = RIVAL[state.turn] if state.turn else state.first
    if seat == state.first:
        if state.round >= rules.scenario.round_limit:
            objectives.time_up(table)
            return
        if table.stops_at_limit(state.round):
            return
        state.round += 1
        state.acted = state.tended = frozenset()
    state.turn = seat
    table.tell("skirmish-turn-start", SEQUENCE, round=state.round, seat=seat)
    events = [EventPhase(seat)] * rules.terms.events
    table.push(*events, ImperialPhase(seat), _END_PHASE, EnemyPhase(seat), _END_PHASE)


def quarry_of(state: State, enemy: Piece) -> str:
    red, blue = state.held[RED], state.held[BLUE]
    for ripple in state.board.ripples(enemy.square, state.partitions):
        if ripple & red:
            if ripple & blue:
                break
            return RED
        if ripple & blue:
            return BLUE
    return enemy.revealer or enemy.quarry


class ImperialPhase(Step, frozen=True):
    seat: str

    def run(self, table: Play) -> None:
        state = table.state
        state.phase = "imperial"
        state.waiting = tuple(name for name, each in state.pieces.items() if each.seat == self.seat)
        for name in state.watchers:
            if name in state.waiting:
                overwatch.lapse(table, name, "end")
        table.push(Acting(self.seat, self.seat))


class EnemyPhase(Step, frozen=True):
    seat: str

    def run(self, table: Play) -> None:
        state, hunted, waiting = table.state, RIVAL[self.seat], []
        state.phase = "enemy"
        for enemy in [piece for piece in state.pieces.values() if piece.seat == ENEMY]:
            if (quarry := quarry_of(state, enemy)) != enemy.quarry:
                state.change(enemy, quarry=quarry)
                table.tell(
                    "skirmish-quarry", "skirmish.control.quarry", piece=enemy.id, seat=quarry
                )
            if quarry == hunted and enemy.id not in state.acted:
                waiting.append(enemy.id)
        state.waiting = tuple(waiting)
        if waiting:
            table.tell("skirmish-hunt", "skirmish.control.enemies", seat=hunted, count=len(waiting))
            table.push(Acting(self.seat, ENEMIES))


class EndPhase(Step, frozen=True):
    def run(self, table: Play) -> None:
        state = table.state
        state.waiting, state.active, state.just_turned = (), None, False
        state.ap = state.extra_ap = 0
        state.stunned, state.used = frozenset(), frozenset()


_END_PHASE = EndPhase()

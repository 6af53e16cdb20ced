"""Relics, consoles and breakthroughs, and how the game ends."""

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Notice, Outcome
from voidwreck.engine.squares import Square, square_name
from voidwreck.rules.skirmish.actions import LEAVE, PassRelic, TakeRelic, UseConsole, on_each
from voidwreck.rules.skirmish.state import RIVAL, Piece, Play, State
from voidwreck.rules.skirmish.terms import BLUE, RED, SEATS

RELIC_COST, CONSOLE_COST, LEAVE_COST = 2, 4, 1
NEEDED = {"relic": 2, "sabotage": 3, "breakthrough": 3}
RELIC, SABOTAGE, BREAKTHROUGH = (f"skirmish.objective.{name}" for name in NEEDED)
VICTORY = "skirmish.end.victory"


def done(state: State, seat: str) -> int:
    score = state.scores[seat]
    return score.done + score.consoles.bit_count()


def progress(state: State, seat: str) -> int:
    if state.objective != "relic":
        return done(state, seat)
    return 2 * done(state, seat) + sum(each.relic for each in state.models_on(state.held[seat]))


def errands(state: State, piece: Piece, ap: int) -> list[Action]:
    """What an unengaged Imperial model may do for the objective."""
    board = state.board
    here = board.bit[piece.square]
    if state.objective == "breakthrough":
        return [LEAVE] if ap >= LEAVE_COST and here & state.zone(RIVAL[piece.seat]) else []
    reach = here | state.adjacent(piece.square)
    if state.objective == "sabotage":
        consoles = reach & board.objectives & ~state.scores[piece.seat].consoles
        return (
            [*on_each(board.grid, consoles, UseConsole)] if consoles and ap >= CONSOLE_COST else []
        )
    if ap < RELIC_COST:
        return []
    if not piece.relic:
        return [TakeRelic(each) for each in dict.fromkeys(state.relics) if board.bit[each] & reach]
    mates = state.models_on(reach & state.held[piece.seat])
    return [PassRelic(mate.square) for mate in mates if not (mate.relic or state.opponents(mate))]


def take_relic(table: Play, piece: Piece, square: Square) -> None:
    state, relics = table.state, list(table.state.relics)
    relics.remove(square)
    state.relics = tuple(relics)
    table.tell("skirmish-relic", RELIC, cause="take", piece=piece.id, square=square_name(square))
    bring_home(table, state.change(piece, relic=True))


def pass_relic(table: Play, piece: Piece, square: Square) -> None:
    state, mate = table.state, table.state.pieces[table.state.at[square]]
    state.change(piece, relic=False)
    table.tell("skirmish-relic", RELIC, cause="pass", piece=piece.id, other=mate.id)
    bring_home(table, state.change(mate, relic=True))


def bring_home(table: Play, carrier: Piece) -> None:
    state, seat = table.state, carrier.seat
    if state.board.bit[carrier.square] & state.zone(seat):
        state.change(carrier, relic=False)
        state.score(seat, done=state.scores[seat].done + 1)
        table.tell("skirmish-relic", RELIC, cause="score", piece=carrier.id)
        _check(table, seat)


def work_console(table: Play, piece: Piece, square: Square) -> None:
    state, seat = table.state, piece.seat
    state.score(seat, consoles=state.scores[seat].consoles | state.board.bit[square])
    args = {"piece": piece.id, "square": square_name(square), "count": done(state, seat)}
    table.tell("skirmish-console", SABOTAGE, **args)
    _check(table, seat)


def leave(table: Play, piece: Piece) -> None:
    state, seat = table.state, piece.seat
    state.remove(piece)
    state.score(seat, done=state.scores[seat].done + 1)
    table.tell("skirmish-removed", BREAKTHROUGH, piece=piece.id, cause="exit")
    _check(table, seat)


def one_short(state: State, seat: str) -> bool:
    return done(state, seat) + 1 == NEEDED[state.objective or ""]


def wiped_out(table: Play) -> None:
    held = table.state.held
    if winner := RED if held[RED] else BLUE if held[BLUE] else None:
        table.finish(
            Outcome("win", winner, Notice("skirmish-outcome-last", {"seat": winner}, VICTORY))
        )
    else:
        table.finish(Outcome("draw", None, Notice("skirmish-outcome-none-left", {}, VICTORY)))


def time_up(table: Play) -> None:
    state, rule = table.state, "skirmish.end.round-limit"
    standing = {seat: (progress(state, seat), state.scores[seat].slain) for seat in SEATS}
    if standing[RED] == standing[BLUE]:
        table.finish(
            Outcome("draw", None, Notice("skirmish-outcome-level", {"round": state.round}, rule))
        )
        return
    winner = max(SEATS, key=standing.__getitem__)
    cause = "slain" if standing[RED][0] == standing[BLUE][0] else "progress"
    args = {"seat": winner, "round": state.round, "cause": cause}
    table.finish(Outcome("win", winner, Notice("skirmish-outcome-ahead", args, rule)))


def _check(table: Play, seat: str) -> None:
    objective = table.state.objective or ""
    if done(table.state, seat) >= NEEDED[objective]:
        reason = Notice("skirmish-outcome-met", {"seat": seat, "objective": objective}, VICTORY)
        table.finish(Outcome("win", seat, reason))

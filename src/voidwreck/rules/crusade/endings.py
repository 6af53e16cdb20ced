"""How a battle ends, what it scores, and where its survivors go."""

from voidwreck.engine.table import Step
from voidwreck.rules.crusade import boxes, network, teleport, victory
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.state import HIVE, IN_BATTLE, POOL, RESERVE, Play, State, disclose
from voidwreck.rules.crusade.units import ALIENS, ENEMY, MARINES

CLEARED, GONE = "crusade.end.cleared", "crusade.end.marines-gone"
UNDEFENDED = "crusade.battle.undefended"


def is_deserted(battle: Battle) -> bool:
    """Whether no Tyranid piece is on the board or the hidden map."""
    return not battle.side(ALIENS) and not (battle.hidden and battle.hidden.blips)


def holds_ground(battle: Battle, seat: str) -> bool:
    return any("equipment" not in piece.unit.traits for piece in battle.on_board(seat))


def concede(table: Play) -> None:
    end(table, "cleared", UNDEFENDED)


def _must_concede(table: Play) -> bool:
    battle = table.state.field
    return is_deserted(battle) and not (teleport.is_working(battle) and teleport.reserves(table))


class Undefended(Step, frozen=True):
    def run(self, table: Play) -> None:
        if _must_concede(table):
            concede(table)


class EndOfTurn(Step, frozen=True):
    def run(self, table: Play) -> None:
        battle = table.state.field
        seat, battle.extra, battle.attacked = battle.turn, 0, ()
        if battle.kind == "big-battle":
            if not holds_ground(battle, seat):
                victory.win(table, ENEMY[seat], "field", "crusade.variant.big-battle")
            return
        has_cells = battle.ground.cells or battle.cells_hidden
        cleared = seat == ALIENS and is_deserted(battle) and not has_cells
        if not holds_ground(battle, MARINES) and (
            seat == MARINES or cleared or _must_concede(table)
        ):
            alive = any(piece.id in battle.entered for piece in battle.side(MARINES))
            end(table, "wipe-out" if battle.entered and not alive else "withdrawal", GONE)
        elif cleared:
            end(table, "cleared", CLEARED)
        elif _must_concede(table):
            concede(table)


def end(table: Play, result: str, rule: str) -> None:
    state, battle = table.state, table.state.field
    table.stack.clear()
    args = {"result": result, "kind": battle.kind, "count": battle.casualties}
    disclose(table, "crusade-battle-over", rule, **args)
    if battle.kind == "objective":
        _settle_objective(table, result)
    if result != "cleared" and battle.casualties:
        _score(table, -battle.casualties, "casualties", "crusade.victory.casualties")
    if table.outcome is not None:
        return
    is_primary = bool(battle.card) and table.rules.lists.cards[battle.card].kind == "primary"
    _return_marines(state, battle)
    _return_blips(state, battle, is_primary)
    state.battle = None
    if is_primary and result != "cleared":
        table.push(network.Regrouping(battle.line))
    table.push(victory.JUDGE)


def _score(table: Play, points: int, cause: str, rule: str) -> None:
    if table.outcome is None:
        table.state.vp += points
        table.tell("crusade-vp", rule, points=points, total=table.state.vp, cause=cause)


def _settle_objective(table: Play, result: str) -> None:
    state, battle = table.state, table.state.field
    wrecked = battle.ground.marker is not None and battle.ground.marker.wrecked
    if not wrecked and result != "cleared":
        state.set_line(battle.line, barred=result == "wipe-out")
        return
    state.set_line(battle.line, face_up="")
    if not wrecked:
        victory.take_objective(table, battle.card, "captured")
    points = victory.POINTS[table.rules.lists.cards[battle.card].kind]
    _score(table, points, "objective", "crusade.victory.objectives")


def _return_marines(state: State, battle: Battle) -> None:
    state.troops |= {piece.id: piece.at_ease() for piece in battle.side(MARINES) if piece.counter}
    box = f"{battle.line}-assault"
    for name in battle.counters:
        if state.counters[name].box == RESERVE and len(state.counters_in(box)) < boxes.limit(box):
            state.set_counter(name, box=box)


def _return_blips(state: State, battle: Battle, is_primary: bool) -> None:
    for piece in battle.side(ALIENS):
        name = battle.groups[piece.group - 1].blip
        if not piece.is_blip:
            state.set_blip(name, models=(*state.blips[name].models, piece.unit.key))
    ranks = ("ambush",) if battle.kind == "ambush" else ("first", "second")[: 1 + is_primary]
    for blip in state.blips_in(IN_BATTLE):
        if blip.models:
            homes = (f"{battle.line}-{rank}" for rank in ranks)
            box = next((each for each in homes if network.has_room(state, each)), HIVE)
            state.set_blip(blip.id, box=box, returning=is_primary)
            continue
        state.blips_slain += 1
        if blip.full:
            state.set_blip(blip.id, box=POOL, models=blip.full)
        else:
            del state.blips[blip.id]

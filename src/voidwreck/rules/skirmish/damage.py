"""From hits to casualties: wounds, saves, the narthecium, bionics and broken doors."""

from collections.abc import Iterable, Sequence

from voidwreck.engine.events import Args
from voidwreck.engine.squares import Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.skirmish import charts, luck
from voidwreck.rules.skirmish.charts import Guard
from voidwreck.rules.skirmish.loadout import Blow, Kit
from voidwreck.rules.skirmish.state import ENEMY, Piece, Play, State

SHADOW_FIELD = "shadow-field"
_DESTROY = "skirmish.door.destroy"
_SAVE_RULES = {"cover": "skirmish.sight.cover"}


def bare_guard(
    kit: Kit, wounds: int, cover: bool = False, field: bool = True, medics: int = 0
) -> Guard:
    profile, gear = kit.profile, kit.gear
    saves = profile.armour, profile.invulnerable, profile.dodge
    return Guard(
        profile.t, wounds, *saves, cover, field and SHADOW_FIELD in gear, medics, "bionics" in gear
    )


def guard_at(state: State, square: Square, shooter: Square | None = None) -> Guard:
    """Of the model, door or partition there. Only a shot from somewhere allows cover."""
    piece = state.model_at(square)
    if piece is None:
        return charts.DOOR if state.board.bit[square] & state.doors else charts.PARTITION
    cover = shooter is not None and state.board.in_cover(shooter, square, state.solid)
    field, medics = SHADOW_FIELD not in piece.spent, len(_medics(state, piece))
    return bare_guard(piece.kit, piece.wounds, cover, field, medics)


def named(state: State, square: Square) -> Args:
    """The arguments that name a target in a message."""
    place = square_name(square)
    if square in state.at:
        return {"square": place, "thing": "model", "target": state.at[square]}
    return {
        "square": place,
        "thing": "door" if state.board.bit[square] & state.doors else "partition",
    }


def harm(
    table: Play,
    seat: str,
    square: Square,
    guard: Guard,
    hits: Iterable[tuple[Blow, int]],
    automatic: Sequence[Blow] = (),
) -> list[Blow]:
    """Roll a side's wounds, then the saves, and give the blows that took a wound from a model.

    A model left with none waits for `Casualties`.
    """
    wounds, args = list(automatic), named(table.state, square)
    for blow, count in hits:
        if not count:
            continue
        wounded, pools = charts.roll_wounds(table.dice, count, blow, guard)
        rule = "skirmish.dice.wound" if guard.is_model else _DESTROY
        if pools:
            table.dice.weigh(luck.wounds, seat, count, blow, guard, wounded)
            need = charts.wound_need(blow, guard)
            table.show(
                "skirmish-wound", rule, *pools, need=need, count=wounded, rolls=len(pools), **args
            )
        else:
            table.tell("skirmish-too-tough", rule, **args)
        wounds += [blow] * wounded
    if wounds and guard.is_model:
        return save(table, table.state.pieces[args["target"]], guard, wounds)
    if wounds:
        _destroy(table, square, args)
    return []


def save(table: Play, piece: Piece, guard: Guard, wounds: Iterable[Blow]) -> list[Blow]:
    state, unsaved = table.state, list[Blow]()
    for blow in wounds:
        if guard.wounds <= 0:
            break
        saving = charts.roll_save(table.dice, blow, guard)
        if saving.pool:
            table.dice.weigh(luck.save, piece.seat, blow, guard, saving)
        table.show(
            "skirmish-save",
            _SAVE_RULES.get(saving.kind, "skirmish.dice.save"),
            *[saving.pool] * bool(saving.pool),
            piece=piece.id,
            square=square_name(piece.square),
            save=saving.kind,
            need=saving.need,
            result=saving.result,
            left=saving.after.wounds,
        )
        if saving.result == "tended":
            medic = _medics(state, piece)[0]
            state.tended |= {medic.id}
            table.tell(
                "skirmish-tended", "skirmish.gear.narthecium", piece=medic.id, target=piece.id
            )
        if guard.field and not saving.after.field:
            piece = state.change(piece, spent=(*piece.spent, SHADOW_FIELD))
            table.tell("skirmish-field-lost", "skirmish.data.armoury", piece=piece.id)
        unsaved += [blow] * (saving.result == "failed")
        guard = saving.after
    state.change(piece, wounds=guard.wounds)
    return unsaved


class Casualties(Step, frozen=True):
    """Remove those of the victims that have no wounds left."""

    victims: tuple[str, ...]
    killer: str
    """The side that dealt the wounds."""

    def run(self, table: Play) -> None:
        for name in self.victims:
            piece = table.state.pieces.get(name)
            if piece is not None and piece.wounds <= 0 and not _gets_up(table, piece):
                self._slay(table, piece)

    def _slay(self, table: Play, piece: Piece) -> None:
        state, square = table.state, square_name(piece.square)
        state.remove(piece)
        table.tell(
            "skirmish-killed",
            "skirmish.dice.damage",
            piece=piece.id,
            side=piece.seat,
            by=self.killer,
            square=square,
        )
        if piece.seat == ENEMY and self.killer != ENEMY:
            state.score(self.killer, slain=state.scores[self.killer].slain + piece.kit.points)
        if piece.relic:
            state.relics = tuple(sorted((*state.relics, piece.square)))
            table.tell(
                "skirmish-relic",
                "skirmish.objective.relic",
                cause="drop",
                piece=piece.id,
                square=square,
            )


def _gets_up(table: Play, piece: Piece) -> bool:
    if "bionics" not in piece.kit.gear:
        return False
    pool = table.dice.roll(1)
    if rises := charts.gets_up(pool[0]):
        table.state.change(piece, wounds=1)
    result = "saved" if rises else "failed"
    table.show("skirmish-bionics", "skirmish.gear.bionics", pool, piece=piece.id, result=result)
    return rises


def _medics(state: State, piece: Piece) -> list[Piece]:
    if piece.seat == ENEMY:
        return []
    near = state.models_on(state.adjacent(piece.square) & state.held[piece.seat])
    bearers = (each for each in (piece, *near) if "narthecium" in each.kit.gear)
    return [each for each in bearers if each.id not in state.tended and not state.opponents(each)]


def _destroy(table: Play, square: Square, args: Args) -> None:
    state, bit = table.state, table.state.board.bit[square]
    state.solid &= ~bit
    state.doors &= ~bit
    if args["thing"] == "door":
        table.tell("door", _DESTROY, square=args["square"], state="destroyed")
    else:
        table.tell("skirmish-wrecked", _DESTROY, **args)

"""What a piece can do with the points of its action, what each thing costs, and doing it."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import FACES, Action, Face
from voidwreck.engine.squares import NOWHERE
from voidwreck.rules.crusade import (
    blips,
    close_combat,
    conduct,
    cover,
    deathspitter,
    doors,
    firing,
    grenades,
    movement,
    operating,
    reactions,
    shooting,
)
from voidwreck.rules.crusade.actions import (
    Activate,
    Attack,
    Cover,
    Creep,
    Dive,
    Door,
    Fire,
    Hold,
    LeaveCover,
    Move,
    Overwatch,
    Plant,
    Shoot,
    Smash,
    Stand,
    SwitchOff,
    Throw,
    Turn,
    Withdraw,
)
from voidwreck.rules.crusade.field import Doing
from voidwreck.rules.crusade.model import ZONE, Model
from voidwreck.rules.crusade.prompts import ModelChoice
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import BLIP

OVERWATCH = Overwatch()
_ENTERING = (Move, Creep, Dive, Cover, LeaveCover)
_CLOSING = (Overwatch, Hold, Throw, Plant, Activate, Dive, Withdraw)
"""These end any action; an attack also ends a ready-weapon action or a pounce."""


def options(table: Play, piece: Model, doing: Doing) -> list[Action]:
    if doing.over:
        return []
    actions = _unconstrained(table, piece, doing)
    if doing.compelled or "dying" in piece.marks:
        return conduct.narrowed(table, piece, doing, actions)
    return actions


def _unconstrained(table: Play, piece: Model, doing: Doing) -> list[Action]:
    battle, points, kind = table.state.field, doing.points, doing.kind
    if piece.prone:
        return [*cover.STAND] if points else []
    actions: list[Action] = []
    if points and not doing.halted:
        actions += movement.step_options(battle, piece, points)
        actions += cover.cover_options(battle, piece)
    if movement.is_passing(battle, piece):
        return actions
    if points:
        if piece.square >= 0 and piece.unit is not BLIP and not doing.halted:
            actions += movement.TURNS[piece.facing]
        actions += doors.door_options(battle, piece)
        if piece.marks:
            actions += operating.switches(battle, piece)
    if piece.square < 0:
        return actions
    if kind == "ready":
        actions += shooting.shot_options(table, piece, aimed=True)
        actions += grenades.grenade_options(table, piece)
        actions.append(OVERWATCH)
        actions += (Hold(each.id) for each in grenades.thrown(table.rules.lists, piece))
        actions += operating.activations(battle, piece)
    elif kind == "pounce":
        actions += close_combat.pounce_options(battle, piece)
    elif points and kind != "reload":
        actions += close_combat.attack_options(battle, piece, doing.quarry)
        if kind == "advance":
            actions += shooting.shot_options(table, piece, aimed=False, points=points)
    return actions


def ends(doing: Doing, action: Action) -> bool:
    if isinstance(action, (Shoot, Fire, Attack)):
        return doing.kind in ("ready", "pounce")
    return isinstance(action, _CLOSING)


def price(table: Play, piece: Model, doing: Doing, action: Action) -> int:
    if isinstance(action, (Move, Dive)):
        return movement.step_price(piece, action.square)
    if isinstance(action, Withdraw):
        return movement.withdrawal_price(table.state.field, piece)
    if ends(doing, action):
        return 0
    if isinstance(action, (Shoot, Fire)):
        return shooting.snap_price(shooting.main_weapon(table.rules.lists, action.weapon))
    return 1


def spent(table: Play, piece: Model, doing: Doing, action: Action) -> Doing:
    """The action as it will stand once this is paid for."""
    trail = doing.trail
    if isinstance(action, (Move, Creep)) and not movement.is_passing(table.state.field, piece):
        trail += (piece.square,)
    sated = isinstance(action, Attack) and doing.kind == "charge" and not doing.quarry
    return replace(
        doing,
        points=doing.points - price(table, piece, doing, action),
        trail=trail,
        halted=doing.halted or isinstance(action, Cover),
        over=ends(doing, action),
        compelled=doing.compelled and not sated,
    )


def perform(table: Play, piece: Model, doing: Doing, action: Action) -> None:
    """Pay for one of the options, carry it out, and queue all that it sets off."""
    battle = table.state.field
    battle.doing = spent(table, piece, doing, action)
    if not isinstance(action, Throw) and not _is_delayed(table, doing, action):
        opens = isinstance(action, Door) and action.square in battle.ground.closed
        door = action.square if isinstance(action, Door) and opens else NOWHERE
        table.stack.append(reactions.provoking(battle, piece, isinstance(action, _ENTERING), door))
    table.stack.append(blips.EXPOSURE)
    match action:
        case Move() | Creep() | Dive():
            facing = action.facing if isinstance(action, Move) else piece.facing
            rule = movement.step_rule(piece, action.square)
            movement.move(table, piece, action.square, facing, rule)
            if isinstance(action, Dive):
                table.push(cover.ComeDown(piece.id))
        case Turn():
            heavy = piece.unit.unmanoeuvrable
            rule = "crusade.unmanoeuvrable.turn" if heavy else "crusade.move.turn"
            movement.turn(table, piece, action.facing, rule)
        case Cover():
            cover.take_cover(table, piece, action)
        case LeaveCover():
            movement.move(
                table, piece, action.square, action.facing, "crusade.cover.leave", "leave"
            )
        case Stand():
            cover.stand(table, piece, action.facing)
        case Withdraw():
            movement.move(table, piece, ZONE, piece.facing, "crusade.move.entry-zone")
        case Door():
            doors.operate(table, piece, action.square)
        case Attack() | Smash():
            close_combat.attack(table, piece, action, doing.kind == "pounce")
        case Shoot() | Fire():
            _shoot(table, piece, doing, action)
        case Throw():
            grenade = table.rules.lists.weapons[action.weapon]
            grenades.throw(table, piece, grenade, action.square, may_dive=True)
        case Plant():
            grenades.plant(table, piece, action.square)
        case Overwatch() | Hold():
            _watch(table, piece, action)
        case Activate():
            operating.activate(table, piece, action.artefact - 1)
        case SwitchOff():
            operating.switch_off(table, piece, action.artefact)


def _is_delayed(table: Play, doing: Doing, action: Action) -> bool:
    """Whether it is a deathspitter's snap shot, which provokes nobody again until it is fired."""
    if not isinstance(action, (Shoot, Fire)) or doing.kind == "ready":
        return False
    return "slow" in shooting.main_weapon(table.rules.lists, action.weapon).traits


def _shoot(table: Play, piece: Model, doing: Doing, action: Shoot | Fire) -> None:
    battle, aimed = table.state.field, doing.kind == "ready"
    target = action.piece if isinstance(action, Shoot) else ""
    square = action.square if isinstance(action, Fire) else battle.pieces[target].square
    if not _is_delayed(table, doing, action):
        table.push(*firing.shots(table, piece, action.weapon, aimed, square, target))
        return
    target = next((each.id for each in battle.occupants(square) if each.seat != piece.seat), "")
    table.tell("crusade-spitting", "crusade.weapon.deathspitter-snap", piece=piece.id)
    shot = deathspitter.DelayedShot(piece.id, piece.seat, action.weapon, square, target)
    table.push(reactions.before_the_shot(battle, piece), shot)


def _watch(table: Play, piece: Model, action: Overwatch | Hold) -> None:
    battle = table.state.field
    if isinstance(action, Hold):
        battle.put(replace(piece, watch=action.weapon))
        table.tell(
            "crusade-holds", "crusade.overwatch.grenade", piece=piece.id, weapon=action.weapon
        )
        return
    battle.put(replace(piece, watch="set"))
    table.tell("crusade-marked", "crusade.overwatch.set", piece=piece.id, marker="overwatch")
    if piece.is_blip:
        table.push(SecretFacing(piece.id))


class SecretFacing(ModelChoice, frozen=True):
    prompt = "watch"
    rule = "crusade.overwatch.blip"
    secret = True
    chore = True

    def options(self, table: Play) -> Sequence[Action]:
        return FACES

    def take(self, table: Play, action: Face) -> None:
        battle = table.state.field
        battle.put(replace(self.model(table), facing=action.facing))

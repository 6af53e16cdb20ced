"""Close attacks: whom a model can attack, from which side, and what each then rolls."""

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import Square, offset, span
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blasts, bouts, doors, shooting, sight, strangers
from voidwreck.rules.crusade.actions import Attack, Smash
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.sight import FRONT
from voidwreck.rules.crusade.state import Bout, Fighter, Play

AHEAD, SIDE, REAR = 0, 1, 2
"""Where an attack comes from, as the defender faces."""
POUNCE_RANGE = 6
_RULES = ("crusade.close.roll", "crusade.close.side", "crusade.close.rear")


def can_fight(piece: Model) -> bool:
    """Whether it can make a close attack."""
    if not piece.can_see or piece.prone or "phased" in piece.marks:
        return False
    return not piece.has("cowed") and "pounces" not in piece.unit.traits


def attack_options(battle: Battle, piece: Model, quarry: str = "") -> list[Action]:
    front, ground = sight.front_squares(piece), battle.ground
    actions: list[Action] = []
    if not battle.at.keys().isdisjoint(front):
        for other in blasts.models_on(battle, front):
            if (other.seat != piece.seat or other.id == quarry) and other.is_target:
                actions.append(Attack(other.id))
    if not ground.objects.keys().isdisjoint(front):
        actions += (Smash(s) for s in front if doors.may_target(ground, piece.seat, s))
    return actions if actions and can_fight(piece) else []


def pounce_options(battle: Battle, piece: Model) -> list[Action]:
    enemies = (each for each in battle.pieces.values() if each.seat != piece.seat)
    return [Attack(e.id) for e in enemies if shooting.can_hit(battle, piece, e, POUNCE_RANGE)]


def flank(attacker: Model, defender: Model, pounce: bool = False) -> int:
    """Each of the two uses whichever of its squares serves it best."""

    def adjacent(own: Square, origin: Square) -> int:
        ahead = offset(own, defender.facing, origin)[0]
        return AHEAD if ahead > 0 else SIDE if ahead == 0 else REAR

    def afar(own: Square, origin: Square) -> int:
        ray, bit = RAYS[origin - own], 1 << defender.facing
        return AHEAD if ray.narrow & bit else SIDE if ray.wide & bit else REAR

    if defender.has("blinded"):
        return REAR
    if pounce:
        return max(min(afar(own, o) for own in defender.squares) for o in attacker.squares)
    return max(
        min(adjacent(own, origin) for own in defender.squares if span(own, origin) == 1)
        for origin in attacker.squares
        if any(own - origin in FRONT[attacker.facing] for own in defender.squares)
    )


def fighter(model: Model, in_front: bool = True) -> Fighter:
    unit, able = model.unit, in_front and not model.prone
    count = unit.dice * (2 if "frenzied" in model.marks else 1)
    return Fighter(model.id, count, unit.skill(unit.modifier), able, able and unit.parry)


def bout_between(attacker: Model, defender: Model, side: int, pounce: bool = False) -> Bout:
    first, second = fighter(attacker), fighter(defender, side == AHEAD)
    advantage = 4 if defender.prone else 2 if side == REAR else 0
    first = replace(first, bonus=first.bonus + advantage)
    if side != AHEAD and not defender.prone:
        second = replace(second, count=min(second.count, 2 if side == SIDE else 1))
    if pounce:
        fighters = first, replace(second, parries=False)
        return Bout(fighters=fighters, rule=bouts.POUNCE, tie="again", square=defender.square)
    rule = "crusade.close.prone" if defender.prone else _RULES[side]
    return Bout(fighters=(first, second), rule=rule, square=defender.square)


def bout_against(battle: Battle, attacker: Model, square: Square) -> Bout:
    armour, rule = doors.armour_of(battle.ground, square), "crusade.close.objects"
    return Bout(fighters=(fighter(attacker),), rule=rule, square=square, armour=armour)


def attack(table: Play, piece: Model, action: Attack | Smash, pounce: bool = False) -> None:
    battle = table.state.field
    target = battle.pieces[action.piece] if isinstance(action, Attack) else None
    rolls = [*strangers.second_rolls(piece), *(strangers.second_rolls(target) if target else ())]
    seats = piece.seat, target.seat if target else ""
    table.push(*rolls, Engage(piece.id, action, seats, pounce))


class Engage(Step, frozen=True):
    """The attack goes ahead, if both are still there and on the same sides."""

    attacker: str
    action: Attack | Smash
    seats: tuple[str, str]
    pounce: bool

    def run(self, table: Play) -> None:
        battle, action = table.state.field, self.action
        piece = battle.pieces.get(self.attacker)
        if piece is None or piece.seat != self.seats[0]:
            return
        quarry = action.piece if isinstance(action, Attack) else ""
        if self.pounce:
            legal = pounce_options(battle, piece)
        else:
            legal = attack_options(battle, piece, quarry)
        if action not in legal:
            return
        if isinstance(action, Smash):
            bouts.fight(table, bout_against(battle, piece, action.square))
        elif (target := battle.pieces[quarry]).seat == self.seats[1]:
            battle.attacked += (target,)
            side = flank(piece, target, self.pounce)
            bouts.fight(table, bout_between(piece, target, side, self.pounce))

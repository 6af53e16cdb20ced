"""Rolling to hit one target, with the armour that it has against that attack, and ammunition."""

from collections.abc import Iterable

from msgspec.structs import replace

from voidwreck.engine.events import Pool
from voidwreck.engine.squares import NOWHERE, Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import casualties, doors, sight
from voidwreck.rules.crusade.blow import Blow
from voidwreck.rules.crusade.catalogue import LAUNCHER
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.rolls import BAD, DEADLY, GOOD, NEUTRAL, Roll, RollFor
from voidwreck.rules.crusade.state import Play

_BEAM_NEEDS = {"model": 7, "unmanoeuvrable": 5, "door": 4, "cell": 4, "marker": 3}


def armour(target: Model, blow: Blow, sheltered: bool = False) -> int:
    """`sheltered` is whether its cover counts against this attack."""
    unit, weapon = target.unit, blow.weapon
    protected = sheltered or (target.prone and "fainted" not in target.marks)
    if "flame" in weapon.traits or "melta" in weapon.traits:
        protected = False
    value = (unit.covered if protected else unit.exposed) + ("field" in target.marks)
    guards = "boneswords" in unit.blades or (
        "storm-shield" in unit.blades and weapon.target == "single"
    )
    return value + (guards and blow.origin != NOWHERE and sight.covers(target, (blow.origin,)))


def need_against(target: Model, blow: Blow, sheltered: bool = False) -> int:
    """The least face of a die that kills."""
    weapon, bonus = blow.weapon, blow.bonus
    if "beam" in weapon.traits:
        return _BEAM_NEEDS["unmanoeuvrable" if target.unit.unmanoeuvrable else "model"] - bonus
    if weapon.sealed is not None and "sealed" in target.unit.traits:
        bonus = min(bonus, weapon.sealed + min(0, bonus - weapon.main_volley.bonus))
    return armour(target, blow, sheltered) - bonus


def need_against_object(thing: str, armour: int, blow: Blow) -> int:
    return (_BEAM_NEEDS[thing] if "beam" in blow.weapon.traits else armour) - blow.bonus


def need_to_destroy(ground: Ground, square: Square, blow: Blow) -> int:
    return need_against_object(ground.objects[square], doors.armour_of(ground, square), blow)


def hits(faces: Pool, need: int) -> bool:
    return max(faces) >= need


def strike(table: Play, blow: Blow, target: Model, sheltered: bool = False) -> list[Step]:
    """The steps of an attack on a model."""
    if table.state.battle is not None:
        table.state.battle.attacked += (target,)
    hit = Hit(blow, target.id, target.square, sheltered)
    return [FieldRoll(target.id), hit] if "field" in target.marks else [hit]


def run_dry(table: Play, name: str, magazine: str) -> None:
    piece = table.state.model(name)
    if piece is None:
        return
    if magazine == LAUNCHER:
        table.state.update(piece.without("multi-weapon"))
    else:
        table.state.update(replace(piece, empty=tuple(sorted({*piece.empty, magazine}))))
    table.tell("crusade-empty", "crusade.ammo.types", piece=name, weapon=magazine)


class AmmoRoll(Roll, frozen=True):
    """The dice of a shot that hit nothing, rolled only to see whether it empties the weapon."""

    rule = "crusade.ammo.types"

    blow: Blow

    def pools(self, table: Play) -> tuple[int, ...]:
        return (self.blow.dice,) if self.blow.ammo else ()

    def concerns(self, table: Play) -> Iterable[str]:
        return (self.blow.attacker,)

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return BAD if min(faces) <= self.blow.ammo else NEUTRAL

    def settle(self, table: Play, faces: Pool) -> None:
        self.report(table, "crusade-ammo", faces, piece=self.blow.attacker, need=self.blow.ammo + 1)
        self.test_ammunition(table, faces)

    def test_ammunition(self, table: Play, faces: Pool) -> None:
        if min(faces) <= self.blow.ammo:
            run_dry(table, self.blow.attacker, self.blow.weapon.magazine)


class Hit(AmmoRoll, frozen=True):
    """Against a model; or, with no target named, against the object on the square."""

    rule = "crusade.shoot.hit"

    target: str
    square: Square
    sheltered: bool = False

    def need(self, table: Play) -> int | None:
        """None if the target has gone."""
        if not self.target:
            ground = table.state.field.ground
            gone = self.square not in ground.objects
            return None if gone else need_to_destroy(ground, self.square, self.blow)
        target = table.state.model(self.target)
        return need_against(target, self.blow, self.sheltered) if target else None

    def pools(self, table: Play) -> tuple[int, ...]:
        return () if self.need(table) is None else (self.blow.dice,)

    def skipped(self, table: Play) -> None:
        table.push(AmmoRoll(self.blow))

    def concerns(self, table: Play) -> Iterable[str]:
        return self.target, self.blow.attacker

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        target, hit = table.state.model(self.target), hits(faces, self.need(table) or 0)
        if target is None or target.seat != hero.seat:
            return GOOD if hit else NEUTRAL
        return NEUTRAL if not hit else DEADLY if target.id == hero.id else BAD

    def settle(self, table: Play, faces: Pool) -> None:
        blow, need = self.blow, self.need(table)
        assert need is not None
        hit = hits(faces, need)
        args = {"piece": blow.attacker, "weapon": blow.weapon.id, "need": need}
        args["result"] = "hit" if hit else "miss"
        if self.square != NOWHERE:
            args["square"] = square_name(self.square)
        if self.target:
            args |= {"thing": "model", "target": self.target}
        else:
            args |= {"thing": table.state.field.ground.objects[self.square], "target": ""}
        is_shot = blow.origin != NOWHERE and blow.weapon.target == "single"
        message, rule = ("crusade-shot", "") if is_shot else ("crusade-struck", _rule_of(blow))
        self.report(table, message, faces, rule=rule, **args)
        self.test_ammunition(table, faces)
        if hit and self.target:
            casualties.strike_down(table, self.target, blow.attacker, self.rule)
        elif hit:
            doors.destroy(table, self.square, blow.attacker)


def _rule_of(blow: Blow) -> str:
    rules = {
        "line": "crusade.weapon.plasma",
        "splash": "crusade.weapon.deathspitter-splash",
        "area": "crusade.area.burst",
    }
    melta = "melta" in blow.weapon.traits
    return rules.get(blow.weapon.target, "crusade.grenade.melta" if melta else "")


class FieldRoll(RollFor, frozen=True):
    rule = "crusade.artefact.reflector-field"

    def worth(self, table: Play, model: Model, face: int) -> int:
        return BAD if face == 1 else NEUTRAL

    def apply(self, table: Play, model: Model, face: int) -> None:
        result = "fail" if face == 1 else "pass"
        args = {"piece": model.id, "artefact": "reflector-field", "result": result}
        self.report(table, "crusade-device", (face,), **args)
        if face == 1:
            table.state.update(model.without("reflector-field").unmarked("field"))

"""A shot, from the trigger to where it lands."""

from collections.abc import Iterable

from msgspec.structs import replace

from voidwreck.engine.squares import Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blasts, deathspitter, hits, plasma, shooting, strangers
from voidwreck.rules.crusade.blow import Blow, blow_of
from voidwreck.rules.crusade.catalogue import LAUNCHER
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.portals import Flight, Impact
from voidwreck.rules.crusade.rolls import RollFor
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import SINGLE_SHOT, Weapon

_LAUNCHED = ("frag-missile",) * 6 + ("melta-missile",) * 4 + ("blind-missile",) * 2


def shots(
    table: Play, piece: Model, name: str, aimed: bool, square: Square, target: str = ""
) -> list[Step]:
    """The steps of a shot with the weapon of this name, at a model or else at a square."""
    names = (
        (name.removesuffix(shooting.BOTH), LAUNCHER) if name.endswith(shooting.BOTH) else (name,)
    )
    fired = table.rules.lists.fired
    steps = (Shot(piece.id, piece.seat, fired[each], aimed, square, target) for each in names)
    return [*strangers.second_rolls(piece), *steps]


class Shot(Step, frozen=True):
    shooter: str
    seat: str
    weapon: Weapon
    aimed: bool
    square: Square
    target: str = ""

    def run(self, table: Play) -> None:
        battle, weapon = table.state.field, self.weapon
        piece = battle.pieces.get(self.shooter)
        if piece is None or piece.seat != self.seat or not strangers.may_fire(piece, self.aimed):
            return
        if weapon.id == LAUNCHER:
            table.push(LoadLauncher(piece.id, self))
            return
        target = battle.pieces.get(self.target)
        if weapon.target == "line":
            plasma.fire(table, piece, weapon, self.aimed, self.square, target)
            return
        line = shooting.line_of_fire(battle, piece, weapon, self.aimed, self.square, target)
        if line is not None:
            blow = discharge(table, piece, weapon, self.aimed, line.origin, line.square)
            table.push(Flight(line.portals, _impact(battle, blow, line, target)))


def discharge(
    table: Play, piece: Model, weapon: Weapon, aimed: bool, origin: Square, square: Square
) -> Blow:
    volley = weapon.volley(aimed)
    assert volley is not None
    if weapon.target != "single":
        args = {"weapon": weapon.id, "square": square_name(square)}
        table.tell("crusade-fired", "crusade.shoot.target", piece=piece.id, **args)
    if weapon.ammo == SINGLE_SHOT:
        hits.run_dry(table, piece.id, weapon.magazine)
    return blow_of(piece, weapon, volley, origin)


def _impact(battle: Battle, blow: Blow, line: shooting.LineOfFire, target: Model | None) -> Impact:
    weapon = blow.weapon
    if weapon.target == "splash":
        return deathspitter.Spit(blow, line.square)
    if weapon.target != "single":
        return blasts.Burst(blow, line.square)
    if target is None and "melta" in weapon.traits:
        target = next(iter(battle.occupants(line.square)), None)
    if target is None or not target.is_target or not shooting.suits(weapon, target):
        return Bullet(blow, line.square)
    battle.attacked += (target,)
    return Bullet(blow, line.square, target.id, line.sheltered)


class Bullet(Impact, frozen=True):
    target: str = ""
    sheltered: bool = False

    def aimed_at(self, table: Play) -> Iterable[str]:
        return (self.target,)

    def stopped(self, portal: Square) -> Step:
        return hits.AmmoRoll(self.blow)

    def run(self, table: Play) -> None:
        target = table.state.field.pieces.get(self.target)
        if target is None:
            table.push(hits.Hit(self.blow, "", self.square))
        else:
            table.push(*hits.strike(table, self.blow, target, self.sheltered))


class LoadLauncher(RollFor, frozen=True):
    rule = "crusade.artefact.multi-weapon"

    shot: Shot

    def apply(self, table: Play, model: Model, face: int) -> None:
        missile = table.rules.lists.fired[_LAUNCHED[face - 1]]
        self.report(table, "crusade-missile", (face,), piece=model.id, weapon=missile.id)
        missile = replace(missile, snap=missile.aimed, launcher=LAUNCHER)
        table.push(replace(self.shot, weapon=missile))

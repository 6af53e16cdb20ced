"""What each artefact does when it is activated in battle."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose
from voidwreck.engine.squares import Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import (
    blasts,
    blips,
    casualties,
    firing,
    grenades,
    movement,
    operating,
    shooting,
    sight,
)
from voidwreck.rules.crusade.actions import Point
from voidwreck.rules.crusade.blow import explosion
from voidwreck.rules.crusade.field import Battle
from voidwreck.rules.crusade.model import UNPLACED, Model
from voidwreck.rules.crusade.prompts import ModelChoice
from voidwreck.rules.crusade.rolls import BAD, DEADLY, NEUTRAL, ReactionRoll, RollFor
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import ENEMY

RANGES = {"infernal-machine": 8, "nerve-toxin": 8, "warp-tunnel": 6}
JUMP_RANGE, DECOY_RANGE = 30, 3
TELEPORTER, DECOY = "crusade.artefact.teleporter", "crusade.artefact.holo-projector"


def use(table: Play, bearer: Model, nature: str, first: bool = False) -> None:
    """`first` is whether its nature has only now been rolled."""
    rule = f"crusade.artefact.{nature}"
    if not first:
        table.tell("crusade-activated", rule, piece=bearer.id, artefact=nature)
    if nature in RANGES:
        table.state.update(bearer.without(nature))
        table.push(Discharge(bearer.id, nature, bearer.squares))
    elif mark := operating.SWITCHED.get(nature):
        table.state.update(bearer.marked(mark))
        table.tell("crusade-marked", rule, piece=bearer.id, marker=mark)
    elif nature == "teleporter":
        table.push(WildJump(bearer.id) if first else Jump(bearer.id))
    elif nature == "holo-projector":
        table.push(Decoy(bearer.id), Wear(bearer.id))
    elif nature == "assassinator":
        table.push(Mark(bearer.id))
    elif nature == "daemon-gate":
        casualties.kill(table, bearer, rule, "artefact")


def slay(table: Play, names: Iterable[str], rule: str) -> None:
    for name in names:
        # An assassinator may have gone with its bearer.
        if model := table.state.model(name):
            casualties.kill(table, model, rule, "artefact")


def _near(battle: Battle, squares: tuple[Square, ...], reach: int) -> list[Square]:
    return [s for s in battle.ground.squares if sight.nearest(squares, (s,)) <= reach]


class Discharge(Step, frozen=True):
    """The three that kill all round their bearer."""

    bearer: str
    nature: str
    squares: tuple[Square, ...]

    def run(self, table: Play) -> None:
        battle, nature = table.state.field, self.nature
        rule, reach = f"crusade.artefact.{nature}", RANGES[nature]
        near = [each for each in battle.pieces.values() if sight.within(each, self.squares, reach)]
        if blasts.flush_out(table, (each.square for each in near), self, rule):
            return
        blow = explosion(self.bearer, nature, 2)
        blasts.announce(table, blow, _near(battle, self.squares, reach), rule)
        if nature == "infernal-machine":
            table.push(blasts.Engulf(blow, battle.ground.squares))
        elif nature == "nerve-toxin":
            near = [each for each in near if {"marine", "sealed"}.isdisjoint(each.unit.traits)]
        else:
            table.push(*(Maelstrom(each.id) for each in near))
            near = [each for each in near if each.id == self.bearer]
        slay(table, (each.id for each in near), rule)


class Maelstrom(ReactionRoll, frozen=True):
    rule = "crusade.artefact.warp-tunnel"
    failure = DEADLY

    def passed(self, table: Play, model: Model) -> None:
        table.state.update(model.marked("stunned"))
        table.tell("crusade-marked", self.rule, piece=model.id, marker="stunned")

    def failed(self, table: Play, model: Model) -> None:
        casualties.kill(table, model, self.rule, "artefact")


def _empty_within(battle: Battle, bearer: Model, reach: int) -> list[Action]:
    return [*map(Point, filter(battle.is_empty, _near(battle, bearer.squares, reach)))]


class Jump(ModelChoice, frozen=True):
    prompt = "jump"
    rule = TELEPORTER

    def options(self, table: Play) -> Sequence[Action]:
        return _empty_within(table.state.field, self.model(table), JUMP_RANGE)

    def take(self, table: Play, action: Point) -> None:
        table.push(JumpRoll(self.piece, action.square))


class WildJump(RollFor, frozen=True):
    rule = TELEPORTER

    def apply(self, table: Play, model: Model, face: int) -> None:
        battle, way = table.state.field, grenades.SCATTER[face - 1]
        result = "moves" if way else "stays"
        self.report(table, "crusade-wild-jump", (face,), piece=model.id, result=result)
        if not way:
            table.push(WildJump(model.id))
            return
        square = landing = model.square
        while square + way in battle.ground.neighbours(square):
            square += way
            landing = square if battle.at.get(square, (model.id,)) == (model.id,) else landing
        table.push(JumpRoll(model.id, landing))


class JumpRoll(RollFor, frozen=True):
    rule = TELEPORTER

    square: Square

    def worth(self, table: Play, model: Model, face: int) -> int:
        return DEADLY if face == 1 else BAD if face <= 3 else NEUTRAL

    def apply(self, table: Play, model: Model, face: int) -> None:
        result = "fatal" if face == 1 else "fail" if face <= 3 else "pass"
        self.report(
            table, "crusade-device", (face,), piece=model.id, artefact="teleporter", result=result
        )
        if face == 1:
            casualties.kill(table, model, TELEPORTER, "artefact")
            return
        model = model.without("teleporter") if face <= 3 else model
        table.state.update(model)
        if self.square != model.square:
            movement.move(table, model, self.square, model.facing, TELEPORTER, "teleport")


class Decoy(ModelChoice, frozen=True):
    prompt = "decoy"
    rule = DECOY

    def options(self, table: Play) -> Sequence[Action]:
        return _empty_within(table.state.field, self.model(table), DECOY_RANGE)

    def take(self, table: Play, action: Point) -> None:
        battle, square = table.state.field, action.square
        enemies = sight.lookouts(battle, ENEMY[self.chooser(table)])
        fooled = [each for each in enemies if sight.sees(battle, each, square)]
        table.tell("crusade-decoy", DECOY, square=square_name(square), count=len(fooled))
        steps: list[Step] = []
        for model in fooled:
            battle.put(replace(model, watch="").marked("dazzled"))
            for weapon in shooting.loaded(table.rules.lists, model, aimed=False)[:1]:
                if shooting.origins(battle, model, square, shooting.reach_of(weapon, aimed=False)):
                    steps += firing.shots(table, model, weapon.id, False, square)
        table.push(*steps)


class Wear(RollFor, frozen=True):
    rule = DECOY

    def worth(self, table: Play, model: Model, face: int) -> int:
        return BAD if face <= 2 else NEUTRAL

    def apply(self, table: Play, model: Model, face: int) -> None:
        args = {"artefact": "holo-projector", "result": "fail" if face <= 2 else "pass"}
        self.report(table, "crusade-device", (face,), piece=model.id, **args)
        if face <= 2:
            table.state.update(model.without("holo-projector"))


class Mark(ModelChoice, frozen=True):
    prompt = "quarry"
    rule = "crusade.artefact.assassinator"

    def options(self, table: Play) -> Sequence[Action]:
        enemies = table.state.field.on_board(ENEMY[self.chooser(table)])
        return [Choose(each.id) for each in enemies if each.is_target]

    def take(self, table: Play, action: Choose) -> None:
        table.push(Launch(self.piece, action.piece))


class Launch(ModelChoice, frozen=True):
    prompt = "launch"
    rule = "crusade.artefact.assassinator"
    chore = True

    quarry: str

    def options(self, table: Play) -> Sequence[Action]:
        battle = table.state.field
        own = self.model(table).squares
        squares = {square for each in own for square in battle.ground.neighbours(each)}
        return [*map(Point, sorted(squares.difference(battle.at, battle.ground.cells)))]

    def take(self, table: Play, action: Point) -> None:
        bearer, unit = self.model(table), table.rules.lists.units["assassinator"]
        machine = table.state.new_model(unit, bearer.seat, master=bearer.id, quarry=self.quarry)
        machine = replace(machine, square=UNPLACED, facing=bearer.facing)
        blips.appear(table, machine, action.square, self.rule, "launched")

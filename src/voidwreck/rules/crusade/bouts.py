"""A round of close combat: psi points, the dice, parries, the thunder hammer and who falls."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Pool
from voidwreck.engine.squares import NOWHERE, Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import blasts, blips, casualties, doors, movement
from voidwreck.rules.crusade.actions import Detonate, Parry, Psi
from voidwreck.rules.crusade.blow import Blow, explosion
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.rolls import DEADLY, GOOD, NEUTRAL, Roll
from voidwreck.rules.crusade.state import Bout, Play

ATTACKER, DEFENDER = 0, 1
POUNCE = "crusade.tyranid.grabber-slasher"
HAMMER = "crusade.weapon.thunder-hammer"


def score(faces: Pool, bonus: int) -> int:
    return max(faces) + bonus


def loser(bout: Bout) -> int | None:
    """Which fighter falls, as the dice lie. Against an object, DEFENDER is the object."""
    scores = [score(each.faces, each.bonus) for each in bout.fighters]
    if len(scores) == 1:
        return DEFENDER if scores[0] >= bout.armour else None
    if scores[0] == scores[1]:
        return DEFENDER if bout.tie == "defender-dies" else None
    return scores.index(min(scores))


def fight(table: Play, bout: Bout) -> None:
    table.state.bout = bout
    sides = range(len(bout.fighters))
    table.push(
        *map(ThunderHammer, sides),
        *map(ForceSword, sides),
        Blows(),
        *map(Parrying, reversed(sides)),
        Verdict(bout),
    )


def _stakes(bout: Bout, hero: Model) -> int:
    fallen = loser(bout)
    if fallen is None:
        return NEUTRAL
    is_hero = fallen < len(bout.fighters) and bout.fighters[fallen].piece == hero.id
    return DEADLY if is_hero else GOOD


class BoutChoice(Choice, frozen=True):
    """Something that one of the two fighters may do, unless the bout is already over."""

    optional = True

    side: int

    def model(self, table: Play) -> Model | None:
        bout = table.state.bout
        return table.state.model(bout.fighters[self.side].piece) if bout else None

    def chooser(self, table: Play) -> str:
        model = self.model(table)
        assert model is not None
        return model.seat

    def about(self, table: Play) -> str | None:
        model = self.model(table)
        return model.id if model else None

    def options(self, table: Play) -> Sequence[Action]:
        bout, model = table.state.bout, self.model(table)
        return self.open_to(bout, model) if bout and model else ()

    def take(self, table: Play, action: Action) -> None:
        bout, model = table.state.bout, self.model(table)
        assert bout is not None and model is not None
        self.use(table, bout, model, action)

    def open_to(self, bout: Bout, model: Model) -> Sequence[Action]:
        raise NotImplementedError

    def use(self, table: Play, bout: Bout, model: Model, action: Action) -> None:
        raise NotImplementedError


def detonation(table: Play, bearer: Model) -> tuple[Blow, tuple[Square, ...]]:
    """A thunder hammer's blast, and the squares that it reaches."""
    area = blasts.unshielded(table.state.field.ground, bearer.square, 2)
    return explosion(bearer.id, "thunder-hammer", 6), area


class ThunderHammer(BoutChoice, frozen=True):
    prompt = "detonate"
    rule = HAMMER

    def open_to(self, bout: Bout, model: Model) -> Sequence[Action]:
        return (Detonate(),) if "thunder-hammer" in model.unit.blades and model.on_board else ()

    def use(self, table: Play, bout: Bout, model: Model, action: Action) -> None:
        table.state.bout = None
        blasts.explode(table, *detonation(table, model), HAMMER)
        casualties.kill(table, model, HAMMER, "detonated")


class ForceSword(BoutChoice, frozen=True):
    prompt = "psi"
    rule = "crusade.weapon.force-sword"

    def open_to(self, bout: Bout, model: Model) -> Sequence[Action]:
        return [*map(Psi, range(1, model.psi + 1))] if bout.fighters[self.side].in_front else ()

    def use(self, table: Play, bout: Bout, model: Model, action: Action) -> None:
        assert isinstance(action, Psi)
        left, bonus = model.psi - action.points, bout.fighters[self.side].bonus + action.points
        table.state.update(replace(model, psi=left))
        table.state.bout = bout.changed(self.side, bonus=bonus)
        table.tell("crusade-psi", self.rule, piece=model.id, points=action.points, left=left)


class Blows(Roll, frozen=True):
    rule = "crusade.close.roll"

    def pools(self, table: Play) -> tuple[int, ...]:
        bout = table.state.bout
        return tuple(each.count for each in bout.fighters) if bout else ()

    def concerns(self, table: Play) -> Iterable[str]:
        return [each.piece for each in table.state.bout.fighters] if table.state.bout else ()

    def rolled(self, table: Play, faces: Pool) -> Bout:
        bout = table.state.bout
        assert bout is not None
        for side, pool in enumerate(self.split(table, faces)):
            bout = bout.changed(side, faces=pool)
        return bout

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return _stakes(self.rolled(table, faces), hero)

    def settle(self, table: Play, faces: Pool) -> None:
        bout = table.state.bout = self.rolled(table, faces)
        pools = (each.faces for each in bout.fighters)
        # The faces are repeated, since fate may have changed them since they were shown.
        kept = [" ".join(map(str, each.faces)) for each in bout.fighters]
        args = _story(table, bout)
        self.report(table, "crusade-blows", *pools, rule=bout.rule, faces=kept, **args)


class Parrying(BoutChoice, frozen=True):
    prompt = "parry"
    rule = "crusade.close.parry"

    def open_to(self, bout: Bout, model: Model) -> Sequence[Action]:
        if len(bout.fighters) < 2 or not bout.fighters[self.side].parries:
            return ()
        return [Parry(die) for die in range(1, bout.fighters[1 - self.side].count + 1)]

    def use(self, table: Play, bout: Bout, model: Model, action: Action) -> None:
        assert isinstance(action, Parry)
        table.push(Reroll(1 - self.side, action.die - 1))


class Reroll(Blows, frozen=True):
    rule = "crusade.close.parry"

    side: int
    die: int

    def pools(self, table: Play) -> tuple[int, ...]:
        return (1,)

    def rolled(self, table: Play, faces: Pool) -> Bout:
        bout = table.state.bout
        assert bout is not None
        old = bout.fighters[self.side].faces
        return bout.changed(self.side, faces=(*old[: self.die], *faces, *old[self.die + 1 :]))

    def settle(self, table: Play, faces: Pool) -> None:
        before = table.state.bout
        assert before is not None
        parried, parrier = before.fighters[self.side], before.fighters[1 - self.side]
        table.state.bout = self.rolled(table, faces)
        args = {"piece": parrier.piece, "target": parried.piece, "was": parried.faces[self.die]}
        self.report(table, "crusade-parried", faces, rule=self.rule, face=faces[0], **args)


def _story(table: Play, bout: Bout) -> dict[str, str | int]:
    first, *second = bout.fighters
    args: dict[str, str | int] = {"piece": first.piece, "score": score(first.faces, first.bonus)}
    if bout.square != NOWHERE:
        args["square"] = square_name(bout.square)
    if not second:
        thing = table.state.field.ground.objects[bout.square]
        return args | {"thing": thing, "target": "", "against": bout.armour}
    against = score(second[0].faces, second[0].bonus)
    return args | {"thing": "model", "target": second[0].piece, "against": against}


class Verdict(Step, frozen=True):
    begun: Bout
    """As it was before any die or psi point, for fighting it again."""

    def run(self, table: Play) -> None:
        state, bout = table.state, table.state.bout
        if bout is None:
            return
        state.bout, fallen = None, loser(bout)
        result = "tie" if fallen is None else "win" if fallen == DEFENDER else "lose"
        table.tell("crusade-assault", bout.rule, result=result, **_story(table, bout))
        names = [each.piece for each in bout.fighters]
        if len(names) == 1:
            if fallen is not None:
                doors.destroy(table, bout.square, names[0])
            return
        if bout.tie == "again" and (fallen != ATTACKER or state.model(names[ATTACKER])):
            target = state.model(names[DEFENDER])
            assert target is not None
            table.push(ToTheDeath(self.begun, target.seat, target.squares))
        if fallen is not None and state.model(names[fallen]):
            casualties.strike_down(table, names[fallen], names[1 - fallen], bout.rule)


class ToTheDeath(Step, frozen=True):
    """A grabber-slasher fights on while both live, and takes the square of one that it killed."""

    bout: Bout
    seat: str
    squares: tuple[Square, ...]

    def run(self, table: Play) -> None:
        state = table.state
        attacker, defender = (state.model(each.piece) for each in self.bout.fighters)
        if defender is not None:
            if defender.seat == self.seat and (attacker or not self.squares):
                fight(table, self.bout)
        elif attacker and (free := [*filter(state.field.is_empty, self.squares)]):
            movement.move(table, attacker, free[0], attacker.facing, POUNCE, "pounce")
            table.push(blips.Orient(attacker.id, attacker.seat))

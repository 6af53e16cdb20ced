"""Strangers: who they are, what the second roll makes of them, and the larva within."""

from collections.abc import Sequence

from msgspec.structs import replace

from voidwreck.engine.actions import Action, Choose
from voidwreck.engine.events import Pool
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import activation, blasts, blips, casualties, conduct, revealing, sight
from voidwreck.rules.crusade.blow import explosion
from voidwreck.rules.crusade.catalogue import DieTable
from voidwreck.rules.crusade.field import Doing
from voidwreck.rules.crusade.model import Model, Stranger
from voidwreck.rules.crusade.prompts import ModelChoice
from voidwreck.rules.crusade.rolls import BAD, DEADLY, GOOD, NEUTRAL, Roll, RollFor
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12, MARINES, SHOCKS

RAGE, LARVA = "crusade.stranger.rage", "crusade.stranger.larva"
_NATURES = ("shock", "psyker", "guide", "larva", "traitor", "rage")
_SHOCKS = ("shaken",) * 5 + ("cowed",) * 4 + ("rooted",) * 3
_RAGES = ("hasty",) * 4 + ("fierce",) * 6 + ("doomed",) * 2
_LARVAE = ("bursts",) * 2 + ("host",) * 3 + ("fireball",) * 2 + ("weakened",) * 5


def meet(table: Play, counter: str, die_table: DieTable) -> None:
    state = table.state
    if not state.captives:
        table.push(Identity(counter, die_table))
        return
    captive, *others = state.captives
    state.captives = tuple(others)
    state.troops[captive.id] = replace(captive, counter=counter)
    table.tell("crusade-rescued", "crusade.trap.capture", piece=captive.id, counter=counter)


class Identity(Roll, frozen=True):
    rule = "crusade.stranger.identity"

    counter: str
    table: DieTable

    def sides(self, table: Play) -> int:
        return self.table.sides

    def settle(self, table: Play, faces: Pool) -> None:
        state, row = table.state, self.table.read(faces[0])
        unit, stranger = table.rules.lists.units[row.result], Stranger(row.vp, row.sides, row.bonus)
        model = state.new_model(unit, MARINES, counter=self.counter, stranger=stranger)
        state.troops[model.id] = model
        state.vp += row.vp
        self.report(table, "crusade-stranger", faces, piece=model.id, counter=self.counter)
        rule = "crusade.stranger.points"
        table.tell("crusade-vp", rule, points=row.vp, total=state.vp, cause="freed")


def second_rolls(model: Model) -> list[Step]:
    """What must come before it shoots or fights."""
    return [SecondRoll(model.id)] if model.stranger and model.stranger.sides else []


def may_fire(model: Model, aimed: bool) -> bool:
    """Whether a shot that it has begun can go ahead, now that its nature is known."""
    return not aimed or not (model.has("hasty") or model.has("rooted"))


class SecondRoll(RollFor, frozen=True):
    rule = "crusade.stranger.second-roll"

    def pools(self, table: Play) -> tuple[int, ...]:
        model = table.state.model(self.piece)
        return (1,) if model and model.stranger and model.stranger.sides else ()

    def sides(self, table: Play) -> int:
        stranger = self.model(table).stranger
        return stranger.sides if stranger else D12

    def nature(self, model: Model, face: int) -> str:
        total = face + (model.stranger.bonus if model.stranger else 0)
        return _NATURES[(min(D12, max(1, total)) - 1) // 2]

    def worth(self, table: Play, model: Model, face: int) -> int:
        return {"traitor": DEADLY, "shock": BAD, "psyker": GOOD}.get(self.nature(model, face), 0)

    def apply(self, table: Play, model: Model, face: int) -> None:
        assert model.stranger is not None
        nature = self.nature(model, face)
        rule = f"crusade.stranger.{nature}"
        self.report(table, "crusade-nature", (face,), rule=rule, piece=model.id, nature=nature)
        model = replace(model, stranger=replace(model.stranger, sides=0))
        table.state.update(
            model if nature in ("shock", "rage", "traitor") else model.suffering(nature)
        )
        if nature in ("shock", "rage"):
            table.push(Temper(model.id, nature))
        elif nature == "guide":
            table.push(blips.EXPOSURE)
            revealing.show_all(table, rule)
        elif nature == "traitor":
            activation.interlude(table, casualties.enslave(table, model, rule), None)


class Temper(RollFor, frozen=True):
    rule = "crusade.stranger.shock"

    nature: str

    def apply(self, table: Play, model: Model, face: int) -> None:
        condition = (_SHOCKS if self.nature == "shock" else _RAGES)[face - 1]
        rule = f"crusade.stranger.{self.nature}"
        self.report(
            table, "crusade-afflicted", (face,), rule=rule, piece=model.id, condition=condition
        )
        table.state.update(model.suffering(condition))
        battle = table.state.field
        doing = battle.doing
        if condition == "rooted" and doing and doing.piece == model.id and not doing.over:
            battle.doing = replace(
                doing, compelled=doing.kind == "advance", over=doing.kind != "advance"
            )


def credit(table: Play, name: str, victim: Model) -> None:
    """A model has just killed."""
    killer = table.state.model(name)
    if killer is None or not killer.unit.conditions or not killer.on_board:
        return
    if victim.seat != killer.seat and any(map(killer.has, SHOCKS)):
        table.state.update(killer := killer.cured(*SHOCKS))
        table.tell("crusade-recovered", "crusade.stranger.shock", piece=name)
        battle = table.state.field
        if battle.doing and battle.doing.piece == name:
            battle.doing = replace(battle.doing, compelled=False)
    if killer.has("doomed") and "frenzied" not in killer.marks:
        table.state.update(killer.marked("frenzied"))
        table.tell("crusade-frenzy", RAGE, piece=name)
        table.push(Frenzy(name), LastBreath(name))


class Frenzy(ModelChoice, frozen=True):
    """A free charge at the nearest model of either side."""

    prompt = "prey"
    rule = RAGE
    chore = True

    def options(self, table: Play) -> Sequence[Action]:
        pieces = table.state.field.pieces
        model = pieces.get(self.piece)
        if model is None:
            return ()
        others = [each for each in pieces.values() if each.is_target and each is not model]
        ranges = [sight.nearest(model.squares, each.squares) for each in others]
        return [Choose(e.id) for e, far in zip(others, ranges, strict=True) if far == min(ranges)]

    def take(self, table: Play, action: Choose) -> None:
        model = self.model(table)
        points = conduct.allowance(model, "charge")
        charge = Doing(model.id, "charge", points, compelled=True, quarry=action.piece)
        activation.interlude(table, model, charge)


class LastBreath(Step, frozen=True):
    piece: str

    def run(self, table: Play) -> None:
        if model := table.state.model(self.piece):
            casualties.kill(table, model, RAGE, "spent")


class Larva(RollFor, frozen=True):
    """Rolled instead of the stranger's death."""

    rule = LARVA

    by: str

    def result(self, model: Model, face: int) -> str:
        if model.has("weakened"):
            return "dies" if face <= 6 else "weakened"
        return _LARVAE[face - 1]

    def worth(self, table: Play, model: Model, face: int) -> int:
        return NEUTRAL if self.result(model, face) == "weakened" else DEADLY

    def apply(self, table: Play, model: Model, face: int) -> None:
        result, battle = self.result(model, face), table.state.battle
        self.report(table, "crusade-larva", (face,), piece=model.id, result=result)
        if result == "weakened":
            table.state.update(model.suffering("weakened"))
            return
        if result == "host":
            casualties.enslave(table, model.cured("larva"), LARVA, "host")
            return
        if battle is not None and model.on_board:
            areas = (blasts.burst_area(battle.ground, own) for own in model.squares)
            around = tuple(dict.fromkeys(square for area in areas for square in area))
            if result == "fireball":
                blasts.explode(table, explosion(model.id, "fireball", 2), around, LARVA)
            for other in blasts.models_on(battle, around) if result == "bursts" else ():
                battle.put(other.marked("reeling", "sickened"))
        casualties.kill(table, model, LARVA, by=self.by)

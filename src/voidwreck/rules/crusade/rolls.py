"""Open rolls, and the fate points that a hero may spend on those that concern him."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, ClassVar

from msgspec.structs import replace

from voidwreck.engine.actions import Action
from voidwreck.engine.events import Pool
from voidwreck.engine.table import Step
from voidwreck.rules.crusade.actions import Fate
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.prompts import Choice
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12, MARINES

DEADLY, BAD, NEUTRAL, GOOD = -2, -1, 0, 1
"""What a result means to a hero whom it concerns."""

FATE = "crusade.hero.fate"


class Roll(Step, frozen=True, kw_only=True):
    rule: ClassVar[str]

    shown: bool = False
    """Its dice are already in the log, where they were put for the fate question."""

    def pools(self, table: Play) -> tuple[int, ...]:
        """The size of each pool. With none, there is no roll after all."""
        return (1,)

    def sides(self, table: Play) -> int:
        return D12

    def concerns(self, table: Play) -> Iterable[str]:
        """The pieces whose fate points could change it."""
        return ()

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return NEUTRAL

    def settle(self, table: Play, faces: Pool) -> None:
        """`faces` holds the pools one after another."""
        raise NotImplementedError

    def skipped(self, table: Play) -> None:
        pass

    def run(self, table: Play) -> None:
        counts = self.pools(table)
        if not counts:
            self.skipped(table)
            return
        sides = self.sides(table)
        pools = [table.dice.roll(count, sides) for count in counts]
        faces = pools[0] if len(pools) == 1 else sum(pools, ())
        table.dice.weigh(table.rules.trials, self, table, faces)
        if heroes := self.heroes(table):
            table.show("crusade-rolled", self.rule, *pools, piece=heroes[0].id, sides=sides)
            table.stack.append(SpendFate(replace(self, shown=True), faces))
        else:
            self.settle(table, faces)

    def heroes(self, table: Play) -> list[Model]:
        models = map(table.state.model, dict.fromkeys(self.concerns(table)))
        return [model for model in models if model is not None and model.fate]

    def split(self, table: Play, faces: Pool) -> list[Pool]:
        ends = list(accumulate(self.pools(table)))
        return [faces[start:end] for start, end in zip((0, *ends), ends, strict=False)]

    def report(self, table: Play, message: str, *pools: Pool, rule: str = "", **args: Any) -> None:
        if (sides := self.sides(table)) != D12:
            args["sides"] = sides
        table.show(message, rule or self.rule, *(() if self.shown else pools), **args)


class RollFor(Roll, frozen=True):
    """One die for one model, unless it has died first."""

    piece: str

    def pools(self, table: Play) -> tuple[int, ...]:
        return (1,) if table.state.model(self.piece) else ()

    def concerns(self, table: Play) -> Iterable[str]:
        return (self.piece,)

    def model(self, table: Play) -> Model:
        model = table.state.model(self.piece)
        assert model is not None
        return model

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return self.worth(table, self.model(table), faces[0])

    def settle(self, table: Play, faces: Pool) -> None:
        self.apply(table, self.model(table), faces[0])

    def worth(self, table: Play, model: Model, face: int) -> int:
        return NEUTRAL

    def apply(self, table: Play, model: Model, face: int) -> None:
        raise NotImplementedError


class ReactionRoll(RollFor, frozen=True):
    """At or under the model's reaction value."""

    failure: ClassVar[int] = BAD

    def worth(self, table: Play, model: Model, face: int) -> int:
        return GOOD if face <= reaction_value(model) else self.failure

    def apply(self, table: Play, model: Model, face: int) -> None:
        need = reaction_value(model)
        result = "pass" if face <= need else "fail"
        self.report(table, "crusade-reaction", (face,), piece=model.id, need=need, result=result)
        (self.passed if face <= need else self.failed)(table, model)

    def passed(self, table: Play, model: Model) -> None:
        pass

    def failed(self, table: Play, model: Model) -> None:
        pass


def reaction_value(model: Model) -> int:
    return model.unit.reaction - 4 * ("dazzled" in model.marks)


class SpendFate(Choice, frozen=True):
    prompt = "fate"
    asks = MARINES
    rule = FATE
    optional = True

    roll: Roll
    faces: Pool

    def about(self, table: Play) -> str:
        return self.roll.heroes(table)[0].id

    def options(self, table: Play) -> Sequence[Action]:
        return [
            Fate(hero.id, die, face)
            for hero in self.roll.heroes(table)
            for die, rolled in enumerate(self.faces, 1)
            for face in range(1, self.roll.sides(table) + 1)
            if face != rolled
        ]

    def changed(self, action: Fate) -> Pool:
        return (*self.faces[: action.die - 1], action.face, *self.faces[action.die :])

    def take(self, table: Play, action: Fate) -> None:
        hero = table.state.model(action.piece)
        assert hero is not None
        table.state.update(replace(hero, fate=hero.fate - 1))
        was = self.faces[action.die - 1]
        table.tell(
            "crusade-fate", FATE, piece=hero.id, was=was, face=action.face, left=hero.fate - 1
        )
        table.stack.append(replace(self, faces=self.changed(action)))

    def otherwise(self, table: Play) -> None:
        self.roll.settle(table, self.faces)

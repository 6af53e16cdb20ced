"""Shots and grenades passing through portals on the way to where they land."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from voidwreck.engine.events import Pool
from voidwreck.engine.rays import RAYS
from voidwreck.engine.squares import Square, square_name
from voidwreck.engine.table import Step
from voidwreck.rules.crusade import sight
from voidwreck.rules.crusade.blow import Blow
from voidwreck.rules.crusade.ground import Ground
from voidwreck.rules.crusade.model import Model
from voidwreck.rules.crusade.rolls import BAD, GOOD, Roll
from voidwreck.rules.crusade.state import Play
from voidwreck.rules.crusade.units import D12

PASSES_ON = 5


def portals_between(
    ground: Ground, shooter: Model, origin: Square, square: Square, exempt: tuple[Square, ...] = ()
) -> tuple[Square, ...]:
    """Those that must be tested, nearest first."""
    crossed = (origin + place for place in RAYS[square - origin].through)
    portals = (each for each in crossed if each in ground.plan.portals and each not in exempt)
    return tuple(each for each in portals if not sight.within(shooter, (each,), 1))


class Impact(Step, frozen=True):
    """What an attack does on the square where it arrives."""

    blow: Blow
    square: Square

    def aimed_at(self, table: Play) -> Iterable[str]:
        return table.state.field.at.get(self.square, ())

    def stopped(self, portal: Square) -> Step:
        """What happens instead if it strikes a portal."""
        return replace(self, square=portal)


class Flight(Roll, frozen=True):
    rule = "crusade.portal.test"
    CHANCE: ClassVar[float] = (D12 - PASSES_ON + 1) / D12

    portals: tuple[Square, ...]
    impact: Impact

    def pools(self, table: Play) -> tuple[int, ...]:
        return (1,) if self.portals else ()

    def skipped(self, table: Play) -> None:
        table.push(self.impact)

    def concerns(self, table: Play) -> Iterable[str]:
        return self.impact.blow.attacker, *self.impact.aimed_at(table)

    def stakes(self, table: Play, faces: Pool, hero: Model) -> int:
        return GOOD if (faces[0] >= PASSES_ON) == (hero.id == self.impact.blow.attacker) else BAD

    def settle(self, table: Play, faces: Pool) -> None:
        portal, passes = self.portals[0], faces[0] >= PASSES_ON
        args = {"square": square_name(portal), "result": "pass" if passes else "fail"}
        self.report(table, "crusade-portal", faces, piece=self.impact.blow.attacker, **args)
        table.push(Flight(self.portals[1:], self.impact) if passes else self.impact.stopped(portal))

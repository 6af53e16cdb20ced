"""The deck plan of a skirmish: one drawing, a character for each square."""

from voidwreck.engine.patches import patches
from voidwreck.engine.squares import Square
from voidwreck.missions.drawing import MOST_SQUARES, Drawing, is_doorway
from voidwreck.missions.problems import Report
from voidwreck.rules.skirmish.scenario import ZONE_IDS, Scenario

CORRIDOR, ROOM, OBJECTIVE, DOOR, PARTITION = _SYMBOLS = tuple(".O*+%")


def read_plan(text: str, report: Report) -> tuple[Drawing, Scenario] | None:
    """None if the plan is too unclear for the map rule to be checked against it."""
    plan = Drawing(text, ("plan",), _objection, report)
    if not plan.legible:
        return None
    if not 0 < len(plan.marks) <= MOST_SQUARES:
        report.add(plan.where, "floor-count", count=len(plan.marks), most=MOST_SQUARES)
        return None

    def marked(*marks: str) -> tuple[Square, ...]:
        return tuple(square for square, mark in plan.marks.items() if mark in marks)

    scenario = Scenario(
        floor=tuple(plan.marks),
        doors=marked(DOOR),
        partitions=marked(PARTITION),
        rooms=tuple(patches(marked(ROOM, OBJECTIVE))),
        zones=tuple(map(marked, ZONE_IDS)),
        objectives=marked(OBJECTIVE),
    )
    floor = set(scenario.floor).difference(scenario.partitions)
    for door in scenario.doors:
        if not is_doorway(door, floor):
            plan.flag(door, "door-in-the-open")
    return plan, scenario


def _objection(mark: str) -> str | None:
    return None if mark.upper() in (*_SYMBOLS, *ZONE_IDS) else "skirmish-character"

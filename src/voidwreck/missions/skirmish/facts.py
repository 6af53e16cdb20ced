"""What the players have agreed, a line each, for a skirmish's briefing."""

from voidwreck.engine.events import Notice
from voidwreck.rules.skirmish.options import Options
from voidwreck.rules.skirmish.scenario import Scenario
from voidwreck.rules.skirmish.terms import agree


def facts_of(scenario: Scenario, options: Options) -> list[Notice]:
    terms = agree(scenario, options)
    facts: list[tuple[object, str, dict[str, str | int], str]] = [
        (True, "teams", {"points": terms.budget}, "skirmish.team.budget"),
        (True, "enemy", {"faction": terms.faction}, "skirmish.enemy.faction"),
        (True, "hunt", {}, "skirmish.control.enemies"),
        (True, "blips", {"count": len(scenario.rooms)}, "skirmish.setup.blips"),
        (terms.joker, "joker", {"value": terms.joker}, "skirmish.blip.zero"),
        (scenario.partitions, "partitions", {}, "skirmish.door.destroy"),
        (terms.events, "events", {}, "skirmish.event.roll"),
        (True, "limit", {"round": scenario.round_limit}, "skirmish.end.round-limit"),
    ]
    return [
        Notice(f"fact-skirmish-{name}", {**args}, rule)
        for holds, name, args, rule in facts
        if holds
    ]

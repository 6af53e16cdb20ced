"""What the players have agreed, a line each, for a skirmish's briefing."""

from voidwreck.engine.events import Notice
from voidwreck.rules.skirmish.options import Options
from voidwreck.rules.skirmish.scenario import Scenario


def facts_of(scenario: Scenario, options: Options) -> list[Notice]:
    budget, faction = options.budget or scenario.budget, options.faction or scenario.faction
    events = scenario.events if options.events is None else options.events
    joker = scenario.joker if options.joker is None else options.joker
    facts: list[tuple[object, str, dict[str, str | int], str]] = [
        (True, "teams", {"points": budget}, "skirmish.team.budget"),
        (True, "enemy", {"faction": faction}, "skirmish.enemy.faction"),
        (True, "hunt", {}, "skirmish.control.enemies"),
        (True, "blips", {"count": len(scenario.rooms)}, "skirmish.setup.blips"),
        (joker, "joker", {"value": joker}, "skirmish.blip.zero"),
        (scenario.partitions, "partitions", {}, "skirmish.door.destroy"),
        (events, "events", {}, "skirmish.event.roll"),
        (True, "limit", {"round": scenario.round_limit}, "skirmish.end.round-limit"),
    ]
    return [
        Notice(f"fact-skirmish-{name}", {**args}, rule)
        for holds, name, args, rule in facts
        if holds
    ]

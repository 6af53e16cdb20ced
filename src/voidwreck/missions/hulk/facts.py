"""A mission's forces and special rules, a line each, for its briefing."""

from collections.abc import Iterator

from voidwreck.engine.events import Notice
from voidwreck.rules.classic.units import UNITS as CLASSIC_UNITS
from voidwreck.rules.hulk.objectives import Hold
from voidwreck.rules.hulk.scenario import Scenario, Squad
from voidwreck.rules.modern import doors, species


def facts_of(scenario: Scenario, written: Scenario) -> list[Notice]:
    """`scenario` is the one that is played: the players' choices may have changed the file's."""
    is_modern = scenario.squads[0].units[0] not in CLASSIC_UNITS
    facts = [*_forces(scenario, is_modern), *_blips(scenario, written.blip_mix, is_modern)]
    if is_modern:
        facts += [*_species(scenario), *_breaches(scenario), *_modern_rules(scenario)]
    return [*facts, *_special_rules(scenario)]


def _forces(scenario: Scenario, is_modern: bool) -> Iterator[Notice]:
    for number, squad in enumerate(scenario.squads, 1):
        if is_modern:
            yield Notice("fact-roster", {"squad": number, "roster": list(squad.units)})
        else:
            counts = {f"{unit}s": squad.units.count(unit) for unit in ("sergeant", "flamer")}
            yield Notice("fact-squad", {"squad": number, "count": len(squad.units), **counts})
        yield from _arrival(number, squad)
        if squad.shots is not None:
            yield Notice("fact-shots", {"squad": number, "count": squad.shots})
        if squad.cat:
            yield Notice("fact-cat", {"squad": number}, "classic.mission.rescue.cat")
        carried = [cargo.kind for cargo in scenario.terrain.cargo if cargo.squad == number]
        for kind in dict.fromkeys(carried):
            args = {"squad": number, "kind": kind, "count": carried.count(kind)}
            yield Notice("fact-carries", args, "modern.object.carry")


def _arrival(number: int, squad: Squad) -> Iterator[Notice]:
    if squad.torpedo:
        args = {"squad": number, "round": squad.torpedo}
        yield Notice("fact-torpedo", args, "modern.torpedo.arrival")
    elif squad.airlock:
        yield Notice("fact-airlock", {"squad": number}, "modern.exit.controlled-area")
    elif not squad.zones:
        yield Notice("fact-anywhere", {"squad": number})


def _blips(scenario: Scenario, mix: tuple[int, ...] | None, is_modern: bool) -> Iterator[Notice]:
    """`mix` is the file's, since a played scenario's has the large blips in it already."""
    counts = {"start": scenario.starting_blips, "turn": scenario.blips_per_turn}
    yield Notice("fact-blips", {**counts}, "classic.entry.reinforce")
    if mix:
        values = {"ones": mix.count(1), "twos": mix.count(2), "threes": mix.count(3)}
        large = {"fours": mix.count(4), "fives": mix.count(5), "sixes": mix.count(6)}
        rule = "modern.blip.stack" if is_modern else "classic.blip.pool"
        if any(large.values()):
            yield Notice("fact-large-mix", {**values, **large}, rule)
        else:
            yield Notice("fact-mix", {**values}, rule)
    if scenario.swarm.large_blips:
        yield Notice("fact-large-blips", {}, "modern.large-blip.stack")
    if scenario.swarm.finite:
        yield Notice("fact-finite", {}, "modern.blip.reshuffle")


def _species(scenario: Scenario) -> Iterator[Notice]:
    swarm = scenario.swarm
    placed = [unit for unit, _ in swarm.placed]
    for kind in dict.fromkeys(placed):
        yield Notice("fact-placed", {"kind": kind, "count": placed.count(kind)})
    limits = species.allowances(swarm)
    monsters = [limits[kind] for kind in ("broodlord", "ravener") if kind in limits]
    for kind, count in limits.items():
        if swarm.monsters is not None and kind in ("broodlord", "ravener"):
            count = min(count, swarm.monsters)
        if (more := count - placed.count(kind)) > 0:
            yield Notice("fact-species", {"kind": kind, "count": more}, f"modern.{kind}.reveal")
    if len(monsters) > 1 and swarm.monsters and swarm.monsters < sum(monsters):
        yield Notice("fact-monsters", {"count": swarm.monsters}, "modern.mission.ravener-swap")


def _breaches(scenario: Scenario) -> Iterator[Notice]:
    swarm, count = scenario.swarm, len(scenario.terrain.breaches)
    if count:
        yield Notice("fact-breaches", {"count": count}, "modern.breach.blocked")
    if swarm.new_breaches:
        args = {"count": swarm.new_breaches, "zones": len(swarm.breach_zones)}
        yield Notice("fact-new-breaches", args, "modern.breach.place")
    if count or swarm.new_breaches:
        message = "fact-breach-blips" if swarm.breach_blips else "fact-breach-inlets"
        yield Notice(message, {}, "modern.breach.reinforce")


def _modern_rules(scenario: Scenario) -> Iterator[Notice]:
    terrain = scenario.terrain
    beacon = any(cargo.kind == "beacon" for cargo in terrain.cargo)
    lift_off = any(len(lift.stops) == 1 for lift in terrain.lifts)
    facts: list[tuple[object, str, dict[str, int], str | None]] = [
        (scenario.needs_all and len(scenario.objectives) > 1, "fact-needs-all", {}, None),
        (scenario.deadline, "fact-deadline", {"round": scenario.deadline or 0}, None),
        (doors.can_stick(scenario), "fact-doors-stick", {}, "modern.mission.stuck-doors-roll"),
        (terrain.stuck_doors, "fact-stuck-doors", {"count": len(terrain.stuck_doors)}, None),
        (terrain.ducts, "fact-ducts", {"count": len(terrain.ducts)}, "modern.duct.move"),
        (terrain.vacuum, "fact-vacuum", {}, "modern.vacuum.extent"),
        (lift_off, "fact-lift-off", {}, "modern.lift.travel"),
        (beacon, "fact-beacon", {"zones": len(scenario.beacon_zones)}, "modern.beacon.teleport"),
        (any(cargo.fragile for cargo in terrain.cargo), "fact-fragile", {}, "modern.object.drop"),
        (scenario.grenades, "fact-grenades", {}, "modern.grenade.fire"),
        (not scenario.sustained_fire, "fact-no-sustained", {}, "modern.laser-sight.sustained"),
        (scenario.bonus_cp, "fact-bonus", {"count": scenario.bonus_cp}, "modern.duct.bonus-spend"),
    ]
    return (Notice(message, {**args}, rule) for holds, message, args, rule in facts if holds)


def _special_rules(scenario: Scenario) -> Iterator[Notice]:
    if scenario.scattered:
        yield Notice("fact-scattered", {}, "classic.mission.exterminate.setup")
    if not scenario.lurking:
        yield Notice("fact-no-lurking", {}, "classic.mission.exterminate.entry")
    if scenario.no_flames:
        yield Notice("fact-no-flames", {}, "classic.mission.defend.no-flames")
    if any(isinstance(objective, Hold) and objective.duct for objective in scenario.objectives):
        yield Notice("fact-duct", {}, "classic.mission.defend.duct")

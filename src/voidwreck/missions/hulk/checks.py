"""Whether both sides' forces can take the field."""

from voidwreck.missions.hulk.forces import Forces
from voidwreck.missions.hulk.pieces import TORPEDO_SEATS
from voidwreck.missions.problems import Report
from voidwreck.rules.hulk import muster
from voidwreck.rules.hulk.entries import BLIPS_PER_AREA
from voidwreck.rules.hulk.objectives import Rescue


def check_forces(forces: Forces, report: Report) -> None:
    _check_deployment(forces, report)
    _check_torpedoes(forces, report)
    _check_squads(forces, report)
    _check_key_marines(forces, report)
    _check_blips(forces, report)
    _check_special_rules(forces, report)


def _check_deployment(forces: Forces, report: Report) -> None:
    """Each squad must fit even if the others first take as much of its room as they can."""
    scenario = forces.scenario
    for index, squad in enumerate(scenario.squads):
        if squad.airlock or squad.torpedo:
            continue
        size, left = len(squad.units), muster.room(scenario, index)
        if left < size:
            alone = left == len(muster.places(scenario, squad))
            cause = "deploy-squares" if alone else "deploy-shared"
            cause = "deploy-scattered" if scenario.scattered else cause
            report.add(("squad", index, "deploy"), cause, count=size, left=left)


def _check_torpedoes(forces: Forces, report: Report) -> None:
    scenario = forces.scenario
    boarding = [(index, squad) for index, squad in enumerate(scenario.squads) if squad.torpedo]
    docks = len(scenario.terrain.docks)
    for earlier, (index, squad) in enumerate(boarding):
        where = ("squad", index, "torpedo")
        if len(squad.units) > TORPEDO_SEATS:
            report.add(where, "torpedo-seats", count=len(squad.units), most=TORPEDO_SEATS)
        if earlier == docks:
            report.add(where, "torpedo-docks", count=len(boarding), most=docks)
        if scenario.deadline and squad.torpedo > scenario.deadline:
            report.add(where, "after-deadline", round=squad.torpedo, most=scenario.deadline)


def _check_squads(forces: Forces, report: Report) -> None:
    rescue = any(isinstance(objective, Rescue) for objective in forces.scenario.objectives)
    for index, squad in enumerate(forces.scenario.squads):
        units = forces.of(squad)
        wolves, led = sum(not unit.is_marine for unit in units), sum(unit.wolves for unit in units)
        if wolves > led:
            report.add(("squad", index, "marines"), "wolves", count=wolves, most=led)
        if squad.shots is not None and not any(unit.has_flamer for unit in units):
            report.add(("squad", index, "shots"), "needs-flamer", key="shots")
        if squad.cat and not rescue:
            report.add(("squad", index, "cat"), "cat-without-rescue")
        elif squad.cat and (squad.airlock or squad.torpedo):
            report.add(("squad", index, "cat"), "cat-off-the-map")


def _check_key_marines(forces: Forces, report: Report) -> None:
    scenario, where = forces.scenario, ("solo", "key_marines")
    if "flamer" in scenario.key_marines and not forces.flamer_shots():
        report.add(where, "needs-flamer", key="key_marines")
    if "apothecary" in scenario.key_marines and not forces.has("narthecium"):
        report.add(where, "needs-apothecary", key="key_marines")
    to_carry = scenario.terrain.cargo or any(squad.cat for squad in scenario.squads)
    if "carrier" in scenario.key_marines and not to_carry:
        report.add(where, "carrier-without-object" if forces.is_modern else "carrier-without-cat")


def _check_blips(forces: Forces, report: Report) -> None:
    scenario, stack = forces.scenario, len(forces.stack)
    areas = BLIPS_PER_AREA * len(scenario.entries)
    inlets = areas + (0 if scenario.swarm.breach_blips else forces.breaches)
    on_the_map = min(forces.placed.count("blip"), stack)
    for key, count, places, counters in (
        ("start", scenario.starting_blips, areas, stack - on_the_map),
        ("per_turn", scenario.blips_per_turn, inlets, stack),
    ):
        if count and not places:
            report.add(("blips", key), "needs-entry", key=key)
        elif count > (room := min(places, counters)):
            report.add(("blips", key), "blips-room", count=count, most=room)


def _check_special_rules(forces: Forces, report: Report) -> None:
    """A key that would do nothing is a mistake about what it means."""
    scenario, swarm = forces.scenario, forces.scenario.swarm
    if swarm.breach_zones and not swarm.new_breaches:
        report.add(
            ("aliens", "breach_zones"), "needs-key", key="breach_zones", needed="new_breaches"
        )
    if swarm.monsters and not (swarm.broodlords or swarm.raveners):
        report.add(("aliens", "monsters"), "monsters")
    if scenario.beacon_zones and all(cargo.kind != "beacon" for cargo in scenario.terrain.cargo):
        report.add(("special", "beacon_zones"), "needs-piece", key="beacon_zones", kind="beacon")

"""From a file's tables to the scenario that the rules play."""

from msgspec.structs import asdict

from voidwreck.missions.hulk import schema
from voidwreck.missions.hulk.advice import advise
from voidwreck.missions.hulk.checks import check_forces
from voidwreck.missions.hulk.forces import Forces
from voidwreck.missions.hulk.goals import check_goals
from voidwreck.missions.hulk.layout import check_layout
from voidwreck.missions.hulk.names import Names
from voidwreck.missions.hulk.pieces import Pieces
from voidwreck.missions.hulk.plan import Deck
from voidwreck.missions.hulk.routes import check_routes
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.rules import EDITIONS
from voidwreck.rules.classic.units import BLIP_MIX
from voidwreck.rules.hulk.objectives import Blockade, Burn, Escape, Hold, Kill, Objective, Rescue
from voidwreck.rules.hulk.scenario import Scenario, Squad, Swarm
from voidwreck.rules.hulk.units import MARINES
from voidwreck.rules.modern import objectives as modern

_OBJECTIVES: dict[type[schema.ObjectiveTable], type[Objective]] = {
    schema.BurnTable: Burn,
    schema.KillTable: Kill,
    schema.BlockadeTable: Blockade,
    schema.RescueTable: Rescue,
    schema.EscapeTable: Escape,
    schema.HoldTable: Hold,
    schema.CleanseTable: modern.Cleanse,
    schema.DestroyTable: modern.Destroy,
    schema.SeekTable: modern.Seek,
    schema.ProtectTable: modern.Protect,
    schema.SlayTable: modern.Slay,
    schema.OperateTable: modern.Operate,
    schema.RetrieveTable: modern.Retrieve,
    schema.PoisonTable: modern.Poison,
    schema.GlandsTable: modern.Glands,
}


def build_scenario(file: schema.MissionFile, deck: Deck, report: Report) -> Scenario | None:
    """None if the file names something that does not exist."""
    names, special = Names(deck, file.zones, report), file.special
    pieces = Pieces(file.piece, names)
    if file.rules == "classic":
        _check_classic(file, names)
    scenario = Scenario(
        sections=deck.sections,
        closed_doors=deck.closed_doors,
        open_doors=deck.open_doors,
        entries=deck.entries,
        airlocks=deck.airlocks,
        terrain=pieces.terrain(),
        swarm=_swarm(file, pieces, names),
        squads=tuple(
            _squad(table, file.rules, ("squad", i), names) for i, table in enumerate(file.squad)
        ),
        objectives=tuple(
            _objective(table, ("objective", i), names) for i, table in enumerate(file.objective)
        ),
        needs_all=special.needs_all,
        deadline=special.deadline,
        starting_blips=file.blips.start,
        blips_per_turn=file.blips.per_turn,
        blip_mix=tuple(file.blips.mix) if file.blips.mix else None,
        lurking=special.lurking,
        scattered=special.scattered,
        no_flames=names.zones(special.no_flames, ("special", "no_flames")),
        beacon_zones=names.zones(special.beacon_zones, ("special", "beacon_zones")),
        grenades=special.grenades,
        sustained_fire=special.sustained_fire,
        bonus_cp=special.bonus_cp,
        novice_seconds=special.novice_seconds,
        key_marines=tuple(dict.fromkeys(file.solo.key_marines)),
        zones=names.used_zones(),  # last, once every other key has named its own
    )
    if not names.all_known:
        return None
    names.flag_unused_zones()
    _check(Forces(scenario, file.rules == "modern"), deck, pieces, report)
    return scenario


def _check(forces: Forces, deck: Deck, pieces: Pieces, report: Report) -> None:
    check_forces(forces, report)
    check_goals(forces, report)
    if forces.is_modern:
        check_layout(forces, deck, pieces, report)
        advise(forces, report)
        if not report.problems:  # any of which could be why a way is shut
            check_routes(forces, report)


def _check_classic(file: schema.MissionFile, names: Names) -> None:
    """What the schema allows only for the modern rules' sake."""
    for index, value in enumerate(file.blips.mix or ()):
        if value > max(BLIP_MIX):
            names.report.add(("blips", "mix", index), "classic-blip", value=value)
    for index, table in enumerate(file.objective):
        if isinstance(table, schema.EscapeTable) and not table.exits:
            names.refuse(("objective", index), "missing-key", key="exits")


def _swarm(file: schema.MissionFile, pieces: Pieces, names: Names) -> Swarm:
    fields = asdict(file.aliens)
    fields["breach_zones"] = names.zones(file.aliens.breach_zones, ("aliens", "breach_zones"))
    return Swarm(
        **fields,
        large_blips=file.blips.large,
        finite=file.blips.finite,
        placed=tuple(pieces.aliens),
    )


def _squad(table: schema.SquadTable, rules: str, where: KeyPath, names: Names) -> Squad:
    valid = [unit.id for unit in EDITIONS[rules].units.values() if unit.seat == MARINES]
    units = []
    for index, written in enumerate(table.marines):
        unit: str | None = written.strip().lower()
        if unit not in valid:
            place = (*where, "marines", index)
            unit = names.report.misspelt(place, "unknown-marine", written, valid)
            names.all_known &= unit is not None
        units.append(unit or written)
    zones, airlock = names.zones(table.deploy, (*where, "deploy")), None
    if table.airlock is not None:
        airlock = names.area(table.airlock, names.deck.airlocks, "^", (*where, "airlock"))
    if sum(map(bool, (zones, airlock, table.torpedo))) > 1:
        names.refuse(where, "two-arrivals")
    return Squad(tuple(units), zones, table.shots, table.cat, airlock, table.torpedo or 0)


def _objective(table: schema.ObjectiveTable, where: KeyPath, names: Names) -> Objective:
    """Its keys are the objective's fields."""
    fields = asdict(table)
    for key in ("zones", "exits"):
        if key in fields:
            fields[key] = names.zones(fields[key], (*where, key))
    if fields.get("duct") is not None:
        fields["duct"] = names.zones([fields["duct"]], (*where, "duct"))[0]
    return _OBJECTIVES[type(table)](**fields)

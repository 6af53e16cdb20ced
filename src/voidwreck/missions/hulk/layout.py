"""Whether the pieces leave each other room, and join all the floor into one hulk."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import get_args

from voidwreck.engine.patches import patches
from voidwreck.engine.squares import AHEAD, Square, square_name
from voidwreck.missions.hulk import schema
from voidwreck.missions.hulk.forces import Forces
from voidwreck.missions.hulk.pieces import Claim, Pieces
from voidwreck.missions.hulk.plan import Deck
from voidwreck.missions.problems import Report
from voidwreck.rules.hulk.scenario import Scenario
from voidwreck.rules.hulk.terrain import SceneryKind
from voidwreck.rules.modern.species import MOST_HORMAGAUNTS, MOST_RAVENERS, MOST_TERMAGANTS
from voidwreck.rules.modern.units import FIGURE_LIMIT

_MOST_FIGURES = {
    "genestealer": FIGURE_LIMIT,
    "termagant": MOST_TERMAGANTS,
    "hormagaunt": MOST_HORMAGAUNTS,
    "ravener": MOST_RAVENERS,
}

_OBJECTS, _ALIENS = frozenset(get_args(schema.Portable)), frozenset(schema.ALIEN_KINDS)
_SHARES_ONLY_WITH: dict[str, frozenset[str]] = {
    **dict.fromkeys(get_args(SceneryKind), frozenset({"deployment"})),
    "door": frozenset({"gate"}),
    "pit": _ALIENS | {"pit-bottom", "entry", "duct"},
    "cabin": _ALIENS | _OBJECTS | {"deployment"},
    "absent-cabin": frozenset({"deployment"}),
    "console": frozenset(),
}
"""What is not listed shares a square with anything but its like. Vacuum goes anywhere."""
_SOLITARY = (_ALIENS, {"breach"}, {"gate"})


def check_layout(forces: Forces, deck: Deck, pieces: Pieces, report: Report) -> None:
    _check_squares(forces.scenario, deck, pieces, report)
    _check_carriers(forces, pieces, report)
    _check_connected(forces.scenario, deck)
    placed: Counter[str] = Counter()
    most = _MOST_FIGURES | {"blip": len(forces.stack)}
    for _, kind, where in pieces.claims:
        placed[kind] += 1
        if kind in most and placed[kind] == most[kind] + 1:
            report.add(where, "too-many-placed", kind=kind, most=most[kind])


def _clash(first: str, second: str) -> bool:
    if "vacuum" in (first, second):
        return False
    return any(first in like and second in like for like in _SOLITARY) or any(
        one in _SHARES_ONLY_WITH and other not in _SHARES_ONLY_WITH[one]
        for one, other in ((first, second), (second, first))
    )


def _drawn(scenario: Scenario, deck: Deck) -> Iterator[tuple[Square, str]]:
    """What takes a square without a [[piece]] table."""
    for kind, squares in (
        ("door", sorted(deck.doors)),
        ("crate", deck.crates),
        ("rubble", deck.rubble),
        ("entry", [entry.square for entry in deck.entries]),
        ("airlock", [airlock.square for airlock in deck.airlocks]),
        ("duct", [duct.squares[end] for duct in deck.ducts for end in (0, -1)]),
    ):
        yield from ((square, kind) for square in squares)
    for zone in dict.fromkeys(zone for squad in scenario.squads for zone in squad.zones):
        yield from ((square, "deployment") for square in deck.zones[zone])


def _check_squares(scenario: Scenario, deck: Deck, pieces: Pieces, report: Report) -> None:
    held: dict[Square, set[str]] = defaultdict(set)

    def clash(square: Square, kind: str) -> dict[str, str] | None:
        others = sorted(other for other in held[square] if _clash(kind, other))
        held[square].add(kind)
        return {"square": square_name(square), "kind": others[0]} if others else None

    for square, kind in _drawn(scenario, deck):
        args = clash(square, kind)
        # The plan has already told of an area that opens onto a door.
        if args and not (kind in ("entry", "airlock") and args["kind"] == "door"):
            deck.flag(square, "way-blocked", **args)
    landings = [
        Claim(dock.squares[0] + AHEAD[dock.facing], "landing", claim.where)
        for dock in scenario.terrain.docks
        for claim in pieces.claims
        if claim[:2] == (dock.squares[0], "dock")
    ]
    told = set()
    for square, kind, where in landings + pieces.claims:
        if (args := clash(square, kind)) and where not in told:
            told.add(where)
            report.add(where, "square-taken", **args)
    if scenario.scattered:
        _check_scattering(scenario, held, report)


def _check_scattering(scenario: Scenario, held: dict[Square, set[str]], report: Report) -> None:
    """A scattered Marine counts on a zone, however little of it is free."""
    filling = _ALIENS | {"absent-cabin", *get_args(SceneryKind)}
    for index, squad in enumerate(scenario.squads):
        for zone in squad.zones:
            if all(held[square] & filling for square in scenario.zones[zone].squares):
                report.add(("squad", index, "deploy"), "zone-full", zone=zone)


def _check_carriers(forces: Forces, pieces: Pieces, report: Report) -> None:
    squads = enumerate(forces.scenario.squads, start=1)
    hands = {number: sum(unit.is_marine for unit in forces.of(squad)) for number, squad in squads}
    for cargo, where in pieces.carried:
        if cargo.squad not in hands:
            report.add(where, "unknown-squad", count=len(hands))
        elif not hands[cargo.squad]:
            report.add(where, "no-carrier")
        elif cargo.kind == "canister":
            hands[cargo.squad] -= 1


def _check_connected(scenario: Scenario, deck: Deck) -> None:
    terrain = scenario.terrain
    joints = [(shaft.top, shaft.bottom) for shaft in terrain.shafts if shaft.bottom is not None]
    joints += [(duct.squares[0], duct.squares[-1]) for duct in terrain.ducts]
    joints += [(lift.stops[0].gate, lift.stops[-1].gate) for lift in terrain.lifts]
    parts = [set(patch) for patch in patches(deck.floor)]
    for joint in joints:
        joined = set().union(*(part for part in parts if not part.isdisjoint(joint)))
        parts = [joined, *(part for part in parts if part.isdisjoint(joint))]
    for part in sorted(parts, key=lambda part: (-len(part), min(part)))[1:]:
        deck.flag(min(part), "disconnected", count=len(part))

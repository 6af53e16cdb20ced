"""The Marines of a generated mission."""

from collections import defaultdict
from random import Random
from typing import TypeAlias

from voidwreck.rules.modern.forces.roster import ROSTER

Squads: TypeAlias = list[list[str]]
Role: TypeAlias = dict[str, float]
"""Who may fill a place in a squad, and how readily. The empty id leaves it vacant."""

POINTS = 15, 80
MOST_FOR_ONE_SQUAD = 32
CLASSIC_SQUAD = ("sergeant", "marine", "marine", "marine", "flamer")

_RARE = 0.002
"""For what is taken only when the points leave no other way."""
_TROOPER: Role = {"terminator": 1}
_SERGEANT: Role = {"sergeant-sword": 3, "sergeant-hammer": 1}
_HEAVY: Role = {
    "terminator-flamer": 4,
    "terminator-assault-cannon": 4,
    "terminator-assault-cannon-chainfist": 1,
    "terminator-plasma": 1,
    "terminator-cyclone": 1,
    "terminator": _RARE,
}
_SPECIALIST: Role = {
    "terminator": 3,
    "terminator-claws": 2,
    "terminator-hammer": 1,
    "terminator-chainfist": 2,
    "terminator-axe": 1,
    "apothecary": 0.5,
    "chaplain": _RARE,
}
_SECOND_HEAVY: Role = {"terminator": 1, "terminator-assault-cannon": 0.01, "terminator-axe": 0.05}
_CAPTAIN: Role = {"": 1, "captain": 0.3, "chaplain": 0.3, "standard-bearer": 0.2}
_PSYKER: Role = {"": 1, "librarian": 0.3, "techmarine": 0.2}

_CHAPTERS: dict[str, tuple[Role, Role, Role, Role]] = {
    "": (_SERGEANT, _SPECIALIST, _CAPTAIN, _PSYKER),
    "deathwing": (
        _SERGEANT,
        {"deathwing-knight-mace": 2, "deathwing-champion": 1, "deathwing-knight-flail": 1},
        {"": 1, "captain-ezekiel": 0.5, "standard-bearer": 0.3, "apothecary": 0.2},
        _PSYKER,
    ),
    "space-wolves": (
        {"pack-leader-sword": 2, "pack-leader-axe": 1, "pack-leader-hammer": 1},
        {"wolf-guard-axe": 2, "wolf-guard-axe-shield": 1, "terminator-claws": 1},
        {"": 1, "wolf-lord": 0.3, "arjac": 0.2, "lone-wolf": 0.3},
        {"": 1, "rune-priest": 0.3},
    ),
}
"""The leader and the specialist of each squad, and who may join the first and the second."""


def muster(rng: Random, points: int, inside: bool) -> Squads:
    """One or two squads of five or six that cost just so much.

    `inside` is for a force that starts within the hulk, as Space Wolves never do.
    """
    chapter = rng.choice(("", "", "deathwing", "" if inside else "space-wolves"))
    return _recruit(rng, points, chapter) or _recruit(rng, points, "")


def _recruit(rng: Random, points: int, chapter: str) -> Squads:
    leader, specialist, *guests = _CHAPTERS[chapter]
    squads = guests[: 1 + (points > MOST_FOR_ONE_SQUAD)]
    roles = [
        (index, role)
        for index, guest in enumerate(squads)
        for role in (leader, guest, _HEAVY, _TROOPER, _SECOND_HEAVY, specialist)
    ]
    # For each role, the weight of all the ways to spend each sum on the roles after it.
    ways: list[dict[int, float]] = [{0: 1}]
    for _, role in reversed(roles):
        sums: dict[int, float] = defaultdict(float)
        for unit, weight in role.items():
            for spent, others in ways[0].items():
                sums[spent + _cost(unit)] += weight * others
        ways.insert(0, sums)
    if points not in ways[0]:
        return []
    force: Squads = [[] for _ in squads]
    for (index, role), rest in zip(roles, ways[1:], strict=True):
        weights = [weight * rest.get(points - _cost(unit), 0) for unit, weight in role.items()]
        if unit := rng.choices(list(role), weights)[0]:
            force[index].append(unit)
            points -= _cost(unit)
    return force


def _cost(unit: str) -> int:
    return (ROSTER[unit].points or 0) if unit else 0

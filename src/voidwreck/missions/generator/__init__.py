"""New missions from a seed. docs/generator.md says what each objective gives."""

import json
import re
from random import Random

from voidwreck.engine.errors import VoidwreckError, check_name
from voidwreck.missions.generator import hulk, plots, skirmish, squads
from voidwreck.missions.generator.generated import Generated
from voidwreck.missions.header import LONGEST_NAME
from voidwreck.rules.skirmish import options

__all__ = ["OBJECTIVES", "POINTS", "Generated", "compose", "generate"]

OBJECTIVES: dict[str, tuple[str, ...]] = {
    "classic": tuple(plots.CLASSIC),
    "modern": tuple(plots.MODERN),
    "skirmish": options.OBJECTIVES,
}
POINTS: dict[str, tuple[int, int]] = {"modern": squads.POINTS, "skirmish": skirmish.POINTS}
"""The least and the most, for the rules that have points."""

_AUTHORS = {"classic": hulk.classic, "modern": hulk.modern, "skirmish": skirmish.skirmish}


def generate(rules: str, objective: str, seed: int | str, points: int | None = None) -> str:
    """The text of a mission file. The same arguments give the same text."""
    return compose(rules, objective, seed, points).text()


def compose(rules: str, objective: str, seed: int | str, points: int | None = None) -> Generated:
    """The same mission, with its forces still open to adjustment."""
    rules, objective, seed = rules.strip().lower(), objective.strip().lower(), str(seed)
    check_name("rules of a generated mission", rules, OBJECTIVES)
    check_name(f"objective of a {rules} mission", objective, OBJECTIVES[rules])
    if len(seed) > LONGEST_NAME:
        raise VoidwreckError(f"A seed has at most {LONGEST_NAME} characters, not {len(seed)}.")
    word = seed if re.fullmatch(r"[A-Za-z0-9_.-]+", seed) else json.dumps(seed)
    command = f"voidwreck generate --rules {rules} --objective {objective} --seed {word}"
    rng = Random(f"{rules}/{objective}/{word}")
    if points is not None:
        _check_points(rules, points)
        command += f" --points {points}"
    return Generated(_AUTHORS[rules](rng, objective, points), command)


def _check_points(rules: str, points: int) -> None:
    if rules not in POINTS:
        raise VoidwreckError(f"The {rules} rules have no points: their squads are fixed.")
    least, most = POINTS[rules]
    if type(points) is not int or not least <= points <= most:
        raise VoidwreckError(f"A {rules} force has {least} to {most} points, not {points!r}.")

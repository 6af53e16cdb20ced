"""A skirmish: an arena, an enemy, and the same ready-made team for each seat."""

from random import Random

from voidwreck.missions.generator import words
from voidwreck.missions.generator.arena import draw_arena
from voidwreck.missions.generator.generated import Scale
from voidwreck.missions.generator.sheet import Sheet
from voidwreck.rules.skirmish.lists import LEAST_BUDGET, MOST_BUDGET
from voidwreck.rules.skirmish.options import FACTIONS
from voidwreck.rules.skirmish.terms import SEATS

POINTS = LEAST_BUDGET, MOST_BUDGET

_USUAL_BUDGET = 500
_TEAM = "spearhead"
"""For both seats. By default they would get different ones, and the race would not be even."""
_ROUND_LIMIT = 40
"""A room of nine squares is fought for at its doorway, one model at a time, which is slow."""


def skirmish(rng: Random, objective: str, points: int | None) -> Scale:
    marks, faction = draw_arena(rng), rng.choice(FACTIONS)
    document = {
        "rules": "skirmish",
        **words.heading(rng, f"skirmish-{objective}", {}, [faction]),
        "budget": points or _USUAL_BUDGET,
        "faction": faction,
        "objective": objective,
        "round_limit": _ROUND_LIMIT,
        **{seat: {"team": _TEAM} for seat in SEATS},
        "plan": Sheet(rng, marks, margin=1).draw(marks),
    }
    return Scale(lambda _: document)

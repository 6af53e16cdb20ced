"""Small slips in a mission's text, and a short random game of whatever is still accepted."""

import re

from voidwreck.engine.game import Game
from voidwreck.missions import mission_facts
from voidwreck.rules import rule_set

KINDS = "tank control pump field crate rubble breach vacuum ladder pit console archive canister"
KINDS += " beacon survivor blip genestealer ravener termagant"
UNITS = "fenrisian-wolf lone-wolf apothecary terminator-flamer terminator-plasma rune-priest"
SPECIAL = [
    ("special", "scattered = true"),
    ("special", "lurking = false"),
    ("special", "needs_all = true"),
    ("blips", "finite = true"),
    ("blips", "mix = [6]"),
    ("aliens", "new_breaches = 3"),
    ("aliens", "breach_blips = false"),
]
GOALS = ['"cleanse"', '"blockade"', '"kill"\ncount = 3', '"escape"\ncount = 1', '"poison"']
GOALS += ['"glands"\ncount = 1', '"operate"\ncount = 1', '"slay"\nunit = "ravener"']


def _swap(text, pattern, new, rng):
    if not (found := list(re.finditer(pattern, text, re.MULTILINE))):
        return text
    old = rng.choice(found)
    return text[: old.start()] + new + text[old.end() :]


def _plans(text):
    return list(re.finditer(r"plan = '''\n(.*?)'''", text, re.DOTALL))


def _redraw(text, rng):
    plan = rng.choice(_plans(text))
    drawn = _swap(plan[1], r"[^#\n]" if rng.random() < 0.8 else "#", rng.choice(".+/!%=~@^A"), rng)
    return text[: plan.start(1)] + drawn + text[plan.end(1) :]


def _square(text, rng):
    return rng.choice(
        [
            f'"{x},{y},{level}"'
            for level, plan in enumerate(_plans(text))
            for y, row in enumerate(plan[1].split("\n"))
            for x, mark in enumerate(row)
            if mark != "#"
        ]
    )


def _set(text, table, line):
    heading = f"[{table}]\n"
    return text.replace(heading, f"{heading}{line}\n") if heading in text else text + heading + line


def mutated(text, rng):
    for _ in range(rng.randint(1, 2)):
        square, kind = _square(text, rng), rng.choice(KINDS.split())
        arrival = rng.choice(["", "torpedo = 1", 'airlock = "airlock-1"', 'deploy = "A"'])
        text = rng.choice(
            [
                _redraw(text, rng),
                f'{text}\n[[piece]]\nkind = "{kind}"\nat = {square}\n',
                f'{text}\n[[piece]]\nkind = "{kind}"\nat = {square}\n',
                f"{text}\n[[objective]]\nkind = {rng.choice(GOALS)}\n",
                _swap(text, r'"\d+,\d+(,\d)?"', square, rng),
                _swap(text, r"(?<== )\d+$", str(rng.randrange(6)), rng),
                _swap(text, r"^\w+ = [^'\n]*$", "", rng),
                _swap(text, r"^(deploy|airlock|torpedo) = .*", arrival, rng),
                _swap(text, r'(?<=^marines = \[)"[a-z-]+"', f'"{rng.choice(UNITS.split())}"', rng),
                _set(text, *rng.choice(SPECIAL)) + "\n",
            ]
        )
    return text


def play(mission, rng, decisions):
    rules = rule_set(mission.rules, mission.scenario, {"solo": rng.random() < 0.5})
    assert mission_facts(mission, rules)
    game = Game.start(rules, str(rng.random()))
    for _ in range(decisions):
        if game.decision is None:
            break
        assert game.decision.actions
        # By kind first, or the many steps would crowd out all else.
        kind = rng.choice(sorted({action.kind for action in game.decision.actions}))
        game.apply(rng.choice([action for action in game.decision.actions if action.kind == kind]))
    return [game.view(seat) for seat in game.seats]

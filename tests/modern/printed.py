"""The roster as the rules reference prints it, to hold the engine against."""

import re
from pathlib import Path
from typing import NamedTuple

_REFERENCE = (Path(__file__).parents[2] / "docs/rules/modern.md").read_text(encoding="utf-8")
_TABLE = _REFERENCE.split("`modern.roster.table`\n")[1].split("\n### ")[0]


class Row(NamedTuple):
    unit: str
    points: int | None
    weapons: list[str]
    dice: int
    bonus: int
    traits: list[str]

    def number(self, trait):
        """The N of a trait such as psi-N, or 0."""
        return sum(int(t.split("-")[1]) for t in self.traits if t.startswith(f"{trait}-"))


def _row(line):
    unit, _, points, weapons, roll, traits = line.strip("| ").split(" | ")
    dice, bonus = re.match(r"(\d)(?:D6(?:\+(\d))?| dice)", roll).groups("0")
    price = None if points == "-" else int(points)
    return Row(unit, price, weapons.split(", "), int(dice), int(bonus), traits.split(", "))


ROWS = [_row(line) for line in re.findall(r"^\| [a-z].*", _TABLE, re.MULTILINE)]
MARINE_SIDE = [row for row in ROWS if row.points]
ALIENS = [row for row in ROWS if not row.points]

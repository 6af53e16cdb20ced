"""The skirmish manual's example, and ways of redrawing it."""

import re
from pathlib import Path

from tests.missions.example import line_of

MANUAL = (Path(__file__).parents[2] / "docs/skirmish-missions.md").read_text(encoding="utf-8")
EXAMPLE, *EXTRAS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
TOP = line_of("plan =", EXAMPLE) + 1


def redrawn(strokes):
    """Each stroke, such as `5,1=ooo`, draws its marks rightwards from a square."""
    lines = EXAMPLE.split("\n")
    for x, y, marks in re.findall(r"(\d+),(\d+)=(\S+)", strokes):
        row, start = TOP - 1 + int(y), int(x)
        lines[row] = lines[row][:start] + marks + lines[row][start + len(marks) :]
    return "\n".join(lines)


def place(problem):
    """The square that a problem points at, or else its line."""
    return f"{problem.column - 1},{problem.line - TOP}" if problem.column else problem.line

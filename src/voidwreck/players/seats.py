"""Who plays what. A key is a seat, or SEAT/ROLE for a job that the seat has handed on."""

from collections.abc import Mapping
from typing import Any

from voidwreck.engine.actions import Decision
from voidwreck.engine.game import Game
from voidwreck.engine.table import Rules


def jobs_in(rules: Rules[Any]) -> list[str]:
    """Every key that may be given a player."""
    return [*rules.seats, *(f"{seat}/{role}" for seat in rules.seats for role in rules.roles)]


def job_of(players: Mapping[str, object], decision: Decision) -> str:
    """The key of whoever takes this decision."""
    job = f"{decision.seat}/{decision.role}"
    return job if job in players else decision.seat


def seated(players: Mapping[str, str], game: Game) -> dict[str, str]:
    """The players by the seats that they take, which the rules may have exchanged."""
    taken = game.table.rules.seating(game.table.state)
    parts = ((*job.partition("/"), player) for job, player in players.items())
    moved = {taken[seat] + slash + role: player for seat, slash, role, player in parts}
    return {job: moved[job] for job in jobs_in(game.table.rules) if job in moved}

"""The forces that a player keeps for later games, in the server's database."""

import logging
import secrets
from typing import Any

from msgspec import Struct

from voidwreck.records.database import Database, as_text, parsed

_log = logging.getLogger(__name__)


class SavedForce(Struct, frozen=True):
    """What a force builder keeps, such as a squad. Only its rule set understands the payload."""

    id: str
    name: str
    rules: str
    kind: str
    payload: Any


class SavedForces:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, name: str, rules: str, kind: str, payload: Any) -> SavedForce:
        """It replaces any force of the same name, rules and kind."""
        force = SavedForce(secrets.token_hex(8), name, rules, kind, payload)
        with self._database.transaction() as sql:
            row = (force.id, name, rules, kind, as_text(payload))
            sql.execute("INSERT OR REPLACE INTO forces VALUES (?, ?, ?, ?, ?)", row)
        return force

    def delete(self, id: str) -> bool:
        with self._database.transaction() as sql:
            return sql.execute("DELETE FROM forces WHERE id = ?", (id,)).rowcount > 0

    def all(self) -> list[SavedForce]:
        """By name. A damaged one is logged and left out."""
        with self._database.transaction() as sql:
            rows = sql.execute("SELECT id, name, rules, kind, payload FROM forces").fetchall()
        found = []
        for id, name, rules, kind, payload in rows:
            try:
                labels = id.decode(), name.decode(), rules.decode(), kind.decode()
                found.append(SavedForce(*labels, parsed(payload, object)))
            except (ValueError, AttributeError) as error:
                _log.warning("Force %r is left out of the list: %s", id, error)
        return sorted(found, key=lambda force: force.name.casefold())

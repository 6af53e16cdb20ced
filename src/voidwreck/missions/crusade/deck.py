"""A mission's own exploration cards, and the tables that they roll on."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import structs

from voidwreck.missions.crusade import schema
from voidwreck.missions.crusade.ids import coined, tidy
from voidwreck.missions.crusade.lists import soldiers
from voidwreck.missions.problems import KeyPath, Report
from voidwreck.rules.crusade.catalogue import (
    ARTEFACTS,
    BOOK,
    TRAPS,
    Card,
    Catalogue,
    DieTable,
    Result,
)

DEALT = 30
"""The ordinary cards of the six piles."""

_FIXED = ("primary", "duct")
_TABLE_FOR = {card.kind: card.table for card in BOOK.cards.values() if card.table}


def read_deck(file: schema.MissionFile, lists: Catalogue, report: Report) -> Catalogue:
    # A table holds results of one kind: that of the first card to roll on it.
    kinds = dict.fromkeys(BOOK.tables, "hybrid") | {id: kind for kind, id in _TABLE_FOR.items()}
    named = [*BOOK.tables, *(tidy(table.id) for table in file.table)]
    cards = _counted(file.deck, report)
    for id, table, where in coined(file.card, "card", BOOK.cards, report):
        cards[id] = card = _card(id, table, named, where, report)
        if card.table and kinds.setdefault(card.table, card.kind) != card.kind:
            report.add((*where, "table"), "table-kind", word=card.table, kind=kinds[card.table])
    count = sum(card.count for card in cards.values() if card.kind not in _FIXED)
    if count < DEALT:
        report.add(("deck",), "deck-size", count=count, least=DEALT)
    results = {"trap": TRAPS, "artefact": ARTEFACTS}
    tables = dict(BOOK.tables)
    for id, rolled, where in coined(file.table, "table", (), report):
        if id not in kinds:
            report.add((*where, "id"), "unused-table", word=id)
            continue
        valid = results.get(kinds[id], soldiers(lists.units))
        tables[id] = DieTable(id, _rows(rolled, kinds[id], valid, where, report))
    return replace(lists, cards=cards, tables=tables)


def _counted(counts: dict[str, int], report: Report) -> dict[str, Card]:
    cards = dict(BOOK.cards)
    for word, count in counts.items():
        where = ("deck", word)
        if (id := report.known(where, word, cards)) is None:
            continue
        if cards[id].kind in _FIXED and count != cards[id].count:
            report.add(where, "fixed-card", word=id, count=cards[id].count)
        elif cards[id].is_objective and count > 1:
            report.add(where, "objective-once")
        cards[id] = structs.replace(cards[id], count=count)
    return cards


def _card(
    id: str, table: schema.CardTable, named: Sequence[str], where: KeyPath, report: Report
) -> Card:
    rolls_on = _TABLE_FOR.get(table.kind, "")
    if table.table is not None and rolls_on:
        rolls_on = report.known((*where, "table"), table.table, named) or rolls_on
    elif table.table is not None:
        report.add((*where, "table"), "card-key", key="table", kind=table.kind)
    if table.kind != "secondary":
        if table.armour is not None:
            report.add((*where, "armour"), "card-key", key="armour", kind=table.kind)
    elif table.armour is None:
        report.missing(where, "armour")
    elif table.count > 1:
        report.add((*where, "count"), "objective-once")
    return Card(id, table.kind, table.count, rolls_on, table.armour or 0)


def _rows(
    table: schema.EncounterTable, kind: str, valid: Collection[str], where: KeyPath, report: Report
) -> tuple[Result, ...]:
    rows, covered, sound = [], set[int](), True
    for index, row in enumerate(table.rows):
        at, last = (*where, "rows", index), row.last or row.first
        faces = range(row.first, last + 1)
        if not faces or last > table.die:
            report.add(at, "faces", first=row.first, last=last, most=table.die)
            sound = False
        elif twice := covered.intersection(faces):
            report.add(at, "face-twice", face=min(twice))
        covered.update(faces)
        extras = {"vp": row.vp, "sides": row.sides, "bonus": row.bonus}
        given = {key: value for key, value in extras.items() if value is not None}
        for key in given if kind != "stranger" else ():
            report.add((*at, key), "strangers-only", key=key)
        result = report.known((*at, "result"), row.result, valid) or ""
        usual = {"vp": 1} if kind == "stranger" else {}
        rows.append(Result(row.first, last, result, **usual | given))
    missing = [str(face) for face in range(1, table.die + 1) if face not in covered]
    if missing and sound:
        report.add((*where, "die"), "face-missing", count=len(missing), faces=", ".join(missing))
    return tuple(sorted(rows, key=lambda row: row.first))

"""The data files hold what the reference's tables print."""

import re
from collections import Counter
from pathlib import Path

import pytest

from voidwreck.rules.crusade.catalogue import BOOK, REINFORCEMENTS, SIZES

rule = pytest.mark.rule
REFERENCE = (Path(__file__).parents[2] / "docs/rules/crusade.md").read_text(encoding="utf-8")
TRAITS = {"marine": "M", "sealed": "S", "hero": "H", "teleports": "T", "immune": "C"}
GRENADES = {
    ("frag-grenade", "blind-grenade", "melta-bomb"): "all",
    ("frag-grenade",): "frag",
    (): "none",
}
HEAVIES = {
    f"marine-{gun}" for gun in ("heavy-bolter", "missile-launcher", "heavy-plasma", "lascannon")
}


def table(name):
    """The rows of a rule's table, without its heading or its asterisks."""
    text = REFERENCE.split(f"\n`crusade.{name}`\n")[1].split("\n### ")[0].replace("*", "")
    rows = [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("|")]
    return rows[2:]


def dice(count, bonus):
    return f"{count}D{bonus:+}" if bonus else f"{count}D"


def faces(text):
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)


def counted(text):
    return Counter({unit: int(n) for n, unit in re.findall(r"(\d+) ([a-z-]+)", text)})


@rule("crusade.data.models")
def test_models():
    def row(unit):
        return [
            unit.id,
            str(unit.speed),
            "yes" if unit.unmanoeuvrable else "no",
            *map(str, (unit.reaction, unit.exposed, unit.covered)),
            ", ".join(unit.guns) or "none",
            ", ".join(unit.blades) or "none",
            dice(unit.dice, unit.modifier),
            "yes" if unit.parry else "no",
            GRENADES[unit.grenades],
            f"+{unit.bonus}" if unit.bonus else "0",
            " ".join(letter for trait, letter in TRAITS.items() if trait in unit.traits) or "-",
        ]

    assert [*map(row, BOOK.units.values())] == table("data.models")


@rule("crusade.data.weapons")
def test_weapons():
    def mode(volley):
        return [str(volley.range), dice(volley.dice, volley.bonus)] if volley else ["-", "-"]

    def row(weapon):
        ammo = {0: "U", 12: "S"}.get(weapon.ammo, str(weapon.ammo))
        cells = [weapon.id, ammo, weapon.target, *mode(weapon.snap), *mode(weapon.aimed)]
        if weapon.sealed is not None:
            cells[-1] += f", or {dice(1, weapon.sealed)} against trait S"
        if weapon.around is not None:
            cells[-1] += f" centre, {dice(1, weapon.around)} around"
        if weapon.target == "missile":
            cells[2], cells[-1] = "as the missile", "as the matching grenade"
        return [*cells[:-1], "no attack"] if weapon.target == "smoke" else cells

    assert [*map(row, BOOK.weapons.values())] == table("data.weapons")


@rule("crusade.data.marine-squads")
def test_marine_squads():
    printed = [
        (name, int(cost), counted(models.replace("heavies", "heavy")))
        for name, cost, models, _ in table("data.marine-squads")
    ]
    assert printed == [
        (squad.id, squad.cost, Counter("heavy" if u in HEAVIES else u for u in squad.models))
        for squad in BOOK.squads.values()
        if not squad.chaos
    ]


@rule("crusade.data.marine-squads")
def test_free_options():
    for name, _, _, options in table("data.marine-squads"):
        squad = BOOK.squads[name]
        swapped = [Counter(loadout) - Counter(squad.models) for loadout in squad.loadouts]
        named = set(re.findall(r"[a-z-]+", options.partition("become")[2])) - {"or"}
        if options.startswith("which"):
            named = HEAVIES.difference(squad.models)
        most = {"none": 0, "one": 1, "any": 4, "which": 1 + ("heavies" in options)}
        assert {unit for swap in swapped for unit in swap} == named
        assert max(swap.total() for swap in swapped) == most[options.split()[0]]
        assert {len(loadout) for loadout in squad.loadouts} == {len(squad.models)}


@rule("crusade.data.blip-options")
def test_blip_lines():
    assert [[unit, str(n)] for unit, n in BOOK.blips.items()] == table("data.blip-options")


@rule("crusade.data.slave-squads")
def test_slave_squads():
    printed = [
        (name, int(cost), counted(models.replace("hybrids", "hybrid")))
        for name, cost, models in table("data.slave-squads")
    ]
    squads = (squad for squad in BOOK.slaves.values() if squad.kind == "slave")
    assert printed == [(squad.id, squad.cost, Counter(squad.models)) for squad in squads]


@rule("crusade.data.hybrid-weapons")
def test_hybrid_table():
    printed = [unit for band, unit in table("data.hybrid-weapons") for _ in faces(band)]
    assert printed == [BOOK.tables["hybrids"].read(face).result for face in range(1, 13)]


@rule("crusade.force.size")
def test_sizes():
    rows = [[str(s.marines), str(s.tyranids), s.column, str(s.vp)] for s in SIZES]
    assert rows == table("force.size")


@rule("crusade.deck.mix")
def test_deck():
    kinds = {"primary": "primary objective", "secondary": "secondary objective"}
    kinds |= dict.fromkeys(("duct", "passage", "blocked"), "route")
    cards = [card for card in BOOK.cards.values() if card.count]
    rows = [[card.id, kinds.get(card.kind, "encounter"), str(card.count)] for card in cards]
    assert rows == table("deck.mix")
    assert sum(card.count for card in cards) == 36


@rule("crusade.reinforce.roll")
def test_reinforcements():
    printed = [[*map(int, row)] for band, *row in table("reinforce.roll") for _ in faces(band)]
    columns = (REINFORCEMENTS[column] for column in ("skirmish", "raid", "all-out"))
    assert printed == [*map(list, zip(*columns, strict=True))]


@rule("crusade.stranger.identity")
def test_strangers():
    def row(face):
        found = BOOK.tables["strangers"].read(face)
        bonus = f" {'+' if found.bonus > 0 else '-'} {abs(found.bonus)}" if found.bonus else ""
        return [found.result, str(found.vp), {12: "D12", 6: "six-sided die"}[found.sides] + bonus]

    printed = [cells for band, *cells in table("stranger.identity") for _ in faces(band)]
    assert printed == [*map(row, range(1, 13))]

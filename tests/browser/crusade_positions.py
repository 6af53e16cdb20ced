"""Crusade games that wait at a chosen moment."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import voidwreck
from tests.browser.staging import Fits, restaged
from voidwreck.engine.squares import EAST, WEST, Square, square_at, square_name
from voidwreck.missions import parse_mission
from voidwreck.records import Game, start
from voidwreck.rules.crusade.field import Group
from voidwreck.rules.crusade.state import IN_BATTLE, Blip, Counter, State
from voidwreck.rules.crusade.units import ALIENS, MARINES
from voidwreck.server.settings import Settings

MELEE = Path(__file__).with_name("melee.toml")
ASSAULT = "crusade/first-blood"
SHARED = {MARINES: "human", ALIENS: "human"}

Figure = tuple[str, int, int]
"""A unit, and its column and row in the section."""
Prepare = Callable[[State], object]


def _square(column: int, row: int) -> Square:
    return _chamber().table.state.field.ground.plan.tiles[2].corner + square_at(column, row)


def at(column: int, row: int) -> str:
    return square_name(_square(column, row))


def ordering(**orders: str) -> Settings:
    """Two people at one screen, with these standing orders."""
    given = {f"crusade-{name}": choice for name, choice in orders.items()}
    return Settings(SHARED, orders=dict.fromkeys(SHARED, given))


TOGETHER = ordering()


@cache
def _chamber() -> Game:
    """A big battle in the section whose middle is open from 4,5 to 12,5."""
    text = MELEE.read_text("utf-8").replace("tile = 1", "tile = 2")
    return start(parse_mission(text, "melee"), "1", None)


def duel(
    marines: Sequence[Figure],
    aliens: Sequence[Figure],
    *actions: str,
    turn: str = MARINES,
    prepare: Prepare = bool,
    fits: Fits = bool,
) -> Game:
    """Marines face east and aliens west. They are numbered from 1 in that order."""
    game = _chamber()
    state, lists = game.table.rules.new_state(), game.table.rules.lists
    state.phase, state.battle = game.table.state.phase, game.table.state.copy().battle
    battle = state.field
    battle.pieces, battle.at, battle.groups, battle.counters = {}, {}, (), ("A",)
    battle.turn, battle.first = ALIENS if turn == MARINES else MARINES, MARINES

    def add(figure: Figure, seat: str, **fields: object) -> None:
        unit, column, row = figure
        battle.put(state.new_model(lists.unit(unit), seat, square=_square(column, row), **fields))

    for figure in marines:
        add(figure, MARINES, facing=EAST, counter="A")
    battle.entered = tuple(battle.pieces)
    starting = tuple((each.id, each.unit.id) for each in battle.pieces.values())
    state.counters["A"] = Counter("A", "scout-squad", starting)
    for letter, figure in zip("ABCDEFGH", aliens, strict=False):
        state.blips[letter] = Blip(letter, figure[0], (), IN_BATTLE)
        battle.groups += (Group(letter, figure[:1]),)
        add(figure, ALIENS, facing=WEST, group=len(battle.groups))
    prepare(state)
    return restaged(game, state, actions, fits)


def campaign(
    *actions: str, prepare: Prepare = bool, fits: Fits = bool, mission: str | Path = ASSAULT
) -> Game:
    """The first Marine deployment, with the scouts of counter A in the centre's recon box."""
    game = voidwreck.new_game(mission, 1, {"max_rounds": None})
    state = game.table.state.copy()
    state.set_counter("A", box="centre-recon")
    prepare(state)
    return restaged(game, state, actions, fits)


def on_top(card: str) -> Prepare:
    return lambda state: state.set_line("centre", perimeter=(card, "passage"))

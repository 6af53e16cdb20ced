"""The route search, against a plain search that asks the real rules what is legal."""

from heapq import heappop, heappush
from random import Random

import pytest

from tests.solo.support import SOLO
from tests.support.position import cells, scenario_of
from voidwreck.engine.dice import SeededDice
from voidwreck.engine.squares import AHEAD, FACINGS
from voidwreck.engine.table import Table
from voidwreck.rules import rule_set
from voidwreck.rules.hulk import points, vision
from voidwreck.rules.hulk.actions import Door, Move, Turn
from voidwreck.rules.hulk.state import Piece
from voidwreck.rules.solo.routes import best_route, facing_any, strike_route


def random_table(rng):
    """A small map with walls, doors, flames, two Marines and three aliens."""
    marks = [rng.choices(".#+*", [12, 6, 1, 1])[0] for _ in range(25)]
    for index, mark in zip(rng.sample(range(25), 5), "MMGGG", strict=True):
        marks[index] = mark
    plan = "\n".join("".join(marks[row * 5 : row * 5 + 5]) for row in range(5))
    rules = rule_set("classic", scenario_of(plan), SOLO)
    state = rules.new_state()
    squares = list(cells(plan).items())
    rng.shuffle(squares)
    for number, (square, mark) in enumerate(squares):
        if mark in "MG":
            unit = "marine" if mark == "M" else rng.choice(["genestealer", "genestealer", "blip"])
            name, facing = f"{unit}-{number}", rng.choice(FACINGS)
            state.add(Piece(name, rules.units[unit], square, facing, squad=int(mark == "M")))
        elif mark == "*":
            state.flames |= state.board.bit[square]
    return Table(rules, state, SeededDice("")), plan


def without_hindrances(state, name):
    bare = state.copy()
    bare.flames = 0
    for piece in list(bare.pieces.values()):
        if piece.unit.seat == "aliens" and piece.id != name:
            bare.remove(piece)
    return bare


def rank(piece, action):
    if isinstance(action, Turn):
        return 2, (3, 1, 2).index((action.facing - piece.facing) % 4)
    return isinstance(action, Move), action.square


def brute_force(table, name, marine, *, strike, barred=False):
    """Blips here have no value, so the rules do not hold them to the sight bar: this does."""
    rules, first = table.rules, table.state.pieces[name]
    is_blip = first.unit.is_blip
    queue, visited = [(0, 0, 0, (), (), table.state, barred)], set()
    while queue:
        ap, blocked, count, ranks, actions, state, barred = heappop(queue)
        piece = state.pieces[name]
        if strike and ap > first.unit.ap - (not is_blip):
            return None
        barred &= is_blip or not vision.witnesses(state, piece.square)
        if (key := (piece, state.closed, state.turned_free, barred)) in visited:
            continue
        visited.add(key)
        if marine.square - piece.square in (AHEAD if is_blip else [AHEAD[piece.facing]]):
            return ap, blocked, actions
        planned = state if strike else without_hindrances(state, name)
        for kind in (Door, Move, Turn):
            rule = rules.rule_for[kind]
            for option in rule.options(planned, piece):
                action, after = option.ways[0], state.copy()
                hindered = option not in rule.options(state, piece)
                points.pay(Table(rules, after, table.dice), piece, action)
                if kind is Turn:
                    after.face(piece, action.facing)
                elif kind is Door and state.closed & state.board.bit[action.square]:
                    after.closed ^= state.board.bit[action.square]
                elif kind is Move:
                    walk(after, table.state, piece, action.square)
                    if not strike:
                        beside = state.board.grid.around[action.square]
                        after.closed |= table.state.closed & ~(
                            beside | state.board.bit[action.square]
                        )
                if kind is Door and after.closed == state.closed:
                    continue
                if kind is Move and barred and vision.witnesses(after, action.square):
                    continue
                label = ap + option.price, blocked + hindered, count + 1
                label += (*ranks, rank(piece, action)), (*actions, action)
                heappush(queue, (*label, after, barred))
    return None


def walk(state, start, piece, square):
    """Move, even onto another alien, which is put back once the mover has gone on."""
    if square in state.at:
        state.remove(state.piece_at(square))
    state.move(piece, square)
    displaced = start.piece_at(piece.square)
    if displaced and displaced.id != piece.id:
        state.add(displaced)


def as_found(route):
    return route and (route.ap, route.blocked, route.actions)


@pytest.mark.rule("solo.move.route", "solo.move.strike")
@pytest.mark.parametrize("batch", range(4))
def test_the_search_finds_the_very_route_that_brute_force_does(batch):
    found = 0
    for seed in range(batch * 40, batch * 40 + 40):
        table, plan = random_table(Random(seed))
        state = table.state
        alien = next(piece for piece in state.pieces.values() if piece.unit.seat == "aliens")
        for marine in map(state.pieces.get, state.marines):
            goal, case = facing_any(marine), f"seed {seed}, {alien.id}, {marine.id}\n{plan}"
            best = brute_force(table, alien.id, marine, strike=False)
            assert as_found(best_route(state, alien, goal)) == best, case
            found += best is not None
            for barred in (False, True):
                strike = brute_force(table, alien.id, marine, strike=True, barred=barred)
                assert as_found(strike_route(state, alien, goal, barred)) == strike, case
    assert found > 40

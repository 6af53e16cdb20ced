"""A stored position that names what does not exist is refused."""

import json
from functools import cache

import pytest

from tests.support.games import battle


@cache
def stored():
    games = battle("crusade/first-game", {})
    game = next(g for g in games if g.decision.prompt == "act" and g.table.state.field.groups)
    return (
        game.table.rules,
        game.table.state,
        json.dumps(game.table.rules.to_position(game.table.state)),
    )


def test_a_position_reads_back_whatever_the_order_of_its_keys():
    rules, state, text = stored()
    read = rules.from_position(json.loads(json.dumps(json.loads(text), sort_keys=True)))
    assert read == state
    assert list(read.field.pieces) == list(state.field.pieces)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("lines", 0, "face_up"), "joker", "no card joker"),
        (("counters", 0, "squad"), "band", "no squad band"),
        (("blips", 0, "models"), ["dragon"], "no unit dragon"),
        (("battle", "ground", "laid", 0, 0), 99, "no tile 99"),
        (("battle", "pieces", 0, "square"), 7, "no square 7"),
        (("battle", "pieces", 0, "unit"), "dragon", "dragon"),
        (("battle", "groups"), [], "IndexError"),
        (("round",), "soon", "round"),
    ],
)
def test_damage_is_named(path, value, cause):
    rules, _, text = stored()
    position = place = json.loads(text)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    with pytest.raises(ValueError, match=cause):
        rules.from_position(position)

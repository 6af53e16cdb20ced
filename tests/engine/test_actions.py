import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import voidwreck
from tests.support.position import Position
from voidwreck.engine.actions import Select
from voidwreck.engine.squares import EAST, parse_square, square_at, square_name
from voidwreck.rules.hulk.actions import Door, Move, Turn


@pytest.mark.parametrize(
    ("action", "text"),
    [
        (Move(square_at(3, 4)), "move 3,4"),
        (Move(square_at(3, 4, 2), cp=1), "move 3,4,2 +1cp"),
        (Turn(EAST), "turn east"),
        (Select("flamer-5"), "select flamer-5"),
    ],
)
def test_an_action_and_its_text_give_each_other(action, text):
    assert str(action) == text
    assert action.kind == text.split()[0]
    assert type(action).parse(text) == action


def test_actions_of_different_kinds_differ():
    assert Move(7) != Door(7)


def test_squares_sort_in_reading_order():
    names = ["127,0", "0,1", "1,1", "0,0,1"]
    assert [square_name(square) for square in sorted(map(parse_square, names[::-1]))] == names


KINDS = [
    "move",
    "turn",
    "door",
    "shoot",
    "flame",
    "assault",
    "select",
    "overwatch",
    "pass-cat",
    "convert",
    "end",
]
WORDS = st.sampled_from(["1,1", "2,1", "0,0", "200,3", "2,1,7", "east", "+1cp", "+7cp", "marine-1"])


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from(KINDS), st.lists(WORDS | st.text(max_size=5), max_size=3), st.booleans())
def test_any_text_is_played_or_refused_in_words(kind, words, flamer):
    position = Position(
        """
        #######
        #>/+.G#
        """,
        marines=["flamer"] if flamer else [],
    )
    text, listed = " ".join([kind, *words]), position.actions()
    if text in listed:
        return
    with pytest.raises(voidwreck.IllegalAction) as refusal:
        position.game.apply(text)
    assert "refuse-" not in str(refusal.value)
    assert position.actions() == listed


@pytest.mark.parametrize("thing", [None, 3, b"end", ["end"]])
def test_something_that_is_no_action_is_refused(thing):
    with pytest.raises(voidwreck.IllegalAction, match="choices"):
        voidwreck.new_game("classic/suicide-mission", seed=1).apply(thing)


def test_an_unknown_seat_or_option_is_named():
    game = voidwreck.new_game("classic/suicide-mission", seed=1)
    with pytest.raises(voidwreck.VoidwreckError, match=r"orks.*marines, aliens"):
        game.view("orks")
    with pytest.raises(voidwreck.VoidwreckError, match=r"soloo.*solo"):
        voidwreck.new_game("classic/suicide-mission", options={"soloo": True})
    with pytest.raises(voidwreck.VoidwreckError, match="max_rounds"):
        voidwreck.new_game("classic/suicide-mission", options={"max_rounds": 0})


@pytest.mark.parametrize(("seat", "winner"), [("marines", "aliens"), ("aliens", "marines")])
def test_either_seat_may_resign_whoever_is_choosing(seat, winner):
    game = voidwreck.new_game("classic/suicide-mission", seed=1)
    game.interject(seat, "resign")
    assert (game.decision, game.outcome.result, game.outcome.winner) == (None, "win", winner)
    with pytest.raises(voidwreck.IllegalAction, match="over"):
        game.interject(winner, "resign")

"""Games that differ only in secrets send a screen the same bytes."""

import json
from random import Random

import pytest

from tests.server.arena import arena, charge
from tests.server.harness import Seat
from voidwreck.engine.dice import OPEN, SeededDice
from voidwreck.engine.errors import Refusal


def revealed(seat):
    return any("value" in event["args"] for event in seat.game.log())


def transcript(store, monkeypatch, seats, hidden, salt):
    """What is sent in a game whose hidden draws depend on the salt, until one is revealed."""
    faces = SeededDice._faces

    def salted(dice, count, sides, stream):
        return faces(dice, count, sides, f"{stream}{salt}" if hidden(stream) else stream)

    with monkeypatch.context() as patch:
        patch.setattr(SeededDice, "_faces", salted)
        seat, rng = Seat.new(store, *seats), Random(1)
        seat.heard.clear()
        sent = []
        while not revealed(seat) and len(sent) < 120:
            sent += [*seat.heard, seat.snapshot()]
            seat.heard.clear()
            try:
                if seat.status["undo"] and rng.random() < 0.1:
                    seat.send("undo")
                elif "+" not in "".join(actions := seat.random_offer(rng)):
                    seat.act(*actions)
            except Refusal as error:
                seat.heard.append(error.notice.plain())
    for reply in sent:
        reply.pop("game", None)
        reply.get("status", {}).pop("peek", None)
    return [json.dumps(reply) for reply in sent], json.dumps([*map(seat.game.log, seat.game.seats)])


@pytest.mark.parametrize(
    ("seats", "hidden"),
    [
        (("human", "idle"), lambda stream: stream not in (OPEN, "command")),
        (("idle", "human"), lambda stream: stream == "command"),
        (("human", "human"), lambda stream: stream != OPEN),
    ],
    ids=["marines", "aliens", "one screen"],
)
def test_a_screen_is_sent_the_same_whatever_the_secrets(store, monkeypatch, seats, hidden):
    games = [transcript(store, monkeypatch, seats, hidden, salt) for salt in range(4)]
    assert len({secrets for _, secrets in games}) > 1
    assert len(games[0][0]) > 10
    assert all(sent == games[0][0] for sent, _ in games)


def test_a_reaction_on_one_screen_looks_the_same_with_no_points_left(store):
    shown = []
    for cp in (1, 4):
        seat = Seat.at(store, arena("aliens", stealer="7,1", cp=cp))
        seat.act(*charge(6))
        seat.act("select sergeant-1", "turn north +1cp")
        seat.act(*charge(5))
        assert seat.prompt["kind"] == "react"
        assert seat.status.pop("peek")["marines"]["command"] == {"spent": 1, "drawn": cp}
        shown.append((seat.status, seat.inspect("sergeant-1")))
    assert shown[0] == shown[1]


def test_a_lone_player_sees_their_own_secrets_and_has_nothing_to_peek_at(store):
    seat = Seat.at(store, arena(blip="6,3"), aliens="idle")
    assert seat.view["command"]["drawn"]
    assert seat.status["peek"] == {}
    assert {piece["value"] for piece in seat.view["pieces"]} == {None}


def test_the_seed_is_never_sent(store):
    seat = Seat.new(store, "human", "random", seed="a-secret-seed")
    seat.play_until(lambda: seat.view["round"] > 1, Random(1))
    assert "a-secret-seed" not in json.dumps(seat.heard)

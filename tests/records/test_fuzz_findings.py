"""What `benchmarks/fuzz.py` found: positions that loaded, and broke the game some moves later."""

from functools import cache
from random import Random

import pytest

import voidwreck
from tests.records.saved import forge

CLASSIC, LIFTS, CRUSADE = "classic/suicide-mission", "modern/the-long-climb", "crusade/first-blood"


@cache
def under_way(mission):
    game, rng = voidwreck.new_game(mission, 1), Random(1)
    while game.view()["round"] < 3 or (mission == CRUSADE and not game.view()["pieces"]):
        calm = [action for action in game.decision.actions if action.kind != "self-destruct"]
        game.apply(rng.choice(calm))
    return game


def marine(position):
    return position["pieces"][0]


def blip(position):
    return next(piece for piece in position["pieces"] if piece["unit"] == "blip")


def nowhere(piece):
    piece.update(square=None, entry=None)


FINDINGS = [
    (CLASSIC, lambda it: it.update(blips_drawn=0), "has not yet been drawn"),
    (CLASSIC, lambda it: it["pieces"].append(blip(it)), "is listed twice"),
    (CLASSIC, lambda it: marine(it).update(square=it["pieces"][1]["square"]), "two pieces stand"),
    (CLASSIC, lambda it: marine(it).update(squad=6), "is in no squad"),
    (CLASSIC, lambda it: blip(it).update(squad=1), "cannot be in a squad"),
    (CLASSIC, lambda it: blip(it).update(unit="marine"), "is not the name of a marine"),
    (CLASSIC, lambda it: nowhere(blip(it)), "is nowhere"),
    (CLASSIC, lambda it: it["doors"].update({marine(it)["square"]: "open"}), "has a door where"),
    (LIFTS, lambda it: it["modern"].pop("lift_stops"), "the lifts are not"),
    (LIFTS, lambda it: it["modern"].update(lift_stops=[0, 2]), "the lifts are not"),
    (CRUSADE, lambda it: it["counters"][0].update(box="ambush"), "no box ambush"),
    (CRUSADE, lambda it: it["troops"][0].update(seat="scout"), "no seat scout"),
    (CRUSADE, lambda it: it["battle"]["hidden"].update(blips=[["?", 4]]), r"no blip \?"),
]


@pytest.mark.parametrize(("mission", "change", "cause"), FINDINGS)
def test_an_impossible_position_is_refused_at_once(mission, change, cause, tmp_path):
    def in_the_last_position(record):
        change([entry["position"] for entry in record["history"] if "position" in entry][-1])

    under_way(mission).save(path := tmp_path / "game.json")
    forge(path, in_the_last_position)
    with pytest.raises(voidwreck.RecordError, match=f"does not fit the mission .*{cause}"):
        voidwreck.load(path)
